package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/words"
)

// adviceForKey says what to do about a key that is not among the known ones.
func adviceForKey(key string, known []string) string {
	switch strings.ToLower(key) {
	case "kubeconfig", "exec", "command", "token", "server", "user", "password", "credentials":
		return "a project names no credentials and runs no command, so give the cluster a context of your own kubeconfig"
	case "dependson", "needs":
		key = "after"
	case "targetnamespace":
		key = "namespace"
	}
	if like := closest(key, known); like != "" {
		return fmt.Sprintf("did you mean %s?", like)
	}
	return "correct its spelling or indentation, to one of " + strings.Join(known, ", ")
}

// adviceForName says what to do about a name that is not among the known ones.
func adviceForName(name string, known []string) string {
	if like := closest(name, known); like != "" {
		return fmt.Sprintf("did you mean %s?", like)
	} else if len(known) == 0 {
		return "declare it, or remove the name"
	}
	return "name one of " + words.List(slices.Sorted(slices.Values(known)))
}

// shown returns a name as an error may have it.
func shown(name string) string {
	if showable.MatchString(name) {
		return fmt.Sprintf("%q", name)
	}
	return "of that name"
}

// closest returns the known word that a word may be a slip for, or "".
func closest(word string, known []string) (like string) {
	if !showable.MatchString(word) {
		return ""
	}
	least := 1 + min(max(len(word)/3, 1), 3)
	for _, other := range known {
		if d := distance(strings.ToLower(word), strings.ToLower(other)); d < least {
			like, least = other, d
		}
	}
	return like
}

// distance counts the insertions, deletions, changes and swaps of neighbours that make b of a.
func distance(a, b string) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := range len(a) {
		row[0] = i + 1
		for j := range len(b) {
			change := last[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(b)]
}
