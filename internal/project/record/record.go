// Package record keeps what a project stores in a cluster: a ConfigMap with its revision and its apps,
// and a Lease of the same name.
package record

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/wire"
)

const (
	// LabelProject marks a project's record, and has the project's name.
	LabelProject = object.Prefix + "project"
	// namePrefix cannot begin the record of a set, whose name has no dot.
	namePrefix = "tend.project."
)

// A Ref names a project in a cluster.
type Ref struct{ Name, Namespace string }

// ParseRef is the inverse of [Ref.String].
func ParseRef(text string) Ref {
	namespace, name, _ := strings.Cut(text, "/")
	return Ref{Name: name, Namespace: namespace}
}

// NameOf returns the name of the project that a ConfigMap is named for, and reports whether there is one.
func NameOf(configMap string) (string, bool) { return strings.CutPrefix(configMap, namePrefix) }

// String returns NAMESPACE/NAME, as the record of each app has it.
func (r Ref) String() string { return r.Namespace + "/" + r.Name }

// Key returns that of the project's record.
func (r Ref) Key() object.Key {
	return object.Key{GroupKind: object.CoreKind("ConfigMap"), Namespace: r.Namespace, Name: namePrefix + r.Name}
}

// Address returns where the server has the project's record.
func (r Ref) Address() object.Ref {
	return object.Ref{Resource: object.CoreResource("configmaps", "ConfigMap", true), Namespace: r.Namespace, Name: r.Key().Name}
}

// Lease returns the lease that the one writer of all the project's apps holds.
func (r Ref) Lease(c *conn.Conn) *lease.Lease { return lease.New(c, r.Namespace, r.Key().Name) }

// A Record is a project's ConfigMap.
type Record struct {
	// Meta is zero if the ConfigMap does not exist.
	Meta wire.Meta
	// Paused says that it has the pause label, which stands for one on the record of each app.
	Paused bool
	State
}

// Exists reports whether the cluster has the ConfigMap.
func (r Record) Exists() bool { return r.Meta.UID != "" }

// State is what one run of a project leaves for the next, and for people.
type State struct {
	// Cluster is the name that the project has for this cluster, if it names any.
	Cluster string `json:"cluster,omitempty"`
	// Revision is that of the last run that was for all apps.
	Revision string `json:"revision,omitempty"`
	// Ended says that the project's file ended with a newline.
	Ended bool `json:"ended,omitempty"`
	// Error says why the project's file cannot be used.
	Error string `json:"error,omitempty"`
	// Deleted says that the record remains only for what tend delete had to leave.
	Deleted bool `json:"deleted,omitempty"`
	// Epoch is as [siblings.Index.Epochs] gives it.
	Epoch int `json:"epoch,omitempty"`
	// Apps are sorted by name and namespace. Each is here before its first write.
	Apps []App `json:"apps,omitempty"`
	revision.Log
}

// An App is one set of a project, or one that has left it and still has objects.
type App struct {
	Name      string   `json:"name"`
	Namespace string   `json:"namespace"`
	After     []string `json:"after,omitempty"`
	// ServiceAccount is here and not in the app's own record, which its tenant may be able to write.
	ServiceAccount string `json:"serviceAccount,omitempty"`
	Left           bool   `json:"left,omitempty"`
	// UnreadableSince is as in [siblings.App].
	UnreadableSince int `json:"unreadableSince,omitempty"`
	// Revision is set if its path is a URL.
	Revision string `json:"revision,omitempty"`
	// Live is what the app was last applied whole from. It is set only while the app is behind, so
	// that a commit adds nothing to the entries of the others.
	Live Revisions `json:"live,omitzero"`
	Progress
}

// Revisions are those of a project, and of an app's own URL. Either may be empty.
type Revisions struct {
	Project string `json:"project,omitempty"`
	App     string `json:"app,omitempty"`
}

// IsHeldBack reports whether nothing of the app's current content is written for now.
func (a App) IsHeldBack() bool { return a.Phase == Waiting || a.Phase == Paused }

// RevisionsOf returns the revisions that are in force for an app.
func (s State) RevisionsOf(a App) Revisions {
	if a.IsHeldBack() {
		return a.Live
	}
	return Revisions{Project: s.Revision, App: a.Revision}
}

// Set returns the app's set.
func (a App) Set() object.Set { return object.Set{Name: a.Name, Namespace: a.Namespace} }

// Account returns the user that the app acts as, or "" if it has tend's own rights.
func (a App) Account() string {
	if a.ServiceAccount == "" {
		return ""
	}
	return "system:serviceaccount:" + a.Namespace + ":" + a.ServiceAccount
}

// Progress is how far an app has come.
type Progress struct {
	Phase Phase `json:"phase,omitempty"`
	// Cause says why it has failed, or what it waits for.
	Cause string `json:"cause,omitempty"`
	// Applied is the digest of the content that was last applied whole, and Ready says that it has been ready with that.
	Applied string `json:"applied,omitempty"`
	Ready   bool   `json:"ready,omitempty"`
}

// A Phase sums up the last pass of an app. Records store these words.
type Phase string

// The phases. That of an app which has had no pass is empty.
const (
	// Waiting means that it comes after an app that is not ready.
	Waiting  Phase = "waiting"
	Applying Phase = "applying"
	Applied  Phase = "applied"
	Paused   Phase = "paused"
	Failed   Phase = "failed"
)

// Compare orders apps as a record has them.
func (a App) Compare(b App) int {
	return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Namespace, b.Namespace))
}

// Equal reports whether two states would be stored alike.
func (s State) Equal(other State) bool { return bytes.Equal(fields.Encode(s), fields.Encode(other)) }
