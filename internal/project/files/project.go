package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/project/remotes"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
)

// Options adjust [Open]. The zero value is ready.
type Options struct {
	// Vars and VarFiles are those of the command line, and prevail over the project's.
	Vars     map[string]string
	VarFiles []string
	// Skip and Compat are for every app, in addition to its own.
	Skip, Compat []string
	// Revision is for a local project, in place of the commit of its work tree.
	Revision string
	// Poll is how often [Source.Watch] asks each remote. Zero means once a minute.
	Poll time.Duration
	// Mirror is for the project's repository, and for those that its apps name.
	Mirror mirror.Options
	// Pin, if set, has a project at a URL opened as [Project.Pin] would have it.
	Pin *revision.Versions
	// headOnly is for [Head].
	headOnly bool
}

// A Project is a tend.yaml and the places that its files come from. It is safe for concurrent use.
type Project struct {
	options Options
	// at is where tend.yaml is, and file its path on this machine. A local one is as it was typed.
	at    location.Location
	file  string
	spec  *spec.Project
	sops  *decrypt.SOPS
	given *scope.Given

	remotes *remotes.Pool
	// home is nil for a local project.
	home *remotes.Remote
	// pin is nil while there is none.
	pin atomic.Pointer[revision.Versions]
}

// Open reads the tend.yaml at where, which is the file, its folder, or the URL of either.
// It fails if that cannot be read or has faults. The caller closes the project.
func Open(ctx context.Context, where string, o Options) (_ *Project, err error) {
	if _, err := fswalk.NewGlobs(o.Skip); err != nil {
		return nil, err
	} else if _, err := compat.ParseTools(o.Compat); err != nil {
		return nil, err
	}
	p := &Project{options: o, sops: decrypt.New()}
	if p.given, err = scope.NewGiven(o.Vars, o.VarFiles, p.sops); err != nil {
		return nil, err
	}
	if where == "" || where == "-" {
		return nil, errors.New("a project is a tend.yaml, its folder or a URL; name one of those")
	}
	if p.at, err = location.Parse(where); err != nil {
		return nil, err
	}
	p.remotes = remotes.NewPool(o.Poll, o.Mirror)
	if err := p.load(ctx); err != nil {
		if err = errors.Join(err, p.Close()); p.home != nil {
			return nil, RemoteError{err}
		}
		return nil, err
	}
	return p, nil
}

// A RemoteError says that a project's URL cannot be fetched, or has no file that can be used. That may pass.
type RemoteError struct{ error }

func (e RemoteError) Unwrap() error { return e.error }

// Head returns the name and the clusters of a project, as [spec.ParseHead] does.
func Head(ctx context.Context, where string, o Options) (*spec.Project, error) {
	o.headOnly = true
	p, err := Open(ctx, where, o)
	if err != nil {
		return nil, err
	}
	return p.spec, p.Close()
}

// load finds the project's file, and parses it.
func (p *Project) load(ctx context.Context) (err error) {
	if p.at.Kind == location.Local {
		p.file = fileAt(p.at.Path)
		p.at.Path = p.file
	} else if err := p.fetchHome(ctx); err != nil {
		return err
	}
	content, err := readProjectFile(p.at.String(), p.file)
	if parse := spec.Parse; err == nil {
		if p.options.headOnly {
			parse = spec.ParseHead
		}
		p.spec, err = parse(p.at.Path, content)
	}
	return err
}

// fetchHome waits for the first fetch of the project's own repository.
func (p *Project) fetchHome(ctx context.Context) (err error) {
	if p.home, err = p.remotes.OpenHome(p.at.Repository); err != nil {
		return err
	}
	p.Pin(p.options.Pin)
	if err := p.awaitHome(ctx); err != nil {
		return err
	}
	typed := filepath.Join(p.home.Dir(), filepath.FromSlash(p.at.Path))
	if p.file = fileAt(typed); p.file != typed {
		p.at.Path = path.Join(p.at.Path, spec.FileName)
	}
	return nil
}

// awaitHome waits for the first fetch of the project's own repository since its pin has changed, and returns the error of that.
func (p *Project) awaitHome(ctx context.Context) error {
	for {
		fetched := p.remotes.Fetched.Next()
		if state := p.home.State(); state.Due.IsZero() {
			return state.Err
		}
		select {
		case <-fetched:
		case <-ctx.Done():
			return fmt.Errorf("%s: %w", p.at.Repository, context.Cause(ctx))
		}
	}
}

