package apply

import (
	"context"
	"errors"
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/kube"
)

const (
	// gather is how long a monitor lets changes gather, at least.
	gather = 30 * time.Millisecond
	// lookAgain is how often it looks at what changes with time alone, as a lease that lapses does.
	lookAgain = 5 * time.Second
	// overdue is the age at which a survey is stale. The next may be waiting for a request that hangs.
	overdue = 3 * lookAgain
)

// MonitorOptions adjust [NewMonitor].
type MonitorOptions struct {
	// Namespace, if set, is the only one whose sets and projects are followed.
	Namespace string
	// Fallback is the namespace to settle for if sets may not be listed across all.
	Fallback string
	// Changed, if set, is called when the monitor may give other answers. It must not block.
	Changed func()
}

// A Monitor follows the sets and the projects of a cluster by watch, and answers as [Sets], [InspectProject]
// and [Inspect] would, from memory. It has one watch for each kind, and writes nothing. It is safe for concurrent use.
type Monitor struct {
	conn    *conn.Conn
	options MonitorOptions
	pool    *feeds.Pool
	// dirty holds a token once a feed has changed, and writes counts the changes that are of no Lease.
	dirty  chan struct{}
	writes atomic.Int64
	latest atomic.Pointer[survey]
	// start runs a goroutine that Close ends and waits for.
	start   func(func(context.Context))
	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	losses map[object.Set]*losses
}

// An Overview is all that a [Monitor] follows, at one time. Nothing in it is changed later.
type Overview struct {
	// Loading says that the records have yet to be listed, and Err why they cannot be.
	Loading bool
	Err     error
	// Namespace is set if only the sets of that one are followed, and the apps of its projects.
	Namespace string
	// Stale is why some of it is as it was at StaleSince. The monitor recovers by itself.
	Stale      error
	StaleSince time.Time
	// Version grows with each change to a record or a member.
	Version int64
	// Sets are sorted by namespace and name.
	Sets     []Health
	Projects []ProjectStatus
}

// Health is a set, with a count of its members.
type Health struct {
	Summary
	// Exists says that it has a record, which an app that waits may lack.
	Exists bool
	// Since is when its revision was first applied, or else when its record was last written.
	Since time.Time
	// Loading says that the counts may be too low, as some kind has yet to be listed. Unseen are the kinds that cannot be.
	Loading bool
	Unseen  []schema.GroupKind
	// Objects counts the members. NotReady leaves out those that are paused or held, and Drifted have fields that were added with kubectl.
	Objects, NotReady, PausedObjects, Drifted int
	// Worst is the member that most needs a look, if one is not ready. It has a cause in the first few such sets.
	Worst *Member
}

// NewMonitor returns a monitor that follows a cluster until ctx ends. It does not wait for the server. Close it after use.
func NewMonitor(ctx context.Context, c *kube.Client, o MonitorOptions) *Monitor {
	ctx, stop := context.WithCancel(ctx)
	m := &Monitor{conn: (*conn.Conn)(c), options: o, dirty: make(chan struct{}, 1), stop: stop, losses: map[object.Set]*losses{}}
	m.start = func(f func(context.Context)) { m.running.Go(func() { f(ctx) }) }
	m.pool = feeds.New(ctx, m.conn, m.note)
	m.latest.Store(&survey{Overview: Overview{Loading: true}})
	m.start(m.run)
	return m
}

// Close ends the watches, and waits for them.
func (m *Monitor) Close() {
	m.stop()
	m.running.Wait()
	m.pool.Close()
}

func (m *Monitor) note(q conn.Query, item *store.Item) {
	if q.Resource != lease.Resource() {
		m.writes.Add(1)
	} else if item != nil && !strings.HasPrefix(item.Name, object.ManagerPrefix) {
		return
	}
	select {
	case m.dirty <- struct{}{}:
	default:
	}
}

func (m *Monitor) run(ctx context.Context) {
	s := &surveyor{Monitor: m}
	for ctx.Err() == nil {
		began := time.Now()
		next := s.survey(ctx)
		next.taken = time.Now()
		m.latest.Store(next)
		m.changed()
		// A busy cluster gets half of a core at most.
		pause := max(gather, min(time.Since(began), 5*gather))
		select {
		case <-ctx.Done():
		case <-time.After(lookAgain):
		case <-m.dirty:
			backoff.Policy{First: pause, Longest: pause}.Wait(ctx, 1, nil)
		}
	}
}

func (m *Monitor) changed() {
	if m.options.Changed != nil {
		m.options.Changed()
	}
}

// Overview returns the sets and the projects as they were last seen.
func (m *Monitor) Overview() Overview { return m.latest.Load().overviewAt(time.Now()) }

func (s *survey) overviewAt(now time.Time) Overview {
	o := s.Overview
	if !o.Loading && o.Stale == nil && now.Sub(s.taken) > overdue {
		o.Stale, o.StaleSince = errors.New("the server has yet to answer a request"), s.taken
	}
	return o
}

