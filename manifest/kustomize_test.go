package manifest

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/openapi"
)

// overlayTree returns an overlay and its base, with changes.
func overlayTree(changes files) files {
	tree := files{
		"base/kustomization.yaml": "resources: [a.yaml]\n",
		"base/a.yaml":             configMap("a"),
		"prod/kustomization.yaml": "namePrefix: prod-\nresources:\n- ../base\n",
	}
	maps.Copy(tree, changes)
	return tree
}

// stderrOf returns what f writes to the standard error of the process.
func stderrOf(t *testing.T, f func()) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	must(t, err)
	defer func(stderr *os.File) { os.Stderr = stderr }(os.Stderr)
	os.Stderr = file
	f()
	must(t, file.Close())
	written, err := os.ReadFile(file.Name())
	must(t, err)
	return string(written)
}

// builtByKustomize returns the objects that kustomize builds from the disk.
func builtByKustomize(t *testing.T, dir string) []string {
	t.Helper()
	var objects []string
	stderrOf(t, func() {
		built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), dir)
		must(t, err)
		for _, res := range built.Resources() {
			json, err := res.MarshalJSON()
			must(t, err)
			objects = append(objects, string(json))
		}
	})
	return objects
}

func TestKustomizationBuildsAsKustomizeBuildsIt(t *testing.T) {
	const (
		target      = "target: {version: v1, kind: ConfigMap, name: a}"
		replacement = "source: {kind: ConfigMap, name: a}\ntargets: [{select: {kind: Deployment}, fieldPaths: [metadata.name]}]\n"
		builtin     = "apiVersion: builtin\nmetadata: {name: p}\nkind: "
	)
	inputs := files{
		"base/kustomization.yaml": "resources: [a.yaml, web.yaml]\n",
		"base/web.yaml": "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\n" +
			"spec: {template: {spec: {containers: [{name: web, image: web}]}}}\n",
		"extra/kustomization.yaml":   "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nnameSuffix: -x\n",
		"plugins/kustomization.yaml": "resources: [patch.yaml]\n",
		"plugins/patch.yaml":         builtin + "PatchTransformer\npath: merge.yaml\n",
		"prod/merge.yaml":            configMap("a") + "data: {k: merged}\n",
		"prod/ops.json":              `[{"op": "add", "path": "/data", "value": {"k": "added"}}]`,
		"prod/replace.yaml":          replacement,
		"prod/vars.env":              "K=v\n",
		"prod/conf/app.ini":          "[not: yaml",
		"prod/generator.yaml":        builtin + "ConfigMapGenerator\nfiles: [conf/app.ini]\nenvs: [vars.env]\n",
		"prod/fields.yaml":           "labels: [{path: spec/extra, create: true}]\n",
		"prod/crds.json":             "{}",
		"prod/schema.json":           `{"definitions": {}}`,
		"prod/linked":                "-> ../extra",
	}
	t.Cleanup(openapi.ResetOpenAPI)
	for name, c := range map[string]struct {
		fields string
		warns  bool
	}{
		"transformers":  {fields: "namespace: shop\nnamePrefix: p-\nimages: [{name: web, newTag: v2}]\nbuildMetadata: [originAnnotations]"},
		"components":    {fields: "components: [linked]"},
		"patches":       {fields: "patches:\n- {path: ops.json, " + target + "}\n- path: merge.yaml\n- patch: '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {i: j}}'"},
		"replacements":  {fields: "replacements: [{path: replace.yaml}]"},
		"generators":    {fields: "configMapGenerator: [{name: g, files: [k=conf/app.ini], env: vars.env}]\nsecretGenerator: [{name: s, envs: [vars.env]}]"},
		"plugins":       {fields: "generators: [generator.yaml]\ntransformers:\n- ../plugins\n- '{apiVersion: builtin, kind: PrefixTransformer, metadata: {name: p}, prefix: x-, fieldSpecs: [{path: metadata/name}]}'"},
		"schemas":       {fields: "crds: [crds.json]\nopenapi: {path: schema.json}"},
		"old fields":    {fields: "commonLabels: {team: 'on'}\nlabels: [{pairs: {team: b}}]\nimageTags: [{name: web, newTag: '1.0'}]"},
		"old patches":   {"patchesStrategicMerge: [merge.yaml]\npatchesJson6902: [{path: ops.json, " + target + "}]", true},
		"custom labels": {"commonLabels: {team: a}\nconfigurations: [fields.yaml]", true},
	} {
		t.Run(name, func(t *testing.T) {
			tree := overlayTree(inputs)
			tree["prod/kustomization.yaml"] = "bases: [../base]\n" + c.fields
			dir := filepath.Join(tree.create(t), "prod")
			var file File
			if written := stderrOf(t, func() { file = read(t, dir).Files[0] }); written != "" && !c.warns {
				t.Errorf("written to stderr: %s", written)
			}
			if diff := cmp.Diff(builtByKustomize(t, dir), jsonOf(file.Objects)); diff != "" {
				t.Fatalf("%v (-want +got):\n%s", file.Errors, diff)
			}
			if line := file.Objects[0].LineOf("kind"); line != 0 {
				t.Errorf("a built object has the line %d", line)
			}
		})
	}
}

