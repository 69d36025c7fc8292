package yamldoc

import (
	"maps"
	"testing"
)

func TestABareTagIsFoundAmongOtherExclamationMarks(t *testing.T) {
	for text, want := range map[string]map[position]bool{
		"a: b != c\n":             nil,
		"a: b != c\nd: ! 12\n":    {{FirstLine + 1, 4}: true},
		"a: !!str 1\nb: !<!> 2\n": {{FirstLine + 1, 4}: true},
		"a: &x ! 12\n":            {{FirstLine, 4}: true, {FirstLine, 7}: true},
	} {
		if got := bareTags([]byte(text)); !maps.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
