package files

import (
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/sopstest"
)

// A site is a namespace of the shared cluster, behind a proxy.
type site struct {
	*clustertest.Cluster
	Target
	proxy *clustertest.Proxy
}

func newSite(t *testing.T) site {
	cluster := clustertest.Shared(t)
	proxy := cluster.Proxy(t)
	return site{cluster, Target{Namespace: cluster.Namespace(t), Conn: connect(proxy.Config)}, proxy}
}

func connect(config *rest.Config) *conn.Conn { return must(conn.New(config, conn.Options{})) }

func (s site) setConfigMap(t *testing.T, name string, data map[string]string) {
	t.Helper()
	client, o := s.Typed.CoreV1().ConfigMaps(s.Target.Namespace), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data}
	if _, err := client.Update(t.Context(), o, metav1.UpdateOptions{}); err != nil {
		must(client.Create(t.Context(), o, metav1.CreateOptions{}))
	}
}

func (s site) setSecret(t *testing.T, name string, data map[string]string) {
	t.Helper()
	client, o := s.Typed.CoreV1().Secrets(s.Target.Namespace), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, StringData: data}
	if _, err := client.Update(t.Context(), o, metav1.UpdateOptions{}); err != nil {
		must(client.Create(t.Context(), o, metav1.CreateOptions{}))
	}
}

func TestLaterVariablesPrevail(t *testing.T) {
	t.Parallel()
	// Each source sets its own variable, and those of all later ones, to its number.
	from := func(first int, format string) (text string) {
		for i := first; i <= 8; i++ {
			text += fmt.Sprintf(format, i, first)
		}
		return text
	}
	const inline, file = "V%d: %d, ", "V%d=%d\n"
	dir := write(t, t.TempDir(), map[string]string{
		"tend.yaml": project(
			"varsFrom: [{file: 1.env}]", "vars: {"+from(2, inline)+"}",
			"clusters: {prod: {varsFrom: [{file: 3.env}], vars: {"+from(4, inline)+"}}, other: {vars: {V1: x}}}",
			"apps: {a: {path: a, varsFrom: [{file: 5.env}], vars: {"+from(6, inline)+`HOST: "${tend.app}.${tend.V4}"}}}`),
		"1.env": from(1, file), "3.env": from(3, file), "5.env": from(5, file) + "app=x\n", "7.env": from(7, file),
		"a/x.yaml": configMap("${tend.V1}${tend.V2}${tend.V3}${tend.V4}${tend.V5}${tend.V6}${tend.V7}${tend.V8} ${tend.HOST} ${tend.app}"),
	})
	p := open(t, dir, Options{VarFiles: []string{filepath.Join(dir, "7.env")}, Vars: map[string]string{"V8": "8"}})
	expect(t, p.For(Target{Cluster: "prod"}), "a=12345678 a.4 a")
}

func TestAMissingObjectStopsOnlyWhatMayNeedIt(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	s, _ := local(t, map[string]string{
		"tend.yaml": project("varsFrom: [{file: defaults.env}, {configMap: shared}, {secret: absent, optional: true}]", "vars: {SURE: 1}",
			"apps: {maker: {path: maker}, own: {path: maker, varsFrom: [{secret: own}]}, user: {path: user}}"),
		"defaults.env": "A=default\n", "maker/x.yaml": configMap("${tend.SURE}"), "user/x.yaml": configMap("${tend.A}"),
	}, site.Target)
	expect(t, s, "maker=1 own=!…tend.yaml:7: varsFrom: Secret …/own does not exist… user=!x.yaml:4: the variable A is not known: …/shared does not exist…")

	site.setConfigMap(t, "shared", map[string]string{"A": "2"})
	check(t, matches(must(s.ReadVariables(t.Context(), "user")), "maker=1 own=!… user=2"))
	site.setSecret(t, "own", map[string]string{"B": "3"})
	check(t, matches(must(s.ReadVariables(t.Context(), "own")), "maker=1 own=1 user=2"))
	check(t, site.Typed.CoreV1().Secrets(site.Target.Namespace).Delete(t.Context(), "own", metav1.DeleteOptions{}))
	expect(t, s, "maker=1 own=!…does not exist… user=2")
}

