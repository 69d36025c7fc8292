package stable

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
)

// unknownKey starts what stands for the key of a CA that is from the cluster, which never had that.
const unknownKey = "unknown key "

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
	named, caAt := args, slices.IndexFunc(args, func(arg any) bool { return reflect.TypeOf(arg) == reflect.TypeFor[Certificate]() })
	if caAt >= 0 {
		ca, named = args[caAt].(Certificate), slices.Delete(slices.Clone(args), caAt, caAt+1)
	}
	c := p.begin(certificate, function, named...)
	if c.ca = ca.Cert; strings.HasSuffix(function, "WithKey") {
		c.givenKey, _ = args[len(args)-1].(string)
	}
	if i := slices.IndexFunc(p.calls, func(other *call) bool { return ca.Cert != "" && other.text == ca.Cert }); i >= 0 {
		c.issuer = p.calls[i]
	}
	result, known := p.results[c.id]
	if p.mode != Real {
		return Certificate{sensitive.StandIn(result.Value + "-"), sensitive.StandIn(result.Key + "-")}, nil
	}
	renewal := renewalOf(result.Value)
	if due := p.states[c.id] == replayed && !renewal.IsZero() && !p.now.Before(renewal); due || !known || result.Issuer != digest(ca.Cert) {
		if strings.HasPrefix(ca.Key, unknownKey) {
			// Another CA signs it. If it is used, [Pass.matchIssuers] sees to the rest.
			key, _ := p.invoke("genPrivateKey", "ecdsa")
			args[caAt], _ = p.invokeForCertificate("genCAWithKey", "unused", 1, key.String())
		}
		made, err := p.invokeForCertificate(function, args...)
		if err != nil {
			return Certificate{}, err
		}
		result = release.Generated{Value: made.Cert, Key: made.Key, Issuer: digest(ca.Cert)}
		if p.results[c.id] = result; due {
			p.states[c.id] = renewed
		} else if state := p.states[c.id]; state != renewed && state != reissued {
			p.states[c.id] = drawn
		}
	}
	c.text, c.key = result.Value, result.Key
	return Certificate{c.text, c.key}, nil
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

// renewalOf returns when the certificate in a text is [Due]. It is zero if there is none, or if that has
// no life, and so would be renewed without end.
func renewalOf(text string) time.Time {
	if certs := Certificates(text); len(certs) > 0 && certs[0].NotAfter.Sub(certs[0].NotBefore) > time.Minute {
		return Due(certs[0])
	}
	return time.Time{}
}

// renewable returns the certificates of the pass that the generator will renew.
func (p *Pass) renewable() []*call {
	return collections.Filter(p.calls, func(c *call) bool { return c.kind == certificate && p.states[c.id] != overdue })
}

// NextRenewal returns when the first certificate of the pass is due; zero for never.
func (p *Pass) NextRenewal() (next time.Time) {
	for _, c := range p.renewable() {
		next = backoff.Sooner(next, renewalOf(c.text))
	}
	return next
}

// Renews reports whether a certificate is one that the generator renews.
func (p *Pass) Renews(cert *x509.Certificate) bool {
	return slices.ContainsFunc(p.renewable(), func(c *call) bool { return slices.ContainsFunc(Certificates(c.text), cert.Equal) })
}
