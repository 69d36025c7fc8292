package stable

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
)

// A Certificate has the fields that templates know from sprig, both in PEM.
type Certificate struct{ Cert, Key string }

func (p *Pass) certificateFuncs() template.FuncMap {
	return template.FuncMap{
		"genCA": func(name string, days int) (Certificate, error) { return p.certificate("genCA", name, days) },
		"genCAWithKey": func(name string, days int, key string) (Certificate, error) {
			return p.certificate("genCAWithKey", name, days, key)
		},
		"genSelfSignedCert": func(name string, ips, hosts []any, days int) (Certificate, error) {
			return p.certificate("genSelfSignedCert", name, ips, hosts, days)
		},
		"genSelfSignedCertWithKey": func(name string, ips, hosts []any, days int, key string) (Certificate, error) {
			return p.certificate("genSelfSignedCertWithKey", name, ips, hosts, days, key)
		},
		"genSignedCert": func(name string, ips, hosts []any, days int, ca Certificate) (Certificate, error) {
			return p.certificate("genSignedCert", name, ips, hosts, days, ca)
		},
		"genSignedCertWithKey": func(name string, ips, hosts []any, days int, ca Certificate, key string) (Certificate, error) {
			return p.certificate("genSignedCertWithKey", name, ips, hosts, days, ca, key)
		},
		"buildCustomCert": p.customCertificate,
	}
}

func (p *Pass) customCertificate(cert, key string) (Certificate, error) {
	if p.mode != Real { // a stand-in does not parse
		certPEM, _ := base64.StdEncoding.DecodeString(cert)
		keyPEM, _ := base64.StdEncoding.DecodeString(key)
		return Certificate{string(certPEM), string(keyPEM)}, nil
	}
	return p.invokeForCertificate("buildCustomCert", cert, key)
}

func (p *Pass) invokeForCertificate(function string, args ...any) (Certificate, error) {
	result, err := p.invoke(function, args...)
	if err != nil {
		return Certificate{}, err
	}
	return result.Convert(reflect.TypeFor[Certificate]()).Interface().(Certificate), nil
}

// certificate returns the recorded certificate of a call, unless that is due or has another CA by now.
func (p *Pass) certificate(function string, args ...any) (Certificate, error) {
	var ca Certificate
	c := p.begin(function, slices.DeleteFunc(slices.Clone(args), func(arg any) bool {
		given, isCA := arg.(Certificate)
		ca = cmp.Or(given, ca)
		return isCA
	})...)
	c.certificate = true
	if i := slices.IndexFunc(p.calls, func(other *call) bool {
		return other.certificate && ca.Cert != "" && p.results[other.id].Value == ca.Cert
	}); i >= 0 {
		c.issuer = p.calls[i]
	}
	result, known := p.results[c.id]
	switch {
	case p.mode > StandInFresh, p.mode == StandInFresh && !known:
		return Certificate{sensitive.StandIn(result.Value + "-"), sensitive.StandIn(result.Key + "-")}, nil
	case p.mode == StandInFresh, known && result.Issuer == digest(ca.Cert) && (p.adopted.Has(c.id) || p.fresh.Has(c.id) || p.now.Before(RenewalOf(result.Value))):
		return Certificate{result.Value, result.Key}, nil
	case c.issuer != nil && ca.Key == "":
		// The CA is from the cluster, which never had its key. It is renewed, and so is all that it has signed.
		delete(p.results, c.issuer.id)
		p.renewed.Insert(c.issuer.id)
		p.Retry = true
		return Certificate{}, errors.New("the key of its CA is unknown")
	}
	drawn, err := p.invokeForCertificate(function, args...)
	if err != nil {
		return Certificate{}, err
	}
	if known && !p.fresh.Has(c.id) {
		p.renewed.Insert(c.id)
	}
	p.fresh.Insert(c.id)
	p.results[c.id] = release.Generated{Value: drawn.Cert, Key: drawn.Key, Issuer: digest(ca.Cert)}
	return drawn, nil
}

// Certificates returns those that a text has in PEM.
func Certificates(text string) (all []*x509.Certificate) {
	for _, block := range blocksOf(text) {
		if cert, err := x509.ParseCertificate(block.Bytes); err == nil {
			all = append(all, cert)
		}
	}
	return all
}

