package chart_test

import (
	"crypto/tls"
	"encoding/base64"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubetend/tend/internal/chart/stable"
)

const day = 24 * time.Hour

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// These make $ca and $cert with keys of ECDSA, as those of RSA take long.
const (
	genCA   = `{{ $ca := genCAWithKey "ca" 300 (genPrivateKey "ecdsa") }}`
	genCert = `{{ $cert := genSignedCertWithKey "hook" nil (list (.Values.host | default "hook.shop")) (.Values.days | default 300 | int) $ca (genPrivateKey "ecdsa") }}`
)

func tlsSecret(more ...string) string {
	return secret("tls", append(more, "tls.crt: {{ quote $cert.Cert }}", "tls.key: {{ quote $cert.Key }}")...)
}

func caBundle() string { return configMap("webhook", "caBundle: {{ b64enc $ca.Cert }}") }

// wantMatch checks that the webhook's certificate has its key, is not past, and is signed by the caBundle.
func (w *world) wantMatch() {
	w.t.Helper()
	pair, err := tls.X509KeyPair([]byte(w.secret("tls/tls.crt")), []byte(w.secret("tls/tls.key")))
	w.check(err)
	bundle, err := base64.StdEncoding.DecodeString(w.data("webhook", "caBundle"))
	w.check(err)
	w.check(pair.Leaf.CheckSignatureFrom(stable.Certificates(string(bundle))[0]))
	if ca, ok := w.secrets()["tls/ca.crt"]; ok && ca != string(bundle) {
		w.t.Error("the Secret has another CA than the caBundle")
	}
	if pair.Leaf.NotAfter.Before(time.Now()) {
		w.t.Errorf("the certificate has expired on %v", pair.Leaf.NotAfter)
	}
}

func webhookCharts() map[string]string {
	return map[string]string{
		"the CA is in the caBundle alone": genCA + genCert + tlsSecret() + caBundle(),
		"the Secret has the CA":           genCA + genCert + tlsSecret("ca.crt: {{ quote $ca.Cert }}") + caBundle(),
		"the Secret has its key too":      genCA + genCert + tlsSecret("ca.crt: {{ quote $ca.Cert }}", "ca.key: {{ quote $ca.Key }}") + caBundle(),
		"the keys are of RSA": `{{ $ca := genCA "ca" 300 }}{{ $cert := genSignedCert "hook" nil (list (.Values.host | default "hook.shop")) (.Values.days | default 300 | int) $ca }}` +
			tlsSecret() + caBundle(),
	}
}

func TestCertificateIsRenewedAtTwoThirdsOfItsLifeAndMatchesItsCA(t *testing.T) {
	for name, template := range webhookCharts() {
		for event, happen := range map[string]func(*world){"": func(*world) {}, ", and the record is lost": func(w *world) { w.record = nil }} {
			t.Run(name+event, func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) {
					w := newWorld(t, files{"webhook.yaml": template})
					if r := w.apply(); !r.Again.Equal(time.Now().Add(200 * day)) {
						t.Errorf("it is to be rendered again in %v", time.Until(r.Again))
					}
					w.wantMatch()
					before := w.secrets()
					time.Sleep(199 * day)
					happen(w)
					w.apply()
					w.wantKept(before)
					w.wantMatch()

					time.Sleep(day)
					if r := w.apply(); !r.Stable || r.warnings() != "" || w.secret("tls/tls.crt") == before["tls/tls.crt"] {
						t.Errorf("it is not renewed; stable is %v, with the warnings %q", r.Stable, r.Warnings)
					}
					w.wantMatch()
				})
			})
		}
	}
}

func TestCertificateMatchesItsCAAfter(t *testing.T) {
	for name, template := range webhookCharts() {
		for event, happen := range map[string]func(*world){
			"a new host":             func(w *world) { w.values = "{days: 30, host: other.shop}" },
			"its own shorter life":   func(*world) { time.Sleep(31 * day) },
			"the loss of its Secret": func(w *world) { delete(w.objects, "Secret/tls") },
		} {
			if strings.Contains(name, "RSA") && event != "a new host" {
				continue
			}
			t.Run(event+"/"+name, func(t *testing.T) {
				t.Parallel()
				synctest.Test(t, func(t *testing.T) {
					w := newWorld(t, files{"webhook.yaml": template})
					w.values = "days: 30"
					w.apply()
					w.record = nil // so the key of the CA may be unknown
					w.apply()
					happen(w)
					w.apply()
					w.wantMatch()
				})
			})
		}
	}
}

