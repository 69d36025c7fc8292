package controller

// The log lines and events of a pass: each write, and each fault when it first appears.

import (
	"errors"
	"log/slog"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/changelog"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/foreign"
	"github.com/kubetend/tend/operator/internal/status"
)

const reasonDeleteHeld = "DeleteHeld"

// entry is a line about the parent or, if it names one, a child.
func (p *pass) entry(level slog.Level, message, child, reason string) changelog.Entry {
	return changelog.Entry{Level: level, Message: message, Parent: p.Parent.Key.String(), Object: child, Reason: reason}
}

func (p *pass) event(eventType, reason, child, message string) {
	if child != "" && message != "" {
		child += ": "
	}
	meta, kind := p.Parent.Meta(), p.parents.Kind
	about := corev1.ObjectReference{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: meta.Namespace, Name: meta.Name, UID: meta.UID}
	p.daemon.Event(about, eventType, reason, words.Message(child+message))
}

func (p *pass) sendEvents(events []call.Event) {
	for _, e := range events {
		p.event(e.Type, e.Reason, "", e.Message)
	}
}

// sendNewEvents sends those events of Sync that its last call did not have. The first call of a term may
// only repeat what an earlier one has sent, so it counts just if the pass has written something.
func (p *pass) sendNewEvents(first, wrote bool) {
	if s := p.state; !first || wrote {
		p.sendEvents(collections.Filter(p.Result.Events, func(e call.Event) bool { return !slices.Contains(s.events, e) }))
	}
	p.state.events = p.Result.Events
}

func (l *loop) loggerOf(parent *parents.Parent) call.Logger {
	return func() *slog.Logger { return l.log.With("parent", parent.Key.String()) }
}

// logWrites has events only for the writes that may surprise. One for each create
// would double the load on the server.
func (p *pass) logWrites() {
	for _, o := range p.Report.Outcomes {
		verb, reason := changelog.Verb(o), ""
		switch {
		case verb == "":
			continue
		case o.Repaired:
			reason = "Repaired"
		case o.Released:
			reason = "Released"
		case o.Action == changeset.Deleted:
			// What it waits on, mostly our own foregroundDeletion, would read as the cause.
			if reason = "Deleted"; o.Message != foreign.Evicted {
				o.Message = ""
			}
		case o.Action == changeset.Replaced:
			reason = "Replaced"
		}
		p.entry(slog.LevelInfo, verb, o.String(), o.Message).Log(p.log)
		if reason != "" && !p.Deleting() {
			p.event(corev1.EventTypeNormal, reason, o.String(), o.Message)
		}
	}
}

func (p *pass) logFaults() {
	for _, f := range p.state.faults.Update(p.faults()) {
		var stack []slog.Attr
		if panicked, ok := errors.AsType[*call.PanicError](p.Failure.Err); ok {
			stack = append(stack, slog.String("stack", string(panicked.Stack)))
		}
		f.Log(p.log, stack...)
		p.event(corev1.EventTypeWarning, f.Message, f.Object, f.Reason)
	}
}

// faults returns what is amiss. The message of each is the reason of its event.
func (p *pass) faults() []changelog.Entry {
	var faults []changelog.Entry
	if p.Failure.Err != nil {
		faults = append(faults, p.entry(slog.LevelError, p.Failure.Reason, "", p.Failure.Err.Error()))
	}
	for _, o := range p.Report.Outcomes {
		switch {
		case o.Action == changeset.Failed:
			faults = append(faults, p.entry(slog.LevelError, status.ReasonChildFailed, o.String(), o.Message))
		case o.Hold.Lasts():
			faults = append(faults, p.entry(slog.LevelWarn, reasonDeleteHeld, o.String(), o.Message))
		}
	}
	for _, problem := range p.Report.Problems {
		faults = append(faults, p.entry(slog.LevelError, status.ReasonChildFailed, "", problem.Err.Error()))
	}
	for _, w := range p.Report.Warnings {
		faults = append(faults, p.entry(slog.LevelWarn, "Warning", "", w.Err.Error()))
	}
	return faults
}
