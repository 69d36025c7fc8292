package desired

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
)

const (
	pre      = "helm.sh/hook: 'pre-install,pre-upgrade'"
	post     = "helm.sh/hook: post-install"
	preSync  = "argocd.argoproj.io/hook: PreSync"
	onSync   = "argocd.argoproj.io/hook: Sync"
	postSync = "argocd.argoproj.io/hook: PostSync"
	ofChart  = "kubetend.io/chart: shop/db"
)

func after(key string) string { return "kubetend.io/after: " + key }
func wave(n int) string       { return fmt.Sprintf("argocd.argoproj.io/sync-wave: '%d'", n) }
func weight(n int) string     { return fmt.Sprintf("helm.sh/hook-weight: '%d'", n) }

// A manifest is a document in app.yaml, unless it says otherwise.
type manifest struct{ kind, name, annotations, rest, source string }

func doc(key string, annotations ...string) manifest {
	kind, name, _ := strings.Cut(key, "/")
	return manifest{kind: kind, name: name, annotations: strings.Join(annotations, ", "), source: "app.yaml"}
}

func (m manifest) in(source string) manifest { m.source = source; return m }
func (m manifest) with(rest string) manifest { m.rest = rest; return m }

func (m manifest) pod(spec string) manifest {
	return m.with("spec: {template: {spec: {" + spec + "}}}")
}

func chartRecord() manifest {
	return doc("Secret/record", ofChart).with("type: " + object.ChartRecordType)
}

func resolveFor(t *testing.T, set object.Set, manifests ...manifest) *Set {
	t.Helper()
	versions := map[string]string{
		"Job": "batch/v1", "Deployment": "apps/v1", "Widget": "example.com/v1", "ValidatingWebhookConfiguration": "admissionregistration.k8s.io/v1",
	}
	var documents []changeset.Document
	for _, m := range manifests {
		version := cmp.Or(versions[m.kind], "v1")
		data, err := yaml.YAMLToJSON(fmt.Appendf(nil, "{apiVersion: %s, kind: %s, metadata: {name: %s, annotations: {%s}}, %s}", version, m.kind, m.name, m.annotations, m.rest))
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, changeset.Document{JSON: data, Source: m.source})
	}
	release := func(name string) changeset.Release {
		key, _ := object.ParseKey("Chart.kubetend.io/shop/" + name)
		return changeset.Release{ID: "shop/" + name, Key: key, Trigger: "revision"}
	}
	return Resolve(set, documents, new(Parser).Parse(documents), servesAll{}, release("db"), release("broken"))
}

func resolved(t *testing.T, manifests ...manifest) *Set {
	t.Helper()
	return resolveFor(t, object.Set{Name: "shop", Namespace: "shop"}, manifests...)
}

func namesOf(objects []*Object) string {
	names := make([]string, len(objects))
	for i, o := range objects {
		names[i] = o.name
	}
	return strings.Join(names, " ")
}

func named(s *Set, name string) *Object {
	return s.Objects[slices.IndexFunc(s.Objects, func(o *Object) bool { return o.name == name })]
}

