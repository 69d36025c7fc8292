package operator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/status"
)

// defaultTimeout is that of one call of Act or Finalize.
const defaultTimeout = time.Minute

// A Controller keeps the children of every parent of one kind.
type Controller[P kube.Object] struct {
	// CRD has the parent's CRD made from P and installed. Nil means that the kind
	// exists already.
	CRD *crd.Options
	// Kind is needed only if P is unstructured or metadata-only.
	Kind schema.GroupVersionKind
	// Scheme gives the kinds of generated types that are not built in.
	Scheme *runtime.Scheme

	// Owns has an empty object of each kind that Sync returns, and Reads of each
	// further kind that it reads, in the Go type that it reads it in. They give the
	// watches and the RBAC, and tell what to prune after a restart.
	Owns, Reads []kube.Object
	// Edits has the same for each kind that Sync gives to [Scope.Edit]. It may read those too.
	Edits []kube.Object
	// Evicts says that Sync calls [Scope.Evict], for the sake of the RBAC.
	Evicts bool

	// Selector, a label selector such as "example.com/mirror=true", and Select choose the parents
	// that the controller is for. Any other gets no pass, no finalizer and no status. One that
	// changes so that it is no longer chosen is finalized, its edits end, and its children are
	// pruned. If it may be the selection that has changed, they stay. Select must
	// depend on nothing but its argument.
	Selector string
	Select   func(P) bool

	// Sync returns the children that a parent is to have. It is called whenever
	// the parent, a child or anything that it has read changes, and at other times
	// too. So it must only compute: no side effects, and no output that depends on
	// chance or the clock, unless it reads that back the next time.
	//
	// A child that it does not return is pruned, so return early by [Scope.Unchanged].
	//
	// A child without a namespace goes in the parent's. Of a typed child, tend
	// sends neither the status, nor a nil or zero field that is omitempty. What
	// Sync changes on the parent, which is its own copy, is written back.
	//
	// After an error the children stay as they are, only changes to the status are
	// written, and Sync is called again with backoff; but see [Permanent].
	Sync func(*Scope, P) ([]kube.Object, error)

	// Act, if set, makes the world outside the cluster match a parent. A pass starts one call once it has
	// written the children and none has failed, if anything has changed since the last call began. So it is
	// called often, and has to look before it writes. The parent is not ready until a call has succeeded.
	//
	// What it changes in the status is written, even after an error or a panic, and Sync then sees that.
	// But the process may die before that, so name what Act creates after the parent's UID. With
	// Finalize, the finalizer is on before the first call.
	//
	// A call takes no worker, and its context ends after ActTimeout. For one parent, only one call of Act
	// or Finalize runs at a time. After an error it is called again with backoff; but see [Permanent].
	Act func(context.Context, *Scope, P) error
	// Finalize, if set, cleans up outside the cluster when a parent is deleted. The parent stays until it
	// returns nil without calling [Scope.Unready]. It may be called more than once, and also if Act never
	// was. It runs as Act does, and has its scope from [ScopeFrom].
	Finalize func(context.Context, P) error
	// ActTimeout and FinalizeTimeout are how long one call has, a minute by default.
	ActTimeout, FinalizeTimeout time.Duration
	// FormerFinalizers are those of an operator that this one replaces. tend takes them for its own, so
	// they come off, and Finalize has to do what they stood for. On a parent that is not chosen they stay.
	FormerFinalizers []string

	// Default, if set, completes a parent that is being created or changed, before it is
	// stored. Fields that P lacks stay as they are. Like Validate it is a webhook, which
	// tend serves and installs; it gets a P whatever the version of the request, runs in
	// any replica and for dry runs too, and so must only compute.
	Default func(P)
	// Validate, if set, refuses a write by returning an error. old is nil for a create. The
	// client is shown the warnings either way. An error names its fields if it is a
	// *field.Error of apimachinery, or several by errors.Join or ErrorList.ToAggregate.
	//
	// Neither is called for a delete, or for a write that changes only the status, the
	// finalizers, the owners, or labels and annotations under kubetend.io. Both are called
	// for parents that Selector and Select do not choose.
	Validate func(old, next P) (warnings []string, err error)
	// Versions are the further versions of the parent's kind; see [Convert]. They need CRD.
	Versions []Version[P]

	// Guest says that the parent's status is another controller's, so that tend
	// keeps no Ready condition or observedGeneration in it. That goes without
	// saying for a built-in kind.
	Guest bool

	// Triggers run parents again for the sake of other objects; see [Map].
	Triggers []Trigger
	// Wake runs again each parent that is sent on it. Sending does not block for
	// long while [Run] runs, even in a replica that stands by.
	Wake <-chan kube.Ref
}

