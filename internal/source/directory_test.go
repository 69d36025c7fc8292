package source

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/testing/clustertest"
)

// A folder is a temporary directory, in which "root" is what is watched.
type folder struct {
	t   *testing.T
	dir string
}

func (d folder) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d folder) path(name string) string { return filepath.Join(d.dir, name) }

// write has a file declare one object of that name.
func (d folder) write(file, name string) {
	d.check(os.MkdirAll(filepath.Dir(d.path(file)), 0o755))
	d.check(os.WriteFile(d.path(file), fmt.Appendf(nil, "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}}", name), 0o644))
}

func (d folder) move(from, to string) { d.check(os.Rename(d.path(from), d.path(to))) }

func (d folder) link(name, target string) {
	d.check(os.Symlink(target, d.path(".link")))
	d.move(".link", name)
}

func TestEventsAloneTellOfChanges(t *testing.T) {
	t.Parallel()
	// before may declare "old", and change declares "new" in the file.
	for name, c := range map[string]struct {
		before, change func(folder)
		file           string
	}{
		"a new subdirectory": {
			func(d folder) { d.write("root/a.yaml", "old") },
			func(d folder) { d.write("root/x/y/a.yaml", "new") },
			"root/x/y/a.yaml",
		},
		"a root that appears": {
			func(folder) {},
			func(d folder) { d.write("root/a.yaml", "new") },
			"root/a.yaml",
		},
		"a root that is made anew": {
			func(d folder) { d.write("root/x/a.yaml", "old") },
			func(d folder) { d.check(os.RemoveAll(d.path("root"))); d.write("root/x/a.yaml", "new") },
			"root/x/a.yaml",
		},
		"a root that is exchanged": {
			func(d folder) { d.write("root/x/a.yaml", "old"); d.write("next/x/a.yaml", "new") },
			func(d folder) { d.move("root", "last"); d.move("next", "root") },
			"root/x/a.yaml",
		},
		"a mounted ConfigMap": {
			func(d folder) {
				d.write("root/..1/a.yaml", "old")
				d.write("root/..2/a.yaml", "new")
				d.link("root/..data", "..1")
				d.link("root/a.yaml", "..data/a.yaml")
			},
			func(d folder) { d.link("root/..data", "..2") },
			"root/..2/a.yaml",
		},
		"a git-sync link": {
			func(d folder) { d.write("1/a.yaml", "old"); d.write("2/a.yaml", "new"); d.link("root", "1") },
			func(d folder) { d.link("root", "2") },
			"2/a.yaml",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := folder{t, t.TempDir()}
			c.before(d)
			dir, err := openDirectory([]string{d.path("root")}, Options{})
			d.check(err)
			dir.rescan = time.Hour
			var wg sync.WaitGroup
			defer wg.Wait()
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			trees := collections.NewLatest[Snapshot]()
			wg.Go(func() { dir.Watch(ctx, slog.New(slog.DiscardHandler), trees.Put) })
			<-trees

			c.change(d)
			awaitObject(t, trees, "new")
			// The first edit may be found by a read that was due anyway.
			for _, name := range []string{"edited", "again", "once-more"} {
				d.write(c.file, name)
				awaitObject(t, trees, name)
			}
		})
	}
}

func TestFileOfVariablesIsWatchedWhereverItIs(t *testing.T) {
	t.Parallel()
	d, elsewhere := folder{t, t.TempDir()}, folder{t, t.TempDir()}
	d.write("root/a.yaml", "${tend.A}-${tend.B}")
	dir, err := openDirectory([]string{d.path("root")}, Options{Vars: map[string]string{"A": "a"}, VarFiles: []string{elsewhere.path("vars.env")}})
	d.check(err)
	dir.rescan = time.Hour
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	trees := collections.NewLatest[Snapshot]()
	wg.Go(func() { dir.Watch(ctx, slog.New(slog.DiscardHandler), trees.Put) })
	<-trees

	for _, value := range []string{"new", "edited", "again"} {
		d.check(os.WriteFile(elsewhere.path("vars.env"), []byte("B="+value), 0o600))
		awaitObject(t, trees, "a-"+value)
	}
}

func awaitObject(t *testing.T, trees collections.Latest[Snapshot], name string) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		select {
		case tree := <-trees:
			for _, o := range tree.Input().Objects {
				if strings.Contains(string(o.JSON), `"`+name+`"`) {
					return nil
				}
			}
		default:
		}
		return fmt.Errorf("no tree declares %s", name)
	})
}
