package board

import (
	"errors"
	"testing"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
)

func TestAdvanceOpensOnceAnAppHasBeenReadyWithItsContent(t *testing.T) {
	type report = changeset.Report
	var (
		ready   = record.Progress{Phase: record.Applied, Applied: "old", Ready: true}
		shut    = Gate{App: "infra", State: "is not ready"}
		pending = []changeset.Outcome{changeset.Outcome{Declared: true}.Waiting(changeset.ForOthers, "waits")}
		broken  = []changeset.Problem{{Source: "a.yaml", Err: errors.New("torn")}}
	)
	for name, c := range map[string]struct {
		pass    Pass
		changed bool
		phase   record.Phase
		applied string
		open    bool
	}{
		"unchanged":                       {Pass{Digest: "old"}, false, record.Applied, "old", true},
		"unchanged, with a pod down":      {Pass{Digest: "old", Assessed: true, Report: report{Unready: "down"}}, false, record.Applied, "old", true},
		"unchanged, with a failed pod":    {Pass{Digest: "old", Assessed: true, Report: report{Unready: "down", Hopeless: true}}, false, record.Applied, "old", true},
		"unchanged, behind a gate":        {Pass{Digest: "old", Gate: shut}, false, record.Applied, "old", true},
		"paused":                          {Pass{Digest: "old", Report: report{Paused: true}}, false, record.Paused, "old", true},
		"paused, with new content":        {Pass{Digest: "new", Report: report{Paused: true}}, false, record.Paused, "old", false},
		"only a secret value has changed": {Pass{Digest: "old", Assessed: true, Report: report{Unready: "down"}}, true, record.Applied, "old", false},
		"new, and ready":                  {Pass{Digest: "new", Assessed: true}, true, record.Applied, "new", true},
		"new, and not ready":              {Pass{Digest: "new", Assessed: true, Report: report{Unready: "down"}}, true, record.Applied, "new", false},
		"new, and not assessed":           {Pass{Digest: "new"}, true, record.Applied, "new", false},
		"new, and never to be ready":      {Pass{Digest: "new", Assessed: true, Report: report{Unready: "down", Hopeless: true}}, true, record.Failed, "new", false},
		"new, and written in part":        {Pass{Digest: "new", Assessed: true, Report: report{Outcomes: pending}}, true, record.Applying, "old", false},
		"new, behind a gate":              {Pass{Digest: "new", Gate: shut, Report: report{Outcomes: pending}}, false, record.Waiting, "old", false},
		"withheld":                        {Pass{Digest: "old", Gate: shut, Withheld: true}, false, record.Waiting, "old", false},
		"not chosen, with writes to come": {Pass{Digest: "old", Withheld: true}, false, record.Applying, "old", false},
		"a broken file":                   {Pass{Digest: "old", Report: report{Problems: broken}}, false, record.Failed, "old", false},
		"a build that has yet to end":     {Pass{Digest: "old", Report: report{Problems: []changeset.Problem{{Err: origin.ErrBuilding}}}}, false, record.Applying, "old", false},
		"a pass that could not go on":     {Pass{Digest: "old", Err: errors.New("down")}, false, record.Failed, "old", false},
	} {
		t.Run(name, func(t *testing.T) {
			if got, open := advance(ready, c.pass, c.changed); got.Phase != c.phase || got.Applied != c.applied || open != c.open {
				t.Errorf("got %+v and open %t, want %s with %q and open %t", got, open, c.phase, c.applied, c.open)
			}
		})
	}
}

func set(name string) object.Set { return object.Set{Name: name, Namespace: "ops"} }

// diamond returns a board on which c comes after a and b, and d after c. All have the ticket 1.
func diamond() *Board {
	b := New(record.State{})
	declare(b, map[object.Set]int{set("a"): 1, set("b"): 1, set("c"): 1, set("d"): 1})
	return b
}

func declare(b *Board, tickets map[object.Set]int) {
	b.Declare("", []record.App{
		{Name: "a", Namespace: "ops"}, {Name: "b", Namespace: "ops"},
		{Name: "c", Namespace: "ops", After: []string{"a", "b"}}, {Name: "d", Namespace: "ops", After: []string{"c"}},
	}, tickets)
}

func succeed(b *Board, names ...string) {
	for _, name := range names {
		b.Note(set(name), Pass{Ticket: 1, Digest: "1", Assessed: true})
	}
}

func TestAGateNamesTheAppThatIsInTheWay(t *testing.T) {
	fail := func(b *Board, name string) { b.Note(set(name), Pass{Ticket: 1, Err: errors.New("down")}) }
	for name, c := range map[string]struct {
		happens func(*Board)
		want    Gate
	}{
		"nothing yet":                        {func(*Board) {}, Gate{App: "a", State: "is not applied yet"}},
		"one of two":                         {func(b *Board) { succeed(b, "a") }, Gate{App: "b", State: "is not applied yet"}},
		"both":                               {func(b *Board) { succeed(b, "a", "b") }, Gate{App: "c", State: "is not applied yet"}},
		"all":                                {func(b *Board) { succeed(b, "a", "b", "c") }, Gate{}},
		"only the nearest":                   {func(b *Board) { succeed(b, "c") }, Gate{App: "a", State: "is not applied yet"}},
		"a failure":                          {func(b *Board) { fail(b, "a") }, Gate{App: "a", State: "has failed"}},
		"a failure for good":                 {func(b *Board) { fail(b, "b"); b.End(set("b")) }, Gate{App: "b", State: "has failed", Final: true}},
		"an end in success":                  {func(b *Board) { succeed(b, "a", "b", "c"); b.End(set("a")) }, Gate{}},
		"a commit that changes none of them": {func(b *Board) { succeed(b, "a", "b", "c"); declare(b, nil) }, Gate{}},
		"a commit that changes the first": {
			func(b *Board) { succeed(b, "a", "b", "c"); declare(b, map[object.Set]int{set("a"): 2}) }, Gate{App: "a", State: "is not applied yet"},
		},
		"a late pass over the last commit": {
			func(b *Board) { b.Expect(set("a"), 2); succeed(b, "a", "b", "c") }, Gate{App: "a", State: "is not applied yet"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := diamond()
			if c.happens(b); b.Of(set("d")).Gate != c.want {
				t.Errorf("got %+v, want %+v", b.Of(set("d")).Gate, c.want)
			}
		})
	}
}

func TestAnInputThatIsNoLongerTheNewestStaysBehindItsGate(t *testing.T) {
	b := diamond()
	succeed(b, "a", "b")
	if b.Expect(set("c"), 2); b.GateOf(set("c"), 1).Open() || !b.GateOf(set("c"), 2).Open() {
		t.Errorf("the old input has %+v, and the new one %+v", b.GateOf(set("c"), 1), b.GateOf(set("c"), 2))
	}
}

func TestTheResultIsThatOfTheAppWhichIsFurthestBehind(t *testing.T) {
	b := diamond()
	want := func(result revision.Result, cause string) {
		t.Helper()
		if got, why := b.Result(); got != result || why != cause {
			t.Errorf("got %s %q, want %s %q", got, why, result, cause)
		}
	}
	succeed(b, "a", "b", "c")
	want(revision.Applying, "")
	b.Note(set("d"), Pass{Ticket: 1, Digest: "1"})
	want(revision.Applied, "")
	succeed(b, "d")
	want(revision.Ready, "")
	b.Note(set("b"), Pass{Ticket: 1, Err: errors.New("down")})
	want(revision.Failed, "the app b: down")
}
