package gate

import (
	"iter"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/object"
)

// Findings are what the set's own objects do not show, and so has to be looked up
// for each [Decision] that is provisional.
type Findings struct {
	// Data are the objects that have an owner and must not be lost with it.
	Data []Data
	// Claims are those that have no owner. StatefulSets have made some of them, and
	// Passwords are Secrets beside those. Both have an owner.
	Claims                  []Claim
	StatefulSets, Passwords []object.Node
	// Pods are those that have not ended, and use a candidate.
	Pods []Pod
	// Owners are the objects between those or the staying ones, and the candidates.
	Owners []object.Node
	// Unseen says, by namespace, why data may have been missed. The empty namespace
	// stands for what only a cluster-scoped object can own.
	Unseen map[string]string
	// Gaps are where a chain of owners could not be followed further up from data.
	Gaps []Gap
	// PodsUnseen and ClaimsUnseen are the namespaces in which those could not be listed; of claims, only where that is forbidden.
	PodsUnseen, ClaimsUnseen sets.Set[string]
	// PodsPending are those of PodsUnseen in which no right is missing, so that another try may show the pods.
	PodsPending sets.Set[string]
}

// Data is an object that is under rule 2, or that is marked never to be deleted.
type Data struct {
	object.Node
	Never bool
}

// A Gap is an owner of data that may not be read, so that its own owners are unknown.
type Gap struct {
	// Owner is as a reference names it. Its namespace is empty if it is cluster-scoped.
	Owner object.Key
	// Custom says that its kind is not built in.
	Custom bool
	// Why names the missing right.
	Why string
}

// mayLeadTo reports whether anything suggests that c is above the gap. Most often the
// owner is somebody else's database, which is no reason to hold a Certificate.
func (g Gap) mayLeadTo(c *Candidate) bool {
	if c.Namespace != "" && c.Namespace != g.Owner.Namespace {
		return false
	}
	// Any operator may make a built-in workload. One that makes another project's
	// resource tends to name it after its own, or to clean up with a finalizer.
	return !g.Custom || c.Finalizers || project(c.Group) == project(g.Owner.Group) ||
		strings.Contains("-"+g.Owner.Name+"-", "-"+c.Name+"-")
}

// project returns the domain of an API group. Many projects share those of Kubernetes.
func project(group string) string {
	parts, n := strings.Split(group, "."), 2
	if strings.HasSuffix(group, ".k8s.io") || strings.HasSuffix(group, ".x-k8s.io") {
		n++
	}
	return strings.Join(parts[max(0, len(parts)-n):], ".")
}

// A Pod is a running pod, or one that is about to run.
type Pod struct {
	Namespace string
	Owners    []object.OwnerRef
	Labels    labels.Set
	Uses      []object.Key
}

// An ownerGraph has the owners of each known object.
type ownerGraph map[types.UID][]object.OwnerRef

// above yields the given owners and, through any number of others, theirs. Owner
// references may form a cycle, so each comes once.
func (g ownerGraph) above(owners []object.OwnerRef, throughPods bool) iter.Seq[types.UID] {
	return func(yield func(types.UID) bool) {
		if len(owners) == 0 {
			return
		}
		seen, queue := sets.New[types.UID](), append([]object.OwnerRef(nil), owners...)
		for i := 0; i < len(queue); i++ {
			owner := queue[i]
			if seen.Has(owner.UID) || owner.IsPod() && !throughPods {
				continue
			}
			if !yield(owner.UID) {
				return
			}
			seen.Insert(owner.UID)
			queue = append(queue, g[owner.UID]...)
		}
	}
}
