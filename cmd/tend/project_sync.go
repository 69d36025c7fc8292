package main

import (
	"context"
	"log/slog"
	"path"
	"runtime/debug"
	"slices"
	"time"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/project/syncing"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/pushhook"
)

// syncProject does the work of sync -p.
func (a *app) syncProject(ctx context.Context, chosen []string, flags syncFlags, options files.Options, log *slog.Logger) error {
	hook, err := pushhook.New(flags.hookSecretFile, flags.listen)
	if err != nil {
		return err
	}
	options.Poll = flags.poll
	p, err := a.openToSync(ctx, options, log)
	if err != nil {
		return err
	}
	defer p.Close()
	cluster, err := a.oneClusterOf(p.Spec())
	if err != nil {
		return err
	}
	s, err := a.connectTo(p.Spec(), cluster)
	if err != nil {
		return err
	}
	// As with a set, a server that is down is waited for.
	for failures := 1; ; failures++ {
		if err = s.identify(ctx); !apierr.Transient(err) && !apierr.Unreachable(err) {
			break
		} else if failures == 1 {
			log.Warn("waiting for the server", "error", err)
		}
		if daemon.Backoff().Wait(ctx, failures, err); ctx.Err() != nil {
			return nil
		}
	}
	if err == nil {
		err = a.confirmSite(ctx, s)
	}
	if err != nil {
		return err
	}
	daemon.SpareMemory(daemon.ManyLoops)
	passes := flags.passOptions()
	if passes.PruneDelay = flags.pruneDelay; !flags.hasPruneDelay && len(p.Remotes()) > 0 {
		passes.PruneDelay = 2 * flags.poll
	}
	return syncing.Run(ctx, syncing.Config{
		Config: s.config(p, passes, chosen), AddonCRD: addon.CRD(), AtRest: debug.FreeOSMemory, Remotes: p, Hook: hook,
		Listen: flags.listen, Log: log, Notify: a.receiver(s.Name),
	})
}

// openToSync opens the project at its newest revision or, if that fails, at the one that a rollback has pinned.
func (a *app) openToSync(ctx context.Context, options files.Options, log *slog.Logger) (*files.Project, error) {
	p, err := files.Open(ctx, a.project.where, options)
	if err == nil {
		return p, nil
	}
	pin := a.findPin(ctx)
	if pin == nil {
		return nil, err
	}
	log.Warn("cannot read the newest revision, so starting from the pinned one", "revision", pin.Revision, "error", err)
	options.Pin = &pin.Versions
	return files.Open(ctx, a.project.where, options)
}

// findPin returns the pin of the one project that the cluster has from the URL of -p, or nil. Without the
// project's file, only the command line and the kubeconfig say which cluster that is.
func (a *app) findPin(ctx context.Context) *revision.Pin {
	at, err := location.Parse(a.project.where)
	if err != nil || at.Kind == location.Local {
		return nil
	}
	client, _, err := a.cluster.connect()
	if err != nil {
		return nil
	}
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	refs, _ := record.List(ctx, (*conn.Conn)(client), a.cluster.namespace) // Without any, the fault of the files is reported.
	var pins []*revision.Pin
	for _, ref := range refs {
		store, err := record.Open(ctx, (*conn.Conn)(client), ref)
		if r := store.Record; err == nil && r.Pin != nil && (a.project.cluster == "" || a.project.cluster == r.Cluster) && wasReadFrom(r.Log, at) {
			pins = append(pins, r.Pin)
		}
	}
	if len(pins) != 1 {
		return nil
	}
	return pins[0]
}

// wasReadFrom reports whether a project's history has the file or the folder at a location, at whichever ref.
func wasReadFrom(log revision.Log, at location.Location) bool {
	return slices.ContainsFunc(log.History, func(e revision.Entry) bool {
		return slices.ContainsFunc(e.URLs, func(url string) bool {
			was, err := location.Parse(url)
			return err == nil && was.URL == at.URL && (was.Path == at.Path || was.Path == path.Join(at.Path, spec.FileName))
		})
	})
}
