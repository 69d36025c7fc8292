// Package syncing keeps one cluster as a project declares it, for good: one process, one lease and one watch
// for each kind, and a loop for each app.
package syncing

import (
	"context"
	"log/slog"
	"sync"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/notify"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/source/pushhook"
	"github.com/kubetend/tend/internal/syncer"
)

// Config says what [Run] keeps, and how.
type Config struct {
	apps.Config
	// AddonCRD is the CRD of Addons, as YAML.
	AddonCRD []byte
	// AtRest, if set, is called each time that the apps have come to rest.
	AtRest func()
	// Listen and Log are as in [daemon.Options].
	Listen string
	Log    *slog.Logger
	// Remotes may be nil. Hook, if set, has them fetched.
	Remotes Remotes
	Hook    *pushhook.Hook
	// Notify is where each change of the project's state is posted.
	Notify notify.Receiver
}

// A process is one call of [Run].
type process struct {
	Config
	daemon *daemon.Daemon
	// loop has the metrics of all apps together. Series for each would outgrow everything else.
	loop *daemon.Loop

	// notifier may be nil.
	notifier *notify.Notifier

	mu       sync.Mutex
	snapshot files.Snapshot
	// term is nil while the process stands by.
	term *term
}

// Run keeps the cluster until ctx ends. It fails only if it cannot listen. Whatever else goes
// wrong it logs, and tries again.
func Run(ctx context.Context, c Config) error {
	p := &process{Config: c}
	p.daemon = daemon.New(c.Conn, daemon.Options{Name: c.Key().Name, Set: c.String(), Listen: c.Listen, Hook: c.Hook.Handler(), Log: c.Log, Prepare: p.prepare})
	p.loop = p.daemon.Loop(c.String())
	p.Options.AskOwners, p.Options.Rerender, p.Options.Health = true, true, p.loop.Watch
	p.Options.SlowWrite = syncer.SlowWrite
	return p.daemon.Run(ctx, func(ctx context.Context) error {
		p.notifier = notify.New(c.Notify, notify.Subject{Kind: notify.Project, Namespace: c.Namespace, Name: c.Name})
		defer p.notifier.Start(ctx, func(err error) { p.daemon.Log().Warn("cannot notify", "error", err) })()
		l, read := c.Lease(c.Conn), make(chan struct{})
		markRead := sync.OnceFunc(func() { close(read) })
		var wg sync.WaitGroup
		defer wg.Wait()
		if c.Remotes != nil {
			defer c.Hook.Start(ctx, l, p.daemon.Log(), c.Remotes.Fetch)()
			wg.Go(func() { reportPolls(ctx, c.Remotes, p.daemon.Polls(l)) })
		}
		wg.Go(func() {
			c.Source.Watch(ctx, p.daemon.Log(), func(snapshot files.Snapshot) {
				l.Announce(snapshot.Revision)
				p.take(snapshot)
				markRead()
			})
		})
		select {
		case <-read:
			p.daemon.Lead(ctx, l, applyset.CommandSync, p.lead)
		case <-ctx.Done():
		}
		return nil
	})
}

// take hands a snapshot to the apps, or keeps it for the next term.
func (p *process) take(snapshot files.Snapshot) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.snapshot = snapshot; p.term != nil {
		p.term.update(snapshot)
	}
}

// prepare comes before each claim. A process in the wrong cluster must not keep the right one from its lease.
func (p *process) prepare(ctx context.Context) error {
	ctx, end := p.loop.Begin(ctx)
	defer end()
	if !p.Identified {
		if _, err := record.Identify(ctx, p.Conn, p.Ref, p.Cluster, "", ""); err != nil {
			return err
		}
	}
	p.mu.Lock()
	snapshot := p.snapshot
	p.mu.Unlock()
	return apps.EnsureNamespace(ctx, p.Config.Config, snapshot)
}

// lead is one term of the lease.
func (p *process) lead(ctx context.Context) error {
	group, err := apps.Open(ctx, p.Config.Config)
	if err != nil {
		return err
	}
	defer group.Close()
	if p.catchUp(ctx, group.Record().State); ctx.Err() != nil {
		return nil
	} else if err := p.recall(ctx, group.Record()); err != nil {
		return err
	}
	t := newTerm(ctx, p, group)
	defer t.loops.Wait()
	p.notifier.Assume(notify.StateOfProject(group.Record()))
	group.Repin(group.Record().Pin)
	p.setTerm(t)
	defer p.setTerm(nil)
	t.loops.Go(func() { t.followRecord(ctx) })
	p.daemon.Trouble(nil)
	t.keepRecord(ctx)
	return nil
}

func (p *process) setTerm(t *term) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.term = t; t != nil {
		t.update(p.snapshot)
	}
}
