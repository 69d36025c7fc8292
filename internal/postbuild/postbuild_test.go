package postbuild

import (
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/vars"
)

const password = "hunter2-secret"

func variables() vars.Set {
	return vars.Set{Values: map[string]vars.Value{
		"HOST": {Text: "shop.example.com"}, "COUNT": {Text: "3"}, "EMPTY": {}, "LINES": {Text: "a\nb\n"}, "QUOTE": {Text: `"`},
		"MANY": {Text: strings.Repeat("a", 1000)}, "PASSWORD": {Text: password, Secret: true}, "BROKEN": {Text: password + ": [", Secret: true},
	}}
}

func widget(value string, metadata fields.Tree) []byte {
	if metadata == nil {
		metadata = fields.Tree{}
	}
	metadata["name"] = "w"
	return fields.Encode(fields.Tree{"apiVersion": "example.com/v1", "kind": "Widget", "metadata": metadata, "spec": fields.Tree{"value": value, "other": "plain"}})
}

func TestVariablesAreFilledInAsByFlux(t *testing.T) {
	for written, want := range map[string]any{
		"${HOST}": "shop.example.com", "${COUNT}": int64(3), "${QUOTE}${COUNT}${QUOTE}": "3", "${LINES}": "ab",
		"${UNSET:=5Gi}": "5Gi", "${UNSET:-${HOST}}": "shop.example.com", "${EMPTY:=x}": "x", "${HOST:=x}": "shop.example.com",
		"$${UNSET}": "${UNSET}", "a$$b": "a$b", "$HOST ${COUNT}": "$HOST 3",
		"${HOST/./-}": "shop-example.com", "${HOST//./-}": "shop-example-com", "${HOST:0:4}": "shop", "${HOST%%.*}": "shop", "${HOST^^}": "SHOP.EXAMPLE.COM",
	} {
		filled, _, err := Substitute(widget(written, nil), variables())
		tree, _ := fields.Decode(filled.JSON)
		if got := fields.Get(tree, "spec", "value"); err != nil || !fields.Equal(got, want) || sensitive.Of(tree) != nil {
			t.Errorf("%s gives %#v and %v, want %#v", written, got, err, want)
		}
	}
}

func TestAnObjectCanOptOut(t *testing.T) {
	for _, part := range []string{"labels", "annotations"} {
		if _, changed, err := Substitute(widget("${UNSET}", fields.Tree{part: fields.Tree{markSubstitute: "disabled"}}), variables()); changed || err != nil {
			t.Errorf("with the mark among its %s, it is changed (%v) or fails (%v)", part, changed, err)
		}
	}
}

func TestWhatCannotBeFilledInIsAnErrorWithoutAValue(t *testing.T) {
	withheld, incomplete := variables(), variables()
	withheld.Withheld, incomplete.Incomplete = []string{"TOKEN"}, "the ConfigMap is missing"
	for _, c := range []struct {
		written, want string
		set           vars.Set
	}{
		{"${UNSET}", "the variable UNSET is not set", variables()},
		{"${UNSET/a/b}", "the variable UNSET is not set", variables()},
		{"${HOST", "no valid use", variables()},
		{"${HOST:2:9223372036854775807}", "no valid use", variables()},
		{"${BROKEN}", "not one valid object", variables()},
		{"${MANY//a/${MANY//a/${MANY}}}", "larger than the limit", variables()},
		{strings.Repeat("${COUNT}", maxReferences+1), "more often than the limit", variables()},
		{"${TOKEN:=none}", "is secret", withheld},
		{"${TOKEN:=none}", "the ConfigMap is missing", incomplete},
	} {
		if _, _, err := Substitute(widget(c.written, nil), c.set); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), password) {
			t.Errorf("%.40s gives %v, want %q", c.written, err, c.want)
		}
	}
}

func TestAPartOfAPasswordIsNotNamedAsAVariable(t *testing.T) {
	secret := `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"s"},"stringData":{"key":"x${hunter2}"}}`
	if _, _, err := Substitute([]byte(secret), variables()); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v, want an error without the name", err)
	}
}

func TestAFieldWithASecretValueIsMarked(t *testing.T) {
	for _, written := range []string{"${PASSWORD}", "db://u:${PASSWORD}@${HOST}", "${PASSWORD:0:4}", "${UNSET:=${PASSWORD}}"} {
		filled, _, err := Substitute(widget(written, nil), variables())
		tree, _ := fields.Decode(filled.JSON)
		if got := sensitive.Of(tree).String(); err != nil || got != "/spec/value" {
			t.Errorf("%s has the sensitive paths %q, and gives %v", written, got, err)
		}
	}
}

func TestTheMarksOfFluxBecomeControls(t *testing.T) {
	for _, c := range []struct {
		mark, value, control, want string
		ignored                    bool
	}{
		{"ssa", "IfNotPresent", object.AnnotationMode, "create-only", false},
		{"ssa", "Merge", object.AnnotationMode, "", false},
		{"force", "enabled", object.AnnotationReplace, "on-immutable", false},
		{"ssa", "Ignore", object.AnnotationMode, "", true},
		{"reconcile", "disabled", object.AnnotationMode, "", true},
	} {
		json, ignored := Controls(widget("", fields.Tree{"annotations": fields.Tree{markPrefix + c.mark: c.value}}))
		tree, _ := fields.Decode(json)
		if got := fields.String(tree, object.AnnotationPath(c.control)...); got != c.want || ignored != c.ignored {
			t.Errorf("%s: %s gives %q and %v, want %q and %v", c.mark, c.value, got, ignored, c.want, c.ignored)
		}
	}
}