func TestBaseIsNeverAppliedASecondTime(t *testing.T) {
	const (
		overlay = "prod/kustomization.yaml"
		built   = overlay + ": prod-a"
		broken  = overlay + ": ERROR"
		kept    = "base/kustomization.yaml: KEEP"
		held    = "base/kustomization.yaml: ERROR"
	)
	for name, c := range map[string]struct {
		changes files
		want    []string
	}{
		"one overlay":         {nil, []string{built}},
		"two overlays":        {files{"test/Kustomization": "nameSuffix: -test\nresources: [../base]"}, []string{built, "test/Kustomization: a-test"}},
		"overlay of overlay":  {files{"eu/kustomization.yml": "namePrefix: eu-\nresources: [../prod]"}, []string{"eu/kustomization.yml: eu-prod-a"}},
		"unused component":    {files{"c/kustomization.yaml": "kind: Component\nresources: [c.yaml]", "c/c.yaml": configMap("c")}, []string{built}},
		"link to an input":    {files{"link.yaml": "-> base/a.yaml"}, []string{built}},
		"failing build":       {files{overlay: "resources: [../base, ../base]"}, []string{broken}},
		"missing file":        {files{overlay: "resources: [gone.yaml, ../base]"}, []string{broken}},
		"bad syntax":          {files{overlay: "resources:\n- ../base\n namePrefix: [\n"}, []string{broken}},
		"unknown field":       {files{overlay: "resource: [../base]"}, []string{broken}},
		"broken base":         {files{"base/a.yaml": "["}, []string{broken}},
		"emptied overlay":     {files{overlay: ""}, []string{held, broken}},
		"half an overlay":     {files{overlay: "namePrefix: prod-\nresources:\n"}, []string{held, broken}},
		"misspelt base":       {files{overlay: "resources: [../bsae]"}, []string{held, broken}},
		"skipped directory":   {files{"prod.skip": ""}, []string{kept, "prod: KEEP"}},
		"skipped file":        {files{overlay + ".skip": ""}, []string{kept, overlay + ": KEEP"}},
		"skipped and broken":  {files{"prod.skip": "", overlay: "resources: [../base"}, []string{kept, "prod: KEEP"}},
		"skipped base":        {files{"base.skip": ""}, []string{"base: KEEP", built}},
		"cycle":               {files{"base/kustomization.yaml": "resources: [../prod]"}, []string{held, broken}},
		"base without a head": {files{overlay: "resources: [../base, ../raw]", "raw/r.yaml": configMap("r")}, []string{broken}},
		"broken neighbour":    {files{"z/kustomization.yaml": "resources: [z.yaml", "z/z.yaml": configMap("z")}, []string{built, "z/kustomization.yaml: ERROR"}},
		"deep in a skipped directory": {
			files{overlay: "resources: []", "envs.skip": "", "envs/eu/kustomization.yaml": "resources: [../../base]"},
			[]string{kept, "envs: KEEP", overlay + ":"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			wantFiles(t, read(t, overlayTree(c.changes).create(t)), c.want...)
		})
	}
}

func TestKustomizationCountsAsOneFile(t *testing.T) {
	t.Chdir(overlayTree(files{"base/unlisted.yaml": "[", "off/kustomization.yaml.skip": "", "off/patch.yaml": configMap("p")}).create(t))
	wantFiles(t, read(t, "base"), "kustomization.yaml: a")
	wantFiles(t, read(t, "base/kustomization.yaml"), "kustomization.yaml: a")
	wantFiles(t, read(t, "base", "base/a.yaml", "base/kustomization.yaml"), "base/kustomization.yaml: a")
	wantFiles(t, read(t, "off"), "kustomization.yaml: KEEP")
}

func TestKustomizationInAMountedConfigMapBuilds(t *testing.T) {
	dir := files{
		"..v1/kustomization.yaml": "resources: [a.yaml]", "..v1/a.yaml": configMap("a"), "..data": "-> ..v1",
		"kustomization.yaml": "-> ..data/kustomization.yaml", "a.yaml": "-> ..data/a.yaml",
	}.create(t)
	wantFiles(t, read(t, dir), "kustomization.yaml: a")
}

