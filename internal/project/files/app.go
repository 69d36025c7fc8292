package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/hosted"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/remotes"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/manifest"
)

// An appReader reads one app again and again. One goroutine at a time may use it.
type appReader struct {
	source *clusterSource
	// current is the last result, and nil before the first.
	current *App

	// These are as the last plan has them. fault says why there are no files to read.
	plan  *plan
	spec  spec.App
	set   object.Set
	scope scope.App
	fault error
	// remote is that of its files, if they are not the project's. lacks says that it has lost their path.
	remote *remotes.Remote
	lacks  error
	// fetching says that current has an error only because its remote was still being fetched.
	fetching bool
	// own has its files of variables, free of links, and ownDirs what tells of a change of those.
	own     map[string]bool
	ownDirs []string

	reader   *manifest.Reader
	settings settings
	// dirs are those of the last read, which may differ where the files do not.
	dirs []string
	// unread says that the reader has not seen all files with the present variables.
	unread bool
	// built says that a build has ended since the last read began.
	built atomic.Bool
}

// settings are all that a [manifest.Reader] is made from.
type settings struct {
	// root confines all reads, and checkout those of the files within it.
	path, root, checkout string
	// still says that all its files are in mirrors.
	still        bool
	skip, compat []string
	chart        manifest.ChartOptions
	kustomize    []byte
	substitute   bool
	omit         []manifest.Selector
	sops         *decrypt.SOPS
	tenant       string
}

// A chore is what one update has to do for an app.
type chore struct {
	// configure has its fields and variables worked out anew, and rescan has all its files read.
	configure, rescan bool
	paths             []string
}

// choreFor returns what some changes call for, and whether that is anything.
func (a *appReader) choreFor(p *plan, c changes, paths pathIndex) (chore, bool) {
	retries := c.retry && a.isFaulty()
	todo := chore{
		configure: a.plan != p || retries || c.objects.HasAny(a.scope.Inputs.Objects...) || len(paths.concerning(a.ownDirs)) > 0,
		rescan:    c.everything || c.local && !a.settings.still || retries || a.unread && a.fault == nil || a.built.Load() && a.isBuilding(),
		paths:     paths.concerning(a.dirs),
	}
	moved := a.remote != nil && a.current != nil && a.current.Revision != a.remote.State().Revision
	return todo, todo.configure || todo.rescan || len(todo.paths) > 0 || moved
}

func (a *appReader) isFaulty() bool {
	return a.current != nil && slices.ContainsFunc(a.current.Tree.Files, func(f manifest.File) bool { return len(f.Errors) > 0 })
}

func (a *appReader) isBuilding() bool {
	return a.current != nil && slices.ContainsFunc(a.current.Tree.Files, source.IsBuilding)
}

// update does a chore. If ctx ends, current is as it was.
func (a *appReader) update(ctx context.Context, p *plan, planned plannedApp, todo chore) {
	reader := a.reader
	if todo.configure {
		a.fault = a.configure(ctx, p, planned)
	}
	var (
		tree     manifest.Tree
		revision string
		err      error
		fault    = a.fault
	)
	if a.lacks, a.fetching = nil, false; a.remote != nil && fault == nil {
		revision, fault = a.checkRemote(planned)
	}
	switch {
	case ctx.Err() != nil:
		a.plan = nil
		return
	case a.lacks != nil && a.reader == reader && a.current != nil && a.current.Revision != "":
		// The last revision that had the path stays in force.
		tree, revision, a.unread = a.current.Tree, a.current.Revision, true
	case fault != nil:
		tree, a.unread = failedTree(p.Project.File, fault), true
	case todo.rescan || a.unread:
		a.built.Store(false)
		tree, err = a.reader.Read(ctx)
		a.unread = err != nil
	case len(todo.paths) > 0:
		a.built.Store(false)
		tree, err = a.reader.Reread(ctx, todo.paths)
		a.unread = err != nil
	default:
		tree = a.current.Tree
		tree.Dirs = a.dirs
	}
	if err != nil {
		return
	}
	next := &App{App: a.spec, Set: a.set, Tree: tree, Revision: revision, Misnamed: planned.Misnamed != nil}
	if a.dirs = tree.Dirs; a.current == nil || !sameApp(a.current, next) {
		a.current = next
	}
}

// checkRemote returns the revision of the app's own remote, or why its files cannot be read from that.
func (a *appReader) checkRemote(planned plannedApp) (revision string, err error) {
	state := a.remote.State()
	if err := unfetched(state); err != nil {
		a.fetching = !a.plan.remotes[a.remote].Due.IsZero()
		return "", planned.Fault("path", err)
	} else if isMissing(planned.path) {
		a.lacks = planned.Fault("path", fmt.Errorf("%s does not exist; create it, or correct the path", planned.Path))
		return "", a.lacks
	}
	return state.Revision, nil
}

func sameApp(a, b *App) bool {
	return a.Set == b.Set && a.Revision == b.Revision && slices.Equal(a.Tree.Roots, b.Tree.Roots) &&
		slices.EqualFunc(a.Tree.Files, b.Tree.Files, source.SameFile) && reflect.DeepEqual(a.App, b.App)
}

