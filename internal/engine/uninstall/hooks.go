package uninstall

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
)

// A deleteHook is one that the record of a chart has kept.
type deleteHook struct {
	*hook.Hook
	key      object.Key
	version  string
	manifest fields.Tree
}

// parseHooks returns the delete hooks of a record, in the order in which they run.
func parseHooks(record *release.Record) (hooks []deleteHook, _ error) {
	for _, text := range record.DeleteHooks {
		obj, err := fields.Decode(text)
		if err != nil {
			return nil, err
		}
		kind := schema.FromAPIVersionAndKind(fields.String(obj, "apiVersion"), fields.String(obj, "kind"))
		h := deleteHook{
			Hook: hook.Of(fields.StringMap(obj, "metadata", "annotations")), version: kind.Version, manifest: obj,
			key: object.Key{GroupKind: kind.GroupKind(), Namespace: fields.String(obj, "metadata", "namespace"), Name: fields.String(obj, "metadata", "name")},
		}
		if h.Hook == nil {
			return nil, errors.New("the record is damaged")
		}
		hooks = append(hooks, h)
	}
	slices.SortFunc(hooks, func(a, b deleteHook) int { return hook.Compare(a.Hook, a.key, b.Hook, b.key) })
	return hooks, nil
}

func (h deleteHook) outcome(c *chart, event hook.Event) changeset.Outcome {
	return changeset.Outcome{
		Key: h.key, Version: h.version, Source: c.record.Source, Action: changeset.Created,
		Message: fmt.Sprintf("%s hook of the chart %s", event, c.record.Chart),
	}
}

// A run is one hook in one event.
type run struct {
	*removal
	deleteHook
	chart *chart
	event hook.Event
	at    object.Ref
}

// stamp tells the run from that of another event, and from that of an earlier uninstall.
func (r *run) stamp() string {
	return fmt.Sprintf("%s/%s/%s", r.chart.record.UID, r.chart.stored.Trigger(), r.event)
}

// runEvent runs the hooks of an event one at a time, and reports whether all have succeeded.
func (r *removal) runEvent(ctx context.Context, c *chart, event hook.Event) bool {
	var runs []*run
	for _, h := range c.hooks {
		if h.On(event) {
			runs = append(runs, &run{removal: r, deleteHook: h, chart: c, event: event})
		}
	}
	for _, next := range runs {
		if !c.record.Uninstall.Passed(event) && !next.await(ctx) {
			return false
		}
	}
	// A hook that is removed before its outcome is recorded would run again after a kill.
	stage := release.StageAfter(event)
	if len(c.hooks) > 0 && !r.reach(ctx, c, stage) {
		return false
	}
	for _, done := range runs {
		if c.record.Uninstall == stage {
			done.cleanUp(ctx)
		}
	}
	return true
}

// await takes steps until the hook has ended or, in a loop, just one. It reports whether the hook has succeeded.
func (r *run) await(ctx context.Context) (done bool) {
	if sensitive.Of(r.manifest) != nil {
		ctx = conn.WithSensitive(ctx)
	}
	r.waited = true
	var (
		created bool
		err     error
	)
	backoff.Poll(ctx, func() bool {
		var creates bool
		done, creates, err = r.step(ctx)
		created, done = created || creates, done || r.chart.record.Uninstall.Passed(r.event)
		if done || err != nil {
			return true
		} else if r.Waiting != nil {
			r.Waiting(fmt.Sprintf("%s is a %s hook that has not ended", r.key.Title(), r.event))
		}
		return r.Background != nil
	})
	if !done && ctx.Err() != nil {
		err = errors.New("has not ended, and the next run goes on waiting for it")
	}
	if o := r.outcome(r.chart, r.event); err != nil {
		r.fail(o.With(changeset.Failed, fmt.Sprintf("this %s %v", o.Message, err)), err)
	} else if r.Unfinished = r.Unfinished || !done; created {
		r.Outcomes = append(r.Outcomes, o)
	}
	return done
}

func (r *run) fetch(ctx context.Context) (*object.Live, error) {
	resource, err := r.Conn.Resolve(ctx, r.key.WithVersion(r.version))
	if err != nil {
		return nil, err
	}
	if !resource.Namespaced {
		r.key.Namespace, r.manifest = "", fields.Without(r.manifest, []fields.Pointer{{"metadata", "namespace"}})
	}
	r.at = object.Ref{Resource: resource, Namespace: r.key.Namespace, Name: r.key.Name}
	return r.Fetch(ctx, r.at)
}

