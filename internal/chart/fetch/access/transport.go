package access

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"regexp"
	"time"

	"github.com/kubetend/tend/internal/words"
)

const (
	maxDial    = 10 * time.Second
	maxSilence = 30 * time.Second
)

// NewTransport returns a transport that uses [Dial], and the proxy of the environment.
func NewTransport(config *tls.Config) *http.Transport {
	return &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: config, ForceAttemptHTTP2: true, DialContext: Dial}
}

// Dial returns a connection that fails once the server has been silent for too long.
func Dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: maxDial}).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return impatientConn{conn}, nil
}

// An impatientConn fails once nothing has moved either way for [maxSilence]. A limit on a whole
// request would have to be long enough for a large index on a slow line.
type impatientConn struct{ net.Conn }

func (c impatientConn) Read(p []byte) (int, error) {
	c.extend()
	return c.Conn.Read(p)
}

func (c impatientConn) Write(p []byte) (int, error) {
	c.extend()
	return c.Conn.Write(p)
}

func (c impatientConn) extend() {
	_ = c.SetDeadline(time.Now().Add(maxSilence)) // It fails only if the read or write will.
}

var secretsOfURL = regexp.MustCompile(`(://)[^/\s"]*@|\?[^\s"]+`)

// Redact makes a message fit to print. net/http and oras quote whole URLs, such as the signed
// ones that registries redirect to.
func Redact(message string) string {
	return words.Message(secretsOfURL.ReplaceAllString(message, "$1"))
}

// Redacted returns an error whose message has been through [Redact].
func Redacted(err error) error { return redactedError{err} }

type redactedError struct{ cause error }

func (e redactedError) Error() string { return Redact(e.cause.Error()) }
func (e redactedError) Unwrap() error { return e.cause }
