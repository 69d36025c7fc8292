package objfile

// Helm's output, which shows itself by a comment above each document.

import (
	"bytes"
	"slices"
	"sort"
	"strings"

	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/yamldoc"
)

const sourceComment = "# Source: "

// A heading names the template of the document that starts at a line, if it has one.
type heading struct {
	line     int
	template string
}

// Headings has one heading for each document of a text.
type Headings []heading

// HeadingsOf returns the headings of a text, or nil if Helm rendered none of it.
func HeadingsOf(content []byte) (all Headings) {
	text, _ := yamldoc.PlainText(content) // the parser reports that
	if !bytes.Contains(text, []byte(sourceComment)) {
		return nil
	}
	rendered := false
	for s := range yamldoc.Sections(text, &yamldoc.Faults{}) {
		h := heading{line: s.Line}
		for line := range bytes.Lines(s.Text) {
			if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
				break
			}
			if path, ok := bytes.CutPrefix(line, []byte(sourceComment)); ok && bytes.Contains(path, []byte("/templates/")) {
				h.template, rendered = string(path), true
			}
		}
		all = append(all, h)
	}
	if !rendered {
		return nil
	}
	return all
}

// At returns the template that a line came from, or "".
func (h Headings) At(line int) string {
	if i := sort.Search(len(h), func(i int) bool { return h[i].line > line }); i > 0 {
		return h[i-1].template
	}
	return ""
}

// several reports whether there is more than one template. With --output-dir, Helm
// writes a file for each.
func (h Headings) several() bool {
	first := slices.IndexFunc(h, func(h heading) bool { return h.template != "" })
	return slices.ContainsFunc(h, func(other heading) bool { return other.template != "" && other.template != h[first].template })
}

// RenderedInputs says of each object in a kustomization's inputs, by kind and name,
// whether Helm has rendered it. A build drops the comments that show it.
type RenderedInputs map[object.Key]bool

// Note records an object of the inputs, or the items of a List.
func (r RenderedInputs) Note(n yamldoc.Node, rendered bool) {
	if yamldoc.IsList(n) {
		for _, item := range n.Get("items").Children {
			r.Note(item, rendered)
		}
		return
	}
	key := yamldoc.KeyOf(n)
	key.Namespace = ""
	r[key] = r[key] || rendered
}

// has reports whether a built object comes from a rendered one. It may have gained a
// prefix and a suffix, so the input is that with the longest name within its own.
func (r RenderedInputs) has(built object.Key) bool {
	built.Namespace = ""
	rendered, exact := r[built]
	if exact {
		return rendered
	}
	longest := 0
	for key, is := range r {
		if n := len(key.Name); key.GroupKind == built.GroupKind && (n > longest || n == longest && is) && strings.Contains(built.Name, key.Name) {
			longest, rendered = n, is
		}
	}
	return rendered
}

// isIdleHook reports whether n is a hook for no install and no upgrade.
func isIdleHook(n yamldoc.Node) bool {
	h := hookOf(n)
	return h != nil && h.Dormant()
}

// HasChartMarks reports whether an object, or an item of a List, has Helm's labels or annotations.
func HasChartMarks(n yamldoc.Node) bool {
	if yamldoc.IsList(n) {
		return slices.ContainsFunc(n.Get("items").Children, HasChartMarks)
	}
	marks := fields.Tree{}
	for _, name := range []string{"labels", "annotations"} {
		for _, pair := range n.Get("metadata", name).Children {
			fields.Ensure(marks, "metadata", name)[pair.Key] = pair.Text
		}
	}
	return deployers.HasChartMarks(marks)
}