// fileAt returns the project's file, given that or its folder.
func fileAt(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() || err != nil && !fswalk.IsManifest(path) {
		return filepath.Join(path, spec.FileName)
	}
	return path
}

// readProjectFile returns the content of a file that errors know by a name.
func readProjectFile(name, path string) ([]byte, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w; create it, or correct the path", name, fs.ErrNotExist)
	}
	content, err := disk.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return content, nil
}

// hasLocalFiles reports whether anything that a plan depends on can change without a fetch.
func (p *Project) hasLocalFiles() bool { return p.home == nil || len(p.options.VarFiles) > 0 }

// Spec returns the project as it was when it was opened.
func (p *Project) Spec() *spec.Project { return p.spec }

// Close removes what has been fetched. No source of the project may be in use.
func (p *Project) Close() error { return p.remotes.Close() }

// Fetch has every remote polled now, as for a push hook. It does not wait: [Source.Watch] hands on what is new.
func (p *Project) Fetch() { p.remotes.Fetch() }

// Remotes returns the state of each repository that is read, with the project's own first.
func (p *Project) Remotes() []remotes.State { return p.remotes.States() }

// Ancestors returns the nearest commits that a revision of the project's own files descends from.
func (p *Project) Ancestors(ctx context.Context, commit string) ([]string, error) {
	switch {
	case p.home != nil:
		return p.home.Ancestors(ctx, commit)
	case p.options.Revision != "" || !revision.IsHash(commit):
		return nil, nil
	}
	return gitdir.Ancestors(filepath.Dir(p.file), commit, mirror.MaxAncestors), nil
}

// Pin has all sources give the project, and the apps whose paths are URLs, at earlier revisions. With nil
// they follow their refs again. It does not wait, but a snapshot that is made from then on is of those
// revisions, or has an error.
func (p *Project) Pin(versions *revision.Versions) {
	var own string
	if versions != nil {
		versions = &revision.Versions{Revision: versions.Revision, Apps: maps.Clone(versions.Apps)}
		own = versions.Revision
	}
	if reflect.DeepEqual(p.pin.Load(), versions) {
		return
	}
	if p.home != nil {
		p.home.Pin(own)
	}
	p.pin.Store(versions)
	p.remotes.Fetched.Notify()
}

// Unpin is [Project.Pin] with nil, and returns once the newest revision has been fetched or has failed to be.
func (p *Project) Unpin(ctx context.Context) {
	if p.Pin(nil); p.home != nil {
		_ = p.awaitHome(ctx) // Remotes has the error.
	}
}

// Recall has a source of the project read an earlier revision, and then follow the ref again. If the newest cannot
// be used, the source thus has that one as its last good snapshot. It lifts any pin, and does nothing for a local project.
func (p *Project) Recall(ctx context.Context, s Source, earlier string) error {
	if p.home == nil {
		return nil
	}
	p.Pin(nil)
	p.home.Pin(earlier)
	err := p.awaitHome(ctx)
	if err == nil {
		_, err = s.Read(ctx)
	}
	p.home.Pin("")
	p.Unpin(ctx)
	return err
}

// A Target is the cluster that a project is read for.
type Target struct {
	// Cluster is a name of spec.clusters, and empty if there are none.
	Cluster string
	// Namespace is the project's. If it is empty, that of the file is, or else "default".
	Namespace string
	// Conn is nil to read without a cluster. The variables of ConfigMaps and Secrets are then not known.
	Conn *conn.Conn
}

// For returns the source of the project's apps in one cluster. It reads nothing yet.
func (p *Project) For(t Target) Source {
	t.Namespace = cmp.Or(t.Namespace, p.spec.Namespace, "default")
	return newClusterSource(p, t)
}

// Origin says how the project is read, for its history.
func (p *Project) Origin() (origin revision.Origin) {
	if p.home != nil {
		origin.URLs = []string{p.at.String()}
	}
	o := p.options
	origin.Flags = revision.Given(map[string]int{"--var": len(o.Vars), "--vars": len(o.VarFiles), "--skip": len(o.Skip), "--compat": len(o.Compat)})
	return origin
}
