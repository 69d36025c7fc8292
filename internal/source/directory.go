package source

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/source/dirwatch"
	"github.com/kubetend/tend/manifest"
)

// idleFactor bounds the time spent on events that change nothing, such as
// those of a log file beside the directory, to a tenth.
const idleFactor = 10

// A directory is a [Source] of files on the local disk, where mirrors have put any that are remote.
type directory struct {
	*Reader
	rescan time.Duration
	// wake is ready when a slow build, which goes on while other files are read, or a fetch has ended.
	wake chan struct{}
	// refreshes ask Watch to read all files now. It closes the channel that it receives
	// once it has handed on what it found.
	refreshes chan chan struct{}
	// fetches is ready when the remotes are to be asked before the next poll.
	fetches chan struct{}
	pin     atomic.Pointer[string]
	// fetched is when the last fetch that worked began, or nil.
	fetched atomic.Pointer[time.Time]
}

func openDirectory(paths []string, o Options) (_ *directory, err error) {
	d := &directory{rescan: dirwatch.RescanEvery, wake: make(chan struct{}, 1), refreshes: make(chan chan struct{}), fetches: make(chan struct{}, 1)}
	d.pin.Store(new(""))
	d.Reader, err = newReader(paths, o, func() { signal(d.wake) })
	return d, err
}

func signal(ready chan<- struct{}) {
	select {
	case ready <- struct{}{}:
	default:
	}
}

func (d *directory) Refresh(ctx context.Context) {
	done := make(chan struct{})
	select {
	case d.refreshes <- done:
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (d *directory) Watch(ctx context.Context, log *slog.Logger, found func(Snapshot)) {
	defer d.Close()
	var wg sync.WaitGroup
	defer wg.Wait()
	if d.files == nil {
		wg.Go(func() { d.poll(ctx) })
	}
	w := dirwatch.New(d.rescan, log)
	defer w.Close()
	var (
		last  *Snapshot
		asked chan struct{}
	)
	for ctx.Err() == nil {
		began := time.Now()
		named, rescans := w.Take()
		rescans = rescans || asked != nil
		snapshot, ok := d.read(ctx, named, rescans)
		if rescans {
			w.Rescanned()
		}
		var notBefore time.Time
		if ok && (last == nil || !same(*last, snapshot, asked != nil)) {
			last = &snapshot
			found(snapshot)
		} else if !rescans {
			notBefore = began.Add(idleFactor * time.Since(began))
		}
		if asked != nil {
			close(asked)
		}
		if asked = nil; !ok || !w.Watch(d.withoutMirrors(snapshot.Dirs)) {
			asked = w.Await(ctx, notBefore, d.refreshes, d.wake)
		}
	}
}

// same reports whether a snapshot is no news. A build that is under way is reported only along with
// another change, or on a refresh: that precedes a delete, which the build must hold back.
func same(was, is Snapshot, refreshing bool) bool {
	return was.Revision == is.Revision && was.Pinned == is.Pinned && slices.EqualFunc(was.Files, is.Files, func(was, is manifest.File) bool {
		return SameFile(was, is) || !refreshing && was.Source == is.Source && IsBuilding(is)
	})
}

// read reads what events and fetches have named, or everything. It reports false if ctx has ended,
// or if the mirrors cannot be read for now.
func (d *directory) read(ctx context.Context, named []string, everything bool) (snapshot Snapshot, ok bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.changed = append(d.changed, named...); d.files == nil || d.unsettled {
		return Snapshot{}, false
	}
	named, d.changed = d.changed, nil
	snapshot = d.describe()
	var err error
	if everything {
		snapshot.Tree, err = d.files.Read(ctx)
	} else {
		snapshot.Tree, err = d.files.Reread(ctx, named)
	}
	// Files that something else has removed from a mirror must not look as if they had left the repository.
	if slices.ContainsFunc(d.repositories, func(repo *repository) bool { return !repo.Intact() }) {
		d.Fetch()
		return Snapshot{}, false
	}
	return snapshot, err == nil
}

// withoutMirrors returns the directories that need a watch. A mirror names its own changes.
func (d *directory) withoutMirrors(dirs []string) []string {
	return slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool {
		return slices.ContainsFunc(d.repositories, func(repo *repository) bool { return disk.Within(dir, filepath.Dir(repo.Dir())) })
	})
}
