package conn

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	clienttransport "k8s.io/client-go/transport"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/transport"
)

// defaultTimeout is a little over the minute that the server gives a request,
// so that its own explanation comes first when there is one.
const defaultTimeout = 75 * time.Second

// Options configure a [Conn].
type Options struct {
	// UserAgent replaces that of the config. The server takes what precedes
	// its first slash for the field manager of a write that names none.
	UserAgent string
	// Warn gets the server's warnings that no handler of [WithWarnings] takes,
	// possibly from several goroutines at once. Nil drops them.
	Warn func(text string)
	// Scheme gives the kinds of Go types that are neither built in nor tagged.
	Scheme *runtime.Scheme
}

// Conn is the way to one API server. It is safe for concurrent use.
type Conn struct {
	client    *http.Client
	base      *url.URL
	timeout   time.Duration
	compress  bool
	noPings   bool
	warn      func(string)
	scheme    *runtime.Scheme
	discovery *catalogCache
	writes    *transport.Throttle
	outage    *outage
	columns   collections.LockedMap[object.Resource, *knownColumns]
}

// New returns a connection to the server of config, and makes no request.
//
// Config.Timeout, or else 75 seconds, bounds each attempt at a request and the
// wait for a watch to open. It never ends an open watch.
func New(config *rest.Config, opts Options) (*Conn, error) {
	if config == nil {
		return nil, errors.New("no client configuration")
	}
	own := *config
	own.UserAgent = cmp.Or(opts.UserAgent, own.UserAgent, rest.DefaultKubernetesUserAgent())
	base, _, err := rest.DefaultServerUrlFor(&own)
	if err != nil {
		return nil, fmt.Errorf("the server's address: %w", err)
	}
	own.WrapTransport = clienttransport.Wrappers(transport.WithPings, own.WrapTransport)
	roundTripper, err := rest.TransportFor(&own)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", base.Redacted(), err)
	}
	c := &Conn{
		client: &http.Client{
			Transport: transport.WithTokenFile(own.BearerTokenFile, roundTripper),
			// Following one would hand our credentials to wherever it points,
			// and could turn a write into a GET that succeeds.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		base:     base,
		timeout:  cmp.Or(max(config.Timeout, 0), defaultTimeout),
		compress: !config.DisableCompression,
		noPings:  base.Scheme == "https" && transport.WrapsDefault(config.Transport),
		warn:     opts.Warn,
		scheme:   opts.Scheme,
		writes:   &transport.Throttle{},
		outage:   &outage{},
	}
	c.discovery = &catalogCache{turn: make(chan struct{}, 1), get: c.getDocument}
	return c, nil
}

// Scheme returns the scheme of the connection's options, which may be nil.
func (c *Conn) Scheme() *runtime.Scheme { return c.scheme }

// Host returns the name or the IP address by which the server is reached.
func (c *Conn) Host() string { return c.base.Hostname() }

// As returns a connection that impersonates a user. It shares the network connections and
// the discovery of c.
func (c *Conn) As(user string) *Conn {
	client := *c.client
	client.Transport = clienttransport.NewImpersonatingRoundTripper(clienttransport.ImpersonationConfig{UserName: user}, client.Transport)
	return &Conn{
		client: &client, base: c.base, timeout: c.timeout, compress: c.compress, noPings: c.noPings, warn: c.warn, scheme: c.scheme,
		discovery: c.discovery, writes: c.writes, outage: c.outage,
	}
}