func TestAnOptionalObjectThatCannotBeReadIsNotAbsent(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	site.proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { clustertest.Forbid(w, "no") })
	s, _ := local(t, map[string]string{
		"tend.yaml": project("vars: {A: default}", "apps: {a: {path: a, varsFrom: [{configMap: own, optional: true}]}}"), "a/x.yaml": configMap("${tend.A}"),
	}, site.Target)
	expect(t, s, "a=!…/own cannot be read…")
}

func TestEachObjectHasOneWatchAndAnAppWithoutAnyCostsNothing(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	site.setSecret(t, "login", map[string]string{"A": "1"})
	s, _ := local(t, map[string]string{
		"tend.yaml":     project(`apps: {"*": {path: apps/*, varsFrom: [{secret: login}]}, c: {path: c}}`),
		"apps/a/x.yaml": configMap("${tend.A}"), "apps/b/x.yaml": configMap("x${tend.A}"), "c/x.yaml": configMap("1"),
	}, site.Target)
	expect(t, s, "a=[1] b=[x1] c=1")
	must(s.ReadVariables(t.Context(), "c"))
	if requests := site.proxy.Requests(); len(requests) != 1 {
		t.Errorf("got %v, want one get", requests)
	}
	w := watch(t, s)
	for _, value := range []string{"2", "3"} {
		site.setSecret(t, "login", map[string]string{"A": value})
		w.await(t, fmt.Sprintf("a=[%s] b=[x%[1]s] c=1", value))
	}
	watches := slices.DeleteFunc(site.proxy.Requests(), func(r clustertest.Request) bool { return !r.IsWatch() })
	// A server without streaming lists refuses the first, and a plain watch takes its place.
	if len(watches) == 2 && watches[0].Query.Has("sendInitialEvents") && !watches[1].Query.Has("sendInitialEvents") {
		watches = watches[1:]
	}
	if len(watches) != 1 {
		t.Errorf("got %v, want one watch", watches)
	}
	check(t, site.Typed.CoreV1().Secrets(site.Target.Namespace).Delete(t.Context(), "login", metav1.DeleteOptions{}))
	w.await(t, "a=!…does not exist… b=!… c=1")
}

func TestAFieldCanComeFromAConfigMapButNotFromASecret(t *testing.T) {
	t.Parallel()
	site := newSite(t)
	site.setConfigMap(t, "where", map[string]string{"REGION": "eu"})
	site.setSecret(t, "where", map[string]string{"REGION": "eu"})
	for kind, want := range map[string]string{"configMap": "a=1", "secret": "!!…tend.yaml:6: spec.apps.a.path: the variable REGION is secret…"} {
		s, _ := local(t, map[string]string{"tend.yaml": project("varsFrom: [{"+kind+": where}]", "apps: {a: {path: ${tend.REGION}}}"), "eu/x.yaml": configMap("1")}, site.Target)
		expect(t, s, want)
	}
}

func TestWithoutAClusterObjectsAreNotKnown(t *testing.T) {
	t.Parallel()
	dir := write(t, t.TempDir(), map[string]string{
		"tend.yaml": project("vars: {A: default}", "apps: {a: {path: a, varsFrom: [{configMap: own}]}}"), "a/x.yaml": configMap("${tend.A}"),
	})
	expect(t, open(t, dir, Options{}).For(Target{}), "a=!…is not read without a cluster; give it with --var…")
	expect(t, open(t, dir, Options{Vars: map[string]string{"A": "1"}}).For(Target{}), "a=1")
}

func TestAnEncryptedFileHasSecretVariables(t *testing.T) {
	t.Parallel()
	s, _ := local(t, map[string]string{
		"tend.yaml": project("varsFrom: [{file: secret.yaml}]", "apps: {a: {path: a}}"), "secret.yaml": sopstest.Encrypt(t, "secret.yaml", "A: hunter2\n"),
		"a/x.yaml": configMap("${tend.A}"),
	}, Target{})
	expect(t, s, "a=[hunter2]")
}
