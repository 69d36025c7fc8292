package controller

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/crdwait"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/dependency"
	"github.com/kubetend/tend/operator/internal/informer"
	"github.com/kubetend/tend/operator/internal/shard"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/webhook"
)

// A Manager runs the controllers of an operator while it holds the Lease.
type Manager struct {
	// Webhooks are those that the replica serves.
	Webhooks *webhook.Server

	spec   *spec.Operator
	client *kube.Client
	conn   *conn.Conn
	daemon *daemon.Daemon
	log    *slog.Logger
	// missingCRD holds a token while the CRDs are to be installed again.
	missingCRD chan struct{}
	// loops has one for each controller during a term.
	mu    sync.Mutex
	loops []*loop
}

// NewManager returns a manager whose log, metrics and events go to d.
func NewManager(o *spec.Operator, c *kube.Client, d *daemon.Daemon) *Manager {
	return &Manager{spec: o, client: c, conn: (*conn.Conn)(c), daemon: d, log: d.Log(), missingCRD: make(chan struct{}, 1)}
}

// Run installs the CRDs, and then leads or stands by until ctx ends. It fails only if
// the CRDs cannot be installed at the start.
func (m *Manager) Run(ctx context.Context) error {
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for i := range m.spec.Controllers {
		wg.Go(func() { m.forwardWakes(ctx, i) })
	}
	switch err := m.install(ctx); {
	case crdwait.OnlyTerminating(err):
		// It may well wait for parents that wait for our finalizer.
		m.log.Warn("a CRD is being deleted, and is installed again once it is gone", "error", err)
		m.requestInstall()
	case err != nil && ctx.Err() == nil:
		return err
	}
	wg.Go(func() { m.keepInstalled(ctx) })
	shard.Lead(ctx, shard.Options{Conn: m.conn, Daemon: m.daemon, Namespace: m.spec.Namespace, Name: m.spec.Name, Shards: m.spec.Shards}, m.serve)
	return nil
}

// forwardWakes drops what comes between terms, as a term begins with every parent.
func (m *Manager) forwardWakes(ctx context.Context, controller int) {
	for {
		select {
		case <-ctx.Done():
			return
		case ref, open := <-m.spec.Controllers[controller].Wake:
			if !open {
				return
			}
			m.mu.Lock()
			if m.loops != nil {
				m.loops[controller].enqueueRef(ref)
			}
			m.mu.Unlock()
		}
	}
}

// A term is the time for which a replica serves one share of the parents.
type term struct {
	*Manager
	share shard.Share
	// leaving is closed when the share is to be handed over.
	leaving      <-chan struct{}
	dependencies dependency.Index
}

// serve runs a term, which begins with empty caches. One that a standby had kept could be behind what
// the last leader has acted on, and would undo that.
func (m *Manager) serve(ctx context.Context, share shard.Share, leaving <-chan struct{}) {
	t, informers := &term{Manager: m, share: share, leaving: leaving}, informer.Set{}
	loops := make([]*loop, len(m.spec.Controllers))
	for i, p := range m.spec.Controllers {
		loops[i] = newLoop(t, p, informers)
	}
	for _, inf := range informers {
		inf.Open(parents.Operator{Name: m.spec.Name})
	}
	m.setLoops(loops)
	defer m.setLoops(nil)

	// The caches stay current for as long as a loop has work under way.
	var beside, running sync.WaitGroup
	defer beside.Wait()
	watching, stop := context.WithCancel(ctx)
	defer stop()
	if share.Includes(0) {
		beside.Go(func() { m.Webhooks.Lead(watching, m.requestInstall) })
	}
	for _, inf := range informers {
		o := informer.Options{Namespace: m.spec.WatchNamespace(), StateChanged: m.updateReadiness}
		if m.spec.CRDOf(inf.Kind) != nil {
			o.MissingCRD = m.requestInstall
		}
		beside.Go(func() { inf.Run(watching, m.conn, o) })
	}
	for _, l := range loops {
		running.Go(func() { l.run(ctx) })
	}
	running.Wait()
}

// updateReadiness has a leader ready while it can read all its parents.
func (m *Manager) updateReadiness() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.daemon.SetReady(!slices.ContainsFunc(m.loops, func(l *loop) bool { return l.parents.State().Err() != nil }))
}

func (m *Manager) setLoops(loops []*loop) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.loops = loops
}
