package vars

import (
	"bytes"
	"crypto/rand"
	"fmt"

	"github.com/kubetend/tend/internal/yamldoc"
)

// Text fills in a single string that is going to be shown, and so refuses a secret variable.
func (s Set) Text(text string) (string, error) {
	if !Mentioned([]byte(text)) {
		return text, nil
	}
	f := s.newFiller(Real)
	filled := f.expand(f.tokenize([]byte(text)), func(r reference) string {
		value := f.value(r)
		if value.Secret {
			f.Add(r.line, fmt.Errorf("the variable %s is secret, and this field cannot be masked; use it in a manifest or a file of values", r.name))
		}
		return value.Text
	})
	if err := f.Err(); err != nil {
		return "", yamldoc.Problems(err)[0].Err
	}
	return filled, nil
}

// Hide is for a text that is parsed before it is filled in. It returns the text with a word in
// place of each reference, which is not valid YAML within braces, and what puts them back in a part of it.
func Hide(text []byte) (hidden []byte, restore func(string) string, err error) {
	if bytes.Count(text, []byte(opening)) > maxReferences {
		return nil, nil, errReferences
	}
	f := Set{}.newFiller(Real)
	return []byte(f.tokenize(text)), f.restore, nil
}

func (s Set) newFiller(mode Mode) *filler {
	// After a backslash, "q" is as invalid as "$".
	return &filler{set: s, mode: mode, marker: "q" + rand.Text()}
}

// restore replaces the tokens of a text with the references as they were written.
func (f *filler) restore(text string) string {
	return f.expand(text, func(r reference) string { return r.written })
}
