package yamledit

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/yamldoc"
)

// An Edit replaces what lies between two offsets with a text of one line.
type Edit struct {
	Start, End int
	Text       string
}

// Splice makes some edits, which are in order and do not overlap. It keeps the line breaks
// of what it replaces, so all else stays on its line.
func Splice(text []byte, edits []Edit) []byte {
	spliced, done := make([]byte, 0, len(text)), 0
	for _, e := range edits {
		spliced = append(append(spliced, text[done:e.Start]...), e.Text...)
		for range bytes.Count(text[e.Start:e.End], []byte("\n")) {
			spliced = append(spliced, '\n')
		}
		done = e.End
	}
	return append(spliced, text[done:]...)
}

// Replace returns the edit that gives the scalar another value. That is written so as
// to mean the same in YAML and in JSON, and can add no structure to either.
func (s Scalar) Replace(value yamldoc.Node) Edit {
	switch value.Kind {
	case yamldoc.String:
		return Edit{s.Start, s.End, quote(value.Text)}
	case yamldoc.Null:
		return Edit{s.Start, s.End, "null"}
	default:
		return Edit{s.Start, s.End, value.Text}
	}
}

func quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for i, r := range text {
		switch {
		case r == '"', r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		// Variables are found by their text, so the escape keeps a value from being taken for one.
		case strings.HasPrefix(text[i:], "${"), r <= 0xFFFF && !unicode.IsPrint(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}

// StandIn returns a value of the same type that stands for a secret one at a path. A
// boolean stays as it is, and so does what [Path.Identifies] an object.
func (p *Path) StandIn(secret yamldoc.Node) yamldoc.Node {
	standIn := yamldoc.Node{Kind: secret.Kind, Text: sensitive.StandIn(secret.Text)}
	switch {
	case secret.Kind == yamldoc.Null, secret.Kind == yamldoc.Bool, p.Identifies(secret.Text):
		return secret
	case secret.Kind != yamldoc.String && yamldoc.Typed(standIn.Text).Kind != secret.Kind:
		return yamldoc.Node{Kind: yamldoc.Int, Text: "1"}
	}
	return standIn
}

// Identifies reports whether a value at the path says which object a document is, or an item
// of a List. That is never secret, though SOPS encrypts it unless it is told otherwise.
func (p *Path) Identifies(value string) bool {
	for _, keys := range [][]string{{"apiVersion"}, {"kind"}, {"metadata", "name"}, {"metadata", "namespace"}} {
		if rest, ok := p.Cut(keys...); ok {
			return rest == nil || rest.Is("items", Item)
		}
	}
	isSecretType := value == "Opaque" || strings.HasPrefix(value, "kubernetes.io/")
	return isSecretType && (p.Is("type") || p.Is("items", Item, "type"))
}
