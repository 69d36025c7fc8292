package chartload

// The files that are a Chart's, and so no manifests.

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/chart/chartfields"
	"github.com/kubetend/tend/internal/disk"
)

// A Claim is what Charts have to do with a file.
type Claim int

// The claims.
const (
	// Unclaimed is for a file that no Chart names.
	Unclaimed Claim = iota
	// Used is for one that a Chart has read.
	Used
	// Reserved is for one that a Chart names which is broken or skipped, or whose path a patch replaces.
	Reserved
)

// Claims gathers those of one scan. Its paths are free of links.
type Claims struct {
	scan           *Scan
	used, reserved map[string]bool
	// suspects has what is known of each file that seems to declare a Chart, and was not read.
	suspects map[string]suspect
}

type suspect struct {
	chartfields.Names
	// source is empty if the file is skipped.
	source string
}

// Claims returns an empty collection.
func (s *Scan) Claims() *Claims {
	return &Claims{scan: s, used: map[string]bool{}, reserved: map[string]bool{}, suspects: map[string]suspect{}}
}

// Use notes the [Files.Used] of a source without faults.
func (c *Claims) Use(paths []string) {
	for _, path := range paths {
		c.used[path] = true
	}
}

// Reserve notes files and directories that may be a Chart's. They may have links, and need not exist.
func (c *Claims) Reserve(paths []string) {
	for _, path := range paths {
		if target, _, err := disk.Resolve(path); err == nil {
			c.reserved[target] = true
		}
	}
}

// ReserveFor reserves what the Charts in the text of a faulty source seem to name.
func (c *Claims) ReserveFor(source, path string, text []byte) {
	if !chartfields.Seems(text) {
		return
	}
	names := chartfields.Named(path, text, chartfields.Objects)
	if names.Hidden {
		if plain, err := c.scan.text.YAML(c.scan.ctx, path, text); err == nil {
			names = chartfields.Named(path, plain.Content, chartfields.Objects)
		}
	}
	c.Reserve(names.Paths)
	c.suspects[path] = suspect{names, source}
}

// A stamp stands for the content of a skipped file.
type stamp struct {
	path     string
	size     int64
	modified time.Time
}

// ReserveForSkipped is [Claims.ReserveFor] for a file that is skipped. It spares reading one
// that looks as it did, and had no Chart.
func (c *Claims) ReserveForSkipped(path string) {
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	read := sync.OnceValue(func() []byte {
		text, _ := disk.ReadStatted(path, info) // What cannot be read names nothing.
		return text
	})
	if c.scan.loader.unrelated.Get(stamp{path, info.Size(), info.ModTime()}, func() bool { return !chartfields.Seems(read()) }) {
		return
	}
	if target, _, err := disk.Resolve(path); err == nil {
		c.ReserveFor("", target, read())
	}
}

// Any reports whether there is a claim or a doubt.
func (c *Claims) Any() bool { return len(c.used)+len(c.reserved)+len(c.suspects) > 0 }

// On returns the claim on a file or a directory. A file that seems to declare a Chart has none,
// so that its faults are never hidden.
func (c *Claims) On(path string) Claim {
	switch _, declares := c.suspects[path]; {
	case declares:
	case disk.HasAncestor(c.used, path):
		return Used
	case disk.HasAncestor(c.reserved, path):
		return Reserved
	}
	return Unclaimed
}

// MayBePatchOf returns a file, in the directory of path or above it, with a Chart that has a patch
// whose path cannot be told. It returns "" if there is none.
func (c *Claims) MayBePatchOf(path string) string {
	return c.suspectAbove(path, func(s suspect) bool { return s.HiddenPatch })
}

// MayBeInputOf is [Claims.MayBePatchOf] for the chart and the values of a file whose faults are reported.
func (c *Claims) MayBeInputOf(path string) string {
	return c.suspectAbove(path, func(s suspect) bool { return s.Hidden && s.source != "" })
}

func (c *Claims) suspectAbove(path string, matches func(suspect) bool) string {
	if _, declares := c.suspects[path]; declares {
		return ""
	}
	for _, file := range slices.Sorted(maps.Keys(c.suspects)) {
		if s := c.suspects[file]; matches(s) && disk.Within(path, filepath.Dir(file)) {
			return cmp.Or(s.source, filepath.Base(file))
		}
	}
	return ""
}
