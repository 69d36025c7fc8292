package survey

// Where an import starts. The files of a repository do not say which of them were applied by hand.

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/yamldoc"
)

const clustersFolder = "clusters"

// A Seed is a directory with objects of the other tool.
type Seed struct {
	Dir string
	// Cluster is the NAME of the clusters/NAME that it is in, or empty.
	Cluster string
	// Files are those in it that mention the tool's objects.
	Files []string
}

// Seeds returns the directories, at or below the one that was opened, with a manifest that has all
// of some words. A chart counts as one directory. The shallowest come first.
func (r *Repo) Seeds(ctx context.Context, words ...string) ([]Seed, error) {
	files := map[string][]string{}
	err := filepath.WalkDir(r.Path(r.dir), func(absolute string, entry fs.DirEntry, err error) error {
		switch file := r.relative(absolute); {
		case err != nil || ctx.Err() != nil:
			return cmp.Or(ctx.Err(), err)
		case entry.IsDir() && file != r.dir && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.Type().IsRegular() && fswalk.IsManifest(file) && !fswalk.IsKustomization(entry.Name()) && r.Mentions(file, words...):
			dir := cmp.Or(r.chartOf(file), path.Dir(file))
			files[dir] = append(files[dir], file)
		}
		return nil
	})
	var seeds []Seed
	for _, dir := range slices.Sorted(maps.Keys(files)) {
		seeds = append(seeds, Seed{Dir: dir, Cluster: clusterOf(dir), Files: files[dir]})
	}
	depth := func(s Seed) int {
		return len(strings.FieldsFunc(s.Dir, func(c rune) bool { return c == '/' || c == '.' }))
	}
	slices.SortStableFunc(seeds, func(a, b Seed) int { return depth(a) - depth(b) })
	return seeds, err
}

// Mentions reports whether a file has all of some words.
func (r *Repo) Mentions(file string, words ...string) bool {
	content, _ := disk.ReadFile(r.Path(file)) // An app that has it will name the fault.
	return !slices.ContainsFunc(words, func(word string) bool { return !bytes.Contains(content, []byte(word)) })
}

// chartOf returns the chart that a file is a template of, or "".
func (r *Repo) chartOf(file string) string {
	if dir, _, ok := strings.Cut("./"+file, "/templates/"); ok && fswalk.IsChartPath(r.Path(dir)) {
		return path.Clean(dir)
	}
	return ""
}

func clusterOf(dir string) string {
	parts := strings.Split(dir, "/")
	if i := slices.Index(parts, clustersFolder); i >= 0 && i+1 < len(parts) {
		return parts[i+1]
	}
	return ""
}

// Clusters returns a seed for each clusters/NAME that the opened directory is, or has within two levels.
func (r *Repo) Clusters() (seeds []Seed) {
	if path.Base(path.Dir(r.dir)) == clustersFolder {
		return []Seed{{Dir: r.dir, Cluster: path.Base(r.dir)}}
	}
	for _, dir := range r.Dirs() {
		depth := strings.Count(strings.TrimPrefix(dir, r.dir+"/"), "/")
		if Within(dir, r.dir) && depth <= 2 && path.Base(path.Dir(dir)) == clustersFolder {
			seeds = append(seeds, Seed{Dir: dir, Cluster: path.Base(dir)})
		}
	}
	return seeds
}

// Dirs returns the directories of the repository that are not hidden, sorted.
func (r *Repo) Dirs() (dirs []string) {
	// One that cannot be listed counts as empty here, and an app that has it names the fault.
	_ = filepath.WalkDir(r.top, func(absolute string, entry fs.DirEntry, _ error) error {
		if entry == nil || !entry.IsDir() || absolute == r.top {
			return nil
		} else if strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		dirs = append(dirs, r.relative(absolute))
		return nil
	})
	return dirs
}

// ReadSeed returns what the kustomization of a seed builds or, without one, the objects of its files.
func (r *Repo) ReadSeed(ctx context.Context, s Seed) (reading Reading) {
	if len(fswalk.KustomizationFiles(r.Path(s.Dir))) > 0 {
		return r.Read(ctx, s.Dir, nil, nil)
	}
	for _, name := range s.Files {
		file := r.parseFile(ctx, name, r.Path(name), &yamldoc.Budget{})
		reading.Objects = append(reading.Objects, r.objectsOf(".", file)...)
		for _, fault := range file.Errors {
			reading.Faults = append(reading.Faults, gapAt(name, fault.Line, fault.Err))
		}
	}
	return reading
}

// A Reach is what has been read on the way from a seed. The zero value is empty.
type Reach struct {
	// Dirs are those of apps, and Files are where the other tool's objects have come from.
	Dirs, Files []string
}

func (r Reach) covers(s Seed) bool {
	return slices.ContainsFunc(r.Dirs, func(dir string) bool { return Within(s.Dir, dir) }) ||
		slices.ContainsFunc(r.Files, func(file string) bool { return path.Dir(file) == s.Dir })
}

// Roots returns the seeds that no other leads to. follow tries the import of one.
func Roots(seeds []Seed, follow func(Seed) Reach) []Seed {
	type root struct {
		Seed
		reach Reach
	}
	var roots []root
	for _, s := range seeds {
		if slices.ContainsFunc(roots, func(other root) bool { return other.reach.covers(s) }) {
			continue
		}
		reach := follow(s)
		roots = append(collections.Filter(roots, func(other root) bool { return !reach.covers(other.Seed) }), root{s, reach})
	}
	kept := make([]Seed, len(roots))
	for i, r := range roots {
		kept[i] = r.Seed
	}
	return kept
}
