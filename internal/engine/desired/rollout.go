package desired

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/quirks"
)

// A Rollout is some hooks, and the objects around whose changes they run: those of a chart, those
// of a source that has Helm's hooks, or all the plain objects of a set that has Argo's.
type Rollout struct {
	// Release is nil for plain files.
	Release *changeset.Release
	// Hooks are in the order in which they run.
	Hooks   []*Object
	Members []*Object
	// Gated are the members whose changes wait for the pre hooks. Those that the hooks' pods
	// read are in Read too, and may be created at once.
	Gated []*Object
	Read  sets.Set[*Object]
	// Prior are the members that the post hooks wait for.
	Prior []*Object
}

// IsWorkload reports whether the object is of a built-in kind that runs pods.
func (o *Object) IsWorkload() bool { return quirks.StageOf(o.Key.GroupKind) == quirks.StageWorkloads }

// IsContainer reports whether the object is a Namespace or a CRD.
func (o *Object) IsContainer() bool { return quirks.StageOf(o.Key.GroupKind) == quirks.StageContainers }

// Runs reports whether the object is a hook that is waited for until it ends.
func (o *Object) Runs() bool { return o.Hook != nil && hook.Runs(o.Key.GroupKind) }

// Transient reports whether the object is a hook that does not run, and exists only during its
// events. In plain files there is no such thing: it stays a member.
func (o *Object) Transient() bool {
	return o.Hook != nil && !o.Runs() && o.Release != nil && o.Hook.DeleteOnSuccess
}

// Tracked reports whether the object is a hook whose absence tells nothing, so that the record has an entry for it.
func (o *Object) Tracked() bool { return o.Runs() || o.Transient() }

// Witnesses returns the objects by which to tell whether plain files were installed before: the
// workloads, or else the other members, or else the hooks. A Namespace or a Secret may well be there
// before an install, and Helm leaves its hooks behind.
func (r *Rollout) Witnesses() []*Object {
	for _, objects := range [][]*Object{collections.Filter(r.Members, (*Object).IsWorkload), r.Members, r.Hooks} {
		if objects = collections.Filter(objects, func(o *Object) bool { return o.Fault == nil && !o.Patch && !o.IsContainer() }); len(objects) > 0 {
			return objects
		}
	}
	return nil
}

// A scope is what the objects of a rollout have in common. The zero value is for all plain files.
type scope struct {
	release *changeset.Release
	source  string
	helm    bool
}

func (o *Object) helmScope() scope {
	if o.Release != nil {
		return scope{release: o.Release}
	}
	return scope{source: o.Document.Source, helm: true}
}

// findRollouts groups the hooks, and gives each its trigger and its place among the others.
func (s *Set) findRollouts() {
	byScope := map[scope]*Rollout{}
	for _, o := range collections.Filter(s.Objects, func(o *Object) bool { return o.Hook != nil }) {
		in := o.helmScope()
		if o.Release == nil && o.Hook.Argo {
			in = scope{}
		}
		if byScope[in] == nil {
			byScope[in] = &Rollout{Release: o.Release}
			s.Rollouts = append(s.Rollouts, byScope[in])
		}
		byScope[in].Hooks, o.Sequenced = append(byScope[in].Hooks, o), true
	}
	if len(s.Rollouts) == 0 {
		return
	}
	dependents := map[*Object][]*Object{}
	for _, o := range s.Objects {
		for _, earlier := range slices.Concat(o.Required(), o.Awaits) {
			dependents[earlier] = append(dependents[earlier], o)
		}
		for _, in := range slices.Compact([]scope{o.helmScope(), {release: o.Release}}) {
			if r := byScope[in]; r != nil && o.Hook == nil {
				r.Members, o.Sequenced = append(r.Members, o), true
			}
		}
	}
	s.setTriggers()
	for _, r := range s.Rollouts {
		r.sequence(s, dependents)
	}
}

// setTriggers gives a plain hook the digest of the hooks and the workloads of its source.
func (s *Set) setTriggers() {
	telling := collections.Filter(s.Objects, func(o *Object) bool { return o.Release == nil && (o.Hook != nil || o.IsWorkload()) })
	for _, objects := range collections.GroupBy(telling, func(o *Object) string { return o.Document.Source }) {
		hooks := collections.Filter(objects, func(o *Object) bool { return o.Hook != nil })
		if len(hooks) == 0 {
			continue
		}
		// What joins the source for a rollback is no change to it.
		trigger, faulty := triggerOf(collections.Filter(objects, func(o *Object) bool { return o.Hook == nil || !o.Hook.Woken }))
		for _, o := range hooks {
			// It would run now, and again once that is mended.
			if o.Trigger = trigger; faulty != nil && o.Fault == nil && o.Runs() {
				o.Fault = fmt.Errorf("this hook does not run while %s is at fault", faulty.Key.Title())
			}
		}
	}
	for _, o := range s.Objects {
		if o.Hook != nil && o.Release != nil {
			o.Trigger = o.Release.Trigger
		}
	}
}

