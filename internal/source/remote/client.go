package remote

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/kubetend/tend/internal/chart/fetch/access"
)

const maxRedirects = 10

// NewClient returns a client for the server of a URL. A redirect to another origin gets neither the
// login nor the client certificate, where net/http would pass a login on to another port or a
// subdomain. The caller closes its idle connections.
func NewClient(server *url.URL, id access.Identity) *http.Client {
	return &http.Client{CheckRedirect: checkRedirect, Transport: transport{
		server:  server,
		own:     access.NewTransport(&tls.Config{RootCAs: id.Roots, Certificates: id.Certificates}),
		foreign: access.NewTransport(&tls.Config{RootCAs: id.Roots}),
	}}
}

type transport struct {
	server       *url.URL
	own, foreign *http.Transport
}

func (t transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.URL.Scheme == "http" && t.server.Scheme != "http" && (!access.IsLoopback(t.server) || !access.IsLoopback(req.URL)) {
		return nil, errors.New("that is plain HTTP, so anybody on the way could change the files; serve it with TLS")
	}
	req = req.Clone(req.Context())
	// Some servers speak git's protocol only to an agent of that name.
	req.Header.Set("User-Agent", "git/tend")
	req.Header.Del("Referer")
	via := t.foreign
	if access.OriginOf(req.URL) == access.OriginOf(t.server) {
		via = t.own
	}
	resp, err := via.RoundTrip(req)
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return nil, fmt.Errorf("%w; if its CA is your own, put that in ca.crt of --credentials", err)
	}
	// A challenge names where to send the login, and only the server that was asked may say that.
	if err == nil && req.Response != nil && access.OriginOf(req.URL) != access.OriginOf(first(req).URL) {
		resp.Header.Del("WWW-Authenticate")
	}
	return resp, err
}

func (t transport) CloseIdleConnections() {
	t.own.CloseIdleConnections()
	t.foreign.CloseIdleConnections()
}

// first returns the request whose redirects have led to req.
func first(req *http.Request) *http.Request {
	for req.Response != nil {
		req = req.Response.Request
	}
	return req
}

func checkRedirect(req *http.Request, via []*http.Request) error {
	switch {
	case len(via) > maxRedirects:
		return fmt.Errorf("it redirects more than %d times; check the URL", maxRedirects)
	case req.URL.Scheme != "https" && via[len(via)-1].URL.Scheme == "https":
		return errors.New("a redirect leaves HTTPS, so anybody on the way could change the files")
	case access.OriginOf(req.URL) == access.OriginOf(via[0].URL):
		return nil
	case req.Method == http.MethodPost:
		return errors.New("it redirects a request to another server, which may not see its content; give that server's URL")
	}
	req.Header.Del("Authorization")
	return nil
}
