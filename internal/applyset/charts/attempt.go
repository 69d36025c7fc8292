package charts

// When a chart is rendered, and how long a pass waits for that.

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/release"
)

// A cause is why a chart is to be rendered.
type cause int

const (
	// current is for one that is not.
	current cause = iota
	// due is for a retry, a range of versions or a certificate. Until it has ended, the last result stands.
	due
	// observed is for a change of what it has read, and edited for one of the files or of what is served.
	observed
	edited
	// unrendered is for one that has no result.
	unrendered
)

// patience returns how long a loop waits for a render. After that it goes on repairing, as a
// registry may never answer. It has nothing to repair a chart by that it has never rendered.
func (c cause) patience() time.Duration {
	switch c {
	case unrendered:
		return time.Minute
	case due:
		return time.Second
	}
	return 5 * time.Second
}

// causeFor returns why a chart is to be rendered now. Unless the round is the first, only the kinds that
// other charts define count.
func (r *Renderer) causeFor(ctx context.Context, c *chartspec.Chart, served *conn.Catalog, first bool) cause {
	last, now := r.results[r.idOf(c)], time.Now()
	switch {
	case r.attempts[r.idOf(c)] != nil:
		return current
	case last == nil:
		return unrendered
	case last.chart != c, last.UsesAPIs && !last.saw(r.apisFor(c, served)), r.inputsChanged(last):
		return edited
	case !first, !r.options.Rerender, !last.pace.Due(now):
		return current
	case r.readsChanged(ctx, last):
		return observed
	case !last.due.IsZero() && !now.Before(last.due):
		return due
	}
	return current
}

func (r *Renderer) inputsChanged(last *result) bool {
	for key, was := range last.inputs {
		if !bytes.Equal(was, r.declared[key]) {
			return true
		}
	}
	return false
}

// Due returns when a chart has to be rendered again although nothing changes any more; zero for never.
func (r *Renderer) Due() (due time.Time) {
	for id, result := range r.results {
		if r.options.Rerender && r.attempts[id] == nil && !result.due.IsZero() {
			due = backoff.Sooner(due, slices.MaxFunc([]time.Time{result.due, result.pace.Until}, time.Time.Compare))
		}
	}
	return due
}

// An attempt is one render, which may outlast the pass that has started it. It shares nothing
// with the renderer that either of them changes.
type attempt struct {
	// result starts as a copy of the last, and is the next once the task has ended.
	result
	cause   cause
	request release.Request
	reader  *reader
	render  release.RenderFunc
	// inLoop is [changeset.Options.Rerender], and mayLackRights [Renderer.MayLackRights].
	inLoop, mayLackRights bool
	task                  *parallel.Task
}

func (r *Renderer) newAttempt(c *chartspec.Chart, why cause, served *conn.Catalog, known map[string]release.Summary) *attempt {
	set, key := r.cluster.Set, c.Key(r.cluster.Set)
	a := &attempt{
		result: *cmp.Or(r.results[r.idOf(c)], newResult(set, c)), cause: why, render: r.files.Origin.Render,
		reader: newReader(r.cluster.Conn, served, r.declared), inLoop: r.options.Rerender, mayLackRights: r.MayLackRights,
	}
	a.chart, a.apis, a.release.Key = c, r.apisFor(c, served), key
	a.request = release.Request{
		Set: set, Chart: c, Cluster: a.reader, Offline: served == nil, KubeVersion: r.kubeVersion, APIVersions: a.apis,
		Known: known[r.idOf(c)], TakeOver: r.options.TakeOver, NewValues: r.options.NewValues, Now: time.Now(),
	}
	if r.Former != nil {
		var summary release.Summary
		a.former, summary = r.Former(r.idOf(c))
		a.request.Known = cmp.Or(a.request.Known, summary)
	}
	if pin := r.files.Origin.Pin; pin != nil {
		a.request.Rollback = true
		// A local chart goes back with the files.
		if len(c.Files) == 0 {
			a.request.PinnedVersion = pin.Charts[r.idOf(c)]
		}
	}
	if served != nil {
		_, a.request.DownAPIs = served.APIVersions()
		a.request.Rotate = !a.Stable && slices.ContainsFunc(r.options.RotateSecrets, func(name string) bool { return name == key.Name || name == key.Namespace+"/"+key.Name })
	}
	return a
}

