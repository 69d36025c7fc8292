package projects

import (
	"context"
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/projecttest"
)

func TestMain(m *testing.M) { os.Exit(run(m)) }

func run(m *testing.M) int {
	// These tests mostly wait, so more of them than there are cores may run at once.
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	cache, err := os.MkdirTemp("", "projects")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(cache) }()
	if err := os.Setenv("TEND_CACHE_DIR", cache); err != nil {
		panic(err)
	}
	return clustertest.Main(m)
}

// newProject returns a project in the shared cluster, and lets the test run in parallel.
func newProject(t *testing.T) *projecttest.Project {
	t.Helper()
	t.Parallel()
	return projecttest.In(t, clustertest.SharedWithPods(t))
}

// A stage is a project that either tend apply or tend sync rolls out, when the test says so.
type stage struct {
	*projecttest.Project
	syncs bool

	// result is that of the last apply.
	result projecttest.Result
	// loop and commits are nil unless sync is running.
	loop     *projecttest.Loop
	commits  *commits
	revision int
}

// underBoth runs a test under apply and under sync.
func underBoth(t *testing.T, test func(*stage)) {
	t.Parallel()
	t.Run("apply", func(t *testing.T) { test(&stage{Project: newProject(t)}) })
	t.Run("sync", func(t *testing.T) { test(underSync(t)) })
}

func underSync(t *testing.T) *stage { return &stage{Project: newProject(t), syncs: true} }

// phases are those of the apps that are not simply applied, by name.
type phases map[string]record.Phase

// roll rolls the files out as one commit. It returns when all apps are applied, but for those that are named.
func (s *stage) roll(except ...phases) {
	s.T.Helper()
	want := append(except, nil)[0]
	if s.commit(); s.syncs {
		s.awaitPhases(want)
	} else if err := s.comparePhases(want); err != nil {
		s.T.Fatalf("%v\n%v", err, s.result)
	}
}

// commit runs apply, or hands the files to sync, which it starts if need be.
func (s *stage) commit() {
	s.T.Helper()
	s.revision++
	s.Reading.Revision = strconv.Itoa(s.revision)
	if !s.syncs {
		s.result = s.Apply()
		return
	}
	if s.loop == nil {
		c, err := s.Config()
		s.Check(err)
		s.commits = &commits{Source: c.Source, next: make(chan files.Snapshot)}
		c.Source = s.commits
		s.loop = s.SyncWith(c)
	}
	snapshot, err := s.commits.Read(s.T.Context())
	s.Check(err)
	s.commits.revision.Store(int64(s.revision))
	s.commits.next <- s.commits.stamped(snapshot)
}

// restart has the next commit go to a new process, as each does under apply.
func (s *stage) restart() {
	if s.loop != nil {
		s.loop.Stop()
		s.loop = nil
	}
}

func (s *stage) awaitPhases(want phases) {
	s.T.Helper()
	clustertest.Eventually(s.T, func() error { return s.comparePhases(want) })
}

func (s *stage) comparePhases(want phases) error {
	r, got := s.Record(), phases{}
	for _, app := range r.Apps {
		if !app.Left && app.Phase != record.Applied {
			got[app.Name] = app.Phase
		}
	}
	current, _ := r.Current()
	if r.Revision != s.Reading.Revision || !maps.Equal(got, want) || len(want) == 0 && !current.Result.Succeeded() {
		return fmt.Errorf("the record has the revision %q, %s, with %+v; want %q with %v", r.Revision, current.Result, r.Apps, s.Reading.Revision, want)
	}
	return nil
}

// says checks that a line of the last result has all the parts, or waits until one of the log has.
func (s *stage) says(parts ...string) {
	s.T.Helper()
	if s.syncs {
		s.loop.AwaitLog(parts...)
	} else {
		s.result.Says(parts...)
	}
}

// has checks a field after apply, and waits for it under sync.
func (s *stage) has(object, pointer, want string) {
	s.T.Helper()
	if s.syncs {
		s.AwaitField(object, pointer, want)
	} else {
		s.WantField(object, pointer, want)
	}
}

// owns is [stage.has] for the app that some objects are members of.
func (s *stage) owns(app string, objects ...string) {
	s.T.Helper()
	if s.syncs {
		s.AwaitOwner(app, objects...)
	} else {
		s.WantOwner(app, objects...)
	}
}

// commits is a source that shows the local files only when the test says so, all at once. It spares the
// tests that are not about git a server, and the wait for a poll.
type commits struct {
	files.Source
	next     chan files.Snapshot
	revision atomic.Int64
}

func (c *commits) stamped(s files.Snapshot) files.Snapshot {
	s.Generation = int(c.revision.Load())
	s.Revision = strconv.Itoa(s.Generation)
	return s
}

func (c *commits) Refresh(context.Context) {}

func (c *commits) Watch(ctx context.Context, _ *slog.Logger, found func(files.Snapshot)) {
	for {
		select {
		case s := <-c.next:
			found(s)
		case <-ctx.Done():
			return
		}
	}
}

// apps returns the entries of apps whose paths are their names.
func apps(names ...string) (entries []string) {
	for _, name := range names {
		entries = append(entries, app(name, ""))
	}
	return entries
}

// app returns the entry of an app whose path is its name. fields are more of them, in YAML's flow style.
func app(name, fields string) string { return fmt.Sprintf("%s: {path: %[1]s, %s}", name, fields) }

// writesTo returns the writes to the objects with some names, since the requests were last forgotten.
func writesTo(p *projecttest.Project, names ...string) []clustertest.Request {
	return collections.Filter(p.Writes(), func(r clustertest.Request) bool {
		return strings.Contains(" "+strings.Join(names, " ")+" ", " "+path.Base(r.Path)+" ")
	})
}

func wantNoWriteTo(p *projecttest.Project, names ...string) {
	p.T.Helper()
	if writes := writesTo(p, names...); len(writes) > 0 {
		p.T.Fatalf("want no write to %q, got %v", names, writes)
	}
}

// wantAtRest checks that another apply writes nothing, not even the lease.
func (s *stage) wantAtRest() {
	s.T.Helper()
	if s.syncs {
		return
	}
	s.Proxy.Reset()
	r := s.Apply()
	if writes := collections.Filter(s.Proxy.Requests(), clustertest.Request.IsWrite); len(writes) > 0 {
		s.T.Fatalf("want no write, got %v\n%v", writes, r)
	}
}
