// Package dirwatch tells when some directories may have changed, once they have come to rest.
//
// One watcher can serve any number of readers: it watches the directories of all, and names the paths.
package dirwatch

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"time"

	"github.com/fsnotify/fsnotify"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// RescanEvery is for file systems that send no events.
	RescanEvery = 15 * time.Second
	// A read waits for quiet, so that it seldom meets a file that is half
	// written, and for at most maxSettle.
	quiet     = 50 * time.Millisecond
	maxSettle = time.Second
)

// A Watcher tells when some directories may have changed. Where the system
// refuses to watch them, the rescan alone does. It is not safe for concurrent use.
type Watcher struct {
	notify *fsnotify.Watcher // nil if there is none to be had
	rescan time.Duration
	log    *slog.Logger
	warned bool
	// named are the paths of the events since the last read. From rescanAt on they
	// are not relied on.
	named    sets.Set[string]
	rescanAt time.Time
}

// New returns a watcher of no directories, whose first rescan is due. The caller closes it.
func New(rescan time.Duration, log *slog.Logger) *Watcher {
	notify, err := fsnotify.NewWatcher()
	w := &Watcher{notify: notify, rescan: rescan, log: log, named: sets.New[string]()}
	w.check(err)
	return w
}

func (w *Watcher) check(err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !w.warned {
		w.warned = true
		w.log.Warn("cannot watch the files, so changes are found by rescanning", "every", w.rescan, "error", err)
	}
}

// Close ends the watches.
func (w *Watcher) Close() {
	if w.notify != nil {
		_ = w.notify.Close() // nothing is lost if that fails
	}
}

// Take returns the paths that events have named since the last call. rescan says that they
// cannot be relied on, so that the caller has to read everything, and then call [Watcher.Rescanned].
func (w *Watcher) Take() (named []string, rescan bool) {
	named = w.named.UnsortedList()
	w.named = sets.New[string]()
	return named, !time.Now().Before(w.rescanAt)
}

// Rescanned starts the time until the next rescan.
func (w *Watcher) Rescanned() { w.rescanAt = time.Now().Add(w.rescan) }

// Postpone has the next rescan wait at least so long, unless something calls for one.
func (w *Watcher) Postpone(wait time.Duration) {
	if at := time.Now().Add(wait); at.After(w.rescanAt) {
		w.rescanAt = at
	}
}

// Watch watches just dirs, and reports whether one is new. What happened in that sent no
// event, so a rescan is due then.
func (w *Watcher) Watch(dirs []string) bool {
	if w.notify == nil {
		return false
	}
	before := sets.New(w.notify.WatchList()...)
	for dir := range before.Difference(sets.New(dirs...)) {
		_ = w.notify.Remove(dir) // it fails if the directory is gone, and the watch with it
	}
	// A watch moves away with its directory's parent, so each is added every time.
	for _, dir := range dirs {
		w.check(w.notify.Add(dir))
	}
	// The same directory under a second name is accepted, and not listed.
	isNew := !before.HasAll(w.notify.WatchList()...)
	if isNew {
		w.rescanAt = time.Time{}
	}
	return isNew
}

// Await returns when events have come and then stopped, which counts no sooner than
// notBefore, when a rescan is due, when ctx ends, or on a value from asks, which it returns, or from wake.
func (w *Watcher) Await(ctx context.Context, notBefore time.Time, asks <-chan chan struct{}, wake <-chan struct{}) (asked chan struct{}) {
	var (
		events <-chan fsnotify.Event
		errs   <-chan error
	)
	if w.notify != nil {
		events, errs = w.notify.Events, w.notify.Errors
	}
	var settled <-chan time.Time
	for deadline := time.After(time.Until(w.rescanAt)); ; settled = time.After(max(quiet, time.Until(notBefore))) {
		select {
		case <-ctx.Done():
			return nil
		case <-deadline:
			return nil
		case <-settled:
			return nil
		case <-wake:
			return nil
		case asked = <-asks:
			return asked
		case event := <-events:
			w.named.Insert(event.Name)
		case err := <-errs:
			w.rescanAt = time.Time{}
			// An overflow only says that much has changed.
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				w.check(err)
			}
		}
		if settled == nil {
			deadline = time.After(maxSettle)
		}
	}
}
