package lookup

// Why an object is not ready, by its pods and its events.

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/cause"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/internal/words"
)

const (
	// CauseTimeout is how long a command that has run out of time may still look for causes.
	CauseTimeout = 3 * time.Second
	// MaxCauses bounds the objects that one call looks into.
	MaxCauses = 50
)

// Causes returns, for each of the first objects, why it is not ready. What may not be read tells
// nothing, so any may be "".
func Causes(ctx context.Context, c *conn.Conn, objects []object.Ref) []string {
	causes := make([]string, len(objects))
	parallel.Requests(min(len(objects), MaxCauses), func(i int) {
		raw, err := c.Get(ctx, objects[i])
		if err != nil {
			return
		}
		if live, err := object.Decode(objects[i].Resource, raw); err == nil {
			causes[i] = CauseOf(ctx, c, live)
		}
	})
	return causes
}

// A Lister lists objects, as a [conn.Conn] does.
type Lister interface {
	ListAll(ctx context.Context, q conn.Query) (objects []wire.Object, resourceVersion string, err error)
}

// CauseOf returns why one object is not ready, or "".
func CauseOf(ctx context.Context, c Lister, live *object.Live) string {
	return words.Clipped(Masked(causeOf(ctx, c, live), sensitive.Of(live.Tree).Values(live.Tree)))
}

func causeOf(ctx context.Context, c Lister, live *object.Live) string {
	if why := cause.OfConditions(live.Tree); why != "" {
		return why
	}
	// An older pod may have the image that a sensitive field had before.
	showImages := len(sensitive.Of(live.Tree)) == 0
	pods := slices.DeleteFunc(selectedPods(ctx, c, live), cause.IsFine)
	for _, pod := range pods {
		if why := cause.OfPod(pod, showImages); why != "" {
			return why
		}
	}
	if len(pods) > 0 {
		return cause.OfEvents(eventsOf(ctx, c, live.Namespace, pods[0].UID))
	}
	return cause.OfEvents(eventsOf(ctx, c, live.Namespace, live.UID))
}

// selectedPods returns the pods of a workload of any kind, the newest first, or a Pod itself.
func selectedPods(ctx context.Context, c Lister, live *object.Live) []corev1.Pod {
	if live.Key.GroupKind == object.CoreKind("Pod") || object.IsJob(live.Key.GroupKind) {
		return podsOf(ctx, c, live)
	}
	var declared metav1.LabelSelector
	if live.Key.GroupKind == object.CoreKind("ReplicationController") {
		declared.MatchLabels = fields.StringMap(live.Tree, "spec", "selector")
	} else if runtime.DefaultUnstructuredConverter.FromUnstructured(fields.Map(live.Tree, "spec", "selector"), &declared) != nil {
		return nil
	}
	selector, err := metav1.LabelSelectorAsSelector(&declared)
	if err != nil || selector.Empty() || live.Namespace == "" {
		return nil
	}
	pods := listed[corev1.Pod](ctx, c, conn.Query{Resource: object.CoreResource("pods", "Pod", true), Namespace: live.Namespace, Labels: selector.String()})
	slices.SortStableFunc(pods, func(a, b corev1.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	return pods
}

// eventsOf returns the warnings about an object. Those of one with no namespace are in "default".
func eventsOf(ctx context.Context, c Lister, namespace string, uid types.UID) []corev1.Event {
	return listed[corev1.Event](ctx, c, conn.Query{
		Resource: object.CoreResource("events", "Event", true), Namespace: cmp.Or(namespace, metav1.NamespaceDefault),
		Fields: "type=Warning,involvedObject.uid=" + string(uid),
	})
}

func listed[T any](ctx context.Context, c Lister, q conn.Query) (all []T) {
	q.JSON = true
	found, _, _ := c.ListAll(ctx, q) // what cannot be read tells nothing
	for _, raw := range found {
		var item T
		if json.Unmarshal(raw.Data, &item) == nil {
			all = append(all, item)
		}
	}
	return all
}
