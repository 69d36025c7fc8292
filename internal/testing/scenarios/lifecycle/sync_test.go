package lifecycle

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// shows returns a ConfigMap with a field of what a lookup finds, or "none".
func shows(name, apiVersion, kind, object, path string) string {
	return settest.ConfigMap(name, fmt.Sprintf("{{ lookup `%s` `%s` `$NS` `%s` | dig %s `none` }}", apiVersion, kind, object, path))
}

func TestAnObjectThatIsGatedOnACRDComesAndGoesWithThat(t *testing.T) {
	s := newSet(t)
	s.declare(release, gatedOnWidgets)
	s.synced()
	s.WantGone("ConfigMap/gated")
	s.Create("admin", settest.WidgetCRD())
	s.AwaitField("ConfigMap/gated", "/metadata/name", "gated")
	s.Delete(settest.WidgetCRDName)
	s.AwaitGone("ConfigMap/gated")
	s.WantField("ConfigMap/release", "/data/v", "1 install")
}

func TestAChartIsRenderedAgainWhenItsValuesChange(t *testing.T) {
	s := newSet(t)
	s.writeChart(fromValues, release)
	s.Write("app.yaml", chart("app", "valuesFrom: [{secret: live, optional: true}, {secret: declared}]"))
	s.Write("values.yaml", secret("declared", "values.yaml", "{}"))
	s.synced()
	s.Create("admin", secret("live", "values.yaml", "tag: created"))
	s.AwaitField("ConfigMap/a", "/data/v", "created")
	s.Replace(secret("live", "values.yaml", "tag: edited"))
	s.AwaitField("ConfigMap/a", "/data/v", "edited")
	s.Delete("Secret/live")
	s.AwaitField("ConfigMap/a", "/data/v", "v1")
	s.Write("values.yaml", secret("declared", "values.yaml", "tag: declared"))
	s.AwaitField("ConfigMap/a", "/data/v", "declared")
	s.AwaitField("ConfigMap/release", "/data/v", "5 upgrade")
}

func TestAChartIsRenderedAgainWhenWhatItLooksUpChanges(t *testing.T) {
	s := newSet(t)
	s.declare(
		shows("of-a-stranger", "v1", "ConfigMap", "stranger", "`data` `v`"),
		shows("of-a-member", "v1", "ConfigMap", "shop-other", "`data` `added`"),
		shows("of-a-later-kind", "$NS.example.com/v1", "Widget", "w", "`spec` `colour`"),
		settest.ConfigMap("of-a-list", "{{ len (lookup `v1` `Service` `$NS` ``).items }}"))
	s.synced()
	s.Create("admin", settest.ConfigMap("stranger", "1"))
	s.AwaitField("ConfigMap/of-a-stranger", "/data/v", "1")
	s.Edit("ConfigMap/shop-other", "data: {added: x}")
	s.AwaitField("ConfigMap/of-a-member", "/data/v", "x")
	s.Create("admin", settest.Service("front"))
	s.AwaitField("ConfigMap/of-a-list", "/data/v", "1")
	s.Create("admin", settest.WidgetCRD())
	s.Create("admin", settest.Widget("w", "{colour: red}"))
	s.AwaitField("ConfigMap/of-a-later-kind", "/data/v", "red")
	s.Delete(settest.WidgetCRDName)
	s.AwaitField("ConfigMap/of-a-later-kind", "/data/v", "none")
}

func TestUnderSyncAPasswordThatIsChangedByHandWinsAndOneThatIsDeletedComesBack(t *testing.T) {
	s := newSet(t)
	s.declare(release, password)
	l := s.synced()
	const byHand = "Y2hhbmdlZC1ieS1oYW5k"
	s.Edit("Secret/db", "data: {password: "+byHand+"}")
	l.passTwice()
	s.WantField("Secret/db", "/data/password", byHand)

	s.Delete("Secret/db")
	s.AwaitField("Secret/db", "/data/password", byHand)
	was := s.Field(chartRecord, "/data/record")
	s.Delete(chartRecord)
	s.AwaitField(chartRecord, "/data/record", was)
	s.WantField("ConfigMap/release", "/data/v", "1 install")
}

