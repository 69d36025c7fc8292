package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// localRelease returns a Chart that uses a directory with a dependency, values and a patch.
func localRelease() files {
	return files{
		"app/db.yaml":     chartDocument("db", "chart: ../charts/db", "valuesFrom: [{file: values.yaml}]", "patches: [{path: patch.yaml}]"),
		"app/values.yaml": "replicas: 1\n",
		"app/patch.yaml":  configMap("static"),
		"plain.yaml":      configMap("plain"),
	}.and(helmChart("charts/db", "db"), helmChart("charts/common", "common"), files{
		"charts/db/Chart.yaml": "apiVersion: v2\nname: db\nversion: 1.0.0\ndependencies: [{name: common, repository: 'file://../common'}]\n",
	})
}

func TestChartIsAmongTheFilesObjectsAndNotThoseOfTheInput(t *testing.T) {
	tree := read(t, files{"x.yaml": configMap("a") + "---\n" + chartDocument("db", remoteChart)}.create(t))
	wantFiles(t, tree, "x.yaml: a db")
	if c := onlyChart(t, tree); c.Source != "x.yaml" || c.Line != 6 || !tree.Files[0].Private || len(tree.Input().Objects) != 1 {
		t.Errorf("got the chart %+v of the file %+v", c, tree.Files[0])
	}
}

func TestFilesThatAChartUsesAreNoManifests(t *testing.T) {
	tree := read(t, localRelease().create(t))
	wantFiles(t, tree, "app/db.yaml: db", "plain.yaml: plain")
	c := onlyChart(t, tree)
	wantText(t, valuesOf(c), "replicas: 1")
	if len(c.Files) != 6 || !strings.Contains(string(c.Patches), "name: static") {
		t.Errorf("got %d files and the patches %s", len(c.Files), c.Patches)
	}
}

func TestFilesOfAChartThatIsNotReadAreKeptAndNeverApplied(t *testing.T) {
	const db = "app/db.yaml"
	good := localRelease()[db]
	for name, c := range map[string]struct {
		changes files
		want    string
	}{
		"bad syntax":        {files{db: good + " broken: [\n"}, "ERROR"},
		"misspelt field":    {files{db: strings.Replace(good, "patches", "patchs", 1)}, "ERROR"},
		"misspelt key":      {files{db: strings.Replace(good, "path:", "file:", 1)}, "ERROR"},
		"wrong version":     {files{db: strings.Replace(good, "io/v1", "io/v2", 1)}, "ERROR"},
		"broken neighbour":  {files{db: good + "---\nkind: Pod\n"}, "ERROR"},
		"unset variable":    {files{db: good + "  releaseName: ${tend.NAME}\n"}, "ERROR"},
		"broken values":     {files{"app/values.yaml": "a: b: c"}, "ERROR"},
		"skipped":           {files{db + ".skip": ""}, "KEEP"},
		"skipped and break": {files{db + ".skip": "", db: good + " broken: [\n"}, "KEEP"},
	} {
		t.Run(name, func(t *testing.T) {
			wantFiles(t, read(t, localRelease().and(c.changes).create(t)), db+": "+c.want,
				"app/patch.yaml: KEEP", "app/values.yaml: KEEP", "charts/common/Chart.yaml: KEEP", "charts/db/Chart.yaml: KEEP", "plain.yaml: plain")
		})
	}
}

func TestEmptiedChartKeepsItsFilesForAReaderThatHasSeenIt(t *testing.T) {
	dir := localRelease().create(t)
	r := newReader(t, Options{}, dir)
	next(t, r)
	for text, want := range map[string]string{"": "KEEP", "api": "ERROR"} {
		files{"app/db.yaml": text}.writeTo(t, dir)
		wantFiles(t, next(t, r), "app/db.yaml: "+want,
			"app/patch.yaml: KEEP", "app/values.yaml: KEEP", "charts/common/Chart.yaml: KEEP", "charts/db/Chart.yaml: KEEP", "plain.yaml: plain")
	}
}

