package kustomize

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

// Load loads the kustomizations of a layout. It returns those that stand alone,
// and the role of each that lies within the roots. What they include is taken out of
// the layout, so that it is not applied twice, and their inputs are added to its watch list.
// The overlay may be nil.
func Load(ctx context.Context, l *fswalk.Layout, overlay *Overlay, text *plaintext.Reader, whole *yamldoc.Budget) (chosen []*Kustomization, roles []origin.Kustomization) {
	if len(l.Kustomizations) == 0 && overlay == nil {
		return nil, nil
	}
	inputs := &inputCache{within: l.Within, contents: map[string][]byte{}, whole: whole, text: text}
	inputs.overlayRoot(l, overlay)
	var (
		gathered []*Kustomization
		all      []*Kustomization
		included = map[string]bool{} // by a kustomization that is applied
		reserved = map[string]bool{} // by one that is not
		bare     = map[string]bool{}
		seen     = map[string]bool{} // the directory of each kustomization, and whether it is a base
		broken   *Kustomization      // the first that is broken in a way that may hide a base
	)
	gather := func(source, dir string) *Kustomization {
		k := load(ctx, source, dir, l.Watch, inputs)
		gathered = append(gathered, k)
		for _, layer := range k.layers {
			seen[layer] = seen[layer] || layer != dir
		}
		return k
	}
	for _, route := range l.Kustomizations {
		k := gather(route.Source, route.Path)
		if k.component {
			maps.Copy(reserved, k.included)
			continue
		}
		all = append(all, k)
		maps.Copy(included, k.included)
		maps.Copy(bare, k.bare)
		if broken == nil && k.basesUnknown {
			broken = k
		}
	}
	for _, dir := range l.SkippedKustomizations(ctx) {
		maps.Copy(reserved, gather("", dir).included)
	}

	l.Files = slices.DeleteFunc(l.Files, func(f fswalk.Route) bool {
		return included[f.Path] || disk.HasAncestor(bare, f.Path)
	})
	alone := map[string]string{}
	for _, k := range all {
		if !included[k.dir] && !reserved[k.dir] {
			alone[k.dir] = k.Source
		}
		switch {
		case k.included[k.dir]:
			// In a cycle each is included by another, but all must be reported.
			chosen = append(chosen, k)
		case included[k.dir]:
		case reserved[k.dir]:
			// Nothing takes its place, so what it once declared has to stay.
			l.Unread = append(l.Unread, fswalk.Unread{Source: k.Source})
		case broken != nil && !k.Broken():
			err := fmt.Errorf("held back, as it may be a base of %s, which is broken; mend or skip that", broken.Source)
			l.Unread = append(l.Unread, fswalk.Unread{Source: k.Source, Err: err})
		default:
			chosen = append(chosen, k)
		}
	}
	reveal(ctx, chosen...)
	for _, k := range chosen {
		k.gatherStandIn(ctx)
	}
	for _, k := range gathered {
		l.ChartPaths = append(l.ChartPaths, k.ChartPaths()...)
	}
	for _, dir := range slices.Sorted(maps.Keys(seen)) {
		if id, ok := l.ID(dir); ok {
			roles = append(roles, origin.Kustomization{ID: id, Base: seen[dir], Source: alone[dir]})
		}
	}
	return chosen, roles
}
