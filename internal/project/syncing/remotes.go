package syncing

import (
	"context"
	"time"

	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/remotes"
)

// Remotes are the repositories of a project. A files.Project is that.
type Remotes interface {
	// Fetch has them all asked now.
	Fetch()
	Remotes() []remotes.State
}

// reportPolls tells of the remote that has failed for the longest or, if none fails, of the one
// that was fetched least recently, until ctx ends. It makes no request.
func reportPolls(ctx context.Context, of Remotes, polls *daemon.Polls) {
	// The lease, which carries the result, is renewed no more often.
	const every = 2 * time.Second
	for {
		var worst *remotes.State
		for _, state := range of.Remotes() {
			fails := state.Err != nil
			if worst == nil || fails && worst.Err == nil || fails == (worst.Err != nil) && state.Fetched.Before(worst.Fetched) {
				worst = &state
			}
		}
		if worst != nil {
			polls.NoteAt(worst.Fetched, worst.Err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
	}
}