func TestPatchWhosePathCannotBeToldHoldsBackWhatLiesBesideItsChart(t *testing.T) {
	const encrypted = "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]"
	for name, text := range map[string]string{
		"variable":  chartDocument("db", remoteChart, "patches:\n  - path: ${tend.ENV}.yaml"),
		"encrypted": strings.ReplaceAll("apiVersion: E\nkind: E\nspec:\n  chart: E\n  patches:\n  - path: E\n", "E", encrypted),
	} {
		t.Run(name, func(t *testing.T) {
			tree := read(t, localRelease().and(files{"app/db.yaml": text, "charts.skip": ""}).create(t))
			wantFiles(t, tree, "app/db.yaml: ERROR", "app/patch.yaml: ERROR", "app/values.yaml: KEEP", "charts: KEEP", "plain.yaml: plain")
			wantFault(t, tree.Files[1], 0, "may be a patch of a Chart in app/db.yaml")
		})
	}
}

func TestFaultyChartSaysWhereAndWhy(t *testing.T) {
	for name, c := range map[string]struct {
		field, file, words string
	}{
		"unknown field":      {"valus: {}", "", `Chart db: spec: the field "valus" is unknown`},
		"missing values":     {"valuesFrom: [{file: gone.yaml}]", "", "spec.valuesFrom[0].file: no such file"},
		"directory":          {"valuesFrom: [{file: .}]", "", "a directory"},
		"syntax of values":   {"valuesFrom: [{file: v.yaml}]", "a: 1\nb: hunter2: c\n", "v.yaml:2: invalid YAML"},
		"list of values":     {"valuesFrom: [{file: v.yaml}]", "- hunter2\n", "v.yaml:1: values are a mapping"},
		"bomb in values":     {"valuesFrom: [{file: v.yaml}]", aliasBomb(), "aliases expand"},
		"variable of values": {"valuesFrom: [{file: v.yaml}]", "a: 1\nb: ${tend.X}\n", "v.yaml:2: "},
		"manifest as values": {"valuesFrom: [{file: v.yaml}]", configMap("a"), "a Kubernetes object, and not values"},
		"itself as a patch":  {"patches: [{path: db.yaml}]", "", "this is a Chart"},
		"empty patch":        {"patches: [{path: v.yaml}]", "# none\n", "neither an object"},
	} {
		t.Run(name, func(t *testing.T) {
			file := read(t, files{"db.yaml": chartDocument("db", remoteChart, c.field), "v.yaml": c.file}.create(t)).Files[0]
			wantFault(t, file, 6, c.words)
			if strings.Contains(file.Errors[0].Error(), "hunter2") {
				t.Errorf("got %q", file.Errors)
			}
		})
	}
}

func TestChartThatNamesItsOwnDirectoryHoldsUpNoOtherFile(t *testing.T) {
	wantFiles(t, read(t, files{"db.yaml": chartDocument("db", "chart: ."), "x.yaml": configMap("x")}.create(t)), "db.yaml: ERROR", "x.yaml: x")
}

func TestEditOfAnyFileOfAChartIsNoticed(t *testing.T) {
	for path, text := range (files{
		"app/values.yaml":                     "replicas: 2\n",
		"app/patch.yaml":                      configMap("static") + "data: {}\n",
		"charts/db/templates/static.yaml":     configMap("edited"),
		"charts/db/templates/deep/new.yaml":   configMap("new"),
		"charts/common/templates/static.yaml": configMap("edited"),
	}) {
		t.Run(path, func(t *testing.T) {
			dir := localRelease().create(t)
			reads, rereads := newReader(t, Options{}, filepath.Join(dir, "app")), newReader(t, Options{}, filepath.Join(dir, "app"))
			before := next(t, reads)
			if again := next(t, reads); onlyChart(t, again) != onlyChart(t, before) || &again.Files[0].Objects[0] != &before.Files[0].Objects[0] {
				t.Error("the same files gave another chart")
			}
			if watched := filepath.Join(dir, filepath.Dir(strings.Replace(path, "deep/", "", 1))); !slices.Contains(before.Dirs, watched) {
				t.Errorf("%s is not among %q", watched, before.Dirs)
			}
			next(t, rereads)
			files{path: text}.writeTo(t, dir)
			reread, err := rereads.Reread(t.Context(), []string{filepath.Join(dir, path)})
			must(t, err)
			for _, after := range []Tree{next(t, reads), reread} {
				if after.Files[0].Checksum == before.Files[0].Checksum || fmt.Sprint(onlyChart(t, after)) == fmt.Sprint(onlyChart(t, before)) {
					t.Error("the edit was not noticed")
				}
			}
		})
	}
}

