package manifest

// What is skipped is read only to see whether objects that would be deleted have moved there.

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize"
	"github.com/kubetend/tend/internal/mentions"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

// maxListed bounds the entries that each scan lists of a skipped directory.
const maxListed = 2000

// describeSkipped marks what is skipped by the names in it, and reads no file until asked.
func describeSkipped(ctx context.Context, routes []fswalk.Route, text *plaintext.Reader) (all []origin.Skipped) {
	ctx = context.WithoutCancel(ctx) // The files are read after the scan has ended.
	cache := &skippedCache{text: text, whole: &yamldoc.Budget{}, parsed: map[string]parsedSkipped{}}
	for _, r := range routes {
		all = append(all, origin.Skipped{Source: r.Source, Mark: markOf(r), Contents: func() origin.Contents { return cache.contents(ctx, r) }})
	}
	return all
}

// markOf returns the [origin.Skipped.Mark] of a route.
func markOf(r fswalk.Route) string {
	names, listed := sha256.New(), 0
	fmt.Fprintln(names, r.Source)
	for file, isInput := range r.SkippedEntries() {
		if listed++; listed > maxListed {
			return ""
		} else if isInput {
			fmt.Fprintln(names, filepath.ToSlash(strings.TrimPrefix(file, r.Path)))
		}
	}
	return base64.RawURLEncoding.EncodeToString(names.Sum(nil)[:6])
}

// A skippedCache parses what one scan has skipped, once, and within the limits of one input.
type skippedCache struct {
	mu     sync.Mutex
	text   *plaintext.Reader
	whole  *yamldoc.Budget
	parsed map[string]parsedSkipped // by source
}

type parsedSkipped struct {
	origin.Contents
	// stats is a digest of the names, sizes and times of the files. A loop keeps
	// its reading for as long as only skipped files change.
	stats string
}

func (c *skippedCache) contents(ctx context.Context, r fswalk.Route) origin.Contents {
	var files []string
	digest := sha256.New()
	for file, isInput := range r.SkippedEntries() {
		if !isInput {
			continue
		}
		if _, _, err := r.Within().For(file).Resolve(file); errors.Is(err, disk.ErrOutside) {
			continue
		}
		files = append(files, file)
		if info, err := os.Stat(file); err == nil {
			fmt.Fprintln(digest, file, info.Size(), info.ModTime().UnixNano())
		}
	}
	stats := string(digest.Sum(nil))

	c.mu.Lock()
	defer c.mu.Unlock()
	if last, ok := c.parsed[r.Source]; last.stats == stats {
		return last.Contents
	} else if ok {
		c.whole = &yamldoc.Budget{}
		clear(c.parsed)
	}
	c.parsed[r.Source] = parsedSkipped{parseSkipped(ctx, r, files, c.text, c.whole), stats}
	return c.parsed[r.Source].Contents
}

// parseSkipped returns what the files of a skipped route declare.
func parseSkipped(ctx context.Context, r fswalk.Route, files []string, text *plaintext.Reader, whole *yamldoc.Budget) origin.Contents {
	c := origin.Contents{Keys: sets.New[object.Key](), Generated: sets.New[object.Key](), Opaque: map[string]string{}}
	var kustomizations []*kustomize.Kustomization
	for _, file := range files {
		if name := unmarkedName(file); fswalk.IsKustomization(name) {
			dir := filepath.Dir(file)
			c.Opaque[sourceOf(r, file)] = path.Join(unmarkedName(dir), name)
			k := kustomize.Inspect(ctx, dir, r.Within(), text, whole)
			c.Keys.Insert(k.Mentions()...)
			c.Generated.Insert(k.Generated()...)
			kustomizations = append(kustomizations, k)
		}
	}
	for _, file := range files {
		included := slices.ContainsFunc(kustomizations, func(k *kustomize.Kustomization) bool { return k.Includes(file) })
		if name := unmarkedName(file); !included && !fswalk.IsKustomization(name) && !readKeys(ctx, file, c.Keys, text, whole) {
			c.Opaque[sourceOf(r, file)] = name
		}
	}
	return c
}

// unmarkedName returns the base name that a file had before it was renamed to a marker.
func unmarkedName(file string) string {
	return strings.TrimSuffix(filepath.Base(file), fswalk.SkipSuffix)
}

// sourceOf returns the source that a file of a skipped route would have.
func sourceOf(r fswalk.Route, file string) string {
	top, below := r.Source, strings.TrimPrefix(strings.TrimPrefix(file, r.Path), fswalk.SkipSuffix)
	if below != "" && fswalk.IsKustomization(path.Base(top)) {
		top = path.Dir(top)
	}
	return strings.TrimPrefix(path.Join(top, strings.TrimSuffix(filepath.ToSlash(below), fswalk.SkipSuffix)), "/")
}

// readKeys adds the keys of a file's objects, and reports whether that is all of them.
func readKeys(ctx context.Context, file string, keys sets.Set[object.Key], text *plaintext.Reader, whole *yamldoc.Budget) bool {
	if whole.Exceeded() != nil {
		return false
	}
	content, err := disk.ReadFile(file)
	filled, unfilled := text.YAML(ctx, file, content)
	if unfilled == nil {
		content = filled.Content
	}
	meter := yamldoc.Meter{Budget: whole}
	if err != nil || meter.Charge(yamldoc.Cost{Size: len(content)}) != nil {
		return false
	}
	var f yamldoc.Faults
	hasChart := false // whose objects only a render would tell
	for document := range meter.Documents(content, &f) {
		objects := []yamldoc.Node{document}
		if yamldoc.IsList(document) {
			objects = document.Get("items").Children
		}
		for _, n := range objects {
			key := yamldoc.KeyOf(n)
			keys.Insert(key)
			if chartdoc.IsChart(key.GroupKind) || compat.IsRelease(key.GroupKind) {
				hasChart = true
				keys.Insert(releasesOf(n, key)...)
			}
		}
	}
	if len(f.Errors) > 0 {
		keys.Insert(mentions.Scan(content)...)
	}
	// What is skipped is not decrypted, and its names may be encrypted too.
	return len(f.Errors) == 0 && !hasChart && unfilled == nil && !decrypt.Suspected(content)
}

// releasesOf returns the releases that a Chart, or an object that is read for one, may have.
func releasesOf(n yamldoc.Node, key object.Key) []object.Key {
	target := n.StringAt("spec", "targetNamespace")
	plain := object.Key{GroupKind: chartspec.Kind().GroupKind(), Namespace: cmp.Or(target, key.Namespace), Name: cmp.Or(n.StringAt("spec", "releaseName"), key.Name)}
	if target == "" {
		return []object.Key{plain}
	}
	ofFlux := plain
	ofFlux.Name = target + "-" + key.Name
	return []object.Key{plain, ofFlux}
}
