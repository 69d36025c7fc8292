package lifecycle

import (
	"fmt"
	"testing"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/manifest"
)

// A server is a registry or a repository, whose one chart is named after the set's namespace.
type server struct {
	set
	url  string
	push func(files map[string]string)
	gate
}

type gate interface {
	RequireLogin(user, password string)
	SetDown(bool)
	Requests() int
}

// withEachServer runs a test with a registry, and with a repository.
func withEachServer(t *testing.T, test func(*testing.T, server)) {
	t.Parallel()
	t.Run("registry", func(t *testing.T) {
		s, r := newSet(t), charttest.NewRegistry(t)
		test(t, server{s, r.URL, func(files map[string]string) { r.Push(t, files) }, r})
	})
	t.Run("repository", func(t *testing.T) {
		s, r := newSet(t), charttest.NewRepository(t)
		test(t, server{s, r.URL, func(files map[string]string) { r.Push(t, files) }, r})
	})
}

const showsVersion = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: version}\ndata: {v: '{{ .Chart.Version }}'}\n"

func (s server) publish(versions ...string) {
	for _, version := range versions {
		s.push(s.filesOf("$NS", version, showsVersion))
	}
}

// ask writes a Chart for a version. spec is more entries of that.
func (s server) ask(version, spec string) {
	s.Write("app.yaml", chartOf("app", fmt.Sprintf("chart: $NS, repo: %q, version: %q, %s", s.url, version, spec)))
}

func login(password string) string {
	return "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {username: shop, password: " + password + "}\n"
}

func TestARangeIsTheNewestReleaseThatFitsAndStatusShowsWhich(t *testing.T) {
	withEachServer(t, func(_ *testing.T, s server) {
		s.publish("1.0.0", "1.2.0+build.5", "1.3.0-rc.1", "2.0.0")
		s.ask("1.x", "")
		s.apply().ok()
		s.wantCharts("app 1.2.0+build.5 1 true")
		s.wantAtRest().ok()

		s.publish("1.10.0")
		s.apply().ok()
		s.WantField("ConfigMap/version", "/data/v", "1.10.0")
		s.wantCharts("app 1.10.0 2 true")

		s.ask("1.2.0+build.5", "")
		s.apply().ok()
		s.wantCharts("app 1.2.0+build.5 3 true")

		s.Write("app.yaml", chartOf("app", fmt.Sprintf("chart: $NS, repo: %q", s.url)))
		s.apply().notOK().says("app.yaml:", "version", "held ConfigMap/version")
	})
}

func TestAPinnedChartNeedsNoServerAndAnotherDeletesNothing(t *testing.T) {
	withEachServer(t, func(t *testing.T, s server) {
		s.publish("1.0.0", "2.0.0")
		s.ask("1.0.0", "")
		s.apply().ok()
		s.SetDown(true)
		before := s.Requests()
		s.Delete("ConfigMap/version")
		s.apply().ok().says("created ConfigMap/version")
		if s.Requests() != before {
			t.Error("the server was asked for a chart that is in the cache")
		}

		s.ask("2.0.0", "")
		s.Write("other.yaml", settest.ConfigMap("new", "1"))
		s.apply().notOK().says("app.yaml:1: Chart $NS/app", "503", "created ConfigMap/new", "held ConfigMap/version")
		s.wantCharts("app 1.0.0 1 true")
	})
}

func TestCredentialsOfTheSameSetServeTheFirstRun(t *testing.T) {
	withEachServer(t, func(_ *testing.T, s server) {
		s.publish("1.0.0")
		s.RequireLogin("shop", "s3cr3t-one")
		s.ask("1.0.0", "credentials: login")
		s.Write("login.yaml", login("s3cr3t-wrong"))
		s.diff().notOK().omits("s3cr3t")
		s.Write("login.yaml", login("s3cr3t-one"))
		s.diff().ok().says("created ConfigMap/version").omits("s3cr3t")
		s.apply().ok()
	})
}

