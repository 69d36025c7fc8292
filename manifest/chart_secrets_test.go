package manifest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/sopstest"
)

func TestDecryptedValuesAndPatchesOfAChartHaveStandIns(t *testing.T) {
	document := chartDocument("db", remoteChart, "values: {user: shop, password: hunter2}", "valuesFrom: [{file: v.yaml}]", "patches: [{path: p.yaml}]")
	inputs := files{
		"v.yaml": sopstest.Encrypt(t, "v.yaml", "token: hunter2\n"),
		"p.yaml": sopstest.Encrypt(t, "p.yaml", configMap("a")+"data: {k: hunter2}\n"),
	}
	whole, partly := sopstest.Encrypt(t, "db.yaml", document), sopstest.Encrypt(t, "db.yaml", document, "--encrypted-regex", "^password$")
	for name, c := range map[string]struct {
		files
		showsUser bool
	}{
		"whole":             {files{"db.yaml": whole}, false},
		"partly":            {files{"db.yaml": partly}, true},
		"whole in a base":   {files{"db.yaml": whole, "kustomization.yaml": "resources: [db.yaml]"}, false},
		"partly, in a base": {files{"db.yaml": partly, "kustomization.yaml": "resources: [db.yaml]"}, true},
	} {
		t.Run(name, func(t *testing.T) {
			tree := read(t, inputs.and(c.files).create(t))
			chart := onlyChart(t, tree)
			for _, texts := range [][2][]byte{
				{chart.Values[0].YAML, chart.Values[0].StandIn}, {chart.Values[1].YAML, chart.Values[1].StandIn}, {chart.Patches, chart.StandInPatches},
			} {
				if !strings.Contains(string(texts[0]), "hunter2") || texts[1] == nil || strings.Contains(string(texts[1]), "hunter2") {
					t.Errorf("got %s with the stand-in %s", texts[0], texts[1])
				}
			}
			if got := strings.Contains(string(chart.Values[1].StandIn), "shop"); got != c.showsUser || chart.Annotations != nil || len(tree.Files) != 1 {
				t.Errorf("got the stand-in %s, the annotations %v and %d files", chart.Values[1].StandIn, chart.Annotations, len(tree.Files))
			}
		})
	}
}

func TestChartWithoutItsKeyGivesNoErrorForItsFiles(t *testing.T) {
	document := chartDocument("db", "chart: ./db", "valuesFrom: [{file: v.yaml}]")
	tree := read(t, helmChart("db", "db").and(files{
		"a.yaml": sopstest.Encrypt(t, "a.yaml", document, "--age", sopstest.NewKey().Recipient), "v.yaml": "a: 1", "x.yaml": configMap("x"),
	}).create(t))
	wantFiles(t, tree, "a.yaml: ERROR", "db/Chart.yaml: KEEP", "v.yaml: KEEP", "x.yaml: x")
}

func TestSkippedChartIsDecryptedToFindItsPatch(t *testing.T) {
	document := sopstest.Encrypt(t, "a.yaml", chartDocument("db", remoteChart, "patches: [{path: p.yaml}]"))
	tree := read(t, files{"a.yaml": document, "a.yaml.skip": "", "p.yaml": configMap("p"), "x.yaml": configMap("x")}.create(t))
	wantFiles(t, tree, "a.yaml: KEEP", "p.yaml: KEEP", "x.yaml: x")
}

func TestFaultOfADecryptedChartQuotesNoValue(t *testing.T) {
	document := chartDocument("db", "chart: hunter2", "releaseName: hunter2_", "valuesFrom: [{file: hunter2}]", "patches: [{patch: hunter2}]")
	errs := read(t, files{"db.yaml": sopstest.Encrypt(t, "db.yaml", document)}.create(t)).Files[0].Errors
	if len(errs) != 4 || strings.Contains(fmt.Sprint(errs), "hunter2") {
		t.Errorf("got %q", errs)
	}
}
