package lifecycle

import (
	"slices"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestAChartThatIsNeverPrunedIsReleasedWhole(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), password, settest.ConfigMap("scratch", "1", "labels: {kubetend.io/prune: always}"), deleteHooks())
	s.Write("app.yaml", chart("app", "", "labels: {kubetend.io/prune: never}"))
	s.apply().ok()
	s.Remove("app.yaml")
	s.apply().ok().says("skipped Deployment/web: released", "skipped Secret/db: released", "deleted ConfigMap/scratch")
	s.wantNoDeleteHook()

	s.Write("app.yaml", chart("app", ""))
	s.apply().ok().says("adopted Deployment/web")
	s.wantCharts("app 1.0.0 1 true")
}

func TestAChartWhoseDeleteIsToBeConfirmedWaitsForPrune(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), deleteHooks())
	s.Write("app.yaml", chart("app", "", "labels: {kubetend.io/prune: confirm}"))
	s.apply().ok()
	s.Remove("app.yaml")
	s.apply().ok().says("held Deployment/web")
	s.wantNoDeleteHook()
	s.prune().ok()
	s.wantUninstall()
}

func TestAPausedChartIsNeitherUpgradedNorRepaired(t *testing.T) {
	s := newSet(t)
	s.install(release, deployment(), pod("migrate", "hook", hookOn("pre-upgrade")))
	s.Edit(web, "spec: {replicas: 2}")
	s.Write("app.yaml", chart("app", "values: {tag: v2}", "labels: {kubetend.io/pause: 'true'}"))
	s.apply().ok().says("Deployment/web: only its marks")
	s.wantAtRest().ok()
	s.WantField(web, image, "app:v1")
	s.WantField(web, "/spec/replicas", "2")
	s.WantGone("Pod/migrate")
	s.wantCharts("app 1.0.0 1 true")

	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	s.apply().ok()
	s.wantWrites("apply migrate", "apply web")
	s.WantField("ConfigMap/release", "/data/v", "2 upgrade")
}

func TestUnderSyncEditsOfAPausedChartAddNoRevisions(t *testing.T) {
	s := newSet(t)
	s.declare(release, deployment(), pod("migrate", "hook", hookOn("pre-upgrade")))
	l := s.synced()
	s.Write("app.yaml", chart("app", "values: {tag: v2}", "labels: {kubetend.io/pause: 'true'}"))
	l.awaitAddon("app.yaml", "Skipped")
	s.Write("app.yaml", chart("app", ""))
	l.awaitAddon("app.yaml", "Applied")
	s.WantField("ConfigMap/release", "/data/v", "1 install")
	s.WantGone("Pod/migrate")
}

func TestWhatAChartIgnoresIsIgnoredInTheObjectsThatHaveIt(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), settest.Service("front"), settest.ConfigMap("a", "1", "annotations: {kubetend.io/ignore: /data/v}"))
	s.Write("app.yaml", chart("app", "", "annotations: {kubetend.io/ignore: /spec/replicas}"))
	s.apply().ok()
	s.Edit(web, "spec: {replicas: 2}")
	s.Edit("ConfigMap/a", "data: {v: edited}")
	s.wantAtRest().ok()
}

func TestTheModeOfAChartHoldsForObjectsWithoutTheirOwn(t *testing.T) {
	s := newSet(t)
	const mode = "annotations: {kubetend.io/mode: create-only}"
	s.declare(deployment(), edited(fromValues, "{name: a}", "{name: a, annotations: {kubetend.io/mode: exact}}"))
	s.Write("app.yaml", chart("app", "", mode))
	s.apply().ok()
	s.Write("app.yaml", chart("app", "values: {tag: v2}", mode))
	s.apply().ok()
	s.WantField(web, image, "app:v1")
	s.WantField("ConfigMap/a", "/data/v", "v2")
	s.wantCharts("app 1.0.0 2 true")
	s.wantAtRest().ok()
}

func TestAWrongControlOnAChartIsAnErrorAtItsLine(t *testing.T) {
	s := newSet(t)
	s.declare(deployment())
	s.Write("app.yaml", chart("app", "", "labels: {kubetend.io/prune: sometimes}"))
	s.apply().notOK().says(`kubetend.io/prune cannot be "sometimes"`)
	s.WantGone(web)
}

func TestAfterWaitsForAllOfAChart(t *testing.T) {
	s := newSet(t)
	s.writeChart(
		"{{ if eq .Release.Name `db` }}\n" + deployment() + "---\n" + pod("seed", "hook:hang", hookOn("post-install", onSuccess)) + "{{ else }}\n" + settest.ConfigMap("of-the-shop", "1") + "{{ end }}")
	s.Write("app.yaml",
		settest.ConfigMap("last", "1", "annotations: {kubetend.io/after: Chart/shop}"),
		chart("shop", "", "annotations: {kubetend.io/after: Chart/db}"),
		chart("db", "", "annotations: {kubetend.io/after: Pod/first}"),
		pod("first", "plain"))
	l := s.start()
	s.AwaitField("Pod/seed", "/status/phase", "Running")
	l.passTwice()
	s.WantGone("ConfigMap/of-the-shop")
	s.finish("seed")
	s.AwaitField("ConfigMap/last", "/data/v", "1")
	want := []string{"apply first", "apply web", "apply seed", "apply of-the-shop", "apply last"}
	if got := slices.DeleteFunc(s.writes("first", "web", "seed", "of-the-shop", "last"), isDelete); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	l.stop()
	s.apply(apply.Options{Wait: true}).ok()
	s.wantAtRest().ok()
}

func TestWhatComesAfterAChartThatCannotBeRenderedIsNotApplied(t *testing.T) {
	s := newSet(t)
	s.declare(`{{ fail "no good" }}`)
	s.Write("other.yaml", settest.ConfigMap("late", "1", "annotations: {kubetend.io/after: Chart/app}"))
	s.apply().notOK().says("no good", "could not be rendered")
	s.WantGone("ConfigMap/late")
}
