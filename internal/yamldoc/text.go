package yamldoc

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// Separator starts the line between two documents.
const Separator = "---"

var (
	errEncoding  = errors.New("not text in UTF-8 or UTF-16; save the file as UTF-8")
	errSeparator = errors.New(`only a comment may follow "---"; start the document on the next line`)
)

// PlainText returns content as UTF-8 in which every line ends in "\n". It
// decodes as kubectl does, which turns an invalid byte into U+FFFD.
func PlainText(content []byte) ([]byte, error) {
	text := content
	if !utf8.Valid(text) {
		var err error
		if text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text); err != nil {
			return nil, errEncoding
		}
	}
	text = bytes.TrimPrefix(text, []byte(byteOrderMark))
	if bytes.Contains(text, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(slices.Clip(text), '\n')
	}
	return text, nil
}

// Contains reports whether content has a word, also if it is in UTF-16.
func Contains(content []byte, word string) bool {
	if bytes.HasPrefix(content, []byte{0xFF, 0xFE}) || bytes.HasPrefix(content, []byte{0xFE, 0xFF}) {
		content, _ = PlainText(content) // what cannot be decoded has no words
	}
	return bytes.Contains(content, []byte(word))
}

// A Section is the text between two separators. Each is parsed alone, as by
// kubectl, so neither anchors nor syntax errors reach from one to the next.
type Section struct {
	Text []byte
	Line int // of its start, in the file

	end    int  // the offset of its end, in the file
	isJSON bool // it is known to be valid JSON, and so is never tried as YAML
}

// lineAt returns the line in the file of an offset in the section.
func (s Section) lineAt(offset int) int {
	offset = max(0, min(offset, len(s.Text)-1))
	return s.Line + bytes.Count(s.Text[:offset], []byte("\n"))
}

// Sections splits text, and reports malformed separators to f.
func Sections(text []byte, f *Faults) iter.Seq[Section] {
	return func(yield func(Section) bool) {
		start, startLine := 0, 1
		emit := func(end int) bool {
			// Files that were joined by cat bring their marks along.
			return start == end || yield(Section{Text: bytes.TrimPrefix(text[start:end], []byte(byteOrderMark)), Line: startLine, end: end})
		}
		offset, number := 0, 1
		for line := range bytes.Lines(text) {
			if rest, ok := bytes.CutPrefix(line, []byte(Separator)); ok {
				if !emit(offset) {
					return
				}
				if rest = bytes.TrimSpace(rest); len(rest) > 0 && rest[0] != '#' {
					f.Add(number, errSeparator)
				}
				start, startLine = offset+len(line), number+1
			}
			offset, number = offset+len(line), number+1
		}
		emit(offset)
	}
}
