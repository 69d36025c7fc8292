package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

type options struct {
	parts                        []string
	contenders                   []contender
	objects, apps, crowd, rounds int
	delay, rest, timeout         time.Duration
	sandbox, tend, kubectl, flux string
	corpus, chart, manifests     string
	helm, helmChart              string
}

func parseFlags(args []string) (options, error) {
	var names []string
	for _, p := range parts() {
		names = append(names, p.name)
	}
	var o options
	flags := flag.NewFlagSet("bench-apply", flag.ExitOnError)
	chosen := flags.String("parts", strings.Join(names, ","), "what to measure")
	peers := flags.String("peers", "kubectl,flux,floor", "what to measure beside tend; may be empty. The part chart always has helm")
	flags.IntVar(&o.objects, "objects", 1000, "objects in the small set; the large one has ten times as many, and sync's small one a tenth")
	flags.IntVar(&o.apps, "apps", 1000, "apps of four objects in the large project; the small one has a tenth of them")
	flags.IntVar(&o.crowd, "crowd", 50_000, "objects in other namespaces, in the part crowd")
	flags.IntVar(&o.rounds, "rounds", 3, "rounds of which to take the median")
	flags.DurationVar(&o.delay, "delay", 20*time.Millisecond, "what the proxy adds to a round trip")
	flags.DurationVar(&o.rest, "rest", 30*time.Second, "how long to observe sync at rest")
	flags.DurationVar(&o.timeout, "timeout", time.Hour, "the limit for one part")
	flags.StringVar(&o.sandbox, "sandbox", "bin/tend-sandbox", "the sandbox's `binary`")
	flags.StringVar(&o.tend, "tend", "bin/tend", "tend's `binary`")
	flags.StringVar(&o.kubectl, "kubectl", "kubectl", "kubectl's `binary`, or its name in PATH")
	flags.StringVar(&o.flux, "flux", "bin/bench-apply-flux", "the `binary` of bench/apply/flux")
	flags.StringVar(&o.helm, "helm", "helm", "helm's `binary`, or its name in PATH")
	flags.StringVar(&o.helmChart, "helm-chart", os.Getenv("TEND_CHART"), "the `directory` of kube-prometheus-stack, with its dependencies in charts/; by default $TEND_CHART")
	flags.StringVar(&o.corpus, "corpus", os.Getenv("TEND_CORPUS"), "the `directory` that has kube-prometheus/manifests; by default $TEND_CORPUS")
	flags.StringVar(&o.chart, "chart", "", "draw an SVG chart in this `file`")
	flags.StringVar(&o.manifests, "manifests", "", "write the generated sets to this `directory`, and measure nothing")
	if err := flags.Parse(args); err != nil {
		return o, err
	}

	var partsErr, peersErr error
	o.parts, partsErr = choose("part", *chosen, names)
	o.contenders, peersErr = choose("peer", *peers, []contender{kubectl, flux, floor})
	o.contenders = slices.Insert(o.contenders, 0, tend)
	switch {
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case o.objects < 40:
		return o, errors.New("-objects must be at least 40")
	case o.apps < tenfold:
		return o, errors.New("-apps must be at least 10")
	case min(o.rounds, o.crowd) < 1:
		return o, errors.New("-rounds and -crowd must be at least 1")
	case min(o.delay, o.rest, o.timeout) <= 0:
		return o, errors.New("-delay, -rest and -timeout must be above 0")
	}
	return o, errors.Join(partsErr, peersErr)
}

// choose returns those of all that a list with commas names, in the order of all.
func choose[T ~string](what, list string, all []T) ([]T, error) {
	names := strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	for _, name := range names {
		if !slices.Contains(all, T(name)) {
			return nil, fmt.Errorf("unknown %s %q: choose among %v", what, name, all)
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(name T) bool { return !slices.Contains(names, string(name)) }), nil
}
