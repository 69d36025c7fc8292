package stable

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/release"
)

// How generated certificates come to agree with the live ones, and with their CAs.

// bindCertificates is [Pass.Bind] for certificates. A CA comes before what it signs.
func (p *Pass) bindCertificates(slots []Slot, reused []string) (changed bool) {
	calls := collections.Filter(p.calls, func(c *call) bool { return c.kind == certificate })
	for _, c := range calls {
		c.landed = len(slotsWith(slots, c.text)) > 0
	}
	if p.undoRenewals(calls, reused) {
		return true
	}
	for _, c := range calls {
		if live, ok := p.liveCertificate(c, slots); ok {
			p.results[c.id], p.states[c.id], changed = live, adopted, true
		}
	}
	return changed || p.matchIssuers(calls, slots)
}

// undoRenewals puts back each certificate that the chart goes on using, or whose signature it does. A new
// CA in a caBundle would break a webhook whose certificate is looked up.
func (p *Pass) undoRenewals(calls []*call, reused []string) (changed bool) {
	undone := sets.New[*call]()
	for _, c := range calls {
		old, known := p.recorded[c.id]
		switch {
		case known && undone.Has(c.issuer):
			p.states[c.id] = replayed
		case p.states[c.id] == renewed && slices.ContainsFunc(reused, func(text string) bool {
			return strings.Contains(text, strings.TrimSpace(old.Value)) || isSignedBy(text, old.Value)
		}):
			p.states[c.id] = overdue
		default:
			continue
		}
		p.results[c.id] = old
		undone.Insert(c)
	}
	return len(undone) > 0
}

// matchIssuers has each certificate issued again that its published CA has not signed. A CA whose key
// is unknown and needed is issued again too, and so is all that it has signed.
func (p *Pass) matchIssuers(calls []*call, slots []Slot) (changed bool) {
	reissue := func(c *call) {
		delete(p.results, c.id)
		p.states[c.id], changed = reissued, true
	}
	for _, c := range calls {
		if strings.HasPrefix(c.key, unknownKey) && slices.ContainsFunc(slots, func(s Slot) bool { return holds(s.Value, c.key) }) {
			reissue(c)
		}
		if c.landed && c.issuer != nil && c.issuer.landed && !isSignedBy(c.text, c.ca) {
			if reissue(c); strings.HasPrefix(c.issuer.key, unknownKey) {
				reissue(c.issuer)
			}
		}
	}
	return changed
}

// liveCertificate returns the live certificate that can take the place of one that was just drawn: it is
// for the same names, from the same CA, and its key is at hand.
func (p *Pass) liveCertificate(c *call, slots []Slot) (_ release.Generated, ok bool) {
	if p.states[c.id] != drawn {
		return release.Generated{}, false
	}
	wanted, keySlots, ca := Certificates(c.text)[0], slotsWith(slots, c.key), c.ca
	if c.issuer != nil {
		ca = p.results[c.issuer.id].Value
	}
	// A CA that is in no object is known to nobody, so it does not matter whose signature this is.
	anyIssuer := ca == "" || c.issuer != nil && !c.issuer.landed
	anyKey := c.givenKey == "" || slices.ContainsFunc(p.calls, func(other *call) bool { return other.text == c.givenKey && p.states[other.id] == drawn })
	for _, slot := range slotsWith(slots, c.text) {
		for _, cert := range Certificates(slot.Live) {
			live := release.Generated{Value: string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert.Raw})), Issuer: digest(ca)}
			if !sameSubject(cert, wanted) || !anyIssuer && !isSignedBy(live.Value, ca) {
				continue
			}
			if !anyKey {
				keySlots = []Slot{{Live: c.key}}
			}
			if live.Key = keyFor(live.Value, keySlots); len(keySlots) == 0 && cert.IsCA {
				live.Key = unknownKey + digest(c.id)
			}
			if live.Key != "" {
				return live, true
			}
		}
	}
	return release.Generated{}, false
}

func slotsWith(slots []Slot, text string) []Slot {
	return collections.Filter(slots, func(s Slot) bool { return text != "" && strings.Contains(s.Value, strings.TrimSpace(text)) })
}

// isSignedBy reports whether the first certificate in ca has signed the first in text.
func isSignedBy(text, ca string) bool {
	certs, cas := Certificates(text), Certificates(ca)
	return len(certs) > 0 && len(cas) > 0 && cas[0].CheckSignature(certs[0].SignatureAlgorithm, certs[0].RawTBSCertificate, certs[0].Signature) == nil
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
