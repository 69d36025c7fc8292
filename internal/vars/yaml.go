package vars

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

// maxNesting allows for a patch within the configuration of a plugin within a kustomization.
const maxNesting = 2

// YAML fills in the keys and values of YAML or JSON. A variable that is alone and has no
// quotes is a number or a boolean if it prints back the same, and otherwise a string.
func (s Set) YAML(content []byte, mode Mode) ([]byte, error) {
	return s.fill(content, mode, func(f *filler, text string) string {
		return f.documents(text, yamledit.Locate([]byte(text), f.marker, &f.Faults), 0)
	})
}

func (f *filler) documents(text string, documents []yamledit.Document, nesting int) string {
	var edits []yamledit.Edit
	for _, d := range documents {
		for _, s := range d.Scalars {
			if strings.Contains(s.Value, f.marker) {
				edits = append(edits, s.Replace(f.scalar(s, nesting)))
			}
		}
	}
	return string(yamledit.Splice([]byte(text), edits))
}

func (f *filler) scalar(s yamledit.Scalar, nesting int) yamldoc.Node {
	if inner := f.inlineYAML(s); inner != nil && nesting < maxNesting {
		return yamldoc.Node{Kind: yamldoc.String, Text: f.documents(s.Value, inner, nesting+1)}
	}
	alone, secret := f.isAlone(s.Value), false
	n := yamldoc.Node{Kind: yamldoc.String, Text: f.expand(s.Value, func(r reference) string {
		value := f.value(r)
		if secret = value.Secret; secret && s.IsKey {
			f.Add(r.line, fmt.Errorf("the variable %s is secret, and a key cannot be masked; set it in a file that is not encrypted", r.name))
		}
		if alone || s.Path.Identifies(value.Text) {
			return value.Text
		}
		return f.text(value)
	})}
	if alone && s.Bare && !s.IsKey {
		n = yamldoc.Typed(n.Text)
	}
	if alone && secret && f.mode == StandIn {
		n = s.Path.StandIn(n)
	}
	if _, isLiteral := s.Path.Cut("literals", yamledit.Item); isLiteral && isGenerator(s.Path.Parent.Parent) {
		n.Text = keepQuotes(s.Value, n.Text)
	}
	return n
}

// inlineYAML returns the documents of a string that will be parsed in its turn, or nil.
func (f *filler) inlineYAML(s yamledit.Scalar) []yamledit.Document {
	if s.IsKey || !holdsYAML(s.Path) {
		return nil
	}
	var faults yamldoc.Faults
	documents := yamledit.Locate([]byte(s.Value), f.marker, &faults)
	// Some of those fields take the name of a file too.
	isName := func(d yamledit.Document) bool { return len(d.Scalars) == 1 && d.Scalars[0].Path == nil }
	if len(faults.Errors) > 0 || slices.ContainsFunc(documents, isName) {
		return nil
	}
	return documents
}

// holdsYAML knows the fields in which kustomizations, their plugins and charts have YAML as a string.
func holdsYAML(p *yamledit.Path) bool {
	for _, list := range []string{"patches", "patchesJson6902"} {
		if _, ok := p.Cut(list, yamledit.Item, "patch"); ok {
			return true
		}
	}
	for _, list := range []string{"patchesStrategicMerge", "generators", "transformers", "validators", "paths"} {
		if p.Is(list, yamledit.Item) {
			return true
		}
	}
	return p.Is("patch") || p.Is("patches") || p.Is("jsonOp") || p.Is("spec", "valuesContent")
}

func isGenerator(p *yamledit.Path) bool {
	return p.Is("configMapGenerator", yamledit.Item) || p.Is("secretGenerator", yamledit.Item)
}

// keepQuotes returns a literal of a generator. Kustomize takes a pair of quotes off its
// value, so one that a variable has brought needs a second around it.
func keepQuotes(written, filled string) string {
	isQuoted := func(literal string) bool {
		_, value, _ := strings.Cut(literal, "=")
		return len(value) > 1 && strings.IndexAny(value, `"'`) == 0 && value[0] == value[len(value)-1]
	}
	if isQuoted(filled) && !isQuoted(written) {
		return strings.Replace(filled, "=", `="`, 1) + `"`
	}
	return filled
}
