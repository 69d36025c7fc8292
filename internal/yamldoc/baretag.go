package yamldoc

import (
	"bytes"
	"regexp"
)

// A lone "!" before a scalar makes it a string for kubectl, so that "! 12" is
// "12". The syntax tree does not record that tag, so it is looked up in the text.

var bareTagSyntax = regexp.MustCompile(`^(&[\w-]+([\s\x{85}\x{2028}\x{2029}]|#.*)+)?!(<!>)?[\s\x{85}\x{2028}\x{2029}]`)

// A position is a place in a section, as its syntax tree counts.
type position struct{ line, column int }

// bareTags returns the positions at which a scalar that starts there has the tag.
func bareTags(text []byte) map[position]bool {
	if !bytes.ContainsRune(text, '!') {
		return nil
	}
	// The window keeps the search linear whatever follows an anchor.
	const window = 256
	found := map[position]bool{}
	at := position{FirstLine, 1}
	for i, r := range string(text) {
		if (r == '!' || r == '&') && bareTagSyntax.Match(text[i:min(i+window, len(text))]) {
			found[at] = true
		}
		switch {
		case r == '\r' && bytes.HasPrefix(text[i:], []byte("\r\n")):
		case r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
			at = position{at.line + 1, 1}
		default:
			at.column++
		}
	}
	return found
}
