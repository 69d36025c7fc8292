package main

import (
	"context"
	"fmt"

	"github.com/kubetend/tend/bench/internal/sandbox"
)

func (b *bench) newRace(w work) race {
	return race{work: w, contenders: b.contenders, mode: sandbox.Bare, rounds: b.rounds, plan: everySituation}
}

func (b *bench) smallRace(oneFile bool) race { return b.newRace(apps(b.objects, oneFile)) }

func (b *bench) largeRace(oneFile bool) race {
	r := b.newRace(apps(tenfold*b.objects, oneFile))
	r.populates = !oneFile
	return r
}

func (b *bench) latencyRace() race {
	r := b.smallRace(false)
	r.title, r.delay = fmt.Sprintf("%s, %d ms away", r.title, b.delay.Milliseconds()), b.delay
	r.plan = func(contender) []situation { return []situation{created} }
	return r
}

func (b *bench) prometheusRace() race { return b.newRace(kubePrometheus(b.corpus)) }

// everySituation has the floor only create, as it decides nothing.
func everySituation(who contender) []situation {
	if who == floor {
		return []situation{created}
	}
	return situations()
}

func (b *bench) measureSmall(ctx context.Context) ([]goal, error) {
	return b.compare(ctx, b.smallRace(false), applyGoals)
}

func (b *bench) measureLarge(ctx context.Context) ([]goal, error) {
	return b.compare(ctx, b.largeRace(false), applyGoals)
}

func (b *bench) measureLatency(ctx context.Context) ([]goal, error) {
	return b.compare(ctx, b.latencyRace(), latencyGoals)
}

func (b *bench) measurePrometheus(ctx context.Context) ([]goal, error) {
	if b.corpus == "" {
		fmt.Println("kube-prometheus is skipped: set TEND_CORPUS to a directory that has kube-prometheus/manifests.")
		return nil, nil
	}
	return b.compare(ctx, b.prometheusRace(), applyGoals)
}

func (b *bench) compare(ctx context.Context, r race, goals func(results, string) []goal) ([]goal, error) {
	if err := b.race(ctx, r); err != nil {
		return nil, err
	}
	var columns []column
	for _, who := range r.contenders {
		columns = append(columns, column{who.title(), r.title, who})
	}
	fmt.Printf("### %s\n\n%s\n", r.title, b.results.markdown(columns))
	return goals(b.results, r.title), nil
}

func applyGoals(r results, title string) []goal {
	took := func(in situation, who contender) float64 { return r.median(key{title, in, who}, seconds) }
	goals := []goal{
		{title + ", new: time against the floor's", took(created, tend) / took(created, floor), atMost, 1.2, times},
		{title + ", new: faster than kubectl", took(created, kubectl) / took(created, tend), atLeast, 1.5, times},
	}
	for _, in := range []situation{unchanged, changed} {
		name := fmt.Sprintf("%s, %s: ", title, in)
		goals = append(goals,
			goal{name + "faster than kubectl", took(in, kubectl) / took(in, tend), atLeast, 10, times},
			goal{name + "requests", r.median(key{title, in, tend}, requestCount), atMost, 20, ""})
	}
	return goals
}

func latencyGoals(r results, title string) []goal {
	gain := r.median(key{title, created, kubectl}, seconds) / r.median(key{title, created, tend}, seconds)
	return []goal{{title + ", new: faster than kubectl", gain, atLeast, 5, times}}
}
