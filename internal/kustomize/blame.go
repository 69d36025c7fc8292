package kustomize

// Which patch has made a build fail. The messages of kustomize do not say.

import (
	"context"
	"fmt"
	"sort"

	kustypes "sigs.k8s.io/kustomize/api/types"

	"github.com/kubetend/tend/internal/kustomize/guard"
	"github.com/kubetend/tend/internal/kustomize/snapshot"
)

// A patchEntry is an item in one of a kustomization's lists of patches.
type patchEntry struct {
	layer *layer
	list  string
	index int
	// path names its file, unless it is inline.
	path string
}

// notePatches notes those of a layer in the order in which kustomize applies them. It is called
// after the layer's bases and components are gathered, whose patches come first.
//
//nolint:staticcheck // Kustomize still applies its deprecated fields.
func (k *Kustomization) notePatches(l *layer, spec *kustypes.Kustomization) {
	for i, patch := range spec.PatchesStrategicMerge {
		entry := patchEntry{layer: l, list: "patchesStrategicMerge", index: i}
		if !isInline(string(patch)) {
			entry.path = string(patch)
		}
		k.patches = append(k.patches, entry)
	}
	for i, patch := range spec.Patches {
		k.patches = append(k.patches, patchEntry{l, "patches", i, patch.Path})
	}
	for i, patch := range spec.PatchesJson6902 {
		k.patches = append(k.patches, patchEntry{l, "patchesJson6902", i, patch.Path})
	}
}

// blamePatch notes the error of a build at the patch that causes it, and reports whether one
// does. That is the last of the fewest patches with which the build fails in the same way.
func (k *Kustomization) blamePatch(ctx context.Context, shared bool, failure error) bool {
	if k.isStandIn || len(k.patches) == 0 {
		return false
	}
	count := sort.Search(len(k.patches)+1, func(count int) bool {
		_, err := k.run(ctx, shared, k.withPatches(count))
		return err != nil && err.Error() == failure.Error()
	})
	if count == 0 || count > len(k.patches) {
		return false
	}
	patch, line := k.patches[count-1], 0
	title := fmt.Sprintf("%s[%d]", patch.list, patch.index)
	if items := patch.layer.tree.Get(patch.list).Children; patch.index < len(items) {
		line = items[patch.index].Line
	} else if k.isOverlaid(patch.layer) {
		title = fmt.Sprintf("the app's kustomize.patches[%d]", patch.index-len(items))
	}
	if patch.path != "" {
		title += fmt.Sprintf(", in %.200q", patch.path)
	}
	k.faultIn(patch.layer.file, line, fmt.Errorf("%s: %w", title, guard.ExplainBuild(failure)))
	return true
}

// withPatches returns the inputs with only the first patches. A layer that is included twice
// has those that it has the first time.
//
//nolint:staticcheck // Kustomize still applies its deprecated fields.
func (k *Kustomization) withPatches(count int) snapshot.Files {
	type list struct{ file, name string }
	kept := map[list]int{}
	for _, patch := range k.patches[:count] {
		l := list{patch.layer.file, patch.list}
		kept[l] = max(kept[l], patch.index+1)
	}
	files, edited := k.snapshot.Clone(), map[string]bool{}
	for _, patch := range k.patches[count:] {
		file := patch.layer.file
		if edited[file] {
			continue
		}
		edited[file] = true
		path := files.Places[file].Path
		spec := k.snapshot.Kustomizations[path]
		spec.PatchesStrategicMerge = spec.PatchesStrategicMerge[:kept[list{file, "patchesStrategicMerge"}]]
		spec.Patches = spec.Patches[:kept[list{file, "patches"}]]
		spec.PatchesJson6902 = spec.PatchesJson6902[:kept[list{file, "patchesJson6902"}]]
		files.SetKustomization(path, spec)
	}
	return files
}
