package apply

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
)

// An observed is one version of a member, as a [Monitor] keeps it. Its Held and Cause are empty.
type observed struct {
	Member
	// id, resource and item are zero for a member that is absent.
	id       types.UID
	resource object.Resource
	item     *store.Item
	hook     *hook.Hook
	// terminating says that it has been deleted.
	terminating bool
	// expires is set if its readiness rests on a lookup that may have another answer later.
	expires time.Time
}

// A memberVersion is all that an observed depends on.
type memberVersion struct {
	item   *store.Item
	run    jobrun.Run
	pinned bool
}

func (s *surveyed) versionOf(resource object.Resource, item *store.Item) memberVersion {
	v := memberVersion{item: item}
	if len(s.record.Ran) > 0 {
		v.run, v.pinned = s.record.Ran[object.KeyOf(resource, item.Meta).String()], s.record.Pin != nil
	}
	return v
}

// observe returns nil for an object that only has a copy of the set's label.
func (s *surveyed) observe(ctx context.Context, c *conn.Conn, resource object.Resource, item *store.Item, scalers *lookup.Autoscalers) *observed {
	live, err := object.Decode(resource, item.Object())
	if err != nil || !s.set.Owns(live) {
		return nil
	}
	member, final := liveMember(ctx, c, s.set, s.record, live, scalers)
	o := &observed{
		Member: member, id: object.Identity(live.Key, live.UID),
		resource: resource, item: item, hook: hook.Of(live.Annotations), terminating: live.Terminating(),
	}
	if !final {
		o.expires = time.Now().Add(lookAgain)
	}
	return o
}

func (o *observed) decode() (*object.Live, error) { return object.Decode(o.resource, o.item.Object()) }

func (o *observed) held(holds map[types.UID]changeset.Hold) Member {
	m := o.Member
	if hold := holds[o.id]; hold != "" {
		m.Held = hold.Reason()
	}
	return m
}

func (o *observed) mayHaveCause() bool { return !o.Ready && o.item != nil && !o.terminating }

func (o *observed) cause(ctx context.Context, pods lookup.Lister) string {
	live, err := o.decode()
	if err != nil {
		return ""
	}
	return lookup.CauseOf(ctx, pods, live)
}

// worseThan puts a failure first, and then what exists, as the rest may be waiting for that.
func (o *observed) worseThan(other *observed) bool {
	if o.Failed != other.Failed {
		return o.Failed
	} else if o.Missing != other.Missing {
		return other.Missing
	}
	return compareMembers(o.Member, other.Member) < 0
}

// hooks returns the members that are hooks, and the hooks that only the record knows of, in the order in which they run.
func (s *surveyed) hooks() (all []Hook) {
	holds, listed := s.record.Holds(), sets.New[string]()
	add := func(m Member, h *hook.Hook, gone bool) {
		listed.Insert(m.Object())
		all = append(all, Hook{Member: m, Weight: h.Weight, Gone: gone, Events: convert(h.Events, func(e hook.Event) string { return string(e) })})
	}
	for _, o := range s.members {
		if o.hook != nil {
			add(o.held(holds), o.hook, false)
		} else if o.Hook != "" {
			add(o.Member, &hook.Hook{Events: []hook.Event{hook.Event(o.Hook)}}, false)
		}
	}
	for text, run := range s.record.Ran {
		if key, _ := object.ParseKey(text); run.IsHook() && !listed.Has(text) && s.listing.Unknown[key.GroupKind] == nil && !s.Loading {
			h := &hook.Hook{}
			if run.Phase != hook.Idle {
				h.Events = append(h.Events, h.Occasion(run.Phase, run.Install))
			}
			add(Member{Ref: newRef(key, ""), Source: run.Source, Ready: true}, h, true)
		}
	}
	// One that runs both before and after the writes has its first place.
	late := func(h Hook) int {
		if slices.ContainsFunc(h.Events, func(e string) bool { return strings.HasPrefix(strings.ToLower(e), "pre") }) {
			return 0
		}
		return 1
	}
	slices.SortFunc(all, func(a, b Hook) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(late(a), late(b)),
			hook.Compare(&hook.Hook{Weight: a.Weight}, keyOf(a.Ref), &hook.Hook{Weight: b.Weight}, keyOf(b.Ref)))
	})
	return all
}
