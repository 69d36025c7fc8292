package inventory

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/internal/words"
)

// Bounds that keep a record well within the megabyte of a ConfigMap.
const (
	maxHeld   = 10_000
	maxErrors = 50
)

// A Record is a set's ConfigMap. It says where members may be, and never which
// objects they are: that is on the objects.
type Record struct {
	// Meta is zero if the ConfigMap does not exist.
	Meta   wire.Meta
	Paused bool
	cluster.Scope
	State
	// Log has a key of its own, so that its size has no bearing on the format of the state.
	revision.Log
}

// State is what one run leaves for the next, and for people.
type State struct {
	Roots    []string `json:"roots,omitempty"`
	Revision string   `json:"revision,omitempty"`
	// Project is the NAMESPACE/NAME of the project that the set is an app of, if it is.
	Project string `json:"project,omitempty"`
	// Left says that the project no longer has the app.
	Left bool `json:"left,omitempty"`
	// Epochs has, for each member with [changeset.HoldUnread], the project's epoch at which it left.
	Epochs map[types.UID]int `json:"epochs,omitempty"`
	origin.LastInput
	gate.Doubts
	// Held are the members whose deletes the last run held.
	Held map[changeset.Hold][]types.UID `json:"held,omitempty"`
	// Waiting is what earlier runs have settled about deletes that are not done yet.
	Waiting gate.Histories `json:"waiting,omitempty"`
	// Released have left the set, and still need their Namespace and CRD.
	Released []string `json:"released,omitempty"`
	// KindsElsewhere is for a parent: the kinds of its children that no owner reference can reach.
	KindsElsewhere []string `json:"kindsElsewhere,omitempty"`
	// Ran are the hooks, the Jobs that the cluster removes by itself, and those that a person has accepted.
	Ran    map[string]jobrun.Run `json:"ran,omitempty"`
	Errors []RecordedError       `json:"errors,omitempty"`
	// Charts are the releases that the set has, by NAMESPACE/RELEASE.
	Charts map[string]release.Summary `json:"charts,omitempty"`
	// Missing are the first objects that the last pass did not get to create.
	Missing     []MissingObject `json:"missing,omitempty"`
	MoreMissing int             `json:"moreMissing,omitempty"`
	// Deleted says that the record remains only for what tend delete had to leave.
	Deleted bool `json:"deleted,omitempty"`
}

