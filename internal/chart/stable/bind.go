package stable

import (
	"cmp"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/release"
)

// shortestWithin is the length from which a string is looked for within a longer value.
const shortestWithin = 6

// A Slot is a value in the output of a chart in which something generated may have landed.
type Slot struct {
	// Place is NAMESPACE/NAME/KEY for the key of a Secret. Any other slot has a certificate.
	Place string
	// Value is what the pass has put there, and Live what the cluster has, or "".
	Value, Live string
}

// Holds reports whether a value has one of the results of the pass in it.
func (p *Pass) Holds(value string) bool {
	return slices.ContainsFunc(p.calls, func(c *call) bool {
		result := strings.TrimSpace(p.results[c.id].Value)
		return result != "" && (strings.Contains(value, result) || strings.Contains(value, encoded(result)))
	})
}

func encoded(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// Bind ties the results of the pass to where they have landed. It reports whether it has changed
// one, so that the chart has to be rendered again.
func (p *Pass) Bind(slots []Slot) (changed bool) {
	// All are looked for before any is changed.
	bound := map[string]release.Generated{}
	for _, c := range p.calls {
		if c.fits != nil {
			bound[c.id] = p.bind(c, slots)
		}
	}
	for id, result := range bound {
		was := p.results[id]
		switch p.results[id] = result; {
		case result.Value == "" && was.Value != "":
			delete(p.results, id)
			changed = true
		case result.Value != was.Value:
			p.fresh.Delete(id)
			changed = true
		}
	}
	return p.adoptCertificates(slots) || changed
}

// A landing is a result in a slot, as it is or in base64.
type landing struct {
	Slot
	text    string
	encoded bool
}

// bind returns what a call's result is to be. That is empty if it has to be drawn anew.
func (p *Pass) bind(c *call, slots []Slot) release.Generated {
	result := p.results[c.id]
	landings := landingsOf(result, slots)
	if len(landings) == 0 {
		return result
	}
	for _, l := range landings {
		if live := p.liveValue(l); live != "" && (live == result.Value || c.fits(live)) {
			return release.Generated{Value: live, Place: l.Place}
		}
	}
	// It was another key's, as when an item is put into a list of users. That key keeps it by its live value.
	if c.random && result.Place != "" && result.Place != landings[0].Place {
		return release.Generated{}
	}
	return release.Generated{Value: result.Value, Place: landings[0].Place}
}

// landingsOf returns where a result is: first where it was, then where it is the whole value.
func landingsOf(result release.Generated, slots []Slot) (all []landing) {
	for _, slot := range slots {
		for i, text := range []string{result.Value, encoded(result.Value)} {
			within := (len(text) >= shortestWithin || slot.Place == result.Place) && strings.Contains(slot.Value, text)
			if slot.Place != "" && text != "" && (slot.Value == text || within) {
				all = append(all, landing{slot, text, i > 0})
			}
		}
	}
	rank := func(l landing) int {
		return slices.Index([]bool{l.Place == result.Place, l.Value == l.text, true}, true)
	}
	slices.SortStableFunc(all, func(a, b landing) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// liveValue returns what the live slot has in the place of a result, or "" if that cannot be told.
func (p *Pass) liveValue(l landing) string {
	live := l.Live
	if l.Value != l.text {
		live = p.liveWithin(l)
	}
	if !l.encoded {
		return live
	}
	decoded, _ := base64.StdEncoding.DecodeString(live)
	if encoded(string(decoded)) != live {
		return ""
	}
	return string(decoded)
}

// liveWithin finds a result that is a part of a value, as of a URL or a file, by the rest of its line.
func (p *Pass) liveWithin(l landing) string {
	before, after, _ := strings.Cut(l.Value, l.text)
	before = before[strings.LastIndex(before, "\n")+1:]
	after, _, _ = strings.Cut(after, "\n")
	literal := func(text string) string {
		text = regexp.QuoteMeta(text)
		for _, other := range p.calls {
			if value := p.results[other.id].Value; len(value) >= shortestWithin {
				text = strings.ReplaceAll(text, regexp.QuoteMeta(value), ".+?")
			}
		}
		return text
	}
	line, err := regexp.Compile("(?m)^" + literal(before) + "(.+?)" + literal(after) + "$")
	if err != nil {
		return ""
	}
	if matches := line.FindAllStringSubmatch(l.Live, 2); len(matches) == 1 {
		return matches[0][1]
	}
	return ""
}
