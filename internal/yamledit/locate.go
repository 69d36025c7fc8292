// Package yamledit finds where the scalars of a YAML or JSON text are written, and replaces
// some of them so that all else stays as it is, and on its line.
package yamledit

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/kubetend/tend/internal/yamldoc"
)

// Item is the key that a [Path] has for an item of a list.
const Item = "-"

// A Path leads from the top of a document to a value. That of the top is nil.
type Path struct {
	Parent *Path
	Key    string
	// Length is that of the list, for an [Item]. All its items have the same *Path.
	Length int
}

// Is reports whether the path consists of these keys.
func (p *Path) Is(keys ...string) bool {
	rest, ok := p.Cut(keys...)
	return ok && rest == nil
}

// Cut returns the path less its last keys, and whether it ends in those.
func (p *Path) Cut(keys ...string) (*Path, bool) {
	for _, key := range slices.Backward(keys) {
		if p == nil || p.Key != key {
			return nil, false
		}
		p = p.Parent
	}
	return p, true
}

// Top returns the first key.
func (p *Path) Top() (key string) {
	for ; p != nil; p = p.Parent {
		key = p.Key
	}
	return key
}

// A Scalar is a key or a value as it is written.
type Scalar struct {
	// Node is what it means.
	yamldoc.Node
	// Value is its text without quotes and escapes: 004, where the meaning is 4.
	Value string
	// Path is the same for a key and its value.
	Path  *Path
	IsKey bool
	// Bare says that it has no quotes and no tag, so that its text decides its type.
	Bare bool
	// Start and End are its offsets. They take in its quotes, but not its anchor or tag.
	Start, End int
}

// A Document is the scalars of a section, or of one of the JSON values in a section.
type Document struct {
	Start, End int
	Scalars    []Scalar // in the order of the text
	IsJSON     bool
	HasAlias   bool
}

// Find returns the value at a path, or the zero scalar.
func (d Document) Find(keys ...string) Scalar {
	if i := slices.IndexFunc(d.Scalars, func(s Scalar) bool { return !s.IsKey && s.Path.Is(keys...) }); i >= 0 {
		return d.Scalars[i]
	}
	return Scalar{}
}

// Locate returns the documents of a [yamldoc.PlainText] that contain a word, and reports to f
// those of them that cannot be parsed.
func Locate(text []byte, word string, f *yamldoc.Faults) (documents []Document) {
	for section := range yamldoc.Sections(text, f) {
		if !bytes.Contains(section.Text, []byte(word)) {
			continue
		}
		for s := range section.Syntax(f) {
			l := locator{syntax: s, at: position{yamldoc.FirstLine, 1}}
			l.found = Document{Start: s.Start, End: s.Start + len(s.Text), IsJSON: s.IsJSON}
			for _, tree := range s.Trees {
				l.visit(tree, nil, false)
			}
			documents = append(documents, l.found)
		}
	}
	return documents
}

// A position is a place in a section, as its syntax tree counts.
type position struct{ line, column int }

// A locator goes through a section and its syntax tree in step. The tree tells where a
// scalar starts, but not where it ends.
type locator struct {
	syntax yamldoc.Syntax
	found  Document
	offset int
	at     position // of the offset
}

func (l *locator) visit(y *yaml.Node, path *Path, isKey bool) {
	switch y.Kind {
	case yaml.AliasNode:
		l.found.HasAlias = true
	case yaml.MappingNode:
		for pair := range slices.Chunk(y.Content, 2) {
			below := &Path{Parent: path, Key: pair[0].Value}
			l.visit(pair[0], below, true)
			l.visit(pair[1], below, isKey)
		}
	case yaml.SequenceNode:
		below := &Path{Parent: path, Key: Item, Length: len(y.Content)}
		for _, item := range y.Content {
			l.visit(item, below, isKey)
		}
	default:
		s := Scalar{Value: y.Value, Path: path, IsKey: isKey}
		s.Node, s.Bare = l.syntax.Scalar(y)
		start := l.seek(y)
		end := start + scalarLength(l.syntax.Text[start:], y)
		if l.syntax.IsJSON {
			l.offset = end
		}
		s.Start, s.End = l.found.Start+start, l.found.Start+end
		l.found.Scalars = append(l.found.Scalars, s)
	}
}

// seek returns the offset at which a scalar starts.
func (l *locator) seek(y *yaml.Node) int {
	text := l.syntax.Text
	if l.syntax.IsJSON {
		return len(text) - len(bytes.TrimLeft(text[l.offset:], " \t\r\n,:[]{}"))
	}
	for l.offset < len(text) && (l.at.line < y.Line || l.at.line == y.Line && l.at.column < y.Column) {
		r, size := utf8.DecodeRune(text[l.offset:])
		if l.offset += size; !isBreak(r) {
			l.at.column++
		} else if r != '\r' || !bytes.HasPrefix(text[l.offset:], []byte("\n")) {
			l.at = position{l.at.line + 1, 1}
		}
	}
	if y.Value == "" && y.Style&^yaml.TaggedStyle == 0 {
		return l.offset
	}
	// The position is that of its anchor or tag, if it has one.
	rest := text[l.offset:]
	for len(rest) > 0 && strings.IndexByte("&!#", rest[0]) >= 0 {
		ends := isSpace
		if rest[0] == '#' {
			ends = isBreak
		}
		rest = bytes.TrimLeftFunc(rest[lengthUntil(rest, ends):], isSpace)
	}
	return len(text) - len(rest)
}

// scalarLength returns the length of the scalar that text starts with.
func scalarLength(text []byte, y *yaml.Node) int {
	switch {
	case y.Style&yaml.DoubleQuotedStyle != 0:
		return quotedLength(text, '"', `\`)
	case y.Style&yaml.SingleQuotedStyle != 0:
		return quotedLength(text, '\'', "''")
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		header := lengthUntil(text, isBreak)
		end := header + foldedLength(text[header:], y.Value)
		// Its blank lines may have tabs, which no other line may start with.
		blank := lengthUntil(text[end:], func(r rune) bool { return !isSpace(r) })
		return end + bytes.LastIndexByte(text[end:end+blank], '\n') + 1
	default:
		return foldedLength(text, y.Value)
	}
}

// quotedLength finds the closing quote. An escape starts two bytes that are not it.
func quotedLength(text []byte, quote byte, escape string) int {
	for i := 1; i < len(text); i++ {
		if bytes.HasPrefix(text[i:], []byte(escape)) {
			i++
		} else if text[i] == quote {
			return i + 1
		}
	}
	return len(text)
}

// foldedLength returns how much of text a value takes that differs from it only in white space.
func foldedLength(text []byte, value string) (length int) {
	for _, r := range value {
		if !isSpace(r) {
			length += lengthUntil(text[length:], func(r rune) bool { return !isSpace(r) })
			length = min(length+utf8.RuneLen(r), len(text))
		}
	}
	return length
}

func lengthUntil(text []byte, ends func(rune) bool) int {
	if i := bytes.IndexFunc(text, ends); i >= 0 {
		return i
	}
	return len(text)
}

func isBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

func isSpace(r rune) bool { return r == ' ' || r == '\t' || isBreak(r) }
