package stable

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kubetend/tend/internal/release"
)

// Passwords that a template has hashed or cut. No result can make it give the live one, so that is
// put into its output afterwards.

const derivedPrefix = "derived "

func isDerived(id string) bool { return strings.HasPrefix(id, derivedPrefix) }

// HasDerived reports whether [Pass.BindDerived] has found something in an earlier render.
func (g *Generator) HasDerived() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(g.recorded)), isDerived)
}

// Loose returns the IDs of the random strings that were never seen in a Secret. Each starts with its template.
func (p *Pass) Loose() (ids []string) {
	for _, c := range p.calls {
		if (c.kind == random || c.kind == number) && p.results[c.id].Place == "" {
			ids = append(ids, c.id)
		}
	}
	return ids
}

// BindDerived is [Pass.Bind] for the parts of some slots that come from loose strings. redrawn has, by
// place, what the slots are with other such strings. It returns what is to replace those parts
// throughout the output, or nil if they are to stay.
func (p *Pass) BindDerived(slots []Slot, redrawn map[string]string) *strings.Replacer {
	// Unless a call is new, a part that was never seen has changed by something else that it is made of.
	hasNewCall := slices.ContainsFunc(p.Loose(), func(id string) bool { return !p.IsRecorded(id) })
	var calls []*call
	spares := map[*call]string{}
	for _, slot := range slots {
		parts, ok := differingParts(slot.Value, redrawn[slot.Place])
		p.unsure = p.unsure || !ok && slot.Live != "" && slot.Live != slot.Value
		for _, part := range parts {
			c := p.call(derived, derivedPrefix+digest(part.text))
			if c.text != "" {
				continue
			}
			c.text, spares[c], calls = part.text, part.other, append(calls, c)
			if !p.IsRecorded(c.id) {
				p.results[c.id], p.states[c.id] = release.Generated{Value: c.text}, drawn
				c.fits = func(string) bool { return hasNewCall }
			}
		}
	}
	for _, c := range p.bind(calls, slots) {
		p.results[c.id] = release.Generated{Value: spares[c], Place: p.results[c.id].Place}
	}
	var pairs []string
	for _, c := range calls {
		value := p.results[c.id].Value
		for _, f := range forms() {
			if from, to := f.to(c.text), f.to(value); value != c.text && len(from) >= shortestWithin && to != "" {
				pairs = append(pairs, from, to)
			}
		}
		c.text = value
	}
	if pairs == nil {
		return nil
	}
	return strings.NewReplacer(pairs...)
}

// A part is a piece of one line of a value, with what another run has in its place.
type part struct{ text, other string }

// differingParts returns where two versions of a value differ, unless that cannot be told line by line.
func differingParts(value, other string) (parts []part, ok bool) {
	if !utf8.ValidString(value) || !utf8.ValidString(other) {
		return []part{{encoded(value), encoded(other)}}, true
	}
	lines, others := strings.Split(value, "\n"), strings.Split(other, "\n")
	if len(lines) != len(others) {
		return nil, false
	}
	ok = true
	for i, line := range lines {
		if line == others[i] {
			continue
		}
		a, b := []rune(line), []rune(others[i])
		for range 2 { // the start, and then the end
			n := sharedStart(a, b)
			a, b = a[n:], b[n:]
			slices.Reverse(a)
			slices.Reverse(b)
		}
		if len(a) < shortestWithin {
			ok = false
			continue
		}
		parts = append(parts, part{string(a), string(b)})
	}
	return parts, ok
}

// sharedStart returns the length of the text with which two lines start. Random ones may share a
// character by chance, so it has to have a whole word.
func sharedStart(a, b []rune) (length int) {
	hasWord := false
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if unicode.IsLetter(a[i]) || unicode.IsDigit(a[i]) || a[i] == '+' || a[i] == '/' {
			hasWord = true
		} else if hasWord {
			length = i + 1
		}
	}
	return length
}
