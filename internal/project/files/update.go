package files

// One step from a snapshot to the next. All of it runs with the source's turn.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/remotes"
	"github.com/kubetend/tend/internal/revision"
)

// fetchPatience is how long a snapshot waits for the first fetch of a remote. After that the
// other apps go ahead, and those of the remote have an error until it has come.
const fetchPatience = 5 * time.Second

// update reads what some changes concern, along with those that an earlier call has left.
func (s *clusterSource) update(ctx context.Context, c changes) Snapshot {
	s.pending.add(c)
	s.project.sops.Resume()
	for ctx.Err() == nil {
		fetched := s.project.remotes.Fetched.Next()
		var until time.Time
		s.planner.user.Read(func(c remotes.Changes) { until = s.tryUpdate(ctx, c) })
		if until.IsZero() {
			break
		}
		select {
		case <-fetched:
		case <-time.After(time.Until(until)):
		case <-ctx.Done():
		}
	}
	return s.last
}

// tryUpdate makes the next snapshot, or else returns until when a fetch is to be waited for.
func (s *clusterSource) tryUpdate(ctx context.Context, fetched remotes.Changes) (until time.Time) {
	s.pending.add(changes{everything: fetched.TooMany, paths: s.pathsOf(fetched.Paths), objects: s.objects.Changed()})
	c, paths := s.pending, newPathIndex(s.pending.paths)
	s.git.Forget()
	var err error
	if s.needsPlan(c, paths) {
		made, planErr := s.planner.plan(ctx)
		if s.plan, s.unplanned, err = made, true, planErr; ctx.Err() != nil {
			return time.Time{}
		}
	}
	until = s.plan.awaitedUntil()
	if s.fetching = !until.IsZero(); time.Now().Before(until) {
		s.unplanned = true
		return until
	}
	var work []func()
	var errAt string
	if unread := s.readRevision(c); unread != nil {
		err = unread
	} else if err != nil {
		errAt = s.revision
	} else {
		work = s.assign(ctx, c, paths)
	}
	// A fetch has just made sure of the files.
	if len(work) > 0 && !fetched.Any {
		for r := range s.plan.remotes {
			err = cmp.Or(err, r.Check())
		}
	}
	if err != nil {
		broken := s.last
		broken.Err, broken.ErrAt, s.pending = err, errAt, changes{everything: true}
		s.publish(broken)
		return time.Time{}
	}
	// Some wait for sops or for the cluster, and keep no core busy.
	parallel.Each(len(work), max(runtime.GOMAXPROCS(0), decrypt.MaxRuns), func(i int) { work[i]() })
	if ctx.Err() == nil {
		s.pending, s.unplanned = changes{}, false
		s.conclude()
	}
	return time.Time{}
}

// pathsOf returns what has changed, given the files that fetches have.
func (s *clusterSource) pathsOf(files []string) sets.Set[string] {
	if len(files) == 0 || s.plan == nil {
		return nil
	}
	known, tops := sets.New[string](), sets.New[string]()
	for r := range s.plan.remotes {
		tops.Insert(r.Dir())
	}
	for _, a := range s.apps {
		known.Insert(a.dirs...)
	}
	return withDirectories(files, known, tops)
}

func (s *clusterSource) needsPlan(c changes, paths pathIndex) bool {
	if s.plan == nil || s.unplanned || c.everything || s.plan.pin != s.project.pin.Load() {
		return true
	}
	return c.local && s.project.hasLocalFiles() || c.objects.HasAny(s.plan.Inputs.Objects...) ||
		len(paths.concerning(s.plan.dirs)) > 0 || s.plan.remotesHaveMoved()
}

// readRevision notes the revision of the project's own files, and returns an error if that is not the pinned one.
func (s *clusterSource) readRevision(c changes) error {
	if home := s.project.home; home != nil {
		state := home.State()
		s.revision = state.Revision
		return unfetched(state)
	}
	if c.everything || c.local || len(c.paths) > 0 || s.last.Project == nil {
		if s.revision = s.project.options.Revision; s.revision == "" {
			s.revision = gitdir.Revision(s.plan.Dir)
		}
	}
	if pin := s.plan.pin; pin != nil && pin.Revision != s.revision {
		return fmt.Errorf("the project is pinned to %s, and its local files are not of that revision; check that out, or run tend resume", revision.Short(pin.Revision))
	}
	return nil
}

// assign gives each app of the plan its reader, and returns the work that some changes make.
func (s *clusterSource) assign(ctx context.Context, c changes, paths pathIndex) (work []func()) {
	readers := make(map[string]*appReader, len(s.plan.apps))
	for i := range s.plan.apps {
		planned := &s.plan.apps[i]
		a := s.apps[planned.Name]
		if a == nil {
			a = &appReader{source: s}
		}
		readers[planned.Name] = a
		if todo, due := a.choreFor(s.plan, c, paths); due {
			work = append(work, func() { a.update(ctx, s.plan, *planned, todo) })
		}
	}
	s.apps = readers
	return work
}

// conclude publishes what the readers have, and lets go of all that no app needs any more.
func (s *clusterSource) conclude() {
	var (
		apps          = make([]*App, len(s.plan.apps))
		refs, tenants = sets.New(s.plan.Inputs.Objects...), sets.New[string]()
		lacking       = map[*remotes.Remote]error{}
	)
	for i := range s.plan.apps {
		a := s.apps[s.plan.apps[i].Name]
		apps[i] = a.current
		refs.Insert(a.scope.Inputs.Objects...)
		tenants.Insert(a.settings.tenant)
		if a.lacks != nil {
			lacking[a.remote] = cmp.Or(lacking[a.remote], a.lacks)
		}
	}
	for r := range s.plan.remotes {
		r.SetLacking(lacking[r])
	}
	s.objects.Keep(refs)
	s.planner.user.Keep(slices.Collect(maps.Keys(s.plan.remotes)))
	s.renderersMu.Lock()
	maps.DeleteFunc(s.renderers, func(tenant string, _ *chart.Renderer) bool { return !tenants.Has(tenant) })
	s.renderersMu.Unlock()
	s.publish(Snapshot{Project: s.plan.Project, Revision: s.revision, Pin: s.plan.pin, Apps: s.linker.link(apps)})
}

// publish makes a snapshot the last one, with the next generation, unless that says the same.
func (s *clusterSource) publish(next Snapshot) {
	if fmt.Sprint(next.Err) != fmt.Sprint(s.last.Err) || next.ErrAt != s.last.ErrAt || next.Project != s.last.Project ||
		next.Revision != s.last.Revision || next.Pin != s.last.Pin || !slices.Equal(next.Apps, s.last.Apps) {
		next.Generation = s.last.Generation + 1
		s.last = next
		s.news.Notify()
	}
}
