package fetch

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"oras.land/oras-go/v2/registry/remote/auth"

	"github.com/kubetend/tend/internal/chart/fetch/access"
)

const maxRedirects = 10

// A session makes the requests for one source. It decides for each hop of a redirect what that
// may carry, as net/http would pass a password on to another port or a subdomain.
type session struct {
	source   source
	identity identity
	client   *http.Client
	// own has the client certificate, and foreign is for every other origin.
	own, foreign *http.Transport
}

func (d *download) connect(src source) (*session, error) {
	id, err := d.keys.identityFor(src)
	if err != nil {
		return nil, err
	}
	s := &session{
		source:   src,
		identity: id,
		own:      access.NewTransport(&tls.Config{RootCAs: id.Roots, Certificates: id.Certificates, InsecureSkipVerify: id.Insecure}),
		foreign:  access.NewTransport(&tls.Config{RootCAs: id.Roots}),
	}
	s.client = &http.Client{Transport: s, CheckRedirect: checkRedirect}
	return s, nil
}

func (s *session) close() {
	s.own.CloseIdleConnections()
	s.foreign.CloseIdleConnections()
}

// RoundTrip marks every failure of the network as transient, also one while a body is read.
func (s *session) RoundTrip(req *http.Request) (*http.Response, error) {
	if !s.source.mayReach(req.URL) {
		return nil, fmt.Errorf("%s is plain HTTP, which a registry may use only on loopback; serve it with TLS", shown(req.URL))
	}
	req = req.Clone(req.Context())
	req.Header.Set("User-Agent", "tend")
	// It would show the query of one URL to the host of the next.
	req.Header.Del("Referer")
	transport := s.foreign
	if access.OriginOf(req.URL) == access.OriginOf(s.source.url) {
		transport = s.own
		// A registry says how it wants the login, and oras answers that.
		if login := s.identity.Credential; s.source.kind != inRegistry && login != auth.EmptyCredential {
			req.SetBasicAuth(login.Username, login.Password)
		}
	}
	resp, err := transport.RoundTrip(req)
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		err = fmt.Errorf("%w; if its CA is your own, put that in ca.crt of the Secret of `credentials`", err)
	}
	if err != nil {
		return nil, transientError{err}
	}
	resp.Body = networkBody{resp.Body}
	return resp, nil
}

// mayReach reports whether the URL's scheme is safe enough for the source.
func (s source) mayReach(u *url.URL) bool {
	return s.kind != inRegistry || u.Scheme == "https" || access.IsLoopback(s.url) && access.IsLoopback(u)
}

func checkRedirect(req *http.Request, via []*http.Request) error {
	switch {
	case len(via) > maxRedirects:
		return fmt.Errorf("it redirects more than %d times; check the URL", maxRedirects)
	case !isHTTP(req.URL), req.URL.Scheme == "http" && via[len(via)-1].URL.Scheme == "https":
		return errors.New("a redirect to it leaves HTTPS, so anybody on the way could change the chart")
	}
	return nil
}

type networkBody struct{ io.ReadCloser }

func (b networkBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = transientError{fmt.Errorf("the download broke off: %w", err)}
	}
	return n, err
}
