package inputcheck

// The check of where an input comes from.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
)

// Vet refuses an input that seems meant for another environment, and takes
// former bases out of it. It comes after the record is read, and before any write.
func Vet(e *engine.Engine) (origin.Move, error) {
	last := e.Record.LastInput
	if e.Record.Deleted {
		last = origin.LastInput{}
	}
	move := last.Compare(e.Input.Origin)
	// An empty input overwrites nothing, and has its deletes held for being empty.
	harmless := len(e.Input.Documents)+len(e.Input.Origin.Charts)+len(e.Input.Problems) == 0 && e.Options.Prune != changeset.PruneAll
	if harmless || e.Options.NewPaths || e.Options.InProject {
		move.Mistake, move.Doubt = nil, nil
	}
	if move.Mistake != nil {
		return move, move.Mistake
	}
	if names := recordedPipeNames(e.Record.Roots, e.Input); len(names) > 0 {
		e.SetInput(renamed(e.Input, names))
	}
	if bases := last.FormerBases(e.Input.Origin); len(bases) > 0 && !e.Options.NewPaths {
		e.SetInput(withoutBases(e.Input, bases))
	}
	return move, nil
}

// SettleDoubt refuses an input that may be meant for another environment, unless it
// declares just what is applied. It comes after the removals are planned.
func (c *Check) SettleDoubt() error {
	goes := func(r *plan.Removal) bool { return r.Acts() || r.Hold.Waits() }
	if c.move.Doubt != nil && (c.FaultyInput || slices.ContainsFunc(c.Removals, goes) || slices.ContainsFunc(c.Steps, c.changesContent)) {
		return c.move.Doubt
	}
	return nil
}

// changesContent reports whether a step would write more than the name of its new source.
func (c *Check) changesContent(s *step.Step) bool {
	if !s.Due {
		return s.Broken()
	}
	live, _ := s.Decode()
	if live == nil {
		return true
	}
	unmoved, declared := *s, *s.Object
	unmoved.Object, declared.Document.Source = &declared, live.Annotations[object.AnnotationSource]
	in, err := c.InputOf(&unmoved)
	return err != nil || in.Decide().Action.Wrote()
}

// withoutBases returns the input with an error in place of the objects of each base.
func withoutBases(in changeset.Input, bases []origin.Kustomization) changeset.Input {
	in.Problems, in.Origin.Kustomizations = slices.Clone(in.Problems), slices.Clone(in.Origin.Kustomizations)
	for _, base := range bases {
		in.Documents = collections.Filter(in.Documents, func(d changeset.Document) bool { return d.Source != base.Source })
		in.Origin.Charts = collections.Filter(in.Origin.Charts, func(c *chartspec.Chart) bool { return c.Source != base.Source })
		if !in.FaultyAt(base.Source) {
			in.Problems = append(in.Problems, changeset.Problem{Source: base.Source, Err: base.Refusal()})
		}
		in.Origin.Kustomizations[slices.Index(in.Origin.Kustomizations, base)].Source = ""
	}
	return in
}

// Roots returns the base names of the paths, as they are to be recorded. They are all
// that tells the top of one git work tree from that of another.
func (c *Check) Roots() []string { return slices.Sorted(slices.Values(c.Input.Roots)) }

// otherPaths reports whether the input lacks a path that the last one had, or those are unknown.
func (c *Check) otherPaths() bool {
	// The name of a path grows to the left when another of its base name is added.
	dropped := func(was string) bool {
		return !slices.ContainsFunc(c.Input.Roots, func(is string) bool { return strings.HasSuffix("/"+is, "/"+was) })
	}
	// The endings of files are known by their old names, so a later run would not see a cut.
	added := len(c.cut) == 0 && len(c.Record.Roots) > 0 && len(c.Record.Roots) < len(c.Input.Roots) && !slices.ContainsFunc(c.Record.Roots, dropped)
	return c.Declares() && !c.Options.InProject && (c.move.Other || !added && !slices.Equal(c.Record.Roots, c.Roots()))
}

// recordedPipeNames maps the sources of the input's pipes to their names in a record
// that knows pipes by their descriptor numbers. The source is one of a member's
// marks, so a new name would cause a write to each.
func recordedPipeNames(roots []string, in changeset.Input) map[string]string {
	pipes := collections.Filter(in.Origin.Streams, func(s origin.Stream) bool { return s.Descriptor > 0 })
	var numbers []int
	for _, root := range roots {
		if n, err := strconv.Atoi(root); err == nil && !slices.Contains(in.Roots, root) {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != len(pipes) {
		return nil
	}
	slices.Sort(numbers)
	slices.SortFunc(pipes, func(a, b origin.Stream) int { return cmp.Compare(a.Descriptor, b.Descriptor) })
	names := map[string]string{}
	for i, pipe := range pipes {
		names[pipe.Source] = strconv.Itoa(numbers[i])
	}
	return names
}

// renamed returns the input with new names for some of its streams.
func renamed(in changeset.Input, names map[string]string) changeset.Input {
	in.Roots = renameEach(in.Roots, names, func(root *string) *string { return root })
	in.Documents = renameEach(in.Documents, names, func(d *changeset.Document) *string { return &d.Source })
	in.Problems = renameEach(in.Problems, names, func(p *changeset.Problem) *string { return &p.Source })
	in.Origin.Streams = renameEach(in.Origin.Streams, names, func(s *origin.Stream) *string { return &s.Source })
	return in
}

func renameEach[T any](all []T, names map[string]string, source func(*T) *string) []T {
	all = slices.Clone(all)
	for i := range all {
		name := source(&all[i])
		*name = cmp.Or(names[*name], *name)
	}
	return all
}
