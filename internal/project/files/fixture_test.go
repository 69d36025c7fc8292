package files

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

// project returns a tend.yaml whose spec starts at line 5.
func project(spec ...string) string {
	return "apiVersion: kubetend.io/v1\nkind: Project\nmetadata: {name: platform}\nspec:\n  " + strings.Join(spec, "\n  ") + "\n"
}

func configMap(value string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {value: \"" + value + "\"}\n"
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write puts each file in place whole.
func write(t testing.TB, dir string, files map[string]string) string {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		partial := filepath.Join(filepath.Dir(path), ".partial")
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(partial, []byte(content), 0o644))
		check(t, os.Rename(partial, path))
	}
	return dir
}

func open(t testing.TB, where string, o Options) *Project {
	t.Helper()
	p, err := Open(t.Context(), where, o)
	check(t, err)
	t.Cleanup(func() { check(t, p.Close()) })
	return p
}

// local returns the source of a project with some files, and its folder.
func local(t testing.TB, files map[string]string, target Target) (Source, string) {
	t.Helper()
	dir := write(t, t.TempDir(), files)
	return open(t, dir, Options{}).For(target), dir
}

func read(t testing.TB, s Source) Snapshot {
	t.Helper()
	snapshot, err := s.Read(t.Context())
	check(t, err)
	return snapshot
}

// summary has for each app its name, and the value of each ConfigMap or else its errors. A masked value is in brackets.
func summary(s Snapshot) string {
	var parts []string
	for _, app := range s.Apps {
		var values []string
		in := app.Tree.Input()
		for _, o := range in.Objects {
			value := fields.String(must(fields.Decode(o.JSON)), "data", "value")
			if strings.Contains(string(o.JSON), "kubetend.io/sensitive") {
				value = "[" + value + "]"
			}
			values = append(values, value)
		}
		for _, err := range in.Errors {
			values = append(values, "!"+err.Error())
		}
		parts = append(parts, app.Name+"="+strings.Join(values, ","))
	}
	if s.Err != nil {
		parts = append(parts, "!!"+s.Err.Error())
	}
	return strings.Join(parts, " ")
}

// matches compares a snapshot's summary with a text in which "…" stands for anything.
func matches(s Snapshot, want string) error {
	got := summary(s)
	parts := strings.Split(want, "…")
	rest, ok := strings.CutPrefix(got, parts[0])
	for _, part := range parts[1:] {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		ok = ok && found
	}
	if !ok || rest != "" && !strings.HasSuffix(want, "…") {
		return fmt.Errorf("got  %s\nwant %s", got, want)
	}
	return nil
}

func expect(t testing.TB, s Source, want string) Snapshot {
	t.Helper()
	snapshot := read(t, s)
	check(t, matches(snapshot, want))
	return snapshot
}

// A watcher has the last snapshot that Watch has found.
type watcher struct{ last atomic.Pointer[Snapshot] }

func watch(t testing.TB, s Source) *watcher {
	w := &watcher{}
	w.last.Store(&Snapshot{})
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { s.Watch(ctx, slog.New(slog.DiscardHandler), func(s Snapshot) { w.last.Store(&s) }) })
	t.Cleanup(func() {
		cancel()
		running.Wait()
	})
	return w
}

func (w *watcher) await(t testing.TB, want string) (snapshot Snapshot) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		snapshot = *w.last.Load()
		return matches(snapshot, want)
	})
	return snapshot
}
