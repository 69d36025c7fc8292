package git

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/source/checkout"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/remote"
)

// A server has the refs and the objects of a repository.
type server interface {
	// list returns at least the refs that start with one of the prefixes.
	list(ctx context.Context, prefixes []string) (refs, error)
	fetch(ctx context.Context, req request, into *objects) error
	hangUp()
}

// A request asks for some commits, each with depth-1 generations of its ancestors.
type request struct {
	wants []plumbing.Hash
	depth int
	// have is a commit that need not be sent, or zero. If it is checkedOut, the client has its
	// files and none of its ancestors.
	have        plumbing.Hash
	checkedOut  bool
	onlyCommits bool
}

// A Repository is a remote, and what has last been fetched of it. It is not safe for concurrent use.
type Repository struct {
	at          location.Repository
	name        string
	credentials remote.Credentials
	server      server
	// resolved is what the ref was last found to be.
	resolved   ref
	last       *snapshot
	submodules map[submodule]*Repository
	// lineage is the commit whose ancestors were last asked for, and then those.
	lineage []string
}

// New returns a repository. It makes no request.
func New(at location.Repository, credentials remote.Credentials) (*Repository, error) {
	u, err := remote.ParseURL(at.URL)
	if err != nil {
		return nil, err
	}
	r := &Repository{at: at, name: gitdir.NameOf(at.URL), credentials: credentials}
	switch u.Scheme {
	case "file":
		path := filepath.FromSlash(u.Path)
		if filepath.VolumeName(path[1:]) != "" {
			path = path[1:]
		}
		r.server = diskServer{path}
		// A work tree is known by its own remote, whatever its folder is called.
		if name := gitdir.Repository(path); name != "" {
			r.name = name
		}
	case "ssh":
		r.server = &client{transport: &sshTransport{url: u, credentials: credentials}}
	default:
		r.server = &client{transport: &httpTransport{url: u, credentials: credentials}}
	}
	return r, nil
}

// HangUp closes the connections, and drops the credentials. The next call reads them anew.
func (r *Repository) HangUp() { r.server.hangUp() }

// Forget has the next fetch rely on nothing that an earlier one has brought.
func (r *Repository) Forget() { r.last, r.submodules = nil, nil }

// Resolve returns the commit that the ref stands for now.
func (r *Repository) Resolve(ctx context.Context) (string, error) {
	if plumbing.IsHash(r.at.Ref) {
		return strings.ToLower(r.at.Ref), nil
	}
	found, err := r.server.list(ctx, prefixes(r.at.Ref))
	if err != nil {
		return "", err
	}
	r.resolved, err = found.choose(r.at.Ref)
	return r.resolved.commit.String(), err
}

// Fetch returns the files of a commit, with those of its submodules, and puts the contents that
// are new into a store. That must have those of the last fetch, or else the error is [checkout.ErrMissing].
func (r *Repository) Fetch(ctx context.Context, commit string, into *checkout.Store) (checkout.Listing, error) {
	if !plumbing.IsHash(commit) {
		return nil, fmt.Errorf("%q is not a commit; write one with all 40 digits", commit)
	}
	listing := checkout.Listing{}
	return listing, r.fetch(ctx, plumbing.NewHash(commit), mount{listing: listing, store: into})
}

// A mount is where the files of a repository or a submodule go.
type mount struct {
	listing checkout.Listing
	store   *checkout.Store
	// prefix is empty, or ends in a slash.
	prefix string
	depth  int
}

func (r *Repository) fetch(ctx context.Context, commit plumbing.Hash, to mount) error {
	if r.last == nil || r.last.commit != commit {
		req, found := request{wants: r.want(commit), depth: 1}, newObjects(to.store, nil)
		if r.last != nil {
			req.have, req.checkedOut, found.known = r.last.commit, true, r.last.trees
		}
		if err := r.server.fetch(ctx, req, found); err != nil {
			return err
		}
		next, err := readSnapshot(found, commit)
		if err != nil {
			return err
		}
		r.last = next
	}
	for name, entry := range r.last.files {
		if err := to.listing.Add(to.prefix+name, entry); err != nil {
			return err
		}
	}
	if err := to.listing.Mark(to.prefix, r.name, to.store); err != nil {
		return err
	}
	if err := to.store.Limits.CheckCount(len(to.listing)); err != nil || r.at.NoSubmodules {
		return err
	}
	return r.fetchSubmodules(ctx, to)
}

// want returns what to ask for to get a commit. Some servers give that of an annotated tag only by the tag.
func (r *Repository) want(commit plumbing.Hash) []plumbing.Hash {
	if commit == r.resolved.commit {
		return []plumbing.Hash{r.resolved.tip}
	}
	return []plumbing.Hash{commit}
}
