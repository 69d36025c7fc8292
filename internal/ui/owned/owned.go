// Package owned finds what controllers have made for the members of a set: ReplicaSets, Jobs, pods and the
// workloads between them.
package owned

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/cause"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/store"
)

// forgetAfter is how long a version of an object stays decoded after it was last asked for, at least.
const forgetAfter = 30 * time.Second

// An Object is something with an owner.
type Object struct {
	object.Key
	Resource object.Resource
	UID      types.UID
	Owners   []types.UID
	Created  time.Time
	// Ready and Failed are as for a member. Summary is a few words, such as "2 of 3 ready".
	Ready, Failed bool
	Summary       string
	// Idle marks a ReplicaSet that is only kept as history.
	Idle bool
	Item *store.Item
}

// An Index decodes each version of an object once. The zero value is ready, and safe for concurrent use.
type Index struct {
	mu      sync.Mutex
	decoded collections.Recent[*store.Item, *Object]
	aged    time.Time
}

// A Family is the owned objects of some namespaces.
type Family struct {
	byOwner map[types.UID][]*Object
	byUID   map[types.UID]*Object
	// Unseen says why the objects of a kind are missing.
	Unseen map[schema.GroupKind]error
	// Loading says that some kind has yet to be listed.
	Loading bool
}

// MayOwn reports whether objects of a kind have pods, at any depth.
func MayOwn(kind schema.GroupKind) bool {
	return quirks.PodSpecPath(kind) != nil || !quirks.IsBuiltIn(kind)
}

func resources(forCustom bool) []object.Resource {
	apps := func(resource, kind string) object.Resource {
		return object.Resource{GroupVersionResource: schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: resource}, Kind: kind, Namespaced: true}
	}
	all := []object.Resource{object.CoreResource("pods", "Pod", true), apps("replicasets", "ReplicaSet"), object.Jobs()}
	if forCustom {
		all = append(all, apps("deployments", "Deployment"), apps("statefulsets", "StatefulSet"), apps("daemonsets", "DaemonSet"))
	}
	return all
}

// Of returns what may be below some objects.
func (x *Index) Of(r *feeds.Reading, owners []object.Key) Family {
	// custom says of each namespace whether an operator may have made workloads there.
	custom := map[string]bool{}
	for _, key := range owners {
		if key.Namespace != "" && MayOwn(key.GroupKind) {
			custom[key.Namespace] = custom[key.Namespace] || !quirks.IsBuiltIn(key.GroupKind)
		}
	}
	f := Family{byOwner: map[types.UID][]*Object{}, byUID: map[types.UID]*Object{}, Unseen: map[schema.GroupKind]error{}}
	for namespace, forCustom := range custom {
		for _, resource := range resources(forCustom) {
			items, err := r.Items(conn.Query{Resource: resource, Namespace: namespace})
			if errors.Is(err, feeds.ErrLoading) {
				f.Loading = true
			} else if err != nil {
				f.Unseen[resource.GroupVersionKind().GroupKind()] = err
			}
			x.add(f, resource, items)
		}
	}
	return f
}

func (x *Index) add(f Family, resource object.Resource, items []*store.Item) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if time.Since(x.aged) > forgetAfter {
		x.decoded.Age()
		x.aged = time.Now()
	}
	for _, item := range items {
		o := x.decoded.Get(item, func() *Object { return decode(resource, item) })
		f.byUID[o.UID] = o
		for _, owner := range o.Owners {
			f.byOwner[owner] = append(f.byOwner[owner], o)
		}
	}
}

// Below returns what an object owns: those that are not ready first, and then the newest.
func (f Family) Below(owner types.UID) []*Object {
	below := collections.Filter(f.byOwner[owner], func(o *Object) bool { return !o.Idle })
	slices.SortFunc(below, func(a, b *Object) int {
		if a.Ready != b.Ready {
			return map[bool]int{true: 1, false: -1}[a.Ready]
		}
		return cmp.Or(b.Created.Compare(a.Created), a.Compare(b.Key))
	})
	return below
}

// MaxDepth bounds a chain of owners, which may be a circle.
const MaxDepth = 5

// Find returns the object of a key, and the UIDs above it, the nearest first.
func (f Family) Find(key object.Key) (found *Object, above []types.UID) {
	for _, o := range f.byUID {
		if o.Key == key {
			found = o
		}
	}
	for o := found; o != nil && len(o.Owners) > 0 && len(above) < MaxDepth; o = f.byUID[o.Owners[0]] {
		above = append(above, o.Owners...)
	}
	return found, above
}

func decode(resource object.Resource, item *store.Item) *Object {
	o := &Object{Key: object.KeyOf(resource, item.Meta), Resource: resource, UID: item.UID, Item: item}
	live, err := object.Decode(resource, item.Object())
	if err != nil {
		return o
	}
	for _, owner := range live.OwnerReferences {
		o.Owners = append(o.Owners, owner.UID)
	}
	status := readiness.Of(live)
	o.Created, o.Ready, o.Failed = live.CreationTimestamp.Time, status.AtRest(), status.Failed
	wanted, scaled := fields.Int(fields.Get(live.Tree, "spec", "replicas"))
	ready, _ := fields.Int(fields.Get(live.Tree, "status", "readyReplicas"))
	running, _ := fields.Int(fields.Get(live.Tree, "status", "replicas"))
	var pod corev1.Pod
	switch {
	case o.Kind == "Pod" && json.Unmarshal(item.Object().Data, &pod) == nil:
		o.describePod(pod)
	case scaled:
		o.Summary, o.Idle = fmt.Sprintf("%d of %d ready", ready, wanted), o.Kind == "ReplicaSet" && wanted+running == 0
	case !o.Ready:
		o.Summary = status.Reason
	}
	return o
}

func (o *Object) describePod(pod corev1.Pod) {
	// The cause starts with its reason, and the rest names the pod.
	reason, _, _ := strings.Cut(cause.OfPod(pod, false), ":")
	o.Ready, o.Failed = cause.IsFine(pod), reason != "" && !cause.IsFine(pod)
	if o.Summary = cmp.Or(reason, string(pod.Status.Phase)); pod.DeletionTimestamp != nil {
		o.Summary = "Terminating"
	}
	restarts := 0
	for _, c := range pod.Status.ContainerStatuses {
		restarts += int(c.RestartCount)
	}
	if restarts > 0 {
		o.Summary += ", restarts: " + strconv.Itoa(restarts)
	}
}
