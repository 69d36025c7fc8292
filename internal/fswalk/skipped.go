package fswalk

import (
	"context"
	"io/fs"
	"iter"
	"path/filepath"
	"strings"
)

// SkippedKustomizations returns the directories of the kustomizations in what is
// skipped, and watches the directories on the way. Faults there are of no concern.
func (l *Layout) SkippedKustomizations(ctx context.Context) []string {
	var dirs []string
	for _, top := range l.skippedDirs {
		_ = filepath.WalkDir(top, func(dir string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil, !entry.IsDir():
				return ctx.Err()
			case dir != top && IsIgnored(entry.Name()):
				return fs.SkipDir
			}
			l.Watch.Add(dir)
			if len(KustomizationFiles(dir)) > 0 {
				dirs = append(dirs, dir)
				return fs.SkipDir
			}
			return ctx.Err()
		})
	}
	return dirs
}

// SkippedEntries yields the paths in what is skipped, and whether each may declare objects.
// A file may have been skipped by renaming it to its marker.
func (r Route) SkippedEntries() iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		more := true
		for _, top := range []string{r.Path, r.Path + SkipSuffix} {
			_ = filepath.WalkDir(top, func(file string, entry fs.DirEntry, err error) error {
				if err != nil || !more {
					return fs.SkipDir
				}
				name := strings.TrimSuffix(entry.Name(), SkipSuffix)
				if file != top && entry.IsDir() && IsIgnored(name) {
					return fs.SkipDir
				}
				more = yield(file, !entry.IsDir() && !IsIgnored(name) && (IsManifest(name) || IsKustomization(name)))
				return nil
			})
		}
	}
}
