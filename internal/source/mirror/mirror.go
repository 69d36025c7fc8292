// Package mirror keeps one revision of a git repository or an OCI artifact in a local directory.
//
// The directory looks like a clone to package manifest, so a set remembers the same paths
// whether it is applied from a URL or from a checkout. No link in it leads out of it. Paths
// that the files name may, so read it with the directory as manifest.Options.Root.
package mirror

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/source/checkout"
	"github.com/kubetend/tend/internal/source/git"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/oci"
	"github.com/kubetend/tend/internal/source/remote"
)

// MaxAncestors is the most commits that [Mirror.Ancestors] returns.
const MaxAncestors = 100

// maxDuration ends a call to a server that sends just enough not to count as silent.
const maxDuration = 10 * time.Minute

// Options adjust a [Mirror]. The zero value uses the user's own credentials and cache directory.
type Options struct {
	// Credentials is the directory of --credentials.
	Credentials string
	// CredentialsFor is the repository whose host may have the secrets at the top of that
	// directory, such as that of a project. The default is the mirror's own, unless Named is set.
	CredentialsFor location.Repository
	// Named says that a project's file has named the repository, and not the command line.
	Named bool
	// Remote says that the files of a remote project have named the repository. It cannot be file:// then.
	Remote bool
	// CacheDir is where the directory is made. The default is $TEND_CACHE_DIR, or the user's cache.
	CacheDir string
	Limits   checkout.Limits
	// Around, if set, has to call change, which puts a fetched revision in the directory and makes no
	// request. So it can keep readers out for just that time. It must not call the mirror.
	Around func(change func() Update)
}

// An Update tells what [Mirror.Update] has done.
type Update struct {
	// Revision is the commit or the digest that the directory holds.
	Revision string
	// Changed has the absolute paths of the files that were added, edited or removed.
	Changed []string
}

// An upstream is a git repository or the artifacts of one name.
type upstream interface {
	Resolve(ctx context.Context) (revision string, err error)
	Fetch(ctx context.Context, revision string, into *checkout.Store) (checkout.Listing, error)
	Ancestors(ctx context.Context, revision string, limit int, scratch *checkout.Store) ([]string, error)
	Forget()
	HangUp()
}

// A Mirror is a directory that follows a repository. Its methods may be called concurrently, but
// whoever reads the directory during an update may see parts of two revisions.
type Mirror struct {
	at     location.Repository
	dir    *checkout.Dir
	around func(func() Update)

	mu       sync.Mutex
	upstream upstream
	revision string
}

// Open returns a mirror whose directory is empty. It makes no request. The caller closes it.
func Open(repo location.Repository, o Options) (*Mirror, error) {
	if o.Remote && repo.OnDisk() {
		return nil, fmt.Errorf("%s: a remote project cannot name the files of this machine", repo)
	}
	if o.CredentialsFor.Kind == location.Local && !o.Named {
		o.CredentialsFor = repo
	}
	credentials := remote.Credentials{Dir: o.Credentials}
	if o.CredentialsFor.Kind != location.Local {
		credentials.Owner, _ = remote.ParseURL(o.CredentialsFor.URL) // What is no URL owns nothing.
	}
	m := &Mirror{at: repo, around: o.Around}
	if m.around == nil {
		m.around = func(change func() Update) { change() }
	}
	var err error
	switch repo.Kind {
	case location.Git:
		m.upstream, err = git.New(repo, credentials)
	case location.OCI:
		m.upstream, err = oci.New(repo, credentials)
	default:
		return nil, errors.New("a local path has no mirror")
	}
	if err == nil {
		m.dir, err = newDir(cmp.Or(gitdir.NameOf(repo.URL), "repository"), o)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", repo, err)
	}
	return m, nil
}

