package diff

import (
	"reflect"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/testing/objecttest"
)

func TestASensitivePathIsMaskedInAnObjectThatIsNoSecret(t *testing.T) {
	const paths = "/spec/auth,/env/name=TOKEN/value"
	for claim, c := range map[string]struct{ before, after, wantBefore, wantAfter string }{
		"a create": {after: "spec: {auth: one, user: me}", wantAfter: "spec: {auth: '***', user: me}"},
		"a delete": {before: "spec: {auth: one}", wantBefore: "spec: {auth: '***'}"},
		"a value that changes": {
			"spec: {auth: one}", "spec: {auth: two}", "spec: {auth: '*** (before)'}", "spec: {auth: '*** (after)'}",
		},
		"a list that stays": {"spec: {auth: [a]}", "spec: {auth: [a]}", "spec: {auth: '***'}", "spec: {auth: '***'}"},
		"a map hides its keys too": {
			"spec: {auth: {pin: 1, db: {a: b}}}", "spec: {auth: {pin: 2, db: {a: b}}}",
			"spec: {auth: '*** (before)'}", "spec: {auth: '*** (after)'}",
		},
		"a map that becomes a string": {
			"spec: {auth: {a: b}}", "spec: {auth: one}", "spec: {auth: '*** (before)'}", "spec: {auth: '*** (after)'}",
		},
		"a list item is found wherever it is": {
			"env: [{name: TOKEN, value: one}]", "env: [{name: A, value: a}, {name: TOKEN, value: one}]",
			"env: [{name: TOKEN, value: '***'}]", "env: [{name: A, value: a}, {name: TOKEN, value: '***'}]",
		},
		"an absent field is not made up": {"data: {a: one}", "data: {a: two}", "data: {a: one}", "data: {a: two}"},
		"an undeclared annotation may be a copy": {
			before: "metadata: {annotations: {backup: one}}", wantBefore: "metadata: {annotations: {backup: '***'}}",
		},
	} {
		t.Run(claim, func(t *testing.T) {
			tree := func(text string) fields.Tree {
				if text == "" {
					return nil
				}
				return objecttest.Tree(t, text)
			}
			// The annotation on any one version counts for all.
			before, after, declared := tree(c.before), tree(c.after), fields.Tree{}
			fields.Ensure(declared, "metadata", "annotations")[object.AnnotationSensitive] = paths
			Mask(object.CoreKind("ConfigMap"), before, after, declared)
			if !reflect.DeepEqual(before, tree(c.wantBefore)) || !reflect.DeepEqual(after, tree(c.wantAfter)) {
				t.Errorf("got %v and %v, want %s and %s", before, after, c.wantBefore, c.wantAfter)
			}
		})
	}
}

func TestAFieldThatIsNoLongerSensitiveStillHidesItsOldValue(t *testing.T) {
	before := objecttest.Tree(t, "{metadata: {annotations: {kubetend.io/sensitive: /data/a}}, data: {a: hunter2, b: plain}}")
	after := objecttest.Tree(t, "data: {a: public, b: plain}")
	Mask(object.CoreKind("ConfigMap"), before, after, after)
	if got, want := []any{before["data"], after["data"]}, objecttest.Tree(t, "x: [{a: '*** (before)', b: plain}, {a: '*** (after)', b: plain}]")["x"]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
