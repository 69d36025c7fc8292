package files

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/project/scope"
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
	var helpers sync.WaitGroup
	defer helpers.Wait()
	helpers.Go(func() { s.objects.Follow(ctx, log, s.news.Notify) })
	helpers.Go(func() { s.project.remotes.Poll(ctx) })
	var (
		handed int
		asked  chan struct{}
	)
	for c := (changes{local: true}); ; {
		news, built, fetched := s.news.Next(), s.builds.Next(), s.project.remotes.Fetched.Next()
		var snapshot Snapshot
		if s.locked(ctx, func() { snapshot = s.update(ctx, c) }) != nil {
			return
		}
		if snapshot.Generation != handed {
			handed = snapshot.Generation
			found(snapshot)
		}
		if asked != nil {
			close(asked)
		}
		c, asked = changes{}, nil
		select {
		case <-ctx.Done():
		case <-news:
		case <-built:
		case <-fetched:
		case asked = <-s.refreshes:
			c.local = true
		case <-time.After(time.Second):
			s.objects.Refresh(ctx, time.Now(), func(_ scope.Ref, watched bool) bool { return !watched })
			c.local, c.retry = true, true
		}
	}
}