// A Detail is what a [Monitor] knows of one set.
type Detail struct {
	Status
	Health Health
	// History is that of its project, if it is an app.
	History []Revision
	// Hooks are in the order in which they run.
	Hooks []Hook
	// Losses says, by [Member.Object], what would be destroyed along with each held member. It is nil
	// until that has been looked up.
	Losses map[string]string
}

// A Hook is a member that runs at some events of a chart, or one that has run and is gone.
type Hook struct {
	Member
	// Events are such as "pre-upgrade". Of one that is gone, only the last is known.
	Events []string
	Weight int
	// Gone says that it has succeeded, and was deleted.
	Gone bool
}

// Inspect returns a set as it was last seen, and reports whether there is one. Until ctx ends, it waits
// for the pods that tell its causes, and for a lookup of what its held deletes would destroy.
func (m *Monitor) Inspect(ctx context.Context, set Set) (Detail, bool) {
	s := m.latest.Load().sets[set.engine().Resolved()]
	if s == nil {
		return Detail{}, false
	}
	sorted := s.sorted()
	d := Detail{Health: s.Health, History: s.history, Hooks: s.hooks(), Losses: m.lossesOf(ctx, s), Status: Status{
		Summary: s.Summary, Members: make([]Member, len(sorted)), Charts: chartsOf(s.record.Charts),
		Errors: convert(s.record.Problems(), newError), Warnings: convert(s.listing.Warnings(s.record.Scope), newError),
	}}
	holds, pods, causes := s.record.Holds(), m.pool.Read(ctx), 0
	for i, o := range sorted {
		if d.Members[i] = o.held(holds); o.mayHaveCause() && causes < lookup.MaxCauses {
			d.Members[i].Cause = o.cause(ctx, pods)
			causes++
		}
	}
	return d, true
}

// lossLifetime is how long a lookup stands for the same held deletes. No watch shows what they own.
const lossLifetime = 30 * time.Second

// losses is one lookup of what the held deletes of a set would destroy. The monitor's lock guards at and of.
type losses struct {
	held map[types.UID]changeset.Hold
	// done is closed, and at is set, when it ends. Until then, of is the last answer for the same deletes.
	done chan struct{}
	at   time.Time
	of   map[string]string
}

// lossesOf waits for a lookup until ctx ends. The lookup then goes on, as a page may always have less
// patience than a distant cluster needs, and its end counts as a change.
func (m *Monitor) lossesOf(ctx context.Context, s *surveyed) map[string]string {
	if len(s.record.Holds()) == 0 || s.Loading {
		return nil
	}
	l := m.lookUpLosses(s)
	select {
	case <-l.done:
	case <-ctx.Done():
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return l.of
}

// lookUpLosses returns the lookup that stands for a set's held deletes, and starts one if none does.
func (m *Monitor) lookUpLosses(s *surveyed) *losses {
	expired := func(_ object.Set, l *losses) bool { return !l.at.IsZero() && time.Since(l.at) > lossLifetime }
	l := &losses{held: s.record.Holds(), done: make(chan struct{})}
	m.mu.Lock()
	defer m.mu.Unlock()
	if last := m.losses[s.set]; last != nil && maps.Equal(last.held, l.held) {
		if !expired(s.set, last) {
			return last
		}
		l.of = last.of
	}
	maps.DeleteFunc(m.losses, expired)
	m.losses[s.set] = l
	m.start(func(ctx context.Context) {
		of := m.consult(ctx, s, l.held)
		m.mu.Lock()
		l.of, l.at = of, time.Now()
		m.mu.Unlock()
		close(l.done)
		m.changed()
	})
	return l
}

// consult asks the gate what tend prune would say of each held member.
func (m *Monitor) consult(ctx context.Context, s *surveyed, holds map[types.UID]changeset.Hold) map[string]string {
	var held []*plan.Member
	for _, o := range s.members {
		if holds[o.id] == "" {
			continue
		}
		if live, err := o.decode(); err == nil {
			held = append(held, plan.MemberOf(live))
		}
	}
	d := &plan.Deletes{Gate: gate.Input{Purpose: gate.Command, Mode: gate.PruneAll}, Removals: plan.NewRemovals(held, nil, time.Now())}
	(&prune.Pruner{Cluster: cluster.New(m.conn, s.set)}).Consult(ctx, d, nil)
	var losing []*gate.Candidate
	for _, r := range d.Removals {
		if r.Decision.Loss != "" {
			losing = append(losing, &r.Candidate)
		}
	}
	of, contents := map[string]string{}, lookup.Contents(ctx, m.conn, losing)
	for _, r := range d.Removals {
		of[r.String()] = r.Decision.Loss + contents[r.Key].Clause()
	}
	return of
}
