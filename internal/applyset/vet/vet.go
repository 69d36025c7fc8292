// Package vet refuses whole sources before a pass writes anything. A rendered chart has
// to be applied whole or not at all: its hooks belong to its release, and its workloads
// depend on its passwords.
package vet

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/engine"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

type vetter struct {
	*engine.Pass
	// mayLackRights says that what may not be read is taken for harmless, as it is not written.
	mayLackRights bool
}

// An inspection is what a closer look at one declared object has shown.
type inspection struct {
	*step.Step
	// refusal is why its source is refused.
	refusal error
	// absent says that the object does not exist.
	absent bool
}

// Sources finds the objects for which their whole source is refused: those of a
// Helm release that is not taken over, and Secrets whose passwords would change. It
// fails them, and blocks every other write of their sources.
func Sources(ctx context.Context, pass *engine.Pass, mayLackRights bool) {
	p := &vetter{pass, mayLackRights}
	p.refusePatchesOfEmptiedCharts()
	suspects := p.suspects(ctx)
	inspections := make([]inspection, len(suspects))
	parallel.Requests(len(suspects), func(i int) { inspections[i] = p.inspect(ctx, suspects[i]) })
	for _, in := range inspections {
		if in.refusal != nil {
			p.refuse(in.Step, in.refusal)
		} else if in.absent {
			in.State.Vetting = step.VettedHarmless
		}
	}
	p.blockRefusedSources()
}

// refusePatchesOfEmptiedCharts keeps a plain document off a chart's object while the file of that Chart is
// empty. Nothing else then tells one of the Chart's patches from a whole manifest.
func (p *vetter) refusePatchesOfEmptiedCharts() {
	if len(p.Input.Kept) == 0 || len(p.Record.Charts) == 0 {
		return
	}
	for _, s := range collections.Filter(p.Steps, func(s *step.Step) bool { return s.Due && s.Release == nil }) {
		live, _ := s.Decode()
		if live == nil || live.Annotations[object.AnnotationChart] == "" {
			continue
		}
		if source := live.Annotations[object.AnnotationSource]; slices.Contains(p.Input.Kept, source) {
			p.refuse(s, changeset.FieldErrorf(nil, "it is from a Chart in %s, which is empty or skipped, so this may be only a patch of that Chart; "+
				"restore that file, or remove it", source))
		}
	}
}

// suspects returns the steps that are due and need an inspection.
func (p *vetter) suspects(ctx context.Context) []*step.Step {
	var suspects, nonMembers []*step.Step
	for _, s := range p.Steps {
		if !s.Due || s.ChartRecord {
			continue
		}
		state := s.State
		if state.Vetting == step.VettedRefused || s.Present() {
			state.Vetting = step.NotVetted
		}
		switch secret := object.IsSecret(s.Key.GroupKind); {
		case s.Present():
			if secret {
				suspects = append(suspects, s)
			}
		case state.Vetting == step.VettedHarmless, state.Existed && !state.Foreign, s.Unserved():
		// Helm does not put its label on hooks, so these are read one by one.
		case secret && s.Rendered:
			suspects = append(suspects, s)
		default:
			nonMembers = append(nonMembers, s)
		}
	}
	if p.Options.TakeOver {
		nonMembers = collections.Filter(nonMembers, func(s *step.Step) bool { return object.IsSecret(s.Key.GroupKind) })
	}
	return append(suspects, p.labelledByHelm(ctx, nonMembers)...)
}

