package manifest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/testing/sopstest"
)

func TestOtherDollarsAreUntouched(t *testing.T) {
	const script = `echo ${HOME} $$ $${x} ${datasource} $tend.X ${tend} $(date)`
	tree := files{
		"a.yaml":               configMap("a") + "data:\n  x: ${tend.X}\n  run: " + script + " # ${tend.UNSET}\n",
		"k/kustomization.yaml": "configMapGenerator: [{name: g, files: [run.sh]}]", "k/run.sh": script + " ${tend.X}",
	}
	got := next(t, newReader(t, Options{Vars: map[string]string{"X": "x"}}, tree.create(t)))
	wantInJSON(t, got.Files[0], `{"run":"`+script+`","x":"x"}`)
	wantInJSON(t, got.Files[1], script+" ${tend.X}")
}

func TestVariableThatIsNotSetIsAnErrorAtItsLine(t *testing.T) {
	text := configMap("a") + "data:\n  a: |\n    b\n    ${tend.HOST}\n"
	tree := read(t, files{"a.yaml": text, "k/kustomization.yaml": "resources: [in.yaml]", "k/in.yaml": text}.create(t))
	wantFault(t, tree.Files[0], 8, "HOST is not set")
	wantFault(t, tree.Files[1], 0, "in.yaml:8", "HOST is not set")
}

func TestVariablesReachEveryPartOfAKustomization(t *testing.T) {
	dir := files{
		"one/kustomization.yaml": "resources: [a.yaml]",
		"one/a.yaml":             configMap("a") + "data: {resource: ${tend.ZEROS}}",
		"prod/kustomization.yaml": `
resources: [../${tend.BASE}]
namespace: ${tend.BASE}
commonAnnotations: {zeros: ${tend.ZEROS}}
patches:
- path: patch.yaml
- patch: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
    data:
      inline: ${tend.TEXT}
- target: {name: a}
  patch: '[{"op": "add", "path": "/data/json", "value": "${tend.TEXT}"}, {"op": "add", "path": "/immutable", "value": ${tend.ON}}]'
configMapGenerator:
- {name: g, envs: [a.env], literals: [literal=${tend.QUOTED}]}
`,
		"prod/patch.yaml": configMap("a") + "data:\n  patch: ${tend.TEXT}\n",
		"prod/a.env":      "ENV=${tend.ZEROS}\n",
	}.create(t)
	vars := map[string]string{"BASE": "one", "ZEROS": "004", "TEXT": "a: b\n---\n${c}", "ON": "true", "QUOTED": `"q"`}
	tree := next(t, newReader(t, Options{Vars: vars}, dir))
	if len(tree.Files) != 1 {
		t.Fatalf("got %d files, want the overlay alone", len(tree.Files))
	}
	const text = `"a: b\n---\n${c}"`
	wantInJSON(t, tree.Files[0], `{"inline":`+text+`,"json":`+text+`,"patch":`+text+`,"resource":"004"},"immutable":true`,
		`"zeros":"004"`, `"namespace":"one"`, `{"ENV":"004","literal":"\"q\""}`)
	wantMarks(t, tree.Files[0], "", "")
}

func TestKustomizationWithAnUnknownBaseHoldsBackTheOthers(t *testing.T) {
	wantFiles(t, read(t, files{
		"a/kustomization.yaml": "resources: []", "b/kustomization.yaml": "resources: [b.yaml]", "b/b.yaml": configMap("b"),
		"prod/kustomization.yaml": "resources:\n- ../a\n- ../${tend.BASE}\n",
	}.create(t)), "b/kustomization.yaml: ERROR", "prod/kustomization.yaml: ERROR")
}

func TestLaterVariablesPrevailAndEncryptedOnesAreSecret(t *testing.T) {
	t.Parallel()
	const data = "data: {a: ${tend.A}, b: 'x${tend.B}', c: ${tend.C}, d: ${tend.D}}"
	dir := files{
		"1.yaml": "{A: one, B: one, C: one, D: one}",
		"2.env":  sopstest.Encrypt(t, "x.env", "B=two\nC=two\n"),
		"3.yaml": sopstest.Encrypt(t, "x.yaml", "D: ${tend.A}\n"),
		"a.yaml": configMap("a") + data, "k/in.yaml": configMap("k") + data, "k/kustomization.yaml": "resources: [in.yaml]",
	}.create(t)
	opts := Options{Vars: map[string]string{"C": "flag"}}
	for _, name := range []string{"1.yaml", "2.env", "3.yaml"} {
		opts.VarFiles = append(opts.VarFiles, filepath.Join(dir, name))
	}
	tree := next(t, newReader(t, opts, dir))
	wantFiles(t, tree, "a.yaml: a", "k/kustomization.yaml: k")
	for _, f := range tree.Files {
		wantInJSON(t, f, `{"a":"one","b":"xtwo","c":"flag","d":"${tend.A}"}`)
		if wantMarks(t, f, "/data/b,/data/d"); !f.Private {
			t.Errorf("the checksum of %s may be shown", f.Source)
		}
	}
}

