package siblings

import (
	"cmp"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
)

// What other apps mean for the members that have left an app.

func (v *View) adviseRemovals(p *engine.Pass, in *plan.Input) {
	x, holds := v.index, p.Record.Holds()
	judged, epochs := sets.New[types.UID](), map[types.UID]int{}
	in.Removals = collections.Filter(in.Removals, func(r *plan.Removal) bool {
		heir := v.app.heirOf(&r.Asked, x.byKey[r.Key])
		if r.Tombstone && heir != nil && heir.hasRun(r.Key) {
			p.RunChanges.Set(r.String(), p.Record.Ran[r.String()], jobrun.Run{})
			return false
		}
		asked := &r.Asked.Project
		if r.ChartRecord {
			heir, asked.Superseded = x.heirOfRelease(r.Chart, v.app)
		}
		switch asked.Early = len(x.pending)+len(x.unlisted) > 0 || v.outdated() || v.Wait != nil; {
		case asked.Superseded:
		case heir != nil:
			asked.MovesTo = heir.Set.Name
		case asked.Claimed:
		case v.judged.Has(r.ID) || r.Asked.Approval != "" || wasJudged(holds[r.ID]):
			judged.Insert(r.ID)
		default:
			left := cmp.Or(p.Record.Epochs[r.ID], x.epoch)
			if asked.Unread, asked.Unjudged = x.unreadableAt(left, v.app), asked.Early; asked.Unread != "" {
				epochs[r.ID] = left
			} else if !asked.Early && len(in.Problems) == 0 {
				judged.Insert(r.ID)
			}
		}
		// An app asks for nothing that another has, so such a want is stale, or forged.
		r.Asked.Wanted = r.Asked.Wanted && x.apps[r.Want.Set.Label()] == nil
		return true
	})
	if v.judged, v.epochs = judged, epochs; len(in.Removals) > 0 {
		x.watchers.Insert(v)
	}
}

// Epochs returns the [inventory.State.Epochs] of the last pass.
func (v *View) Epochs() map[types.UID]int { return v.epochs }

// heirOf returns the app that is to take a candidate, or nil. One that is only declared by an app
// with other rights cannot move, and is marked as claimed.
func (a *app) heirOf(c *gate.Candidate, claims []*claim) *app {
	foreign := false
	for _, other := range claims {
		switch {
		// A patch is no reason to keep what its owner means to delete.
		case other.app == a, other.Patch && !c.Shared:
		case other.app.Account == a.Account:
			return other.app
		default:
			foreign = true
		}
	}
	c.Project.Claimed = foreign
	return nil
}

// heirOfRelease returns the app that now declares a release of another, or nil, and whether it has written
// its own record of that. It copies the old one, which has the generated values, and so has to stay until then.
func (x *Index) heirOfRelease(id string, from *app) (heir *app, recorded bool) {
	for _, other := range x.apps {
		if other != from && other.Account == from.Account && other.declaresRelease(id) {
			return other, x.hub.Get(release.Address(other.Set, id)) != nil
		}
	}
	return nil, false
}

func (a *app) declaresRelease(id string) bool {
	at := release.Address(a.Set, id)
	return a.claims[object.Key{GroupKind: object.CoreKind(object.KindSecret), Namespace: at.Namespace, Name: at.Name}] != nil
}

func (a *app) hasRun(job object.Key) bool {
	if a.recorded == nil {
		return false
	}
	_, ok := a.recorded.ran[job.String()]
	return ok
}

// wasJudged reports the recorded holds that the gate gives only to what no other app may declare.
func wasJudged(h changeset.Hold) bool {
	return h != "" && h != changeset.HoldUnread && h != changeset.HoldClaimed && h != changeset.HoldErrors && h != changeset.HoldFailed && h != changeset.HoldCut
}

// unreadableAt names the first of the apps that have been unreadable ever since an epoch, or returns "".
func (x *Index) unreadableAt(epoch int, except *app) (name string) {
	for a := range x.unreadable {
		if a != except && a.UnreadableSince <= epoch && (name == "" || a.Set.Name < name) {
			name = a.Set.Name
		}
	}
	return name
}
