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
	if !mayHaveBareTag(text) {
		return nil
	}
	found := map[position]bool{}
	at := position{FirstLine, 1}
	for i, r := range string(text) {
		if (r == '!' || r == '&') && startsBareTag(text[i:]) {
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

// mayHaveBareTag spares counting lines and columns in a text whose every "!" is as in "a != b".
func mayHaveBareTag(text []byte) bool {
	for {
		i := bytes.IndexByte(text, '!')
		if i < 0 || startsBareTag(text[i:]) {
			return i >= 0
		}
		text = text[i+1:]
	}
}

func startsBareTag(text []byte) bool {
	// The window keeps the search linear whatever follows an anchor.
	const window = 256
	return bareTagSyntax.Match(text[:min(window, len(text))])
}
