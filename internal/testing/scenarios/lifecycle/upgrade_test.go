package lifecycle

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/manifest"
)

func TestCRDsOfANewVersionAreAppliedFirstAndHeldWhenTheyLeave(t *testing.T) {
	s := newSet(t)
	s.install(deployment())
	s.Write("../app/crds/widget.yaml", settest.WidgetCRD())
	s.writeChart(deployment(), settest.Widget("first", "{}"))
	s.apply().ok()

	s.Proxy.Reset()
	s.Write("../app/crds/widget.yaml", settest.WidgetCRD("v1", "v2"))
	s.writeChart(deployment(), edited(settest.Widget("first", "{size: 2}"), "/v1", "/v2"))
	s.apply().ok()
	if writes := s.writes(s.Expand("widgets.$NS.example.com"), "first"); !strings.Contains(writes[0], "widgets") {
		t.Errorf("got the writes %q", writes)
	}
	s.WantField(settest.WidgetKind+"/first", "/spec/size", "2")
	s.wantAtRest().ok()

	s.Remove("../app/crds")
	s.writeChart(deployment())
	s.apply().ok().says("held CustomResourceDefinition", "deleted Widget/first")
}

func TestSkippedCRDsAreNoMembers(t *testing.T) {
	s := newSet(t)
	s.declare(deployment())
	s.Write("../app/crds/widget.yaml", settest.WidgetCRD())
	s.Write("app.yaml", chart("app", "crds: skip"))
	s.apply().ok()
	s.WantGone(settest.WidgetCRDName)
}

func TestTwoReleasesOfAChartShareItsCRDs(t *testing.T) {
	s := newSet(t)
	s.writeChart(settest.Widget("'{{ .Release.Name }}'", "{}"))
	s.Write("../app/crds/widget.yaml", settest.WidgetCRD())
	s.Write("app.yaml", chart("one", ""), chart("two", ""))
	s.apply().ok()
	s.wantAtRest().ok()
	s.Write("app.yaml", chart("two", ""))
	s.apply().ok().says("deleted Widget/one").omits("held")
	s.wantAtRest().ok()
}

func TestAChartThatFailsDeletesNothingAndOtherFilesAreApplied(t *testing.T) {
	for name, c := range map[string]struct{ template, chart, says string }{
		"its upgrade":  {template: edited(deployment(), "replicas: 1", "replicas: -1"), says: "failed Deployment/web"},
		"its template": {template: `{{ fail "no good" }}`, says: "app.yaml:1: Chart $NS/app"},
		"its values":   {chart: chart("app", "valuesFrom: [{secret: absent}]"), says: "neither among the files nor in the cluster"},
		"its patch":    {chart: chart("app", "patches: [{patch: '{apiVersion: v1, kind: Secret, metadata: {name: absent}}'}]"), says: "Chart $NS/app"},
		"its name":     {chart: chart("app", "") + "---\n" + chart("twin", "releaseName: app"), says: "has the same name or release"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.install(deployment(), settest.Service("front"), deleteHooks())
			if c.template != "" {
				s.writeChart(c.template, deleteHooks())
			} else {
				s.Write("app.yaml", c.chart)
			}
			s.Write("other.yaml", settest.ConfigMap("new", "1"))
			s.apply(apply.Options{Prune: apply.PruneAll}).notOK().says(c.says, "created ConfigMap/new", "held ConfigMap/shop-other", "held Service/front")
			s.prune()
			if writes := s.writes("before", "after", "web", "front", "shop-other"); slices.ContainsFunc(writes, func(w string) bool { return w != "apply web" }) {
				t.Errorf("got the writes %q", writes)
			}
		})
	}
}

const gatedOnWidgets = "{{ if .Capabilities.APIVersions.Has `$NS.example.com/v1` }}\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: gated}\n{{ end }}"

// breakDiscovery has the server's discovery name a group that is down, until restore is called.
func (s set) breakDiscovery(group string) (restore func()) {
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Path == "/apis" {
			r.Header.Set("Accept", "application/json") // so that each group is asked for by itself
		}
		if r.URL.Path == s.Expand("/apis/"+group+"/v1") {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		next.ServeHTTP(w, r)
	})
	return func() { s.Proxy.Intercept(nil) }
}

func TestNothingOfAChartIsDeletedWhileDiscoveryIsPartial(t *testing.T) {
	s := newSet(t)
	s.Create("admin", settest.WidgetCRD())
	s.Find(settest.WidgetKind + "/any")
	s.install(deployment(), "{{ if .Capabilities.APIVersions.Has (print `$NS.example.com/v1` `/Widget`) }}\n"+settest.ConfigMap("gated", "1")+"{{ end }}")
	s.Get("ConfigMap/gated")

	restore := s.breakDiscovery("$NS.example.com")
	s.Remove("app.yaml")
	s.Write("moved.yaml", chart("app", ""))
	s.Write("other.yaml", settest.ConfigMap("shop-other", "2"))
	l := s.start()
	l.awaitLog("unavailable")
	l.passTwice()
	s.WantField("ConfigMap/shop-other", "/data/v", "2")
	s.Get("ConfigMap/gated")

	restore()
	s.AwaitField("ConfigMap/gated", "/metadata/annotations/kubetend.io~1source", "moved.yaml")
}

