package sensitive_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/testing/objecttest"
)

func parse(t *testing.T, text string) sensitive.Paths {
	t.Helper()
	paths, err := sensitive.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestTheAnnotationNamesPathsAndADamagedOneNamesAll(t *testing.T) {
	for text, want := range map[string]string{"": "", "/a/b, /c\n/d~1e": "/a/b,/c,/d~1e", "no-slash": "/*", " , ": "/*"} {
		obj := fields.Tree{"metadata": fields.Tree{"annotations": fields.Tree{"kubetend.io/sensitive": text}}}
		if got := sensitive.Of(obj).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestMarksAddUpWithoutWhatAnotherCovers(t *testing.T) {
	for claim, c := range map[string]struct{ first, second, want string }{
		"sorted, and each once":   {"/b,/a", "/b", "/a,/b"},
		"a parent covers a child": {"/a/b,/ab", "/a", "/a,/ab"},
		"the whole covers all":    {"/!,/a", "/*", "/*"},
		"too many are the whole":  {"/a", "/" + strings.Repeat("b", 20_000), "/*"},
	} {
		obj := fields.Tree{}
		parse(t, c.first).Mark(obj)
		parse(t, c.second).Mark(obj)
		if got := sensitive.Of(obj).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", claim, got, c.want)
		}
	}
}

func TestAFieldIsSensitiveIfStandInsChangeIt(t *testing.T) {
	for claim, c := range map[string]struct{ obj, standIn, want string }{
		"nothing differs":          {"{spec: {a: b}}", "{spec: {a: b}}", ""},
		"a value":                  {"{spec: {a: b, c: d}}", "{spec: {a: x, c: d}}", "/spec/a"},
		"an item with a name":      {"{env: [{name: A, value: a}, {name: B, value: b}]}", "{env: [{name: A, value: a}, {name: B, value: x}]}", "/env/name=B/value"},
		"one without":              {"{spec: {args: [a, b]}}", "{spec: {args: [a, x]}}", "/spec/args/*"},
		"one whose name is secret": {"{env: [{name: a}]}", "{env: [{name: x}]}", "/env/*/name"},
		"a list's length":          {"{spec: {args: [a]}}", "{spec: {args: [a, b]}}", "/spec/args"},
		"a key is not published":   {"{data: {hunter2: a}}", "{data: {x: a}}", "/data"},
		"nor one with a comma":     {"{data: {'a,b': c}}", "{data: {'a,b': x}}", "/data"},
		"a key at the top":         {"{a: b}", "{x: b}", "/*"},
		"a key of the metadata":    {"{metadata: {labels: {a: b}}}", "{metadata: {}}", "/*"},
		"the data of a Secret goes without saying": {
			"{apiVersion: v1, kind: Secret, data: {a: b}, type: c}", "{apiVersion: v1, kind: Secret, data: {a: x}, type: x}", "/type",
		},
	} {
		if got := sensitive.Between(objecttest.Tree(t, c.obj), objecttest.Tree(t, c.standIn)).String(); got != c.want {
			t.Errorf("%s: got %q, want %q", claim, got, c.want)
		}
	}
	if got := sensitive.Between(fields.Tree{}, nil).String(); got != "/*" {
		t.Errorf("without a stand-in: got %q", got)
	}
}

func TestAPathReachesAllThatItMayMean(t *testing.T) {
	const obj = `{kind: K, metadata: {name: web, labels: {a: label}, annotations: {kubetend.io/id: id, b: note}},
		spec: {port: 1, env: [{name: A, value: one}, {name: B, value: two}]}}`
	for path, want := range map[string]string{
		"/spec/env/name=B/value": "two",
		"/spec/env/*/value":      "one two",
		"/spec/env/0/value":      "one two",
		"/spec/*":                "A B one two",
		"/spec/absent/value":     "",
		"/*":                     "A B label note one two",
	} {
		tree := objecttest.Tree(t, obj)
		if got := strings.Join(slices.Sorted(slices.Values(parse(t, path).Values(tree))), " "); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
		if !fields.Equal(tree, objecttest.Tree(t, obj)) {
			t.Errorf("%s: the object has become %v", path, tree)
		}
	}
}

func TestAStandInHasTheFormOfItsSecretAndAlwaysDiffers(t *testing.T) {
	for secret, want := range map[string]string{"af-gz_AFGZ": "ba-hg_BAHG", "0.19": "1.21", "é": "x", "--": "--x", "": ""} {
		if got := sensitive.StandIn(secret); got != want {
			t.Errorf("%q: got %q, want %q", secret, got, want)
		}
	}
	got := sensitive.StandInFor(objecttest.Tree(t, "{key: [a, 1, 1.5, true, null]}"))
	if !fields.Equal(got, objecttest.Tree(t, "{key: [b, 2, 2.5, true, null]}")) {
		t.Errorf("got %v", got)
	}
}
