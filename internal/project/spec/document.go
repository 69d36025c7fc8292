package spec

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

// document returns the one document of a file's plain text, unless it notes a fault.
func (d *decoder) document(text []byte) field {
	text, restore, err := vars.Hide(text)
	if err != nil {
		d.Add(0, err)
		return field{}
	}
	var meter yamldoc.Meter
	documents := slices.Collect(meter.Documents(quoteNames(text), &d.Faults))
	switch {
	case len(d.Errors) > 0:
	case len(documents) == 0:
		d.Add(1, errors.New("the file is empty, and may be half written; declare a Project in it"))
	case len(documents) > 1:
		d.Add(documents[1].Line, errors.New("the file has more than one document; keep only the Project, and move the others to an app"))
	default:
		restoreAll(&documents[0], restore)
		return field{Node: documents[0], present: true, decoder: d}
	}
	return field{}
}

// quoteNames quotes the keys, the variables and the versions that YAML would change. A variable
// named NO is not named false, and the version 1.10 is not 1.1.
func quoteNames(text []byte) []byte {
	var edits []yamledit.Edit
	for _, document := range yamledit.Locate(text, "", &yamldoc.Faults{}) { // The faults are found again.
		for _, s := range document.Scalars {
			if s.Bare && s.Kind != yamldoc.String && s.Value != "" && s.Value != "<<" && (s.IsKey || isVerbatim(s.Path)) {
				edits = append(edits, s.Replace(yamldoc.Node{Kind: yamldoc.String, Text: s.Value}))
			}
		}
	}
	return yamledit.Splice(text, edits)
}

func isVerbatim(p *yamledit.Path) bool {
	if p == nil || p.Parent == nil {
		return false
	}
	owner := p.Parent.Parent
	if p.Key == "version" && owner.Is("spec", "apps") {
		return true
	}
	return p.Parent.Key == "vars" && owner != nil && (owner.Is("spec") || owner.Parent.Is("spec", "apps") || owner.Parent.Is("spec", "clusters"))
}

func restoreAll(n *yamldoc.Node, restore func(string) string) {
	n.Key, n.Text = restore(n.Key), restore(n.Text)
	for i := range n.Children {
		restoreAll(&n.Children[i], restore)
	}
	if n.Kind == yamldoc.Object {
		slices.SortFunc(n.Children, func(a, b yamldoc.Node) int { return strings.Compare(a.Key, b.Key) })
	}
}

// isUnended reports whether a file ends with neither a newline nor YAML's end marker.
func isUnended(content []byte) bool {
	// UTF-16 has a zero beside each of these characters.
	end := bytes.ReplaceAll(content[max(0, len(content)-16):], []byte{0}, nil)
	return !bytes.HasSuffix(end, []byte("\n")) && !bytes.HasSuffix(end, []byte("\r")) && !bytes.HasSuffix(end, []byte("\n..."))
}