// configure works out the app's fields and variables, and makes a new reader if the last no longer fits.
func (a *appReader) configure(ctx context.Context, p *plan, planned plannedApp) (err error) {
	a.plan, a.spec, a.remote = p, planned.App, planned.remote
	a.set = object.Set{Name: planned.Name, Namespace: cmp.Or(planned.Namespace, p.Namespace)}
	if planned.Misnamed != nil {
		return planned.Misnamed
	}
	before := a.scope.Variables
	err = a.scope.Load(ctx, p.Cluster, planned.Placed, a.set.Namespace)
	a.watchOwn()
	if err != nil {
		return err
	}
	complete, err := planned.Complete(a.scope.Variables)
	if err != nil {
		return err
	}
	a.spec, a.unread = complete, a.unread || !before.Equal(a.scope.Variables)
	for _, file := range a.spec.Values {
		if err := scope.Confine(p.RootOf(a.spec), filepath.Join(p.Dir, filepath.FromSlash(file))); err != nil {
			return planned.Fault("values", err)
		}
	}
	if wanted := a.settingsFor(p, planned); a.reader == nil || !reflect.DeepEqual(wanted, a.settings) {
		a.settings, a.unread = wanted, true
		if a.reader, err = a.newReader(); err != nil {
			return planned.Fault("path", err)
		}
	}
	return nil
}

func (a *appReader) watchOwn() {
	if a.own, a.ownDirs = nil, nil; len(a.scope.Inputs.Files) == 0 {
		return
	}
	a.own = map[string]bool{}
	watch := fswalk.NewWatchList()
	for _, file := range a.scope.Inputs.Files {
		watch.AddRoute(file)
		if target, _, err := disk.Resolve(file); err == nil {
			a.own[target] = true
		}
	}
	a.ownDirs = watch.Sorted()
}

func (a *appReader) settingsFor(p *plan, planned plannedApp) settings {
	options := a.source.project.options
	s := settings{
		path: planned.path, root: string(p.RootOf(a.spec)), sops: a.scope.SOPS,
		skip: slices.Concat(options.Skip, a.spec.Skip), compat: slices.Concat(options.Compat, a.spec.Compat),
		chart: manifest.ChartOptions{
			Set: a.spec.Set, SetString: a.spec.SetString, Repo: a.spec.Repo, Version: a.spec.Version,
			Values: a.spec.InlineValues, Release: a.spec.ReleaseName, SkipCRDs: a.spec.SkipCRDs,
		},
		kustomize: a.spec.Kustomize, substitute: a.spec.Substitute,
	}
	for _, selector := range a.spec.Omit {
		s.omit = append(s.omit, manifest.Selector(selector))
	}
	s.still = p.home != nil
	if a.remote != nil {
		// Its values are among the project's files, and have been checked.
		s.root, s.checkout, s.still = "", a.remote.Dir(), s.still || len(a.spec.Values) == 0
	}
	for _, file := range a.spec.Values {
		s.chart.ValueFiles = append(s.chart.ValueFiles, p.pathOf(file))
	}
	if a.spec.ServiceAccount != "" {
		s.tenant = a.set.Namespace + "/" + a.spec.ServiceAccount
	}
	return s
}

func (a *appReader) newReader() (*manifest.Reader, error) {
	s := a.settings
	var confined []string
	if s.checkout != "" {
		confined = []string{s.checkout}
	}
	return manifest.NewReader([]string{s.path}, manifest.Options{
		Root: s.root, Confined: confined, Skip: s.skip, Compat: s.compat, Chart: s.chart,
		Kustomize: s.kustomize, Substitute: s.substitute, Omit: s.omit, Linked: true,
		Built: func() {
			a.built.Store(true)
			a.source.builds.Notify()
		},
		Host: manifest.Host(hosted.Seal(hosted.App{
			Variables: func() vars.Set { return a.scope.Variables },
			Git:       &a.source.git,
			IsAside:   a.isAside,
			Still:     s.still,
			SOPS:      s.sops,
			Render:    a.source.rendererFor(s.tenant).Render,
		})),
	})
}

// isAside goes by the content of another tend.yaml, as the manifests that run tend may have that name too.
func (a *appReader) isAside(path string) bool {
	if a.plan.own[path] || a.own[path] {
		return true
	} else if filepath.Base(path) != spec.FileName {
		return false
	}
	content, err := disk.ReadFile(path)
	return err == nil && spec.Declares(content)
}

// failedTree returns the tree of an app whose files cannot be read for faults of its entry in the project's file.
func failedTree(file string, err error) manifest.Tree {
	failed := manifest.File{Source: file}
	for _, fault := range flatten(err) {
		e := apply.Error{Source: file, Err: fault}
		if problem, ok := errors.AsType[changeset.Problem](fault); ok && problem.Source == file {
			e = apply.Error(problem)
		}
		failed.Errors = append(failed.Errors, e)
	}
	return manifest.Tree{Files: []manifest.File{failed}}
}

// flatten returns the errors that have been joined.
func flatten(err error) (all []error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return []error{err}
	}
	for _, part := range joined.Unwrap() {
		all = append(all, flatten(part)...)
	}
	return all
}
