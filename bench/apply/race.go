package main

import (
	"context"
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"time"
)

// A race has contenders apply one work in turns. A turn begins with new objects.
type race struct {
	work
	contenders []contender
	// rounds is how many turns each contender has.
	rounds int
	// plan is the runs of one turn.
	plan func(contender) []situation
	// apart gives each turn a new sandbox. Otherwise it gets a new namespace in one
	// that all share.
	apart bool
	// delay is what a proxy adds to each round trip in the shared sandbox.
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
	if r.apart {
		return b.raceApart(ctx, r)
	}
	return b.withNewCluster(ctx, func(c *cluster) error {
		if r.delay == 0 {
			return b.raceTogether(ctx, r, c)
		}
		return withDelay(ctx, strings.TrimPrefix(c.admin.Host, "https://"), r.delay, func(address string) error {
			if err := c.route("https://" + address); err != nil {
				return err
			}
			return b.raceTogether(ctx, r, c)
		})
	})
}

func (b *bench) raceTogether(ctx context.Context, r race, c *cluster) error {
	if err := b.warmUp(ctx, c, r.contenders...); err != nil {
		return err
	}
	for i, t := range r.turns() {
		if err := b.play(ctx, c, r.work, fmt.Sprintf("shop-%02d", i), t.who, r.plan(t.who)); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) raceApart(ctx context.Context, r race) error {
	for _, t := range r.turns() {
		err := b.withNewCluster(ctx, func(c *cluster) error {
			if r.populates && t == (turn{tend, 0}) {
				b.populated = c.dir
			}
			if err := b.warmUp(ctx, c, t.who); err != nil {
				return err
			}
			return b.play(ctx, c, r.work, soleNamespace, t.who, r.plan(t.who))
		})
		if err != nil {
			return err
		}
	}
	return nil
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