func TestARolloutHasHooksInOrderAndWhatWaitsForThem(t *testing.T) {
	web, settings := doc("Deployment/web"), doc("ConfigMap/settings")
	for claim, c := range map[string]struct {
		manifests []manifest
		// want has, for each rollout, its hooks, what waits for the pre hooks, and what the post hooks wait for.
		want string
	}{
		"there is none without hooks": {[]manifest{web}, ""},
		"in plain files what runs or acts waits, and configuration does not": {
			[]manifest{doc("Job/migrate", pre), settings, web, doc("Widget/w"), doc("ValidatingWebhookConfiguration/gate")}, "migrate | web w gate | settings web w gate",
		},
		"Helm's hooks are for their file": {
			[]manifest{doc("Job/a", pre), web, doc("Job/b", pre).in("b.yaml"), doc("Deployment/other").in("c.yaml")}, "a | web | web; b |  | ",
		},
		"Argo's are for all plain files": {
			[]manifest{doc("Job/a", preSync).in("a.yaml"), web, doc("Job/b", postSync).in("b.yaml"), doc("Deployment/db", ofChart)}, "a b | web | web",
		},
		"in a chart all waits but its record and its Namespaces": {
			[]manifest{doc("Job/migrate", pre, ofChart), chartRecord(), doc("Namespace/extra", ofChart), doc("ConfigMap/own", ofChart), web}, "migrate | own | record extra own",
		},
		"weights come before names": {[]manifest{doc("Job/a", pre, weight(1)), doc("Job/c", pre), doc("Job/b", pre)}, "b c a |  | "},
		"after comes before weights": {
			[]manifest{doc("Job/a", pre, after("Job/b")), doc("Job/b", pre, weight(1))}, "b a |  | ",
		},
		"so does a Job's account": {
			[]manifest{doc("Job/a", pre).pod("serviceAccountName: b"), doc("ServiceAccount/b", pre)}, "b a |  | ",
		},
		"what a pre hook comes after does not wait for it": {
			[]manifest{doc("Job/migrate", pre, after("Deployment/db")), doc("Deployment/db"), web}, "migrate | web | db web",
		},
		"a post hook does not wait for what comes after it, however far": {
			[]manifest{doc("Job/seed", post), doc("ServiceAccount/late", after("Job/seed")), web.pod("serviceAccountName: late"), settings}, "seed | web | settings",
		},
		"but for what has a hook as its account": {
			[]manifest{doc("ServiceAccount/account", post), web.pod("serviceAccountName: account")}, "account | web | web",
		},
		"a Namespace is no hook":     {[]manifest{doc("Namespace/shop", pre), web}, ""},
		"nor is an unknown event":    {[]manifest{doc("Job/old", "helm.sh/hook: crd-install"), web}, ""},
		"a faulty hook is still one": {[]manifest{doc("Job/migrate", pre, "kubetend.io/typo: x"), web}, "migrate | web | web"},
	} {
		t.Run(claim, func(t *testing.T) {
			var got []string
			for _, r := range resolved(t, c.manifests...).Rollouts {
				got = append(got, namesOf(r.Hooks)+" | "+namesOf(r.Gated)+" | "+namesOf(r.Prior))
			}
			if got := strings.Join(got, "; "); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAnOperatorsChildrenHaveNoHooksAndNoSyncWaves(t *testing.T) {
	job := doc("Job/migrate", pre).with("spec: {ttlSecondsAfterFinished: 1}")
	s := resolveFor(t, object.Set{Name: "operator", Namespace: "shop", Parent: &object.ParentRef{}}, job, doc("ConfigMap/a", wave(1)), doc("ConfigMap/b"))
	if o := named(s, "migrate"); s.Rollouts != nil || s.SyncWaves != nil || o.Hook != nil || !o.RunsOnce {
		t.Errorf("got %+v and %+v", s, o)
	}
}

func TestTheTriggerOfAPlainHookFollowsTheHooksAndWorkloadsOfItsSource(t *testing.T) {
	job, web := doc("Job/migrate", pre), doc("Deployment/web")
	paused := web
	paused.name += ", labels: {kubetend.io/pause: 'true', a: b}"
	web.name += ", labels: {a: b}"
	trigger := func(manifests ...manifest) string { return named(resolved(t, manifests...), "migrate").Trigger }
	for claim, c := range map[string]struct {
		manifests []manifest
		changes   bool
	}{
		"its own manifest":           {[]manifest{job.pod("hostname: a"), web}, true},
		"a workload":                 {[]manifest{job, web.pod("hostname: a")}, true},
		"another hook":               {[]manifest{job, web, doc("ConfigMap/script", pre)}, true},
		"not other objects":          {[]manifest{job, web, doc("ConfigMap/settings")}, false},
		"not another file":           {[]manifest{job, web, doc("Deployment/other").in("other.yaml")}, false},
		"not a chart in its file":    {[]manifest{job, web, doc("Deployment/db", ofChart)}, false},
		"not the order in its file":  {[]manifest{web, job}, false},
		"not the name of its file":   {[]manifest{job.in("new.yaml"), web.in("new.yaml")}, false},
		"not a pause, which is none": {[]manifest{job, paused}, false},
	} {
		if changes := trigger(c.manifests...) != trigger(job, web); changes != c.changes {
			t.Errorf("%s: the trigger changes: %t", claim, changes)
		}
	}
	if got := trigger(doc("Job/migrate", pre, ofChart)); got != "revision" {
		t.Errorf("a hook of a chart has the trigger %q", got)
	}
}

func TestAHookDoesNotRunWhileAWorkloadOfItsSourceIsMalformed(t *testing.T) {
	s := resolved(t, doc("Job/migrate", pre), doc("Deployment/web", "kubetend.io/typo: x"), doc("Job/other", pre).in("other.yaml"))
	if got := fmt.Sprint(named(s, "migrate").Fault, named(s, "other").Fault); got != "this hook does not run while Deployment shop/web is at fault <nil>" {
		t.Errorf("got %s", got)
	}
}

func TestWorkloadsTellBestWhetherASourceIsInstalled(t *testing.T) {
	all := []manifest{doc("Namespace/shop"), doc("Job/seed", post), doc("Secret/password"), doc("Deployment/web")}
	for n, want := range map[int]string{2: "seed", 3: "password", 4: "web"} {
		if got := namesOf(resolved(t, all[:n]...).Rollouts[0].Witnesses()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSyncWavesNeverPutAnObjectBeforeWhatItNeeds(t *testing.T) {
	for claim, c := range map[string]struct {
		manifests []manifest
		want      string
	}{
		"one wave is none": {[]manifest{doc("ConfigMap/a", wave(1)), doc("ConfigMap/b", wave(1))}, ""},
		"they span files, and the default is 0": {
			[]manifest{doc("ConfigMap/c", wave(10)), doc("Deployment/a", wave(-1)).in("other.yaml"), doc("ConfigMap/b"), doc("ConfigMap/b2", wave(2))}, "a | b | b2 | c",
		},
		"a Namespace moves up": {
			[]manifest{doc("Namespace/shop", wave(5)), doc("ConfigMap/a", wave(-1)), doc("ConfigMap/b")}, "shop a | b",
		},
		"a chart has its own": {
			[]manifest{doc("ConfigMap/a", ofChart), doc("ConfigMap/b", ofChart, wave(1)), doc("ConfigMap/plain", after("Chart/db"))}, "a | b",
		},
		"a Sync hook is in them, and the others are not": {
			[]manifest{doc("Job/pre", preSync, wave(3)), doc("Job/sync", onSync, wave(1)), doc("Job/post", postSync, wave(-3)), doc("ConfigMap/a")}, "a | sync",
		},
		"nor is what a pre hook needs": {
			[]manifest{doc("Job/pre", preSync).pod("serviceAccountName: account"), doc("ServiceAccount/account"), doc("Deployment/db", wave(-1)), doc("Deployment/web")}, "db | web",
		},
		"nor what comes after a post hook": {
			[]manifest{doc("Job/post", postSync), doc("ConfigMap/done", after("Job/post")), doc("Deployment/db"), doc("Deployment/web", wave(1))}, "db | web",
		},
		"a post hook moves nothing up": {
			[]manifest{doc("Job/post", postSync, after("Deployment/web")), doc("Deployment/db"), doc("Deployment/web", wave(1))}, "db | web",
		},
	} {
		t.Run(claim, func(t *testing.T) {
			var got []string
			for _, objects := range slices.Concat(resolved(t, c.manifests...).SyncWaves...) {
				got = append(got, namesOf(objects))
			}
			if got := strings.Join(got, " | "); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAfterCanNameAChart(t *testing.T) {
	for name, want := range map[string]string{
		"db":     "record migrate db",
		"broken": "that chart could not be rendered",
		"none":   "it can name only objects that this set declares",
	} {
		o := named(resolved(t, chartRecord(), doc("Job/migrate", pre, ofChart), doc("Deployment/db", ofChart), doc("ConfigMap/c", after("Chart/"+name))), "c")
		if got := fmt.Sprint(namesOf(o.Awaits), o.Fault); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestTheRecordOfAChartComesBeforeAllThatMayUseItsValues(t *testing.T) {
	s := resolved(t, doc("Deployment/db", ofChart), doc("LimitRange/limits", ofChart), chartRecord(), doc("Namespace/shop", ofChart))
	var waves []string
	for _, objects := range collections.Runs(s.Objects, func(o *Object) int { return o.Wave }) {
		waves = append(waves, namesOf(objects))
	}
	if got := strings.Join(waves, " | "); got != "shop | record | limits | db" {
		t.Errorf("got %q", got)
	}
	if got := namesOf(named(s, "db").Required()); got != "shop record" {
		t.Errorf("the workload needs %q", got)
	}
}
