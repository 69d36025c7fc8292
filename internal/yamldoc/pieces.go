package yamldoc

// A syntax tree takes about forty times the room of its text, so a long section is
// cut into pieces that are parsed one by one: JSON into its values, and a List into
// batches of its items.

import (
	"bytes"
	"errors"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

// pieceSize is the length from which a section is long, and about that of a batch.
const pieceSize = 128 << 10

var itemsKey = regexp.MustCompile(`^items:[ \t]*([ \t]#.*)?\n`)

// pieces yields the documents of a section. A long List comes as many short ones.
func (c *converter) pieces(s Section, yield func(Node) bool) bool {
	if len(s.Text) < pieceSize || !IsBraced(s.Text) {
		return c.list(s, yield)
	}
	if err := checkJSON(s.Text); err != nil {
		if isVast(s.Text) && isMeantAsJSON(s.Text) {
			c.Add(explainJSON(s, err))
			return true
		}
		return c.whole(s, 0, yield)
	}
	s.isJSON = true
	decoder, cut := newJSONDecoder(s.Text), s.cutter()
	for {
		value, err := decoder.ReadValue()
		if err != nil {
			return true
		}
		end := int(decoder.InputOffset())
		if !c.list(cut(end-len(value), end), yield) || c.Stopped {
			return false
		}
	}
}

// list yields a long List batch by batch, and anything else whole.
func (c *converter) list(s Section, yield func(Node) bool) bool {
	key, bounds := s.findItems()
	if len(bounds) == 0 {
		return c.whole(s, 0, yield)
	}
	var trial Faults
	head, ok := c.single(s.blank(bounds[0], bounds[len(bounds)-1]), &trial, 0)
	at, hasItems := head.Search("items")
	if !ok || !hasItems || head.Children[at].Line != s.lineAt(key) || !IsList(head) {
		return c.whole(s, 0, yield)
	}
	done, cut := 0, s.cutter()
	for i := range len(bounds) - 1 {
		batch := cut(bounds[i], bounds[i+1])
		if s.isJSON {
			batch.Text = asArray(batch.Text)
		}
		items, ok := c.single(batch, &trial, 1)
		switch {
		case c.Stopped:
			return false
		case len(trial.Errors) > 0 && isVast(s.Text) && !errors.Is(trial.Errors[0], errAnchor):
			c.Add(trial.Errors[0].Line, trial.Errors[0].Err)
			return true
		case !ok:
			// An alias or a quoted text may reach from one batch into the next.
			return c.whole(s, done, yield)
		}
		part := head
		part.Children = slices.Clone(head.Children)
		part.Children[at].Kind, part.Children[at].Children = Array, items.Children
		if done += len(items.Children); !yield(part) {
			return false
		}
	}
	return true
}

// single converts a piece that is one value, at some depth of its document. Faults
// of syntax go to trial, as they may be those of a wrong cut.
func (c *converter) single(s Section, trial *Faults, depth int) (Node, bool) {
	defer c.meter.reserve(s.Text)()
	trees := c.parse(s, trial)
	if len(trees) != 1 {
		return Node{}, false
	}
	return c.document(trees[0], depth)
}

// whole yields the documents of a section that are not empty, less the first items
// of a List, which are done.
func (c *converter) whole(s Section, done int, yield func(Node) bool) bool {
	defer c.meter.reserve(s.Text)()
	for _, tree := range c.parse(s, c.Faults) {
		n, ok := c.document(tree, 0)
		if at, hasItems := n.Search("items"); hasItems && done > 0 {
			items := &n.Children[at].Children
			*items, done = (*items)[min(done, len(*items)):], 0
		}
		if ok && n.Kind != Null && !yield(n) {
			return false
		}
	}
	return true
}

// parse returns the syntax trees of a section, and makes that the current one.
func (c *converter) parse(s Section, f *Faults) []*yaml.Node {
	if isVast(s.Text) {
		f.Add(s.Line, errVast)
		return nil
	}
	c.section, c.bareTags = s, bareTags(s.Text)
	return syntaxTrees(s, f)
}

// cutter returns a function that gives parts of s, each of which must start no
// sooner than the one before.
func (s Section) cutter() func(start, end int) Section {
	offset, line := 0, s.Line
	return func(start, end int) Section {
		offset, line = start, line+bytes.Count(s.Text[offset:start], []byte("\n"))
		return Section{Text: s.Text[start:end], Line: line, end: s.end - len(s.Text) + end, isJSON: s.isJSON}
	}
}

// blank returns a copy of s that has empty lines in place of a part of its text.
func (s Section) blank(start, end int) Section {
	blanks := bytes.Repeat([]byte("\n"), bytes.Count(s.Text[start:end], []byte("\n")))
	s.Text = slices.Concat(s.Text[:start], blanks, s.Text[end:])
	return s
}

// findItems returns the offset of the field "items" that a long section seems to have, and
// those at which its batches start and end. It goes by the text alone, and may be wrong.
func (s Section) findItems() (key int, bounds []int) {
	switch {
	case len(s.Text) < pieceSize:
		return 0, nil
	case s.isJSON:
		return findJSONItems(s.Text)
	default:
		return findYAMLItems(s.Text)
	}
}

// findYAMLItems finds the items of a List in block style, by the indentation of its lines.
func findYAMLItems(text []byte) (key int, bounds []int) {
	key, dashes, offset := -1, -1, 0
lines:
	for line := range bytes.Lines(text) {
		rest := bytes.TrimLeft(line, " ")
		indent := len(line) - len(rest)
		isItem := bytes.HasPrefix(rest, []byte("- ")) || bytes.Equal(rest, []byte("-\n"))
		switch {
		case key < 0:
			if indent == 0 && itemsKey.Match(line) {
				key = offset
			}
		case rest[0] == '\n', rest[0] == '#', dashes >= 0 && indent > dashes:
		case isItem && (dashes < 0 || indent == dashes):
			if dashes = indent; len(bounds) == 0 || offset-bounds[len(bounds)-1] >= pieceSize {
				bounds = append(bounds, offset)
			}
		default:
			break lines
		}
		offset += len(line)
	}
	if len(bounds) == 0 {
		return 0, nil
	}
	return key, append(bounds, offset)
}

// findJSONItems finds the items in one value of valid JSON.
func findJSONItems(text []byte) (key int, bounds []int) {
	decoder := newJSONDecoder(text)
	for decoder.StackDepth() != 1 || decoder.StackPointer() != "/items" {
		if _, err := decoder.ReadToken(); err != nil {
			return 0, nil
		}
	}
	key = int(decoder.InputOffset())
	if token, err := decoder.ReadToken(); err != nil || token.Kind() != '[' {
		return 0, nil
	}
	bounds = []int{int(decoder.InputOffset())}
	for decoder.PeekKind() != ']' && decoder.SkipValue() == nil {
		if end := int(decoder.InputOffset()); end-bounds[len(bounds)-1] >= pieceSize || decoder.PeekKind() == ']' {
			bounds = append(bounds, end)
		}
	}
	return key, bounds
}

// asArray puts a batch of JSON items in brackets. Each batch but the first starts with
// the comma after the one before.
func asArray(batch []byte) []byte {
	space := len(batch) - len(bytes.TrimLeft(batch, " \t\r\n"))
	return slices.Concat([]byte("["), batch[:space], bytes.TrimPrefix(batch[space:], []byte(",")), []byte("]"))
}
