package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"iter"

	"go.yaml.in/yaml/v3"

	"github.com/kubetend/tend/internal/ciphertext"
)

// Documents yields the documents of content that are not empty, and reports to
// f those that cannot be given a meaning.
func (m *Meter) Documents(content []byte, f *Faults) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if err := ciphertext.Whole(content); err != nil {
			f.Add(1, err)
			return
		}
		text, err := PlainText(content)
		if err != nil {
			f.Add(0, err)
			return
		}
		c := converter{Faults: f, meter: m}
		for s := range Sections(text, f) {
			if f.Stopped || !c.pieces(s, yield) {
				return
			}
		}
	}
}

// FirstLine is the line that a syntax tree gives to the start of its section.
// A blank line is put before the section, because the YAML libraries leave the
// line out of an error that is on the first.
const FirstLine = 2

// syntaxTrees parses a section as JSON values in a row or, failing that, as YAML.
func syntaxTrees(s Section, f *Faults) []*yaml.Node {
	var jsonErr error
	if s.isJSON || IsBraced(s.Text) {
		var trees []*yaml.Node
		if trees, jsonErr = parseJSON(s.Text); jsonErr == nil {
			return trees
		}
	}
	if s.isJSON {
		f.Add(explainJSON(s, jsonErr))
		return nil
	}
	trees, err := parseYAML(s.Text)
	switch {
	case err == nil:
	case isMeantAsJSON(s.Text):
		f.Add(explainJSON(s, jsonErr))
	default:
		f.Add(explainSyntax(s, err))
	}
	return trees
}

// parseYAML reads on after the first document, where kubectl stops, so that
// what follows a "..." is not lost in silence.
func parseYAML(text []byte) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(io.MultiReader(bytes.NewReader([]byte("\n")), bytes.NewReader(text)))
	var trees []*yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return trees, nil
		case err != nil:
			return nil, err
		}
		trees = append(trees, document.Content...)
	}
}
