package desired

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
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

// Runs reports whether the object is a hook that is waited for until it ends.
func (o *Object) Runs() bool { return o.Hook != nil && hook.Runs(o.Key.GroupKind) }

// Transient reports whether the object is a hook that does not run, and exists only during its
// events. In plain files there is no such thing: it stays a member.
func (o *Object) Transient() bool {
	return o.Hook != nil && !o.Runs() && o.Release != nil && o.Hook.DeleteOnSuccess && quirks.StageOf(o.Key.GroupKind) != quirks.StageContainers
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
		for _, awaited := range o.Awaits {
			dependents[awaited] = append(dependents[awaited], o)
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
	digests := map[string][]string{}
	for _, o := range s.Objects {
		if o.Release == nil && (o.Hook != nil || o.IsWorkload()) {
			digests[o.Document.Source] = append(digests[o.Document.Source], o.Digest)
		}
	}
	triggers := map[string]string{}
	for source, all := range digests {
		slices.Sort(all)
		sum := sha256.Sum256([]byte(strings.Join(all, " ")))
		triggers[source] = hex.EncodeToString(sum[:12])
	}
	for _, o := range s.Objects {
		if o.Hook != nil && o.Release != nil {
			o.Trigger = o.Release.Trigger
		} else if o.Hook != nil {
			o.Trigger = triggers[o.Document.Source]
		}
	}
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
	early := sets.New(reachable(pre, prerequisites)...)
	r.Gated = collections.Filter(r.Members, func(o *Object) bool { return !early.Has(o) && r.gates(o) })

	post := collections.Filter(r.Hooks, func(o *Object) bool { return o.Hook.On(hook.Post.Event(true)) || o.Hook.On(hook.Post.Event(false)) })
	late := sets.New(reachable(post, func(o *Object) []*Object { return dependents[o] })...)
	r.Prior = collections.Filter(r.Members, func(o *Object) bool { return !late.Has(o) })
}

// gates reports whether a member is of a kind that waits for the pre hooks. Helm holds back all
// but the CRDs. Plain files were not always written with that in mind.
func (r *Rollout) gates(o *Object) bool {
	if r.Release != nil {
		return !o.ChartRecord && quirks.StageOf(o.Key.GroupKind) != quirks.StageContainers
	}
	return o.IsWorkload() || !quirks.IsBuiltIn(o.Key.GroupKind)
}

func prerequisites(o *Object) []*Object { return slices.Concat(o.Needs, o.Awaits) }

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
	waves := make(map[*Object]int, len(s.Objects))
	for _, o := range s.Objects {
		waves[o] = o.syncWave
	}
	for _, o := range slices.Backward(s.Objects) {
		for _, earlier := range prerequisites(o) {
			waves[earlier] = min(waves[earlier], waves[o])
		}
	}
	// The other hooks come before all waves, or after.
	inWaves := collections.Filter(s.Objects, func(o *Object) bool {
		return o.Hook == nil || slices.Equal(o.Hook.Events, []hook.Event{hook.Sync.Event(true)})
	})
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
