package revision

import "strings"

// DirtySuffix follows the commit of a work tree that has changes.
const DirtySuffix = "-dirty"

const (
	// MinPrefix is how many digits of a commit or a digest are enough to name it.
	MinPrefix = 7
	// shortLength is how many of them are shown.
	shortLength = 12
	// commitLength is the length of a SHA-1, the shortest hash that is a revision.
	commitLength = 40
	digestPrefix = "sha256:"
)

// IsDirty reports whether a revision is that of a changed work tree, whose files no commit has.
func IsDirty(revision string) bool { return strings.HasSuffix(revision, DirtySuffix) }

// IsHash reports whether a revision is a whole commit or digest, by which its files can be fetched.
func IsHash(revision string) bool {
	digits := strings.TrimPrefix(revision, digestPrefix)
	return len(digits) >= commitLength && strings.Trim(digits, "0123456789abcdef") == ""
}

// Matches reports whether name, as a person gives it, means a revision. A commit or a digest may be
// cut to [MinPrefix] digits. Nothing matches a changed work tree.
func Matches(name, revision string) bool {
	if !IsHash(revision) {
		return name == revision && name != "" && !IsDirty(revision)
	}
	digits := strings.TrimPrefix(strings.ToLower(name), digestPrefix)
	return len(digits) >= MinPrefix && strings.HasPrefix(strings.TrimPrefix(revision, digestPrefix), digits)
}

// Short returns a revision as it is shown. The result matches the revision, if anything does.
func Short(revision string) string {
	hash := strings.TrimSuffix(revision, DirtySuffix)
	if !IsHash(hash) {
		return revision
	}
	digits := strings.TrimPrefix(hash, digestPrefix)
	return revision[:len(hash)-len(digits)+shortLength] + revision[len(hash):]
}
