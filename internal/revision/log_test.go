package revision

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/fields"
)

// commit returns a hash that starts with n.
func commit(n int) string { return fmt.Sprintf("%07d", n) + strings.Repeat("f", 33) }

// run is one of a commit whose ancestors are those with the lower numbers.
func run(n int, result Result) Entry {
	e := Entry{Versions: Versions{Revision: commit(n)}, Result: result, Time: time.Unix(int64(n), 0)}
	for ancestor := n - 1; ancestor > 0; ancestor-- {
		e.Includes = append(e.Includes, commit(ancestor))
	}
	return e
}

func logOf(runs ...Entry) (l Log) {
	for _, r := range runs {
		l = l.Note(r)
	}
	return l
}

func with(e Entry, edit func(*Entry)) Entry {
	edit(&e)
	return e
}

func TestANameMatchesByPrefixAndNeverAChangedWorkTree(t *testing.T) {
	digest := "sha256:" + strings.Repeat("ab", 32)
	for _, c := range []struct {
		name, revision string
		want           bool
	}{
		{commit(1), commit(1), true},
		{"0000001", commit(1), true},
		{"0000001FF", commit(1), true},
		{"000000", commit(1), false},
		{"", commit(1), false},
		{"0000002", commit(1), false},
		{"0000001", commit(1) + DirtySuffix, false},
		{commit(1) + DirtySuffix, commit(1) + DirtySuffix, false},
		{"abababa", digest, true},
		{Short(digest), digest, true},
		{"sha256:", digest, false},
		{"v1.2", "v1.2", true},
		{"release-1", "release-10", false},
		{"", "", false},
	} {
		if got := Matches(c.name, c.revision); got != c.want {
			t.Errorf("Matches(%q, %q) is %t", c.name, c.revision, got)
		}
	}
}

func TestARunOfTheCurrentRevisionIsMergedIntoItsEntry(t *testing.T) {
	changing := func(e *Entry) { e.Changes.Changed = 1 }
	for name, c := range map[string]struct {
		was  Result
		run  Entry
		want Result
	}{
		"it ends":                           {Applying, run(1, Applied), Applied},
		"it becomes ready":                  {Applied, run(1, Ready), Ready},
		"a pod goes down":                   {Ready, run(1, Applied), Ready},
		"a repair waits":                    {Ready, run(1, Applying), Ready},
		"a variable changes an object":      {Ready, with(run(1, Applied), changing), Applied},
		"it fails later":                    {Ready, run(1, Failed), Failed},
		"what was in its way has been gone": {Failed, run(1, Applied), Applied},
	} {
		before := logOf(run(1, c.was))
		stored := fields.Encode(before)
		after := before.Note(c.run)
		if len(after.History) != 1 || after.History[0].Result != c.want || after.History[0].Changes != c.run.Changes {
			t.Errorf("%s: got %+v", name, after.History)
		}
		if string(fields.Encode(before)) != string(stored) {
			t.Errorf("%s: the earlier log has changed", name)
		}
	}
}

func TestARunThatChangesNothingLeavesTheLogAsItIs(t *testing.T) {
	before := logOf(run(1, Ready), run(3, Ready))
	if after := before.Note(with(run(3, Ready), func(e *Entry) { e.Time = time.Now() })); !reflect.DeepEqual(after, before) {
		t.Errorf("got %+v", after)
	}
	if l := logOf(Entry{Result: Applied}); len(l.History) > 0 {
		t.Errorf("a set without a revision has %+v", l.History)
	}
}

func TestAnotherChartOrAppIsAnotherEntry(t *testing.T) {
	chart := func(version string, result Result) Entry {
		return with(run(1, result), func(e *Entry) { e.Charts = map[string]string{"ns/db": version} })
	}
	app := func(n int) Entry {
		return with(run(1, Applying), func(e *Entry) { e.Apps = map[string]string{"web": commit(n)} })
	}
	for name, c := range map[string]struct {
		log  Log
		want int
	}{
		"a range gives a newer chart":     {logOf(chart("1.0.0", Applied), chart("1.1.0", Applied)), 2},
		"a chart is rendered in its turn": {logOf(chart("1.0.0", Applying), chart("1.1.0", Applied)), 1},
		"an app has a new commit":         {logOf(app(7), app(8)), 2},
	} {
		if got := len(c.log.History); got != c.want {
			t.Errorf("%s: %d entries, want %d", name, got, c.want)
		}
	}
}

func TestALogIsBounded(t *testing.T) {
	var l, large Log
	apps := map[string]string{}
	for i := range 1000 {
		apps[fmt.Sprint("app-", i)] = commit(i)
	}
	for n := 1; n <= 15; n++ {
		l = l.Note(run(n*200, Applied))
		large = large.Note(with(run(n, Applied), func(e *Entry) { e.Apps = apps }))
	}
	if len(l.History) != MaxEntries || len(l.History[0].Includes) != MaxIncludes || l.History[0].Revision != commit(3000) {
		t.Errorf("got %d entries, the first with %d commits", len(l.History), len(l.History[0].Includes))
	}
	if size := len(fields.Encode(large)); size > 256<<10 || len(large.History) < 2 {
		t.Errorf("%d entries take %d bytes", len(large.History), size)
	}
}

