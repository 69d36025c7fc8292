package webhook

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/spec"
)

const (
	// exchangeTimeout is the longest that the API server waits for a webhook.
	exchangeTimeout = 30 * time.Second
	// idleTimeout is above the API server's own, so that it never uses a connection that is being closed.
	idleTimeout = 5 * time.Minute
)

// A Server is the webhooks of one replica. It does nothing for an operator that has none.
type Server struct {
	spec *spec.Operator
	conn *conn.Conn

	// These are set before the work of Run begins.
	log     *slog.Logger
	address address
	plurals map[*admit.Kind]string

	// loading keeps an older version of the Secret from replacing a newer.
	loading     sync.Mutex
	credentials atomic.Pointer[credentials]
	serving     atomic.Bool
}

// NewServer returns one that has made no request.
func NewServer(o *spec.Operator, c *conn.Conn) *Server { return &Server{spec: o, conn: c} }

// Readiness returns what answers /readyz, or nil without webhooks. It asks only for a
// certificate: the caches and the installer of the CRDs wait for conversions, which a
// Service sends to no pod that is not ready.
func (s *Server) Readiness() func() bool {
	if !Needed(s.spec) {
		return nil
	}
	return func() bool {
		return s.serving.Load() && time.Now().Before(s.credentials.Load().certificate.Leaf.NotAfter)
	}
}

// Run serves the webhooks while it calls work, and returns the error of that or why they
// cannot be installed. It puts their address in the operator's CRDs, for work to install.
func (s *Server) Run(ctx context.Context, d *daemon.Daemon, work func(context.Context) error) error {
	if !Needed(s.spec) {
		return work(ctx)
	}
	s.log = d.Log()
	listener, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // Serving may have closed it.

	local := s.address.service() == nil
	err = persist(ctx, d, func() (err error) {
		if local {
			err = s.refuseIfDeployed(ctx)
		}
		if err == nil {
			_, err = s.load(ctx)
		}
		return err
	})
	if err != nil || ctx.Err() != nil {
		return err
	}

	defer s.serve(ctx, listener)()
	if local {
		defer s.withdraw(ctx)
	}
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	wg.Go(func() {
		s.keep(ctx, "read the certificate of the webhooks", func(ctx context.Context) (time.Time, error) {
			_, err := s.load(ctx)
			return time.Time{}, err
		}, secretRef(s.spec))
	})
	if err := persist(ctx, d, func() error { return s.install(ctx, local) }); err != nil || ctx.Err() != nil {
		return err
	}
	return work(ctx)
}

// persist tries again while the server is down, another replica is ahead, or a kind is yet
// to be defined. It returns nil once ctx has ended.
func persist(ctx context.Context, d *daemon.Daemon, try func() error) error {
	for failures := 1; ctx.Err() == nil; failures++ {
		switch err := try(); {
		case ctx.Err() != nil:
		case apierrors.IsConflict(err), apierrors.IsAlreadyExists(err):
			daemon.Backoff().Wait(ctx, failures, err)
		case apierr.Transient(err), errors.Is(err, apierr.ErrNotServed):
			d.Trouble(err)
			daemon.Backoff().Wait(ctx, failures, err)
		case err != nil:
			return fmt.Errorf("install the webhooks: %w", err)
		default:
			return nil
		}
	}
	return nil
}

// install has the API server call this operator. It comes before the CRDs, so that no
// object of a new kind gets past the webhooks, and the installer's lists can be converted.
func (s *Server) install(ctx context.Context, local bool) error {
	s.plurals = map[*admit.Kind]string{}
	for _, k := range kindsOf(s.spec) {
		if d := s.spec.CRDOf(k.Hub); d != nil {
			s.plurals[k] = d.Spec.Names.Plural
			continue
		}
		resource, err := s.conn.Resolve(ctx, k.Hub)
		if err != nil {
			return err
		}
		s.plurals[k] = resource.Resource
	}
	bundle := s.credentials.Load().data.Bundle()
	if local {
		if err := s.probe(ctx, bundle); err != nil {
			return err
		}
	}
	convertAt(s.spec, s.address, bundle)
	if err := s.directConversions(ctx, bundle, func() {}); err != nil {
		return err
	}
	return s.configure(ctx, bundle, func(live *configuration, wanted []hook) bool {
		return len(wanted) == 0 || reaches(live, s.address, bundle)
	})
}

func (s *Server) listen(ctx context.Context) (net.Listener, error) {
	a, on, err := locate(s.spec.WebhookURL, s.spec.WebhookListen, s.conn.Host())
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(context.WithoutCancel(ctx), "tcp", on)
	if err != nil {
		return nil, fmt.Errorf("serve the webhooks: %w", err)
	}
	if tcp, ok := listener.Addr().(*net.TCPAddr); ok && a.port == 0 {
		a.port = int32(tcp.Port)
	}
	s.address = a
	return listener, nil
}

// serve answers until stop is called, which lets the requests under way finish.
func (s *Server) serve(ctx context.Context, listener net.Listener) (stop func()) {
	server := &http.Server{
		Handler: newHandler(s.spec, s.log),
		TLSConfig: &tls.Config{
			MinVersion:     tls.VersionTLS12,
			GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return s.credentials.Load().certificate, nil },
		},
		Protocols:   &http.Protocols{},
		ReadTimeout: exchangeTimeout, WriteTimeout: exchangeTimeout, IdleTimeout: idleTimeout,
		// Whoever scans the port causes such errors, and the API server reports its own.
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
	// With HTTP/2, all calls of an API server would go to one replica.
	server.Protocols.SetHTTP1(true)
	s.log.Info("serving webhooks", "address", listener.Addr().String(), "url", "https://"+s.address.String())

	var wg sync.WaitGroup
	s.serving.Store(true)
	wg.Go(func() {
		defer s.serving.Store(false)
		if err := server.ServeTLS(listener, "", ""); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("no longer serving webhooks", "error", err)
		}
	})
	return func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeoutSeconds*time.Second)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close() // The API server has given up on those requests.
		}
		wg.Wait()
	}
}
