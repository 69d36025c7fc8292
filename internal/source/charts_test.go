package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/manifest"
)

func TestChecksumFollowsAChartsVersionButNotItsValues(t *testing.T) {
	const (
		chart     = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: a}\nspec:\n  chart: oci://example.com/a\n"
		helmChart = "apiVersion: helm.cattle.io/v1\nkind: HelmChart\nmetadata: {name: a}\nspec: {chart: 'oci://example.com/a'}\n---\n"
	)
	sum := func(text, word string) string {
		dir := t.TempDir()
		for name, text := range map[string]string{"a.yaml": text, "values": "a: WORD"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(text, "WORD", word)), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		tree, err := manifest.Read(t.Context(), []string{dir}, manifest.Options{Compat: []string{"k3s"}})
		if err != nil || !HasCharts(tree.Files[0]) {
			t.Fatal(err, tree.Files)
		}
		return new(Checksums).Of(tree)
	}
	for text, follows := range map[string]bool{
		chart + "  version: 1.0.0-WORD":                                                                                           true,
		chart + "  version: 1.x\n  values: {a: WORD}":                                                                             false,
		chart + "  version: 1.x\n  valuesFrom: [{file: values}]":                                                                  false,
		chart + "  version: 1.x\n  patches: [{patch: '{kind: A, metadata: {name: WORD}}'}]":                                       false,
		helmChart + "apiVersion: helm.cattle.io/v1\nkind: HelmChartConfig\nmetadata: {name: a}\nspec: {valuesContent: 'a: WORD'}": false,
	} {
		if one, other := sum(text, "left"), sum(text, "right"); (one != other) != follows {
			t.Errorf("the checksums are %s and %s for:\n%s", one, other, text)
		}
	}
}
