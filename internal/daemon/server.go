package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	// exchangeTimeout and idleTimeout keep a client that stalls from holding a connection.
	exchangeTimeout = 30 * time.Second
	idleTimeout     = 5 * time.Minute
)

// serve answers probes and scrapes until stop is called, which waits for its goroutines.
func (d *Daemon) serve(ctx context.Context) (stop func(), err error) {
	listener, err := new(net.ListenConfig).Listen(context.WithoutCancel(ctx), "tcp", d.options.Listen)
	if err != nil {
		return nil, fmt.Errorf("serve probes and metrics: %w", err)
	}
	d.log.Info("listening", "address", listener.Addr().String())

	var wg sync.WaitGroup
	server := &http.Server{
		Handler:     d.handler(),
		ReadTimeout: exchangeTimeout, WriteTimeout: exchangeTimeout, IdleTimeout: idleTimeout,
		ErrorLog: slog.NewLogLogger(d.log.Handler(), slog.LevelWarn),
		ConnState: func(_ net.Conn, state http.ConnState) {
			switch state {
			case http.StateNew:
				wg.Add(1)
			case http.StateClosed:
				wg.Done()
			}
		},
	}
	wg.Go(func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			d.log.Error("no longer serving probes and metrics", "error", err)
		}
	})
	return func() {
		_ = server.Close() // nothing is lost if that fails
		wg.Wait()
	}, nil
}

func (d *Daemon) handler() http.Handler {
	mux := http.NewServeMux()
	// Health does not rest on the API server, as a restart would not bring that back.
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if _, stuck := d.health.state(); stuck != nil {
			http.Error(w, stuck.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !d.options.Ready() {
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.Handle("GET /metrics", promhttp.HandlerFor(d.metrics.registry, promhttp.HandlerOpts{}))
	if d.options.Hook != nil {
		mux.Handle("POST /hook", d.options.Hook)
	}
	return mux
}
