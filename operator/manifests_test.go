package operator_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/call"
)

// grant creates the manifests but for the CRDs, and returns a client of their
// ServiceAccount once it has their rights. The test fails if those fall short.
func (r *rig) grant(manifests []kube.Object) *kube.Client {
	r.T.Helper()
	ctx, namespace := r.T.Context(), r.Set.Namespace
	for _, object := range manifests {
		if _, isCRD := object.(*apiextensionsv1.CustomResourceDefinition); !isCRD {
			document, err := yaml.Marshal(object)
			r.Check(err)
			r.Create("admin", string(document))
		}
	}
	rights := []authorizationv1.ResourceAttributes{{Namespace: namespace, Verb: "create", Group: "coordination.k8s.io", Resource: "leases"}}
	if _, isCRD := manifests[0].(*apiextensionsv1.CustomResourceDefinition); isCRD {
		rights = append(rights, authorizationv1.ResourceAttributes{Verb: "get", Group: apiextensionsv1.GroupName, Resource: "customresourcedefinitions", Name: manifests[0].GetName()})
	}
	for _, right := range rights {
		r.await("the right to "+right.Resource, func() bool {
			review, err := r.Cluster.Typed.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
				Spec: authorizationv1.SubjectAccessReviewSpec{User: "system:serviceaccount:" + namespace + ":op", ResourceAttributes: &right},
			}, metav1.CreateOptions{})
			r.Check(err)
			return review.Status.Allowed
		})
	}
	token, err := r.Cluster.Typed.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, "op", &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	r.Check(err)
	config := rest.AnonymousClientConfig(r.Cluster.Config)
	config.BearerToken = token.Status.Token
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return unrefused{r.T, next} })
	return r.Connect(config)
}

// granted returns config with a client that has just the rights which Manifests gives for a controller.
func (r *rig) granted(config operator.Config, c operator.Runner) operator.Config {
	r.T.Helper()
	manifests, err := operator.Manifests(config, c)
	r.Check(err)
	config.Client = r.grant(manifests)
	return config
}

// grantedByProxy is [rig.granted] with a client whose requests the rig can see and refuse.
func (r *rig) grantedByProxy(config operator.Config, c operator.Runner) operator.Config {
	r.T.Helper()
	config = r.granted(config, c)
	account := rest.CopyConfig(r.Proxy.Config)
	account.Impersonate.UserName = "system:serviceaccount:" + r.Set.Namespace + ":op"
	config.Client = r.Connect(account)
	return config
}

// startGranted runs a confined operator that has just its own rights.
func startGranted[P kube.Object](r *rig, c operator.Controller[P]) *replica {
	r.T.Helper()
	return startWith(r, r.granted(r.config(), c), c)
}

// unrefused fails a test whose request is forbidden.
type unrefused struct {
	t    testing.TB
	next http.RoundTripper
}

func (u unrefused) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := u.next.RoundTrip(request)
	// crd.Install tries this list in all namespaces, and asks discovery if it may not.
	optional := request.URL.Query().Get("fieldSelector") == "metadata.name=-"
	if err == nil && response.StatusCode == http.StatusForbidden && !optional {
		u.t.Errorf("%s %s is forbidden", request.Method, request.URL.RequestURI())
	}
	return response, err
}

// A Tenant and a Landlord are sites whose operators have only their own rights.
type (
	Tenant   Site
	Landlord Site
)

func TestTheRightsOfManifestsSufficeForAWholeLife(t *testing.T) {
	t.Run("confined", func(t *testing.T) {
		r := newRig(t)
		testRights(r, r.config(), "Tenant", listing(func(p *Tenant) *Site { return (*Site)(p) }), "$NS")
	})
	t.Run("everywhere", func(t *testing.T) {
		r := newRig(t)
		testRights(r, r.unconfined(), "Landlord", listing(func(p *Landlord) *Site { return (*Site)(p) }), r.Cluster.Namespace(t))
	})
}

func testRights[P kube.Object](r *rig, config operator.Config, kind string, c operator.Controller[P], elsewhere string) {
	parent := kind + "." + group + "/web"
	c.Owns, c.Reads = append(c.Owns, &rbacv1.ClusterRole{}, &batchv1.Job{}), []kube.Object{&corev1.Secret{}}
	c.Triggers = []operator.Trigger{operator.Map(&corev1.Service{}, func(*corev1.Service) []kube.Ref { return nil })}
	c.Finalize = func(context.Context, P) error { return nil }
	config = r.granted(config, c)
	op := startWith(r, config, c)

	const replace, immutable = "annotations: {kubetend.io/replace: on-immutable}", "immutable: true\n"
	r.create(parent, settest.ConfigMap("a", "1", replace)+immutable, settest.ConfigMap("b", "1"),
		settest.ConfigMap("kept", "1", pruneNever), settest.Job("j", "app:1")+ttl)
	r.awaitCondition(parent, "Waiting", "Job")
	r.Edit("ConfigMap/b", "data: {v: edited}")
	r.awaitEvent("Repaired")
	r.declare(parent, settest.ConfigMap("a", "2", replace)+immutable, settest.ConfigMap("c", "1", "namespace: "+elsewhere), farChild)
	r.awaitReady(parent)
	r.AwaitGone("ConfigMap/b")
	r.AwaitField("ConfigMap/kept", partOf, "")

	standby := startWith(r, config, c)
	op.stop()
	r.Delete(parent)
	r.AwaitGone(parent)
	r.WantGone(farName)
	standby.awaitMetric("tend_watch_up", "", 6)
}

