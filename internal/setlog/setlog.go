// Package setlog logs what the passes over one set do and find, each thing once.
package setlog

import (
	"log/slog"

	"github.com/kubetend/tend/internal/changelog"
	"github.com/kubetend/tend/internal/changeset"
)

// A Log logs each write of a set, and each fault and warning when it first appears.
type Log struct {
	log    *slog.Logger
	faults changelog.Faults
	warned map[changelog.Entry]bool
	// inSync says that the log has said so, and that nothing has been amiss since.
	inSync bool
}

// New returns a Log that has said nothing yet.
func New(log *slog.Logger) *Log { return &Log{log: log, warned: map[changelog.Entry]bool{}} }

// maxWarned bounds the warnings that are remembered so as not to repeat them.
const maxWarned = 1000

// Interrupted has the next pass that finds nothing amiss log "in sync" again.
func (c *Log) Interrupted() { c.inSync = false }

// Writes logs the writes of a pass, and the warnings that are new.
func (c *Log) Writes(report changeset.Report) {
	for _, o := range report.Outcomes {
		if verb := changelog.Verb(o); verb != "" {
			changelog.Entry{Level: slog.LevelInfo, Message: verb, Object: o.String(), Source: o.Source, Reason: o.Message}.Log(c.log)
		}
	}
	for _, w := range report.Warnings {
		if e := (changelog.Entry{Level: slog.LevelWarn, Message: "warning", Source: w.Source, Reason: w.Err.Error()}); !c.warned[e] && !report.Paused {
			if len(c.warned) >= maxWarned {
				clear(c.warned)
			}
			c.warned[e] = true
			e.Log(c.log)
		}
	}
}

// Problems logs the faults of the files when no pass can run.
func (c *Log) Problems(problems []changeset.Problem) { c.logNew(problemEntries(problems)) }

func problemEntries(problems []changeset.Problem) []changelog.Entry {
	var entries []changelog.Entry
	for _, p := range problems {
		entries = append(entries, changelog.Entry{Level: slog.LevelError, Message: "bad file", Source: p.Source, Line: p.Line, Reason: p.Err.Error()})
	}
	return entries
}

// States logs what is amiss after a pass, and when nothing is any more.
func (c *Log) States(report changeset.Report) {
	entries, declared, amiss := problemEntries(report.Problems), 0, !report.OK() || report.Paused
	if report.Paused {
		entries, report.Outcomes = append(entries, changelog.Entry{Level: slog.LevelWarn, Message: "the set is paused"}), nil
	}
	for _, o := range report.Outcomes {
		if o.Declared {
			declared++
		}
		e := changelog.Entry{Level: slog.LevelInfo, Message: string(o.Action), Source: o.Source, Reason: o.Message}
		switch state := o.State(); {
		case o.Awaited:
			e.Level, e.Message = slog.LevelWarn, "waiting"
		case state == changeset.StateFailed:
			e.Level, e.Line = slog.LevelError, o.Line
		case state == changeset.StateWaiting:
			e.Message, e.Reason = "waiting", "it "+o.WaitReason
			amiss = amiss || o.Declared
		case o.Hold == changeset.HoldErrors, state == changeset.StateRemoved, state == changeset.StateApplied:
			continue // the error has a line, which says more than one for each hold
		case state == changeset.StateHeld && !o.Hold.Waits():
			e.Level = slog.LevelWarn
		}
		e.Object = o.String()
		entries = append(entries, e)
	}
	c.logNew(entries)
	if !amiss && !c.inSync {
		c.log.Info("in sync", "objects", declared)
	}
	c.inSync = !amiss
}

// logNew logs the faults that the last pass did not have.
func (c *Log) logNew(faults []changelog.Entry) {
	for _, e := range c.faults.Update(faults) {
		e.Log(c.log)
	}
}
