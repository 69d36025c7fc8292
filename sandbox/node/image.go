package node

import (
	"slices"
	"strings"
	"unicode"
)

// A behavior is what a container does. Its value is the word that asks for it.
type behavior string

const (
	works      behavior = ""
	failsPull  behavior = "nopull"
	failsToRun behavior = "fail"
	hangs      behavior = "hang"
)

// behaviorOf looks for whole words in the repository and the tag of an image,
// so that fail2ban and changelog work.
func behaviorOf(image string) behavior {
	// A first part with a dot or a port is the registry.
	if first, rest, ok := strings.Cut(image, "/"); ok && strings.ContainsAny(first, ".:") {
		image = rest
	}
	words := strings.FieldsFunc(image, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for _, b := range []behavior{failsPull, failsToRun, hangs} {
		if slices.Contains(words, string(b)) {
			return b
		}
	}
	return works
}