func TestKustomizationIsBuiltAgainOnlyWhenAnInputChanges(t *testing.T) {
	dir := overlayTree(files{"base/kustomization.yaml": "resources: [a.yaml, b.yaml]", "base/b.yaml": configMap("b")}).create(t)
	r := newReader(t, Options{}, filepath.Join(dir, "prod"))
	first := next(t, r)
	files{"base/unlisted.yaml": configMap("u")}.writeTo(t, dir)
	if second := next(t, r); &first.Files[0].Objects[0] != &second.Files[0].Objects[0] {
		t.Error("it was built again with the same inputs")
	}
	files{"base/b.yaml": configMap("c")}.writeTo(t, dir)
	wantFiles(t, next(t, r), "kustomization.yaml: prod-a prod-c")
	files{"base/b.yaml": ""}.writeTo(t, dir)
	wantFiles(t, next(t, r), "kustomization.yaml: prod-a KEEP")
}

func TestFaultyKustomizationSaysWhereAndWhy(t *testing.T) {
	const base = "resources:\n- ../base\n"
	diamonds := files{"d11/kustomization.yaml": "resources: []"}
	for i := range 11 {
		diamonds[fmt.Sprintf("d%d/kustomization.yaml", i)] = fmt.Sprintf("resources: [../d%d, ../d%[1]d]", i+1)
	}
	for name, c := range map[string]struct {
		kustomization string
		others        files
		line          int
		words         string
	}{
		"zero bytes":       {"", nil, 0, "names no resources"},
		"syntax":           {base + "a: b: c\n", nil, 3, "invalid YAML"},
		"same key twice":   {base + base, nil, 3, "line 1"},
		"two documents":    {base + "---\nnamespace: a\n", nil, 4, "second document"},
		"unknown field":    {base + "namspace: a\n", nil, 3, `"namspace"`},
		"wrong type":       {base + "namespace: [a]\n", nil, 3, "wrong type"},
		"wrong kind":       {base + "kind: Other\n", nil, 0, "wrong apiVersion or kind"},
		"two files":        {base, files{"prod/Kustomization": base}, 0, "several"},
		"missing":          {base + "- gone.yaml\n", nil, 3, `"gone.yaml": no such file`},
		"outside":          {base + "- ../x.yaml\n", files{"x.yaml": configMap("x")}, 3, "outside"},
		"link to outside":  {base + "- x.yaml\n", files{"x.yaml": configMap("x"), "prod/x.yaml": "-> ../x.yaml"}, 3, "outside"},
		"parent":           {base + "- ..\n", nil, 3, "cycle"},
		"syntax of input":  {base, files{"base/a.yaml": configMap("a") + "x: a: b"}, 0, "../base/a.yaml:5: invalid YAML"},
		"bomb in an input": {base, files{"base/a.yaml": configMap("a") + "x: " + aliasBomb()}, 0, "a.yaml:5: aliases expand"},
		"bomb inline":      {base + "patches:\n- patch: '" + aliasBomb() + "'", nil, 4, "aliases expand"},
		"too many bases":   {"resources: [../d0]", diamonds, 0, "1000 bases"},
		"declared twice":   {base + "- ../base\n", nil, 0, "ConfigMap.v1.[noGrp]/a.[noNs] is declared twice"},
		"no name":          {base, files{"base/a.yaml": "apiVersion: v1\nkind: Pod"}, 0, "no metadata.name"},
		"bare label":       {base, files{"base/a.yaml": configMap("a") + "  labels: {k: true}"}, 0, `ConfigMap a: the label "k"`},
		"patch of nothing": {base + "patches: [{path: p.yaml}]", files{"prod/p.yaml": configMap("b")}, 3, "ConfigMap.v1.[noGrp]/b.[noNs], which is not among"},
		"patch misses":     {base + "patches: [{target: {name: a}, patch: '- {op: remove, path: /a/b}'}]", nil, 3, "remove operation"},
		"merge of nothing": {base + "configMapGenerator: [{name: b, behavior: merge}]", nil, 0, "no base has"},
		"generated twice":  {base + "configMapGenerator: [{name: a}]", nil, 0, "exists already"},
		"not a component":  {"components: [../base]", nil, 0, "not a Component"},
		"panic":            {base + "openapi: {path: s.json}\npatches: [{path: p.yaml}]", files{"prod/s.json": "[1]", "prod/p.yaml": configMap("a")}, 4, "kustomize build"},
		"chart":            {base + "helmCharts: [{name: web}]", nil, 3, "--enable-helm"},
		"external plugin":  {base + "transformers: [t.yaml]", files{"prod/t.yaml": "apiVersion: example.com/v1\nkind: Run\nmetadata: {name: t}"}, 0, "t.yaml: only the built-in"},
		"patched plugins":  {base + "transformers: [../t]", files{"t/kustomization.yaml": "resources: []\nnamespace: a"}, 0, "only list resources"},
	} {
		t.Run(name, func(t *testing.T) {
			tree := overlayTree(c.others)
			tree["prod/kustomization.yaml"] = c.kustomization
			wantFault(t, read(t, filepath.Join(tree.create(t), "prod")).Files[0], c.line, c.words)
		})
	}
}

