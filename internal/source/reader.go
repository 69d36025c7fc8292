package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/manifest"
)

// maxAncestry bounds the wait for the ancestors of a commit, which only tend status --wait needs.
const maxAncestry = 10 * time.Second

// A Reader reads some paths, and first fetches those that are URLs. It is not safe for concurrent use.
type Reader struct {
	options Options
	// places and repositories are fetch's alone until its first success, and then stay as they are.
	places       []place
	repositories []*repository
	built        func()

	// mu guards the rest, and the directories of the mirrors.
	mu sync.Mutex
	// files is nil until the first fetch has succeeded.
	files *manifest.Reader
	// unsettled says that the mirrors are not to be read: they are in the middle of a fetch, or
	// have a revision that lacks one of the paths.
	unsettled bool
	// changed has the paths that fetches have changed since the last read.
	changed []string
	// remote is what the last good fetch says of a snapshot.
	remote    Snapshot
	workTrees workTrees
}

// A repository is the mirror of some of the places.
type repository struct {
	*mirror.Mirror
	at location.Repository
	// revision is the one whose ancestors these are.
	revision  string
	ancestors []string
}

// NewReader returns a reader of paths. It reads nothing and makes no request, so it fails only for
// a wrong call. The caller closes it, if it has read.
func NewReader(paths []string, o Options) (*Reader, error) { return newReader(paths, o, nil) }

func newReader(paths []string, o Options, built func()) (*Reader, error) {
	r := &Reader{options: o, built: built}
	for _, typed := range paths {
		p, err := parsePlace(typed, o.Chart)
		if err != nil {
			return nil, err
		}
		r.places = append(r.places, p)
	}
	// Until it is fetched, a URL is as a path that does not exist yet.
	files, err := r.open(func(location.Location) string { return "./not fetched" })
	if !slices.ContainsFunc(r.places, place.isRemote) {
		r.files = files
	}
	return r, err
}

func (r *Reader) open(pathOf func(location.Location) string) (*manifest.Reader, error) {
	o := r.options
	options := manifest.Options{Skip: o.Skip, Vars: o.Vars, VarFiles: o.VarFiles, Chart: o.Chart, Compat: o.Compat, Stdin: o.Stdin, Built: r.built}
	for _, repo := range r.repositories {
		options.Confined = append(options.Confined, repo.Dir())
	}
	paths := make([]string, len(r.places))
	for i, p := range r.places {
		if paths[i] = p.typed; p.isRemote() {
			paths[i] = pathOf(p.at)
		}
	}
	return manifest.NewReader(paths, options)
}

// Read returns what the paths declare now. It fails if a URL cannot be fetched.
func (r *Reader) Read(ctx context.Context) (Snapshot, error) { return r.ReadAt(ctx, "") }

// ReadAt is [Reader.Read] for a revision in place of the ref's newest, as [Source.Pin] has it.
func (r *Reader) ReadAt(ctx context.Context, pin string) (Snapshot, error) {
	if err := r.fetch(ctx, pin); err != nil {
		return Snapshot{}, err
	}
	snapshot := r.describe()
	var err error
	snapshot.Tree, err = r.files.Read(ctx)
	return snapshot, err
}

// Close removes what has been fetched.
func (r *Reader) Close() {
	for _, repo := range r.repositories {
		_ = repo.Close() // The next process removes what is left.
	}
	r.repositories = nil
}

// fetch brings the mirrors up to date. It may run beside reads, which it keeps out only while files move.
func (r *Reader) fetch(ctx context.Context, pin string) error {
	if !r.inOneRepository() {
		pin = ""
	}
	var revisions []string
	fetched := map[location.Repository]bool{}
	for i, p := range r.places {
		if !p.isRemote() || fetched[p.at.Repository] {
			continue
		}
		repo, err := r.repositoryOf(p.at.Repository)
		if err == nil {
			err = repo.update(ctx, pin)
		}
		if r.files == nil && p.isChart(err) {
			r.places[i].at = location.Location{Path: p.typed}
			continue
		} else if err != nil {
			return err
		}
		fetched[p.at.Repository], revisions = true, append(revisions, repo.revision)
	}

	remote := Snapshot{Revision: joinRevisions(revisions)}
	for _, p := range r.places {
		if !p.isRemote() {
			continue
		}
		repo := r.find(p.at.Repository)
		if _, err := os.Lstat(repo.Path(p.at)); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: the revision %.19s has no %s; correct the path, or put that back", repo.at, repo.revision, p.at.Path)
		}
		remote.URLs, remote.Poll = append(remote.URLs, p.at.String()), cmp.Or(r.options.Poll, DefaultPoll)
		if r.inOneRepository() {
			remote.Includes, remote.Pinned = repo.ancestors, pin
		}
	}
	if len(remote.URLs) < len(r.places) {
		remote.URLs = nil
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.remote, r.unsettled = remote, false
	var err error
	if r.files == nil {
		r.files, err = r.open(func(at location.Location) string { return r.find(at.Repository).Path(at) })
	}
	return err
}

func (r *Reader) inOneRepository() bool {
	return !slices.ContainsFunc(r.places, func(p place) bool { return !p.isRemote() || p.at.Repository != r.places[0].at.Repository })
}

func (r *Reader) find(at location.Repository) *repository {
	if i := slices.IndexFunc(r.repositories, func(repo *repository) bool { return repo.at == at }); i >= 0 {
		return r.repositories[i]
	}
	return nil
}

func (r *Reader) repositoryOf(at location.Repository) (*repository, error) {
	if repo := r.find(at); repo != nil {
		return repo, nil
	}
	o := mirror.Options{Credentials: r.options.Credentials, Around: func(change func() mirror.Update) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.changed, r.unsettled = append(r.changed, change().Changed...), true
	}}
	if len(r.repositories) > 0 {
		o.CredentialsFor = r.repositories[0].at
	}
	m, err := mirror.Open(at, o)
	if err != nil {
		return nil, err
	}
	r.repositories = append(r.repositories, &repository{Mirror: m, at: at})
	return r.find(at), nil
}

func (r *repository) update(ctx context.Context, pin string) error {
	u, err := r.Update(ctx, pin)
	if err != nil || u.Revision == r.revision {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, maxAncestry)
	defer cancel()
	r.revision = u.Revision
	r.ancestors, _ = r.Ancestors(ctx, u.Revision) // The files are of use without them.
	return nil
}

// describe returns a snapshot without its files. It comes before their read, so that a commit
// which is made meanwhile is not taken to be applied.
func (r *Reader) describe() Snapshot {
	snapshot := r.remote
	snapshot.Flags = r.options.flags()
	var local []string
	for _, p := range r.places {
		if !p.isRemote() {
			local = append(local, p.typed)
		}
	}
	switch {
	case r.options.Revision != "" && snapshot.Pinned == "":
		snapshot.Revision, snapshot.Includes = r.options.Revision, nil
	case len(local) == len(r.places):
		snapshot.Revision, snapshot.Includes = r.workTrees.revisionOf(local)
	case len(local) > 0:
		revision, _ := r.workTrees.revisionOf(local)
		snapshot.Revision = joinRevisions([]string{snapshot.Revision, revision})
	}
	return snapshot
}
