package files

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/scope"
)

// A clusterSource is the [Source] of a project for one cluster.
type clusterSource struct {
	project *Project
	objects *scope.Objects
	// builds tells that a kustomization has been built, and news that there is a new snapshot or that an object has changed.
	builds, news signal
	// refreshes ask Watch to read the local files now. It closes the channel that it receives
	// once it has handed on what it found.
	refreshes chan chan struct{}

	renderersMu sync.Mutex
	renderers   map[string]*chart.Renderer

	// turn guards the rest, and can be waited for with a context.
	turn    chan struct{}
	planner planner
	// plan is the last that was made, which has no apps if last has an error.
	plan    *plan
	apps    map[string]*appReader
	linker  linker
	pending changes
	last    Snapshot
}

func newClusterSource(p *Project, t Target) *clusterSource {
	objects := scope.NewObjects(t.Conn)
	return &clusterSource{
		project: p, objects: objects, refreshes: make(chan chan struct{}), renderers: map[string]*chart.Renderer{}, turn: make(chan struct{}, 1),
		planner: planner{project: p, target: t, objects: objects, text: plaintext.NewReaderWith(p.sops)},
	}
}

// rendererFor returns the renderer that all apps of one account share. tenant is empty for tend's own.
func (s *clusterSource) rendererFor(tenant string) *chart.Renderer {
	s.renderersMu.Lock()
	defer s.renderersMu.Unlock()
	if s.renderers[tenant] == nil {
		s.renderers[tenant] = chart.NewTenantRenderer(tenant)
	}
	return s.renderers[tenant]
}

// locked calls f with the turn, unless ctx ends first.
func (s *clusterSource) locked(ctx context.Context, f func()) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
		f()
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (s *clusterSource) Read(ctx context.Context) (Snapshot, error) {
	s.objects.Refresh(ctx, time.Now(), func(scope.Ref, bool) bool { return true })
	return s.settle(ctx, changes{local: true, retry: true}, func(*appReader) bool { return true })
}

func (s *clusterSource) ReadVariables(ctx context.Context, app string) (Snapshot, error) {
	var (
		asked = time.Now()
		refs  []scope.Ref
		last  Snapshot
	)
	if err := s.locked(ctx, func() {
		if last = s.last; s.plan != nil {
			refs = s.plan.Inputs.Objects
		}
		if a := s.apps[app]; a != nil {
			refs = slices.Concat(refs, a.scope.Inputs.Objects)
		}
	}); err != nil {
		return Snapshot{}, err
	} else if len(refs) == 0 && last.Generation > 0 {
		return last, nil
	}
	s.objects.Refresh(ctx, asked, func(ref scope.Ref, _ bool) bool { return slices.Contains(refs, ref) })
	return s.settle(ctx, changes{}, func(a *appReader) bool { return a.set.Name == app })
}

// settle updates the snapshot until none of some apps has a kustomization that is still being built.
func (s *clusterSource) settle(ctx context.Context, c changes, wanted func(*appReader) bool) (snapshot Snapshot, err error) {
	for ; ; c = (changes{}) {
		built, building := s.builds.next(), false
		if err := s.locked(ctx, func() {
			snapshot = s.update(ctx, c)
			for _, a := range s.apps {
				building = building || snapshot.Err == nil && wanted(a) && a.isBuilding()
			}
		}); err != nil {
			return Snapshot{}, err
		} else if !building {
			return snapshot, nil
		}
		select {
		case <-built:
		case <-ctx.Done():
		}
	}
}

// update reads what some changes concern, along with those that an earlier call has left. The caller has the turn.
func (s *clusterSource) update(ctx context.Context, c changes) Snapshot {
	c.objects = s.objects.Changed()
	s.pending.add(c)
	c, paths := s.pending, newPathIndex(s.pending.paths)
	s.project.sops.Resume()

	if s.plan == nil || s.last.Err != nil || c.everything || c.local || c.objects.HasAny(s.plan.Inputs.Objects...) || len(paths.concerning(s.plan.dirs)) > 0 {
		made, err := s.planner.plan(ctx)
		if ctx.Err() != nil {
			return s.last
		} else if s.plan = made; err != nil {
			// The changes stay pending, for when the project is mended.
			broken := s.last
			broken.Err = err
			return s.publish(broken)
		}
	}
	apps := s.readApps(ctx, c, paths)
	if ctx.Err() != nil {
		return s.last
	}
	s.pending = changes{}
	s.forgetUnused()
	return s.publish(Snapshot{Project: s.plan.Project, Revision: s.project.options.Revision, Apps: apps})
}

// readApps returns the apps of the plan, of which it reads in parallel those that some changes concern.
func (s *clusterSource) readApps(ctx context.Context, c changes, paths pathIndex) []*App {
	readers := make(map[string]*appReader, len(s.plan.apps))
	var work []func()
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
	// Some wait for sops or for the cluster, and keep no core busy.
	parallel.Each(len(work), max(runtime.GOMAXPROCS(0), decrypt.MaxRuns), func(i int) { work[i]() })
	apps := make([]*App, len(s.plan.apps))
	for i := range s.plan.apps {
		apps[i] = readers[s.plan.apps[i].Name].current
	}
	return s.linker.link(apps)
}

// forgetUnused ends the watches, and drops the renderers, that no app needs any more.
func (s *clusterSource) forgetUnused() {
	refs, tenants := sets.New(s.plan.Inputs.Objects...), sets.New[string]()
	for _, a := range s.apps {
		refs.Insert(a.scope.Inputs.Objects...)
		tenants.Insert(a.settings.tenant)
	}
	s.objects.Keep(refs)
	s.renderersMu.Lock()
	defer s.renderersMu.Unlock()
	for tenant := range s.renderers {
		if !tenants.Has(tenant) {
			delete(s.renderers, tenant)
		}
	}
}

// publish makes a snapshot the last one, with the next generation, unless that says the same.
func (s *clusterSource) publish(next Snapshot) Snapshot {
	if fmt.Sprint(next.Err) != fmt.Sprint(s.last.Err) || next.Project != s.last.Project || next.Revision != s.last.Revision || !slices.Equal(next.Apps, s.last.Apps) {
		next.Generation = s.last.Generation + 1
		s.last = next
		s.news.notify()
	}
	return s.last
}
