package chaos

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"syscall"
	"testing"
	"text/tabwriter"
	"time"
)

func TestCampaignFindsNoViolation(t *testing.T) {
	t.Parallel()
	t.Logf("seed %d", *seed)
	dice := rand.New(rand.NewPCG(*seed, 0))
	hands := deal(dice, *faults)
	s := newStage(t)
	lanes := []*lane{s.syncLane(t, dice), s.operatorLane(t, dice), s.projectLane(t, dice)}
	for _, l := range lanes {
		l.churn.populate(t)
	}
	for _, l := range lanes {
		l.converge(t)
	}

	var wg sync.WaitGroup
	for i, l := range lanes {
		wg.Go(func() {
			t.Run(l.name, func(lane *testing.T) {
				for played, r := range hands[i] {
					if t.Failed() {
						return
					}
					if l.play(lane, r); (played+1)%restEvery == 0 {
						l.rest(lane, func() {})
						lane.Logf("%d of %d rounds", played+1, len(hands[i]))
					}
				}
			})
		})
	}
	wg.Wait()

	var verdicts []verdict
	for _, l := range lanes {
		// After the last fault of any lane, all must still be at work.
		if !t.Failed() {
			t.Run(l.name+" afterwards", func(t *testing.T) {
				l.churn.editItem(t)
				l.churn.deleteByHand(t)
				// A new leader, too, has nothing to write.
				l.rest(t, func() {
					victim, pid := l.leader()
					victim.end(pid, syscall.SIGTERM)
					l.converge(t)
				})
			})
		}
		verdicts = append(verdicts, l.judge.verdict())
	}
	printFigures(t.Output(), lanes, verdicts)

	for i, l := range lanes {
		for _, violation := range verdicts[i].violations() {
			t.Errorf("%s: %s", l.name, violation)
		}
		for _, trend := range trends(l.history) {
			if trend.flat() {
				t.Logf("%s: %v", l.name, trend)
			} else {
				t.Errorf("%s grows: %v", l.name, trend)
			}
		}
	}
}

func printFigures(w io.Writer, lanes []*lane, verdicts []verdict) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	texts := func(name string, cell func(*lane, verdict) string) {
		fmt.Fprint(table, name)
		for i, l := range lanes {
			fmt.Fprint(table, "\t", cell(l, verdicts[i]))
		}
		fmt.Fprintln(table)
	}
	row := func(name string, count func(*lane, verdict) int) {
		texts(name, func(l *lane, v verdict) string { return fmt.Sprint(count(l, v)) })
	}
	wait := func(name string, percentile int) {
		texts(name, func(l *lane, _ verdict) string {
			if len(l.waits) == 0 {
				return "-"
			}
			return slices.Sorted(slices.Values(l.waits))[(len(l.waits)-1)*percentile/100].Round(100 * time.Millisecond).String()
		})
	}

	texts("", func(l *lane, _ verdict) string { return l.name })
	for _, f := range catalogue() {
		row(f.name, func(l *lane, _ verdict) int { return l.landed[f.name] })
	}
	row("faults that touched nothing, and struck again", func(l *lane, _ verdict) int { return l.dodged })
	row("rounds that converged", func(l *lane, _ verdict) int { return len(l.waits) })
	wait("time to converge, median", 50)
	wait("time to converge, 95th percentile", 95)
	wait("time to converge, longest", 100)
	row("steps of churn", func(l *lane, _ verdict) int { return l.churn.steps })
	row("writes judged", func(_ *lane, v verdict) int { return v.writes })
	row("deletes judged", func(_ *lane, v verdict) int { return v.deletes })
	row("changes of leader", func(_ *lane, v verdict) int { return v.handovers })
	row("times watched at rest", func(_ *lane, v verdict) int { return v.rests })
	row("starts that failed", func(l *lane, _ verdict) int { return int(l.replicas[0].gaveUp.Load() + l.replicas[1].gaveUp.Load()) })
	row("wrong deletes", func(_ *lane, v verdict) int { return len(v.wrongDeletes) })
	row("data lost through owner references", func(_ *lane, v verdict) int { return len(v.lostData) })
	row("ConfigMaps deleted while in use", func(_ *lane, v verdict) int { return len(v.deletedInUse) })
	row("deletes that were not logged", func(_ *lane, v verdict) int { return len(v.unlogged) })
	row("leaked objects", func(_ *lane, v verdict) int { return len(v.leaked) })
	row("writes in another's term", func(_ *lane, v verdict) int { return len(v.twoWriters) })
	row("writes at rest", func(_ *lane, v verdict) int { return len(v.writesAtRest) })
	_ = table.Flush() // to the test's log
}