func TestALaterCommitCountsForThoseThatItIncludes(t *testing.T) {
	forced := with(run(9, Applied), func(e *Entry) { e.Includes = []string{commit(2), commit(1)} })
	dirty := with(run(5, Applied), func(e *Entry) { e.Revision += DirtySuffix })
	for name, c := range map[string]struct {
		log     Log
		yes, no []int
	}{
		"commits that were skipped": {logOf(run(1, Ready), run(4, Applied)), []int{1, 2, 3, 4}, []int{5}},
		"through several entries":   {logOf(run(2, Ready), run(4, Failed), run(6, Applied)), []int{1, 2, 3, 4, 5, 6}, []int{7}},
		"a force push":              {logOf(run(2, Ready), run(4, Ready), forced), []int{1, 2, 9}, []int{3, 4}},
		"a rollback":                {logOf(run(2, Ready), run(4, Ready), run(2, Applied)), []int{1, 2}, []int{3, 4}},
		"a rollback that has ended": {logOf(run(2, Ready), run(4, Ready), run(2, Ready), run(5, Ready)), []int{1, 2, 3, 4, 5}, nil},
		"a changed work tree":       {logOf(run(4, Ready), dirty), nil, []int{4, 5}},
	} {
		for want, numbers := range map[bool][]int{true: c.yes, false: c.no} {
			for _, n := range numbers {
				if _, got := c.log.Reached(commit(n)[:MinPrefix]); got != want {
					t.Errorf("%s: commit %d is reached: %t", name, n, got)
				}
			}
		}
	}
}

func TestAPinNamesOnlyARevisionOfTheHistory(t *testing.T) {
	named := func(revision string) Entry { return Entry{Versions: Versions{Revision: revision}, Result: Applied} }
	three := logOf(run(1, Ready), run(3, Ready), run(4, Failed))
	for _, c := range []struct {
		log        Log
		name, want string
	}{
		{three, "", commit(3)},
		{three, "0000001", commit(1)},
		{three, "0000002", "the history has no revision 0000002"},
		{Log{}, "", "no revision is recorded"},
		{logOf(run(1, Ready)), "", "no revision before the current one"},
		{logOf(named(commit(1)+DirtySuffix), run(2, Ready)), "", "was a changed work tree"},
		{logOf(named("build-7"), named("build-8")), "build-7", "neither a commit nor a digest"},
		{logOf(named(commit(1)), named(commit(1)[:39]+"0")), "0000001", "give more digits"},
	} {
		target, err := c.log.Target(c.name)
		if got := fmt.Sprint(target.Revision, err); !strings.Contains(got, c.want) {
			t.Errorf("Target(%q) gives %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAWaitEndsOnlyWithTheRevisionThatItIsFor(t *testing.T) {
	failed := with(run(2, Failed), func(e *Entry) { e.Cause = "it is broken\nand here is its log" })
	two := logOf(run(1, Ready), run(2, Ready))
	pinned := two.Pinned(two.History[1], time.Now())
	for name, c := range map[string]struct {
		Standing
		name, waiting, err string
	}{
		"no record":                {Standing{}, "", "does not exist", ""},
		"applied":                  {Standing{Log: two}, "0000001", "", ""},
		"being applied":            {Standing{Log: logOf(run(1, Applying))}, "", "is being applied", ""},
		"behind":                   {Standing{Log: two}, "0000003", "does not include 0000003", ""},
		"failed":                   {Standing{Log: logOf(failed)}, "0000002", "", "has failed: it is broken$"},
		"an earlier one failed":    {Standing{Log: logOf(failed)}, "0000003", "does not include", ""},
		"paused and behind":        {Standing{Log: two, Paused: true}, "0000003", "", "is paused"},
		"paused at it":             {Standing{Log: two, Paused: true}, "0000002", "", ""},
		"pinned and behind":        {Standing{Log: pinned}, "0000003", "", "is pinned"},
		"a rollback has not begun": {Standing{Log: pinned}, "", "has yet to be rolled back", ""},
		"a rollback has ended":     {Standing{Log: pinned.Note(run(1, Applied))}, "0000001", "", ""},
	} {
		waiting, err := c.Applied(c.name)
		if (waiting == "") != (c.waiting == "") || !strings.Contains(waiting, c.waiting) || (err == nil) != (c.err == "") || !strings.Contains(fmt.Sprint(err, "$"), c.err) {
			t.Errorf("%s: got %q and %v", name, waiting, err)
		}
	}
}
