// Package location says where files are: on the local disk, in a git repository or in an OCI artifact.
package location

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
}

// A Location is a path, on the local disk or in a repository.
type Location struct {
	Repository
	// Path is as it was typed for a local one. Otherwise it is clean, slash-separated and
	// relative to the top of the repository, which is ".".
	Path string
}
