package webhook_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/certs"
)

const caBundle = "/webhooks/0/clientConfig/caBundle"

// served returns the serial number of a replica's certificate, which a bundle must vouch for.
func (p *replica) served(bundle string) string {
	r := p.rig
	r.T.Helper()
	text, err := base64.StdEncoding.DecodeString(bundle)
	r.Check(err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(text)
	dialer := tls.Dialer{Config: &tls.Config{RootCAs: roots, ServerName: r.Expand("op-webhook.$NS.svc")}}
	connection, err := dialer.DialContext(r.T.Context(), "tcp", p.address("serving webhooks"))
	r.Check(err)
	defer connection.Close() //nolint:errcheck // Nothing was sent.
	return connection.(*tls.Conn).ConnectionState().PeerCertificates[0].SerialNumber.String()
}

func TestReplicasThatStartTogetherShareOneCAAndAllServe(t *testing.T) {
	r := newRig(t).behindService()
	account := r.grant(r.guarded())
	held, release := r.holdSecret()
	var replicas []*replica
	for range 3 {
		replicas = append(replicas, r.startAs(account, r.guarded()))
	}
	for range replicas {
		<-held
	}
	for _, p := range replicas {
		if code := p.awaitLog("listening").readyz(); code != http.StatusServiceUnavailable {
			t.Errorf("without a certificate, /readyz answers %d", code)
		}
	}
	release()
	r.in("v1").awaitWebhooks()

	bundle := r.Field(validating, caBundle)
	for _, p := range replicas {
		r.await("readiness", func() bool { return p.readyz() == http.StatusOK })
		p.awaitLog("serving webhooks").served(bundle)
	}
	writes := r.takeWrites()
	if made := slices.DeleteFunc(slices.Clone(writes), func(w string) bool { return w[0] != '2' || !strings.Contains(w, "/secrets/") }); len(made) != 1 {
		t.Errorf("got the writes %q, want one of the Secret to succeed", writes)
	}

	t.Log("What is edited or deleted is put back, and the certificate stays.")
	r.Edit(mutating, "webhooks: []")
	r.Delete(validating)
	r.Delete(secret)
	r.AwaitField(mutating, caBundle, bundle)
	r.await("the configuration and the Secret", func() bool { return r.Find(validating) != nil && r.Find(secret) != nil })
	r.WantField(validating, caBundle, bundle)
	r.WantField(secret, "/data/tls.crt", bundle)

	t.Log("A restart writes nothing.")
	for _, p := range replicas {
		p.stop()
	}
	r.takeWrites()
	reads := make(chan struct{}, 100)
	r.intercept(func(q *http.Request) error {
		if q.Method == http.MethodGet && strings.Contains(q.URL.Path, "/mutatingwebhookconfigurations/") {
			reads <- struct{}{}
		}
		return nil
	})
	again := r.startAs(account, r.guarded())
	for range 2 { // at the start, and as the leader
		<-reads
	}
	r.in("v1").awaitWebhooks()
	again.stop()
	if writes := r.takeWrites(); len(writes) > 0 {
		t.Errorf("got the writes %q", writes)
	}
}

func TestNoRequestFailsWhileTheCertificateIsRenewed(t *testing.T) {
	r := newRig(t).behindService()
	aged, err := certs.Issue([]string{r.Expand("op-webhook.$NS.svc")}, time.Now().Add(-certs.Lifetime*3/4))
	r.Check(err)
	r.ServerApply("op", string(fields.Encode(corev1.Secret{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: metav1.ObjectMeta{Name: "op.webhooks.kubetend.io"}, Data: aged,
	})))
	_, release := r.holdSecret()
	replicas := []*replica{r.start(r.guarded()).awaitLog("serving webhooks"), r.start(r.guarded()).awaitLog("serving webhooks")}
	user := r.in("v1")
	user.awaitWebhooks()
	old := replicas[0].served(r.Field(validating, caBundle))

	release()
	r.await("both replicas to serve a new certificate", func() bool {
		r.Check(user.try("{}"))
		// The bundle is read first, so each must have been trusted before it is served.
		bundle := r.Field(mutating, caBundle)
		first, second := replicas[0].served(bundle), replicas[1].served(bundle)
		return first != old && second == first
	})
	r.Check(user.try("{}"))
	r.WantField(secret, "/data/next.key", "")
}

func TestValidateAnswersWithFieldsAndWarningsAndNeverBlocksTend(t *testing.T) {
	r := newRig(t).behindService()
	r.config.Confined = true
	user, first := r.in("v1"), r.start(r.plain())
	user.store("invalid", "{owner: root}")
	first.stop()

	c := r.guarded()
	c.Finalize = func(context.Context, *poolV1) error { return nil }
	r.intercept(func(q *http.Request) error {
		if q.Method == http.MethodPatch && strings.HasSuffix(q.URL.Path, "/pools/invalid") {
			user.awaitWebhooks()
		}
		return nil
	})
	op := r.start(c)
	r.await("the finalizer of a parent that Validate would refuse", func() bool { return len(user.get("invalid").GetFinalizers()) == 1 })
	r.intercept(nil)

	err := user.try("{owner: root}")
	if causes := apierr.Causes(err); !apierrors.IsInvalid(err) || len(causes) != 2 || causes[0].Field != "spec.owner" {
		t.Errorf("got %v with %v, want an Invalid with two fields", err, causes)
	}
	r.wantError(user.try("{owner: plain}"), "not today")
	r.wantError(user.try("{owner: panic}"), "Validate panicked: at the owner")
	op.awaitLog("pools_test.go")
	r.wantError(user.patch("invalid", "metadata: {labels: {a: b}}"), "root may own nothing")
	r.Check(user.apply("valid", "{}"))
	r.Check(user.patch("valid", "spec: {owner: ann}"))
	if !slices.Contains(r.warnings, "it was owned by nobody") {
		t.Errorf("got the warnings %q", r.warnings)
	}

	t.Log("While the operator is down, only a change to the content of its own parents is refused.")
	op.stop()
	r.wantError(user.try("{}"), "failed calling webhook")
	r.wantError(user.patch("valid", "spec: {size: '2'}"), "failed calling webhook")
	r.wantError(user.patch("valid", "spec: {owner: null}"), "failed calling webhook")
	r.wantError(user.patch("valid", "metadata: {annotations: {notkubetend.io/a: b}}"), "failed calling webhook")
	r.Check(user.patch("valid", "metadata: {labels: {kubetend.io/pause: 'true'}, annotations: {state.kubetend.io/op: '{}'}}"))
	r.Check(user.patch("valid", "metadata: {labels: null, annotations: null}"))
	r.Check(user.patch("valid", "status: {observedGeneration: 9}", "status"))
	r.Check(r.inNamespace("v1", r.Cluster.Namespace(t)).try("{owner: root}"))
	r.Create("admin", settest.ConfigMap("unrelated", "1"))
	r.Check(user.pools.Delete(t.Context(), "invalid", metav1.DeleteOptions{}))
	r.Check(user.patch("invalid", "metadata: {finalizers: null}"))
	if _, err := user.pools.Get(t.Context(), "invalid", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		t.Errorf("got %v, want the parent gone", err)
	}
}

func TestDefaultKeepsTheFieldsThatItsTypeLacks(t *testing.T) {
	r := newRig(t)
	newer, err := crd.For[*poolV1](crd.Options{Scheme: r.scheme, Edit: func(d *apiextensionsv1.CustomResourceDefinition) {
		d.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties["serial"] = apiextensionsv1.JSONSchemaProps{Type: "integer"}
	}})
	r.Check(err)
	r.Check(crd.Install(t.Context(), r.Client, newer))
	c := r.guarded()
	c.CRD, c.Validate = nil, nil
	r.start(c).awaitLog("leading")

	user := r.in("v1")
	r.await("a default", func() bool {
		r.Check(user.apply("a", "{serial: 9007199254740993}"))
		owned := fields.String(user.get("a").Object, "spec", "owner") != ""
		if !owned {
			r.Check(user.pools.Delete(t.Context(), "a", metav1.DeleteOptions{}))
		}
		return owned
	})
	user.wantSpec("a", `{"owner":"nobody","serial":9007199254740993,"size":"1"}`)
}

func TestGoRunServesEveryVersionByAURLAndLeavesNoWebhookBehind(t *testing.T) {
	r := newRig(t)
	c := r.guarded()
	c.Versions = []operator.Version[*poolV1]{operator.Convert(down, up)}
	v1, v2 := r.in("v1"), r.in("v2")
	for run := range 2 {
		op := r.start(c)
		v1.awaitWebhooks()
		v2.awaitWebhooks()
		if url := r.Field(validating, "/webhooks/0/clientConfig/url"); !strings.HasPrefix(url, "https://"+op.address("serving webhooks")+"/") {
			t.Errorf("the webhook is at %s", url)
		}
		r.WantField(validating, "/webhooks/1", "")
		name := fmt.Sprint("pool-", run)
		v2.store(name, "{count: 3}")
		v1.wantSpec(name, `{"owner":"nobody","size":"3"}`)
		v2.awaitStatus(name, ready)
		r.wantError(v2.patch(name, "spec: {owner: root}"), "root may own nothing")

		op.stop()
		r.WantGone(validating)
		r.WantGone(mutating)
		r.WantField(definition, "/spec/conversion", `{"strategy":"None"}`)
		r.WantField(definition, "/spec/versions/1/served", "false")
		v1.store("unguarded", "{owner: root}")
	}
}

func TestEveryVersionIsServedAgainWhenOneOfTwoRunsHasStopped(t *testing.T) {
	r := newRig(t)
	c := r.guarded()
	c.Versions = []operator.Version[*poolV1]{operator.Convert(down, up)}
	first := r.start(c).awaitLog("leading")
	r.start(c).awaitLog("standing by")
	r.await("the leader to have the conversion", func() bool {
		return strings.Contains(r.Field(definition, "/spec/conversion/webhook/clientConfig/url"), first.address("serving webhooks")+"/")
	})

	first.stop()
	r.AwaitField(definition, "/spec/versions/1/served", "true")
	r.in("v2").store("a", "{count: 3}")
	r.in("v2").awaitStatus("a", ready)
}

func TestAFinalizerComesOffInTheStoredVersionWhileNoReplicaConverts(t *testing.T) {
	r := newRig(t).behindService()
	c := r.guarded()
	c.Versions = []operator.Version[*poolV1]{operator.Convert(down, up)}
	c.Finalize = func(context.Context, *poolV1) error { return nil }
	op, v1, v2 := r.start(c), r.in("v1"), r.in("v2")
	v2.store("a", "{count: 3}")
	v1.awaitStatus("a", ready)
	op.stop()

	r.wantError(v2.patch("a", "metadata: {finalizers: null}"), "conversion webhook")
	r.Check(v1.pools.Delete(t.Context(), "a", metav1.DeleteOptions{}))
	r.Check(v1.patch("a", "metadata: {finalizers: null}"))
	if _, err := v1.pools.Get(t.Context(), "a", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		t.Errorf("got %v, want the parent gone", err)
	}
}

func TestARunThatTheServerCannotReachFailsAndInstallsNothing(t *testing.T) {
	r := newRig(t)
	// The port stands for the loopback of a container, where the operator is not.
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	r.Check(err)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for c, err := listener.Accept(); err == nil; c, err = listener.Accept() {
			_ = c.Close()
		}
	}()
	defer func() { _ = listener.Close(); <-done }()
	r.config.WebhookURL, r.config.WebhookListen = "https://"+listener.Addr().String(), "127.0.0.1:0"
	r.wantError(r.start(r.guarded()).wait(), "cannot reach the webhooks", "--webhook-url")
	r.WantGone(validating)
	r.WantGone(mutating)
	r.WantGone(definition)

	t.Log("Without a URL, a server elsewhere is not even asked.")
	r.config.WebhookURL = ""
	remote := &rest.Config{Host: "https://cluster.invalid", Dial: func(context.Context, string, string) (net.Conn, error) {
		t.Error("it made a request")
		return nil, errors.ErrUnsupported
	}}
	r.wantError(r.startAs(remote, r.guarded()).wait(), "cluster.invalid is not on this machine", "deploy")
}

func TestGoRunLeavesTheWebhooksOfADeployedOperatorAlone(t *testing.T) {
	r := newRig(t).behindService()
	r.start(r.guarded())
	r.in("v1").awaitWebhooks()
	before := r.Field(secret, "/metadata/resourceVersion")

	r.config.WebhookURL = ""
	r.wantError(r.start(r.guarded()).wait(), "is deployed in this cluster", "op.$NS.kubetend.io")
	r.WantField(secret, "/metadata/resourceVersion", before)
	clustertest.Eventually(t, func() error { return r.in("v1").try("{}") })
	r.in("v1").awaitWebhooks()
}