func blocksOf(text string) (all []*pem.Block) {
	for block, rest := pem.Decode([]byte(text)); block != nil; block, rest = pem.Decode(rest) {
		all = append(all, block)
	}
	return all
}

// Due returns when a certificate has lived two thirds of its life.
func Due(cert *x509.Certificate) time.Time {
	return time.Unix(cert.NotBefore.Unix()+(cert.NotAfter.Unix()-cert.NotBefore.Unix())/3*2, 0)
}

// RenewalOf returns when the certificate in a text is [Due], or zero if there is none.
func RenewalOf(text string) time.Time {
	if certs := Certificates(text); len(certs) > 0 {
		return Due(certs[0])
	}
	return time.Time{}
}

// NextRenewal returns when the first certificate of the pass is due; zero for never.
func (p *Pass) NextRenewal() (next time.Time) {
	for _, c := range p.calls {
		// One that is due as soon as it is made would be renewed without end.
		if due := RenewalOf(p.results[c.id].Value); c.certificate && (due.After(p.now) || p.adopted.Has(c.id)) {
			next = backoff.Sooner(next, due)
		}
	}
	return next
}

// Renews reports whether a certificate is one that the generator renews.
func (p *Pass) Renews(cert *x509.Certificate) bool {
	return slices.ContainsFunc(p.calls, func(c *call) bool {
		return c.certificate && slices.ContainsFunc(Certificates(p.results[c.id].Value), cert.Equal)
	})
}

// adoptCertificates puts live certificates in the place of those that were just drawn, if they are for
// the same names. A CA comes before what it signs, and the two are adopted only so that they match.
func (p *Pass) adoptCertificates(slots []Slot) (changed bool) {
	for _, c := range p.calls {
		if !c.certificate || !p.fresh.Has(c.id) || p.renewed.Has(c.id) {
			continue
		}
		if live, ok := p.liveCertificate(c, slots); ok {
			p.results[c.id], changed = live, true
			p.adopted.Insert(c.id)
			p.fresh.Delete(c.id)
		}
	}
	return changed
}

func (p *Pass) liveCertificate(c *call, slots []Slot) (release.Generated, bool) {
	drawn := p.results[c.id]
	wanted, keySlots := Certificates(drawn.Value), slotsWith(slots, drawn.Key)
	var ca []*x509.Certificate
	if c.issuer != nil {
		issuer := p.results[c.issuer.id].Value
		// A CA that is in no object is known to nobody, so it does not matter whose signature this is.
		if drawn.Issuer = digest(issuer); p.adopted.Has(c.issuer.id) || len(slotsWith(slots, issuer)) > 0 {
			ca = Certificates(issuer)
		}
	}
	for _, slot := range slotsWith(slots, drawn.Value) {
		for _, live := range Certificates(slot.Live) {
			if !sameSubject(live, wanted[0]) || len(ca) > 0 && live.CheckSignatureFrom(ca[0]) != nil {
				continue
			}
			drawn.Value = string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: live.Raw}))
			if drawn.Key = keyFor(drawn.Value, keySlots); drawn.Key != "" || len(keySlots) == 0 {
				return drawn, true
			}
		}
	}
	return release.Generated{}, false
}

func slotsWith(slots []Slot, text string) []Slot {
	return collections.Filter(slots, func(s Slot) bool { return text != "" && strings.Contains(s.Value, strings.TrimSpace(text)) })
}

func sameSubject(a, b *x509.Certificate) bool {
	return a.IsCA == b.IsCA && a.Subject.CommonName == b.Subject.CommonName &&
		sets.New(a.DNSNames...).Equal(sets.New(b.DNSNames...)) && fmt.Sprint(a.IPAddresses) == fmt.Sprint(b.IPAddresses)
}

// keyFor returns the live key of a certificate, or "".
func keyFor(cert string, slots []Slot) string {
	for _, slot := range slots {
		for _, block := range blocksOf(slot.Live) {
			key := pem.EncodeToMemory(block)
			if _, err := tls.X509KeyPair([]byte(cert), key); err == nil {
				return string(key)
			}
		}
	}
	return ""
}
