package chartfields

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A Role says what a text is read as.
type Role int

// The roles.
const (
	// Objects is a file of objects, of which only the Charts count.
	Objects Role = iota
	// Patch is a strategic or JSON patch. Its target may make it that of a Chart, whatever its kind.
	Patch
	// Config is a kustomization or the configuration of a plugin, which hold patches in strings.
	Config
)

// A Field is a scalar or an empty collection that a text writes, or the whole of spec.values.
type Field struct {
	Path fields.Pointer
	// Text is the value of a scalar.
	Text string
	Line int
	// inChart says that its document has the kind Chart.
	inChart bool
}

// Pattern returns the path with a star for each index, as a patch may move the items of a list.
func (f Field) Pattern() string {
	pattern := slices.Clone(f.Path)
	for i, step := range pattern {
		if _, err := strconv.Atoi(step); err == nil || step == "-" {
			pattern[i] = "*"
		}
	}
	return pattern.String()
}

// IsPath reports whether the field names a local file or directory.
func (f Field) IsPath() bool {
	switch f.Pattern() {
	case "/spec/chart":
		return chartdoc.IsLocal(f.Text)
	case "/spec/valuesFrom/*/file", "/spec/patches/*/path":
		return f.Text != ""
	}
	return false
}

// Find returns the fields that a text writes, and whether all of it could be parsed.
func Find(text []byte, role Role) (found []Field, whole bool) {
	w := walker{edit: func(f Field) string {
		found = append(found, f)
		return f.Text
	}}
	w.text(text, role)
	return found, len(w.faults.Errors) == 0
}

// Prefix returns a text in which each path has a prefix. The test operations of JSON patches
// are left out, as they may compare a path.
func Prefix(text []byte, role Role, prefix string) []byte {
	w := walker{edit: func(f Field) string {
		if f.IsPath() {
			return prefix + f.Text
		}
		return f.Text
	}}
	return w.text(text, role)
}

// A walker shows each field to edit, and gives it the text that this returns.
type walker struct {
	edit   func(Field) string
	meter  yamldoc.Meter
	faults yamldoc.Faults
	// place turns a line of an inline text into one of its file. It is nil outside of one.
	place   func(line int) int
	changed bool
}

// text returns a text with the edits.
func (w *walker) text(text []byte, role Role) []byte {
	documents := slices.Collect(w.meter.Documents(text, &w.faults))
	for i := range documents {
		w.document(&documents[i], role)
	}
	if !w.changed {
		return text
	}
	texts := make([][]byte, len(documents))
	for i, document := range documents {
		texts[i] = chartdoc.YAML(valueOf(document))
	}
	return bytes.Join(texts, []byte("\n---\n"))
}

func (w *walker) document(n *yamldoc.Node, role Role) {
	switch {
	case yamldoc.IsList(*n):
		items := n.Get("items").Children
		for i := range items {
			w.document(&items[i], role)
		}
	case role == Config:
		w.config(n, n.Key)
	case role == Patch && n.Kind == yamldoc.Array:
		w.operations(n)
	case role == Patch, isChart(*n):
		w.fields(nil, n, isChart(*n))
	}
}

// isChart also takes a document whose kind is encrypted for one, if it has a Chart's shape.
func isChart(n yamldoc.Node) bool {
	return chartdoc.IsChart(yamldoc.KeyOf(n).GroupKind) ||
		strings.HasPrefix(n.StringAt("kind"), ciphertext.SOPSPrefix) && n.StringAt("spec", "chart") != ""
}

// config walks the patches and the plugins that are inline below a key.
func (w *walker) config(n *yamldoc.Node, key string) {
	for i := range n.Children {
		if n.Kind == yamldoc.Object {
			key = n.Children[i].Key
		}
		w.config(&n.Children[i], key)
	}
	if n.Kind != yamldoc.String {
		return
	}
	switch key {
	case "patch", "patches", "patchesStrategicMerge", "paths", "jsonOp":
		w.inline(n, Patch)
	case "transformers":
		w.inline(n, Config)
	}
}

func (w *walker) inline(n *yamldoc.Node, role Role) {
	start, isBlock := w.lineOf(n.Line), strings.Contains(n.Text, "\n")
	inner := walker{edit: w.edit, meter: w.meter, place: func(line int) int {
		if isBlock {
			return start + line
		}
		return start
	}}
	n.Text = string(inner.text([]byte(n.Text), role))
	w.meter, w.changed = inner.meter, w.changed || inner.changed
}

func (w *walker) lineOf(line int) int {
	if w.place == nil {
		return line
	}
	return w.place(line)
}

func (w *walker) operations(list *yamldoc.Node) {
	count := len(list.Children)
	list.Children = slices.DeleteFunc(list.Children, func(op yamldoc.Node) bool { return op.StringAt("op") == "test" })
	w.changed = w.changed || len(list.Children) < count
	for _, op := range list.Children {
		path, err := fields.ParsePointer(op.StringAt("path"))
		if i, ok := op.Search("value"); ok && err == nil {
			w.fields(path, &op.Children[i], false)
		}
	}
}

func (w *walker) fields(path fields.Pointer, n *yamldoc.Node, inChart bool) {
	if len(n.Children) == 0 || slices.Equal(path, fields.Pointer{"spec", "values"}) {
		text := w.edit(Field{Path: path, Text: n.Text, Line: w.lineOf(n.Line), inChart: inChart})
		if n.Kind == yamldoc.String && text != n.Text {
			n.Text, w.changed = text, true
		}
		return
	}
	for i := range n.Children {
		step := n.Children[i].Key
		if n.Kind == yamldoc.Array {
			step = strconv.Itoa(i)
		}
		w.fields(append(slices.Clip(path), step), &n.Children[i], inChart)
	}
}

func valueOf(n yamldoc.Node) any {
	switch n.Kind {
	case yamldoc.Null:
		return nil
	case yamldoc.String:
		return n.Text
	case yamldoc.Object:
		tree := make(fields.Tree, len(n.Children))
		for _, child := range n.Children {
			tree[child.Key] = valueOf(child)
		}
		return tree
	case yamldoc.Array:
		list := make([]any, len(n.Children))
		for i, child := range n.Children {
			list[i] = valueOf(child)
		}
		return list
	default:
		return json.RawMessage(n.Text)
	}
}
