// Package hook reads the annotations by which Helm and Argo CD run an object at a certain
// point of a rollout, and gives both one meaning.
package hook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// The annotations that are read.
const (
	annotationHelmWeight = "helm.sh/hook-weight"
	annotationHelmPolicy = "helm.sh/hook-delete-policy"
	annotationArgoHook   = "argocd.argoproj.io/hook"
	annotationArgoPolicy = "argocd.argoproj.io/hook-delete-policy"
	annotationSyncWave   = "argocd.argoproj.io/sync-wave"
)

// A Phase is a part of a rollout. Records store these words.
type Phase string

// The phases.
const (
	// Pre comes before the other objects change, and Post after.
	Pre  Phase = "pre"
	Post Phase = "post"
	// Sync goes along with them.
	Sync Phase = "sync"
	// Idle is for a hook that has no part in a rollout.
	Idle Phase = "idle"
)

// Phases returns those of a rollout, in their order.
func Phases() [3]Phase { return [...]Phase{Pre, Sync, Post} }

// An Event is an occasion for hooks, under Helm's name if it has one.
type Event string

// The events that are no part of a rollout.
const (
	PreDelete  Event = "pre-delete"
	PostDelete Event = "post-delete"
	Test       Event = "test"
)

// The events of a rollback.
const (
	PreRollback  Event = "pre-rollback"
	PostRollback Event = "post-rollback"
)

// Event returns the event that a phase is, in an install or an upgrade.
func (p Phase) Event(install bool) Event {
	switch {
	case p == Sync:
		return Event(p)
	case install:
		return Event(p + "-install")
	}
	return Event(p + "-upgrade")
}

// A Hook is what the annotations of one object say.
type Hook struct {
	Events []Event
	// Weight orders the hooks of one event.
	Weight                           int
	DeleteOnSuccess, DeleteOnFailure bool
	// Argo says that it has the annotation of Argo CD, and not that of Helm.
	Argo bool
	// Rollback marks a result of [Hook.ForRollback]. Woken says that it is [Hook.Dormant] otherwise.
	Rollback, Woken bool
}

// Of returns nil unless the annotations are those of a hook.
func Of(annotations map[string]string) *Hook {
	h := &Hook{}
	policies := wordsOf(annotations[annotationHelmPolicy] + "," + annotations[annotationArgoPolicy])
	h.DeleteOnSuccess = slices.Contains(policies, "hook-succeeded") || slices.Contains(policies, "hooksucceeded")
	h.DeleteOnFailure = slices.Contains(policies, "hook-failed") || slices.Contains(policies, "hookfailed")
	if events := wordsOf(annotations[deployers.AnnotationHelmHook]); len(events) > 0 {
		for _, event := range events {
			if strings.HasPrefix(event, "test-") {
				event = string(Test)
			}
			h.Events = append(h.Events, Event(event))
		}
		h.Weight, _ = strconv.Atoi(annotations[annotationHelmWeight]) // Helm takes anything else for 0
		return h
	}
	for _, event := range wordsOf(annotations[annotationArgoHook]) {
		h.Events = append(h.Events, fromArgo(event)...)
	}
	if h.Argo, h.Weight = true, SyncWave(annotations); len(h.Events) == 0 {
		return nil
	}
	return h
}

func fromArgo(event string) []Event {
	switch event {
	case "presync":
		return []Event{Pre.Event(true), Pre.Event(false)}
	case "postsync":
		return []Event{Post.Event(true), Post.Event(false)}
	case "predelete":
		return []Event{PreDelete}
	case "postdelete":
		return []Event{PostDelete}
	}
	return []Event{Event(event)}
}

func wordsOf(list string) []string {
	return strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// SyncWave returns the wave of Argo CD that an object is in.
func SyncWave(annotations map[string]string) int {
	wave, _ := strconv.Atoi(strings.TrimSpace(annotations[annotationSyncWave]))
	return wave
}

// On reports whether the hook is for an event.
func (h *Hook) On(event Event) bool { return slices.Contains(h.Events, event) }

// PhaseAfter returns the next phase of an install or an upgrade in which the hook runs, or
// [Idle]. After Idle comes the first.
func (h *Hook) PhaseAfter(last Phase, install bool) Phase {
	phases := Phases()
	for _, phase := range phases[slices.Index(phases[:], last)+1:] {
		if h.On(phase.Event(install)) {
			return phase
		}
	}
	return Idle
}

// In reports whether the hook has a part in an install, or else in an upgrade.
func (h *Hook) In(install bool) bool { return h.PhaseAfter(Idle, install) != Idle }

// Dormant reports whether the hook is only for a test, a rollback, a failure or a delete.
// Applied like any other object, it might well destroy what is running.
func (h *Hook) Dormant() bool {
	return !slices.ContainsFunc(h.Events, func(e Event) bool {
		return !slices.Contains([]Event{Test, PreDelete, PostDelete, PreRollback, PostRollback, "syncfail", "skip"}, e)
	})
}

// InRollback reports whether the hook has a part in a rollback.
func (h *Hook) InRollback() bool { return h.On(PreRollback) || h.On(PostRollback) }

// ForRollback returns the hook as it is while an earlier revision is rolled out again. The events
// of a rollback take the places of those of an install and an upgrade, and it has no others.
func (h *Hook) ForRollback() *Hook {
	back := *h
	back.Events, back.Rollback, back.Woken = nil, true, h.Dormant()
	for _, phase := range []Phase{Pre, Post} {
		if h.On(phase.rollback()) {
			back.Events = append(back.Events, phase.Event(true), phase.Event(false))
		}
	}
	return &back
}

func (p Phase) rollback() Event { return Event(p + "-rollback") }

// Occasion returns the event for which the hook runs in a phase, as its annotation names it.
func (h *Hook) Occasion(p Phase, install bool) Event {
	if h.Rollback {
		return p.rollback()
	}
	return p.Event(install)
}

// Runs reports whether a hook of that kind is waited for until it ends.
func Runs(kind schema.GroupKind) bool { return object.IsJob(kind) || kind == object.CoreKind("Pod") }

// Compare orders two hooks as Helm does: by weight, name and kind, in which what runs is last. Argo CD
// applies a whole wave at once, so a Job of its may need any other object of its weight.
func Compare(a *Hook, aKey object.Key, b *Hook, bKey object.Key) int {
	return cmp.Or(
		cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.rankBeforeName(aKey), b.rankBeforeName(bKey)),
		cmp.Compare(aKey.Name, bKey.Name), cmp.Compare(rankOf(aKey), rankOf(bKey)), aKey.Compare(bKey))
}

func (h *Hook) rankBeforeName(key object.Key) int {
	if h.Argo {
		return rankOf(key)
	}
	return 0
}

// rankOf puts a binding after its role, and what runs after both.
func rankOf(key object.Key) int {
	switch {
	case Runs(key.GroupKind):
		return 2
	case strings.HasSuffix(key.Kind, "RoleBinding"):
		return 1
	}
	return 0
}

// TTLField returns the field of a Job that has the cluster remove it once it has ended.
func TTLField() fields.Pointer { return fields.Pointer{"spec", "ttlSecondsAfterFinished"} }

// Stamped returns a hook as it is sent for one run. The stamp tells it from an earlier run. It
// has no TTL, as the Job must stay until its outcome is recorded.
func Stamped(obj fields.Tree, stamp string) fields.Tree {
	return fields.With(fields.Without(obj, []fields.Pointer{TTLField()}),
		fields.Setting{Path: fields.Path(object.AnnotationPath(object.AnnotationRun)...), Value: stamp})
}