func TestCAThatIsPublishedLaterHasSignedTheCertificate(t *testing.T) {
	w := newWorld(t, files{"webhook.yaml": genCA + genCert + tlsSecret() + "{{ if .Values.webhook }}" + caBundle() + "{{ end }}"})
	w.apply()
	before := w.secrets()
	w.record = nil
	w.apply()
	w.wantKept(before)
	w.values = "webhook: true"
	w.apply()
	w.wantMatch()
}

func TestCAWhoseKeyIsUnknownIsIssuedAgainOnceThatIsNeeded(t *testing.T) {
	w := newWorld(t, files{"webhook.yaml": genCA + genCert + tlsSecret("ca.key: {{ if .Values.key }}{{ quote $ca.Key }}{{ else }}none{{ end }}") + caBundle()})
	w.apply()
	w.record = nil
	w.apply()
	w.values = "key: true"
	w.apply()
	w.wantMatch()
	wantAll(t, w.secret("tls/ca.key"), "PRIVATE KEY")
}

func TestCAIsKeptAlthoughItCannotSignACertificateThatIsNotUsed(t *testing.T) {
	w := newWorld(t, files{"webhook.yaml": genCA + genCert + `{{ $unused := genSignedCertWithKey "other" nil nil 300 $ca $cert.Key }}` + tlsSecret() + caBundle()})
	w.apply()
	before := w.secrets()
	w.record = nil
	w.apply()
	w.wantKept(before)
	w.wantMatch()
}

func TestCertificateFollowsTheKeyAndTheCAThatItIsGiven(t *testing.T) {
	made := newWorld(t, files{"all.yaml": `{{ range list "one" "two" }}` + genCA + secret("{{ . }}", "cert: {{ quote $ca.Cert }}", "key: {{ quote $ca.Key }}") + "{{ end }}"})
	made.apply()
	w := newWorld(t, files{"webhook.yaml": `{{ $ca := buildCustomCert .Values.cert .Values.caKey }}` +
		`{{ $cert := genSignedCertWithKey "hook" nil nil 300 $ca (b64dec .Values.key) }}` + tlsSecret() + caBundle()})
	give := func(ca, key string) {
		w.values = "{cert: " + encode(made.secret(ca+"/cert")) + ", caKey: " + encode(made.secret(ca+"/key")) + ", key: " + encode(made.secret(key+"/key")) + "}"
		w.apply()
		w.wantMatch()
		w.wantKept(map[string]string{"tls/tls.key": made.secret(key + "/key")})
	}
	give("one", "one")
	give("one", "two")
	give("two", "two")
	w.record = nil
	give("one", "two")
}

func TestCertificateThatIsLookedUpIsWarnedOfBeforeItExpires(t *testing.T) {
	const reuse = `{{ with (lookup "v1" "Secret" .Release.Namespace "tls").data }}{{ $cert = dict "Cert" (index . "tls.crt" | b64dec) "Key" (index . "tls.key" | b64dec) }}`
	for name, template := range map[string]string{
		"with its CA":    genCA + genCert + reuse + `{{ $ca = dict "Cert" (index . "ca.crt" | b64dec) }}{{ end }}` + tlsSecret("ca.crt: {{ quote $ca.Cert }}") + caBundle(),
		"without its CA": genCA + genCert + reuse + "{{ end }}" + tlsSecret() + caBundle(),
		"conditionally":  genCA + genCert + unlessFound("Secret", "tls", tlsSecret()) + caBundle(),
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, files{"webhook.yaml": template})
				if r := w.apply(); r.warnings() != "" || !r.Again.Equal(time.Now().Add(200*day)) {
					t.Errorf("it warns of %q, and is to be rendered again in %v", r.Warnings, time.Until(r.Again))
				}
				before := w.secrets()
				time.Sleep(200 * day)
				r := w.apply()
				wantAll(t, r.warnings(), "tls.crt of Secret shop/tls expires on 2000-10-27", "--rotate-secrets db")
				if !r.Again.IsZero() && !r.Again.After(time.Now()) {
					t.Error("it is to be rendered again at once, without end")
				}
				w.wantKept(before)
				w.wantMatch()

				if r := w.apply(rotating); r.warnings() != "" || w.secret("tls/tls.crt") == before["tls/tls.crt"] {
					t.Errorf("a rotation does not renew it, and warns of %q", r.Warnings)
				}
				w.wantMatch()
			})
		})
	}
}

func TestCertificateWithoutALifeIsNotRenewedAtEachRun(t *testing.T) {
	newWorld(t, files{"ca.yaml": `{{ $ca := genCAWithKey "ca" 0 (genPrivateKey "ecdsa") }}` + secret("ca", "crt: {{ quote $ca.Cert }}")}).apply()
}