// A Runner is a part of an operator: a [Controller], or what [Define] returns.
type Runner interface {
	part() (spec.Part, error)
}

func (c Controller[P]) part() (p spec.Part, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("the controller of %v: %w", reflect.TypeFor[P](), err)
		}
	}()
	if c.Sync == nil {
		return spec.Part{}, errors.New("it has no Sync function")
	}
	if min(c.ActTimeout, c.FinalizeTimeout) < 0 {
		return spec.Part{}, errors.New("its ActTimeout or FinalizeTimeout is negative; leave it zero for the default")
	}
	if p.Selector, err = labels.Parse(c.Selector); err != nil {
		return spec.Part{}, fmt.Errorf("its Selector: %w", err)
	}
	webhooks := c.webhooks()
	if c.CRD, err = webhooks.CRDOptions(c.CRD); err != nil {
		return spec.Part{}, err
	}
	if p.Function, err = call.New(c.declaration()); err != nil {
		return spec.Part{}, err
	}
	p.ActTimeout, p.FinalizeTimeout = cmp.Or(c.ActTimeout, defaultTimeout), cmp.Or(c.FinalizeTimeout, defaultTimeout)
	p.FormerFinalizers = c.FormerFinalizers
	kind := p.Function.Parent.GroupVersionKind
	p.CRD, p.Guest, p.Wake = p.Function.CRD, c.Guest || quirks.IsBuiltIn(kind.GroupKind()), c.Wake
	if c.CRD != nil && !p.Guest {
		if err := status.AddToCRD(p.CRD); err != nil {
			return spec.Part{}, err
		}
	}
	if p.Webhooks, err = webhooks.Kind(kind, p.CRD); err != nil {
		return spec.Part{}, err
	}
	for _, t := range c.Triggers {
		kind, err := call.KindOf(t.prototype, c.Scheme)
		if err != nil {
			return spec.Part{}, fmt.Errorf("in Triggers: %w", err)
		}
		p.Triggers = append(p.Triggers, spec.Trigger{Kind: kind, Parents: t.parents})
	}
	return p, nil
}

func (c Controller[P]) declaration() call.Declaration[P] {
	d := call.Declaration[P]{
		Kind: c.Kind, Owns: c.Owns, Reads: c.Reads, Edits: c.Edits, Evicts: c.Evicts, Scheme: c.Scheme, CRD: c.CRD,
		Sync:     func(s *call.Scope, parent P) ([]kube.Object, error) { return c.Sync((*Scope)(s), parent) },
		Finalize: c.Finalize, Select: c.Select,
	}
	if c.Act != nil {
		d.Act = func(ctx context.Context, s *call.Scope, parent P) error { return c.Act(ctx, (*Scope)(s), parent) }
	}
	return d
}

// Define returns a runner that only installs the CRD of T, for a kind that
// controllers read.
func Define[T kube.Object](o crd.Options) Runner { return definition[T](o) }

type definition[T kube.Object] crd.Options

func (d definition[T]) part() (spec.Part, error) {
	definition, err := crd.For[T](crd.Options(d))
	return spec.Part{CRD: definition}, err
}

// A Trigger is a rule from other objects to the parents that they concern.
type Trigger struct {
	prototype kube.Object
	parents   func(wire.Object, schema.GroupVersionKind) ([]kube.Ref, error)
}

// Map returns a trigger for the kind of an empty object. When an object of that
// kind changes, parents is called with its old and its new state, and each parent
// that it names runs again. It holds up the watch, so it must be quick.
//
// What Sync reads needs no trigger.
func Map[T kube.Object](prototype T, parents func(T) []kube.Ref) Trigger {
	return Trigger{prototype, func(raw wire.Object, kind schema.GroupVersionKind) (refs []kube.Ref, _ error) {
		object, err := wire.Decode[T](raw, kind)
		if err == nil {
			err = call.Protect("a trigger", func() { refs = parents(object) })
		}
		return refs, err
	}}
}

// Permanent marks an error of Sync or Act that trying again will not mend. The parent
// runs again only when something changes. It returns nil for nil.
func Permanent(err error) error {
	if err == nil {
		return nil
	}
	return call.PermanentError{Err: err}
}
