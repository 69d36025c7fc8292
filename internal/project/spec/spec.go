// Package spec reads tend.yaml, the file that declares a project: its apps, and the clusters that they run in.
package spec

import (
	"time"

	"github.com/kubetend/tend/internal/changeset"
)

// FileName is that of a project's file, where only its folder is named.
const FileName = "tend.yaml"

// A Project is a tend.yaml that has been checked.
type Project struct {
	// Namespace is empty unless the file places the project's record and Lease.
	Name, Namespace string
	// File is the name of the file, for errors.
	File string
	// Clusters are in the order of applying: each after those that it names, and otherwise as written.
	Clusters []Cluster
	// Unended says that the file ends with neither a newline nor YAML's end marker.
	Unended bool
}

// A Cluster is one entry of spec.clusters.
type Cluster struct {
	Name string
	Line int
	// Context names a context of the user's kubeconfig, and ID is the UID of kube-system. Either may be empty.
	Context, ID string
	After       []string
}

// An App is one set of a project, as it is for one cluster.
type App struct {
	Name string
	Line int
	// Path is relative to the project's folder, or a URL.
	Path string
	// Namespace is empty for that of the project.
	Namespace string
	// After names apps of the same cluster. It has no cycle.
	After []string
	// ServiceAccount is in the app's namespace. If it is empty, the app has tend's own rights.
	ServiceAccount string

	// These are as the flags of tend sync. A nil one is left to the command line.
	Prune      *changeset.PruneMode
	PruneDelay *time.Duration
	// Each of these is on if the field or the flag says so.
	Wait, TakeOver, NewPaths, NewValues, NoHooks, CreateNamespace bool
}