func TestEditOfOneChartsValuesLeavesTheOtherOfItsFile(t *testing.T) {
	dir := files{"x.yaml": chartDocument("a", remoteChart) + "---\n" + chartDocument("b", remoteChart, "valuesFrom: [{file: v.yaml}]"), "v.yaml": "a: 1"}.create(t)
	r := newReader(t, Options{}, dir)
	before := originOf(next(t, r)).Charts
	files{"v.yaml": "a: 2"}.writeTo(t, dir)
	if after := originOf(next(t, r)).Charts; after[0] != before[0] || after[1] == before[1] {
		t.Errorf("got %v after %v", after, before)
	}
}

func TestValuesOfZeroBytesAreAnError(t *testing.T) {
	wantFiles(t, read(t, localRelease().and(files{"app/values.yaml": ""}).create(t)), "app/db.yaml: ERROR",
		"app/patch.yaml: KEEP", "app/values.yaml: KEEP", "charts/common/Chart.yaml: KEEP", "charts/db/Chart.yaml: KEEP", "plain.yaml: plain")
}

func TestChartOnStandardInputNamesFilesFromTheWorkingDirectory(t *testing.T) {
	t.Chdir(files{"v.yaml": "a: 1", "db-1.0.0.tgz": chartArchive(t, "db", "1.0.0")}.create(t))
	text := chartDocument("db", "chart: db-1.0.0.tgz", "valuesFrom: [{file: v.yaml}]")
	tree := next(t, newReader(t, Options{Stdin: strings.NewReader(text)}, "-", "."))
	if c := onlyChart(t, tree); valuesOf(c) != "a: 1" || len(c.Files) != 1 || len(originOf(tree).Streams) != 1 {
		t.Errorf("got %+v", c)
	}
}

func TestChartInAMountedConfigMapFollowsTheSwap(t *testing.T) {
	for _, kustomization := range []bool{false, true} {
		version := func(dir, values string) files {
			return files{
				dir + "/db.yaml": chartDocument("db", remoteChart, "valuesFrom: [{file: v.yaml}]"), dir + "/v.yaml": values,
				dir + "/kustomization.yaml": "resources: [db.yaml]",
			}
		}
		tree := version("..v1", "a: 1").and(files{"..data": "-> ..v1", "db.yaml": "-> ..data/db.yaml", "v.yaml": "-> ..data/v.yaml"})
		if kustomization {
			tree["kustomization.yaml"] = "-> ..data/kustomization.yaml"
		}
		dir := tree.create(t)
		r := newReader(t, Options{}, dir)
		wantText(t, valuesOf(onlyChart(t, next(t, r))), "a: 1")
		version("..v2", "a: 2").writeTo(t, dir)
		files{"..data": "-> ..v2"}.writeTo(t, dir)
		must(t, os.RemoveAll(filepath.Join(dir, "..v1")))
		wantText(t, valuesOf(onlyChart(t, next(t, r))), "a: 2")
	}
}

func TestVariablesReachAChartsFilesButNotItsTemplates(t *testing.T) {
	dir := helmChart("db", "db").and(files{
		"x.yaml": chartDocument("db", "chart: ./db", "valuesFrom:\n  - file: ${tend.ENV}.yaml"), "prod.yaml": "env: ${tend.ENV}\n",
		"db/templates/static.yaml": "a: ${tend.ENV}",
	}).create(t)
	c := onlyChart(t, next(t, newReader(t, Options{Vars: map[string]string{"ENV": "prod"}}, dir)))
	if !strings.Contains(valuesOf(c), "prod") || string(c.Files[1].Data) != "a: ${tend.ENV}" {
		t.Errorf("got the values %s and the files %s", valuesOf(c), c.Files)
	}
}

