package manifest

// The files that are a Chart's are no manifests, even while that Chart cannot be read. A patch
// looks just like an object, and must never be applied as one.

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartload"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize"
	"github.com/kubetend/tend/internal/yamldoc"
)

// reserveUsed reserves what a file with faults has asked for, but for a directory that it lies in.
func (s *chartScan) reserveUsed(file File, used []string) {
	s.claims.Reserve(collections.Filter(used, func(path string) bool { return !disk.Within(s.paths[file.Source], path) }))
}

// reserve notes what the Charts seem to name that have not been read.
func (s *chartScan) reserve(files []File) {
	s.claims.Reserve(s.layout.ChartPaths)
	for _, file := range files {
		if good, ok := s.charts.good[file.Source]; ok && len(file.Objects) == 0 && (file.Keep || len(file.Errors) > 0) {
			s.good[file.Source] = good
			s.reserveUsed(file, good.used)
		}
		if len(file.Errors) > 0 {
			s.reserveFor(file)
		}
	}
	for _, route := range s.layout.Skipped {
		listed := 0
		for path, isInput := range route.SkippedEntries() {
			if listed++; listed > maxListed || s.ctx.Err() != nil {
				break
			} else if !isInput {
				continue
			}
			s.claims.ReserveForSkipped(path)
			// Beside any other, it has been loaded with that.
			if len(s.layout.Kustomizations) == 0 && fswalk.IsKustomization(unmarkedName(path)) {
				s.claims.Reserve(kustomize.Inspect(s.ctx, filepath.Dir(path), s.within, s.text.WithoutKeys(), &yamldoc.Budget{}).ChartPaths())
			}
		}
	}
	for _, route := range s.layout.Charts {
		if s.claims.On(route.Path) == chartload.Reserved {
			s.claims.Reserve(s.DirsOf(route.Path))
		}
	}
}

// reserveFor looks into the text of a file or a stream with faults. What cannot be read names nothing.
func (s *chartScan) reserveFor(file File) {
	if i := slices.IndexFunc(s.layout.Streams, func(r fswalk.Route) bool { return r.Source == file.Source }); i >= 0 {
		text, _ := s.layout.Streams[i].ReadStream(s.ctx)
		s.claims.ReserveFor(file.Source, s.streamPath(), text)
	} else if file.path != "" && s.claims.On(file.path) != chartload.Used {
		text, _ := disk.ReadFile(file.path)
		s.claims.ReserveFor(file.Source, file.path, text)
	}
}

// withoutClaimed returns the files less those that Charts use, and with the directories of
// charts that none does. What is only reserved is kept, as it may have been applied before.
func (s *chartScan) withoutClaimed(files []File) (rest []File) {
	add := func(file File, path string) {
		claim, faulty := s.claims.On(path), len(file.Errors) > 0
		switch owner := s.claims.MayBePatchOf(path); {
		case claim == chartload.Used:
		case claim == chartload.Reserved, faulty && len(file.mentions) == 0 && s.claims.MayBeInputOf(path) != "":
			rest = append(rest, File{Source: file.Source, Keep: true})
		case owner != "" && len(file.Objects) > 0:
			err := fmt.Errorf("held back, as it may be a patch of a Chart in %s, whose paths cannot be read; mend that, or give it a directory of its own", owner)
			rest = append(rest, file.withFaults([]changeset.Problem{{Source: file.Source, Err: err}}))
		default:
			rest = append(rest, file)
		}
	}
	for _, file := range files {
		path, onDisk := s.paths[file.Source]
		isKustomization := fswalk.IsKustomization(filepath.Base(file.Source))
		switch {
		case !onDisk, slices.ContainsFunc(file.Objects, func(o Object) bool { return o.chart != nil }):
			rest = append(rest, file)
		case !isKustomization:
			add(file, path)
		case s.claims.On(path) != chartload.Used:
			rest = append(rest, file)
		}
	}
	for _, route := range s.layout.Charts {
		if !slices.ContainsFunc(files, func(f File) bool { return f.Source == route.Source }) {
			add(failed(route.Source, fmt.Errorf(
				"this is a Helm chart that no Chart uses; name it in the spec.chart of one (apiVersion kubetend.io/v1), skip it, or run: tend apply SET %s", route.TypedDir(),
			)), route.Path)
		}
	}
	slices.SortFunc(rest, func(a, b File) int { return strings.Compare(a.Source, b.Source) })
	return rest
}
