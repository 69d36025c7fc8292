package lease

// A lease that several processes hold together, and by which they know of each other.

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
)

const (
	// annotationMembers has the token of each member of a group, with the time of its last renewal.
	annotationMembers = "kubetend.io/members"
	// absentAfter is when a member that has not renewed no longer counts. It stays on record for the
	// whole duration, as it may still be at work, and the last member to leave frees the lease.
	absentAfter = 4 * renewEvery
	// jointTries bounds the tries of one renewal, each of which can lose only to another member's.
	jointTries = 5
)

// A Group holds a lease jointly with all processes that give it the same name. Each renews it, and works
// only while its own renewal is valid. To any other claimant it has one holder, until the last member has gone.
type Group struct {
	*Lease
	name string
	// sightings are of the members' renewals. They are for the goroutine that renews.
	sightings map[string]memberSighting
	rank      atomic.Pointer[Rank]
	changed   collections.Latest[struct{}]
}

// A memberSighting is a renewal, and when it was first seen by our own clock.
type memberSighting struct {
	renewal string
	at      time.Time
}

// A Rank is the place of one member among those that are present, on which all agree but for moments.
type Rank struct{ Index, Of int }

// NewGroup returns a member of the group that is to hold a Lease.
func NewGroup(c *conn.Conn, namespace, lease, name string) *Group {
	g := &Group{Lease: New(c, namespace, lease), name: name, changed: collections.NewLatest[struct{}]()}
	g.group = g
	return g
}

// Rank returns this member's rank as of its last renewal. Any goroutine may call it during a term.
func (g *Group) Rank() Rank { return *g.rank.Load() }

// RankChanged is ready when the rank may be another.
func (g *Group) RankChanged() <-chan struct{} { return g.changed }

// membersOf takes a damaged annotation for an empty one, which the next renewals fill again.
func membersOf(meta *metav1.ObjectMeta) map[string]string {
	var members map[string]string
	if json.Unmarshal([]byte(meta.Annotations[annotationMembers]), &members) != nil || members == nil {
		return map[string]string{}
	}
	return members
}

func setMembers(meta *metav1.ObjectMeta, members map[string]string) {
	text, _ := json.Marshal(members) // It is a map of strings.
	metav1.SetMetaDataAnnotation(meta, annotationMembers, string(text))
}

// renew notes this member's renewal among the others, drops those that have lapsed, and returns its rank.
func (g *Group) renew(members map[string]string, now time.Time) Rank {
	members[g.token] = now.UTC().Format(time.RFC3339Nano)
	sightings := make(map[string]memberSighting, len(members))
	var present []string
	for _, token := range slices.Sorted(maps.Keys(members)) {
		last := g.sightings[token]
		if last.renewal != members[token] || last.at.IsZero() {
			last = memberSighting{members[token], now}
		}
		sightings[token] = last
		if silent := now.Sub(last.at); silent > duration {
			delete(members, token)
		} else if silent <= absentAfter {
			present = append(present, token)
		}
	}
	g.sightings = sightings
	return Rank{slices.Index(present, g.token), len(present)}
}

// leave takes this member off a lease, and reports whether it was the last.
func (g *Group) leave(meta *metav1.ObjectMeta) (last bool) {
	members := membersOf(meta)
	delete(members, g.token)
	if setMembers(meta, members); len(members) == 0 {
		delete(meta.Annotations, annotationMembers)
	}
	return len(members) == 0
}

// putJointly writes a claim or a renewal, also if other members have renewed since the last look.
func (k *lock) putJointly(ctx context.Context, next coordinationv1.Lease) (*coordinationv1.Lease, error) {
	g := k.lease.group
	if !k.ours(k.last) {
		delete(next.Annotations, annotationMembers)
	}
	for tries := 1; ; tries++ {
		members := membersOf(&next.ObjectMeta)
		rank := g.renew(members, g.now())
		setMembers(&next.ObjectMeta, members)
		object, err := g.put(ctx, next)
		if err == nil {
			if was := g.rank.Swap(&rank); was == nil || *was != rank {
				g.changed.Put(struct{}{})
			}
		}
		if !apierrors.IsConflict(err) || tries == jointTries {
			return object, err
		}
		latest, getErr := g.get(ctx)
		if getErr != nil || !k.ours(latest) {
			return nil, err
		}
		next.ObjectMeta = latest.ObjectMeta
	}
}
