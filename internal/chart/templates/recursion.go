package templates

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/fields"
)

// tplCall captures the path of a value that a text gives to tpl.
var tplCall = regexp.MustCompile(`\btpl[\s(]+(?:toYaml\s+)?\$?\.Values((?:\.\w+)+)`)

// checkRecursion refuses values that give themselves to tpl. Helm bounds the depth of include, but not
// that of tpl, so the stack would overflow, and that ends the whole process.
func checkRecursion(values fields.Tree) error {
	calls := map[string][]string{}
	collectCalls(values, "", calls)
	// checked is false for a value whose calls are being followed.
	checked := map[string]bool{}
	var loops func(path string) bool
	loops = func(path string) bool {
		if done, seen := checked[path]; seen {
			return !done
		}
		checked[path] = false
		checked[path] = !slices.ContainsFunc(calls[path], loops)
		return !checked[path]
	}
	for _, path := range slices.Sorted(maps.Keys(calls)) {
		if loops(path) {
			return fmt.Errorf("the value %s leads to itself through tpl, which would never end", path[1:])
		}
	}
	return nil
}

// collectCalls notes for a value, and for all below it, which values the texts in it give to tpl.
func collectCalls(value any, path string, calls map[string][]string) (called []string) {
	switch v := value.(type) {
	case string:
		if strings.Contains(v, "{{") {
			for _, match := range tplCall.FindAllStringSubmatch(v, -1) {
				called = append(called, match[1])
			}
		}
	case fields.Tree:
		for key, inner := range v {
			called = append(called, collectCalls(inner, path+"."+key, calls)...)
		}
	case []any:
		for _, item := range v {
			called = append(called, collectCalls(item, path+"[]", calls)...)
		}
	}
	if len(called) > 0 && path != "" {
		calls[path] = called
	}
	return called
}
