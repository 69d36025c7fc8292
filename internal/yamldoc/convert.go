package yamldoc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var errMerge = errors.New(`"<<" merges only a mapping or a list of mappings; point it at one`)

// A converter gives the syntax trees of one file their meaning as JSON. It
// resolves scalars, expands aliases and merges.
type converter struct {
	*Faults
	meter *Meter

	section  Section
	bareTags map[position]bool
	lossy    bool // part of the current document could not be converted
}

// A scope is what a value inherits from those around it.
type scope struct {
	depth   int
	private bool // below data or stringData, where a mistyped value can become a key
}

// document converts a tree of the current section, which lies at some depth of its
// document, and reports whether all of it is there.
func (c *converter) document(tree *yaml.Node, depth int) (Node, bool) {
	if at, err := c.meter.admit(tree, depth); err != nil {
		c.Stop(c.lineOf(at), err)
	}
	c.lossy = false
	n := c.value(tree, scope{depth: depth})
	return n, !c.lossy && !c.Stopped
}

func (c *converter) lineOf(y *yaml.Node) int { return c.section.Line + y.Line - FirstLine }

func (c *converter) lose(y *yaml.Node, err error) {
	c.lossy = true
	c.Add(c.lineOf(y), err)
}

func (c *converter) value(y *yaml.Node, in scope) Node {
	n := c.convert(y, in)
	if !n.finite() {
		c.lose(y, errFinite)
	}
	return n
}

func (c *converter) convert(y *yaml.Node, in scope) Node {
	if c.Stopped {
		return Node{}
	}
	var n Node
	switch y.Kind {
	case yaml.AliasNode:
		n = c.convert(y.Alias, in)
	case yaml.MappingNode:
		in.depth++
		n = c.mapping(y, in)
	case yaml.SequenceNode:
		in.depth++
		n = Node{Kind: Array, Children: make([]Node, len(y.Content))}
		for i, item := range y.Content {
			n.Children[i] = c.value(item, in)
		}
	default:
		n = c.scalar(y)
	}
	n.Line = c.lineOf(y)
	return n
}

func (c *converter) scalar(y *yaml.Node) Node {
	switch {
	case y.Style&yaml.TaggedStyle != 0:
		n, err := resolveTagged(y.Tag, y.Value)
		if err != nil {
			c.lose(y, err)
		}
		return n
	case y.Style != 0, c.bareTags[position{y.Line, y.Column}]:
		return Node{Kind: String, Text: y.Value}
	default:
		return resolvePlain(y.Value)
	}
}

func (c *converter) mapping(y *yaml.Node, in scope) Node {
	fields := make([]Node, 0, len(y.Content)/2)
	for pair := range slices.Chunk(y.Content, 2) {
		k, v := pair[0], pair[1]
		if k.Tag == "!!merge" && k.Value == "<<" {
			fields = append(fields, c.merge(v, in)...)
			continue
		}
		key, err := c.convert(k, in).asKey()
		if err != nil {
			c.lose(k, err)
			continue
		}
		inner := in
		inner.private = in.private || key == "data" || key == "stringData"
		field := c.value(v, inner)
		field.Key, field.Line = key, c.lineOf(k)
		fields = append(fields, field)
	}
	return Node{Kind: Object, Children: c.distinct(fields, in)}
}

// merge returns the fields that a "<<" brings, those that prevail last.
func (c *converter) merge(y *yaml.Node, in scope) []Node {
	sources := []*yaml.Node{y}
	if y.Kind == yaml.SequenceNode {
		sources = y.Content
	}
	var fields []Node
	for _, source := range slices.Backward(sources) {
		n := c.convert(source, in)
		if n.Kind != Object {
			c.lose(source, errMerge)
			continue
		}
		for _, field := range n.Children {
			field.merged = true
			fields = append(fields, field)
		}
	}
	return fields
}

// distinct sorts fields, and reports a key that is written twice. Of equal keys
// the last prevails, even if it was merged in: kubectl departs from YAML there.
func (c *converter) distinct(fields []Node, in scope) []Node {
	slices.SortStableFunc(fields, func(a, b Node) int { return strings.Compare(a.Key, b.Key) })
	kept := fields[:0]
	written := 0 // the line on which the current key was first written out
	for _, field := range fields {
		if last := len(kept) - 1; last >= 0 && kept[last].Key == field.Key {
			kept[last] = field
		} else {
			kept, written = append(kept, field), 0
		}
		switch {
		case field.merged:
		case written == 0:
			written = field.Line
		case c.Duplicate != nil:
			c.Duplicate(field.Line)
		default:
			c.Add(field.Line, duplicateKey(field.Key, written, in))
		}
	}
	return kept
}

func duplicateKey(key string, first int, in scope) error {
	switch {
	case in.private:
		return fmt.Errorf("this key is already set at line %d; remove one of them", first)
	case in.depth == 1:
		return fmt.Errorf(`the key %.100q is already set at line %d; put a "---" between two objects, or remove one of the keys`, key, first)
	default:
		return fmt.Errorf("the key %.100q is already set at line %d; remove one of them", key, first)
	}
}
