package files

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/source/dirwatch"
)

const (
	// idleFactor bounds the time spent on events that change nothing to a tenth.
	idleFactor = 10
	// rescanFactor has a large project spend no more than a two-hundredth of its time on rescans.
	rescanFactor  = 200
	longestRescan = 2 * time.Minute
)

func (s *clusterSource) Refresh(ctx context.Context) {
	done := make(chan struct{})
	select {
	case s.refreshes <- done:
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (s *clusterSource) Watch(ctx context.Context, log *slog.Logger, found func(Snapshot)) {
	w := dirwatch.New(dirwatch.RescanEvery, log)
	defer w.Close()
	var helpers sync.WaitGroup
	defer helpers.Wait()
	wake := make(chan struct{}, 1)
	for _, signal := range []*parallel.Signal{&s.news, &s.builds, &s.project.remotes.Fetched} {
		first := signal.Next()
		helpers.Go(func() { relay(ctx, signal, first, wake) })
	}
	helpers.Go(func() { s.objects.Follow(ctx, log, s.news.Notify) })
	helpers.Go(func() { s.project.remotes.Poll(ctx, log) })

	var (
		handed int
		asked  chan struct{}
	)
	for {
		began := time.Now()
		named, rescans := w.Take()
		if rescans {
			s.objects.Refresh(ctx, began, func(_ scope.Ref, watched bool) bool { return !watched })
		}
		var (
			c        = changes{local: rescans || asked != nil, retry: rescans, paths: sets.New(named...)}
			snapshot Snapshot
			dirs     []string
		)
		if s.locked(ctx, func() { snapshot, dirs = s.update(ctx, c), s.localDirs() }) != nil {
			return
		}
		took, isNews := time.Since(began), snapshot.Generation != handed
		if handed = snapshot.Generation; isNews {
			found(snapshot)
		}
		if asked != nil {
			close(asked)
		}
		var notBefore time.Time
		if rescans {
			w.Rescanned()
			w.Postpone(min(rescanFactor*took, longestRescan))
		} else if !isNews && len(named) > 0 {
			notBefore = began.Add(idleFactor * took)
		}
		if isNews || c.local || len(named) > 0 {
			w.Watch(dirs)
		}
		asked = w.Await(ctx, notBefore, s.refreshes, wake)
	}
}

// relay makes a channel ready after each notice of a signal, of which next is the first, until ctx ends.
func relay(ctx context.Context, signal *parallel.Signal, next <-chan struct{}, wake chan<- struct{}) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-next:
		}
		next = signal.Next()
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}

// localDirs returns the directories to watch, which are none of a mirror. The caller has the turn.
func (s *clusterSource) localDirs() []string {
	if s.plan == nil || !s.project.hasLocalFiles() {
		return nil
	}
	dirs, mirrors := sets.New(s.plan.dirs...), map[string]bool{}
	for _, a := range s.apps {
		dirs.Insert(a.dirs...).Insert(a.ownDirs...)
	}
	for r := range s.plan.remotes {
		mirrors[filepath.Dir(r.Dir())] = true
	}
	return slices.DeleteFunc(dirs.UnsortedList(), func(dir string) bool { return len(mirrors) > 0 && disk.HasAncestor(mirrors, dir) })
}
