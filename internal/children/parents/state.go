package parents

import (
	"context"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

func (p *Parent) finalizer() string { return object.Prefix + p.Operator.Name }

// HasFinalizer reports whether the parent has the operator's finalizer, or a former one.
func (p *Parent) HasFinalizer() bool {
	return slices.ContainsFunc(p.Live.Finalizers, func(name string) bool { return name == p.finalizer() || p.isFormer(name) })
}

func (p *Parent) isFormer(finalizer string) bool {
	return slices.Contains(p.Operator.FormerFinalizers, finalizer)
}

// HasState reports whether the parent has the operator's state annotation.
func (p *Parent) HasState() bool { return p.Live.Annotations[p.stateKey()] != "" }

// SetFinalizer adds the operator's finalizer to the parent, or removes it. Either takes the former ones off.
func (p *Parent) SetFinalizer(ctx context.Context, guarded bool) error {
	finalizers := collections.Filter(p.Live.Finalizers, func(name string) bool { return !p.isFormer(name) && (guarded || name != p.finalizer()) })
	if guarded && !slices.Contains(finalizers, p.finalizer()) {
		finalizers = append(finalizers, p.finalizer())
	}
	if slices.Equal(finalizers, p.Live.Finalizers) {
		return nil
	}
	if err := p.Patch(ctx, "", fields.Tree{"metadata": fields.Tree{"finalizers": finalizers}}); err != nil {
		return fmt.Errorf("write the finalizer %s: %w", p.finalizer(), err)
	}
	return nil
}

func (p *Parent) stateKey() string { return object.StatePrefix + p.Operator.Name }

func (p *Parent) state() (inventory.State, error) {
	text, ok := p.Live.Annotations[p.stateKey()]
	if !ok {
		return inventory.State{}, nil
	}
	state, err := inventory.DecodeState(text)
	if err != nil {
		return inventory.State{}, fmt.Errorf("the annotation %s is damaged; remove it", p.stateKey())
	}
	return inventory.State{Released: state.Released, Ran: state.Ran, KindsElsewhere: state.KindsElsewhere}, nil
}

// SaveState writes the parent's state annotation if it has changed. An empty state removes
// it.
func (p *Parent) SaveState(ctx context.Context, state inventory.State) error {
	annotations := fields.Tree{p.stateKey(): nil}
	if len(state.Released)+len(state.Ran)+len(state.KindsElsewhere) > 0 {
		annotations[p.stateKey()] = state.Encode()
	}
	if stored, err := p.state(); err == nil && stored.Equal(state) {
		return nil
	}
	if err := p.Patch(ctx, "", fields.Tree{"metadata": fields.Tree{"annotations": annotations}}); err != nil {
		return fmt.Errorf("write the annotation %s: %w", p.stateKey(), err)
	}
	return nil
}

// SaveRuns replaces the runs of Jobs in the parent's state annotation, and leaves the
// rest.
func (p *Parent) SaveRuns(ctx context.Context, ran map[string]jobrun.Run) error {
	state, err := p.state()
	if err != nil {
		return err
	}
	state.Ran = ran
	return p.SaveState(ctx, state)
}