func TestPatchesChangeWhatAChartRenders(t *testing.T) {
	s := newSet(t)
	s.install(release, deployment(), settest.Service("front"))
	s.Write("app.yaml", chart("app", `patches: [
  {target: {kind: Deployment}, patch: '[{op: add, path: /spec/minReadySeconds, value: 1}]'},
  {patch: '{apiVersion: v1, kind: Service, metadata: {name: front}, $patch: delete}'}]`))
	s.apply().ok().says("deleted Service/front")
	s.WantField(web, "/spec/minReadySeconds", "1")
	s.WantField("ConfigMap/release", "/data/v", "2 upgrade")
	s.wantAtRest().ok()
}

const fromValues = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {v: '{{ .Values.tag }}'}\n"

func TestValuesFromASecretOfTheSameSetAreReadAsDeclared(t *testing.T) {
	s := newSet(t)
	s.writeChart(deployment())
	s.Write("chart.yaml", chart("app", "valuesFrom: [{secret: values}]"))
	declare := func(tag string) {
		s.Write("kustomization.yaml", "resources: [chart.yaml]\nsecretGenerator: [{name: values, literals: ['values.yaml=tag: "+tag+"']}]\n")
	}
	declare("first")
	s.apply().ok()
	s.WantField(web, image, "app:first")
	s.wantAtRest().ok()

	declare("second")
	s.diff().ok().says("configured Deployment/web").omits("second")
	s.apply().ok().says("deleted Secret/values-")
	s.WantField(web, image, "app:second")
	s.wantAtRest().ok()
}

func TestValuesComeFromTheNamespaceOfTheChart(t *testing.T) {
	s := newSet(t)
	s.writeChart(fromValues)
	declared := []string{settest.Namespace("$NS-app"), chart("app", "valuesFrom: [{secret: values}]", "namespace: $NS-app"), secret("values", "values.yaml", "tag: wrong")}
	s.Write("app.yaml", declared...)
	s.apply().notOK().says("Secret $NS-app/values is neither")
	s.Write("app.yaml", append(declared, secret("values, namespace: $NS-app", "values.yaml", "tag: right"))...)
	s.apply().ok()
	s.WantField("ConfigMap/$NS-app/a", "/data/v", "right")
}

// pipe applies a text as standard input.
func (s set) pipe(text string, o ...apply.Options) result {
	s.T.Helper()
	s.reading = manifest.Options{Stdin: strings.NewReader(s.Expand(text))}
	return s.result(apply.Apply(s.T.Context(), s.Client, s.Set, s.input("-"), optional(o)))
}

func TestAChartIsNotAppliedFromAStreamThatIsCutInItsValues(t *testing.T) {
	const (
		head   = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: app}\nspec:\n  chart: $CHART\n"
		inline = head + "  values:\n    first: 1\n    tag: v2\n    extra: true\n"
		named  = head + "  valuesFrom: [{configMap: values}]\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: values}\n" +
			"data:\n  values.yaml: |\n    first: 1\n    tag: v2\n    extra: true\n"
	)
	for name, c := range map[string]struct{ whole, lost string }{
		"between lines":               {inline, "    tag: v2\n    extra: true\n"},
		"within a line":               {inline, "2\n    extra: true\n"},
		"in the object that it names": {named, "2\n    extra: true\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.writeChart(release, deployment(), pod("migrate", "hook", hookOn("pre-upgrade")), "{{ if .Values.extra }}\n"+settest.Service("front")+"{{ end }}")
			whole := strings.Replace(c.whole, "$CHART", filepath.Join(filepath.Dir(s.Dir), "app"), 1)
			s.pipe(whole).ok()
			s.Proxy.Reset()
			for range 2 {
				s.pipe(strings.TrimSuffix(whole, c.lost), apply.Options{Prune: apply.PruneAll}).notOK().says("cut short")
			}
			s.pipe(whole).ok()
			if writes := s.writes("web", "front", "migrate", "release", s.Expand("tend.shop.$NS.app")); len(writes) > 0 {
				t.Errorf("got the writes %q", writes)
			}
			s.wantCharts("app 1.0.0 1 true")

			s.pipe(strings.TrimSuffix(whole, "    extra: true\n") + "...\n").ok().says("deleted Service/front")
		})
	}
}

// writeArchive puts a packed chart beside the set's directory, and returns its path.
func (s set) writeArchive(name string, data []byte) string {
	s.T.Helper()
	path := filepath.Join(filepath.Dir(s.Dir), name)
	s.Check(os.WriteFile(path, data, 0o644))
	return path
}
