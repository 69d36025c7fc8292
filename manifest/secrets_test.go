package manifest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/testing/sopstest"
)

const (
	plainSecret = secretHead + "type: Opaque\nstringData:\n  password: hunter2\n"
	plainPod    = "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  containers:\n  - name: c\n    envFrom: [{secretRef: {name: g}}]\n"
)

// objectsOf returns the objects of a file that has no faults.
func objectsOf(t *testing.T, f File) (objects []fields.Tree) {
	t.Helper()
	if len(f.Errors) > 0 {
		t.Fatal(f.Errors)
	}
	for _, o := range f.Objects {
		tree, err := fields.Decode(o.JSON)
		must(t, err)
		objects = append(objects, tree)
	}
	return objects
}

// wantMarks asserts the sensitive paths of each object.
func wantMarks(t *testing.T, f File, want ...string) {
	t.Helper()
	var got []string
	for _, o := range objectsOf(t, f) {
		got = append(got, sensitive.Of(o).String())
	}
	if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
		t.Errorf("got the sensitive paths %q, want %q", got, want)
	}
}

func wantInJSON(t *testing.T, f File, words ...string) {
	t.Helper()
	got := strings.Join(jsonOf(f.Objects), "\n")
	for _, word := range words {
		if !strings.Contains(got, word) {
			t.Errorf("want %s in:\n%s\nerrors: %v", word, got, f.Errors)
		}
	}
}

func TestEncryptedSecretIsReadAsThePlainOne(t *testing.T) {
	t.Parallel()
	want := string(readText(t, plainSecret).Objects[0].JSON)
	for name, content := range map[string]string{
		"wholly":   sopstest.Encrypt(t, "x.yaml", plainSecret),
		"its data": sopstest.Encrypt(t, "x.yaml", plainSecret, "--encrypted-regex", "^(data|stringData)$"),
		"as JSON":  sopstest.Encrypt(t, "x.json", want),
	} {
		stdin := next(t, newReader(t, Options{Stdin: strings.NewReader(content)}, "-")).Files[0]
		for _, f := range []File{readText(t, content), stdin} {
			if got := fmt.Sprint(jsonOf(f.Objects)); got != "["+want+"]" || !f.Private {
				t.Errorf("%s: got %s, private %t, %v", name, got, f.Private, f.Errors)
			}
		}
	}
}

func TestDecryptedFieldsAreMarkedAndKeepTheirLines(t *testing.T) {
	t.Parallel()
	plain := configMap("a") + "data:\n  password: |\n    hunter\n    2\n  user: me\n---\n" + plainPod + "    env: [{name: A, password: x}, {name: B, value: z}]\n"
	content := sopstest.Encrypt(t, "x.yaml", plain, "--encrypted-regex", "^password$")
	f := readText(t, content)
	wantMarks(t, f, "/data/password", "/spec/containers/name=c/env/name=A/password")
	before, _, _ := strings.Cut(content, "spec:")
	if got, want := f.Objects[1].LineOf("spec"), 1+strings.Count(before, "\n"); got != want {
		t.Errorf("spec is on line %d, want %d", got, want)
	}
	wantFault(t, readText(t, sopstest.Encrypt(t, "x.yaml", configMap("a")+"  annotations:\n    a: |\n      b\n      c\n    d: 1\n")), 7, "is a number")
}