func TestALoopAdoptsASecretWithItsPassword(t *testing.T) {
	s := newSet(t)
	s.Create("admin", secret("db", "password", "from-before"))
	s.declare(password)
	s.synced(addon.Options{TakeOver: true})
	s.WantField("Secret/db", "/data/password", "ZnJvbS1iZWZvcmU=")
}

// restless is all that could keep a chart from coming to rest.
func restless() []string {
	return []string{
		password, gatedOnWidgets, settest.ConfigMap("when", "{{ now }} {{ uuidv4 }}"),
		shows("own", "v1", "Secret", "db", "`type`"), shows("absent", "v1", "ConfigMap", "stranger", "`data` `v`"),
		settest.ConfigMap("all", "{{ len (lookup `v1` `Secret` `$NS` ``).items | min 0 }}"),
	}
}

func TestALoopWithAChartComesToRest(t *testing.T) {
	t.Parallel()
	// The other tests keep changing the CRDs of theirs.
	s := set{Fixture: settest.New(t)}
	s.Create("admin", edited(settest.WidgetCRD(), "served: true", "served: false"))
	s.declare(restless()...)
	l := s.synced()
	l.awaitRest(6)
	if lines := l.logged("level=WARN"); len(lines) > 0 {
		t.Errorf("got the warnings %q", lines)
	}
}

func TestALoopThatMayNotWatchWhatAChartReadsSaysSoAndComesToRest(t *testing.T) {
	s := newSet(t)
	config := *s.Proxy.Config
	s.Create("admin", "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: editor}\n"+
		"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: edit}\nsubjects: [{kind: User, name: $NS}]\n")
	config.Impersonate.UserName = s.Set.Namespace
	s.Client = s.Connect(&config)
	s.declare(restless()...)
	l := s.synced()
	l.awaitLog("may not watch", "CustomResourceDefinition")
	l.awaitRest(3)
}

func TestTheWatchOfWhatAChartReadsOutlastsTheDenialsOfAServerThatRestarts(t *testing.T) {
	s := newSet(t)
	s.declare(shows("of-a-stranger", "v1", "ConfigMap", "stranger", "`data` `v`"))
	s.synced()
	s.Create("admin", settest.ConfigMap("stranger", "1"))
	s.AwaitField("ConfigMap/of-a-stranger", "/data/v", "1")

	over := s.Proxy.Restart(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Query().Get("fieldSelector"), "=stranger") })
	s.Proxy.Cut()
	clustertest.Eventually(t, func() error {
		if !over() {
			return errors.New("it has not asked again")
		}
		return nil
	})
	s.Edit("ConfigMap/stranger", "data: {v: edited}")
	s.AwaitField("ConfigMap/of-a-stranger", "/data/v", "edited")
}

func TestAChartThatFeedsOnItsOwnOutputIsRenderedLessAndLessOften(t *testing.T) {
	s := newSet(t)
	s.declare(settest.ConfigMap("echo", "{{ lookup `v1` `ConfigMap` `$NS` `echo` | dig `metadata` `resourceVersion` `none` }}"))
	s.start().awaitRest(2)
}

