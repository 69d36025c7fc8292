package syncer

// How new files reach the reconciler.

import (
	"slices"

	"github.com/kubetend/tend/internal/lastgood"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/manifest"
)

// declare hands the reconciler new files: just those that were edited or added, if that will do.
func (s *Syncer) declare(snapshot source.Snapshot, pin *revision.Pin) {
	s.good.Note(snapshot.Tree)
	// Only a whole pass records a revision.
	if snapshot.Revision != s.current.Revision || !pin.Same(s.pin) || !sameLayout(s.current.Tree, snapshot.Tree) || !s.revise(snapshot.Files) {
		in := s.good.Input(s.config.Set, snapshot.Tree)
		in.Revision = snapshot.Revision
		snapshot.Describe(&in.Origin)
		in.Origin.Pin = pin
		s.reconciler.Declare(in)
	}
	s.current, s.pin = snapshot, pin
}

// sameLayout reports whether two trees agree in what the record keeps of them besides their objects: their
// paths, what is skipped, and which kustomization is a base. Only a whole pass checks and records those.
func sameLayout(a, b manifest.Tree) bool {
	a.Files, b.Files = nil, nil
	x, y := lastgood.InputOf(a).Origin, lastgood.InputOf(b).Origin
	return slices.Equal(x.Kustomizations, y.Kustomizations) && slices.Equal(x.Paths, y.Paths) &&
		slices.EqualFunc(x.Skipped, y.Skipped, func(a, b origin.Skipped) bool { return a.Source == b.Source && a.Mark == b.Mark })
}

func (s *Syncer) revise(files []manifest.File) bool {
	// Past this many new files, a whole pass takes less time.
	const maxExtensions = 16
	earlier := s.current.Files
	if len(files) > len(earlier)+maxExtensions {
		return false
	}
	for _, is := range files {
		var was manifest.File
		if len(earlier) > 0 && earlier[0].Source == is.Source {
			was, earlier = earlier[0], earlier[1:]
		} else if len(earlier) > 0 && earlier[0].Source < is.Source {
			return false // a file has gone
		}
		if !source.SameFile(was, is) && !s.reviseFile(was, is) {
			return false
		}
	}
	return len(earlier) == 0
}

// reviseFile takes the zero value for what a new file was.
func (s *Syncer) reviseFile(was, is manifest.File) bool {
	// A file with objects has no errors. What a chart comes to is known only after a render.
	if was.Keep != is.Keep || len(is.Objects) == 0 || source.HasCharts(was) || source.HasCharts(is) {
		return false
	}
	in := lastgood.InputOf(manifest.Tree{Files: []manifest.File{is}})
	if was.Source == "" {
		return s.reconciler.Extend(is.Source, in)
	}
	return len(was.Objects) > 0 && s.reconciler.Revise(is.Source, in.Documents)
}