func TestKustomizeReadsEveryInputDecrypted(t *testing.T) {
	t.Parallel()
	onlyValues := []string{"--encrypted-regex", "^(value|literals)$"}
	tree := files{
		"base/kustomization.yaml": "resources: [secret.yaml, pod.yaml]",
		"base/secret.yaml":        sopstest.Encrypt(t, "x.yaml", plainSecret),
		"base/pod.yaml":           plainPod,
		"db/kustomization.yaml":   "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nsecretGenerator: [{name: g, envs: [db.env]}]",
		"db/db.env":               sopstest.Encrypt(t, "x.env", "TOKEN=from-env\n"),
		"prod/kustomization.yaml": sopstest.Encrypt(t, "x.yaml", `
resources: [../base]
components: [../db]
patches:
- {target: {name: s}, patch: '[{"op": "add", "path": "/stringData/user", "value": "me"}]'}
- path: patch.yaml
configMapGenerator:
- {name: literal, literals: [k=from-literal]}
- {name: file, files: [app.ini, key.bin, plain.txt], envs: [app.env]}
`, onlyValues...),
		"prod/patch.yaml": sopstest.Encrypt(t, "x.yaml", plainPod+"    env: [{name: A, value: from-patch}]\n", onlyValues...),
		"prod/app.ini":    sopstest.Encrypt(t, "x.ini", "[db]\nk = from-ini\n"),
		"prod/key.bin":    sopstest.Encrypt(t, "x.bin", "\xff\x00"),
		"prod/app.env":    sopstest.Encrypt(t, "x.bin", "E=from-binary-env\n"),
		"prod/plain.txt":  "text",
	}
	f := read(t, tree.create(t)).Files[0]
	wantInJSON(t, f, `{"password":"hunter2","user":"me"}`, encoded("from-env"), "from-literal", "from-patch", "from-ini", encoded("\xff\x00"), `"E":"from-binary-env"`)
	wantMarks(t, f, "", "/spec/containers/name=c/env/name=A/value", "/data", "/binaryData/key.bin,/data/E,/data/app.ini", "")
}

func TestSecretThatKustomizeCopiesIsMarkedWhereItLands(t *testing.T) {
	t.Parallel()
	wantMarks(t, read(t, files{
		"secret.yaml": sopstest.Encrypt(t, "x.yaml", plainSecret), "a.yaml": configMap("a") + "data: {url: x, other: x}",
		"kustomization.yaml": `
resources: [secret.yaml, a.yaml]
replacements:
- source: {kind: Secret, fieldPath: stringData.password}
  targets: [{select: {kind: ConfigMap}, fieldPaths: [data.url]}]`,
	}.create(t)).Files[0], "", "/data/url")
}

func TestAllIsSensitiveIfStandInsCannotBeBuilt(t *testing.T) {
	t.Parallel()
	tree := files{"a.yaml": configMap("a"), "kustomization.yaml": sopstest.Encrypt(t, "x.yaml", "resources: [a.yaml]")}
	wantMarks(t, read(t, tree.create(t)).Files[0], "/*")

	delete(tree, "a.yaml")
	if errs := read(t, tree.create(t)).Files[0].Errors; len(errs) != 1 || strings.Contains(errs[0].Error(), "a.yaml") {
		t.Errorf("got %v, want an error that quotes no decrypted name", errs)
	}
}

func TestFileThatCannotBeDecryptedHasAnErrorThatSaysWhy(t *testing.T) {
	good := sopstest.Encrypt(t, "x.yaml", plainSecret, "--encrypted-regex", "^stringData$")
	check := func(content, why string) {
		t.Helper()
		tree := read(t, files{
			"a.yaml": configMap("a"), "s.yaml": content,
			"k/kustomization.yaml": "resources: [in.yaml]", "k/in.yaml": content,
		}.create(t))
		wantFiles(t, tree, "a.yaml: a", "k/kustomization.yaml: ERROR", "s.yaml: ERROR")
		wantFault(t, tree.Files[1], 0, "in.yaml", why)
		wantFault(t, tree.Files[2], 0, why)
	}
	check(sopstest.Encrypt(t, "x.yaml", plainSecret, "--age", sopstest.NewKey().Recipient), "no key")
	check(strings.Replace(good, "name: s", "name: t", 1), "MAC is wrong")
	t.Setenv("PATH", t.TempDir())
	check(good, "no sops program")
}

func TestSopsSecretStaysEncryptedThoughThereIsAKey(t *testing.T) {
	t.Parallel()
	content := sopstest.Encrypt(t, "x.yaml", "apiVersion: example.com/v1\nkind: SopsSecret\nmetadata: {name: s}\nspec: {k: hunter2}\n", "--encrypted-regex", "^spec$")
	wantInJSON(t, readText(t, content), `"k":"ENC[`, `"sops":{`)
}

func TestSkippedFileWithEncryptedNamesIsKnownByItsOwn(t *testing.T) {
	t.Parallel()
	r := readingOf(t, files{"off.skip": "", "off/s.yaml": sopstest.Encrypt(t, "x.yaml", plainSecret)}.create(t))
	if !keeps(r, "Secret/shop/s s.yaml") {
		t.Error("its objects are not kept")
	}
}