func TestReleasesOfOtherToolsAreChartsOnlyWhenAsked(t *testing.T) {
	const (
		repository = "apiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmRepository\nmetadata: {name: repo, namespace: shop}\nspec:\n  url: https://example.com\n"
		release    = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: db, namespace: shop}\n" +
			"spec:\n  chart: {spec: {chart: db, sourceRef: {kind: HelmRepository, name: repo}}}\n"
	)
	dir := files{"db.yaml": release, "sources/kustomization.yaml": "resources: [repo.yaml]", "sources/repo.yaml": repository}.create(t)
	for _, tools := range [][]string{nil, {"k3s"}} {
		if tree := next(t, newReader(t, Options{Compat: tools}, dir)); len(tree.Input().Objects) != 2 || originOf(tree).Charts != nil {
			t.Errorf("with %q got %+v", tools, tree)
		}
	}
	r := newReader(t, Options{Compat: []string{"flux"}}, dir)
	before := next(t, r)
	wantText(t, onlyChart(t, before).Ref.Repo, "https://example.com")
	wantText(t, fmt.Sprint(len(before.Input().Objects), originOf(before).Converted),
		"0 [HelmRelease.helm.toolkit.fluxcd.io/shop/db HelmRepository.source.toolkit.fluxcd.io/shop/repo]")

	files{"sources/repo.yaml": strings.Replace(repository, "https://", "https://mirror.", 1)}.writeTo(t, dir)
	if after := next(t, r); after.Files[0].Checksum == before.Files[0].Checksum || onlyChart(t, after).Ref.Repo != "https://mirror.example.com" {
		t.Error("the edit of the repository did not reach the release")
	}
	files{"sources/repo.yaml": repository + "  passCredentials: true\n"}.writeTo(t, dir)
	wantFault(t, next(t, r).Files[0], 1, "sources/kustomization.yaml: repo.yaml:1: HelmRepository shop/repo: spec.passCredentials: tend cannot honour")
	files{"sources/repo.yaml": repository, "db.yaml": release + "  serviceAccountName: x\n"}.writeTo(t, dir)
	wantFault(t, next(t, r).Files[0], 6, "HelmRelease shop/db: spec.serviceAccountName")

	if _, err := NewReader([]string{dir}, Options{Compat: []string{"argo"}}); err == nil {
		t.Error("an unknown tool was accepted")
	}
}

func TestHelmChartIsNotReadWithoutItsBrokenConfig(t *testing.T) {
	const config = "apiVersion: helm.cattle.io/v1\nkind: HelmChartConfig\nmetadata: {name: db}\nspec: {valuesContent: 'a: 1'}\n"
	dir := files{
		"chart.yaml":  "apiVersion: helm.cattle.io/v1\nkind: HelmChart\nmetadata: {name: db}\nspec: {chart: db, repo: 'https://example.com'}\n",
		"config.yaml": config,
	}.create(t)
	opts := Options{Compat: []string{"k3s"}}
	r := newReader(t, opts, dir)
	wantText(t, valuesOf(onlyChart(t, next(t, r))), "a: 1")
	files{"config.yaml": ""}.writeTo(t, dir)
	wantFiles(t, next(t, r), "chart.yaml: ERROR", "config.yaml: KEEP")
	files{"config.yaml": config + "broken: ["}.writeTo(t, dir)
	wantFault(t, next(t, newReader(t, opts, dir)).Files[0], 3, "its HelmChartConfig is in a file that cannot be read")
}

func TestUnchangedFileRecoversWhenWhatItsChartLacksAppears(t *testing.T) {
	dir := files{"kustomization.yaml": "resources: [db.yaml]", "db.yaml": chartDocument("db", remoteChart, "valuesFrom: [{file: v.yaml}]")}.create(t)
	r := newReader(t, Options{}, dir)
	wantFiles(t, next(t, r), "kustomization.yaml: ERROR")
	files{"v.yaml": "a: 1"}.writeTo(t, dir)
	wantText(t, valuesOf(onlyChart(t, next(t, r))), "a: 1")
}
