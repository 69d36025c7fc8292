package origin

import (
	"fmt"
	"path"
	"slices"

	"github.com/kubetend/tend/internal/collections"
)

const aStream = "standard input or a pipe"

// A Move is how the paths of an input differ from those that are remembered.
type Move struct {
	// Same says that they are the same files, however they are spelled.
	Same bool
	// Other says that a remembered path is not among them, though its base name may be.
	Other bool
	// Mistake is set if they seem to be those of another environment.
	Mistake error
	// Doubt is set if nothing tells whether they are. It is a mistake if the input
	// would change any object.
	Doubt error
	// Paths are the ones to remember if the input is applied.
	Paths []Path
}

// Compare tells how the paths of r differ from those in m.
func (m LastInput) Compare(r Reading) Move {
	move := m.comparePaths(r)
	m.compareWorkDirs(r, &move)
	m.compareRepositories(r, &move)
	m.compareStreams(r, &move)
	m.compareCharts(r, &move)
	return move
}

// comparePaths matches the remembered paths with the given ones, by spelling and then by where they lead.
func (m LastInput) comparePaths(r Reading) Move {
	if len(m.Paths) == 0 || len(r.Paths) == 0 && !r.Missing {
		return Move{Paths: r.Paths}
	}
	left, arrived := without(m.Paths, r.Paths), without(r.Paths, m.Paths)
	if len(arrived) > 0 {
		for i := range left {
			if j := slices.IndexFunc(arrived, func(p Path) bool { return left[i].In(p.Scratch) == p.Path }); j >= 0 {
				left[i].Real = arrived[j].Real
			} else {
				left[i].Real = r.Locate(left[i])
			}
		}
	}
	// A run from another working directory spells the same files differently.
	dropped, added := elsewhere(left, arrived), elsewhere(arrived, left)

	move := Move{Same: len(dropped)+len(added) == 0, Paths: r.Paths}
	// An absolute path that no longer exists was a temporary directory, as a rule.
	move.Other = slices.ContainsFunc(dropped, func(p Path) bool { return p.Real != "" || !path.IsAbs(p.Path) })
	// A new spelling alone is worth a write only if it holds in every checkout.
	if r.Missing || move.Same && !slices.ContainsFunc(arrived, func(p Path) bool { return p.Git }) {
		move.Paths = m.Paths
	}
	move.Doubt = otherFile(dropped, added, r.Paths)
	unrelated := collections.Filter(added, func(p Path) bool { return !slices.ContainsFunc(dropped, p.replaces) })
	for _, was := range dropped {
		if was.Real == "" || was.withinAny(r.Paths) ||
			slices.ContainsFunc(added, func(p Path) bool { return p.replaces(was) }) {
			continue
		}
		if i := slices.IndexFunc(unrelated, func(p Path) bool { return p.mayBeOtherEnvironmentOf(was) }); i >= 0 {
			move.Mistake = stillExists(was, unrelated[i].String())
			break
		}
	}
	return move
}

// otherFile returns an error if a dropped file still exists, and one with an unrelated
// name has taken its place, as staging.yaml that of prod.yaml.
func otherFile(dropped, added, all []Path) error {
	files := collections.Filter(added, func(p Path) bool {
		return p.File && !slices.ContainsFunc(dropped, func(was Path) bool { return p.continues(was) || !was.File && p.replaces(was) })
	})
	for _, was := range dropped {
		if was.File && was.Real != "" && len(files) > 0 &&
			!was.withinAny(all) &&
			!slices.ContainsFunc(added, func(p Path) bool { return p.continues(was) }) {
			return stillExists(was, files[0].String())
		}
	}
	return nil
}

// compareWorkDirs adds to a move that "." or "..", outside git, now leads to another
// directory. That is a mistake if the remembered one still lies beside it.
func (m LastInput) compareWorkDirs(r Reading, move *Move) {
	for _, is := range r.Paths {
		i := slices.IndexFunc(m.Paths, func(was Path) bool { return was.spelling() == is.spelling() && was.Name != is.Name })
		if i < 0 {
			continue
		}
		if !r.Missing {
			move.Paths = r.Paths
		}
		was := m.Paths[i]
		was.Real = r.Locate(was)
		if path.Dir(was.Real) == path.Dir(is.Real) && !is.continues(was) &&
			!was.withinAny(r.Paths) {
			move.Same, move.Other, move.Mistake = false, true, stillExists(was, is.String())
		}
	}
}

// compareRepositories adds to a move that the paths are in another repository.
func (m LastInput) compareRepositories(r Reading, move *Move) {
	arrived := otherRepository(r.Paths, m.Paths)
	if arrived == "" {
		return
	}
	if !r.Missing {
		move.Paths = r.Paths
	}
	if left := otherRepository(m.Paths, r.Paths); left != "" {
		move.Same, move.Other, move.Mistake = false, true, switchError("the repository "+left, arrived)
	}
}

// otherRepository returns a repository that one of paths is in, and none of others.
func otherRepository(paths, others []Path) string {
	for _, p := range paths {
		if p.Repo != "" && !slices.ContainsFunc(others, func(o Path) bool { return o.Repo == p.Repo }) {
			return p.Repo
		}
	}
	return ""
}

// compareStreams adds to a move that a stream has taken the place of a path, or a path
// that of a stream. Nothing shows which files a stream was made from.
func (m LastInput) compareStreams(r Reading, move *Move) {
	left, arrived := without(m.Paths, r.Paths), without(r.Paths, m.Paths)
	if len(r.Streams) < len(m.Endings) && len(arrived) > len(left) {
		move.Doubt = switchError(aStream, arrived[0].String())
	}
	if len(r.Streams) <= len(m.Endings) {
		return
	}
	for _, was := range left {
		switch was.Real = r.Locate(was); {
		case slices.ContainsFunc(r.Paths, func(p Path) bool { return p.replaces(was) }):
		case was.Real != "":
			move.Mistake = stillExists(was, aStream)
		case was.Git && (!r.WorkDir.Git || was.Repo != r.WorkDir.Repo):
			// It would not be found from here even if it existed.
			move.Doubt = switchError(path.Join(was.Repo, was.Path), aStream)
		}
	}
}

// switchError says that the set came from was, and that the input comes from is.
func switchError(was, is string) error {
	return fmt.Errorf("the set was applied from %s, and not from %s, so nothing is written; "+
		"check the path, the set and the context, or accept the change with --new-paths", was, is)
}

// stillExists is [switchError] for a remembered path that has been found.
func stillExists(was Path, is string) error {
	return switchError(was.String()+", which still exists", is)
}