// start starts some attempts, and waits for them as long as their causes warrant.
func (r *Renderer) start(ctx context.Context, attempts []*attempt) {
	began := time.Now()
	parallel.Each(len(attempts), runtime.GOMAXPROCS(0), func(i int) {
		a, patience := attempts[i], time.Duration(math.MaxInt64)
		if a.inLoop {
			patience = a.cause.patience() - time.Since(began)
		}
		a.task = parallel.Start(ctx, patience, a.run, r.cluster.Cache.Wake)
	})
	for _, a := range attempts {
		r.attempts[r.idOf(a.request.Chart)], r.changed = a, true
	}
}

// collect takes the results of the attempts that have ended.
func (r *Renderer) collect() {
	for id, a := range r.attempts {
		if a.task.Ended() {
			result := a.result // without the reader, which has all that it has read
			r.results[id], r.changed = &result, true
			delete(r.attempts, id)
		}
	}
}

// HasNews reports whether a render has ended that no pass has waited for.
func (r *Renderer) HasNews() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(r.attempts)), func(a *attempt) bool { return a.task.Ended() })
}

func (a *attempt) run(ctx context.Context) {
	var rendering release.Rendering
	if a.err = a.prepare(ctx); a.err == nil {
		rendering, a.err = a.render(ctx, a.request)
	}
	if a.err == nil {
		a.err = a.take(a.request, rendering)
	}
	a.reads, a.inputs, a.UsesAPIs = a.reader.finish()
	a.UsesAPIs, a.release.Inputs = a.UsesAPIs || rendering.UsesAPIs, slices.Collect(maps.Keys(a.inputs))

	now := time.Now()
	if a.err == nil {
		a.due, a.retry = rendering.Again, backoff.Retry{}
	} else {
		a.retry.Fail(now, backoff.ForFailure())
		a.due = a.retry.Until
	}
	a.pace = nextPace(a.pace, a.cause, now)
}

// nextPace slows down a chart that reads what never stops changing, such as a Lease or its own output.
func nextPace(last backoff.Retry, why cause, now time.Time) backoff.Retry {
	const (
		burst = 8
		calm  = 10 * time.Second
	)
	if why > observed || now.Sub(last.Until) > calm {
		last = backoff.Retry{}
	}
	if last.Failures < burst {
		return backoff.Retry{Failures: last.Failures + 1, Until: now}
	}
	return backoff.Retry{Failures: last.Failures + 1, Until: now.Add(backoff.ForFailure().After(last.Failures - burst))}
}

// prepare adds to the request what has to be read of the cluster.
func (a *attempt) prepare(ctx context.Context) (err error) {
	req := &a.request
	// A render goes on from the values that the last has drawn, unless those may have been refused.
	if a.Stable {
		req.Previous = a.Record
	}
	if req.Offline {
		return nil
	} else if req.KubeVersion, err = a.reader.conn.Version(ctx); err != nil || req.Previous != nil && !a.inLoop {
		return err
	}
	// In a loop, the last render may never have been applied. It stands in for a record that is lost.
	at := release.Address(req.Set, a.release.ID)
	raw, err := a.reader.conn.Get(ctx, at)
	if apierrors.IsNotFound(err) && a.former != (object.Set{}) {
		at = release.Address(a.former, a.release.ID)
		raw, err = a.reader.conn.Get(ctx, at)
	}
	if req.Blind = a.mayLackRights && apierr.IsRBACDenial(err); req.Blind || apierrors.IsNotFound(err) {
		return nil
	} else if err == nil {
		secret, _ := fields.Decode(raw.Data)
		var stored *release.Record
		if stored, err = release.Decode(secret); err == nil || req.Previous != nil {
			req.Previous = cmp.Or(stored, req.Previous)
			return nil
		}
	}
	return fmt.Errorf("read its record, the Secret %s/%s: %w", at.Namespace, at.Name, err)
}
