package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/sopstest"
	"github.com/kubetend/tend/manifest"
)

func TestChecksumFollowsAllButWhatMayBeASecretsValue(t *testing.T) {
	const named = "apiVersion: v1\nmetadata: {name: a}\n"
	var sums Checksums
	sum := func(text string) string {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "a.yaml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		tree, err := manifest.Read(t.Context(), []string{dir}, manifest.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return sums.Of(tree)
	}
	for text, follows := range map[string]bool{
		named + "kind: ConfigMap\ndata: {v: WORD}":               true,
		named + "kind: Service\nspec: {externalName: WORD}":      true,
		named + "kind: Secret\nstringData: {WORD: x}":            true,
		"{apiVersion: v1, kind: Secret, metadata: {name: WORD}}": true,

		named + "kind: ConfigMap # WORD":                     false,
		named + "kind: Secret\ndata: {v: WORD}":              false,
		named + "kind: Secret\nstringData: {v: WORD}":        false,
		named + "kind: Secret\nstringData: {v:WORD}":         false,
		named + "kind: Secret\nstringData: WORD":             false,
		named + "kind: Chart\nspec: {values: {v: WORD}}":     false,
		named + "kind: secret\nstrngData: {v: WORD}":         false,
		named + "kind: Secert\nstringdata: {v: WORD}":        false,
		named + "kind: ConfigMap\nstringData: {v: WORD}":     false,
		named + "kind: Secret\nstringData: {v: WORD, broken": false,
	} {
		one, other := sum(strings.ReplaceAll(text, "WORD", "left")), sum(strings.ReplaceAll(text, "WORD", "right"))
		if (one != other) != follows {
			t.Errorf("the checksums are %s and %s for:\n%s", one, other, text)
		}
	}
}

func TestChecksumFollowsNoDecryptedValue(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {hostname: ${tend.PUBLIC}, subdomain: ${tend.SECRET}, imagePullSecrets: [{name: s}]}"
	sum := func(public, secret string) string {
		d := folder{t, t.TempDir()}
		d.check(os.Mkdir(d.path("k"), 0o700))
		for name, text := range map[string]string{
			"vars.env": sopstest.Encrypt(t, "vars.env", "SECRET="+secret), "pod.yaml": pod, "k/pod.yaml": pod,
			"k/kustomization.yaml": "resources: [pod.yaml]\nsecretGenerator: [{name: s, envs: [in.env]}]\nconfigMapGenerator: [{name: c, envs: [in.env]}]",
			"k/in.env":             "A=${tend.SECRET}",
		} {
			d.check(os.WriteFile(d.path(name), []byte(text), 0o600))
		}
		tree, err := manifest.Read(t.Context(), []string{d.dir}, manifest.Options{Vars: map[string]string{"PUBLIC": public}, VarFiles: []string{d.path("vars.env")}})
		if d.check(err); len(tree.Input().Objects) != 4 {
			t.Fatal(tree.Input().Errors)
		}
		return new(Checksums).Of(tree)
	}
	if first, secret, public := sum("a", "left"), sum("a", "right"), sum("b", "left"); first != secret || first == public {
		t.Errorf("got %s, %s with another secret, and %s with another public value", first, secret, public)
	}
}