func TestNeitherAStandbyNorItsTakeOverWrites(t *testing.T) {
	s := newSet(t)
	s.declare(append(restless(), deployment(), pod("seed", "hook", hookOn("post-install,post-upgrade", onSuccess)), deleteHooks())...)
	first := s.synced()
	s.AwaitGone("Pod/seed")
	first.passTwice()
	first.awaitAddon("sentinel.yaml", "Applied")

	replica := set{Fixture: s.Sibling("shop")}
	replica.Dir, replica.Proxy = s.Dir, s.Cluster.Proxy(t)
	replica.Client = s.Connect(replica.Proxy.Config)
	second := replica.start()
	second.awaitLog("standing by")
	first.stop()
	second.awaitLog("in sync")
	second.stop()
	replica.start().awaitLog("in sync")
	if writes := collections.Filter(replica.Writes(), func(r clustertest.Request) bool {
		return !strings.Contains(r.Path, "/events") && !strings.Contains(r.Path, "/addons/")
	}); len(writes) > 0 {
		t.Errorf("got the writes %v", writes)
	}
}

func TestDriftIsRepairedWhileAChartCannotBeRendered(t *testing.T) {
	for name, breakIt := range map[string]func(set){
		"a template fails":    func(s set) { s.Write("../app/templates/bad.yaml", `{{ fail "no good" }}`) },
		"its file is broken":  func(s set) { s.Write("app.yaml", "[") },
		"its values are gone": func(s set) { s.Delete("Secret/values") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.Create("admin", secret("values", "values.yaml", "tag: v2"))
			s.declare(deployment(), password, deleteHooks())
			s.Write("app.yaml", chart("app", "valuesFrom: [{secret: values}]"))
			l := s.synced()
			drawn := s.Field("Secret/db", "/data/password")
			breakIt(s)
			l.awaitAddon("app.yaml", "Failed", "app.yaml")
			s.Remove("other.yaml")
			s.Delete(web)
			s.Delete("Secret/db")
			s.AwaitField(web, image, "app:v2")
			s.AwaitField("Secret/db", "/data/password", drawn)
			l.passTwice()
			s.Get("ConfigMap/shop-other")
			s.wantNoDeleteHook()
		})
	}
}

func TestDriftIsRepairedWhileARepositoryHangs(t *testing.T) {
	s := newSet(t)
	var asked, ended atomic.Int32
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		<-r.Context().Done()
		ended.Add(1)
	}))
	t.Cleanup(silent.Close)
	s.declare(deployment())
	l := s.synced()
	s.Write("app.yaml", chartOf("app", "chart: $NS, version: 2.0.0, repo: '"+silent.URL+"'"))
	s.Remove("other.yaml")
	l.awaitAddon("app.yaml", "Waiting", "Chart $NS/app")
	s.Delete(web)
	s.AwaitField(web, image, "app:v1")
	if asked.Load() != 1 || ended.Load() != 0 {
		t.Errorf("the repair has waited for the repository, which has had %d requests", asked.Load())
	}

	// The next edit does not wait for it either.
	s.Write("app.yaml", chart("app", "values: {tag: v2}"))
	s.AwaitField(web, image, "app:v2")
	s.AwaitGone("ConfigMap/shop-other")
}

func TestTheAddonOfAFileCountsTheObjectsOfItsChartAndHasNoChecksum(t *testing.T) {
	s := newSet(t)
	s.declare(deployment(), settest.Service("front"), settest.ConfigMap("sum", "{{ .Values.hook | sha256sum }}"), secret("db", "password", "{{ .Values.hook }}"))
	s.Write("app.yaml", chart("app", "values: {hook: hunter2}"), settest.ConfigMap("plain", "1"))
	l := s.synced()
	a := l.awaitAddon("app.yaml", "Applied")
	// The record of the chart is one of its objects.
	if got, want := fmt.Sprint(fields.Get(a, "status", "objects"), fields.Get(a, "status", "kinds")), "6 [ConfigMap Deployment.apps Secret Service]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if sum := fields.String(a, "spec", "checksum"); sum != "" {
		t.Errorf("the checksum %s depends on the password", sum)
	}
	s.Write("../app/templates/bad.yaml", settest.ConfigMap("bad", "1")+"colour: red\n")
	l.awaitAddon("app.yaml", "Failed", "app.yaml:1", "ConfigMap $NS/bad", "colour")
}
