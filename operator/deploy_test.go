package operator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/operator"
)

type siteV2 struct {
	metav1.TypeMeta   `json:",inline" kube:"test.kubetend.io/v2,kind=Site"`
	metav1.ObjectMeta `json:"metadata"`
}

func unconverted[From, To any](From, To) error { return nil }

// hooked returns a controller that has every kind of webhook.
func hooked() operator.Controller[*Site] {
	c := sites(listed)
	c.Default = func(*Site) {}
	c.Versions = []operator.Version[*Site]{operator.Convert(unconverted[*siteV2, *Site], unconverted[*Site, *siteV2])}
	return c
}

// deployed returns the documents that the command prints, their kinds, and the Deployment.
func deployed(t *testing.T, runner operator.Runner, args ...string) (documents []string, kinds string, d appsv1.Deployment) {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := operator.Command(t.Context(), &stdout, &stderr, args, operator.Config{Name: "op"}, runner); code != 0 {
		t.Fatalf("%q exited with %d: %s", args, code, &stderr)
	}
	documents = strings.Split(stdout.String(), "---\n")[1:]
	for _, document := range documents {
		var head metav1.TypeMeta
		err := yaml.Unmarshal([]byte(document), &head)
		if kinds += head.Kind + " "; head.Kind == "Deployment" {
			err = yaml.Unmarshal([]byte(document), &d)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return documents, strings.TrimPrefix(kinds, "ServiceAccount Role RoleBinding ClusterRole ClusterRoleBinding "), d
}

func TestDeployPassesOnTheFlagsThatItWasGiven(t *testing.T) {
	_, kinds, d := deployed(t, sites(listed), "-workers", "3", "--context", "laptop", "deploy", "--image", "op:1", "--confined",
		"--namespace=ops", "--log-format", "text", "--listen", "127.0.0.1:9090", "--shards", "4", "--replicas", "1", "--memory", "1Gi")
	container := d.Spec.Template.Spec.Containers[0]
	want := []string{"run", "--namespace=ops", "--listen=:9090", "--confined=true", "--shards=4", "--workers=3", "--log-format=text"}
	if diff := cmp.Diff(want, container.Args); diff != "" {
		t.Error(diff)
	}
	if got := fmt.Sprint(kinds, d.Namespace, " ", container.Ports[0].ContainerPort, " ", container.Resources.Limits.Memory()); got != "Deployment ops 9090 1Gi" {
		t.Errorf("got %s", got)
	}
}

func TestDeployRefusesWhatCouldNotRun(t *testing.T) {
	for want, args := range map[string]string{
		"needs --image":           "deploy",
		"takes no argument":       "deploy --image a b",
		"must be 1 or more":       "deploy --image a --replicas 0",
		"--memory must be":        "deploy --image a --memory 512",
		"leave out --webhook-url": "deploy --image a --webhook-url https://a",
		"need different ports":    "deploy --image a --listen :9443",
		"needs a port":            "deploy --image a --webhook-listen :0",
		"cannot be confined":      "deploy --image a --confined",
		"https://HOST:PORT":       "run --webhook-url http://a",
		"not defined: -image":     "rbac --image a",
	} {
		var stdout, stderr strings.Builder
		code := operator.Command(t.Context(), &stdout, &stderr, strings.Fields(args), operator.Config{Name: "op"}, hooked())
		if code == 0 || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s exited with %d and printed %q and %q, want %q", args, code, &stdout, &stderr, want)
		}
	}
}

func TestWhatDeployPrintsIsAcceptedInARestrictedNamespace(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Edit("Namespace/$NS", "metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}")
	documents, kinds, d := deployed(t, hooked(), "deploy", "--image", "op:1", "--namespace", f.Set.Namespace)
	if want := "ValidatingWebhookConfiguration MutatingWebhookConfiguration Service Deployment PodDisruptionBudget "; kinds != want {
		t.Errorf("got %s, want %s", kinds, want)
	}
	if args := d.Spec.Template.Spec.Containers[0].Args; !slices.Contains(args, f.Expand("--webhook-url=https://op-webhook.$NS.svc:443")) {
		t.Errorf("got %q", args)
	}
	for _, document := range documents {
		f.ServerApply("admin", document)
	}
	clustertest.Eventually(t, func() error {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "op"}, Spec: d.Spec.Template.Spec}
		_, err := f.Cluster.Typed.CoreV1().Pods(f.Set.Namespace).Create(t.Context(), pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	})
}

func TestTheRightsForWebhooksAreLimitedByName(t *testing.T) {
	config := operator.Config{Name: "op", Namespace: "ops"}
	without := rules(t, config, sites(listed))
	want := []string{
		"Role secrets op.webhooks.kubetend.io create get list patch watch",
		"ClusterRole validatingwebhookconfigurations op.ops.kubetend.io create delete get list patch watch",
		"ClusterRole mutatingwebhookconfigurations op.ops.kubetend.io create delete get list patch watch",
		"ClusterRole customresourcedefinitions/status sites." + group + " patch",
	}
	if diff := cmp.Diff(want, slices.DeleteFunc(rules(t, config, hooked()), func(rule string) bool { return slices.Contains(without, rule) })); diff != "" {
		t.Error(diff)
	}
}

func TestWebhooksThatCannotWorkAreRefusedAtOnce(t *testing.T) {
	type repeated siteV2
	with := func(change func(*operator.Controller[*Site])) operator.Runner {
		c := hooked()
		change(&c)
		return c
	}
	versions := func(versions ...operator.Version[*Site]) operator.Runner {
		return with(func(c *operator.Controller[*Site]) { c.Versions = versions })
	}
	type other struct {
		metav1.TypeMeta   `json:",inline" kube:"test.kubetend.io/v2"`
		metav1.ObjectMeta `json:"metadata"`
	}
	const manifest = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: test.kubetend.io, names: {kind: Site}, versions: [
 {name: v1, served: true, storage: true}, {name: v3, served: true, schema: {openAPIV3Schema: {type: object}}}]}}`
	generated := &crd.Options{Manifest: []byte(manifest)}
	for want, runner := range map[string]operator.Runner{
		"no CRD to put them in":                    with(func(c *operator.Controller[*Site]) { c.CRD = nil }),
		"lacks a function":                         versions(operator.Version[*Site]{}),
		"which another type has":                   versions(hooked().Versions[0], operator.Convert(unconverted[*repeated, *Site], unconverted[*Site, *repeated])),
		`kube:"test.kubetend.io/v2,kind=Site"`:     versions(operator.Convert(unconverted[*other, *Site], unconverted[*Site, *other])),
		"the CRD lacks version v2":                 with(func(c *operator.Controller[*Site]) { c.CRD = generated }),
		"has the versions v1 and v3, which differ": with(func(c *operator.Controller[*Site]) { c.CRD, c.Versions = generated, nil }),
		"Pod is built in":                          operator.Controller[*corev1.Pod]{Sync: idle[*corev1.Pod], Default: func(*corev1.Pod) {}},
	} {
		if _, err := operator.Manifests(operator.Config{Name: "op"}, runner); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
