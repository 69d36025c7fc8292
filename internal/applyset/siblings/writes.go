package siblings

import (
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// What other apps mean for the objects that an app declares.

// A verdict is what is to become of a declared object that another app has, or declares. At most one field is set.
type verdict struct {
	// err refuses it, and wait completes a sentence about it.
	err  error
	wait string
	// keeper has it, and declares it too. successor is to have it, as the app's next input has dropped it.
	keeper, successor *app
	// siblings lets it be written.
	siblings *write.Siblings
}

// Advise tells the plan of a whole pass what other apps mean for its steps and its removals.
func (v *View) Advise(p *engine.Pass, in *plan.Input) {
	x := v.index
	x.mu.Lock()
	defer x.mu.Unlock()
	v.stale.Store(v.outdated())
	delete(x.holders, v)
	for i := range in.Steps {
		if s := &in.Steps[i]; s.Fault == nil && s.Outcome.Action == "" {
			v.adviseStep(p, s)
		}
	}
	v.adviseRemovals(p, in)
}

func (v *View) adviseStep(p *engine.Pass, s *step.Step) {
	x, owner := v.index, v.app
	var live *store.Item
	if !s.Present() {
		if owner, live = nil, x.hub.Get(s.Address()); live != nil {
			owner = x.apps[live.Labels.Get(object.LabelPartOf)]
		}
	}
	verdict := v.app.judge(s.Key, x.byKey[s.Key], owner)
	if _, ran := p.Record.Ran[s.Key.String()]; owner == nil && !ran && (s.Tracked() || s.RunsOnce || s.ChartRecord) {
		if name := x.unrecorded(v.app); name != "" {
			verdict.err = fmt.Errorf("the record of the app %s cannot be read, and may show that it has run there; mend that", name)
		}
	}
	switch {
	case verdict.err != nil:
		s.Fail(changeset.FieldErrorf(nil, "%w", verdict.err))
		s.Contested = true
		x.watchers.Insert(v)
	case verdict.wait != "":
		s.WaitForOthers(verdict.wait)
		s.Contested = true
		x.watchers.Insert(v)
	case verdict.successor != nil:
		s.Outcome, s.Contested = s.Outcome.With(changeset.Skipped, "it moves to the app "+verdict.successor.Set.Name), true
	case verdict.keeper != nil:
		s.Seen = *live
		s.Conclude(write.KeptBy(verdict.keeper.Set.Name))
	case verdict.siblings != nil:
		s.Siblings, s.Contested = verdict.siblings, true
		// The writer then reads the object, and does not first try to create it.
		s.State.Foreign = s.State.Foreign || live != nil
	}
}

// unrecorded names the first other app with the same rights whose record has never been read, or returns "".
func (x *Index) unrecorded(except *app) (name string) {
	for a := range x.unreadable {
		if a != except && a.recorded == nil && a.Account == except.Account && (name == "" || a.Set.Name < name) {
			name = a.Set.Name
		}
	}
	return name
}

// judge decides on a key that a's reconciler declares, given all claims on it. owner is the app that has
// the live object, or nil.
func (a *app) judge(key object.Key, claims []*claim, owner *app) verdict {
	own := a.claims[key]
	if own == nil && len(claims) > 0 {
		return verdict{successor: claims[0].app}
	}
	for _, other := range claims {
		switch {
		case other == own, own.agrees(other):
		// An app with other rights must not be able to freeze an object by declaring it.
		case owner == a && other.app.Account != a.Account:
		case other.app.state == loading || a.state == loading:
			return verdict{wait: "waits for the app " + other.app.Set.Name + " to be read"}
		default:
			return verdict{err: fmt.Errorf("declared differently at %s and in the app %s at %s, so neither is applied; remove one",
				own.Place(), other.app.Set.Name, other.Place())}
		}
	}
	switch {
	case owner == a, owner == nil && len(claims) < 2:
		return verdict{}
	case owner == nil:
		twins := map[string]string{}
		for _, other := range claims {
			twins[other.app.label] = other.app.Set.Name
		}
		return verdict{siblings: &write.Siblings{Twins: twins}}
	}
	if theirs := owner.claims[key]; theirs != nil && (own == nil || own.weak() || !theirs.weak() || owner.Account != a.Account) {
		return verdict{keeper: owner}
	}
	// Many apps declare the Namespace that they are in, and a broken one must not stop them all.
	if owner.state == unreadable && key == object.NamespaceKey(key.Name) {
		return verdict{keeper: owner}
	}
	return a.take(owner)
}

// take decides on an object of an app that does not seem to declare it any more.
func (a *app) take(from *app) verdict {
	refuse := func(why string) verdict {
		return verdict{err: fmt.Errorf("it belongs to the app %s, which %s", from.Set.Name, why)}
	}
	switch {
	case from.Account != a.Account:
		return refuse(fmt.Sprintf("has other rights; give both the same serviceAccount, or release it there with the label %s: %s", object.LabelPrune, object.PruneNever))
	case from.state == loading:
		return verdict{wait: "waits for the app " + from.Set.Name + " to be read"}
	case from.state == unreadable:
		return refuse("cannot be read, and may still declare it; mend that app")
	case from.recorded != nil && from.recorded.paused:
		return refuse("is paused; it moves once that is resumed")
	}
	return verdict{siblings: &write.Siblings{Givers: map[string]string{from.label: from.Set.Name}}}
}

// HoldChanges leaves only repairs due, if the app has to wait. It comes after the plan is built.
func (v *View) HoldChanges(p *engine.Pass) {
	if v.Wait == nil {
		return
	}
	for _, s := range p.Steps {
		if s.Refused = true; s.Due && !v.isRepair(p, s) {
			s.WaitForOthers(v.Wait.Reason)
		}
	}
}

func (v *View) isRepair(p *engine.Pass, s *step.Step) bool {
	switch {
	case s.Hook != nil || s.RunsOnce:
		return false
	case !s.Present():
		return v.Wait.Unchanged && s.Siblings == nil
	}
	in, err := p.InputOf(s)
	return err == nil && in.SameManifest()
}

// Creates reports whether another app would first create the namespace or the kind of an object, as
// far as the hub shows. The server cannot try such an object out.
func (v *View) Creates(o *desired.Object) bool {
	x := v.index
	x.mu.Lock()
	defer x.mu.Unlock()
	crd := object.Key{GroupKind: object.CRDs().GroupVersionKind().GroupKind(), Name: o.Resource.GroupResource().String()}
	return slices.ContainsFunc(slices.Concat(x.byKey[object.NamespaceKey(o.Key.Namespace)], x.byKey[crd]), func(c *claim) bool {
		return c.app != v.app && x.hub.Get(c.Address()) == nil
	})
}
