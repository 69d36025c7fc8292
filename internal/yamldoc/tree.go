package yamldoc

import (
	"iter"

	"go.yaml.in/yaml/v3"
)

// A Syntax is the syntax trees of a section, or of one of the JSON values in a section. It is
// for those who need to know how a value is written. Aliases are not expanded.
type Syntax struct {
	Text   []byte
	Start  int // the offset of Text, in the file
	IsJSON bool
	// Trees count the lines of Text from [FirstLine]. Those of JSON have no columns.
	Trees []*yaml.Node

	converter *converter
}

// Syntax parses a section, and reports to f what cannot be parsed. Faults of meaning are
// left to [Meter.Documents].
func (s Section) Syntax(f *Faults) iter.Seq[Syntax] {
	return func(yield func(Syntax) bool) {
		for _, part := range s.values() {
			c := &converter{Faults: &Faults{}}
			if !yield(Syntax{Text: part.Text, Start: part.end - len(part.Text), IsJSON: part.isJSON, Trees: c.parse(part, f), converter: c}) {
				return
			}
		}
	}
}

// Scalar returns what a scalar of the trees means, and whether it has no quotes and no tag.
func (s Syntax) Scalar(y *yaml.Node) (n Node, bare bool) {
	n = s.converter.scalar(y)
	n.Line = s.converter.lineOf(y)
	return n, y.Style == 0 && !s.converter.bareTags[position{y.Line, y.Column}]
}

// values cuts a section of JSON into its values, and leaves any other whole.
func (s Section) values() (all []Section) {
	if !IsBraced(s.Text) || checkJSON(s.Text) != nil {
		return []Section{s}
	}
	s.isJSON = true
	for decoder, cut := newJSONDecoder(s.Text), s.cutter(); ; {
		value, err := decoder.ReadValue()
		if err != nil {
			return all
		}
		end := int(decoder.InputOffset())
		all = append(all, cut(end-len(value), end))
	}
}
