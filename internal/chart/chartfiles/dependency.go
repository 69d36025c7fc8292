package chartfiles

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/disk"
)

// A Dependency is an entry of Chart.yaml or of Chart.lock. The lock's digest is taken of its
// JSON, so the fields, their order and their tags have to be Helm's.
type Dependency struct {
	Name         string   `json:"name"`
	Version      string   `json:"version,omitempty"`
	Repository   string   `json:"repository"`
	Condition    string   `json:"condition,omitempty"`
	Tags         []string `json:"tags,omitempty"`
	Enabled      bool     `json:"enabled,omitempty"`
	ImportValues []any    `json:"import-values,omitempty"`
	Alias        string   `json:"alias,omitempty"`
}

// Path returns the directory that a file:// dependency names.
func (d Dependency) Path() (path string, ok bool) { return strings.CutPrefix(d.Repository, "file://") }

// RepositoryName returns the name in Helm's repositories.yaml that stands for the repository's
// URL, as in "@stable" and "alias:stable".
func (d Dependency) RepositoryName() (name string, ok bool) {
	if name, ok := strings.CutPrefix(d.Repository, "@"); ok {
		return name, true
	}
	return strings.CutPrefix(d.Repository, "alias:")
}

// Missing returns the dependencies of a chart that are not below its charts/, as they are
// declared. As for Helm, any subchart of the same name will do.
func Missing(files []chartspec.File) ([]Dependency, error) {
	dependencies, err := declared(files)
	if err != nil {
		return nil, err
	}
	return withoutVendored(dependencies, files), nil
}

// MissingByLock is [Missing] with the versions and repositories of the chart's lock, if it has
// one. It fails if something is missing and the lock was made for other dependencies.
func MissingByLock(files []chartspec.File) ([]Dependency, error) {
	dependencies, err := declared(files)
	if err != nil {
		return nil, err
	}
	missing := withoutVendored(dependencies, files)
	if len(missing) == 0 {
		return nil, nil
	}
	for _, name := range []string{"requirements.lock", "Chart.lock"} {
		if _, ok := Find(files, name); !ok {
			continue
		}
		var l lock
		if err := decode(files, name, &l); err != nil {
			return nil, err
		}
		if !l.isFor(dependencies) {
			return nil, fmt.Errorf("%s is out of date with the chart's dependencies; run `helm dependency update`", name)
		}
		return withoutVendored(l.Dependencies, files), nil
	}
	return missing, nil
}

func declared(files []chartspec.File) ([]Dependency, error) {
	var metadata struct{ Dependencies []Dependency }
	for _, name := range []string{chartFile, "requirements.yaml"} {
		if err := decode(files, name, &metadata); err != nil {
			return nil, err
		}
	}
	if len(metadata.Dependencies) > maxSubcharts {
		return nil, errSubcharts
	}
	for i := range metadata.Dependencies {
		d := &metadata.Dependencies[i]
		d.Name, d.Version, d.Repository, d.Condition = printable(d.Name), printable(d.Version), printable(d.Repository), printable(d.Condition)
		for j, tag := range d.Tags {
			d.Tags[j] = printable(tag)
		}
	}
	return metadata.Dependencies, nil
}

// printable changes a text as Helm does before it takes a lock's digest.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsPrint(r):
			return r
		}
		return -1
	}, text)
}

func withoutVendored(dependencies []Dependency, files []chartspec.File) []Dependency {
	if len(dependencies) == 0 {
		return nil
	}
	vendored := map[string]bool{}
	for _, subchart := range subcharts(files) {
		name, _ := Name(subchart)
		vendored[name] = true
	}
	return slices.DeleteFunc(slices.Clone(dependencies), func(d Dependency) bool { return vendored[d.Name] })
}

// A lock has one entry for each declared dependency, in their order.
type lock struct {
	Digest       string
	Dependencies []Dependency
}

// isFor reports whether the lock was made for these dependencies, by Helm 2 or a later one.
func (l lock) isFor(dependencies []Dependency) bool {
	if len(dependencies) != len(l.Dependencies) {
		return false
	}
	// Helm puts the URL for a repository's name before it takes the digest. The lock has that
	// URL, so it can be checked where the name is not known.
	resolved := slices.Clone(dependencies)
	for i, d := range resolved {
		if _, ok := d.RepositoryName(); ok {
			resolved[i].Repository = l.Dependencies[i].Repository
		}
	}
	return l.isDigestOf([2][]Dependency{resolved, l.Dependencies}) ||
		l.isDigestOf(map[string][]Dependency{"dependencies": dependencies})
}

func (l lock) isDigestOf(value any) bool {
	data, err := json.Marshal(value)
	return err == nil && disk.Checksum(data) == l.Digest
}
