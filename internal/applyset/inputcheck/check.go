package inputcheck

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
)

// A Check compares the input of one pass with what the record remembers of the last.
type Check struct {
	*engine.Pass
	// move is what [Vet] has found.
	move origin.Move
	// cut says, by source, why a stream seems cut short.
	cut map[string]string
	// hooks are the objects that are still in the input, as Helm hooks that are not applied.
	hooks sets.Set[object.Key]
	// converted are the objects of Flux and k3s that are still in the input, as Charts.
	converted sets.Set[object.Key]
	// sheltered has the skipped source that each of some candidates has moved to.
	sheltered map[object.Key]string
}

// New returns the check of a pass. move is what [Vet] has returned for its input.
func New(pass *engine.Pass, move origin.Move) *Check {
	return &Check{Pass: pass, move: move}
}

// Advise tells the plan which of the members that have left are still in the files.
func (c *Check) Advise(in *plan.Input) {
	c.hooks, c.converted = c.keysOf(c.Input.Origin.Hooks), c.keysOf(c.Input.Origin.Converted)
	c.sheltered = c.findSheltered(in.Removals)
	for _, r := range in.Removals {
		c.spareDeclared(&r.Asked)
	}
}

// Review tells the gate what is suspect in the input. It comes after the writes are vetted.
func (c *Check) Review() {
	c.cut = c.checkStreams(collections.Filter(c.Removals, func(r *plan.Removal) bool { return c.sheltered[r.Key] == "" && !r.Terminating }))
	c.Gate.NewRoots, c.Gate.Cut = c.Gate.NewRoots || c.otherPaths(), len(c.cut) > 0
}

// Remembered returns what the record is to keep of the input, once the removals
// are planned.
func (c *Check) Remembered() origin.LastInput {
	paths := c.move.Paths
	// A directory above two environments declares objects twice. If it were
	// remembered, either environment could take its place.
	if c.FaultyInput && !c.Options.NewPaths && len(c.Record.Paths) > 0 {
		paths = c.Record.Paths
	}
	skipped := origin.NextSkipped(c.Input.Origin, c.sheltered)
	// Members of a kind that could not be listed may have moved too.
	if len(c.Listing.Unknown) > 0 {
		skipped = c.Record.Skipped
	}
	return origin.LastInput{
		Skipped:     skipped,
		Paths:       paths,
		Bases:       c.Record.NextBases(c.Input.Origin, len(c.Input.Problems) > 0),
		Endings:     c.endings(),
		FileEndings: c.fileEndings(),
	}
}

// declaredAs returns the declared object, if any, for a key whose namespace is as it was written.
func (c *Check) declaredAs(written object.Key) *desired.Object {
	keys := c.Set.KeysOf(written)
	return cmp.Or(c.Desired.ByKey[keys[0]], c.Desired.ByKey[keys[1]])
}

// declaresChart reports whether a key, as it was written, is that of a Chart or of an object that was read for one.
func (c *Check) declaresChart(written object.Key) bool {
	key := c.Set.KeysOf(written)[0]
	return c.converted.Has(key) || slices.ContainsFunc(c.Input.Origin.Charts, func(chart *chartspec.Chart) bool { return chart.Key(c.Set) == key })
}

// Explain adds to a report what the input has to do with its outcomes.
func (c *Check) Explain(report *changeset.Report) {
	cut := false
	for _, o := range report.Outcomes {
		cut = cut || o.Hold == changeset.HoldCut
		if !o.Declared && c.hooks.Has(o.Key) {
			report.Warn(o.Source, 0, o.Title()+" has left the set, as its annotation helm.sh/hook now names only tests, rollbacks or uninstalls")
		}
	}
	if cut {
		for _, source := range slices.Sorted(maps.Keys(c.cut)) {
			report.Warn(source, 0, "the input seems cut short, as "+c.cut[source]+`; see whether the command that writes it has failed, or if it is whole, end it with a line "..."`)
		}
	}
}
