// Package access finds the login and the certificates for a chart's server: in a Secret, or in
// the files of Helm and Docker. Its errors quote nothing of those but names.
package access

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"

	"oras.land/oras-go/v2/registry/remote/auth"
)

// An Identity is how to meet one origin. The zero value is anonymous.
type Identity struct {
	Credential auth.Credential
	// Roots are nil for the system's.
	Roots        *x509.CertPool
	Certificates []tls.Certificate
	// Insecure says that the server's certificate is not to be verified.
	Insecure bool
}

// tlsIdentity reads PEM. The CA is trusted beside the system's, as an archive may lie elsewhere.
func tlsIdentity(ca, cert, key []byte) (Identity, error) {
	var id Identity
	if len(ca) > 0 {
		system, _ := x509.SystemCertPool() // Without them, the CA alone is trusted.
		if id.Roots = cmp.Or(system, x509.NewCertPool()); !id.Roots.AppendCertsFromPEM(ca) {
			return Identity{}, errors.New("its CA has no certificate; give one in PEM")
		}
	}
	if len(cert)+len(key) > 0 {
		pair, err := tls.X509KeyPair(cert, key)
		if err != nil {
			return Identity{}, fmt.Errorf("its client certificate and key are no pair in PEM: %w", err)
		}
		id.Certificates = []tls.Certificate{pair}
	}
	return id, nil
}
