package apply_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
)

const (
	chartLabel   = "labels: {app.kubernetes.io/managed-by: Helm}"
	releaseMarks = "annotations: {meta.helm.sh/release-name: store, meta.helm.sh/release-namespace: $NS}"
)

// chartSecret returns a Secret whose stringData has these entries, in flow style.
func chartSecret(name, entries string, meta ...string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {%s}, stringData: {%s}}",
		strings.Join(append([]string{"name: " + name}, meta...), ", "), entries)
}

// wantUntouched checks that a run has written nothing but the set's record and lease.
func (s set) wantUntouched() {
	s.T.Helper()
	for _, r := range s.Writes() {
		if !strings.HasSuffix(r.Path, "/tend."+s.Set.Name) {
			s.T.Fatalf("want no write to an object, got %v", r)
		}
	}
}

func TestARenderWithANewPasswordIsRefusedBeforeAnyWrite(t *testing.T) {
	s := newSet(t)
	render := func(value string) {
		s.Write("chart.yaml", settest.Namespace("$NS-"+value), settest.ConfigMap("checksum", value),
			chartSecret("db", "password: hunter-"+value+", user: app", chartLabel))
	}
	render("one")
	s.apply().ok()
	password := s.Field("Secret/db", "/data/password")

	render("two")
	s.diff().notOK().says("password", "--rotate-secrets db")
	s.Proxy.Reset()
	s.apply().notOK().want("failed Secret/db", "skipped ConfigMap/checksum", "skipped Namespace/$NS-two", "held Namespace/$NS-one").
		says("password", "--rotate-secrets db", "kubetend.io/rotate-secrets").omits("hunter", "user")
	s.wantUntouched()
	s.WantField("Secret/db", "/data/password", password)

	s.Write("other.yaml", settest.ConfigMap("other", "1"))
	s.apply().notOK()
	s.WantField("ConfigMap/other", "/data/v", "1")
}

func TestRotatingIsAcceptedForJustTheSecretThatIsNamedOrAnnotated(t *testing.T) {
	s := newSet(t)
	s.install(chartSecret("a", "password: one", chartLabel), chartSecret("b", "password: one", chartLabel))
	s.Write("app.yaml", chartSecret("a", "password: two", chartLabel), chartSecret("b", "password: two", chartLabel))
	s.apply(rotating("a")).notOK().want("skipped Secret/a", "failed Secret/b")
	s.apply(rotating("a", s.Expand("$NS/b"))).ok().want("configured Secret/a", "configured Secret/b")

	s.Write("app.yaml", chartSecret("a", "password: two", chartLabel),
		chartSecret("b", "password: three", chartLabel, "annotations: {kubetend.io/rotate-secrets: 'true'}"))
	s.apply().ok().want("configured Secret/b")
}

func rotating(secrets ...string) apply.Options { return apply.Options{RotateSecrets: secrets} }

func TestSecretsThatLoseNoGeneratedValueAreAppliedAsEver(t *testing.T) {
	s := newSet(t)
	render := func(value string) []string {
		s.Write("own.yaml", chartSecret("plain", "password: "+value))
		return []string{
			chartSecret("config", `settings: "a: 1\nb: `+value+`\n"`, chartLabel),
			chartSecret("once", "password: "+value, chartLabel, "annotations: {kubetend.io/mode: create-only}"),
			chartSecret("ignored", "password: "+value, chartLabel, "annotations: {kubetend.io/ignore: /data/password}"),
			chartSecret("edited", "password: same", chartLabel),
			chartSecret("grown", "password: same, "+value+": new", chartLabel),
		}
	}
	s.install(render("one")...)
	s.Edit("Secret/edited", "stringData: {password: mine}")
	s.Write("app.yaml", render("two")...)
	s.apply().ok().want("configured Secret/plain", "configured Secret/config", "configured Secret/edited", "configured Secret/grown")
}

func TestATakeOverKeepsThePasswordThatHelmGenerated(t *testing.T) {
	for name, c := range map[string]struct{ live, declared []string }{
		"a Secret of the release": {live: []string{chartLabel, releaseMarks}},
		"a hook":                  {[]string{"annotations: {helm.sh/hook: pre-install}"}, []string{"annotations: {helm.sh/hook: pre-install}"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			s.Create("helm", settest.ConfigMap("a", "1", chartLabel, releaseMarks))
			s.Create("helm", chartSecret("db", "password: one", c.live...))
			s.Write("chart.yaml", settest.ConfigMap("a", "1"), chartSecret("db", "password: two", c.declared...))
			s.apply(takeOver()).notOK().want("failed Secret/db", "skipped ConfigMap/a").omits("kubectl delete")
			s.wantUntouched()
		})
	}
}

func TestNothingOfASourceIsWrittenWhileItsReleaseIsRefused(t *testing.T) {
	s := newSetWithPods(t)
	const hook = "annotations: {helm.sh/hook: 'pre-install,pre-upgrade'}"
	s.Create("helm", settest.Deployment("web", chartLabel, releaseMarks))
	s.Create("helm", chartSecret("hook", `settings: "a\nb"`, hook))
	s.Write("chart.yaml", chartSecret("hook", `settings: "a\nc"`, hook), settest.Job("migrate", "app", hook),
		settest.ConfigMap("new", "1"), settest.Deployment("web"))

	refused := []string{"failed Deployment/web", "skipped Secret/hook", "skipped Job/migrate", "skipped ConfigMap/new"}
	s.diff().notOK().want(refused...)
	s.Proxy.Reset()
	s.apply().notOK().want(refused...).says("the Helm release $NS/store", "--take-over")
	s.wantUntouched()

	s.Write("other.yaml", settest.ConfigMap("other", "1"))
	s.apply().notOK().want(slices.Concat(refused, []string{"created ConfigMap/other"})...)
	s.apply(takeOver()).ok().want("adopted Deployment/web", "adopted Secret/hook", "created Job/migrate", "created ConfigMap/new")
}

func TestATakeOverDoesNotRunTheHooksOfTheInstallAgain(t *testing.T) {
	s := newSetWithPods(t)
	const hook = "annotations: {helm.sh/hook: post-install}"
	s.Create("helm", settest.ConfigMap("a", "1", chartLabel, releaseMarks))
	s.Create("helm", settest.Job("kept", "app", hook))
	s.Write("chart.yaml", settest.ConfigMap("a", "1"), settest.Job("seed", "app", hook), settest.Job("kept", "app", hook),
		settest.ConfigMap("later", "1", "annotations: {kubetend.io/after: Job/seed}"))
	s.Write("new-chart.yaml", settest.Job("first", "app", hook))

	changes := []string{"adopted ConfigMap/a", "adopted Job/kept", "created ConfigMap/later", "created Job/first"}
	s.diff(takeOver()).ok().want(changes...)
	s.apply(takeOver()).ok().want(changes...)
	s.wantAtRest()
	s.WantGone("Job.batch/seed")
}

func TestAnotherApplierOfTheSamePasswordDoesNotMakeANewOneAHandEdit(t *testing.T) {
	s := newSet(t)
	s.install(chartSecret("db", "password: one", chartLabel))
	s.ServerApply("kubectl", `{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {password: b25l}}`)
	s.Write("app.yaml", chartSecret("db", "password: two", chartLabel))
	s.apply().notOK().want("failed Secret/db")
}
