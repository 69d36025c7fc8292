package webhook_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/webhook"
)

func TestMain(m *testing.M) {
	// These tests mostly wait.
	if err := flag.Set("test.parallel", "12"); err != nil {
		panic(err)
	}
	os.Exit(clustertest.Main(m))
}

const (
	definition = "CustomResourceDefinition.apiextensions.k8s.io/pools.$NS.example.com"
	validating = "ValidatingWebhookConfiguration.admissionregistration.k8s.io/op.$NS.kubetend.io"
	mutating   = "MutatingWebhookConfiguration.admissionregistration.k8s.io/op.$NS.kubetend.io"
	secret     = "Secret/op.webhooks.kubetend.io"
)

// A rig is a namespace and an API group, in which operators have only the rights that they print.
type rig struct {
	*settest.Fixture
	scheme *runtime.Scheme
	config operator.Config

	mu       sync.Mutex
	replicas []*replica
	turn     int
	writes   []string
	warnings []string
	// before, if set, may hold up or fail each request of an operator.
	before func(*http.Request) error
}

// newRig returns a rig whose operators run as by go run.
func newRig(t *testing.T) *rig {
	t.Helper()
	t.Parallel()
	r := &rig{Fixture: settest.New(t), scheme: runtime.NewScheme()}
	r.config = operator.Config{Name: "op", Namespace: r.Set.Namespace, Listen: "127.0.0.1:0"}
	for version, prototype := range map[string]runtime.Object{"v1": &poolV1{}, "v2": &poolV2{}} {
		r.scheme.AddKnownTypeWithName(schema.GroupVersionKind{Group: r.Expand("$NS.example.com"), Version: version, Kind: "Pool"}, prototype)
	}
	return r
}

// behindService has the operators run as in pods. The sandbox has no network for Services,
// so the rig passes each connection to the next replica that is ready.
func (r *rig) behindService() *rig {
	listener, err := new(net.ListenConfig).Listen(r.T.Context(), "tcp", "127.0.0.1:0")
	r.Check(err)
	var wg sync.WaitGroup
	r.T.Cleanup(func() {
		_ = listener.Close()
		wg.Wait()
	})
	wg.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			wg.Go(func() { r.forward(client) })
		}
	})
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	r.Create("admin", "{apiVersion: v1, kind: Service, metadata: {name: op-webhook}, spec: {type: ExternalName, externalName: 127.0.0.1}}")
	r.config.WebhookURL, r.config.WebhookListen = r.Expand("https://op-webhook.$NS.svc:"+port), "127.0.0.1:0"
	return r
}

func (r *rig) forward(client net.Conn) {
	defer client.Close() //nolint:errcheck // Either end may have closed it.
	r.mu.Lock()
	replicas := slices.Clone(r.replicas)
	r.turn++
	turn := r.turn
	r.mu.Unlock()
	if replicas = slices.DeleteFunc(replicas, func(p *replica) bool { return p.readyz() != http.StatusOK }); len(replicas) == 0 {
		return
	}
	pod, err := new(net.Dialer).DialContext(r.T.Context(), "tcp", replicas[turn%len(replicas)].address("serving webhooks"))
	if err != nil {
		return
	}
	var wg sync.WaitGroup
	defer wg.Wait()
	for _, ends := range [][2]net.Conn{{pod, client}, {client, pod}} {
		wg.Go(func() {
			_, _ = io.Copy(ends[0], ends[1])
			_ = ends[0].Close()
		})
	}
}

// grant applies the rights that a program prints, and returns the config of its ServiceAccount once it has them.
func (r *rig) grant(runner operator.Runner) *rest.Config {
	r.T.Helper()
	ctx, namespace := r.T.Context(), r.Set.Namespace
	manifests, err := operator.Manifests(r.config, runner)
	r.Check(err)
	var rules []rbacv1.PolicyRule
	for _, object := range manifests {
		switch o := object.(type) {
		case *apiextensionsv1.CustomResourceDefinition:
			continue
		case *rbacv1.Role:
			rules = append(rules, o.Rules...)
		case *rbacv1.ClusterRole:
			rules = append(rules, o.Rules...)
		}
		r.ServerApply("admin", string(fields.Encode(object)))
	}
	for _, rule := range rules {
		r.await("the right to "+rule.String(), func() bool {
			review, err := r.Cluster.Typed.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User: "system:serviceaccount:" + namespace + ":op",
				ResourceAttributes: &authorizationv1.ResourceAttributes{
					Namespace: namespace, Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0], Name: cmp.Or(rule.ResourceNames...),
				},
			}}, metav1.CreateOptions{})
			r.Check(err)
			return review.Status.Allowed
		})
	}
	token, err := r.Cluster.Typed.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, "op", &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	r.Check(err)
	config := rest.AnonymousClientConfig(r.Cluster.Config)
	config.BearerToken = token.Status.Token
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return observed{r, next} })
	return config
}

