package addon

import (
	"cmp"
	"context"
	_ "embed"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/notify"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/source/pushhook"
	"github.com/kubetend/tend/internal/syncer"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/manifest"
)

//go:embed crd.yaml
var crdYAML []byte

// CRD returns the CustomResourceDefinition of Addons, as YAML. [Sync] installs it if it may.
func CRD() []byte { return slices.Clone(crdYAML) }

const (
	defaultPruneDelay = 10 * time.Second
)

// Options adjust [Sync].
type Options struct {
	// These are as in [manifest.Options].
	Skip     []string
	Vars     map[string]string
	VarFiles []string
	Compat   []string
	Chart    manifest.ChartOptions
	// PruneDelay is how long an object must have been gone from the files before
	// it is deleted. Zero means ten seconds, or twice the Poll if a path is a URL. A negative value means no delay.
	PruneDelay time.Duration

	// Poll is how often a git or OCI URL is asked for news. Zero means once a minute.
	Poll time.Duration
	// Credentials is a directory with the credentials for URLs, as docs/sources.md describes it.
	Credentials string
	// HookSecretFile, if set, has the secret of a push hook, which is then served at /hook of Listen.
	HookSecretFile string

	// These are as in [apply.Options].
	Prune           apply.PruneMode
	Wait            bool
	TakeOver        bool
	NewPaths        bool
	NewValues       bool
	NoHooks         bool
	CreateNamespace bool
	Revision        string

	// Notify says where each change of the set's state is posted. The zero value is nowhere.
	Notify Notify

	// Listen is an address such as ":8080", on which /healthz, /readyz and
	// Prometheus's /metrics are served, without authentication. Empty means none.
	Listen string
	// Log gets a line for each change and each new fault, and none at rest. Nil
	// discards them. Lines that its handler is too slow for, or fails to write, are
	// dropped and counted.
	Log *slog.Logger

	// slowWrite, if set, takes the place of syncer.SlowWrite.
	slowWrite time.Duration
}

// Notify names a receiver of notifications, such as a webhook of Slack. docs/history.md has their form.
type Notify struct {
	// URL is a secret, and reaches no log. File has it instead, and is read for each message.
	URL, File string
	// Cluster is what the messages call the cluster.
	Cluster string
}

// Sync keeps the cluster as the files below dirs declare it, until ctx ends. Each may be a git or OCI URL.
//
// It fails only for a wrong call, or if it cannot listen. Whatever else goes wrong
// it logs and tries again, with backoff: it waits for a server that is down and
// for a directory that is missing, and deletes nothing meanwhile. If another
// process holds the set, it stands by. If it is stuck for three minutes, /healthz
// fails and it gives up the lease. When it returns, its lease is free and its
// goroutines have ended, but for any that is stuck, as in the handler of Log,
// and for a build of a kustomization, which cannot be interrupted.
func Sync(ctx context.Context, c *kube.Client, set apply.Set, dirs []string, o Options) error {
	if err := set.Validate(); err != nil {
		return err
	}
	if err := notify.Receiver(o.Notify).Validate(); err != nil {
		return err
	}
	hook, err := pushhook.New(o.HookSecretFile, o.Listen)
	if err != nil {
		return err
	}
	var polls *daemon.Polls
	files, err := source.Open(dirs, source.Options{
		Skip: o.Skip, Vars: o.Vars, VarFiles: o.VarFiles, Compat: o.Compat, Chart: o.Chart, Revision: o.Revision,
		Credentials: o.Credentials, Poll: o.Poll, Fetched: func(err error) { polls.Note(err) },
	})
	if err != nil {
		return err
	}
	resolved := object.Set{Name: set.Name, Namespace: set.Namespace}.Resolved()
	var s *syncer.Syncer
	d := daemon.New((*conn.Conn)(c), daemon.Options{
		Name: resolved.Manager(), Set: resolved.Namespace + "/" + resolved.Name, Listen: o.Listen, Hook: hook.Handler(), Log: o.Log,
		Prepare: func(ctx context.Context) error { return s.Prepare(ctx) },
	})
	l := inventory.Lease((*conn.Conn)(c), resolved)
	polls = d.Polls(l)
	notifier := notify.New(notify.Receiver(o.Notify), notify.Subject{Kind: notify.Set, Namespace: resolved.Namespace, Name: resolved.Name})
	s = syncer.New(c, d, syncer.Config{Set: resolved, Source: files, Notifier: notifier, AddonCRD: crdYAML, DefaultPruneDelay: defaultPruneDelay, Options: changeset.Options{
		Prune:           changeset.PruneMode(o.Prune),
		PruneDelay:      o.PruneDelay,
		Wait:            o.Wait,
		TakeOver:        o.TakeOver,
		NewPaths:        o.NewPaths,
		CreateNamespace: o.CreateNamespace,
		NewValues:       o.NewValues,
		NoHooks:         o.NoHooks,
		AskOwners:       true,
		Rerender:        true,
		SlowWrite:       cmp.Or(o.slowWrite, syncer.SlowWrite),
	}})
	return d.Run(ctx, func(ctx context.Context) error {
		defer notifier.Start(ctx, func(err error) { d.Log().Warn("cannot notify", "error", err) })()
		defer hook.Start(ctx, l, d.Log(), files.Fetch)()
		lead(ctx, d, l, s)
		return nil
	})
}

// lead is the process around the loop of a set. It claims the lease once the files
// have been read, and is ready while the set's passes go through.
func lead(ctx context.Context, d *daemon.Daemon, l *lease.Lease, s *syncer.Syncer) {
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() { s.WatchSource(ctx, l.Announce) })
	if !s.WaitForSource(ctx) {
		return
	}
	d.Lead(ctx, l, applyset.CommandSync, func(ctx context.Context) error {
		s.Run(ctx, func(err error) {
			d.Trouble(err)
			d.SetReady(err == nil)
		})
		return nil
	})
}
