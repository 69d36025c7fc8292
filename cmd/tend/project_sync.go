package main

import (
	"context"
	"log/slog"
	"runtime/debug"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/project/spec"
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
	p, s, err := syncing.Start{Search: a.search(options), Site: a.connectToOne, Chosen: chosen, Listen: flags.listen, Log: log}.Open(ctx)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer p.Close()
	if err := a.confirmSite(ctx, s); err != nil {
		return err
	}
	daemon.SpareMemory(daemon.ManyLoops)
	passes := flags.passOptions()
	passes.PruneDelay = flags.pruneDelay
	config := s.Config(p, passes, chosen)
	if !flags.hasPruneDelay {
		config.PolledPruneDelay = 2 * flags.poll
	}
	return syncing.Run(ctx, syncing.Config{
		Config: config, AddonCRD: addon.CRD(), AtRest: debug.FreeOSMemory, Remotes: p, Hook: hook,
		Listen: flags.listen, Log: log, Notify: a.receiver(s.Name),
	})
}

// unlessStopped drops the error of a loop that has been told to stop, as that is how it ends.
func unlessStopped(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}

func (a *app) connectToOne(p *spec.Project) (sites.Site, error) {
	cluster, err := a.choice().One(p)
	if err != nil {
		return sites.Site{}, err
	}
	return a.connectTo(p, cluster)
}
