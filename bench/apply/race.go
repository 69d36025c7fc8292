package main

import (
	"context"
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"time"

	"github.com/kubetend/tend/bench/internal/sandbox"
)

// A race has contenders apply one work in turns. Each turn has a new sandbox, as the
// server takes longer to create a Service the more there are.
type race struct {
	work
	contenders []contender
	mode       sandbox.Mode
	// rounds is how many turns each contender has.
	rounds int
	// plan is the runs of one turn.
	plan func(contender) []situation
	// delay is what a proxy adds to each round trip.
	delay time.Duration
	// populates leaves the sandbox of tend's first turn in bench.populated.
	populates bool
}

type turn struct {
	who   contender
	round int
}

// turns interleaves the contenders, and each round begins with the next one.
func (r race) turns() []turn {
	var turns []turn
	for round := range r.rounds {
		for i := range r.contenders {
			turns = append(turns, turn{r.contenders[(round+i)%len(r.contenders)], round})
		}
	}
	return turns
}

func (b *bench) race(ctx context.Context, r race) error {
	for _, t := range r.turns() {
		err := b.withNewCluster(ctx, r.mode, func(c *cluster) error {
			if r.populates && t == (turn{tend, 0}) {
				b.populated = c.dir
			}
			return c.behind(ctx, r.delay, func() error {
				if err := b.warmUp(ctx, c, t.who); err != nil {
					return err
				}
				return b.play(ctx, c, r.work, soleNamespace, t.who, r.plan(t.who))
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// behind has the contenders reach the cluster through a proxy, if there is a delay to add.
func (c *cluster) behind(ctx context.Context, delay time.Duration, use func() error) error {
	if delay == 0 {
		return use()
	}
	return withDelay(ctx, strings.TrimPrefix(c.admin.Host, "https://"), delay, func(address string) error {
		if err := c.route("https://" + address); err != nil {
			return err
		}
		return use()
	})
}

// play runs one turn, and records it under the work's title.
func (b *bench) play(ctx context.Context, c *cluster, w work, namespace string, who contender, plan []situation) error {
	s, err := newSet(w, filepath.Join(c.dir, namespace), namespace)
	if err != nil {
		return err
	}
	var figures []string
	for _, in := range plan {
		taken, err := b.sample(ctx, who, c, s, in)
		if err != nil {
			return err
		}
		k := key{w.title, in, who}
		b.results[k] = append(b.results[k], taken)
		figures = append(figures, fmt.Sprintf("%s %s (requests: %.0f)", in, taken.Elapsed.Round(time.Millisecond), taken.requests))
	}
	log.Printf("%s, %s: %s", w.title, who, strings.Join(figures, ", "))
	return nil
}