func TestRemoteInputIsRefusedBeforeItIsFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("%s was fetched", r.URL)
	}))
	defer server.Close()
	plugin := func(kind, fields string) string {
		return "transformers: ['{apiVersion: builtin, kind: " + kind + ", metadata: {name: p}, " + fields + "}']"
	}
	for _, fields := range []string{
		"bases: [URL]", "components: [URL]", "crds: [URL]", "configurations: [URL]", "openapi: {path: URL}",
		"generators: [URL]", "transformers: [URL]", "validators: [URL]", "transformers: ['URL?a: b']",
		"patches: [{path: URL}]", "PATCHES: [{Path: URL}]", "patchesJson6902: [{path: URL}]", "patchesStrategicMerge: [URL]",
		"replacements: [{path: URL}]", "bases: [../remote]", "transformers: [../plugins]",
		"configMapGenerator: [{name: g, files: [URL]}]", "configMapGenerator: [{name: g, files: [k=URL]}]",
		"secretGenerator: [{name: g, envs: [URL]}]", "secretGenerator: [{name: g, env: URL}]",
		plugin("PatchTransformer", "path: URL"), plugin("PatchJson6902Transformer", "PATH: URL"),
		plugin("PatchStrategicMergeTransformer", "paths: [URL]"), plugin("ValueAddTransformer", "targetFilePath: URL"),
		plugin("ReplacementTransformer", "replacements: [{path: URL}]"), plugin("SecretGenerator", "files: [URL]"),
	} {
		t.Run(fields, func(t *testing.T) {
			tree := overlayTree(files{
				"prod/kustomization.yaml":    "resources: [../base]\n" + fields,
				"remote/kustomization.yaml":  "resources: [URL]",
				"plugins/kustomization.yaml": "resources: [p.yaml]",
				"plugins/p.yaml":             "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: p}, path: URL}",
			})
			for name, content := range tree {
				tree[name] = strings.ReplaceAll(content, "URL", server.URL+"/hunter2/x.yaml")
			}
			errs := fmt.Sprint(read(t, filepath.Join(tree.create(t), "prod")).Files[0].Errors)
			if !strings.Contains(errs, "nothing is fetched") || strings.Contains(errs, "hunter2") {
				t.Errorf("got %s", errs)
			}
		})
	}
}

func TestNoErrorOfKustomizeQuotesASecret(t *testing.T) {
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {k: hunter2}"
	for _, fields := range []string{
		"secretGenerator: [{name: g, literals: [hunter2]}]",
		"secretGenerator: [{name: g, literals: [k=hunter2, k=hunter2]}]",
		"secretGenerator: [{name: g, literals: [{k: hunter2}]}]",
		"secretGenerator: [{name: g, files: [k=hunter2]}]",
		"secretGenerator: [{name: s, literals: [k=hunter2]}]",
		"patches: [{patch: '{kind: Secret, stringData: {k: hunter2}}'}]",
		"patches: [{patch: '{kind: Secret, stringData: {k: *hunter2}}'}]",
		"patches: [{patch: '- {op: add, path: /a/b, value: hunter2}'}]",
		"patches: [{target: {name: s}, patch: '- {op: test, path: /stringData/k, value: hunter23}'}]",
		"patchesStrategicMerge: ['{stringData: {k: hunter2}}']",
		"bases: [nil-item.yaml]",
	} {
		dir := files{"kustomization.yaml": "resources: [s.yaml]\n" + fields, "s.yaml": secret + "}", "nil-item.yaml": secret + ", x: [null]}"}.create(t)
		if errs := read(t, dir).Files[0].Errors; len(errs) == 0 || strings.Contains(fmt.Sprint(errs), "hunt") {
			t.Errorf("%s gives %q", fields, errs)
		}
	}
}
