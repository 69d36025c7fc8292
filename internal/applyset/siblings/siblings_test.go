package siblings

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
)

// A stance is what one app says of the object of a test.
type stance struct {
	// content is zero if it does not declare the object.
	content             byte
	weak, patch, paused bool
	broken, loading     bool
	account             string
}

// arrange returns the apps a and b, and their claims on a key.
func arrange(key object.Key, stances ...stance) (apps map[string]*app, claims []*claim) {
	apps = map[string]*app{}
	for i, s := range stances {
		name := string(rune('a' + i))
		a := &app{App: App{Set: object.Set{Name: name}, Account: s.account}, label: name, state: whole, recorded: &recorded{paused: s.paused}}
		if apps[name] = a; s.broken {
			a.state = unreadable
		} else if s.loading {
			a.state = loading
		}
		if s.content != 0 {
			c := &claim{app: a, Object: &desired.Object{Declaration: &desired.Declaration{}}}
			c.Key, c.CreateOnly, c.Patch, c.sum[0] = key, s.weak, s.patch, s.content
			a.claims, claims = map[object.Key]*claim{key: c}, append(claims, c)
		}
	}
	return apps, claims
}

func (v verdict) String() string {
	switch {
	case v.err != nil:
		return "refuse: " + v.err.Error()
	case v.wait != "":
		return v.wait
	case v.keeper != nil:
		return "leave to " + v.keeper.label
	case v.successor != nil:
		return "hand to " + v.successor.label
	case v.siblings == nil:
		return "write"
	case len(v.siblings.Givers) > 0:
		return "take from " + strings.Join(slices.Sorted(maps.Keys(v.siblings.Givers)), " ")
	}
	return "create, unless a twin has"
}

func TestJudgeLetsAnAppWriteOnlyWhatNoOtherMayStillWant(t *testing.T) {
	configMap, namespace := object.Key{GroupKind: object.CoreKind("ConfigMap"), Namespace: "ops", Name: "x"}, object.NamespaceKey("x")
	one, two, weak := stance{content: 1}, stance{content: 2}, stance{content: 3, weak: true}
	for name, c := range map[string]struct {
		key         object.Key
		a, b        stance
		owner, want string
	}{
		"new":                              {configMap, one, stance{}, "", "write"},
		"its own":                          {configMap, one, stance{}, "a", "write"},
		"its own, beside a broken app":     {configMap, one, stance{broken: true}, "a", "write"},
		"alike, and absent":                {configMap, one, one, "", "create"},
		"alike, and its own":               {configMap, one, one, "a", "write"},
		"alike, and the other's":           {configMap, one, one, "b", "leave to b"},
		"different, and absent":            {configMap, one, two, "", "refuse: declared differently"},
		"different, and its own":           {configMap, one, two, "a", "refuse: declared differently"},
		"different, while the other loads": {configMap, one, stance{content: 2, loading: true}, "b", "waits for the app b"},
		"its own, and a tenant differs":    {configMap, one, stance{content: 2, account: "t"}, "a", "write"},
		"a tenant differs from the owner":  {configMap, stance{content: 1, account: "t"}, two, "b", "refuse: declared differently"},
		"dropped by the other":             {configMap, one, stance{}, "b", "take from b"},
		"of one that loads":                {configMap, one, stance{loading: true}, "b", "waits for the app b"},
		"of a broken one":                  {configMap, one, stance{broken: true}, "b", "refuse: it belongs to the app b, which cannot be read"},
		"of a paused one":                  {configMap, one, stance{paused: true}, "b", "refuse: it belongs to the app b, which is paused"},
		"of one with other rights":         {configMap, one, stance{account: "t"}, "b", "refuse: it belongs to the app b, which has other rights"},
		"dropped by its next input":        {configMap, stance{}, one, "a", "hand to b"},
		"a Namespace of a broken one":      {namespace, one, stance{broken: true}, "b", "leave to b"},
		"a Namespace that it only needs":   {namespace, weak, one, "b", "leave to b"},
		"one that the other only needs":    {namespace, one, weak, "b", "take from b"},
	} {
		t.Run(name, func(t *testing.T) {
			apps, claims := arrange(c.key, c.a, c.b)
			if got := apps["a"].judge(c.key, claims, apps[c.owner]).String(); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAnObjectPassesOnlyToAnAppWithTheSameRights(t *testing.T) {
	for name, c := range map[string]struct {
		b              stance
		facts          gate.Facts
		moves, claimed bool
	}{
		"nobody declares it": {stance{}, gate.Facts{}, false, false},
		"another does":       {stance{content: 1}, gate.Facts{}, true, false},
		"a paused one does":  {stance{content: 1, paused: true}, gate.Facts{}, true, false},
		"another patches it": {stance{content: 1, patch: true}, gate.Facts{}, false, false},
		"both patch it":      {stance{content: 1, patch: true}, gate.Facts{Shared: true}, true, false},
		"a tenant does":      {stance{content: 1, account: "t"}, gate.Facts{}, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			apps, claims := arrange(object.NamespaceKey("x"), stance{}, c.b)
			candidate := &gate.Candidate{Facts: c.facts}
			if heir := apps["a"].heirOf(candidate, claims); (heir != nil) != c.moves || candidate.Project.Claimed != c.claimed {
				t.Errorf("it moves: %t; it is claimed: %t", heir != nil, candidate.Project.Claimed)
			}
		})
	}
}

func TestAnAppHoldsOnlyWhatLeftSinceItBecameUnreadable(t *testing.T) {
	x := NewIndex(nil, object.Key{}, 0)
	settle := func(name string, s state) (epoch int) {
		set := object.Set{Name: name}
		x.Expect(App{Set: set}, false)
		x.settle(x.apps[set.Label()], s)
		return x.epoch
	}
	before, first := settle("a", whole), settle("b", unreadable)
	second := settle("a", faulty)
	settle("b", unreadable)
	want := func(epoch int, name string) {
		t.Helper()
		if got := x.unreadableAt(epoch, nil); got != name {
			t.Errorf("what left in the epoch %d is held by %q, want %q", epoch, got, name)
		}
	}
	want(before, "")
	want(first, "b")
	want(second, "a")
	settle("b", whole)
	settle("b", unreadable)
	want(first, "")
}
