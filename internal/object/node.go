package object

import (
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// A Node is a live object with its relations to others. It is deleted when its Namespace,
// its CRD or an owner is.
type Node struct {
	Key
	UID    types.UID
	Owners []OwnerRef
	// BoundTo is an object that is not its owner, but with which a controller deletes it.
	BoundTo Key
	// Workload is nil unless it is a pod, or has a pod template.
	Workload *Workload
	// Secret is empty unless it is a Secret.
	Secret Secret
	// Binding is nil unless it is one.
	Binding *Binding
	// ActsAs is set for the record of an app that has a ServiceAccount.
	ActsAs Key
	// Unnamed says that it is another app's, and that whoever reads the report may not be allowed to know of it.
	Unnamed bool
}

// Title is [Key.Title], unless the object must not be named.
func (n Node) Title() string {
	if n.Unnamed {
		return "an object of another app"
	}
	return n.Key.Title()
}

// These annotations of a rendered Secret name volume claims, separated by commas. A
// final * stands for the ordinal of a StatefulSet's pod.
const (
	// AnnotationPasswordFor names the claims of the workloads that read the Secret.
	AnnotationPasswordFor = Prefix + "password-for"
	// AnnotationChartClaims names the claims of the other workloads of its chart.
	AnnotationChartClaims = Prefix + "chart-claims"
)

// A Secret is what the gate knows of a Secret.
type Secret struct {
	// Credentials are the SHA-256 sums of its passwords and keys.
	Credentials [][32]byte
	// PasswordFor is from [AnnotationPasswordFor], and ChartClaims from [AnnotationChartClaims].
	PasswordFor, ChartClaims []string
}

// An OwnerRef is the object that an owner reference names.
type OwnerRef struct {
	schema.GroupKind
	Name string
	UID  types.UID
}

// IsPod reports whether the owner is a Pod. What a Pod owns is ephemeral.
func (o OwnerRef) IsPod() bool { return o.GroupKind == schema.GroupKind{Kind: "Pod"} }

// A Workload is what the gate knows of an object that runs pods.
type Workload struct {
	// Uses are the ConfigMaps, Secrets and ServiceAccount that its pod spec names.
	Uses []Key
	// Claims are the names of the volume claims in its pod spec.
	Claims []string
	// Selector finds its pods. It may be nil.
	Selector labels.Selector
	// Rolling says that pods of an earlier template may be left.
	Rolling bool
}
