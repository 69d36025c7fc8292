// Package render gives the objects that a set would be sent, for people to read.
package render

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/applyset/charts"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/diff"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// Options adjust [Objects]. Package apply documents them.
type Options struct {
	ShowSecrets         bool
	TakeOver, NewValues bool
	KubeVersion         string
	APIVersions         []string
}

// Objects returns an input with the objects of its charts. c is nil to do without a cluster.
func Objects(ctx context.Context, c *conn.Conn, set object.Set, in changeset.Input, o Options) (_ changeset.Input, err error) {
	if err := set.Validate(); err != nil {
		return changeset.Input{}, err
	}
	var testHooks int
	if c == nil {
		in, testHooks = charts.Offline(ctx, set.Resolved(), in, o.KubeVersion, o.APIVersions)
	} else if in, testHooks, err = renderFor(ctx, c, set, in, o); err != nil {
		return changeset.Input{}, err
	}
	in, err = forPeople(in, testHooks, o)
	return in, cmp.Or(err, ctx.Err())
}

// Loaded is [Objects] for a reconciler that has resolved its input.
func Loaded(r *applyset.Reconciler, o Options) (changeset.Input, error) {
	return forPeople(placed(r), r.TestHooks(), o)
}

// forPeople masks the objects, and leaves out what is only tend's.
func forPeople(in changeset.Input, testHooks int, o Options) (changeset.Input, error) {
	if testHooks > 0 {
		in.Warnings = append(in.Warnings, changeset.Problem{Err: fmt.Errorf("test hooks never run, and are left out: %d", testHooks)})
	}
	documents := in.Documents
	in.Documents = nil
	for _, d := range documents {
		obj, err := fields.Decode(d.JSON)
		if err != nil {
			return changeset.Input{}, changeset.Problem{Source: d.Source, Line: d.Line, Err: err}
		}
		kind := schema.FromAPIVersionAndKind(fields.String(obj, "apiVersion"), fields.String(obj, "kind")).GroupKind()
		if object.IsChartRecord(kind, obj) {
			continue
		} else if !o.ShowSecrets {
			diff.Mask(kind, nil, obj, obj)
		}
		d.JSON = fields.Encode(fields.Without(obj, []fields.Pointer{object.AnnotationPath(object.AnnotationChart)}))
		in.Documents = append(in.Documents, d)
	}
	return in, nil
}

func renderFor(ctx context.Context, c *conn.Conn, set object.Set, in changeset.Input, o Options) (_ changeset.Input, testHooks int, _ error) {
	r, err := applyset.New(c, set, changeset.Options{NewPaths: true, TakeOver: o.TakeOver, NewValues: o.NewValues})
	if err != nil {
		return in, 0, err
	}
	defer r.Close()
	if err = r.Render(ctx, in); err != nil {
		return in, 0, err
	}
	return placed(r), r.TestHooks(), nil
}

// placed returns the objects in the order of applying, each in the namespace that it goes to.
func placed(r *applyset.Reconciler) changeset.Input {
	in := r.Input
	in.Documents, in.Problems = nil, slices.Clip(in.Problems)
	for _, declared := range r.Desired.Objects {
		if d := declared.Document; declared.Fault == nil {
			d.JSON = fields.Encode(declared.Placed())
			in.Documents = append(in.Documents, d)
			continue
		}
		s := &step.Step{Object: declared, Outcome: declared.Outcome()}
		s.Fail(declared.Fault)
		in.Problems = append(in.Problems, s.Outcome.Problem())
	}
	return in
}
