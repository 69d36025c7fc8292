package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

func mustKey(text string) Key {
	key, err := ParseKey(text)
	if err != nil {
		panic(err)
	}
	return key
}

func left(object string, f facts) *leftover {
	return &leftover{dependent: dependent{Key: mustKey(object)}, uid: types.UID(object), facts: f}
}

func several(n int) (all []*leftover) {
	for i := range n {
		all = append(all, left(fmt.Sprint("ConfigMap/shop/c", i), facts{}))
	}
	return all
}

// fates sums up a plan: each run of like fates once.
func fates(removals []*removal) string {
	var words []string
	for _, r := range removals {
		words = append(words, map[fate]string{fateLeave: "leave", fateHold: string(r.hold), fateRelease: "release", fateDelete: "delete", fateDying: "dying"}[r.fate])
	}
	return strings.Join(slices.Compact(words), " ")
}

func TestTheRulesOfDeleting(t *testing.T) {
	one := func(f facts) []*leftover { return []*leftover{left("ConfigMap/shop/a", f)} }
	namespace, data := left("Namespace/shop", facts{loss: "all"}), facts{loss: "data"}
	always := func(types.UID) bool { return true }
	for name, c := range map[string]struct {
		pruning
		staying string
		want    string
	}{
		"what has left goes":            {pruning: pruning{leftovers: several(1)}, want: "delete"},
		"not under a fault":             {pruning: pruning{leftovers: several(1), faulty: true, mode: PruneAll}, want: "errors"},
		"nor is it released then":       {pruning: pruning{leftovers: one(facts{label: pruneNever}), faulty: true}, want: "errors"},
		"not with pruning off":          {pruning: pruning{leftovers: one(facts{label: pruneAlways}), mode: PruneNone}, want: "off"},
		"not if paused":                 {pruning: pruning{leftovers: one(facts{paused: true}), mode: PruneAll}, want: "leave"},
		"not of a kept directory":       {pruning: pruning{leftovers: one(facts{source: "a/b.yaml"}), kept: []string{"a"}}, want: "leave"},
		"but of a like-named one":       {pruning: pruning{leftovers: one(facts{source: "ab/c.yaml"}), kept: []string{"a"}}, want: "delete"},
		"kept, having gained a root":    {pruning: pruning{leftovers: one(facts{source: "b.yaml"}), kept: []string{"root/b.yaml"}, doubts: doubts{NewRoots: true}, mode: PruneAll}, want: "leave"},
		"kept, having lost a root":      {pruning: pruning{leftovers: one(facts{source: "root/b.yaml"}), kept: []string{"b.yaml"}, doubts: doubts{NewRoots: true}, mode: PruneAll}, want: "leave"},
		"never means release":           {pruning: pruning{leftovers: one(facts{label: pruneNever, loss: "data"})}, want: "release"},
		"an unknown label holds":        {pruning: pruning{leftovers: one(facts{label: "nevr"}), mode: PruneAll}, want: "label"},
		"data is held":                  {pruning: pruning{leftovers: one(data)}, want: "data"},
		"unless all is pruned":          {pruning: pruning{leftovers: one(data), mode: PruneAll}, want: "delete"},
		"or it says always":             {pruning: pruning{leftovers: one(facts{loss: "data", label: pruneAlways})}, want: "delete"},
		"other roots hold":              {pruning: pruning{leftovers: one(facts{label: pruneAlways}), doubts: doubts{NewRoots: true}}, want: "roots"},
		"ten of ten go":                 {pruning: pruning{leftovers: several(10), members: 10}, want: "delete"},
		"eleven of 21 are held":         {pruning: pruning{leftovers: several(11), members: 21}, want: "bulk"},
		"eleven of 22 go":               {pruning: pruning{leftovers: several(11), members: 22}, want: "delete"},
		"not if the set has grown":      {pruning: pruning{leftovers: several(11), members: 50, doubts: doubts{Size: 11}}, want: "bulk"},
		"held deletes count to bulk":    {pruning: pruning{leftovers: append(several(10), namespace), members: 11}, want: "bulk data"},
		"delayed ones too":              {pruning: pruning{leftovers: several(11), members: 11, delayed: always}, want: "bulk"},
		"the delay binds all":           {pruning: pruning{leftovers: several(1), mode: PruneAll, delayed: always}, want: "delay"},
		"a Namespace goes with its own": {pruning: pruning{leftovers: append(several(1), namespace), mode: PruneAll}, want: "delete"},
		"not from under the declared":   {pruning: pruning{leftovers: []*leftover{namespace}, mode: PruneAll}, staying: "Secret/shop/s", want: "needed"},
		"nor the paused":                {pruning: pruning{leftovers: append(one(facts{paused: true}), namespace), mode: PruneAll}, want: "leave needed"},
		"nor the released":              {pruning: pruning{leftovers: append(one(facts{label: pruneNever}), namespace), mode: PruneAll}, want: "release needed"},
		"nor the held":                  {pruning: pruning{leftovers: append(one(data), left("Namespace/shop", facts{loss: "all", label: pruneAlways}))}, want: "data needed"},
		"be it delayed or not":          {pruning: pruning{leftovers: append(one(facts{paused: true}), namespace), mode: PruneAll, delayed: always}, want: "leave needed"},
		"nor the delayed": {
			pruning: pruning{leftovers: append(several(1), namespace), mode: PruneAll, delayed: func(uid types.UID) bool { return uid != namespace.uid }},
			want:    "delay needed",
		},
		"nor the unknown": {
			pruning: pruning{leftovers: []*leftover{namespace}, mode: PruneAll, needs: needs{unknown: map[schema.GroupKind]error{{Kind: "X"}: nil}}}, want: "needed",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var staying []dependent
			if c.staying != "" {
				staying = append(staying, dependent{Key: mustKey(c.staying)})
			}
			c.declared, c.needs.staying = 1, slices.Values(staying)
			if removals, _ := c.plan(); fates(removals) != c.want {
				t.Errorf("got %q, want %q", fates(removals), c.want)
			}
		})
	}
}

func TestDoubtsLastAsLongAsAnythingThatTheyHold(t *testing.T) {
	d := doubts{NewRoots: true, Size: 20}
	for _, c := range []struct {
		removal removal
		lasts   bool
	}{
		{removal{leftover: left("ConfigMap/a", facts{}), fate: fateHold}, true},
		{removal{leftover: left("ConfigMap/a", facts{}), fate: fateFailed}, true},
		{removal{leftover: left("ConfigMap/a", facts{paused: true}), fate: fateLeave}, true},
		{removal{leftover: left("ConfigMap/a", facts{}), fate: fateLeave}, false},
		{removal{leftover: left("ConfigMap/a", facts{}), fate: fateGone}, false},
		{removal{leftover: left("Namespace/a", facts{loss: "all"}), fate: fateHold}, false},
	} {
		if lasts := d.remaining([]*removal{&c.removal}) == d; lasts != c.lasts {
			t.Errorf("with %v in fate %d: lasts is %t", c.removal.leftover, c.removal.fate, lasts)
		}
	}
}