// rules returns a line for each rule, led by the kind of its role.
func rules(t *testing.T, config operator.Config, runners ...operator.Runner) (lines []string) {
	t.Helper()
	manifests, err := operator.Manifests(config, runners...)
	if err != nil {
		t.Fatal(err)
	}
	for _, object := range manifests {
		var all []rbacv1.PolicyRule
		switch role := object.(type) {
		case *rbacv1.Role:
			all = role.Rules
		case *rbacv1.ClusterRole:
			all = role.Rules
		}
		for _, rule := range all {
			words := slices.Concat([]string{object.GetObjectKind().GroupVersionKind().Kind}, rule.Resources, rule.ResourceNames, rule.Verbs)
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

func TestManifestsGrantNoMoreThanIsDeclared(t *testing.T) {
	c := sites(listed)
	c.Reads = []kube.Object{&corev1.Secret{}, &corev1.Node{}}
	config := operator.Config{Name: "op", Confined: true, Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"pods"}, Verbs: []string{"get"}}}}
	want := []string{
		"Role leases create",
		"Role leases op get list update watch",
		"Role sites get list patch watch",
		"Role sites/status patch",
		"Role sites/finalizers update",
		"Role configmaps create delete get list patch watch",
		"Role secrets list watch",
		"Role events create patch",
		"Role pods get",
		"ClusterRole customresourcedefinitions sites." + group + " create get list patch watch",
		"ClusterRole nodes list watch",
	}
	if diff := cmp.Diff(want, rules(t, config, c)); diff != "" {
		t.Error(diff)
	}
}

func idle[P kube.Object](*operator.Scope, P) ([]kube.Object, error) { return nil, nil }

func TestManifestsGrantTheStatusOfAParentThatMayHaveOne(t *testing.T) {
	for rule, c := range map[string]struct {
		runner operator.Runner
		want   bool
	}{
		"configmaps/status": {operator.Controller[*corev1.ConfigMap]{Sync: idle[*corev1.ConfigMap]}, false},
		"services/status":   {operator.Controller[*corev1.Service]{Sync: idle[*corev1.Service]}, true},
		"pods/status": {operator.Controller[*unstructured.Unstructured]{
			Kind: corev1.SchemeGroupVersion.WithKind("Pod"), Sync: idle[*unstructured.Unstructured],
		}, true},
	} {
		if got := slices.Contains(rules(t, operator.Config{Name: "op"}, c.runner), "ClusterRole "+rule+" patch"); got != c.want {
			t.Errorf("%s is granted: %t, want %t", rule, got, c.want)
		}
	}
}

func TestAConfinedOperatorMayWriteTheEventsOfAClusterScopedParent(t *testing.T) {
	granted := rules(t, operator.Config{Name: "op", Confined: true}, operator.Controller[*corev1.Node]{Sync: idle[*corev1.Node]})
	if !slices.Contains(granted, "ClusterRole events create patch") {
		t.Errorf("got %q", granted)
	}
}

func TestTheCRDOfAControllerHasRoomForReadyUnlessItIsAGuest(t *testing.T) {
	for guest, want := range map[bool]string{false: "[Ready Age Message] true", true: "[] false"} {
		manifests, err := operator.Manifests(operator.Config{Name: "op"}, operator.Controller[*Site]{CRD: &crd.Options{}, Sync: listed, Guest: guest})
		if err != nil {
			t.Fatal(err)
		}
		version := manifests[0].(*apiextensionsv1.CustomResourceDefinition).Spec.Versions[0]
		var columns []string
		for _, column := range version.AdditionalPrinterColumns {
			columns = append(columns, column.Name)
		}
		_, room := version.Schema.OpenAPIV3Schema.Properties["status"].Properties["conditions"]
		if got := fmt.Sprint(columns, room); got != want {
			t.Errorf("for a guest %t: got %s, want %s", guest, got, want)
		}
	}
}

func TestScopesAndPluralsThatAreGuessedAreTheServers(t *testing.T) {
	t.Parallel()
	// Other tests' groups come and go, and may fail.
	_, lists, _ := clustertest.Shared(t).Typed.Discovery().ServerGroupsAndResources()
	checked := 0
	for _, list := range lists {
		for _, resource := range list.APIResources {
			kind := schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind)
			if !slices.Contains(resource.Verbs, "watch") || strings.HasSuffix(kind.Group, ".example.com") || kind.Group == group {
				continue
			}
			checked++
			role := map[bool]string{true: "Role ", false: "ClusterRole "}[resource.Namespaced]
			c := operator.Controller[*Site]{Sync: listed, Reads: []kube.Object{generic(kind)}}
			granted := rules(t, operator.Config{Name: "op", Confined: true}, c)
			fits := func(rule string) bool {
				return strings.HasPrefix(rule, role+resource.Name+" ") && strings.Contains(rule, " list ")
			}
			if !quirks.IsBuiltIn(kind.GroupKind()) || call.ClusterScoped(kind, nil) == resource.Namespaced || !slices.ContainsFunc(granted, fits) {
				t.Errorf("%v is built in and needs a %sfor %s, but got %q", kind, role, resource.Name, granted)
			}
		}
	}
	if checked < 50 {
		t.Errorf("discovery showed only %d kinds", checked)
	}
}
