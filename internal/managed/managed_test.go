package managed

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kjson "sigs.k8s.io/json"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/fields"
)

func toJSON(t testing.TB, text string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func tree(t testing.TB, text string) (parsed fields.Tree) {
	t.Helper()
	if err := kjson.UnmarshalCaseSensitivePreserveInts(toJSON(t, text), &parsed); err != nil {
		t.Fatal(err)
	}
	return parsed
}

// ownedBy has our fields and those of the manager "them", as FieldsV1 in YAML.
func ownedBy(t testing.TB, ours, theirs string) *Fields {
	t.Helper()
	return NewFields([]Entry{
		{Manager: "them", Operation: metav1.ManagedFieldsOperationUpdate, APIVersion: "v1", FieldsV1: metav1.NewFieldsV1(string(toJSON(t, "{"+theirs+"}")))},
		{Manager: "us", Operation: metav1.ManagedFieldsOperationApply, APIVersion: "v1", FieldsV1: metav1.NewFieldsV1(string(toJSON(t, "{"+ours+"}")))},
	}, "us", "v1")
}

// item returns the fields of the item with that key of a list keyed by k.
func item(key string, more ...string) string {
	return fmt.Sprintf(`'k:{"k":%q}': {%s}`, key, strings.Join(append([]string{`".": {}, "f:k": {}`}, more...), ", "))
}

func keyed(items ...string) string { return `"f:l": {` + strings.Join(items, ", ") + "}" }

func TestCompareFindsEachDeclaredFieldThatIsNotAsDeclared(t *testing.T) {
	const a, l, v = `"f:a": {}`, `"f:l": {}`, `"f:v": {}`
	for name, c := range map[string]struct{ declared, live, ours, theirs, want string }{
		"the same":                {"a: 1", "{a: 1, extra: 2}", a, "", ""},
		"a whole float":           {"a: 1", "a: 1.0", a, "", ""},
		"identity is nobody's":    {"{kind: K, metadata: {name: x}}", "{}", "", "", ""},
		"another value":           {"a: 1", "a: 2", "", a, "changed .a"},
		"another type":            {"a: {b: 1}", "a: x", "", a, "changed .a"},
		"a value that isn't ours": {"a: 1", "a: 1", "", a, "unowned .a"},
		"a missing map":           {"a: {b: 1, c: 1}", "{}", "", "", "missing .a"},
		"a null":                  {"a: null", "a: default", "", "", ""},
		"a zero that is left out": {"a: false", "{}", a, "", ""},
		"a zero that was removed": {"a: false", "{}", "", "", "missing .a"},
		"an empty map, removed":   {"a: {}", "{}", "", "", "missing .a"},
		"below a whole map":       {"a: {b: 1}", "a: {b: 2}", a, "", "changed .a.b"},

		"defaults in a whole list":   {"l: [{x: 1}]", "l: [{x: 1, d: 2}]", l, "", ""},
		"a longer whole list":        {"l: [1]", "l: [1, 2]", "", l, "changed .l"},
		"a whole list, taken":        {"l: [{x: 1}]", "l: [{x: 1, d: 2}]", "", l, "unowned .l"},
		"an equal whole list, taken": {"l: [{x: 1}]", "l: [{x: 1}]", "", l, "unowned .l"},
		"deep in a whole list":       {"l: [{x: 1}, {x: [{z: 1}]}]", "l: [{x: 1}, {x: [{z: 2}]}]", l, "", "changed .l[1].x[0].z"},
		"an empty whole list":        {"l: []", "l: [1]", "", l, "changed .l"},
		"an empty keyed list":        {"l: []", "l: [{k: x}]", "", keyed(item("x")), ""},
		"an added item":              {"l: [{k: a}]", "l: [{k: x}, {k: a}]", keyed(item("a")), keyed(item("x")), ""},
		"another order":              {"l: [{k: a}, {k: b}]", "l: [{k: b}, {k: a}]", keyed(item("a"), item("b")), "", "reordered .l"},
		"a renamed item":             {"l: [{k: a, v: 1}]", "l: [{k: x, v: 1}]", "", keyed(item("x", v)), `missing .l[k="a"] like .l[k="x"]`},
		"an unlike item":             {"l: [{k: a, v: 1}]", "l: [{k: x, v: 2}]", "", keyed(item("x", v)), `missing .l[k="a"]`},
		"a set":                      {"l: [a, b]", "l: [x, a]", `"f:l": {'v:"a"': {}}`, "", `missing .l[="b"]`},
		"a defaulted key": {
			"l: [{k: a}, {k: a, p: UDP}]", "l: [{k: a, p: TCP}, {k: a, p: UDP}]",
			`"f:l": {'k:{"k":"a","p":"TCP"}': {".": {}, "f:k": {}}, 'k:{"k":"a","p":"UDP"}': {".": {}, "f:k": {}, "f:p": {}}}`, "", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, d := range Compare(tree(t, c.declared), tree(t, c.live), ownedBy(t, c.ours, c.theirs), Normalizers{}) {
				got = append(got, []string{"missing", "changed", "reordered", "unowned"}[d.Mismatch], d.Path.String())
				for _, twin := range d.Twins {
					got = append(got, "like", twin.String())
				}
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestPredictRemovesWhatOnlyWeOwnedAndLeavesTheRest(t *testing.T) {
	normalizers := Normalizers{Default: func(path fieldpath.Path, _ fields.Tree) bool { return strings.HasSuffix(path.String(), ".default") }}
	for name, c := range map[string]struct{ declared, live, ours, theirs, want string }{
		"a new value":    {"a: 2", "{a: 1, free: 1}", `"f:a": {}`, "", "{a: 2, free: 1}"},
		"a dropped one":  {"{}", "{a: 1, b: 1}", `"f:a": {}, "f:b": {}`, `"f:b": {}`, "{b: 1}"},
		"a shared map":   {"{}", "m: {a: 1, b: 1}", `"f:m": {"f:a": {}}`, `"f:m": {"f:b": {}}`, "m: {b: 1}"},
		"a whole list":   {"l: [{a: 2}]", "l: [{a: 1, b: 1, default: 1}, {a: 3}]", `"f:l": {}`, "", "l: [{a: 2, default: 1}]"},
		"a keyed list":   {"l: [{k: c}]", "l: [{k: a}, {k: x}]", keyed(item("a")), keyed(item("x")), "l: [{k: c}, {k: x}]"},
		"an unowned one": {"l: [{k: a}]", "l: [{k: a, free: 1}]", "", "", "l: [{k: a, free: 1}]"},
	} {
		t.Run(name, func(t *testing.T) {
			live := tree(t, c.live)
			if diff := cmp.Diff(tree(t, c.want), Predict(tree(t, c.declared), live, ownedBy(t, c.ours, c.theirs), normalizers)); diff != "" {
				t.Error(diff)
			}
			if diff := cmp.Diff(tree(t, c.live), live); diff != "" {
				t.Errorf("the live object was changed: %s", diff)
			}
		})
	}
}

func TestEditsOfManagedFieldsMoveJustTheFieldsThatTheyName(t *testing.T) {
	all := func(Entry) bool { return true }
	for name, c := range map[string]struct {
		edit func(*Fields)
		want string
	}{
		"take":          {func(l *Fields) { l.Take(all, fields.Path("b").Equals) }, `us {"f:a":{"f:x":{}},"f:b":{}} them {"f:c":{}}`},
		"seize":         {func(l *Fields) { l.Seize(fields.Path("free")) }, `us {"f:a":{"f:x":{}},"f:free":{}} them {"f:b":{},"f:c":{}}`},
		"yield":         {func(l *Fields) { l.Yield([]fieldpath.Path{fields.Path("a")}, "keeper") }, `them {"f:b":{},"f:c":{}} keeper {"f:a":{"f:x":{}}}`},
		"drop":          {func(l *Fields) { l.Drop(all, Every) }, `us {"f:a":{"f:x":{}}}`},
		"take nothing":  {func(l *Fields) { l.Take(all, fields.Path("a").Equals) }, ""},
		"yield nothing": {func(l *Fields) { l.Yield([]fieldpath.Path{fields.Path("b")}, "keeper") }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := ownedBy(t, `"f:a": {"f:x": {}}`, `"f:b": {}, "f:c": {}`)
			c.edit(l)
			entries, err := l.Entries()
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, e := range entries {
				if l.Edited() {
					got = append(got, e.Manager, e.FieldsV1.GetRawString())
				}
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAPointerResolvesToTheItemsKeyAndNotItsIndex(t *testing.T) {
	declared, live := tree(t, "{l: [{k: a, v: 1}, {k: new}], whole: [1]}"), tree(t, "{l: [{k: x}, {k: a, v: 2}], whole: [1]}")
	for text, want := range map[string]string{
		"/l/0/v":    `.l[k="a"].v`,
		"/l/0":      `.l[k="a"]`,
		"/absent":   ".absent",
		"/absent/x": ErrNotLive.Error(),
		"/l/1/v":    ErrNotLive.Error(),
		"/l/0/k":    "is the key",
		"/l/2":      "names no item",
		"/whole/0":  "only takes whole",
	} {
		p, err := fields.ParsePointer(text)
		if err != nil {
			t.Fatal(err)
		}
		path, err := Resolve(p, declared, live, ownedBy(t, keyed(item("a", `"f:v": {}`))+`, "f:whole": {}`, ""))
		if err == nil && path.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want %s", text, path, err, want)
		}
	}
}

func FuzzNoObjectOrPathMakesTheWalksPanic(f *testing.F) {
	f.Add(`{"l":[{"k":"a","v":[1]}],"":{"":1}}`, `{"l":[{"k":"a"},7]}`, `{"f:l":{"k:{\"k\":\"a\"}":{".":{}},"v:1":{}}}`, "/l/0/v")
	f.Fuzz(func(t *testing.T, declaredJSON, liveJSON, fieldsJSON, path string) {
		var declared, live fields.Tree
		if errors.Join(json.Unmarshal([]byte(declaredJSON), &declared), json.Unmarshal([]byte(liveJSON), &live)) != nil || live == nil {
			return
		}
		l := NewFields([]Entry{{Manager: "us", Operation: metav1.ManagedFieldsOperationApply, FieldsV1: metav1.NewFieldsV1(fieldsJSON)}}, "us", "v1")
		Compare(declared, live, l, Normalizers{})
		Predict(declared, live, l, Normalizers{})
		if found := fields.Locate(declared, path); len(found) > len(path) {
			t.Errorf("%q leads to %q", path, found)
		}
		if p, err := fields.ParsePointer(path); err == nil {
			_, _ = Resolve(p, declared, live, l)
			fields.Without(declared, []fields.Pointer{p})
		}
	})
}
