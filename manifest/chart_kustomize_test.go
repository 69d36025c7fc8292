package manifest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPathOfAChartIsRelativeToTheFileThatWroteIt(t *testing.T) {
	const (
		strategic  = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: db}\nspec: {valuesFrom: [{file: v.yaml}]}\n"
		operations = "- {op: add, path: /spec/valuesFrom/-, value: {file: v.yaml}}\n"
		target     = "target: {name: db}"
	)
	tree := files{
		"base/kustomization.yaml": "resources: [db/db.yaml]",
		"base/db/db.yaml":         chartDocument("db", remoteChart, "valuesFrom: [{file: v.yaml}]"),
		"base/db/v.yaml":          "in: base",
		"part/kustomization.yaml": "kind: Component\npatches: [{path: ops.yaml, " + target + "}]",
		"part/ops.yaml":           operations,
		"part/v.yaml":             "in: part",
		"prod/v.yaml":             "in: prod",
		"prod/own.yaml":           "in: own",
		"prod/merge.yaml":         strategic,
		"prod/deep/merge.yaml":    strings.Replace(strategic, "Chart", "Any", 1),
		"prod/deep/v.yaml":        "in: deep",
		"prod/ops.yaml":           operations,
	}
	for fields, want := range map[string]string{
		"namePrefix: p-":                                     "in: base",
		"patches: [{path: merge.yaml}]":                      "in: prod",
		"patches: [{path: deep/merge.yaml, " + target + "}]": "in: deep",
		"patches: [{path: ops.yaml, " + target + "}]":        "in: base | in: prod",
		"components: [../part]\nnamespace: shop":             "in: base | in: part",

		"components: [../part]\npatches: [{path: ops.yaml, " + target + "}]":                                                        "in: base | in: part | in: prod",
		"patches:\n- patch: |\n    " + strings.ReplaceAll(strategic, "\n", "\n    "):                                                "in: prod",
		"patches:\n- " + target + "\n  patch: |\n    " + strings.Replace(operations, "/-", "/0", 1):                                 "in: prod | in: base",
		"patches:\n- " + target + "\n  patch: |\n    - {op: replace, path: /spec/valuesFrom/0/file, value: own.yaml}":               "in: own",
		"patches:\n- " + target + "\n  patch: |\n    - {op: test, path: /spec/valuesFrom/0/file, value: v.yaml}\n    " + operations: "in: base | in: prod",
		"patches:\n- " + target + "\n  patch: |\n    - {op: replace, path: /metadata/name, value: other}\n    " + operations:        "in: base | in: prod",
		"transformers: ['{apiVersion: builtin, kind: PatchTransformer, metadata: {name: p}, path: ops.yaml, " + target + "}']":      "in: base | in: prod",
	} {
		t.Run(fields, func(t *testing.T) {
			dir := filepath.Join(tree.and(files{"prod/kustomization.yaml": "resources: [../base]\n" + fields}).create(t), "prod")
			built := read(t, dir)
			c := onlyChart(t, built)
			wantText(t, valuesOf(c), want)
			wantText(t, c.File, "../base/db/db.yaml")
			if diff := cmp.Diff(builtByKustomize(t, dir), jsonOf(built.Files[0].Objects)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestFilesOfAKustomizedChartAreNoManifests(t *testing.T) {
	tree := helmChart("chart", "db").and(files{
		"base/kustomization.yaml": "resources: [db.yaml]",
		"base/db.yaml":            chartDocument("db", "chart: ../chart"),
		"prod/kustomization.yaml": "resources: [../base]\npatches:\n- target: {kind: Chart}\n  patch: '- {op: add, path: /spec/patches, value: [{path: ../patch.yaml}]}'\n",
		"patch.yaml":              configMap("static"),
	})
	const overlay = "prod/kustomization.yaml"
	wantFiles(t, read(t, tree.create(t)), overlay+": db")
	wantFiles(t, read(t, tree.and(files{overlay: tree[overlay] + "components: [../base]"}).create(t)), "chart/Chart.yaml: KEEP", "patch.yaml: KEEP", overlay+": ERROR")
	wantFiles(t, read(t, tree.and(files{"prod.skip": ""}).create(t)), "base/kustomization.yaml: KEEP", "chart/Chart.yaml: KEEP", "patch.yaml: KEEP", "prod: KEEP")
	wantFiles(t, read(t, tree.and(files{"prod.skip": "", "base.skip": ""}).create(t)), "base: KEEP", "chart/Chart.yaml: KEEP", "patch.yaml: KEEP", "prod: KEEP")
}

func TestRenamesReachTheReferencesOfAChart(t *testing.T) {
	dir := files{
		"base/kustomization.yaml": "resources: [db.yaml, login.yaml]\nconfigMapGenerator: [{name: settings, literals: [a=b]}]",
		"base/db.yaml":            chartDocument("db", remoteChart, "credentials: login", "valuesFrom: [{secret: values}, {configMap: settings}, {secret: elsewhere}, {secret: settings}]"),
		"base/login.yaml":         "{apiVersion: v1, kind: Secret, metadata: {name: login}}",
		"prod/kustomization.yaml": "resources: [../base]\nnamespace: shop\nnamePrefix: p-\ncommonLabels: {a: b}\nsecretGenerator: [{name: values, literals: [a=b]}]",
	}.create(t)
	var tree Tree
	if written := stderrOf(t, func() { tree = read(t, dir) }); written != "" {
		t.Errorf("written to stderr: %s", written)
	}
	c, objects := onlyChart(t, tree), tree.Files[0].Objects
	wantText(t, c.Credentials, "p-login")
	wantText(t, valuesOf(c), nameOf(t, objects[3])+" | "+nameOf(t, objects[2])+" | elsewhere | settings")
}

func TestNullInAChartsValuesSurvivesAnOverlay(t *testing.T) {
	dir := files{
		"db.yaml":            chartDocument("db", remoteChart, "values: {gone: null, big: 10000000}"),
		"p.yaml":             chartDocument("db", "values: {more: 1}"),
		"kustomization.yaml": "resources: [db.yaml]\npatches:\n- path: p.yaml\n- {target: {name: db}, patch: '- {op: add, path: /spec/values/too, value: null}'}",
	}.create(t)
	wantText(t, valuesOf(onlyChart(t, read(t, dir))), `{"big":10000000,"gone":null,"more":1,"too":null}`)
}

func TestFaultOfAKustomizedChartNamesTheLineThatWroteIt(t *testing.T) {
	const inline = "patches:\n- target: {kind: Chart}\n  patch: |\n    - op: add\n      path: /spec/crds\n      value: never\n"
	for name, c := range map[string]struct {
		base, overlay string
		line          int
		words         string
	}{
		"base":           {"hooks: maybe", "", 0, "../base/a.yaml:6: Chart db: spec.hooks"},
		"item of a list": {"valuesFrom:\n  - secret: a\n  - key: b", "", 0, "../base/a.yaml:8: Chart db: spec.valuesFrom[1]"},
		"patch":          {"", "patches: [{path: p.yaml}]", 0, "p.yaml:5: Chart db: spec.valuesFrom[0].file: no such file"},
		"inline patch":   {"", inline, 7, "Chart db: spec.crds"},
		"not a list":     {"valuesFrom: x", "", 0, "wrong type on the way to spec/valuesFrom/"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := overlayTree(files{
				"base/a.yaml": chartDocument("db", remoteChart, c.base), "prod/p.yaml": chartDocument("db", "valuesFrom: [{file: gone.yaml}]"),
				"prod/kustomization.yaml": "resources: [../base]\n" + c.overlay,
			}).create(t)
			wantFault(t, read(t, filepath.Join(dir, "prod")).Files[0], c.line, c.words)
		})
	}
}

func TestBuiltObjectNamesItsOwnFile(t *testing.T) {
	const generated = "configMapGenerator: [{name: g, behavior: merge, literals: [k=v]}]\nsecretGenerator: [{name: s}]"
	for fields, want := range map[string]string{
		"namePrefix: p-\nnamespace: shop": "../base/a.yaml ../base/kustomization.yaml list.yaml",
		generated:                         "../base/a.yaml ../base/kustomization.yaml list.yaml kustomization.yaml",
		"patches: [{target: {name: a}, patch: '- {op: replace, path: /metadata/name, value: z}'}]":                                               "../base/a.yaml ../base/kustomization.yaml list.yaml",
		"transformers: ['{apiVersion: builtin, kind: PrefixTransformer, metadata: {name: p}, prefix: x-, fieldSpecs: [{path: metadata/name}]}']": "../base/a.yaml ../base/kustomization.yaml list.yaml",
	} {
		tree := read(t, overlayTree(files{
			"base/kustomization.yaml": "resources: [a.yaml]\nconfigMapGenerator: [{name: g}]",
			"prod/list.yaml":          "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}]}",
			"prod/kustomization.yaml": "resources: [../base, ./list.yaml]\n" + fields,
		}).create(t))
		var got []string
		for _, o := range tree.Input().Objects {
			if got = append(got, o.File); strings.Contains(string(o.JSON), "annotations") {
				t.Errorf("a trace is left in %s", o.JSON)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\ngives %q and %q, want %s", fields, got, tree.Input().Errors, want)
		}
	}
}

func TestFailedBuildNamesThePatchAndThePath(t *testing.T) {
	patch := func(operation string) string {
		return fmt.Sprintf("- {target: {name: a}, patch: '- {%s}'}\n", operation)
	}
	good, removal := patch("op: add, path: /data, value: {k: hunter2}"), patch("op: remove, path: /data/k")
	for name, c := range map[string]struct {
		base, overlay string
		line          int
		words         string
	}{
		"second of two alike": {"", good + removal + removal + good, 5, "patches[2]: an operation of a JSON patch has the path /data/k"},
		"test":                {"", good + patch("op: test, path: /data/k, value: x"), 4, "patches[1]: the test operation of a JSON patch failed at /data/k"},
		"in a base":           {removal, good, 0, "../base/kustomization.yaml:3: patches[0]: the remove operation of a JSON patch has the path /data/k"},
		"after a base's":      {good, patch("op: replace, path: /spec/x, value: 1"), 3, "patches[0]: the replace operation of a JSON patch has the path /spec/x"},
		"wrong type":          {good, "- path: p.yaml\n", 3, `patches[0], in "p.yaml": a patch gives a field a value of another type`},
	} {
		t.Run(name, func(t *testing.T) {
			dir := overlayTree(files{
				"base/kustomization.yaml": "resources: [a.yaml]\npatches:\n" + c.base,
				"prod/kustomization.yaml": "resources: [../base]\npatches:\n" + c.overlay, "prod/p.yaml": configMap("a") + "data: [hunter2]",
			}).create(t)
			file := read(t, dir).Files[0]
			if wantFault(t, file, c.line, c.words); strings.Contains(file.Errors[0].Error(), "hunter2") {
				t.Errorf("got %q", file.Errors)
			}
		})
	}
}
