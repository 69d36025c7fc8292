package vars

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"unicode/utf8"
)

var (
	nameSyntax = regexp.MustCompile(`^[A-Za-z_][\w-]*$`)

	errName = errors.New(`the name of a variable has only letters, digits, "_" and "-", and starts with a letter or "_"`)
)

// A Value is what a variable is set to.
type Value struct {
	Text   string
	Secret bool
}

// A Set is the variables that texts are filled from. The zero value has none.
type Set struct {
	Values map[string]Value
	// Unread names a file of variables that could not be read. It may set any of them, so
	// none has a value.
	Unread string
	// Incomplete, if set, says why a variable that is not among Values may have a value all the same.
	Incomplete string
	// Withheld has the names of secret variables that are set, but not for these texts.
	Withheld []string
}

// Equal reports whether two sets fill in every text alike.
func (s Set) Equal(other Set) bool {
	return maps.Equal(s.Values, other.Values) && s.Unread == other.Unread && s.Incomplete == other.Incomplete && slices.Equal(s.Withheld, other.Withheld)
}

// IsName reports whether a variable can have that name.
func IsName(name string) bool { return nameSyntax.MatchString(name) }

// Check returns an error for the first name or value that a variable cannot have.
func Check(values map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !nameSyntax.MatchString(name) {
			return fmt.Errorf("cannot set %.100q: %w", name, errName)
		} else if !utf8.ValidString(values[name]) {
			return fmt.Errorf("the value of the variable %s is not UTF-8; give it in base64", name)
		}
	}
	return nil
}

func (s Set) lookup(name string) (Value, error) {
	value, ok := s.Values[name]
	switch {
	case !nameSyntax.MatchString(name):
		return Value{}, fmt.Errorf(`a variable is written as ${tend.NAME}, with no default, and %w; write "$${tend." for that text itself`, errName)
	case s.Unread != "":
		return Value{}, fmt.Errorf("the variable %s is not known, as %s cannot be read; mend that file", name, s.Unread)
	case !ok && slices.Contains(s.Withheld, name):
		return Value{}, fmt.Errorf("the variable %s is secret, and an app with a serviceAccount gets only the secrets of its own varsFrom; set it there", name)
	case !ok && s.Incomplete != "":
		return Value{}, fmt.Errorf("the variable %s is not known: %s", name, s.Incomplete)
	case !ok:
		return Value{}, fmt.Errorf("the variable %s is not set; give --var %[1]s=VALUE or --vars FILE, or write $${tend.%[1]s} for that text itself", name)
	}
	return value, nil
}
