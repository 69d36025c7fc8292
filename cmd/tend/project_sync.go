package main

import (
	"context"
	"log/slog"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/syncing"
)

// syncProject does the work of sync -p.
func (a *app) syncProject(ctx context.Context, chosen []string, flags syncFlags, options files.Options, log *slog.Logger) error {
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
	passes.PruneDelay = flags.pruneDelay
	return syncing.Run(ctx, syncing.Config{Config: s.config(p, passes, chosen), AddonCRD: addon.CRD(), Listen: flags.listen, Log: log, Notify: a.receiver(s.Name)})
}
