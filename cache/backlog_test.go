package cache

import (
	"maps"
	"strconv"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

func TestABacklogIsBoundedAndEachChangeFollowsFromTheLast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			s, b         = store.New(store.Options{}), newBacklog(false)
			truth, known = map[string]wire.Meta{}, map[string]wire.Meta{}
			version      int
			added        int // bounds the objects that wait without an entry
		)
		s.Subscribe(b.add)
		hear := func() bool {
			c, ok := b.take()
			if c.Old != nil {
				if was := known[c.Old.Name]; was.UID != c.Old.UID || c.New != nil && (was != c.Old.Meta || was.UID != c.New.UID || was == c.New.Meta) {
					t.Fatalf("knows %v, and hears of %v", was, c)
				}
				delete(known, c.Old.Name)
			}
			if c.New != nil {
				if was, ok := known[c.New.Name]; ok {
					t.Fatalf("knows %v, and hears that it is added", was)
				}
				known[c.New.Name] = c.New.Meta
			}
			return ok
		}
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) {
				version++
				// Few UIDs, so that an object also leaves the query and comes back.
				m := wire.Meta{Name: rapid.StringMatching("[a-h]").Draw(t, "name"), UID: types.UID(rapid.StringMatching("[xy]").Draw(t, "uid")), ResourceVersion: strconv.Itoa(version)}
				if truth[m.Name] = m; rapid.Bool().Draw(t, "delete") {
					delete(truth, m.Name)
					s.Remove(wire.Object{Meta: m})
				} else {
					s.Put(wire.Object{Meta: m})
				}
			},
			"hear": func(*rapid.T) { hear() },
			"": func(t *rapid.T) {
				if added = max(added, len(truth)); b.added.IsEmpty() {
					added = 0
				}
				if len(b.entries) > len(truth)+len(known)+added {
					t.Fatalf("%d entries, for %d objects and %d known ones", len(b.entries), len(truth), len(known))
				}
			},
		})
		for more := true; more; {
			more = hear()
		}
		if !maps.Equal(known, truth) {
			t.Fatalf("knows %v, want %v", known, truth)
		}
	})
}
