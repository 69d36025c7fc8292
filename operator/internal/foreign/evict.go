package foreign

import (
	"context"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/call"
)

// Evicted is the message of the outcome for a pod that was evicted.
const Evicted = "evicted"

// An Evictor evicts pods for one parent, pass by pass. The zero value is ready.
type Evictor struct{ tries map[types.UID]*eviction }

// An eviction is done, or has the outcome of its last try.
type eviction struct {
	done    bool
	refusal changeset.Outcome
	backoff.Retry
}

// Pass evicts some pods, but for those that it has evicted before, and adds the outcomes to report.
func (ev *Evictor) Pass(ctx context.Context, parent *parents.Parent, pods []call.Eviction, report *changeset.Report) error {
	last := ev.tries
	if ev.tries = nil; len(pods) > 0 {
		ev.tries = make(map[types.UID]*eviction, len(pods))
	}
	for _, pod := range pods {
		e := last[pod.UID]
		if e == nil {
			e = &eviction{}
		}
		if ev.tries[pod.UID] = e; !e.done && e.Due(time.Now()) {
			if err := parent.Confirm(ctx); err != nil {
				return err
			}
			e.try(ctx, parent, pod, report)
		}
		if !e.done {
			report.Add(e.refusal)
			report.AgainBy(e.Until)
		}
	}
	return nil
}

func (e *eviction) try(ctx context.Context, parent *parents.Parent, pod call.Eviction, report *changeset.Report) {
	at := object.Ref{Resource: object.CoreResource("pods", "Pod", true), Namespace: pod.Namespace, Name: pod.Name, Subresource: "eviction"}
	_, err := parent.Operator.Conn.Create(ctx, at, fields.Encode(policyv1.Eviction{
		TypeMeta:      metav1.TypeMeta{APIVersion: policyv1.SchemeGroupVersion.String(), Kind: "Eviction"},
		ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
		DeleteOptions: metav1.NewPreconditionDeleteOptions(string(pod.UID)),
	}), conn.WriteOptions{Manager: parent.Operator.Name, Once: true})

	outcome := changeset.Outcome{Key: pod.Key, Version: at.Resource.Version}
	switch {
	case err == nil:
		report.Add(outcome.With(changeset.Deleted, Evicted))
	case apierrors.IsNotFound(err), apierrors.IsConflict(err) && apierr.Says(err, "UID"):
	case apierrors.IsTooManyRequests(err):
		outcome.Declared = true
		e.refusal = outcome.Waiting(changeset.ForOthers, "waits for its disruption budget to allow an eviction")
		e.Fail(time.Now(), backoff.ForFailure())
		return
	default:
		e.refusal = outcome.With(changeset.Failed, "cannot evict it: "+apierr.ServerText(pod.GroupKind, err))
		e.Fail(time.Now(), backoff.ForFailure())
		return
	}
	e.done = true
}
