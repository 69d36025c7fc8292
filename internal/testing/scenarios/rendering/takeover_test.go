package rendering_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// helmInstall leaves what helm install does: the objects of one render with Helm's marks, no hook that
// has succeeded, and its record. As there, a checksum is of other random values than the Secret has got.
func (f fixture) helmInstall(templates map[string]string, values string) {
	f.T.Helper()
	f.declare("values: " + values)
	var renders [2]apply.Rendering
	for i := range renders {
		var err error
		renders[i], err = apply.Render(f.T.Context(), nil, f.Set, f.Input(), apply.RenderOptions{ShowSecrets: true})
		f.Check(err)
	}
	for i, o := range renders[0].Objects {
		obj, err := fields.Decode(o.JSON)
		if obj["kind"] == "Deployment" {
			obj, err = fields.Decode(renders[1].Objects[i].JSON)
		}
		if f.Check(err); obj["kind"] == "Job" {
			continue
		}
		meta := fields.Map(obj, "metadata")
		meta["labels"] = fields.Tree{"app.kubernetes.io/managed-by": "Helm"}
		meta["annotations"] = fields.Tree{"meta.helm.sh/release-name": "db", "meta.helm.sh/release-namespace": f.Set.Namespace}
		f.ServerApply("helm", string(fields.Encode(obj)))
	}
	files := map[string]string{"Chart.yaml": chartYAML}
	for name, text := range templates {
		files["templates/"+name] = f.Expand(text)
	}
	f.Create("helm", charttest.HelmRelease{Name: "db", Files: files, Values: values, Revision: 1}.Secret(f.T))
}

// running returns what a take-over must not change.
func (f fixture) running() map[string]string {
	all := f.passwords()
	for _, object := range []string{deployment, "Secret/db", "Secret/tls", "Secret/once", "PersistentVolumeClaim/data", webhookConfiguration} {
		state, err := json.Marshal([]any{f.Get(object).GetUID(), f.Get(object).Object["webhooks"], f.Field(object, "/spec/template")})
		f.Check(err)
		all[object] = string(state)
	}
	return all
}

func TestTakeOverFromHelmRestartsNothing(t *testing.T) {
	templates := generating()
	templates["webhook.yaml"] = webhook
	templates["app.yaml"] = workload(checksumOf("secret.yaml")+", "+checksumOf("admin.yaml")+", "+checksumOf("webhook.yaml")+", "+checksumOf("once.yaml"), "")
	templates["hooks.yaml"] = settest.Job("install", "job:1", "annotations: {helm.sh/hook: pre-install}") + "---\n" + settest.Job("upgrade", "job:1", "annotations: {helm.sh/hook: pre-upgrade}")
	templates["revision.yaml"] = settest.ConfigMap("revision", "{{ .Release.Revision }}")
	f := newFixture(t, templates)
	f.helmInstall(templates, "{token: hunter2}")
	before := f.running()
	wantRunning := func() {
		t.Helper()
		if after := f.running(); !maps.Equal(before, after) {
			t.Errorf("it has gone from\n%v\nto\n%v", before, after)
		}
	}

	if result := f.try(apply.Options{}); result.OK() || f.Find(record) != nil {
		t.Errorf("without the flag:\n%s", textOf(result))
	}
	f.declare("values: {token: hunter3}")
	refusal := textOf(f.try(apply.Options{TakeOver: true}))
	f.wantAll(refusal, "token is changed", "--new-values")
	f.wantHidden(refusal, "hunter")

	f.declare("values: {token: hunter2}")
	f.apply(apply.Options{TakeOver: true})
	wantRunning()
	f.WantGone("Job.batch/install")
	f.WantGone("Job.batch/upgrade")
	f.WantField("ConfigMap/revision", "/data/v", "1")

	f.declare("values: {token: hunter3}")
	f.wantChanged(f.apply(apply.Options{}), "ConfigMap/revision", "Job/upgrade")
	wantRunning()

	f.declare("values: {metrics: true}")
	f.wantChanged(f.apply(apply.Options{}), "ConfigMap/revision", "Deployment/db", "Job/upgrade", "Secret/db")
}

// agedCertificate returns, in PEM, a certificate that has lived nine tenths of its life. Without a CA it is one.
func (f fixture) agedCertificate(name string, ca *tls.Certificate) (cert, key string) {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	f.Check(err)
	wanted := &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, NotBefore: time.Now().AddDate(0, 0, -270), NotAfter: time.Now().AddDate(0, 0, 30),
		IsCA: ca == nil, BasicConstraintsValid: true,
	}
	if ca == nil {
		ca = &tls.Certificate{Leaf: wanted, PrivateKey: private}
	} else {
		wanted.DNSNames = []string{name}
	}
	certDER, err := x509.CreateCertificate(rand.Reader, wanted, ca.Leaf, private.Public(), ca.PrivateKey)
	f.Check(err)
	keyDER, err := x509.MarshalECPrivateKey(private)
	f.Check(err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER})), string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: keyDER}))
}

func TestOldCertificateIsTakenOverAndThenRenewedWithItsCABundle(t *testing.T) {
	t.Parallel()
	t.Run("ordinary objects", func(t *testing.T) { testRenewal(t, webhook, "{}") })
	t.Run("the Secret is an install hook", func(t *testing.T) {
		testRenewal(t, strings.Replace(webhook, "{name: tls}", "{name: tls, annotations: {helm.sh/hook: pre-install}}", 1), "{upgraded: true}")
	})
}

// testRenewal gives the chart some values after the take-over.
func testRenewal(t *testing.T, template, values string) {
	templates := map[string]string{"webhook.yaml": template}
	f := newFixture(t, templates)
	f.helmInstall(templates, "{}")
	ca, caKey := f.agedCertificate("ca", nil)
	signer, err := tls.X509KeyPair([]byte(ca), []byte(caKey))
	f.Check(err)
	cert, key := f.agedCertificate("hook", &signer)
	f.Patch("helm", "Secret/tls", fmt.Sprintf("data: {ca.crt: %s, tls.crt: %s, tls.key: %s}", encode(ca), encode(cert), encode(key)))
	const caBundle = "/webhooks/0/clientConfig/caBundle"
	f.Patch("helm", webhookConfiguration, fmt.Sprintf("[{op: replace, path: %s, value: %s}]", caBundle, encode(ca)))

	if result := f.try(apply.Options{TakeOver: true}); !result.OK() || f.secret("tls", "tls.key") != key {
		t.Fatalf("the take-over fails, or changes the key:\n%s", textOf(result))
	}
	f.WantField(webhookConfiguration, caBundle, encode(ca))

	f.declare("values: " + values)
	f.apply(apply.Options{})
	f.WantField(webhookConfiguration, caBundle, encode(f.secret("tls", "ca.crt")))
	renewed, err := tls.X509KeyPair([]byte(f.secret("tls", "tls.crt")), []byte(f.secret("tls", "tls.key")))
	f.Check(err)
	f.Check(renewed.Leaf.CheckSignatureFrom(stable.Certificates(f.secret("tls", "ca.crt"))[0]))
	if strings.Contains(f.secret("tls", "tls.crt"), cert) {
		t.Error("it is not renewed")
	}
}
