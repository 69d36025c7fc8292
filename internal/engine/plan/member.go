package plan

import (
	"cmp"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/release"
)

// A Member is what the decision on a delete needs of an object of the set.
type Member struct {
	gate.Candidate
	Resource object.Resource
	// ID is its [object.Identity], by which the record and a pass know it. Requests take the UID.
	ID         types.UID
	Version    string
	References []metav1.OwnerReference
	// Lingering is [object.Live.Lingering] if it is terminating, and else empty.
	Lingering string
	// Want is that of another set.
	Want write.Want
	// Uninstall is that of a chart's record.
	Uninstall release.Stage
	// handedOver says that another set has given it to this one, which has never applied it.
	handedOver bool
}

// MemberOf returns what the decision on a delete needs, without keeping the object.
func MemberOf(o *object.Live) *Member {
	kind := o.Key.GroupKind
	m := &Member{
		Candidate: gate.Candidate{
			Node: quirks.NodeOf(o.Key, o.Tree),
			Facts: gate.Facts{
				Source: o.Annotations[object.AnnotationSource], Policy: object.Policy(quirks.PruneLabel(o.Labels, o.Annotations)), Paused: o.Paused(),
				Loss: cmp.Or(quirks.DataLoss(kind, o.Tree), write.ContentOfOthers(o)), Permanent: quirks.IsPermanent(o.Key), Shared: object.IsShared(o),
			},
			Class: classOf(kind), Grants: quirks.GrantedGroups(kind, o.Tree), ChartPassword: write.IsChartPassword(o), Release: deployers.HelmRelease(o.Labels),
			Chart: o.Annotations[object.AnnotationChart], ChartRecord: object.IsChartRecord(kind, o.Tree), Hook: hook.Of(o.Annotations) != nil,
			Terminating: o.Terminating(), Finalizers: slices.ContainsFunc(o.Finalizers, quirks.NeedsController),
		},
		Resource: o.Resource, ID: object.Identity(o.Key, o.UID), Version: o.ResourceVersion, References: o.OwnerReferences, Want: write.WantOfAnother(o),
	}
	m.handedOver = write.WantOf(o) != m.Want && !object.IsChild(o)
	if m.Terminating {
		m.Lingering = o.Lingering()
	}
	// Package uninstall reports a record that cannot be read.
	if m.ChartRecord {
		if record, err := release.Decode(o.Tree); err == nil {
			m.Uninstall, m.DeleteHooks = record.Uninstall, len(record.DeleteHooks) > 0 && !record.Uninstall.Passed(hook.PreDelete)
		}
	}
	if kind.String() == object.KindCRD {
		m.Defines = quirks.DefinedKind(o.Tree)
	}
	return m
}

// Tombstones returns a member for each recorded run of a Job that is no longer declared.
func Tombstones(ran map[string]jobrun.Run, declared *desired.Set) (tombstones []*Member) {
	for _, text := range slices.Sorted(maps.Keys(ran)) {
		if key, _ := object.ParseKey(text); declared.ByKey[key] == nil {
			c := gate.Candidate{Node: object.Node{Key: key}, Facts: gate.Facts{Source: ran[text].Source}, Class: classOf(key.GroupKind), Tombstone: true}
			tombstones = append(tombstones, &Member{Candidate: c, ID: types.UID(text)})
		}
	}
	return tombstones
}

// Address returns where the server keeps the object.
func (m *Member) Address() object.Ref {
	return object.Ref{Resource: m.Resource, Namespace: m.Namespace, Name: m.Name}
}

// SameFacts reports whether a decision on the member holds for a later version of it.
func (m *Member) SameFacts(later *Member) bool {
	return m.Facts == later.Facts && m.Want == later.Want && m.handedOver == later.handedOver
}

// classOf says what objects of a kind have to do with finalizing a custom resource.
func classOf(kind schema.GroupKind) gate.Class {
	switch {
	case !quirks.IsBuiltIn(kind):
		return gate.Custom
	case quirks.PodSpecPath(kind) != nil:
		return gate.Controller
	case quirks.StageOf(kind) == quirks.StageGates:
		return gate.Unrelated
	}
	return gate.Support
}
