package chartfiles

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/internal/disk"
)

// `helm dependency update` made the lock of this Chart.yaml.
const (
	lockedChart = `apiVersion: v2
name: web
version: 1.0.0
dependencies:
- name: db
  version: ">=1.0.0 <2"
  repository: "@shop"
  alias: main
  condition: >
    main.enabled
  tags: [storage]
  import-values: [data, {child: a, parent: b}]
`
	lockOfChart = `dependencies:
- name: db
  repository: http://127.0.0.1:40355
  version: 1.1.0
digest: sha256:ad7b02476286af79516269eb61dd2df9e1a9e846ddea7207ca119759cd877fe2
generated: "2026-12-31T12:40:02.72491085Z"
`
)

func TestTheLockChoosesVersionsWhileItIsUpToDate(t *testing.T) {
	missing, err := MissingByLock(filesOf(tree{"Chart.yaml": lockedChart, "Chart.lock": lockOfChart}))
	must(t, err)
	if diff := cmp.Diff([]Dependency{{Name: "db", Version: "1.1.0", Repository: "http://127.0.0.1:40355"}}, missing); diff != "" {
		t.Errorf("missing (-want +got):\n%s", diff)
	}

	edited := tree{"Chart.yaml": strings.Replace(lockedChart, "<2", "<3", 1), "Chart.lock": lockOfChart}
	_, err = MissingByLock(filesOf(edited))
	wantError(t, err, "Chart.lock is out of date")

	edited["charts/any/Chart.yaml"] = chartYAML("db", "0.1.0")
	if missing, err = MissingByLock(filesOf(edited)); err != nil || len(missing) > 0 {
		t.Errorf("with the dependency vendored, got %v, %v", missing, err)
	}
}

func TestRequirementsAndTheLockOfHelm2AreRead(t *testing.T) {
	const declared = `{"dependencies":[{"name":"db","version":"1.x","repository":"https://charts.example.com"}]}`
	missing, err := MissingByLock(filesOf(tree{
		"Chart.yaml":        "name: web\nversion: 1.0.0",
		"requirements.yaml": declared,
		"requirements.lock": "dependencies: [{name: db, version: 1.1.0}]\ndigest: " + disk.Checksum([]byte(declared)),
	}))
	if err != nil || len(missing) != 1 || missing[0].Version != "1.1.0" {
		t.Errorf("got %v, %v", missing, err)
	}
}

func TestNameIsThatOfTheChartItself(t *testing.T) {
	files := filesOf(tree{"Chart.yaml": chartYAML("web", "1.2.3+4"), "charts/db/Chart.yaml": chartYAML("db", "1.0.0")})
	if name, version := Name(files); name != "web" || version != "1.2.3+4" {
		t.Errorf("got %q, %q", name, version)
	}
	if name, version := Name(files[1:]); name != "" || version != "" {
		t.Errorf("with no Chart.yaml, got %q, %q", name, version)
	}
}

func TestVendoringKeepsItsArgumentAndTheLimits(t *testing.T) {
	files := filesOf(tree{"Chart.yaml": chartYAML("web", "1.0.0"), "values.yaml": "", "z": ""})[:2]
	subchart := filesOf(tree{"Chart.yaml": chartYAML("db", "1.0.0"), "large": ""})
	subchart[1].Data = make([]byte, MaxSize/2)
	once, err := Vendor(files, "", subchart)
	must(t, err)
	wantNames(t, once, "Chart.yaml", "charts/db/Chart.yaml", "charts/db/large", "values.yaml")
	wantNames(t, files, "Chart.yaml", "values.yaml")
	_, err = Vendor(once, "charts/db/", subchart)
	wantError(t, err, errTooLarge.Error())
}
