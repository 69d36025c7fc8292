package kustomize

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	kustypes "sigs.k8s.io/kustomize/api/types"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize/guard"
	"github.com/kubetend/tend/internal/kustomize/origins"
	"github.com/kubetend/tend/internal/kustomize/snapshot"
	"github.com/kubetend/tend/internal/mentions"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

const (
	maxInclusions   = 1000   // of bases and components in one kustomization, repeats counted
	maxBuiltObjects = 10_000 // in one kustomization, whose time grows with their square
)

var (
	errIncludes     = fmt.Errorf("includes more than the limit of %d bases and components; split the kustomization", maxInclusions)
	errBuildSize    = fmt.Errorf("the inputs of the kustomization come to more than the limit of %d MiB; split it", disk.MaxFileSize>>20)
	errBuildObjects = fmt.Errorf("the kustomization has more objects and patches than the limit of %d; split it", maxBuiltObjects)

	errTwoKustomizations = errors.New("the directory has several kustomization files; remove all but one")
	errNoResources       = errors.New(`the kustomization names no resources; if that is meant, write "resources: []"`)
)

// A Kustomization is a directory to build, with all of its inputs gathered and vetted
// before kustomize sees any of them.
//
// Gathering them here serves three ends. Kustomize cannot be told to stay off
// the network, so remote inputs have to be found first. The inputs give a
// checksum without a build. And they show which other kustomizations are bases,
// even when the build would fail.
type Kustomization struct {
	yamldoc.Faults
	dir    string
	watch  *fswalk.WatchList
	inputs *inputCache
	meter  yamldoc.Meter

	snapshot  snapshot.Files
	documents []string // the inputs that are YAML, to be checked before a build
	digests   []byte   // of the inputs, in the order in which they are named
	hasEmpty  bool     // an input has zero bytes
	layers    []string // the directories of its kustomizations, repeats counted

	resources  []resourceFile
	generators []generator
	patches    []patchEntry
	origins    origins.Index

	pending   []pendingInput
	hasSecret bool
	standIn   *Kustomization // the same with stand-ins for its secrets, if it has any
	isStandIn bool

	component    bool
	included     map[string]bool // the files and the directories of the bases that it includes
	bare         map[string]bool // directories that it names as bases, but that have no kustomization
	basesUnknown bool            // it is broken in a way that may hide the name of a base
}

// An inputCache has the files that the kustomizations of one scan use. Each is read once,
// however many include it.
type inputCache struct {
	within   disk.Roots
	contents yamldoc.Files
	whole    *yamldoc.Budget
	text     *plaintext.Reader
	root     overlaidRoot
	grown    sync.Map // the paths whose variables have been charged
}

// A layer is one kustomization file within a [Kustomization]: its own, or that of a base.
type layer struct {
	dir, file string
	tree      yamldoc.Node // of the file, for lines
	parent    *layer       // the one that includes it
	plugins   bool         // its resources configure generators or transformers

	settings   map[string]string // its top-level scalars, picked out of a text that may be broken
	components []*layer          // those that it includes, in their order
}

func load(ctx context.Context, source, dir string, watch *fswalk.WatchList, inputs *inputCache) *Kustomization {
	k := newKustomization(source, dir, watch, inputs)
	k.include(ctx, layer{dir: dir})
	return k
}

func newKustomization(source, dir string, watch *fswalk.WatchList, inputs *inputCache) *Kustomization {
	return &Kustomization{
		Faults:   yamldoc.Faults{Source: source},
		dir:      dir,
		watch:    watch,
		inputs:   inputs,
		snapshot: snapshot.New(dir),
		origins:  origins.New(),
		included: map[string]bool{},
		bare:     map[string]bool{},
	}
}

// Broken reports whether faults have been found, so that there is nothing to build.
func (k *Kustomization) Broken() bool { return len(k.Errors) > 0 }

// Checksum covers all the inputs, and needs no build.
func (k *Kustomization) Checksum() string {
	// With the faults, as the same inputs may be mended by a change elsewhere.
	return disk.Checksum(fmt.Append(slices.Clip(k.digests), k.Errors))
}

// include gathers the kustomization in a directory. It goes on after a fault,
// to find all the bases.
func (k *Kustomization) include(ctx context.Context, l layer) {
	if len(k.layers) > maxInclusions {
		k.Stop(0, errIncludes)
		return
	}
	k.layers = append(k.layers, l.dir)
	k.watch.Add(l.dir)
	names := k.namesIn(&l)
	if len(names) == 0 {
		k.basesUnknown = true
		k.Add(0, disk.ErrVanished)
	}
	for i, name := range names {
		l.file = filepath.Join(l.dir, name)
		if i > 0 {
			k.faultIn(l.file, 0, errTwoKustomizations)
		}
		path, _, err := k.read(l.dir, name)
		if err != nil {
			k.basesUnknown = true
			k.faultIn(l.file, 0, err)
			continue
		}
		content, revealed := k.revealNow(ctx, path)
		if l.settings = mentions.TopLevel(content); l.settings["kind"] == kustypes.ComponentKind && l.parent != nil {
			l.parent.components = append(l.parent.components, &l)
		}
		if !revealed {
			k.basesUnknown = true
			k.guessBases(ctx, &l, content)
		} else if spec, ok := k.decode(&l, content); ok {
			k.gather(ctx, &l, spec)
		} else {
			k.guessBases(ctx, &l, content)
		}
	}
}

