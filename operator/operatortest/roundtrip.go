package operatortest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/version"
)

// RoundTrip converts objects of each of the controller's versions to every other and back,
// and fails the test with the first field that is then not as it was.
//
// The objects are the samples, which may be of any version, or else an empty one; and the
// same with one field at a time set to random values that fit the CRD. These are the same in
// each run. What Validate or the first conversion refuses is skipped, so give a sample if a
// field, such as a schedule, has to have a form that the CRD does not tell.
func RoundTrip[P kube.Object](t testing.TB, c operator.Controller[P], samples ...kube.Object) {
	t.Helper()
	k := webhooksOf(t, c)
	if !k.Converts() {
		t.Fatalf("the controller has no Versions")
	}
	g := generator{rand.New(rand.NewPCG(1, 1))}
	for _, from := range k.Names() {
		schema, tried := k.Schema(from), 0
		var bases []fields.Tree
		for _, sample := range samples {
			base, _, err := admitted(k, nil, sent(t, c, k, sample))
			if err == nil {
				base, err = k.Convert(base, from)
			}
			if failOnPanic(t, err); err != nil {
				t.Fatalf("the sample %q is refused: %v", sample.GetName(), err)
			}
			bases = append(bases, base)
		}
		if len(samples) == 0 {
			base := g.required(schema)
			base["apiVersion"], base["kind"] = k.Hub.GroupKind().WithVersion(from).ToAPIVersionAndKind()
			base["metadata"] = fields.Tree{"name": "random"}
			bases = append(bases, base)
		}
		for _, base := range bases {
			for _, object := range append([]fields.Tree{base}, g.variants(base, schema, true)...) {
				tried += roundTrips(t, k, object)
			}
		}
		if tried == 0 {
			t.Fatalf("every random object of %s was refused; give RoundTrip a sample that is valid", from)
		}
	}
}

// roundTrips returns how many versions an object could be taken to.
func roundTrips(t testing.TB, k *admit.Kind, object fields.Tree) (made int) {
	t.Helper()
	object, _, err := admitted(k, nil, object)
	if failOnPanic(t, err); err != nil {
		return 0
	}
	from := version.KindOf(object).Version
	for _, to := range k.Names() {
		there, err := k.Convert(object, to)
		if failOnPanic(t, err); err != nil || to == from {
			continue
		}
		back, err := k.Convert(k.WithDefaults(there), from)
		if err == nil {
			err = sameContent(k, object, k.WithDefaults(back))
		}
		if failOnPanic(t, err); err != nil {
			t.Fatalf("from %s to %s and back: %v\nthe object: %s", from, to, err, fields.Encode(object))
		}
		made++
	}
	return made
}

// sameContent lets a conversion add annotations, which is how it keeps what a version lacks.
func sameContent(k *admit.Kind, before, after fields.Tree) error {
	before, err := k.Seen(before)
	if err == nil {
		after, err = k.Seen(after)
	}
	if err != nil {
		return err
	}
	for _, side := range []struct {
		tree  fields.Tree
		added bool
	}{{before, false}, {after, true}} {
		for at := range fields.Leaves(side.tree) {
			if was, is := at.In(before), at.In(after); !fields.Equal(was, is) && (!side.added || at[0] != "metadata") {
				return fmt.Errorf("%s was %s, and is %s", strings.Join(at, "."), fields.Encode(was), fields.Encode(is))
			}
		}
	}
	return nil
}
