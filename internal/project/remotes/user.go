package remotes

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/source/location"
)

// maxKept bounds the changed paths that wait for a user.
const maxKept = 10_000

// A User reads remotes for one cluster. One goroutine at a time may use it.
type User struct {
	pool *Pool
	// These are guarded by the pool's mu.
	uses    sets.Set[*Remote]
	changes Changes
}

// Changes are what has happened to the directories that a user reads.
type Changes struct {
	// Any says that one has been updated, though perhaps to a revision with the same files.
	Any bool
	// Paths are those of the files that were added, edited or removed, unless there are TooMany.
	Paths   []string
	TooMany bool
}

// NewUser returns a user of just the project's own remote, if it has one.
func (p *Pool) NewUser() *User {
	p.mu.Lock()
	defer p.mu.Unlock()
	u := &User{pool: p, uses: sets.New[*Remote]()}
	p.users = append(p.users, u)
	return u
}

// tell notes for the users of a remote that it has been updated.
func (p *Pool) tell(r *Remote, paths []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, u := range p.users {
		if c := &u.changes; r.isHome || u.uses.Has(r) {
			c.Any, c.Paths = true, append(c.Paths, paths...)
			if c.TooMany = c.TooMany || len(c.Paths) > maxKept; c.TooMany {
				c.Paths = nil
			}
		}
	}
}

// Read calls read with the changes since the last call. No directory changes until it returns,
// so it must not wait for a fetch.
func (u *User) Read(read func(Changes)) {
	u.pool.files.RLock()
	defer u.pool.files.RUnlock()
	u.pool.mu.Lock()
	changes := u.changes
	u.changes = Changes{}
	u.pool.mu.Unlock()
	read(changes)
}

// Use returns the remote of a repository, at a revision if pin is not empty. One that is new begins to be fetched.
func (u *User) Use(repo location.Repository, pin string) (r *Remote, err error) {
	u.pool.mu.Lock()
	defer u.pool.mu.Unlock()
	if r = u.pool.remotes[key{repo, pin}]; r == nil {
		if r, err = u.pool.open(key{repo, pin}, false); err != nil {
			return nil, err
		}
	}
	u.uses.Insert(r)
	return r, nil
}

// Keep gives up all remotes but some. One that has no user left is removed.
func (u *User) Keep(remotes []*Remote) {
	p := u.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	u.uses = sets.New(remotes...)
	for k, r := range p.remotes {
		used := r.isHome
		for _, other := range p.users {
			used = used || other.uses.Has(r)
		}
		if !used {
			r.stop()
			delete(p.remotes, k)
		}
	}
}
