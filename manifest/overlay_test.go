package manifest

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestAnOverlayIsAddedToTheKustomizationItself(t *testing.T) {
	dir := files{
		"app/kustomization.yaml":  "namePrefix: old-\nresources: [pod.yaml]\nimages: [{name: web, newName: example.com/web, newTag: '1'}]\n",
		"app/pod.yaml":            "apiVersion: v1\nkind: Pod\nmetadata: {name: p, namespace: other}\nspec: {containers: [{name: c, image: web}]}\n",
		"more/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [c.yaml]\n",
		"more/c.yaml":             configMap("c"),
	}.create(t)
	tree := next(t, newReader(t, Options{Kustomize: []byte(`{namespace: shop, namePrefix: new-, components: [../more], images: [{name: web, newTag: "2"}],
		patches: [{target: {kind: Pod}, patch: "- {op: add, path: /spec/hostname, value: h}"}]}`)}, filepath.Join(dir, "app")))
	wantFiles(t, tree, "kustomization.yaml: new-p new-c")
	wantInJSON(t, tree.Files[0], `"namespace":"shop"`, `"image":"example.com/web:2"`, `"hostname":"h"`)
}

func TestADirectoryWithoutAKustomizationGetsOneAsInFlux(t *testing.T) {
	dir := files{
		"a.yaml": configMap("a"), "deep/b.yml": configMap("b"), "data.json": "[1]",
		"base/kustomization.yaml": "resources: [c.yaml]\n", "base/c.yaml": configMap("c"), "base/unused.yaml": configMap("unused"),
	}.create(t)
	r := newReader(t, Options{Kustomize: []byte("{}")}, dir)
	wantFiles(t, next(t, r), "kustomization.yaml: a c b")

	files{"d.yaml": configMap("d")}.writeTo(t, dir)
	wantFiles(t, reread(t, r, filepath.Join(dir, "d.yaml")), "kustomization.yaml: a c d b")

	files{"a.yaml.skip": ""}.writeTo(t, dir)
	if tree := next(t, r); !slices.Contains(tree.Input().Kept, "kustomization.yaml") {
		t.Errorf("the objects of a skipped file are not kept: %v", tree.Input().Kept)
	}
	wantFiles(t, next(t, newReader(t, Options{Kustomize: []byte("{}")}, t.TempDir())), "kustomization.yaml:")
}

func TestFilesOutsideAKustomizationNeedTheirField(t *testing.T) {
	top := files{"repo/app/kustomization.yaml": "resources: [../a.yaml]\n", "repo/a.yaml": configMap("a"),
		"repo/far/kustomization.yaml": "resources: [../../b.yaml]\n", "b.yaml": configMap("b")}.create(t)
	root, outside := filepath.Join(top, "repo"), []byte("{outsideFiles: true}")
	wantFault(t, next(t, newReader(t, Options{Kustomize: []byte("{}")}, filepath.Join(root, "app"))).Files[0], 1, "outside the directory")
	wantFiles(t, next(t, newReader(t, Options{Kustomize: outside, Root: root}, filepath.Join(root, "app"))), "kustomization.yaml: a")
	if f := next(t, newReader(t, Options{Kustomize: outside, Root: root}, filepath.Join(root, "far"))).Files[0]; len(f.Errors) == 0 {
		t.Error("a file outside the root has been read")
	}
}

func TestAFaultOfAnOverlayIsNamed(t *testing.T) {
	dir := files{"a.yaml": configMap("a")}.create(t)
	broken := []byte(`{patches: [{target: {kind: ConfigMap}, patch: "- {op: remove, path: /no/such}"}]}`)
	wantFault(t, next(t, newReader(t, Options{Kustomize: broken}, dir)).Files[0], 0, "kustomize.patches[0]")
	wantFault(t, next(t, newReader(t, Options{Kustomize: []byte("{}")}, filepath.Join(dir, "a.yaml"))).Files[0], 0, "one directory")
	if _, err := NewReader([]string{dir}, Options{Kustomize: []byte("{resources: []}")}); err == nil {
		t.Error("an unknown field is accepted")
	}
}

func TestSubstitutionComesAfterKustomizeAndOnlyWhereAskedFor(t *testing.T) {
	dir := files{"kustomization.yaml": "configMapGenerator:\n- {name: c, literals: ['host=${HOST}'], options: {disableNameSuffixHash: true}}\n", "vars.env": "HOST=one\n"}.create(t)
	opts := Options{VarFiles: []string{filepath.Join(dir, "vars.env")}}
	wantInJSON(t, next(t, newReader(t, opts, dir)).Files[0], `"host":"${HOST}"`)

	opts.Substitute = true
	r := newReader(t, opts, dir)
	first := next(t, r).Files[0]
	wantInJSON(t, first, `"host":"one"`)
	if again := next(t, r).Files[0]; &again.Objects[0] != &first.Objects[0] {
		t.Error("a file that has not changed has new objects")
	}
	files{"vars.env": "HOST=two\n"}.writeTo(t, dir)
	second := reread(t, r, filepath.Join(dir, "vars.env")).Files[0]
	if wantInJSON(t, second, `"host":"two"`); second.Checksum == first.Checksum {
		t.Error("the checksum does not cover the variable")
	}
	files{"vars.env": "OTHER=two\n"}.writeTo(t, dir)
	wantFault(t, next(t, r).Files[0], 2, "HOST is not set")
}

func TestAnOmittedObjectIsReleasedAndNotApplied(t *testing.T) {
	dir := files{"a.yaml": configMap("a") + "---\n" + configMap("b") + "---\napiVersion: v1\nkind: Service\nmetadata: {name: s, labels: {part: old}}\nspec: {x: '${UNSET}'}\n"}.create(t)
	tree := next(t, newReader(t, Options{Substitute: true, Omit: []Selector{{Kind: "ConfigMap", Name: "b"}, {LabelSelector: "part=old"}}}, dir))
	if in := tree.Input(); len(in.Objects) != 1 || len(in.Errors) > 0 || len(originOf(tree).Converted) != 2 {
		t.Errorf("got %d objects, the errors %v, and %v to be released", len(in.Objects), in.Errors, originOf(tree).Converted)
	}
	if _, err := NewReader([]string{dir}, Options{Omit: []Selector{{}}}); err == nil {
		t.Error("a selector of everything is accepted")
	}
}
