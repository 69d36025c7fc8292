// Package preview keeps the difference between some files and a cluster current, while somebody looks at it.
package preview

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/manifest"
)

// Files are what a set or a project declares for one cluster. They are safe for concurrent use.
type Files interface {
	// Watch calls changed once they have been read, and again whenever they differ, until ctx ends.
	Watch(ctx context.Context, changed func())
	// Diff compares the files, as they were last read, with the cluster.
	Diff(ctx context.Context) ([]Run, error)
	// Tree returns those of one set. It is empty if they have no such set.
	Tree(set apply.Set) manifest.Tree
}

// A Run is the difference for one set.
type Run struct {
	apply.Result
	Set apply.Set
	Err error
}

// A Result is the last comparison.
type Result struct {
	Runs []Run
	Err  error
	// Done says that there has been one, and Outdated that the files or the cluster have changed since.
	Done, Outdated bool
}

// A Preview compares only when it is asked, and something has changed. It is safe for concurrent use.
type Preview struct {
	Files
	// asked holds a token once a comparison is wanted.
	asked chan struct{}

	mu sync.Mutex
	// edits counts the changes of the files, and cluster is the version of the cluster that was last asked for.
	wanted, compared version
	result           Result
}

type version struct{ edits, cluster int64 }

// New returns a preview that does nothing until it is run.
func New(files Files) *Preview { return &Preview{Files: files, asked: make(chan struct{}, 1)} }

// Run follows the files until ctx ends. changed is called when [Preview.Result] should be asked again.
func (p *Preview) Run(ctx context.Context, changed func()) {
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() {
		p.Watch(ctx, func() {
			p.mu.Lock()
			p.wanted.edits++
			p.mu.Unlock()
			changed()
		})
	})
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.asked:
		}
		began := time.Now()
		failed := p.compare(ctx)
		changed()
		// A cluster that never rests gets half of the time, and one that fails a try now and then.
		pause := time.Since(began)
		if failed {
			pause = time.Second
		}
		backoff.Policy{First: pause, Longest: pause}.Wait(ctx, 1, nil)
	}
}

func (p *Preview) compare(ctx context.Context) (failed bool) {
	p.mu.Lock()
	wanted, current := p.wanted, p.isCurrent()
	p.mu.Unlock()
	if current {
		return false
	}
	runs, err := p.Diff(ctx)
	for i := range runs {
		// Most objects of a large set are unchanged, and nothing shows those.
		runs[i].Changes = slices.Clip(collections.Filter(runs[i].Changes, func(c apply.Change) bool { return c.Action != apply.Unchanged }))
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.compared, p.result = wanted, Result{Runs: runs, Err: err, Done: true}
	return err != nil
}

func (p *Preview) isCurrent() bool {
	return p.wanted.edits == 0 || p.compared == p.wanted && !apierr.Transient(p.result.Err)
}

// Result returns the last comparison, and starts another if the files or the cluster have changed since.
func (p *Preview) Result(cluster int64) Result {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.wanted.cluster = max(p.wanted.cluster, cluster); !p.isCurrent() {
		select {
		case p.asked <- struct{}{}:
		default:
		}
	}
	result := p.result
	result.Outdated = p.compared != p.wanted
	return result
}

// Line returns where the files declare a member, or 0.
func (p *Preview) Line(set apply.Set, m apply.Member) int {
	for _, file := range p.Tree(set).Files {
		if file.Source != m.Source {
			continue
		}
		for _, o := range file.Objects {
			if key := source.KeyOf(m.Namespace, o); key.Kind == m.Kind.Kind && key.Name == m.Name && (m.Namespace == "" || key.Namespace == m.Namespace) {
				return o.Line
			}
		}
	}
	return 0
}
