package applyset

// How a set asks another to hand an object over. It also asks while it is paused, and for
// the objects that its faulty files name, as the owner would otherwise delete them.

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
)

// askOwners writes or renews a want on each object of the input that another set has. It
// looks at all that were not applied, as one that waits for its Namespace or its CRD
// has not been read yet.
func (p *filePass) askOwners(ctx context.Context) {
	if !p.Options.AskOwners {
		return
	}
	wanting := append(collections.Filter(p.Steps, p.mayWant), collections.Filter(p.mentionedSteps(), p.mayWant)...)
	due := collections.Filter(wanting, func(s *step.Step) bool { return s.State.Wanting.Retry.Due(p.Began) })
	lives, errs := make([]*object.Live, len(due)), make([]error, len(due))
	parallel.Requests(len(due), func(i int) { lives[i], errs[i] = p.Fetch(ctx, due[i].Address()) })

	// The owner may hand an object over at once, so the record needs its kind and namespace first.
	scope := cluster.NewScope(p.Set)
	for i, s := range due {
		if !write.MayAskFor(lives[i], p.Set, s.Patch) {
			lives[i] = nil
			continue
		}
		scope.Add(s.Key)
		p.wanted.Set(s.Key, p.Began)
	}
	var unrecorded error
	if len(scope.Kinds) > 0 {
		unrecorded = p.store.Save(ctx, func(r *inventory.Record) { r.Scope = r.Union(scope) })
	}

	parallel.Requests(len(due), func(i int) {
		s, w, err := due[i], &due[i].State.Wanting, errs[i]
		if lives[i] != nil {
			if err = unrecorded; err == nil {
				err = p.ask(ctx, s, lives[i])
			}
		}
		if err == nil {
			*w = step.Wanting{None: lives[i] == nil, Retry: backoff.Retry{Until: time.Now().Add(write.WantRenewal)}}
			return
		}
		w.Retry.Fail(time.Now(), backoff.ForFailure())
		s.Outcome.Warnings = append(s.Outcome.Warnings,
			"cannot ask for "+s.Key.Title()+", so a set that drops it would delete it: "+apierr.ServerText(s.Key.GroupKind, err))
	})
	for _, s := range collections.Filter(wanting, p.mayWant) {
		p.DueBy(s.State.Wanting.Retry.Until)
	}
}

// askWhilePaused is all of a pass that a paused set does. It returns when it is due
// again; zero for never.
func (p *filePass) askWhilePaused(ctx context.Context) time.Time {
	// The apps of a project know what a paused one declares.
	if !p.Options.AskOwners || p.Record.Deleted || p.app != nil {
		return time.Time{}
	}
	p.look(ctx)
	for _, o := range p.Desired.Objects {
		p.Steps = append(p.Steps, &step.Step{Object: o, State: p.States[o.Key]})
	}
	p.askOwners(ctx)
	return p.Again
}

// mentionedSteps returns steps for the objects that are at fault, and for those that
// a broken file names. They serve only to ask for the objects, and are never applied.
func (p *filePass) mentionedSteps() (steps []*step.Step) {
	keys := slices.Clip(p.Input.Origin.Mentions)
	for _, s := range p.Steps {
		if s.Fault != nil && !s.Patch {
			keys = append(keys, s.Key)
		}
	}
	states := map[object.Key]*step.State{}
	for _, key := range keys {
		resource, err := p.served.Resource(key.WithVersion(""))
		if key.Namespace = cmp.Or(key.Namespace, p.Set.Namespace); !resource.Namespaced {
			key.Namespace = ""
		}
		if o := p.Desired.ByKey[key]; err != nil || !isAddressable(key) || states[key] != nil || o != nil && o.Fault == nil {
			continue
		}
		states[key] = cmp.Or(p.mentioned[key], &step.State{})
		steps = append(steps, &step.Step{
			Object: &desired.Object{Declaration: &desired.Declaration{}, Key: key, Resource: resource},
			State:  states[key],
		})
	}
	p.mentioned = states
	return steps
}

func isAddressable(key object.Key) bool {
	return key.Name != "" && len(content.IsPathSegmentName(key.Name)) == 0 &&
		(key.Namespace == "" || len(validation.IsDNS1123Label(key.Namespace)) == 0)
}

// mayWant reports whether the object of a step may be another set's.
func (p *filePass) mayWant(s *step.Step) bool {
	if s.Fault != nil || s.InOrder() || s.Contested {
		return false
	}
	if in := p.InformerOf(s.Resource, s.Key.Namespace); in != nil && (in.Unreadable() || in.Unserved() || in.Get(s.Key.Namespace, s.Key.Name) != nil) {
		return false
	}
	// What was read in this pass overrules what was found in an earlier one.
	return !s.State.Wanting.None || s.Present() && s.Seen.Labels.Get(object.LabelPartOf) != ""
}

// ask sees to it that there is a want on an object, for as long as that is another set's.
func (p *filePass) ask(ctx context.Context, s *step.Step, live *object.Live) error {
	for range cluster.MaxConflicts {
		now := time.Now()
		if !write.MayAskFor(live, p.Set, s.Patch) || !write.WantOf(live).DueFor(p.Set, now) {
			return nil
		}
		annotations := fields.Tree{object.AnnotationWantedBy: write.Want{Set: p.Set, Renewed: now}.String()}
		_, err := p.Merge(ctx, s.Address(), live.ResourceVersion, fields.Tree{"metadata": fields.Tree{"annotations": annotations}})
		if !apierr.IsRace(err) {
			return err
		}
		if live, err = p.Fetch(ctx, s.Address()); err != nil {
			return err
		}
	}
	return apierr.ErrChanged
}

// addWanted adds to scope the objects that may yet be handed over. One of them may have
// left the files again, and would otherwise be a member that no pass looks for.
func (p *filePass) addWanted(scope cluster.Scope) {
	p.wanted.DeleteFunc(func(key object.Key, asked time.Time) bool {
		lapsed := p.Began.Sub(asked) > 2*write.WantLifetime
		if !lapsed {
			scope.Add(key)
		}
		return lapsed
	})
}
