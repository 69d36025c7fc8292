package gate

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/object"
)

// A Purpose is why deletes are asked for.
type Purpose int

// The purposes.
const (
	// LeftFiles is for objects that a set's files no longer declare.
	LeftFiles Purpose = iota
	// LeftProject is for the objects of an app that its project no longer has. A person has to confirm.
	LeftProject
	// Command is for tend prune and tend delete. A person has seen the list, so the
	// input is not doubted.
	Command
	// LeftParent is for a parent's children. A program's input is not doubted, and a
	// failure concerns only its own namespace.
	LeftParent
	// Replace is for an object that is created again at once, so that what uses it
	// is no reason to keep it.
	Replace
)

// A Mode is the user's choice of how much to prune.
type Mode int

// The modes.
const (
	// PruneSafe applies all rules.
	PruneSafe Mode = iota
	// PruneAll lifts rules 2 and 3.
	PruneAll
	// PruneNone holds every delete but that of a replace.
	PruneNone
)

// Doubts are why deletes are held on suspicion. They outlast the run in which
// they arose, or a wrong command would only have to be repeated.
type Doubts struct {
	// NewRoots says that members of other roots are left.
	NewRoots bool `json:"newRoots,omitempty"`
	// Size is how many members the set had when a bulk delete came up. Objects
	// that were created since do not make that delete look smaller.
	Size int `json:"size,omitempty"`
}

// An Input is all that the decision on some deletes depends on.
type Input struct {
	Purpose    Purpose
	Mode       Mode
	Candidates []Candidate

	// Unread says that a part of the input could not be read.
	Unread bool
	// Kept are the sources that are skipped or empty, and Broken those with errors.
	Kept, Broken []string
	// These are the namespaces, or "" for none, of the declared objects that are
	// Invalid as written, that Failed in the cluster, and that are still Waiting.
	Invalid, Failed, Waiting sets.Set[string]

	// Declared and Members count the objects of the input and of the cluster.
	Declared, Members int
	Doubts
	// Cut says that the input may be only the start of a stream.
	Cut bool

	// Staying are the declared and the released objects, and the set's record.
	Staying []object.Node
	// UnknownKinds are those of which members may exist unseen.
	UnknownKinds []schema.GroupKind
	// Orphans says that the delete leaves what the candidates own.
	Orphans  bool
	Findings Findings
}