// triggerOf returns the digest of some objects, which a pause does not change, and one of them that
// could not be parsed.
func triggerOf(objects []*Object) (_ string, faulty *Object) {
	digests := make([]string, len(objects))
	for i, o := range objects {
		if digests[i] = o.Digest; o.err != nil {
			faulty = o
		} else if o.Paused {
			digests[i] = DigestOf(o.Key.GroupKind, WithoutPause(o.Tree()))
		}
	}
	slices.Sort(digests)
	sum := sha256.Sum256([]byte(strings.Join(digests, " ")))
	return hex.EncodeToString(sum[:12]), faulty
}

// sequence orders the hooks, and divides the members so that nothing waits for what waits for it.
func (r *Rollout) sequence(s *Set, dependents map[*Object][]*Object) {
	slices.SortFunc(r.Hooks, func(a, b *Object) int { return hook.Compare(a.Hook, a.Key, b.Hook, b.Key) })
	own := sets.New(r.Hooks...)
	r.Hooks = collections.Filter(reachable(r.Hooks, prerequisites), own.Has)
	for i, o := range r.Hooks[1:] {
		o.follows = r.Hooks[i]
	}

	pre := collections.Filter(r.Hooks, func(o *Object) bool { return o.Hook.On(hook.Pre.Event(true)) || o.Hook.On(hook.Pre.Event(false)) })
	r.Read = sets.New[*Object]()
	for _, o := range collections.Filter(pre, func(o *Object) bool { return o.Fault == nil && o.Runs() }) {
		for _, key := range quirks.WorkloadOf(o.Key, o.Tree()).Uses {
			r.Read.Insert(s.ByKey[key])
		}
	}
	early := r.outOfWaves(reachable(pre, prerequisites))
	r.Gated = collections.Filter(r.Members, func(o *Object) bool { return !early.Has(o) && r.gates(o) })

	post := collections.Filter(r.Hooks, func(o *Object) bool { return o.Hook.On(hook.Post.Event(true)) || o.Hook.On(hook.Post.Event(false)) })
	late := r.outOfWaves(reachable(post, func(o *Object) []*Object { return dependents[o] }))
	r.Prior = collections.Filter(r.Members, func(o *Object) bool { return !late.Has(o) })
}

// outOfWaves returns some objects that are tied to the hooks, and takes those of the rollout's own
// chart or files out of the sync waves. The hooks come before all of those, or after.
func (r *Rollout) outOfWaves(objects []*Object) sets.Set[*Object] {
	for _, o := range objects {
		o.waveless = o.waveless || o.Release == r.Release
	}
	return sets.New(objects...)
}

// gates reports whether a member is of a kind that waits for the pre hooks. Helm holds back all
// but the CRDs. Plain files were not always written with that in mind. A webhook waits with the
// workloads, as it refuses requests until its pods run.
func (r *Rollout) gates(o *Object) bool {
	if r.Release != nil {
		return !o.ChartRecord && !o.IsContainer()
	}
	return quirks.StageOf(o.Key.GroupKind) >= quirks.StageWorkloads
}

func prerequisites(o *Object) []*Object { return slices.Concat(o.Needs, o.Awaits) }

// Required returns the needs that hold the object back until they are applied. Only a hook waits
// for a hook in that way: a post hook comes after the others, and would wait for itself.
func (o *Object) Required() []*Object {
	return collections.Filter(o.Needs, func(needed *Object) bool { return needed.Hook == nil || o.Hook != nil })
}

// reachable returns some objects and all that next leads to, each after those that it leads to.
func reachable(from []*Object, next func(*Object) []*Object) (all []*Object) {
	seen := sets.New[*Object]()
	var visit func([]*Object)
	visit = func(objects []*Object) {
		for _, o := range objects {
			if !seen.Has(o) {
				seen.Insert(o)
				visit(next(o))
				all = append(all, o)
			}
		}
	}
	visit(from)
	return all
}

// findSyncWaves divides the objects, which are in order, by their waves of Argo CD. What an object
// depends on is in its wave at the latest.
func (s *Set) findSyncWaves() {
	if !slices.ContainsFunc(s.Objects, func(o *Object) bool { return o.syncWave != 0 }) {
		return
	}
	inWaves := collections.Filter(s.Objects, func(o *Object) bool { return !o.waveless })
	waves := make(map[*Object]int, len(inWaves))
	for _, o := range inWaves {
		waves[o] = o.syncWave
	}
	for _, o := range slices.Backward(inWaves) {
		for _, earlier := range prerequisites(o) {
			if earlier.Release == o.Release {
				waves[earlier] = min(waves[earlier], waves[o])
			}
		}
	}
	for _, objects := range collections.GroupBy(inWaves, func(o *Object) *changeset.Release { return o.Release }) {
		slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(waves[a], waves[b]) })
		if runs := collections.Runs(objects, func(o *Object) int { return waves[o] }); len(runs) > 1 {
			s.SyncWaves = append(s.SyncWaves, runs)
			for _, o := range objects {
				o.Sequenced = true
			}
		}
	}
}
