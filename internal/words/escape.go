package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape returns s with all that a terminal would obey rather than show spelled
// as in a Go string: control characters (newline and tab among them), bidi
// controls, line separators and bytes that are not UTF-8. Escaping twice changes
// nothing more.
func Escape(s string) string {
	return respell(s, func(char string) string {
		quoted := strconv.QuoteToASCII(char)
		return quoted[1 : len(quoted)-1]
	})
}

// EscapeJSON is [Escape] for one line of JSON, whose meaning it keeps.
func EscapeJSON(s string) string {
	return respell(s, func(char string) string {
		r, _ := utf8.DecodeRuneInString(char)
		return fmt.Sprintf(`\u%04x`, r)
	})
}

func respell(s string, spell func(char string) string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s
	}
	var b strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		char := s[:size]
		if !utf8.ValidString(char) || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			char = spell(char)
		}
		b.WriteString(char)
		s = s[size:]
	}
	return b.String()
}