// labelledByHelm returns the steps whose live objects have the label that Helm puts
// on all of a release, or may have it. That takes a list for each kind, so that a
// first run does not read its objects one by one.
func (p *vetter) labelledByHelm(ctx context.Context, steps []*step.Step) []*step.Step {
	byQuery := collections.GroupBy(steps, func(s *step.Step) conn.Query {
		q := p.Query(s.Resource, s.Key.Namespace)
		if p.Cache.Informers[q] == nil {
			q.Namespace = ""
		}
		// Without watches, the members were listed just now, so the server's cache will do as it is. The version of
		// that list would not: before 1.31 it is etcd's, which the cache of a quiet kind takes seconds to reach.
		q.MayBeStale = !p.Cache.Following()
		q.Labels, q.MetadataOnly = deployers.LabelManagedBy+"=Helm", true
		return q
	})
	queries := sets.KeySet(byQuery).UnsortedList()
	found := make([][]*step.Step, len(queries))
	parallel.Requests(len(queries), func(i int) {
		keys, err := p.Peek(ctx, queries[i])
		for _, s := range byQuery[queries[i]] {
			if err != nil || keys.Has(s.Key) {
				found[i] = append(found[i], s)
			} else {
				s.State.Vetting = step.VettedHarmless
			}
		}
	})
	labelled := sets.New(slices.Concat(found...)...)
	return collections.Filter(steps, labelled.Has)
}

func (p *vetter) inspect(ctx context.Context, s *step.Step) inspection {
	in, read := inspection{Step: s}, *s
	if !s.Present() {
		raw, err := p.Conn.Get(ctx, s.Address())
		switch {
		case apierrors.IsNotFound(err):
			return inspection{Step: s, absent: true}
		case p.mayLackRights && apierr.IsRBACDenial(err):
			return in
		case err != nil:
			return inspection{Step: s, refusal: err}
		}
		read.Seen = store.Whole(raw)
	}
	input, err := p.InputOf(&read)
	if err != nil {
		return inspection{Step: s, refusal: err}
	}
	switch decision := input.Decide(); {
	// If this declaration has been in place before, the write only undoes a change.
	case decision.Action.Wrote() && s.State.Settled == (wire.Meta{}):
		in.refusal = p.checkRotation(input)
	case decision.Action == changeset.Failed && !p.Set.Owns(input.Live) && deployers.Of(input.Live) != "":
		in.refusal = decision.Err
	}
	return in
}

// refuse fails a step that was due, and with it its source.
func (p *vetter) refuse(s *step.Step, why error) {
	s.Fail(why)
	s.Due, s.Refused = false, true
	// No watch tells of an object that is not a member, so it is looked at again.
	if !s.Present() {
		s.State.Vetting = step.VettedRefused
		s.State.BackOff(s.Outcome, s.Seen.UID, time.Now(), backoff.ForFailure())
	}
}

func (p *vetter) blockRefusedSources() {
	causes := map[string]*step.Step{}
	for _, s := range slices.Backward(p.Steps) {
		if s.Outcome.Action == changeset.Failed && (s.Refused || s.State.Vetting == step.VettedRefused) {
			causes[s.Document.Source] = s
		}
	}
	if len(causes) == 0 {
		return
	}
	for _, s := range p.Steps {
		cause := causes[s.Document.Source]
		if s.Refused = cause != nil; s.Refused && s.Due {
			s.Block("nothing of its source is written while %s is refused", cause.Key.Title())
			s.Due = false
		}
	}
}

// checkRotation returns why a Secret must not be written, if it must not.
func (p *vetter) checkRotation(s write.Input) error {
	if s.Release != nil && s.Release.Stable {
		return nil
	}
	keys := s.RotatedKeys()
	if len(keys) == 0 || !s.Rendered && !deployers.HasChartMarks(s.Live.Tree) {
		return nil
	}
	name := s.Key.Namespace + "/" + s.Key.Name
	accepted := slices.Contains(p.Options.RotateSecrets, name)
	bare := object.Key{GroupKind: s.Key.GroupKind, Name: s.Key.Name}
	if meant, _ := bare.Find(slices.Collect(maps.Keys(p.Desired.ByKey)), p.Set.Namespace); meant == s.Key {
		name = s.Key.Name
	}
	if accepted || slices.Contains(p.Options.RotateSecrets, name) {
		return nil
	}
	return changeset.FieldErrorf(nil, `this render would overwrite or drop the live value of %s, which the chart may have generated; to keep what is live, `+
		`give the chart those values or the Secret the annotation %s: %s; to change it, pass --rotate-secrets %s or, for sync, add the annotation %s: "true"`,
		strings.Join(keys, ", "), object.AnnotationMode, object.ModeCreateOnly, name, object.AnnotationRotateSecrets)
}
