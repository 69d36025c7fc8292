package fswalk

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/kubetend/tend/internal/collections"
)

// SkipSuffix ends the name of a marker: NAME.skip has NAME skipped.
const SkipSuffix = ".skip"

const chartFile = "Chart.yaml"

// kustomizationNames are those that kustomize recognizes, in its order.
var kustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// IsManifest reports whether name has the extension of YAML or JSON.
func IsManifest(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
}

// IsKustomization reports whether name is that of a kustomization file.
func IsKustomization(name string) bool {
	return slices.Contains(kustomizationNames, name)
}

// IsIgnored reports whether an entry is hidden, or is an editor's backup.
func IsIgnored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
}

// Globs are the patterns of the files and directories to skip.
type Globs []string

// NewGlobs validates patterns, in which "**" spans directories.
func NewGlobs(patterns []string) (Globs, error) {
	var g Globs
	for _, pattern := range patterns {
		// A shell completes a directory as "./name/".
		glob := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(pattern), "./"), "/")
		if glob == "" || !doublestar.ValidatePattern(glob) {
			return nil, fmt.Errorf(`cannot skip %q: not a valid glob; write one like "values.yaml" or "tests/**"`, pattern)
		}
		g = append(g, glob)
	}
	return g, nil
}

// match reports whether a pattern matches one of the names of an entry.
func (g Globs) match(names ...string) bool {
	for _, glob := range g {
		for _, name := range names {
			if name != "." && doublestar.MatchUnvalidated(glob, name) {
				return true
			}
		}
	}
	return false
}

// KustomizationFiles returns the names of the kustomization files in dir.
func KustomizationFiles(dir string) []string {
	return collections.Filter(kustomizationNames, func(name string) bool {
		info, err := os.Lstat(filepath.Join(dir, name))
		return err == nil && !info.IsDir()
	})
}
