package uninstall

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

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
	Uninstaller
	deleteHook
	stamp string
	at    object.Ref
}

// runEvent runs the hooks of an event one at a time, and reports whether all have succeeded.
func (u Uninstaller) runEvent(ctx context.Context, c *chart, event hook.Event, result *Result) bool {
	var runs []*run
	for _, h := range c.hooks {
		if h.On(event) {
			runs = append(runs, &run{Uninstaller: u, deleteHook: h, stamp: string(c.record.UID) + "/" + string(event)})
		}
	}
	if len(runs) == 0 {
		return true
	}
	if !c.stage.Passed(event) {
		for _, r := range runs {
			done, created, err := r.await(ctx)
			if created {
				result.Outcomes = append(result.Outcomes, r.outcome(c, event))
			}
			if err != nil {
				c.fail(fmt.Errorf("the %s hook %s of its chart: %w", event, r.key.Title(), err))
				return false
			} else if !done {
				result.Again = time.Now().Add(pollEvery)
				return false
			}
		}
		if err := u.reach(ctx, c, release.StageAfter(event)); err != nil {
			c.fail(err)
			return false
		}
	}
	for _, r := range runs {
		r.cleanUp(ctx)
	}
	return true
}

// await takes steps until the hook has ended or, in a loop, just one.
func (r *run) await(ctx context.Context) (done, created bool, err error) {
	if sensitive.Of(r.manifest) != nil {
		ctx = conn.WithSensitive(ctx)
	}
	backoff.Poll(ctx, func() bool {
		var creates bool
		done, creates, err = r.step(ctx)
		created = created || creates
		return done || err != nil || r.Background != nil
	})
	if !done {
		err = cmp.Or(err, ctx.Err())
	}
	return done, created, err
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

// step looks at the hook once, and does what is next.
func (r *run) step(ctx context.Context) (done, created bool, _ error) {
	live, err := r.fetch(ctx)
	switch runs := hook.Runs(r.key.GroupKind); {
	case err != nil, live != nil && live.Terminating():
		return false, false, err
	case live == nil:
		if r.Proceed != nil {
			err = r.Proceed(ctx)
		}
		if err == nil {
			_, err = r.Apply(ctx, r.at, hook.Stamped(r.manifest, r.stamp), cluster.Absent(), false)
		}
		return err == nil && !runs, err == nil, err
	case !runs:
		return true, false, nil
	case live.Annotations[object.AnnotationRun] != r.stamp:
		return false, false, r.makeWay(ctx, live)
	}
	state := readiness.JobStatusOf(live).State
	if state == readiness.RunFailed {
		return false, false, fmt.Errorf("it has failed; have it run again with %s, or skip the hooks with --no-hooks%s", desired.StopCommand(r.key), lookup.WhyFailed(ctx, r.Conn, live))
	}
	return state == readiness.RunCompleted, false, nil
}

// makeWay deletes what is left of an earlier run, once that has ended.
func (r *run) makeWay(ctx context.Context, live *object.Live) error {
	if label := live.Labels[object.LabelPartOf]; hook.Of(live.Annotations) == nil || label != "" && label != r.Set.Label() {
		return errors.New("another object has its name; delete that, or skip the hooks with --no-hooks")
	}
	if readiness.IsRunning(live) && !lookup.IsStuck(ctx, r.Conn, live) {
		return nil
	}
	return r.delete(ctx, live)
}

func (r *run) delete(ctx context.Context, live *object.Live) error {
	m := plan.MemberOf(live)
	if decision := r.DecideReplace(ctx, m, gate.Input{}); decision.Action != gate.Delete {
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
	case live == nil || live.Annotations[object.AnnotationRun] != r.stamp:
	case r.DeleteOnSuccess || ttl == 0:
		_ = r.delete(ctx, live)
	default:
		_, _ = r.Merge(ctx, r.at, live.ResourceVersion, fields.Tree{"spec": fields.Tree{"ttlSecondsAfterFinished": ttl}})
	}
}
