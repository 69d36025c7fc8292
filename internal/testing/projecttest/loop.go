package projecttest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/project/syncing"
	"github.com/kubetend/tend/internal/source/pushhook"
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
	c.Home = opened
	return p.start(syncing.Config{Config: c, Remotes: opened})
}

// Serve is [Project.Sync] for a project that may not be readable yet. It listens for [Loop.Ask], and takes push hooks with a secret.
func (p *Project) Serve(hookSecret string) *Loop {
	p.T.Helper()
	const listen = "127.0.0.1:0"
	secretFile := filepath.Join(p.T.TempDir(), "token")
	p.Check(os.WriteFile(secretFile, []byte(hookSecret), 0o600))
	hook, err := pushhook.New(secretFile, listen)
	p.Check(err)
	to := sites.Connection{Conn: (*conn.Conn)(p.Connect(p.Proxy.Config)), Namespace: p.Set.Namespace}
	start := syncing.Start{
		Search: sites.Search{URL: p.Where, Files: p.Reading, Connect: func() (sites.Connection, error) { return to, nil }},
		Site:   func(s *spec.Project) (sites.Site, error) { return sites.Choice{}.Site(s, spec.Cluster{}, to), nil },
		Listen: listen,
	}
	return p.run(func(ctx context.Context, log *slog.Logger) error {
		start.Log = log
		opened, site, err := start.Open(ctx)
		if errors.Is(err, context.Canceled) {
			return nil
		} else if err != nil {
			return err
		}
		c := syncing.Config{Config: site.Config(opened, p.Options, nil), AddonCRD: addon.CRD(), Remotes: opened, Hook: hook, Listen: listen, Log: log}
		return errors.Join(syncing.Run(ctx, c), opened.Close())
	})
}

// Ask makes a request of a loop of [Project.Serve], as GitLab would with a token, and returns the status and the body, or else the error.
func (l *Loop) Ask(method, path, token string) string {
	lines := l.Logged("msg=listening")
	if len(lines) == 0 {
		return "it does not listen yet"
	}
	_, address, _ := strings.Cut(strings.TrimSpace(lines[len(lines)-1]), "address=")
	req, err := http.NewRequestWithContext(l.p.T.Context(), method, "http://"+address+path, nil)
	l.p.Check(err)
	req.Header.Set("X-Gitlab-Token", token)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err.Error()
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body) // What is missing of it fails the caller's check.
	return resp.Status + "\n" + string(body)
}

// SyncWith is [Project.Sync] for a configuration that the test has adjusted.
func (p *Project) SyncWith(c apps.Config) *Loop { return p.start(syncing.Config{Config: c}) }

func (p *Project) start(c syncing.Config) *Loop {
	return p.run(func(ctx context.Context, log *slog.Logger) error {
		c.AddonCRD, c.Log = addon.CRD(), log
		return syncing.Run(ctx, c)
	})
}

func (p *Project) run(loop func(context.Context, *slog.Logger) error) *Loop {
	l, done := &Loop{p: p}, make(chan error, 1)
	ctx, cancel := context.WithCancel(context.Background())
	go func() { done <- loop(ctx, slog.New(slog.NewTextHandler(logWriter{l}, nil))) }()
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