func newDir(name string, o Options) (*checkout.Dir, error) {
	if cache := cmp.Or(o.CacheDir, os.Getenv("TEND_CACHE_DIR")); cache != "" {
		return checkout.New(filepath.Join(cache, "sources"), name, o.Limits)
	}
	if cache, err := os.UserCacheDir(); err == nil {
		if dir, err := checkout.New(filepath.Join(cache, "tend", "sources"), name, o.Limits); err == nil {
			return dir, nil
		}
	}
	// A container's user often has no home.
	dir, err := checkout.New(os.TempDir(), name, o.Limits)
	if err != nil {
		return nil, fmt.Errorf("there is no place for its files: %w; set TEND_CACHE_DIR", err)
	}
	return dir, nil
}

// Dir returns the directory, which is absolute, free of links and always the same.
func (m *Mirror) Dir() string { return m.dir.Path() }

// Path returns where a location in the mirror's repository is on the disk.
func (m *Mirror) Path(l location.Location) string { return filepath.Join(m.Dir(), l.Path) }

// Update makes the directory hold the newest revision of the ref, or pin if that is not empty. If
// that is there already, it costs one listing of refs or one HEAD request, and for a pin none.
// After a failure the directory is as it was, and the result has its revision.
func (m *Mirror) Update(ctx context.Context, pin string) (Update, error) {
	var changed []string
	var revision string
	err := m.call(ctx, func(ctx context.Context) (err error) {
		changed, err = m.update(ctx, strings.ToLower(pin))
		revision = m.revision
		return err
	})
	return Update{Revision: revision, Changed: changed}, err
}

func (m *Mirror) update(ctx context.Context, revision string) (changed []string, err error) {
	if revision == "" {
		if revision, err = m.upstream.Resolve(ctx); err != nil {
			return nil, err
		}
	}
	if !m.dir.Intact() {
		m.upstream.Forget()
	} else if revision == m.revision {
		return nil, nil
	}
	changed, err = m.checkOut(ctx, revision)
	if errors.Is(err, checkout.ErrMissing) {
		// The server took more for granted than one commit, so ask again for everything.
		changed, err = m.checkOut(ctx, revision)
	}
	return changed, err
}

func (m *Mirror) checkOut(ctx context.Context, revision string) (changed []string, err error) {
	store, err := m.dir.NewStore()
	if err != nil {
		return nil, err
	}
	defer store.Close()
	listing, err := m.upstream.Fetch(ctx, revision, store)
	if err == nil {
		m.around(func() Update {
			if changed, err = m.dir.Replace(listing, store); err == nil {
				m.revision = revision
			}
			return Update{Revision: m.revision, Changed: changed}
		})
	}
	if err != nil {
		m.upstream.Forget()
	}
	return changed, err
}

// Intact reports whether the files are still as the last update left them. If something else has
// removed or changed some, they must not be read until the next update has mended them. It does
// not wait for a fetch, and may be false while an update moves files.
func (m *Mirror) Intact() bool { return m.dir.Untouched() }

// Ancestors returns the commits that a revision descends from, the nearest first, and at most
// [MaxAncestors]. It makes no request for a child of the revision that it was last asked about.
func (m *Mirror) Ancestors(ctx context.Context, revision string) (commits []string, err error) {
	err = m.call(ctx, func(ctx context.Context) error {
		scratch, err := m.dir.NewStore()
		if err != nil {
			return err
		}
		defer scratch.Close()
		commits, err = m.upstream.Ancestors(ctx, revision, MaxAncestors, scratch)
		return err
	})
	return commits, err
}

// call runs one conversation with the server, and makes its error fit to print.
func (m *Mirror) call(ctx context.Context, talk func(context.Context) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer m.upstream.HangUp()
	ctx, cancel := context.WithTimeoutCause(ctx, maxDuration, fmt.Errorf("the fetch took longer than the limit of %v", maxDuration))
	defer cancel()
	if err := talk(ctx); err != nil {
		return fmt.Errorf("%s: %w", m.at, access.Redacted(cmp.Or(context.Cause(ctx), err)))
	}
	return nil
}

// Close removes the directory.
func (m *Mirror) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.dir.Close()
}
