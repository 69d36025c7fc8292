package step

import (
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/readiness"
)

// JobStatus returns that of the Job that was seen, and decodes each version once.
func (s *Step) JobStatus() readiness.JobStatus {
	m := s.State
	if m.jobOf != s.Seen.Meta {
		m.job, m.jobOf = readiness.JobStatus{UID: s.Seen.UID, State: readiness.RunStarted}, s.Seen.Meta
		if live, _ := s.Decode(); live != nil {
			m.job = readiness.JobStatusOf(live)
		}
	}
	return m.job
}

// Run returns the recorded run of a Job, brought up to what was seen of it.
func (s *Step) Run(now time.Time) jobrun.Run {
	switch {
	case s.Recorded == jobrun.Run{}:
		return s.Recorded
	case s.Present():
		return s.Recorded.WhilePresent(s.JobStatus())
	default:
		return s.Recorded.OnceAbsent(s.LastStatus, now)
	}
}

// HasRun reports whether a Job is not to be created again once it is gone.
func (s *Step) HasRun(now time.Time) bool {
	if !s.RunsOnce || s.State.PendingAction == changeset.Replaced {
		return false
	}
	r := s.Run(now)
	if r == (jobrun.Run{}) && s.Due {
		// The Job of another set may go at any moment while it is being written.
		r = s.State.ForeignRun.Run
	}
	covered := r.Covers(s.Digest, s.FirstRunCounts()) || s.Paused && r.Covers(desired.DigestOf(s.Key.GroupKind, desired.WithoutPause(s.Tree())), false)
	// One that is being deleted before it has finished has not run.
	return covered && (!s.Present() || r.State != readiness.RunStarted)
}

// MayHaveRun reports whether a Job is absent, and may have been created all the same.
func (s *Step) MayHaveRun(now time.Time) bool {
	r := s.Run(now)
	return !s.Present() && r.State == readiness.RunCreating && (r.Hash == s.Digest || s.FirstRunCounts())
}
