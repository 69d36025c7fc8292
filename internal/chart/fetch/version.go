package fetch

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/kubetend/tend/internal/words"
)

// isExact reports whether a version has all three numbers. To Helm, "1.2" is a range.
func isExact(version string) bool {
	_, err := semver.StrictNewVersion(strings.TrimPrefix(version, "v"))
	return err == nil
}

// A tag cannot have a "+", so Helm writes "_" for it.
func tagOf(version string) string    { return strings.ReplaceAll(version, "+", "_") }
func versionOfTag(tag string) string { return strings.ReplaceAll(tag, "_", "+") }

func parseRange(wanted string) (*semver.Constraints, error) {
	constraint, err := semver.NewConstraint(cmp.Or(wanted, "*"))
	if err != nil {
		return nil, errors.New("that is neither a version nor a range; write one such as 1.2.3, 1.2.x or ^1.2.0")
	}
	return constraint, nil
}

// choose returns the index of the version that Helm would take: the one spelled as wanted, or
// else the newest in that range. Only a range that has a prerelease admits prereleases.
func choose(versions []string, wanted string) (int, error) {
	if i := slices.Index(versions, wanted); i >= 0 && wanted != "" {
		return i, nil
	}
	constraint, err := parseRange(wanted)
	if err != nil {
		return 0, err
	}
	var valid []*semver.Version
	for _, version := range versions {
		if v, err := semver.NewVersion(version); err == nil {
			valid = append(valid, v)
		}
	}
	if len(valid) == 0 {
		return 0, errors.New("the chart has no versions")
	}
	slices.SortStableFunc(valid, func(a, b *semver.Version) int { return b.Compare(a) })
	if i := slices.IndexFunc(valid, constraint.Check); i >= 0 {
		return slices.Index(versions, valid[i].Original()), nil
	}
	newest := make([]string, len(valid))
	for i, v := range valid {
		newest[i] = v.Original()
	}
	return 0, fmt.Errorf("no version fits; ask for one of %s", words.List(newest))
}

// chooseTag is [choose] for a registry. Helm passes over tags that begin with "v", so those
// count only if no other fits.
func chooseTag(tags []string, wanted string) (string, error) {
	var strict, all []string
	for _, tag := range tags {
		if version := versionOfTag(tag); isExact(version) || version == wanted {
			all = append(all, version)
			if !strings.HasPrefix(version, "v") || version == wanted {
				strict = append(strict, version)
			}
		}
	}
	if i, err := choose(strict, wanted); err == nil {
		return tagOf(strict[i]), nil
	}
	i, err := choose(all, wanted)
	if err != nil {
		return "", err
	}
	return tagOf(all[i]), nil
}