func TestDecryptedValuesAreNotFilledIn(t *testing.T) {
	t.Parallel()
	const plain = secretHead + "type: ${tend.X}\nstringData:\n  a: ${tend.X} $${tend.X} ${tend.UNSET}\n"
	dir := files{"a.yaml": sopstest.Encrypt(t, "x.yaml", plain, "--encrypted-regex", "^stringData$"), "b.yaml": sopstest.Encrypt(t, "x.bin", plain)}.create(t)
	tree := next(t, newReader(t, Options{Vars: map[string]string{"X": "x"}}, dir))
	wantInJSON(t, tree.Files[0], `{"a":"${tend.X} $${tend.X} ${tend.UNSET}"},"type":"x"`)
	wantInJSON(t, tree.Files[1], `{"a":"${tend.X} $${tend.X} ${tend.UNSET}"},"type":"${tend.X}"`)
}

func TestChangedVariableChangesJustTheFilesThatUseIt(t *testing.T) {
	for name, more := range map[string]files{
		"plain files":     {},
		"a kustomization": {"k/kustomization.yaml": "resources: [in.yaml]", "k/in.yaml": configMap("k") + "data: {x: ${tend.X}}"},
	} {
		dir := files{"vars.yaml": "{X: old, Z: z}", "a.yaml": configMap("a") + "data: {x: ${tend.X}}", "b.yaml": configMap("${tend.Z}")}.create(t)
		more.writeTo(t, dir)
		path := filepath.Join(dir, "vars.yaml")
		r := newReader(t, Options{VarFiles: []string{path}}, dir)
		before := next(t, r)
		files{"vars.yaml": "{X: new, Z: z}"}.writeTo(t, dir)
		after, err := r.Reread(t.Context(), []string{path})
		must(t, err)
		for i, f := range after.Files {
			uses := f.Source != "b.yaml"
			if changed := f.Checksum != before.Files[i].Checksum; changed != uses || strings.Contains(string(f.Objects[0].JSON), "new") != uses {
				t.Errorf("%s: %s has changed: %t, to %s", name, f.Source, changed, f.Objects[0].JSON)
			}
		}
	}
}

func TestFileOfVariablesThatCannotBeReadGivesNoValueAtAll(t *testing.T) {
	outside := files{"first.env": "X=default"}.create(t)
	t.Chdir(outside)
	r := newReader(t, Options{VarFiles: []string{"first.env", "a.yaml"}}, files{"a.yaml": configMap("${tend.X}"), "b.yaml": configMap("b")}.create(t))
	check := func(line int, why string) {
		t.Helper()
		tree := next(t, r)
		wantFiles(t, tree, "./a.yaml: ERROR", "a.yaml: ERROR", "b.yaml: b")
		wantFault(t, tree.Files[0], line, why)
		wantFault(t, tree.Files[1], 4, "./a.yaml cannot be read")
		if !slices.Contains(tree.Dirs, outside) {
			t.Errorf("%s is not watched", outside)
		}
	}
	check(0, "no such file")
	must(t, os.WriteFile("a.yaml", nil, 0o600))
	check(0, "zero bytes")
	files{"a.yaml": "\nX: [prod]"}.writeTo(t, outside)
	check(2, "not a list")
	files{"a.yaml": "X: prod"}.writeTo(t, outside)
	wantFiles(t, next(t, r), "a.yaml: prod", "b.yaml: b")
}

func TestSkippedFileKeepsTheObjectsThatItsVariablesName(t *testing.T) {
	dir := files{"off.skip": "", "off/a.yaml": configMap("${tend.X}")}.create(t)
	tree := next(t, newReader(t, Options{Vars: map[string]string{"X": "x"}}, dir))
	if !keeps(origin.Sealed(tree.Input().Origin).Open(), "ConfigMap/shop/x old.yaml") {
		t.Error("the object is not kept")
	}
}

func TestWrongVariablesAreAWrongCall(t *testing.T) {
	for _, opts := range []Options{
		{Vars: map[string]string{"a b": ""}}, {Vars: map[string]string{"": ""}}, {Vars: map[string]string{"A": "\xff"}},
		{VarFiles: []string{""}}, {VarFiles: []string{"-"}},
	} {
		if _, err := NewReader([]string{"."}, opts); err == nil {
			t.Errorf("%v is accepted", opts)
		}
	}
}
