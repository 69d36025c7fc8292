package files

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/chart"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/scope"
)

// A clusterSource is the [Source] of a project for one cluster.
type clusterSource struct {
	project *Project
	objects *scope.Objects
	git     gitdir.Memo
	// builds tells that a kustomization has been built, and news that there is a new snapshot or that an object has changed.
	builds, news parallel.Signal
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
	// revision is that of the project's own files.
	revision string
	// unplanned says that no snapshot has come of the plan, and fetching that a remote of it was still awaited.
	unplanned, fetching bool
	last                Snapshot
}

func newClusterSource(p *Project, t Target) *clusterSource {
	objects := scope.NewObjects(t.Conn)
	return &clusterSource{
		project: p, objects: objects, refreshes: make(chan chan struct{}), renderers: map[string]*chart.Renderer{}, turn: make(chan struct{}, 1),
		planner: planner{project: p, target: t, objects: objects, user: p.remotes.NewUser(), text: plaintext.NewReaderWith(p.sops)},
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

// settle updates the snapshot until no first fetch is under way, and none of some apps has a kustomization that is being built.
func (s *clusterSource) settle(ctx context.Context, c changes, wanted func(*appReader) bool) (snapshot Snapshot, err error) {
	for ; ; c = (changes{}) {
		built, fetched, waits := s.builds.Next(), s.project.remotes.Fetched.Next(), false
		if err := s.locked(ctx, func() {
			snapshot = s.update(ctx, c)
			waits = snapshot.Err != nil && s.fetching
			for _, a := range s.apps {
				waits = waits || snapshot.Err == nil && wanted(a) && (a.isBuilding() || a.fetching)
			}
		}); err != nil {
			return Snapshot{}, err
		} else if !waits {
			return snapshot, nil
		}
		select {
		case <-built:
		case <-fetched:
		case <-ctx.Done():
		}
	}
}
