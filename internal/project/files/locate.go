package files

// What the path of an app leads to.

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/project/remotes"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/source/location"
)

// A plannedApp is an app, and the way to its files.
type plannedApp struct {
	spec.Placed
	// path is what its reader is given: a path on this machine, or a remote chart.
	path string
	// remote is set if its files are in another repository than the project's.
	remote *remotes.Remote
}

// locate finds the files of an app. A repository that is new begins to be fetched.
func (p *plan) locate(app spec.Placed) (plannedApp, error) {
	planned := plannedApp{Placed: app, path: app.Path}
	switch {
	case app.Misnamed != nil:
		return planned, nil //nolint:nilerr // That fails only this app, when it is read.
	case app.Has("repo") && chartdoc.IsLocal(app.Path):
		return planned, errors.New("with a repo, it is the name of a chart there; write just that name, or remove repo")
	case app.Has("repo"):
		return planned, nil
	case location.IsURL(app.Path):
		return p.locateURL(planned)
	}
	planned.path = p.pathOf(app.Path)
	return planned, p.checkOwn(app, filepath.Join(p.Dir, filepath.FromSlash(app.Path)))
}

// checkOwn returns an error unless an app may read a path among the project's own files, and that exists.
func (p *plan) checkOwn(app spec.Placed, path string) error {
	if err := scope.Confine(p.RootOf(app.App), path); err != nil {
		return err
	}
	if p.watch.AddRoute(path); isMissing(path) {
		return fmt.Errorf("%s does not exist; create it, or correct the path", app.Path)
	}
	return nil
}

// isMissing reports whether there is neither a path nor the marker that skips it.
func isMissing(path string) bool {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	_, err := os.Lstat(path + fswalk.SkipSuffix)
	return err != nil
}

func (p *plan) locateURL(app plannedApp) (plannedApp, error) {
	at, err := p.at.Join(app.Path)
	switch {
	case err != nil:
		return app, err
	case isChartURL(at, app.Placed):
		return app, nil
	case p.home != nil && at.Repository == p.at.Repository:
		app.path = filepath.Join(p.home.Dir(), filepath.FromSlash(at.Path))
		return app, p.checkOwn(app.Placed, app.path)
	}
	var pin string
	if p.pin != nil {
		pin = p.pin.Apps[app.Name]
	}
	remote, err := p.use(repositoryFor(at, app.Path, app.ServiceAccount != ""), pin)
	if err == nil && (at.Path != "." || !p.remotes[remote].Chart) {
		app.remote, app.path = remote, filepath.Join(remote.Dir(), filepath.FromSlash(at.Path))
	}
	return app, err
}

// repositoryFor returns what to fetch for a location, which is written as url. For an account that has submodules only
// if the URL says so: they are fetched with tend's credentials, and whoever writes the files names them.
func repositoryFor(at location.Location, url string, hasAccount bool) location.Repository {
	if hasAccount && at.Kind == location.Git && !strings.Contains(url, "submodules=") {
		at.NoSubmodules = true
	}
	return at.Repository
}

// isChartURL reports whether a URL is known to be a chart's without asking its server.
func isChartURL(at location.Location, app spec.Placed) bool {
	if at.Kind == location.OCI {
		return at.Path == "." && app.Has("version")
	}
	_, rest, _ := strings.Cut(app.Path, "://")
	return strings.HasPrefix(app.Path, "http") && chartdoc.IsArchive(rest) && !strings.Contains(rest, "//")
}

func (p *plan) use(repo location.Repository, pin string) (*remotes.Remote, error) {
	remote, err := p.user.Use(repo, pin)
	if _, known := p.remotes[remote]; err == nil && !known {
		p.remotes[remote] = remote.State()
	}
	return remote, err
}

// awaitedUntil returns until when to wait for the remotes that were being fetched for the first time, or zero if none was.
func (p *plan) awaitedUntil() (until time.Time) {
	for _, state := range p.remotes {
		if end := state.Due.Add(fetchPatience); !state.Due.IsZero() && end.After(until) {
			until = end
		}
	}
	return until
}

// remotesHaveMoved reports whether one has become readable or awaited, or fails in another way, since the plan was made.
func (p *plan) remotesHaveMoved() bool {
	for r, was := range p.remotes {
		if is := r.State(); !is.Due.Equal(was.Due) || fmt.Sprint(unfetched(is)) != fmt.Sprint(unfetched(was)) {
			return true
		}
	}
	return false
}

// Glob is a part of [spec.Environment].
func (p *plan) Glob(key, pattern string, hasAccount bool) ([]spec.Match, error) {
	if !location.IsURL(pattern) {
		return globber{dir: p.Dir, root: p.RootOf(spec.App{}), watch: p.watch}.glob(pattern)
	}
	at, err := p.at.Join(pattern)
	if err != nil {
		return nil, err
	} else if !strings.Contains(at.Path, "*") {
		return nil, errors.New(`only the directory of a URL can have the "*", as in https://example.com/repo.git//apps/*`)
	}
	remote := p.home
	if remote == nil || at.Repository != p.at.Repository {
		if remote, err = p.use(repositoryFor(at, pattern, hasAccount), p.pinOfGlob(key)); err != nil {
			return nil, err
		}
	}
	if err := unfetched(p.remotes[remote]); err != nil {
		return nil, err
	}
	matches, err := globber{dir: remote.Dir(), root: disk.Root(remote.Dir()), watch: p.watch}.glob(at.Path)
	address, query, hasQuery := strings.Cut(pattern, "?")
	for i, match := range matches {
		// The pattern's own spelling is kept, so that an entry with the same path is known for that.
		if prefix, ok := strings.CutSuffix(strings.TrimSuffix(address, "/"), at.Path); ok && hasQuery {
			matches[i].Path = prefix + match.Path + "?" + query
		} else if ok {
			matches[i].Path = prefix + match.Path
		} else {
			matches[i].Path = location.Location{Repository: at.Repository, Path: match.Path}.String()
		}
	}
	return matches, err
}

// pinOfGlob returns the revision that the apps of a glob are pinned to, so that it matches the directories of then.
func (p *plan) pinOfGlob(key string) string {
	if p.pin == nil {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(p.pin.Apps)) {
		if p.Project.GlobOf(name) == key {
			return p.pin.Apps[name]
		}
	}
	return ""
}

// unfetched returns why the directory of a remote cannot be read yet, or nil.
func unfetched(s remotes.State) error {
	switch {
	case s.Revision != "" && (s.Pin == "" || s.Pin == s.Revision):
		return nil
	case s.Err == nil || !s.Due.IsZero():
		return fmt.Errorf("%s is still being fetched", s.Repository)
	case s.Pin != "":
		return fmt.Errorf("the pinned revision cannot be fetched: %w; tend resume lifts the pin", s.Err)
	}
	return s.Err
}