// observed notes an operator's writes, and fails the test if it lacks a right.
type observed struct {
	*rig
	next http.RoundTripper
}

func (o observed) RoundTrip(request *http.Request) (*http.Response, error) {
	o.mu.Lock()
	before := o.before
	o.mu.Unlock()
	if before != nil {
		if err := before(request); err != nil {
			return nil, err
		}
	}
	response, err := o.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusForbidden {
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		response.Body = io.NopCloser(strings.NewReader(string(body)))
		// crd.Install tries this list in all namespaces, and asks discovery if it may not.
		if strings.Contains(string(body), "is forbidden: User") && request.URL.Query().Get("fieldSelector") != "metadata.name=-" {
			o.T.Errorf("%s %s is forbidden", request.Method, request.URL.RequestURI())
		}
	}
	if q := (clustertest.Request{Method: request.Method, Path: request.URL.Path, Query: request.URL.Query()}); q.IsWrite() && !q.IsLease() {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.writes = append(o.writes, fmt.Sprint(response.StatusCode, " ", q.Path))
	}
	return response, nil
}

func (r *rig) intercept(before func(*http.Request) error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.before = before
}

// holdSecret holds up the writes of the Secret until release is called.
func (r *rig) holdSecret() (held <-chan struct{}, release func()) {
	arrived, over := make(chan struct{}, 100), make(chan struct{})
	r.intercept(func(q *http.Request) error {
		if q.Method == http.MethodPatch && strings.Contains(q.URL.Path, "/secrets/") {
			arrived <- struct{}{}
			select {
			case <-over:
			case <-q.Context().Done():
			}
		}
		return nil
	})
	return arrived, func() { close(over) }
}

// takeWrites returns the code and the path of each write since the last call.
func (r *rig) takeWrites() (writes []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	writes, r.writes = r.writes, nil
	return writes
}

// A replica is one call of Run.
type replica struct {
	rig    *rig
	cancel context.CancelFunc
	// wait returns the error of Run.
	wait func() error

	mu  sync.Mutex
	log strings.Builder
}

func (r *rig) start(runner operator.Runner) *replica {
	r.T.Helper()
	return r.startAs(r.grant(runner), runner)
}

