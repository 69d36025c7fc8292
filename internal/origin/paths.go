package origin

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A Path is a file or directory that a set is applied from. Its paths are clean
// and slash-separated.
type Path struct {
	// Path starts at the top of the git work tree if Git is set, so that it is the
	// same in every checkout. Otherwise it is as it was typed.
	Path string `json:"path"`
	Git  bool   `json:"git,omitempty"`
	// Repo is the name of the git repository, if that is known.
	Repo string `json:"repo,omitempty"`
	// Name is the base name, if Path does not show that, as "." and ".." do not.
	Name string `json:"name,omitempty"`
	File bool   `json:"file,omitempty"`
	// Chart says that it is a [ChartPath], which is not looked for on the disk.
	Chart bool `json:"chart,omitempty"`

	// Real is absolute and free of links. It is not remembered.
	Real string `json:"-"`
	// Scratch is the directory that Path starts with, if that was made for one run,
	// as by mktemp -d. It is not remembered.
	Scratch string `json:"-"`
	// Temporary says that mktemp seems to have chosen its base name. It is not remembered.
	Temporary bool `json:"-"`
}

// spelling is equal for paths that are the same wherever they are read.
type spelling struct {
	path string
	git  bool
}

func (p Path) spelling() spelling { return spelling{p.Path, p.Git} }

// String returns the path as a person would look for it.
func (p Path) String() string {
	if p.Name != "" && !p.Git {
		return p.Name
	}
	return p.Path
}

// dir returns the real directory that is, or holds, the path.
func (p Path) dir() string {
	if p.File {
		return path.Dir(p.Real)
	}
	return p.Real
}

// In returns what the path would be if scratch took the place of the directory beside
// it that the path starts with. It returns "" if there is no such directory.
func (p Path) In(scratch string) string {
	rest, ok := strings.CutPrefix(p.Path, path.Dir(scratch)+"/")
	if !ok || scratch == "" {
		return ""
	}
	_, rest, _ = strings.Cut(rest, "/")
	return path.Join(scratch, rest)
}

// within reports whether inner is outer, or lies below it.
func within(inner, outer string) bool {
	return strings.HasPrefix(inner+"/", strings.TrimSuffix(outer, "/")+"/")
}

// withinAny reports whether p is one of paths, or lies below one.
func (p Path) withinAny(paths []Path) bool {
	return slices.ContainsFunc(paths, func(outer Path) bool { return within(p.Real, outer.Real) })
}

func nested(a, b string) bool { return within(a, b) || within(b, a) }

// replaces reports whether p is an ordinary replacement for a path that still exists:
// one above or below it, or another file of its directory.
func (p Path) replaces(was Path) bool {
	return was.Real != "" && (nested(p.Real, was.Real) || p.File && was.File && p.dir() == was.dir())
}

// mayBeOtherEnvironmentOf reports whether p may be the counterpart of was in another environment.
func (p Path) mayBeOtherEnvironmentOf(was Path) bool {
	if p.File && was.File {
		// Files of other names are left to [Path.continues].
		return path.Base(p.Path) == path.Base(was.Path)
	}
	return !nested(p.dir(), was.dir())
}

// serial matches what differs between two releases of a file, or between the directories
// of two CI runs: an extension, a UUID, a hash, a pre-release, a number, and punctuation.
var serial = regexp.MustCompile(`\.(ya?ml|json)$|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\bg?[0-9a-f]{7,}\b|\b(alpha|beta|rc)\d*\b|\bv\d+|[^\pL]`)

// continues reports whether p is named as a later release or run of was would be.
func (p Path) continues(was Path) bool {
	stem := func(p Path) string {
		name := strings.ToLower(cmp.Or(p.Name, path.Base(p.Path)))
		return serial.ReplaceAllString(strings.ReplaceAll(name, "_", "-"), "")
	}
	return p.Temporary || stem(p) == stem(was)
}

// without returns a copy of paths, less those that are spelled as one of others.
func without(paths, others []Path) []Path { return except(paths, others, Path.spelling) }

// elsewhere returns a copy of paths, less those that lead where one of others does.
func elsewhere(paths, others []Path) []Path {
	return except(paths, others, func(p Path) string { return p.Real })
}

func except[K comparable](paths, others []Path, key func(Path) K) []Path {
	known := make(map[K]bool, len(others))
	for _, p := range others {
		known[key(p)] = true
	}
	return slices.DeleteFunc(slices.Clone(paths), func(p Path) bool { return known[key(p)] })
}
