package stable

import (
	"cmp"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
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

// A form is one in which a result can be recognized.
type form struct{ to, from func(string) string }

// forms returns the result itself, its base64, and what the server makes of one that is taken for base64.
func forms() [3]form {
	same := func(text string) string { return text }
	return [...]form{{same, same}, {encoded, decoded}, {decoded, encoded}}
}

func encoded(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// decoded returns "" unless a text is exactly the base64 of something.
func decoded(text string) string {
	plain, err := base64.StdEncoding.DecodeString(text)
	if err != nil || encoded(string(plain)) != text {
		return ""
	}
	return string(plain)
}

// holds reports whether a value has a text in it, in any form.
func holds(value, text string) bool {
	for _, f := range forms() {
		if part := strings.TrimSpace(f.to(text)); part != "" && strings.Contains(value, part) {
			return true
		}
	}
	return false
}

// Holds reports whether a value has one of the results of the pass in it.
func (p *Pass) Holds(value string) bool {
	return slices.ContainsFunc(p.calls, func(c *call) bool { return holds(value, c.text) || holds(value, c.key) })
}

// Bind ties the results of the pass to where they have landed. It reports whether it has changed
// one, so that the chart has to be rendered again. reused are the live values that the chart has
// looked up, and goes on using.
func (p *Pass) Bind(slots []Slot, reused []string) (changed bool) {
	calls := collections.Filter(p.calls, func(c *call) bool { return c.kind != certificate && c.kind != number })
	for _, c := range p.bind(calls, slots) {
		delete(p.results, c.id)
	}
	for _, c := range calls {
		changed = changed || p.results[c.id].Value != c.text
	}
	// A certificate may be made of a name or a key, so those have to settle first.
	return changed || p.bindCertificates(slots, reused)
}

// bind gives each call the live value of the key in which it has landed. It returns those that have
// none, and whose result belongs to another key, as when an item is put into a list of users.
func (p *Pass) bind(calls []*call, slots []Slot) (misplaced []*call) {
	var unconfirmed []*call
	confirmed, places := sets.New[string](), map[*call]string{}
	for _, c := range calls {
		landings := landingsOf(c.text, p.results[c.id].Place, slots)
		if c.landed = len(landings) > 0; !c.landed {
			continue
		}
		live, place := p.liveResult(c, landings)
		if live == "" {
			unconfirmed, places[c] = append(unconfirmed, c), landings[0].Place
			continue
		}
		if live != c.text {
			p.states[c.id] = adopted
		}
		p.results[c.id] = release.Generated{Value: live, Place: place}
		confirmed.Insert(live)
	}
	for _, c := range unconfirmed {
		was := p.results[c.id]
		p.results[c.id] = release.Generated{Value: was.Value, Place: places[c]}
		renamed := p.NewVersion && !slices.ContainsFunc(slots, func(s Slot) bool { return s.Place == was.Place })
		moved := was.Place != "" && was.Place != places[c] && !renamed
		if p.states[c.id] != drawn && (moved || confirmed.Has(was.Value)) {
			misplaced = append(misplaced, c)
		}
	}
	return misplaced
}

// liveResult returns the first live value that could be the result of a call, or "".
func (p *Pass) liveResult(c *call, landings []landing) (value, place string) {
	for _, l := range landings {
		live := l.Live
		if l.Value != l.text {
			live = p.liveWithin(l)
		}
		live = l.from(live)
		if value == "" && live != "" && (live == c.text || c.fits == nil || c.fits(live)) {
			value, place = live, l.Place
		}
		// A hash changes with its arguments, which is on purpose.
		if c.kind != salted && !p.IsRecorded(c.id) && l.Live != "" && (value == "" || value != live) {
			p.unsure = true
		}
	}
	return value, place
}

// A landing is a result in a slot. text is the result in the form that it has there.
type landing struct {
	Slot
	form
	text string
}

// landingsOf returns where a result is: first in the place where it was, then where it is the whole value.
func landingsOf(result, was string, slots []Slot) (all []landing) {
	for _, f := range forms() {
		text := f.to(result)
		for _, slot := range slots {
			within := (len(text) >= shortestWithin || slot.Place == was && text == result) && strings.Contains(slot.Value, text)
			if slot.Place != "" && text != "" && (slot.Value == text || within) {
				all = append(all, landing{slot, f, text})
			}
		}
	}
	rank := func(l landing) int { return slices.Index([]bool{l.Place == was, l.Value == l.text, true}, true) }
	slices.SortStableFunc(all, func(a, b landing) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// liveWithin finds a result that is a part of a value, as of a URL or a file, by the rest of its line.
// It returns "" if that cannot be told.
func (p *Pass) liveWithin(l landing) string {
	if strings.Contains(l.text, "\n") || strings.Count(l.Value, l.text) > 1 && len(l.text) < shortestWithin {
		return ""
	}
	before, after, _ := strings.Cut(l.Value, l.text)
	before = before[strings.LastIndex(before, "\n")+1:]
	after, _, _ = strings.Cut(after, "\n")
	literal := func(text string) string {
		text = regexp.QuoteMeta(text)
		for _, other := range p.calls {
			if len(other.text) >= shortestWithin {
				text = strings.ReplaceAll(text, regexp.QuoteMeta(other.text), ".+?")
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
