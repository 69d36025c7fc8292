// Package location says where files are: on the local disk, in a git repository or in an OCI artifact.
package location

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
)

// A Kind is a way to get at files.
type Kind int

// The kinds.
const (
	Local Kind = iota
	Git
	OCI
)

// A Repository is a remote, and the version of it that is followed. It is comparable.
type Repository struct {
	Kind Kind
	// URL has no ref, no directory and no password.
	URL string
	// Ref is a branch, a tag, a commit, a digest or a range of versions. Empty means the default.
	Ref string
	// NoSubmodules leaves out the submodules of a git repository.
	NoSubmodules bool
}

// A Location is a path, on the local disk or in a repository.
type Location struct {
	Repository
	// Path is as it was typed for a local one. Otherwise it is clean, slash-separated and
	// relative to the top of the repository, which is ".".
	Path string
}

// String returns text that [Parse] turns into l again.
func (l Location) String() string {
	if l.Kind == Local {
		return l.Path
	}
	dir := ""
	if l.Path != "." && l.Path != "" {
		dir = "//" + l.Path
	}
	if l.Kind == OCI {
		switch {
		case l.Ref == "":
			return l.URL + dir
		case digest.MatchString(l.Ref):
			return l.URL + "@" + l.Ref + dir
		}
		return l.URL + ":" + l.Ref + dir
	}

	// Without the mark, the groups of https://host/group/subgroup/name would be read as directories.
	if bare, err := Parse(l.URL); dir == "" && (err != nil || bare.URL != l.URL) {
		dir = "//"
	}
	var query []string
	if l.Ref != "" {
		query = append(query, "ref="+strings.NewReplacer("%", "%25", "&", "%26").Replace(l.Ref))
	}
	if l.NoSubmodules {
		query = append(query, "submodules=false")
	}
	if len(query) == 0 {
		return l.URL + dir
	}
	return l.URL + dir + "?" + strings.Join(query, "&")
}

// String returns the location of the top of the repository.
func (r Repository) String() string { return Location{Repository: r}.String() }

// Join returns the location that rel names, in a file of the directory l. If rel is a URL it stands for itself.
//
// What a repository says stays within its reach: a path cannot lead out of it, and only a
// repository that is itself on this machine can name a file:// URL.
func (l Location) Join(rel string) (Location, error) {
	if IsURL(rel) {
		to, err := Parse(rel)
		if err == nil && to.OnDisk() && !l.OnDisk() {
			return Location{}, fmt.Errorf("%s: a remote repository cannot name the files of this machine", to)
		}
		return to, err
	}
	if l.Kind == Local {
		if filepath.IsAbs(rel) {
			return Location{Path: rel}, nil
		}
		return Location{Path: filepath.Join(l.Path, rel)}, nil
	}
	l.Path = path.Join(l.Path, rel)
	if path.IsAbs(rel) || !filepath.IsLocal(l.Path) {
		return Location{}, fmt.Errorf("the path %q leads out of %s", rel, l.Repository)
	}
	return l, nil
}

// OnDisk reports whether r is on this machine: a local path, or a file:// URL.
func (r Repository) OnDisk() bool { return r.Kind == Local || strings.HasPrefix(r.URL, "file://") }
