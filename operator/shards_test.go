package operator_test

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const teams = 12

// A fleet is replicas whose Act notes who is at work on each parent.
type fleet struct {
	*rig
	mu sync.Mutex
	// busy has the replica that is in Act for a parent, and last the one that was.
	busy, last map[string]string
}

func newFleet(t *testing.T) *fleet {
	return &fleet{rig: newRig(t), busy: map[string]string{}, last: map[string]string{}}
}

// controller is always at work on each parent, so that two writers would meet.
func (f *fleet) controller(name string) operator.Controller[*Site] {
	return acting(func(_ context.Context, s *operator.Scope, site *Site) error {
		f.mu.Lock()
		if other := f.busy[site.Name]; other != "" {
			f.T.Errorf("%s and %s are both at work on %s", name, other, site.Name)
		}
		f.busy[site.Name], f.last[site.Name] = name, name
		f.mu.Unlock()
		time.Sleep(300 * time.Millisecond)
		f.mu.Lock()
		defer f.mu.Unlock()
		delete(f.busy, site.Name)
		s.After(time.Millisecond)
		return nil
	})
}

func (f *fleet) start(name string, config operator.Config, shards int) *replica {
	f.T.Helper()
	config.Shards, config.Workers = shards, teams
	return startWith(f.rig, config, f.controller(name))
}

// grantShards returns a config with the rights for so many shards.
func (f *fleet) grantShards(shards int) operator.Config {
	config := f.config()
	config.Shards = shards
	return f.granted(config, f.controller(""))
}

func (f *fleet) populate() {
	for i := range teams {
		f.create(fmt.Sprintf("Site.%s/team-%02d", group, i), settest.ConfigMap(fmt.Sprint("c", i), "1"))
	}
	for i := range teams {
		f.awaitReady(fmt.Sprintf("Site.%s/team-%02d", group, i))
	}
}

// awaitNextCalls waits until Act has begun again for each parent.
func (f *fleet) awaitNextCalls() {
	f.T.Helper()
	f.mu.Lock()
	clear(f.last)
	f.mu.Unlock()
	f.await("a call for each parent", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		return len(f.last) == teams
	})
}

// awaitShared waits until each parent is with exactly one of some replicas.
func (f *fleet) awaitShared(replicas map[string]*replica) {
	f.T.Helper()
	f.eventually(func() error {
		f.mu.Lock()
		defer f.mu.Unlock()
		for parent, by := range f.last {
			if replicas[by] == nil {
				return fmt.Errorf("%s was last with %s", parent, by)
			}
		}
		total := 0
		for _, op := range replicas {
			total += op.metric("tend_objects", "")
		}
		if total != teams {
			return fmt.Errorf("the replicas have %d children, want %d", total, teams)
		}
		return nil
	})
}

// awaitServing waits until the last that a replica has said is that it serves so many shards.
func (op *replica) awaitServing(shards int) {
	op.T.Helper()
	op.await(fmt.Sprint(shards, " shards"), func() bool {
		log := op.log.String()
		i := strings.LastIndex(log, "msg=serving")
		if i < 0 {
			return false
		}
		list, _, _ := strings.Cut(log[i:], "]")
		return len(strings.Fields(list))-1 == shards
	})
}

func TestReplicasShareTheParentsAndAMoveWritesNothing(t *testing.T) {
	f := newFleet(t)
	config := f.grantShards(4)
	a := f.start("a", config, 4)
	a.awaitServing(4)
	f.populate()
	// A write is counted once it has been answered, which the next call of Act comes after.
	f.awaitNextCalls()
	written := a.writes()

	b := f.start("b", config, 4)
	a.awaitServing(2)
	b.awaitServing(2)
	f.awaitShared(map[string]*replica{"a": a, "b": b})
	if a.writes() != written {
		t.Errorf("the replica that gave shards up has made %d writes", a.writes()-written)
	}
	a.stop()
	b.awaitServing(4)
	if f.awaitShared(map[string]*replica{"b": b}); b.writes() > 0 {
		t.Errorf("the replica that took shards over has made %d writes", b.writes())
	}

	b.stop()
	for _, name := range []string{"op", "op.shard-0", "op.shard-3"} {
		f.WantField("Lease.coordination.k8s.io/"+name, "/spec/holderIdentity", "")
	}
}

func TestTheShardsOfAReplicaThatIsCutOffGoToAnother(t *testing.T) {
	f := newFleet(t)
	granted := f.grantShards(2)
	cutOff := f.start("a", f.config(), 2)
	f.populate()
	other := f.start("b", granted, 2)
	cutOff.awaitServing(1)
	other.awaitServing(1)

	f.refuse(func(*http.Request) bool { return true })
	other.awaitServing(2)
	f.awaitShared(map[string]*replica{"b": other})
	f.refuse(nil)
	other.awaitServing(1)
}

func TestAnotherNumberOfShardsWaitsForTheLastReplicaOfTheOld(t *testing.T) {
	f := newFleet(t)
	config := f.grantShards(3)
	running := map[string]*replica{"whole": f.start("whole", config, 0)}
	f.populate()
	for _, step := range []struct {
		shards int
		names  []string
	}{{2, []string{"two-a", "two-b"}}, {3, []string{"three"}}, {0, []string{"whole-again"}}} {
		next := map[string]*replica{}
		for _, name := range step.names {
			next[name] = f.start(name, config, step.shards)
			next[name].awaitLog("standing by")
		}
		for _, name := range slices.Sorted(maps.Keys(running)) {
			f.awaitShared(running)
			running[name].stop()
			delete(running, name)
		}
		running = next
	}
	f.awaitShared(running)
}

func TestAParentReadsOneOfAnotherShard(t *testing.T) {
	r := newRig(t)
	c := sites(func(s *operator.Scope, site *Site) ([]kube.Object, error) {
		first, _ := operator.Get[*Site](s, kube.Ref{Name: "team-00"})
		if site.Status.Seen = first.Spec.Value; first.Spec.Value == "list" {
			site.Status.Count = int32(len(operator.List[*Site](s, kube.Query{})))
		}
		return nil, nil
	})
	config := r.config()
	config.Shards = 2
	config = r.granted(config, c)
	for _, op := range []*replica{startWith(r, config, c), startWith(r, config, c)} {
		op.awaitServing(1)
	}
	for i := range teams {
		r.create(fmt.Sprintf("Site.%s/team-%02d", group, i))
	}
	for _, step := range []struct{ value, field, want string }{{"get", "seen", "get"}, {"list", "count", fmt.Sprint(teams)}} {
		r.Edit("Site."+group+"/team-00", "spec: {value: "+step.value+"}")
		for i := range teams {
			r.AwaitField(fmt.Sprintf("Site.%s/team-%02d", group, i), "/status/"+step.field, step.want)
		}
	}
}
