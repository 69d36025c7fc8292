package engine

// What is read from the cluster where an object alone does not tell if it is ready.
// All of it works with the rights of the view role.

import (
	"context"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

// Readiness returns the readiness of a step's object as it was last seen.
func (p *Pass) Readiness(ctx context.Context, s *step.Step) readiness.Status {
	if s.Hook != nil {
		if r, decided := p.hookReadiness(s); decided {
			return r
		}
	}
	p.observeRun(s)
	run := s.Run(p.Began)
	switch {
	case s.Ready == readiness.RuleNone && (s.Present() || s.Outcome.Action == changeset.Unchanged):
		return readiness.Status{Ready: true}
	case s.Present() && run.UID == s.Seen.UID && run.State == readiness.RunCompleted:
		return readiness.Status{Ready: true}
	case s.HasRun(p.Began) && (!s.Present() || s.Ready == "" && run.State == readiness.RunCompleted):
		// A finished Job may be terminating, on its way out.
		return run.Readiness(p.Set, s.Key)
	}
	r := s.Summary().Status
	if s.OnlyMarksWritten() {
		if live, _ := s.Decode(); live != nil {
			r = readiness.ByRule(s.Ready, live)
		}
	}
	if r.Lookup != (readiness.Lookup{}) {
		r = p.completeReadiness(ctx, s, r)
	}
	if r.Failed && object.IsJob(s.Key.GroupKind) && (p.Set.Parent == nil || s.RunsOnce) {
		r.Reason += "; " + jobrun.RerunAdvice(p.Set, s.Key)
	}
	return r
}

// jobFailure says why a declared Job counts as failed, or returns "". A Job that has
// not failed costs no request.
func (p *Pass) jobFailure(ctx context.Context, s *step.Step) string {
	if !object.IsJob(s.Key.GroupKind) || s.Unapplied() || s.Previewed && s.StartsAnew() {
		return ""
	}
	if p.observeRun(s); s.Present() && s.JobStatus().State == readiness.RunFailed || !s.Present() && s.Run(p.Began).State == readiness.RunFailed {
		if r := p.Readiness(ctx, s); r.Failed {
			return r.Reason
		}
	}
	return ""
}

// WarnOfFailedJobs warns of each declared Job that has failed. It is for a pass that does not
// wait for readiness, and would else be silent about them.
func (p *Pass) WarnOfFailedJobs(ctx context.Context) {
	for _, s := range p.Steps {
		if why := p.jobFailure(ctx, s); why != "" {
			s.Warn("%s", why)
		}
	}
}

// completeReadiness answers a lookup from the set's own files if it can, and else
// from the cluster, once for a version of the object.
func (p *Pass) completeReadiness(ctx context.Context, s *step.Step, r readiness.Status) readiness.Status {
	if r.Lookup.ReadyColumn && s.DefinedBy != nil {
		return readiness.WithoutStatus(p.declaredColumns(s.DefinedBy)[s.GVK.Version])
	}
	class := p.Desired.ByKey[object.Key{GroupKind: object.StorageClasses().GroupVersionKind().GroupKind(), Name: r.Lookup.StorageClass}]
	if class != nil && class.Fault == nil && readiness.BindsLate(class.Tree()) {
		return readiness.Status{Ready: true}
	}
	known := s.State.LookedUp
	if known == nil || known.Version != s.Seen.ResourceVersion {
		known = &step.LookedUp{Version: s.Seen.ResourceVersion}
	} else if known.Retry == (backoff.Retry{}) || !known.Retry.Due(time.Now()) {
		p.DueBy(known.Retry.Until)
		return known.Status
	}
	var final bool
	if known.Status, final = lookup.Readiness(ctx, p.Conn, r, s.Address(), s.Seen.UID); final {
		known.Retry = backoff.Retry{}
	} else {
		known.Retry.Fail(time.Now(), backoff.ForFailure())
	}
	s.State.LookedUp = known
	p.DueBy(known.Retry.Until)
	return known.Status
}

// declaredColumns returns the names of a declared CRD's printer columns, by version.
func (p *Pass) declaredColumns(crd *desired.Object) map[string][]string {
	state := p.States[crd.Key]
	if state.Columns == nil {
		state.Columns = map[string][]string{}
		for _, version := range fields.Maps(crd.Tree(), "spec", "versions") {
			for _, column := range fields.Maps(version, "additionalPrinterColumns") {
				state.Columns[fields.String(version, "name")] = append(state.Columns[fields.String(version, "name")], fields.String(column, "name"))
			}
		}
	}
	return state.Columns
}

// CheckReadiness has what is applied and not ready wait, or fail. Without
// [changeset.Options.Wait] it only warns of the Jobs that have failed.
func (p *Pass) CheckReadiness(ctx context.Context) {
	if !p.Options.Wait {
		p.WarnOfFailedJobs(ctx)
		return
	}
	for _, s := range p.Steps {
		if s.Outcome.Action == changeset.Failed || s.Outcome.Action == changeset.Skipped || s.Unfinished() {
			continue
		}
		if r := p.Readiness(ctx, s); r.Unknown && !s.State.Existed {
			// An earlier run did not wait for this Job, and only what comes after it has to.
			s.Outcome.Warnings = append(s.Outcome.Warnings, s.Key.Title()+": "+r.Reason)
		} else if !r.AtRest() {
			s.Outcome = s.Outcome.Waiting(changeset.ForReadiness, "is not ready: "+r.Reason)
			s.Outcome.Unready = true
			if r.Failed || r.Unknown {
				s.Outcome = s.Outcome.GivenUp()
			}
		}
	}
}
