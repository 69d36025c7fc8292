package source

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/kubetend/tend/manifest"
)

const (
	// rescanEvery is for file systems that send no events.
	rescanEvery = 15 * time.Second
	// A read waits for quiet, so that it seldom meets a file that is half
	// written, and for at most maxSettle.
	quiet     = 50 * time.Millisecond
	maxSettle = time.Second
	// idleFactor bounds the time spent on events that change nothing, such as
	// those of a log file beside the directory, to a tenth.
	idleFactor = 10
)

// A directory is a [Source] of files on the local disk.
type directory struct {
	reader   *manifest.Reader
	revision string
	rescan   time.Duration
	// built is ready when a slow build, which goes on while other files are read, has ended.
	built chan struct{}
	// refreshes ask Watch to read all files now. It closes the channel that it receives
	// once it has handed on what it found.
	refreshes chan chan struct{}
}

func openDirectory(paths []string, o Options) (_ *directory, err error) {
	d := &directory{revision: o.Revision, rescan: rescanEvery, built: make(chan struct{}, 1), refreshes: make(chan chan struct{})}
	d.reader, err = manifest.NewReader(paths, manifest.Options{Skip: o.Skip, Vars: o.Vars, VarFiles: o.VarFiles, Chart: o.Chart, Compat: o.Compat, Built: func() {
		select {
		case d.built <- struct{}{}:
		default:
		}
	}})
	return d, err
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
	w := newDirWatcher(d.rescan, log)
	defer w.close()
	var (
		last  *manifest.Tree
		asked chan struct{}
	)
	for ctx.Err() == nil {
		began := time.Now()
		rescans := asked != nil || !began.Before(w.rescanAt)
		tree, err := w.read(ctx, d.reader, rescans)
		if err != nil {
			return
		}
		var notBefore time.Time
		// A build that is under way is reported only along with another change, or on a
		// refresh: that precedes a delete, which the build must hold back.
		same := func(was, is manifest.File) bool {
			return SameFile(was, is) || asked == nil && was.Source == is.Source && IsBuilding(is)
		}
		if last == nil || !slices.EqualFunc(last.Files, tree.Files, same) {
			last = &tree
			found(Snapshot{Tree: tree, Revision: d.revision})
		} else if !rescans {
			notBefore = began.Add(idleFactor * time.Since(began))
		}
		if asked != nil {
			close(asked)
		}
		// What happened in a directory before it was watched sent no event.
		if w.watch(tree.Dirs) {
			asked, w.rescanAt = nil, time.Time{}
		} else {
			asked = w.await(ctx, notBefore, d.refreshes, d.built)
		}
	}
}
