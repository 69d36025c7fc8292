package addonstatus

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
)

const (
	// maxNamed is how many objects one event names.
	maxNamed = 5
	// maxEvents bounds those that wait for Addons which cannot be written.
	maxEvents = 250
)

// An event is a Kubernetes event about an Addon.
type event struct{ namespace, addon, eventType, reason, message string }

// eventsOf tells of the writes of a pass. A file gets at most two events: one
// for what was repaired, and one for the rest.
func eventsOf(set object.Set, report changeset.Report) []event {
	var events []event
	phrases := map[event][]string{}
	for _, o := range report.Outcomes {
		if !o.Action.Wrote() && !o.Released {
			continue
		}
		e, phrase := event{set.Namespace, nameOf(set, o.Source), corev1.EventTypeNormal, "Changed", ""}, string(o.Action)+" "+o.Title()
		if o.Repaired {
			e.eventType, e.reason, phrase = corev1.EventTypeWarning, "Repaired", o.Title()+": "+o.Message
		} else if o.Released {
			phrase = "released " + o.Title()
		}
		if phrases[e] == nil {
			events = append(events, e)
		}
		phrases[e] = append(phrases[e], phrase)
	}
	for i, e := range events {
		all := phrases[e]
		if len(all) > maxNamed {
			all = append(all[:maxNamed], fmt.Sprintf("and %d more", len(all)-maxNamed))
		}
		events[i].message = strings.Join(all, "; ")
	}
	return events
}

// eventSince tells of a new state, or a new fault. It goes by what the cluster
// showed before, so a new leader repeats nothing.
func (a addon) eventSince(before addon) (event, bool) {
	now := a.Status.Conditions[0]
	e := event{a.Namespace, a.Name, corev1.EventTypeNormal, now.Reason, now.Message}
	wasReason, wasMessage := applied.String(), ""
	if was := before.Status.Conditions; len(was) > 0 {
		wasReason, wasMessage = was[0].Reason, was[0].Message
	}
	switch now.Reason {
	case failed.String():
		e.eventType = corev1.EventTypeWarning
		return e, now.Reason != wasReason || now.Message != wasMessage
	case applied.String():
		e.message = "its objects are as declared"
	}
	return e, now.Reason != wasReason
}

// newest returns the last maxEvents of both.
func newest(earlier, later []event) []event {
	all := slices.Concat(earlier, later)
	return all[max(0, len(all)-maxEvents):]
}