// A RecordedError is an error of the last pass, as it is stored.
type RecordedError struct {
	Source  string `json:"source,omitempty"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

// RecordedErrors returns the first of the problems in their stored form, and a count of the rest.
func RecordedErrors(problems []changeset.Problem) []RecordedError {
	var recorded []RecordedError
	for _, p := range problems[:min(len(problems), maxErrors)] {
		recorded = append(recorded, RecordedError{p.Source, p.Line, words.Clipped(fmt.Sprint(p.Err))})
	}
	if more := len(problems) - maxErrors; more > 0 {
		recorded = append(recorded, RecordedError{Message: fmt.Sprintf("and %d more errors", more)})
	}
	return recorded
}

// Problems returns the errors of the last pass.
func (s State) Problems() []changeset.Problem {
	var problems []changeset.Problem
	for _, e := range s.Errors {
		problems = append(problems, changeset.Problem{Source: e.Source, Line: e.Line, Err: errors.New(e.Message)})
	}
	return problems
}

// Holds returns why each held member is held.
func (s State) Holds() map[types.UID]changeset.Hold {
	holds := map[types.UID]changeset.Hold{}
	for hold, uids := range s.Held {
		for _, uid := range uids {
			holds[uid] = hold
		}
	}
	return holds
}

// GroupHolds is the inverse of [State.Holds]. What is past the bound comes into
// the record when the rest is gone.
func GroupHolds(holds map[types.UID]changeset.Hold) map[changeset.Hold][]types.UID {
	uids := sets.List(sets.KeySet(holds))
	return collections.GroupBy(uids[:min(len(uids), maxHeld)], func(uid types.UID) changeset.Hold { return holds[uid] })
}

// Exists reports whether the cluster has the ConfigMap.
func (r Record) Exists() bool { return r.Meta.UID != "" }

var errForeignRecord = errors.New("exists and is not tend's; choose another name for the set")

func damaged(how string) error {
	return fmt.Errorf("is damaged, as %s; restore it, or delete it, and the next run will write it anew and ask which of the Jobs that are gone have run", how)
}

func decodeRecord(set object.Set, raw wire.Object) (Record, error) {
	fail := func(why error) (Record, error) {
		return Record{}, fmt.Errorf("%s, where the set is recorded, %w", set.RecordKey().Title(), why)
	}
	obj, err := object.Decode(object.RecordAddress(set).Resource, raw)
	if err != nil {
		return Record{}, err
	}
	switch tool := obj.Annotations[object.AnnotationTooling]; {
	case obj.Labels[object.LabelSetID] != set.Label() || tool != "" && !strings.HasPrefix(tool, "tend/"):
		return fail(errForeignRecord)
	case tool == "":
		return fail(damaged("its annotation " + object.AnnotationTooling + " is missing"))
	case tool != object.ToolingV1 && tool != object.ToolingV2:
		return fail(errors.New("was written by a newer tend; upgrade this one"))
	}
	r := Record{Meta: raw.Meta, Paused: obj.Paused(), Scope: cluster.NewScope(set)}
	if r.State, err = DecodeState(fields.String(obj.Tree, "data", object.StateKey)); err != nil {
		return fail(damaged("its key " + object.StateKey + " cannot be read"))
	}
	if text := fields.String(obj.Tree, "data", object.HistoryKey); text != "" && json.Unmarshal([]byte(text), &r.Log) != nil {
		return fail(damaged("its key " + object.HistoryKey + " cannot be read"))
	}
	for _, kind := range splitList(obj.Annotations[object.AnnotationKinds]) {
		r.Kinds.Insert(schema.ParseGroupKind(kind))
	}
	r.Namespaces.Insert(splitList(obj.Annotations[object.AnnotationNamespaces])...)
	return r, nil
}

func splitList(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// sameAs reports whether writing other in place of r would change nothing.
func (r Record) sameAs(other Record) bool {
	return r.Kinds.Equal(other.Kinds) && r.Namespaces.Equal(other.Namespaces) && r.Equal(other.State) &&
		bytes.Equal(fields.Encode(r.Log), fields.Encode(other.Log))
}

// manifest returns the ConfigMap as it is applied. The pause label is not in it:
// that is a person's.
func (r Record) manifest(set object.Set) fields.Tree {
	var kinds []string
	for kind := range r.Kinds {
		kinds = append(kinds, kind.String())
	}
	slices.Sort(kinds)
	data, tooling := fields.Tree{object.StateKey: r.Encode()}, r.tooling()
	if len(r.History) > 0 || r.Pin != nil {
		data[object.HistoryKey] = string(fields.Encode(r.Log))
	}
	if r.Pin != nil { // a reader of v1 would apply the newest files
		tooling = object.ToolingV2
	}
	return fields.Tree{
		"apiVersion": corev1.SchemeGroupVersion.String(),
		"kind":       "ConfigMap",
		"metadata": fields.Tree{
			"namespace": set.Namespace,
			"name":      set.Manager(),
			"labels":    fields.Tree{object.LabelSetID: set.Label()},
			"annotations": fields.Tree{
				object.AnnotationTooling:    tooling,
				object.AnnotationKinds:      strings.Join(kinds, ","),
				object.AnnotationNamespaces: strings.Join(sets.List(r.Namespaces.Clone().Delete(set.Namespace)), ","),
			},
		},
		"data": data,
	}
}

// A MissingObject is declared, and waits for its turn to be created. One whose
// create has failed is among the errors instead.
type MissingObject struct {
	Object  string `json:"object"`
	Version string `json:"version"`
	Source  string `json:"source,omitempty"`
}

// DisplayPaths returns where the set was last applied from, for people.
func (s State) DisplayPaths() []string {
	// Streams have no path, and nor has a record that knows only base names.
	if len(s.Paths) != len(s.Roots) {
		return s.Roots
	}
	paths := make([]string, len(s.Paths))
	for i, p := range s.Paths {
		paths[i] = p.String()
	}
	return paths
}

// ChartVersions returns the version of each chart, as [revision.Versions] has them.
func (s State) ChartVersions() map[string]string {
	versions := make(map[string]string, len(s.Charts))
	for id, chart := range s.Charts {
		versions[id] = chart.Version
	}
	return versions
}

// Standing returns the current entry of the history. For a set that keeps none, it is what the
// rest of the record shows, and has no result if there is no record.
func (r Record) Standing() revision.Entry {
	entry, ok := r.Current()
	switch {
	case ok && (entry.Result == revision.Failed || entry.Result == revision.Applying || len(r.Errors) == 0):
		return entry
	case !r.Exists():
	case len(r.Errors) > 0:
		entry.Result, entry.Cause = revision.Failed, revision.Brief(r.Problems()[0].Error())
	case len(r.Missing) > 0:
		entry.Result = revision.Applying
	default:
		entry.Result = revision.Applied
	}
	if !ok {
		entry.Revision = r.Revision
	}
	return entry
}
