package projecttest

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/syncing"
	"github.com/kubetend/tend/internal/testing/clustertest"
)

// A Loop is a running tend sync -p. Unless the options give one it has no prune delay, so a wrong
// delete happens in the very pass that plans it.
type Loop struct {
	// Stop returns when the loop has ended.
	Stop func()
	p    *Project

	mu    sync.Mutex
	lines []string
}

// Sync runs tend sync -p until the test ends.
func (p *Project) Sync(chosen ...string) *Loop {
	p.T.Helper()
	c, opened, err := p.open(chosen)
	p.Check(err)
	return p.start(syncing.Config{Config: c, Remotes: opened})
}

// SyncWith is [Project.Sync] for a configuration that the test has adjusted.
func (p *Project) SyncWith(c apps.Config) *Loop { return p.start(syncing.Config{Config: c}) }

func (p *Project) start(c syncing.Config) *Loop {
	l, done := &Loop{p: p}, make(chan error, 1)
	ctx, cancel := context.WithCancel(context.Background())
	c.AddonCRD, c.Log = addon.CRD(), slog.New(slog.NewTextHandler(logWriter{l}, nil))
	go func() { done <- syncing.Run(ctx, c) }()
	l.Stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			p.T.Errorf("sync: %v", err)
		}
	})
	p.T.Cleanup(func() {
		if l.Stop(); p.T.Failed() {
			p.T.Logf("the log of sync:\n%s", strings.Join(l.Logged(), ""))
		}
	})
	return l
}

// A logWriter takes the lines of the log of a loop.
type logWriter struct{ *Loop }

func (l logWriter) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

// Logged returns the lines of the log that have all the parts.
func (l *Loop) Logged(parts ...string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.p.having(l.lines, parts)
}

// AwaitLog waits until a line of the log has all the parts.
func (l *Loop) AwaitLog(parts ...string) {
	l.p.T.Helper()
	clustertest.Eventually(l.p.T, func() error {
		if len(l.Logged(parts...)) == 0 {
			return fmt.Errorf("no line of the log has %q", parts)
		}
		return nil
	})
}