func TestUnderSyncCredentialsAreReadAgainWhenALoginHasExpired(t *testing.T) {
	withEachServer(t, func(_ *testing.T, s server) {
		s.publish("1.0.0", "2.0.0")
		s.RequireLogin("shop", "first")
		s.Create("admin", login("first"))
		s.ask("1.0.0", "credentials: login")
		l := s.synced()

		s.RequireLogin("shop", "second")
		s.ask("2.0.0", "credentials: login")
		l.awaitAddon("app.yaml", "Failed", "Chart $NS/app")
		s.Replace(login("second"))
		s.AwaitField("ConfigMap/version", "/data/v", "2.0.0")
		l.awaitAddon("app.yaml", "Applied")
		s.wantCharts("app 2.0.0 2 true")
	})
}

func TestAnotherVersionOfAChartPathHoldsNothing(t *testing.T) {
	for name, publish := range map[string]func(s set) func(version string, files map[string]string) string{
		"archive": func(s set) func(string, map[string]string) string {
			return func(version string, files map[string]string) string {
				return s.writeArchive(s.Expand("$NS-"+version+".tgz"), charttest.Archive(s.T, files))
			}
		},
		"tag": func(s set) func(string, map[string]string) string {
			r := charttest.NewRegistry(s.T)
			return func(version string, files map[string]string) string {
				r.Push(s.T, files)
				return s.Expand(r.URL + "/$NS:" + version)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			pathOf := publish(s)
			run := func(version string, documents ...string) result {
				in := s.input(pathOf(version, s.filesOf("$NS", version, documents...)))
				return s.result(apply.Apply(t.Context(), s.Client, s.Set, in, apply.Options{}))
			}
			run("1.0.0", showsVersion, settest.ConfigMap("same", "1"), settest.ConfigMap("old", "1"), deleteHooks()).ok()
			run("2.0.0", showsVersion, settest.ConfigMap("same", "1"), deleteHooks()).ok().says("deleted ConfigMap/old", "unchanged ConfigMap/same")
			s.wantCharts("shop 2.0.0 2 true")
			s.wantNoDeleteHook()
		})
	}
}

// fluxCRD returns a CRD that takes any object of one of the kinds of Flux.
func fluxCRD(group, version, kind, plural string) string {
	return edited(settest.WidgetCRD(version), "widgets.$NS.example.com}", plural+"."+group+"}", "$NS.example.com", group, "Widget", kind, "widgets", plural)
}

func TestALiveHelmReleaseIsReleasedAndNeverPruned(t *testing.T) {
	s, r := newSet(t), charttest.NewRepository(t)
	r.Push(t, s.filesOf("$NS", "1.0.0", showsVersion))
	s.ServerApply("flux", fluxCRD("helm.toolkit.fluxcd.io", "v2", "HelmRelease", "helmreleases"))
	s.ServerApply("flux", fluxCRD("source.toolkit.fluxcd.io", "v1", "HelmRepository", "helmrepositories"))
	const helmRelease = "HelmRelease.helm.toolkit.fluxcd.io/app"
	s.Find(helmRelease)
	s.Find("HelmRepository.source.toolkit.fluxcd.io/charts")
	s.Write("app.yaml",
		"apiVersion: source.toolkit.fluxcd.io/v1\nkind: HelmRepository\nmetadata: {name: charts}\nspec: {url: '"+r.URL+"'}\n",
		"apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: app}\n"+
			"spec: {chart: {spec: {chart: $NS, version: 1.0.0, sourceRef: {kind: HelmRepository, name: charts}}}}\n")
	s.apply().ok()
	was := s.uid(helmRelease)

	// A hold would let tend prune delete it, as that reads no files.
	s.reading = manifest.Options{Compat: []string{"flux"}}
	s.apply(apply.Options{Prune: apply.PruneNone}).notOK().
		says("Flux still reconciles", "kubectl -n $NS patch", "skipped HelmRelease/app: released", "read as a Chart").omits("label")
	s.WantGone("ConfigMap/version")
	s.prune()
	s.WantField(helmRelease, partOf, "")

	l := s.start(addon.Options{Compat: s.reading.Compat})
	l.awaitAddon("app.yaml", "Failed", "Flux still reconciles")
	s.Edit(helmRelease, "spec: {suspend: true}")
	s.AwaitField("ConfigMap/version", "/data/v", "1.0.0")
	l.stop()
	s.delete().ok()
	s.WantField(helmRelease, uid, was)
}
