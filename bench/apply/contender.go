package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/kubetend/tend/bench/internal/process"
)

type contender string

const (
	tend    contender = "tend"
	kubectl contender = "kubectl"
	flux    contender = "flux"
	floor   contender = "floor"
	helm    contender = "helm"
)

func (c contender) title() string {
	switch c {
	case flux:
		return "Flux's library"
	case floor:
		return "the floor"
	default:
		return string(c)
	}
}

// A situation is how the files stand to the cluster before a run.
type situation string

const (
	created   situation = "new"
	unchanged situation = "unchanged"
	changed   situation = "one changed"
)

func situations() []situation { return []situation{created, unchanged, changed} }

// A sample is one run of a contender.
type sample struct {
	process.Cost
	requests float64
}

// sample has a contender apply a set, and checks the cluster afterwards.
func (b *bench) sample(ctx context.Context, who contender, c *cluster, s *set, in situation) (sample, error) {
	if in == changed {
		if err := s.change(); err != nil {
			return sample{}, err
		}
	}
	before, err := c.requests(ctx)
	if err != nil {
		return sample{}, err
	}
	var cost process.Cost
	err = b.withLog(string(who), func(log io.Writer) (err error) {
		cost, err = b.apply(ctx, log, who, c, s, in)
		return err
	})
	if err == nil {
		err = c.check(ctx, s)
	}
	if err != nil {
		return sample{}, fmt.Errorf("%s, %s: %w", who, in, err)
	}
	after, err := c.requests(ctx)
	if err == nil && after.total() == before.total() {
		err = fmt.Errorf("%s, %s: the server has counted no request", who, in)
	}
	return sample{cost, after.total() - before.total()}, err
}

// warmUp has a contender apply one app. That fills kubectl's cache of discovery
// and OpenAPI, and has the server do what it leaves until a first request.
func (b *bench) warmUp(ctx context.Context, c *cluster, who contender) error {
	const name = "warm"
	s, err := newSet(apps(len(appForms), false), filepath.Join(c.dir, name), name)
	if err == nil {
		_, err = b.sample(ctx, who, c, s, created)
	}
	return err
}

func (b *bench) withLog(name string, use func(io.Writer) error) error {
	log, err := os.Create(filepath.Join(b.dir, name+".log"))
	if err != nil {
		return err
	}
	return errors.Join(use(log), log.Close())
}

func (b *bench) apply(ctx context.Context, log io.Writer, who contender, c *cluster, s *set, in situation) (process.Cost, error) {
	switch who {
	case tend:
		return process.Run(ctx, log, b.tend, append(tendArgs("apply", c, s), "--timeout", "0")...)
	case kubectl:
		return b.applyByKubectl(ctx, log, c, s, in)
	case helm:
		return b.applyByHelm(ctx, log, c, s)
	case flux:
		return process.Run(ctx, log, b.flux, "-kubeconfig", c.kubeconfig(), "-namespace", s.namespace, "-concurrency", strconv.Itoa(inFlight), s.dir)
	default:
		writes := filepath.Join(c.dir, "writes")
		self, err := os.Executable()
		if err := errors.Join(err, prepareWrites(writes, s.objects)); err != nil {
			return process.Cost{}, err
		}
		return process.Run(ctx, log, self, floorCommand, c.kubeconfig(), writes)
	}
}

func tendArgs(command string, c *cluster, s *set) []string {
	if s.chart != "" {
		return append([]string{command}, chartArgs(s.chart, c, s)...)
	}
	if s.project != "" {
		return []string{command, "--project", s.project, "--kubeconfig", c.kubeconfig(), "--namespace", s.namespace}
	}
	return []string{command, "bench", s.dir, "--kubeconfig", c.kubeconfig(), "--namespace", s.namespace}
}

// applyByKubectl takes two runs to install a set that keeps its CRDs in setup/, as
// kube-prometheus does for kubectl's sake. The wait between them is not timed.
func (b *bench) applyByKubectl(ctx context.Context, log io.Writer, c *cluster, s *set, in situation) (process.Cost, error) {
	run := func(args ...string) (process.Cost, error) {
		common := []string{"apply", "--server-side", "--kubeconfig", c.kubeconfig(), "--cache-dir", filepath.Join(c.dir, "kubectl-cache")}
		return process.Run(ctx, log, b.kubectl, append(common, args...)...)
	}
	setup := filepath.Join(s.dir, "setup")
	if _, err := os.Stat(setup); err != nil || in != created {
		return run("--recursive", "--filename", s.dir)
	}
	first, err := run("--filename", setup)
	if err != nil {
		return first, err
	}
	if err := c.awaitKinds(ctx, s); err != nil {
		return first, err
	}
	second, err := run("--filename", s.dir)
	return process.Cost{Elapsed: first.Elapsed + second.Elapsed, CPU: first.CPU + second.CPU, PeakRSS: max(first.PeakRSS, second.PeakRSS)}, err
}
