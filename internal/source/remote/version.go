package remote

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"
)

var rangeSyntax = regexp.MustCompile(`[*^~<>=|, ]|\.[xX]($|\.)`)

// IsRange reports whether a ref is written as a range of versions, such as 1.x or ^1.2. A plain
// "v1" is not, so that a branch which is lost does not turn into a tag.
func IsRange(ref string) bool { return rangeSyntax.MatchString(ref) }

// Newest returns the tag with the highest version in a range. Only a range that has a
// prerelease admits prereleases.
func Newest(tags []string, wanted string) (string, error) {
	constraint, err := semver.NewConstraint(wanted)
	if err != nil {
		return "", fmt.Errorf("%q is not a valid range of versions; write one such as 1.2.x, ^1.2.0 or >=1.0.0", wanted)
	}
	var newest *semver.Version
	for _, tag := range tags {
		// The lenient parser would take a tag such as 20260101 for a version.
		if _, err := semver.StrictNewVersion(strings.TrimPrefix(tag, "v")); err != nil {
			continue
		}
		v, err := semver.NewVersion(tag)
		if err != nil || !constraint.Check(v) {
			continue
		}
		// Between v1.0.0 and 1.0.0, the order of the listing must not decide.
		if newest == nil || cmp.Or(v.Compare(newest), strings.Compare(tag, newest.Original())) > 0 {
			newest = v
		}
	}
	if newest == nil {
		return "", fmt.Errorf("no tag is a version in the range %q; push one, or change the range", wanted)
	}
	return newest.Original(), nil
}