// decode reads a kustomization file just as kustomize will.
func (k *Kustomization) decode(l *layer, content []byte) (*kustypes.Kustomization, bool) {
	var trees []yamldoc.Node
	if !k.check(l.file, content, func(n yamldoc.Node) { trees = append(trees[:min(len(trees), 2)], n) }) {
		return nil, false
	}
	if len(trees) > 1 {
		k.faultIn(l.file, trees[1].Line, errors.New("kustomize would ignore this second document; move it to a file of its own"))
		return nil, false
	}
	if len(trees) == 1 {
		l.tree = trees[0]
	}
	if line, err := objfile.FindCiphertext(l.tree.Get("sops")); err != nil {
		k.faultIn(l.file, line, err)
		return nil, false
	}
	spec := &kustypes.Kustomization{}
	if err := spec.Unmarshal(content); err != nil {
		line, err := guard.ExplainKustomization(l.tree, err)
		k.faultIn(l.file, line, err)
		return nil, false
	}
	if l.parent == nil {
		k.component = spec.Kind == kustypes.ComponentKind
	}
	k.layOver(l, spec)
	k.snapshot.Kustomizations[k.snapshot.Places[l.file].Path] = *spec
	spec.FixKustomization()
	sources := len(spec.Resources) + len(spec.Components) + len(spec.Generators) +
		len(spec.ConfigMapGenerator) + len(spec.SecretGenerator) + len(spec.HelmCharts)
	if sources == 0 && spec.Resources == nil && spec.Kind != kustypes.ComponentKind {
		// This is how a file looks that is only half written.
		k.basesUnknown = true
		k.faultIn(l.file, 0, errNoResources)
	}
	return spec, true
}

// guessBases finds the bases of a kustomization that cannot be parsed, by taking
// each of its words for a path.
func (k *Kustomization) guessBases(ctx context.Context, l *layer, content []byte) {
	const maxText = 64 << 10
	found := false
	for line := range bytes.Lines(content[:min(len(content), maxText)]) {
		text, _, _ := strings.Cut(string(line), "#")
		for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(" \t\r\n[]{},:\"'", c) }) {
			target, isDir, err := k.inputs.within.For(l.dir).Resolve(filepath.Join(l.dir, strings.TrimPrefix(word, "-")))
			if err != nil || disk.Within(l.dir, target) {
				continue
			}
			found = true
			if !isDir {
				k.resources = append(k.resources, resourceFile{target, l})
			} else if !k.included[target] && len(fswalk.KustomizationFiles(target)) > 0 {
				k.included[target] = true
				k.include(ctx, layer{dir: target, parent: l})
			}
		}
	}
	k.basesUnknown = k.basesUnknown || !found
}

// locate resolves a name that the kustomization in dir uses.
func (k *Kustomization) locate(dir, name string) (snapshot.Place, error) {
	path := filepath.Clean(name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, name)
	}
	if p, ok := k.snapshot.Places[path]; ok {
		return p, nil
	}
	target, isDir, err := k.inputs.within.For(dir).Resolve(path)
	if errors.Is(err, disk.ErrOutside) {
		return snapshot.Place{}, err
	}
	k.watch.AddRoute(path)
	if errors.Is(err, fs.ErrNotExist) {
		return snapshot.Place{}, errMissingInput
	} else if err != nil {
		return snapshot.Place{}, disk.Unreadable(err)
	}
	k.snapshot.Places[path] = snapshot.Place{Path: target, IsDir: isDir}
	k.origins.NoteRoute(dir, name, target)
	return snapshot.Place{Path: target, IsDir: isDir}, nil
}

// read takes a file that the kustomization in dir uses into the snapshot, and
// returns its path without links.
func (k *Kustomization) read(dir, name string) (string, []byte, error) {
	if urlSyntax.MatchString(name) {
		return "", nil, errRemote
	}
	p, err := k.locate(dir, name)
	switch {
	case err != nil:
		return "", nil, err
	case p.IsDir:
		return "", nil, errNotAFile
	case !disk.Within(p.Path, dir) && !k.snapshot.Unrestricted:
		return "", nil, ErrOutside
	}
	content, err := k.inputs.contents.Read(p.Path, k.inputs.whole)
	if err != nil {
		return "", nil, err
	}
	if _, ok := k.snapshot.Contents[p.Path]; !ok {
		k.snapshot.Contents[p.Path] = content
	}
	if k.meter.Size += len(content); k.meter.Size > disk.MaxFileSize {
		k.Stop(0, errBuildSize)
	}
	digest := sha256.Sum256(content)
	k.digests = append(k.digests, digest[:]...)
	k.included[p.Path] = true
	k.hasEmpty = k.hasEmpty || len(content) == 0
	return p.Path, content, nil
}

// check holds a YAML input to the syntax and the limits of any other file, and
// shows each of its documents to visit.
func (k *Kustomization) check(path string, content []byte, visit func(yamldoc.Node)) bool {
	var f yamldoc.Faults
	for document := range k.meter.Documents(content, &f) {
		visit(document)
	}
	for _, e := range f.Errors {
		k.faultIn(path, e.Line, e.Err)
	}
	return len(f.Errors) == 0
}

// faultIn notes a fault at a line of an input.
func (k *Kustomization) faultIn(path string, line int, err error) {
	name, relErr := filepath.Rel(k.dir, path)
	switch {
	case relErr != nil:
		k.Add(0, changeset.Problem{Source: path, Line: line, Err: err})
	case fswalk.IsKustomization(name):
		k.Add(line, err)
	default:
		k.Add(0, changeset.Problem{Source: filepath.ToSlash(name), Line: line, Err: err})
	}
}
