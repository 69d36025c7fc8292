package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/sopstest"
)

func TestAnAppWithAnAccountGetsOnlyItsOwnSecrets(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	site.setSecret(t, "shared", map[string]string{"SHARED": "1"})
	site.setSecret(t, "own", map[string]string{"OWN": "2"})
	dir := write(t, t.TempDir(), map[string]string{
		"tend.yaml": project("varsFrom: [{secret: shared}]", "vars: {PUBLIC: 3}",
			"apps: {admin: {path: a, varsFrom: [{secret: own}]}, tenant: {path: a, serviceAccount: deployer, varsFrom: [{secret: own}]}}"),
		"given.yaml": sopstest.Encrypt(t, "given.yaml", "GIVEN: four\n"),
		"a/1.yaml":   configMap("${tend.SHARED}"), "a/2.yaml": configMap("${tend.OWN}"), "a/3.yaml": configMap("${tend.PUBLIC}"), "a/4.yaml": configMap("${tend.GIVEN}"),
	})
	expect(t, open(t, dir, Options{VarFiles: []string{filepath.Join(dir, "given.yaml")}}).For(site.Target),
		"admin=[1],[2],3,[four] tenant=[2],3,!1.yaml:4: the variable SHARED is secret, and an app with a serviceAccount…,!4.yaml:4: the variable GIVEN is secret…")
}

func TestAnAppDecryptsOnlyWithItsOwnKey(t *testing.T) {
	t.Parallel()
	site, key := newSite(t), sopstest.NewKey()
	s, _ := local(t, map[string]string{
		"tend.yaml": project("apps:", "  admin: {path: a}", "  keyed: {path: a, decryptionSecret: keys}", "  keyless: {path: a, serviceAccount: deployer}",
			"  smuggler: {path: b, serviceAccount: deployer, decryptionSecret: keys, varsFrom: [{file: vars.yaml}]}"),
		"a/1.yaml":  sopstest.Encrypt(t, "1.yaml", configMap("ours"), "--encrypted-regex", "^data$"),
		"a/2.yaml":  sopstest.Encrypt(t, "2.yaml", configMap("theirs"), "--encrypted-regex", "^data$", "--age", key.Recipient),
		"vars.yaml": sopstest.Encrypt(t, "vars.yaml", "A: ours\n"), "b/x.yaml": configMap("${tend.A}"),
	}, site.Target)
	w := watch(t, s)
	w.await(t, "admin=[ours],!2.yaml… keyed=!…spec.apps.keyed.decryptionSecret: Secret …/keys does not exist… keyless=!1.yaml…no key of its own…")
	site.setSecret(t, "keys", map[string]string{"other": key.Identity})
	w.await(t, "… keyed=!…has no age key…")
	site.setSecret(t, "keys", map[string]string{"identity.agekey": "# created today\n" + key.Identity + "\n"})
	w.await(t, "… keyed=[theirs],!1.yaml…not for a key in the app's decryptionSecret… smuggler=!…vars.yaml…not for a key…")
	site.setSecret(t, "keys", map[string]string{"keys.txt": sopstest.NewKey().Identity})
	w.await(t, "… keyed=!1.yaml…,!2.yaml…")
}

func TestAnAppWithAnAccountReadsNothingOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ fields, want string }{
		"its path":        {"path: ../outside", "!!…spec.apps.tenant.path: it leads out…"},
		"a link":          {"path: linked", "admin=1 tenant=!…"},
		"a kustomization": {"path: built", "admin=1 tenant=!…"},
		"its variables":   {"path: filled, varsFrom: [{file: ../outside/vars.env}]", "admin=1 tenant=!…it leads out…"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := write(t, t.TempDir(), map[string]string{
				"repo/tend.yaml":     project("apps: {admin: {" + c.fields + "}, tenant: {serviceAccount: deployer, " + c.fields + "}}"),
				"repo/linked/.keep":  "",
				"repo/filled/x.yaml": configMap("${tend.A}"), "repo/built/kustomization.yaml": "resources: [../../outside]\n",
				"outside/x.yaml": configMap("1"), "outside/kustomization.yaml": "resources: [x.yaml]\n", "outside/vars.env": "A=1\n",
			})
			check(t, os.Symlink("../../outside/x.yaml", filepath.Join(dir, "repo", "linked", "x.yaml")))
			expect(t, open(t, filepath.Join(dir, "repo"), Options{}).For(Target{}), c.want)
		})
	}
}

func TestAnAppWithAnAccountHasNeitherTheLoginsNorTheCacheOfTheProcess(t *testing.T) {
	repository := charttest.NewRepository(t)
	repository.Push(t, map[string]string{"Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", "templates/x.yaml": configMap("{{ .Values.a }}{{ .Values.b }}")})
	repository.RequireLogin("admin", "hunter2")
	chart := "path: web, repo: " + repository.URL + ", version: 1.0.0, values: [values.yaml], set: [b=2]"
	s, dir := local(t, map[string]string{
		"tend.yaml":   project("apps: {admin: {" + chart + "}, tenant: {serviceAccount: deployer, " + chart + "}}"),
		"values.yaml": "a: 1\n", "helm.yaml": "repositories: [{name: private, url: " + repository.URL + ", username: admin, password: hunter2}]\n",
	}, Target{})
	t.Setenv("HELM_REPOSITORY_CONFIG", filepath.Join(dir, "helm.yaml"))
	t.Setenv("TEND_CACHE_DIR", t.TempDir())
	render := func(app *App) (release.Rendering, error) {
		reading := origin.Sealed(app.Tree.Input().Origin).Open()
		return reading.Render(t.Context(), release.Request{Set: app.Set, Chart: reading.Charts[0], Offline: true, Now: time.Now()})
	}
	apps := expect(t, s, "admin= tenant=").Apps
	if got, err := render(apps[0]); err != nil || got.Objects[0].Tree["data"].(map[string]any)["value"] != "12" {
		t.Errorf("the admin got %v, %v", got.Objects, err)
	}
	if _, err := render(apps[1]); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("the tenant got %v", err)
	}
}