// step looks at the hook once, and does what is next. Its error completes a sentence about the hook.
func (r *run) step(ctx context.Context) (done, created bool, _ error) {
	live, err := r.fetch(ctx)
	switch runs := hook.Runs(r.key.GroupKind); {
	case err != nil, live != nil && live.Terminating():
	case live == nil:
		done, created, err = r.create(ctx)
	case live.Annotations[object.AnnotationRun] != r.stamp() && (runs || isLeftover(live)):
		err = r.makeWay(ctx, live)
	case !runs:
		done = true
	case readiness.JobStatusOf(live).State == readiness.RunFailed:
		return false, false, fmt.Errorf("has failed; have it run again with %s, or skip the hooks with --no-hooks%s", desired.StopCommand(r.key), lookup.WhyFailed(ctx, r.Conn, live))
	default:
		done = readiness.JobStatusOf(live).State == readiness.RunCompleted
	}
	if err != nil {
		err = fmt.Errorf("cannot be run%s: %w", orSkip, err)
	}
	return done, created, err
}

// create creates the hook, unless another run has done so, or has been through its event.
func (r *run) create(ctx context.Context) (done, created bool, _ error) {
	if err := r.refresh(ctx, r.chart); err != nil || r.chart.record.Uninstall.Passed(r.event) {
		return false, false, err
	}
	if r.Proceed != nil {
		if err := r.Proceed(ctx); err != nil {
			return false, false, err
		}
	}
	_, err := r.Apply(ctx, r.at, hook.Stamped(r.manifest, r.stamp()), cluster.Absent(), false)
	if apierrors.IsConflict(err) {
		return false, false, nil
	}
	return err == nil && !hook.Runs(r.key.GroupKind), err == nil, err
}

// isLeftover reports whether an object that does not run is from an earlier event, and may have other
// content. Any other of the hook's name serves as it is.
func isLeftover(live *object.Live) bool {
	m := plan.MemberOf(live)
	return m.Hook && live.Labels[object.LabelPartOf] == "" && m.Policy == "" && m.Loss == ""
}

// makeWay deletes what is left of an earlier run, once that has ended.
func (r *run) makeWay(ctx context.Context, live *object.Live) error {
	m, label := plan.MemberOf(live), live.Labels[object.LabelPartOf]
	if !m.Hook || label != "" && (label != r.Set.Label() || m.Chart != r.chart.record.Chart) {
		return errors.New("another object has its name")
	}
	// It may be that of the next event, which another run has come to.
	if err := r.refresh(ctx, r.chart); err != nil || r.chart.record.Uninstall.Passed(r.event) {
		return err
	}
	if hook.Runs(r.key.GroupKind) && readiness.IsRunning(live) && !lookup.IsStuck(ctx, r.Conn, live) {
		return nil
	}
	return r.delete(ctx, m)
}

func (r *run) delete(ctx context.Context, m *plan.Member) error {
	if decision := r.DecideReplace(ctx, m, gate.Input{Mode: r.Gate.Mode}); decision.Action != gate.Delete {
		return fmt.Errorf("its last run is not deleted, as %s", decision.Reason)
	}
	m.Version = "" // its controller may still be updating the status
	foreground := &prune.Pruner{Cluster: r.Cluster}
	if _, err := foreground.Delete(ctx, m, metav1.DeletePropagationBackground); !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		return err
	}
	return nil
}

// cleanUp does what the delete policy or the TTL of a hook says, once its event has succeeded. If
// that fails the hook stays, as it would under Helm without a policy.
func (r *run) cleanUp(ctx context.Context) {
	ttl, expires := fields.Int(fields.Get(r.manifest, hook.TTLField()...))
	if !r.DeleteOnSuccess && !expires {
		return
	}
	switch live, _ := r.fetch(ctx); {
	case live == nil || live.Terminating() || live.Annotations[object.AnnotationRun] != r.stamp():
	case r.DeleteOnSuccess || ttl == 0:
		_ = r.delete(ctx, plan.MemberOf(live))
	case fields.Get(live.Tree, hook.TTLField()...) == nil:
		_, _ = r.Merge(ctx, r.at, live.ResourceVersion, fields.Tree{"spec": fields.Tree{"ttlSecondsAfterFinished": ttl}})
	}
}
