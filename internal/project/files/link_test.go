package files

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/origin"
)

func helmRelease(name, more string) string {
	return "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: " + name + ", namespace: shop}\nspec:\n" +
		"  chartRef: {kind: OCIRepository, name: charts, namespace: sources}\n" + more
}

func ociRepository(ref string) string {
	return "apiVersion: source.toolkit.fluxcd.io/v1\nkind: OCIRepository\nmetadata: {name: charts}\n" +
		"spec: {url: 'oci://example.com/web', secretRef: {name: login}, ref: " + ref + "}\n"
}

func fluxProject() map[string]string {
	return map[string]string{
		"tend.yaml": project("apps:", "  db: {path: db, compat: [flux]}", "  sources: {path: sources, namespace: sources, compat: [flux]}", "  web: {path: web, compat: [flux]}"),
		"db/r.yaml": helmRelease("db", ""), "sources/s.yaml": ociRepository("{tag: '1.0'}"),
		"web/r.yaml": helmRelease("web", "  targetNamespace: front\n  dependsOn: [{name: db}]\n"),
	}
}

func chartOf(app *App) *chartspec.Chart {
	return origin.Sealed(app.Tree.Input().Origin).Open().Charts[0]
}

func TestReleasesResolveAcrossApps(t *testing.T) {
	s, dir := local(t, fluxProject(), Target{})
	web := must(s.Read(t.Context())).Apps[2]
	c := chartOf(web)
	if c.Ref.Chart != "oci://example.com/web:1.0" || c.Release != "front-web" || c.Predecessor.CredentialsNamespace != "sources" || !slices.Equal(web.After, []string{"db"}) {
		t.Errorf("got the chart %+v, of %+v, after %v", c, c.Predecessor, web.After)
	}
	if again := must(s.Read(t.Context())).Apps[2]; again != web {
		t.Error("an app that has not changed is another pointer")
	}
	write(t, dir, map[string]string{"sources/s.yaml": ociRepository("{tag: '2.0'}")})
	if c := chartOf(must(s.Read(t.Context())).Apps[2]); c.Ref.Chart != "oci://example.com/web:2.0" {
		t.Errorf("after an edit of its source, the chart is %s", c.Ref.Chart)
	}
}

func TestWhatCannotBeResolvedAcrossAppsIsAFaultOfTheRelease(t *testing.T) {
	for want, change := range map[string]map[string]string{
		"may be in the app sources, which cannot be read": {"sources/s.yaml": ociRepository("{")},
		"spec.ref.semverFilter: tend cannot honour this":  {"sources/s.yaml": ociRepository("{semver: 1.x, semverFilter: rc}")},
		"differs between the apps db and sources":         {"db/s.yaml": strings.Replace(ociRepository("{tag: '9'}"), "{name: charts}", "{name: charts, namespace: sources}", 1)},
		"no app declares the HelmRelease shop/db":         {"db/r.yaml": configMap("x")},
		"which waits for this one":                        {"db/r.yaml": helmRelease("db", "  dependsOn: [{name: web}]\n")},
	} {
		s, dir := local(t, fluxProject(), Target{})
		write(t, dir, change)
		if got := fmt.Sprint(must(s.Read(t.Context())).Apps[2].Tree.Input().Errors); !strings.Contains(got, want) || !strings.Contains(got, "r.yaml:") {
			t.Errorf("got %s, want %q at a line", got, want)
		}
	}
}

func TestATenantCannotChooseOrHoldUpTheChartOfAnotherApp(t *testing.T) {
	imitation := strings.Replace(ociRepository("{tag: '9'}"), "{name: charts}", "{name: charts, namespace: sources}", 1)
	for name, c := range map[string]struct{ tenant, sources, want string }{
		"its source is in the cluster":  {imitation, configMap("x"), ""},
		"its source is in an app":       {imitation, ociRepository("{tag: '1.0'}"), "oci://example.com/web:1.0"},
		"the tenant's file is broken":   {"{", configMap("x"), ""},
		"the tenant has its dependency": {helmRelease("db", ""), configMap("x"), ""},
	} {
		files := fluxProject()
		files["tend.yaml"] += "    zoo: {path: zoo, namespace: zoo, serviceAccount: deployer, compat: [flux]}\n"
		files["zoo/a.yaml"], files["sources/s.yaml"] = c.tenant, c.sources
		s, _ := local(t, files, Target{})
		web := read(t, s).Apps[2]
		if errs := web.Tree.Input().Errors; len(errs) > 0 {
			t.Errorf("%s: %v", name, errs)
		} else if got := chartOf(web).Ref.Chart; got != c.want || !slices.Equal(web.After, []string{"db"}) {
			t.Errorf("%s: got the chart %q after %v, want %q after db", name, got, web.After, c.want)
		}
	}
}
