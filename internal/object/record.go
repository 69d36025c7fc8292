package object

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
)

// The marks of a set's record, which is an ApplySet parent as kubectl writes them.
const (
	LabelSetID           = "applyset.kubernetes.io/id"
	AnnotationTooling    = "applyset.kubernetes.io/tooling"
	AnnotationKinds      = "applyset.kubernetes.io/contains-group-kinds"
	AnnotationNamespaces = "applyset.kubernetes.io/additional-namespaces"
)

// The values of [AnnotationTooling], which end in the version of the record's format.
const (
	ToolingV1 = "tend/v1"
	ToolingV2 = "tend/v2"
)

// StateKey is the key of the record's data that holds the set's state.
const StateKey = "state"

// RecordKey returns the key of the ConfigMap that is the set's record.
func (s Set) RecordKey() Key {
	return Key{GroupKind: CoreKind("ConfigMap"), Namespace: s.Namespace, Name: s.Manager()}
}

// RecordAddress returns where the server keeps a set's record.
func RecordAddress(set Set) Ref {
	return Ref{Resource: CoreResource("configmaps", "ConfigMap", true), Namespace: set.Namespace, Name: set.Manager()}
}

// ChartRecordType is the type of the Secret that is the record of a chart.
const ChartRecordType = Prefix + "chart"

// IsChartRecord reports whether an object is the record of a chart.
func IsChartRecord(kind schema.GroupKind, obj fields.Tree) bool {
	return IsSecret(kind) && obj["type"] == ChartRecordType
}

// HistoryKey is the key of the record's data that holds the set's revisions and its pin.
const HistoryKey = "history"
