// Package certs decides what the Secret of an operator's webhooks holds. It makes no
// request, and is given the time.
//
// Each certificate is its own CA, so there is no further key to keep. A renewal takes two
// steps: the next certificate is trusted beside the current one, and only later served. The
// previous one stays trusted, for the replicas that have yet to see the switch.
package certs

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const (
	// Lifetime is that of a certificate. It is renewed when a third of that is left.
	Lifetime = 365 * 24 * time.Hour
	// skew is how far an API server's clock may be behind.
	skew = time.Hour
)

// The keys of the Secret, beside tls.crt and tls.key. They stay in clusters.
const (
	keyNextCertificate = "next.crt"
	keyNextKey         = "next.key"
	keyPrevious        = "previous.crt"
)

// Data is that of the Secret.
type Data map[string][]byte

// Issue returns data with a new certificate for some names and IP addresses.
func Issue(hosts []string, now time.Time) (Data, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, fmt.Errorf("make a key: %w", err)
	}
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "tend webhooks " + rand.Text()[:8]},
		NotBefore: now.Add(-skew), NotAfter: now.Add(Lifetime),
		KeyUsage:    x509.KeyUsageDigitalSignature | x509.KeyUsageCertSign,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		IsCA:        true, BasicConstraintsValid: true, MaxPathLenZero: true,
	}
	for _, host := range slices.Compact(slices.Sorted(slices.Values(hosts))) {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, fmt.Errorf("make a certificate: %w", err)
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, fmt.Errorf("encode a key: %w", err)
	}
	return Data{
		corev1.TLSCertKey:       pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		corev1.TLSPrivateKeyKey: pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}),
	}, nil
}

// Serving returns the current certificate, or nil unless it is good for a host now.
func (d Data) Serving(host string, now time.Time) *tls.Certificate {
	pair, err := tls.X509KeyPair(d[corev1.TLSCertKey], d[corev1.TLSPrivateKeyKey])
	if err != nil || pair.Leaf == nil || !now.Before(pair.Leaf.NotAfter) || pair.Leaf.VerifyHostname(host) != nil {
		return nil
	}
	return &pair
}

// Bundle returns the certificates that the API server is to trust.
func (d Data) Bundle() (bundle []byte) {
	for _, key := range []string{keyPrevious, corev1.TLSCertKey, keyNextCertificate} {
		if c := d.certificate(key); c != nil {
			bundle = append(bundle, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: c.Raw})...)
		}
	}
	return bundle
}

func (d Data) certificate(key string) *x509.Certificate {
	block, _ := pem.Decode(d[key])
	if block == nil {
		return nil
	}
	c, _ := x509.ParseCertificate(block.Bytes) // What is damaged counts as absent.
	return c
}

// Replaced returns data whose current certificate is new at once, for when the old one is
// of no use. It keeps the old hosts, so that replicas at different ones do not take turns.
func (d Data) Replaced(host string, now time.Time) (Data, error) {
	hosts, old := []string{host}, d.certificate(corev1.TLSCertKey)
	if old != nil {
		hosts = append(hosts, old.DNSNames...)
		for _, ip := range old.IPAddresses {
			hosts = append(hosts, ip.String())
		}
	}
	next, err := Issue(hosts, now)
	if err == nil && old != nil {
		next[keyPrevious] = d[corev1.TLSCertKey]
	}
	return next, err
}

// Renewed returns data one step further in its renewal, or else nil and when to ask again.
// d is serving the host, and every API server trusts its bundle from the time trusted on.
func (d Data) Renewed(host string, now, trusted time.Time) (_ Data, due time.Time, _ error) {
	switched := Data{corev1.TLSCertKey: d[keyNextCertificate], corev1.TLSPrivateKeyKey: d[keyNextKey], keyPrevious: d[corev1.TLSCertKey]}
	if switched.Serving(host, now) != nil {
		if now.Before(trusted) {
			return nil, trusted, nil
		}
		return switched, time.Time{}, nil
	}
	if due := d.certificate(corev1.TLSCertKey).NotAfter.Add(-Lifetime / 3); now.Before(due) {
		return nil, due, nil
	}
	next, err := d.Replaced(host, now)
	if err != nil {
		return nil, time.Time{}, err
	}
	return Data{
		corev1.TLSCertKey: d[corev1.TLSCertKey], corev1.TLSPrivateKeyKey: d[corev1.TLSPrivateKeyKey],
		keyNextCertificate: next[corev1.TLSCertKey], keyNextKey: next[corev1.TLSPrivateKeyKey],
	}, time.Time{}, nil
}