func (r *rig) startAs(account *rest.Config, runner operator.Runner) *replica {
	p, config, done := &replica{rig: r}, r.config, make(chan error, 1)
	config.Client, config.Log = r.Connect(account), slog.New(slog.NewTextHandler(p, nil))
	ctx, cancel := context.WithCancel(webhook.WithSettling(r.T.Context(), 3*time.Second))
	p.cancel, p.wait = cancel, sync.OnceValue(func() error { return <-done })
	go func() { done <- operator.Run(ctx, config, runner) }()
	r.T.Cleanup(func() {
		if err := p.wait(); r.T.Failed() {
			r.T.Logf("a replica ended with %v, after:\n%s", err, p.lines())
		}
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	r.replicas = append(r.replicas, p)
	return p
}

func (p *replica) stop() {
	p.rig.T.Helper()
	p.cancel()
	p.rig.Check(p.wait())
}

func (p *replica) Write(line []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.Write(line)
}

func (p *replica) lines() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

func (p *replica) awaitLog(words string) *replica {
	p.rig.T.Helper()
	p.rig.await(words+" in the log", func() bool { return strings.Contains(p.lines(), p.rig.Expand(words)) })
	return p
}

// address returns the one that a message of the log has given, if any.
func (p *replica) address(message string) string {
	if match := regexp.MustCompile(message + `"? address=(\S+)`).FindStringSubmatch(p.lines()); match != nil {
		return match[1]
	}
	return ""
}

// readyz returns the status code, or 0 if nothing answers.
func (p *replica) readyz() int {
	address := p.address("listening")
	request, err := http.NewRequestWithContext(p.rig.T.Context(), http.MethodGet, "http://"+address+"/readyz", nil)
	if err != nil || address == "" {
		return 0
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func (r *rig) await(what string, done func() bool) {
	r.T.Helper()
	clustertest.Eventually(r.T, func() error {
		if !done() {
			return errors.New("waiting for " + what)
		}
		return nil
	})
}

func (r *rig) wantError(err error, parts ...string) {
	r.T.Helper()
	if err == nil || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(err.Error(), r.Expand(part)) }) {
		r.T.Fatalf("got %v, want an error with %q", err, parts)
	}
}

func (r *rig) HandleWarningHeader(_ int, _, text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.warnings = append(r.warnings, text)
}

// A user is the admin, who works on pools in one version.
type user struct {
	*rig
	version string
	pools   dynamic.ResourceInterface
}

func (r *rig) in(version string) user { return r.inNamespace(version, r.Set.Namespace) }

func (r *rig) inNamespace(version, namespace string) user {
	config := rest.CopyConfig(r.Cluster.Config)
	config.WarningHandler = r
	resource := schema.GroupVersionResource{Group: r.Expand("$NS.example.com"), Version: version, Resource: "pools"}
	return user{r, version, dynamic.NewForConfigOrDie(config).Resource(resource).Namespace(namespace)}
}

// apply takes a spec in flow style.
func (u user) apply(name, spec string, dryRun ...string) error {
	body := u.Expand(fmt.Sprintf("{apiVersion: $NS.example.com/%s, kind: Pool, metadata: {name: %s}, spec: %s}", u.version, name, spec))
	_, err := u.pools.Patch(u.T.Context(), name, types.ApplyPatchType, []byte(body), metav1.PatchOptions{FieldManager: "user", Force: new(true), DryRun: dryRun})
	return err
}

func (u user) try(spec string) error { return u.apply("trial", spec, metav1.DryRunAll) }

func (u user) patch(name, patch string, subresource ...string) error {
	body, err := yaml.YAMLToJSON([]byte(patch))
	u.Check(err)
	_, err = u.pools.Patch(u.T.Context(), name, types.MergePatchType, body, metav1.PatchOptions{FieldManager: "hand"}, subresource...)
	return err
}

// awaitWebhooks waits until the API server has a pool refused by Validate.
func (u user) awaitWebhooks() {
	u.T.Helper()
	u.awaitError(func() error { return u.try("{owner: root}") }, "root may own nothing")
}

func (r *rig) awaitError(try func() error, words string) {
	r.T.Helper()
	clustertest.Eventually(r.T, func() error {
		if err := try(); err == nil || !strings.Contains(err.Error(), words) {
			return errors.Join(fmt.Errorf("want an error with %q", words), err)
		}
		return nil
	})
}

// store applies a pool once the API server has caught up with the CRD and the webhooks.
func (u user) store(name, spec string) {
	u.T.Helper()
	clustertest.Eventually(u.T, func() error { return u.apply(name, spec) })
}

func (u user) get(name string) (pool *unstructured.Unstructured) {
	u.T.Helper()
	clustertest.Eventually(u.T, func() (err error) {
		pool, err = u.pools.Get(u.T.Context(), name, metav1.GetOptions{})
		return err
	})
	return pool
}

func (u user) wantSpec(name, want string) {
	u.T.Helper()
	if got := string(fields.Encode(u.get(name).Object["spec"])); got != want {
		u.T.Fatalf("%s has the spec %s in %s, want %s", name, got, u.version, want)
	}
}

// awaitStatus waits until a pool's status has some words in its JSON.
func (u user) awaitStatus(name, words string) {
	u.T.Helper()
	clustertest.Eventually(u.T, func() error {
		if got := string(fields.Encode(u.get(name).Object["status"])); !strings.Contains(got, words) {
			return fmt.Errorf("%s has the status %s in %s, want %s in it", name, got, u.version, words)
		}
		return nil
	})
}
