// Package spec reads tend.yaml, the file that declares a project: its apps, and the clusters that they run in.
//
// It reads no file and asks no cluster. What a field comes to may depend on variables, so there are three steps:
//
//   - [Parse] checks all that is the same for every cluster.
//   - [Project.Place] says which apps one cluster has, and where each is.
//   - [Placed.Complete] gives an app its options, once its own variables have been read.
//
// Each error is one or more [changeset.Problem], joined, with the lines of the file.
package spec

import (
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/omit"
)

// FileName is that of a project's file, where only its folder is named.
const FileName = "tend.yaml"

// These are at the top of a project's file.
const (
	APIVersion = "kubetend.io/v1"
	Kind       = "Project"
)

// The limits of a project.
const (
	MaxApps     = 10_000
	MaxClusters = 10_000
)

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
	// Variables are those of spec.vars and spec.varsFrom.
	Variables Variables

	entries []entry // as written
}

// A Cluster is one entry of spec.clusters.
type Cluster struct {
	Name string
	Line int
	// Context names a context of the user's kubeconfig, and ID is the UID of kube-system. Either may be empty.
	Context, ID string
	After       []string
	Variables   Variables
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
	// DecryptionSecret names a Secret with age keys in the app's namespace. If it is set, no other key is used.
	DecryptionSecret string

	// These are as the flags of tend sync. A nil one is left to the command line.
	Prune      *changeset.PruneMode
	PruneDelay *time.Duration
	// Each of these is on if the field or the flag says so.
	Wait, TakeOver, NewPaths, NewValues, NoHooks, CreateNamespace bool

	// Skip and Compat add to those of the command line.
	Skip, Compat []string
	// These are for a Path that is a chart. Values are files, relative to the project's folder.
	Values, Set, SetString     []string
	Repo, Version, ReleaseName string
	// InlineValues is JSON, or nil.
	InlineValues []byte
	SkipCRDs     bool

	// These are as in the options of package manifest. Kustomize is JSON, or nil.
	Kustomize  []byte
	Substitute bool
	Omit       []omit.Selector
}
