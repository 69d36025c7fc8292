package syncer

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/manifest"
)

func TestMain(m *testing.M) { clustertest.Main(m) }

// A scriptedSource delivers the snapshots that it is sent.
type scriptedSource chan source.Snapshot

func (s scriptedSource) Refresh(context.Context)     {}
func (s scriptedSource) Fetch()                      {}
func (s scriptedSource) FetchedSince(time.Time) bool { return true }
func (s scriptedSource) Pin(string)                  {}

func (s scriptedSource) Watch(ctx context.Context, _ *slog.Logger, found func(source.Snapshot)) {
	for {
		select {
		case snapshot := <-s:
			found(snapshot)
		case <-ctx.Done():
			return
		}
	}
}

func TestANewRevisionOfTheSameFilesIsRecorded(t *testing.T) {
	f := settest.New(t)
	f.Write("a.yaml", settest.ConfigMap("a", "1"))
	tree, err := manifest.Read(t.Context(), []string{f.Dir}, manifest.Options{})
	f.Check(err)
	snapshots := make(scriptedSource, 1)
	d := daemon.New((*conn.Conn)(f.Client), daemon.Options{Name: "tend.shop"})
	s := New(f.Client, d, Config{Set: object.Set{Name: f.Set.Name, Namespace: f.Set.Namespace}, Source: snapshots})

	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	wg.Go(func() { s.WatchSource(ctx, func(string) {}) })
	wg.Go(func() {
		if s.WaitForSource(ctx) && s.Prepare(ctx) == nil {
			s.Run(ctx, func(error) {})
		}
	})
	for _, revision := range []string{"first", "second"} {
		snapshots <- source.Snapshot{Tree: tree, Revision: revision}
		clustertest.Eventually(t, func() error {
			status, err := apply.Inspect(ctx, f.Client, f.Set)
			if err == nil && status.Revision != revision {
				return fmt.Errorf("the revision is %q, want %q", status.Revision, revision)
			}
			return err
		})
	}
}

func TestTheDefaultPruneDelayOfAPolledSourceIsTwiceItsPoll(t *testing.T) {
	f := settest.New(t)
	d := daemon.New((*conn.Conn)(f.Client), daemon.Options{Name: "tend.shop"})
	for name, c := range map[string]struct{ given, poll, want time.Duration }{
		"local files":           {want: time.Second},
		"a URL":                 {poll: time.Minute, want: 2 * time.Minute},
		"a delay that is given": {given: time.Hour, poll: time.Minute, want: time.Hour},
	} {
		s := New(f.Client, d, Config{
			Set: object.Set{Name: f.Set.Name, Namespace: f.Set.Namespace}, Source: make(scriptedSource),
			Options: changeset.Options{PruneDelay: c.given}, DefaultPruneDelay: time.Second,
		})
		s.current.Poll = c.poll
		f.Check(s.Prepare(t.Context()))
		if got := s.reconciler.Options.PruneDelay; got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
