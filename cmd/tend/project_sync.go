package main

import (
	"context"
	"log/slog"
	"runtime/debug"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/syncing"
	"github.com/kubetend/tend/internal/source/pushhook"
)

// syncProject does the work of sync -p.
func (a *app) syncProject(ctx context.Context, chosen []string, flags syncFlags, options files.Options, log *slog.Logger) error {
	hook, err := pushhook.New(flags.hookSecretFile, flags.listen)
	if err != nil {
		return err
	}
	options.Poll = flags.poll
	p, err := files.Open(ctx, a.project.where, options)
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
	daemon.SpareMemory()
	passes := flags.passOptions()
	if passes.PruneDelay = flags.pruneDelay; !flags.hasPruneDelay && len(p.Remotes()) > 0 {
		passes.PruneDelay = 2 * flags.poll
	}
	return syncing.Run(ctx, syncing.Config{
		Config: s.config(p, passes, chosen), AddonCRD: addon.CRD(), AtRest: debug.FreeOSMemory, Remotes: p, Hook: hook,
		Listen: flags.listen, Log: log, Notify: a.receiver(s.Name),
	})
}
