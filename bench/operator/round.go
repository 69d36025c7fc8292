package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/bench/internal/process"
	"github.com/kubetend/tend/bench/internal/sandbox"
)

// A result is one contender's round.
type result struct {
	// converged is from its start until every parent has its status.
	converged time.Duration
	// first lasts until it is idle. restart is the same for a second process.
	first, rest, restart phase
}

// A phase has the usage at its end, and the writes during it.
type phase struct {
	process.Usage
	writes float64
}

func (b *bench) round(ctx context.Context, seed, program string, parents int) (r result, err error) {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	err = b.onCopy(ctx, seed, program, func(t *trial) error {
		if err := t.converge(ctx, parents, &r); err != nil {
			return err
		}
		if err := t.cluster.checkChildren(ctx, parents); err != nil {
			return err
		}
		r.restart, err = t.restart(ctx)
		return err
	})
	return r, err
}

// onCopy runs a sandbox on a copy of a seed for as long as use does.
func (b *bench) onCopy(ctx context.Context, seed, program string, use func(*trial) error) error {
	dir := filepath.Join(b.dir, "round")
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, os.DirFS(seed)), os.Chmod(dir, 0o700)); err != nil {
		return err
	}
	return sandbox.Run(ctx, b.sandbox, dir, sandbox.Bare, func(config *rest.Config) error {
		c, err := newCluster(config)
		if err != nil {
			return err
		}
		return use(&trial{bench: b, cluster: c, dir: dir, program: program})
	})
}

// restart runs the contender until it is idle.
func (t *trial) restart(ctx context.Context) (ended phase, err error) {
	err = t.with(ctx, func(p *process.Process) error {
		ended, err = t.endPhase(ctx, p)
		return err
	})
	return ended, err
}

// A trial is one contender on one sandbox.
type trial struct {
	*bench
	cluster      cluster
	dir, program string
	// writes are those up to the end of the last phase.
	writes float64
}

func (t *trial) converge(ctx context.Context, parents int, r *result) (err error) {
	observed, err := t.cluster.watchStatuses(ctx, parents)
	if err != nil {
		return err
	}
	if t.writes, err = t.cluster.countWrites(ctx); err != nil {
		return err
	}
	began := time.Now()
	return t.with(ctx, func(p *process.Process) error {
		select {
		case err = <-observed:
		case <-p.Exited():
			err = errors.New("it has ended by itself")
		}
		if r.converged = time.Since(began); err != nil {
			return err
		}
		if r.first, err = t.endPhase(ctx, p); err != nil {
			return err
		}
		select {
		case <-time.After(t.rest):
		case <-ctx.Done():
		}
		r.rest, err = t.endPhase(ctx, p)
		return err
	})
}

// with runs the contender for as long as use does.
func (t *trial) with(ctx context.Context, use func(*process.Process) error) error {
	return t.withFlags(ctx, filepath.Join(t.bench.dir, filepath.Base(t.program)+".log"), nil, use)
}

func (t *trial) withFlags(ctx context.Context, logFile string, flags []string, use func(*process.Process) error) error {
	log, err := os.Create(logFile)
	if err != nil {
		return err
	}
	p, err := process.Start(ctx, log, t.program, append(flags, "--kubeconfig", sandbox.Kubeconfig(t.dir), "--workers", strconv.Itoa(t.workers))...)
	if err == nil {
		err = errors.Join(use(p), p.Stop())
	}
	return errors.Join(err, log.Close())
}

func (t *trial) endPhase(ctx context.Context, p *process.Process) (phase, error) {
	if err := p.AwaitIdle(ctx); err != nil {
		return phase{}, fmt.Errorf("wait until it is idle: %w", err)
	}
	usage, usageErr := p.Usage()
	before := t.writes
	var err error
	t.writes, err = t.cluster.countWrites(ctx)
	return phase{usage, t.writes - before}, errors.Join(usageErr, err)
}
