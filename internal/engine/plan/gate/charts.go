package gate

// The objects of a Chart that has left, and its record.

import (
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
)

// Runs reports whether a release goes on running as long as the candidate exists.
func (c *Candidate) Runs() bool { return !c.Hook && (c.Class == Controller || c.Class == Custom) }

// DelaysHooks reports whether the delete hooks of a chart wait for one of its objects that has a
// hold. They do not for its claims and the like, which outlast an uninstall by design.
func (c *Candidate) DelaysHooks(h changeset.Hold) bool {
	if h == changeset.HoldData {
		return c.Runs() || c.ChartRecord && c.Policy == object.PruneConfirm
	}
	return h != changeset.HoldNeeded && h != changeset.HoldInUse
}

// holdWholeCharts holds all deletes of a chart whose delete hooks have to wait. Those may destroy
// what is held, and may need any of the rest. It reports whether it has held anything.
func (in Input) holdWholeCharts(items []item) (held bool) {
	for _, record := range collections.Filter(items, func(r item) bool { return r.DeleteHooks }) {
		all := collections.Filter(items, func(r item) bool { return r.Chart == record.Chart })
		goes := slices.ContainsFunc(all, func(r item) bool { return r.Action == Delete && !r.Hook && !r.ChartRecord })
		i := slices.IndexFunc(all, func(r item) bool {
			return r.Action == Leave || r.Action == Keep && (r.DelaysHooks(r.Hold) || !goes && r.Hold != changeset.HoldNeeded)
		})
		if i < 0 {
			continue
		}
		cause := all[i]
		for _, r := range collections.Filter(all, func(r item) bool { return r.Action == Delete }) {
			r.Action, r.Hold, held = cause.Action, cause.Hold, true
			r.Reason = "its chart has delete hooks, so it stays as long as " + cause.Title() + " does: " + cause.Reason
		}
	}
	return held
}

// holdChartRecords keeps the record of a chart with its Secrets and its claims. It has the values
// that were generated for those. It reports whether it has held anything.
func (in Input) holdChartRecords(items []item) (held bool) {
	kept := map[string]item{}
	for _, r := range items {
		if kind := r.GroupKind.String(); r.Chart != "" && r.Hold == changeset.HoldData && (kind == object.KindSecret || kind == object.KindClaim) {
			kept[r.Chart] = r
		}
	}
	for _, r := range items {
		if other, ok := kept[r.Chart]; ok && r.ChartRecord && r.Action == Delete && !in.confirmed(r) {
			r.Loss = "the generated values for " + other.Title()
			in.holdForData(r)
			held = true
		}
	}
	return held
}
