package chaos

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	laneCount                 = 3
	laneOfSync, laneOfProject = 0, 2
	// mostAtOnce is how many faults a round may have.
	mostAtOnce = 3
)

// A round is faults that strike together.
type round []fault

// deal returns the rounds of each lane: total faults in the catalogue's shares, and
// at least one of each kind.
func deal(dice *rand.Rand, total int) (lanes [laneCount][]round) {
	var hands [laneCount][]fault
	kinds, dealt, shares, first := catalogue(), 0, 0, dice.IntN(laneCount)
	for i, f := range kinds {
		shares += f.share
		due := min(total*shares/1000, total-(len(kinds)-1-i))
		for range max(1, due-dealt) {
			lane := (first + dealt) % laneCount
			if f.needsFiles {
				lane = laneOfSync
			} else if f.needsRepository {
				lane = laneOfProject
			}
			hands[lane] = append(hands[lane], f)
			dealt++
		}
	}
	for i, hand := range hands {
		lanes[i] = gather(dice, order(dice, hand))
	}
	return lanes
}

// order shuffles a hand, but for two things. The fatal faults all come in the first
// half, so that the last processes live long enough to show a leak. And a restart
// comes first of all, as the garbage collector otherwise takes 30 seconds to learn
// of the parents' kind.
func order(dice *rand.Rand, hand []fault) []fault {
	shuffle := func(part []fault) {
		dice.Shuffle(len(part), func(i, j int) { part[i], part[j] = part[j], part[i] })
	}
	var fatal, others []fault
	for _, f := range hand {
		if f.fatal {
			fatal = append(fatal, f)
		} else {
			others = append(others, f)
		}
	}
	shuffle(others)
	if i := slices.IndexFunc(others, func(f fault) bool { return f.name == restartName }); i >= 0 {
		others[0], others[i] = others[i], others[0]
	}
	hand = slices.Concat(others[:1], fatal, others[1:])
	shuffle(hand[1 : len(hand)/2])
	return hand
}

// gather groups neighbours into rounds.
func gather(dice *rand.Rand, hand []fault) (rounds []round) {
	room := 0
	for _, f := range hand {
		clashes := func(other fault) bool {
			return other.name == f.name || other.deposes && f.deposes || other.opens && f.opens
		}
		if room == 0 || slices.ContainsFunc(rounds[len(rounds)-1], clashes) {
			rounds, room = append(rounds, nil), 1+dice.IntN(mostAtOnce)
		}
		if last := &rounds[len(rounds)-1]; f.opens {
			*last = slices.Insert(*last, 0, f)
		} else {
			*last = append(*last, f)
		}
		room--
	}
	return rounds
}

func (r round) names() (names []string) {
	for _, f := range r {
		names = append(names, f.name)
	}
	return names
}

func TestDealKeepsToTheShares(t *testing.T) {
	for _, total := range []int{0, 20, 100, 1000} {
		counts, sum := map[string]int{}, 0
		for _, rounds := range deal(rand.New(rand.NewPCG(1, 0)), total) {
			for _, f := range slices.Concat(rounds...) {
				counts[f.name]++
				sum++
			}
		}
		if want := max(total, len(catalogue())); sum != want {
			t.Errorf("of %d faults, %d were dealt; want %d", total, sum, want)
		}
		for _, f := range catalogue() {
			if got := counts[f.name]; got == 0 || total == 1000 && got != f.share {
				t.Errorf("of %d faults, %d are %q, whose share is %d", total, got, f.name, f.share)
			}
		}
	}
}

func TestDealFollowsFromTheSeed(t *testing.T) {
	same := func(a, b uint64) bool {
		return slices.EqualFunc(deal(rand.New(rand.NewPCG(a, 0)), 100)[0], deal(rand.New(rand.NewPCG(b, 0)), 100)[0],
			func(x, y round) bool { return slices.Equal(x.names(), y.names()) })
	}
	if !same(1, 1) || same(1, 2) {
		t.Errorf("the same seed gives the same rounds: %t; another does: %t", same(1, 1), same(1, 2))
	}
}
