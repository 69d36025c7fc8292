package chaos

// The campaign of an operator with shards, and with a resource outside the cluster.

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

const (
	shardCount, fleetSize = 4, 3
	fleetHome             = "shards"
	// The number of accounts stays at most this.
	mostAccounts = 24
	// fleetShare is how many faults of the other campaign there are for one of this. Most here cost a Lease.
	fleetShare = 20
)

// A fleet is the replicas of an operator with shards, with all that tries them.
type fleet struct {
	*stage
	dice     *rand.Rand
	journal  *journal
	judge    *judge
	outside  *outside
	replicas []*replica
	// declared has the value of each account.
	declared map[string]string
	serial   int
}

func newFleet(t *testing.T) *fleet {
	f := &fleet{stage: newStage(t), dice: rand.New(rand.NewPCG(*seed, 1)), journal: newJournal(t, fleetHome), judge: newJudge(), declared: map[string]string{}}
	if _, err := f.cluster.Typed.CoreV1().Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: fleetHome}}, metav1.CreateOptions{}); err != nil {
		t.Fatal(err)
	}
	f.outside = startOutside(t, f.judge, fleetHome)
	account := newAccount(t, f.cluster.Typed, fleetHome)
	for range fleetSize {
		r := &replica{proxy: startProxy(t, f.cluster.Config, f.judge, fleetHome), token: account.newToken(t), logs: &f.judge.logs}
		r.start(t, orders{Name: owner, Namespace: fleetHome, Outside: f.outside.url}, f.journal.Logger)
		f.replicas = append(f.replicas, r)
	}
	return f
}

func (f *fleet) accounts() dynamic.ResourceInterface {
	return f.cluster.Dynamic.Resource(schema.GroupVersionResource{Group: customGroup, Version: "v1", Resource: "accounts"}).Namespace(fleetHome)
}

// step creates, edits or deletes an account. A name is not used again, as its parent may not have gone yet.
func (f *fleet) step(t *testing.T) {
	f.serial++
	name, action := "account-"+strconv.Itoa(f.serial), f.dice.IntN(3)
	if full := len(f.declared) >= mostAccounts; full || action > 0 && len(f.declared) > mostAccounts/2 {
		if name = pick(f.dice, slices.Sorted(maps.Keys(f.declared))); full || action == 2 {
			delete(f.declared, name)
			clustertest.Eventually(t, func() error {
				return unless(apierrors.IsNotFound, f.accounts().Delete(t.Context(), name, metav1.DeleteOptions{}))
			})
			return
		}
	}
	f.put(t, name)
}

func (f *fleet) put(t *testing.T, name string) {
	f.declared[name] = "value-" + strconv.Itoa(f.serial)
	body := fmt.Appendf(nil, `{"apiVersion": "%s/v1", "kind": "Account", "metadata": {"name": %q}, "spec": {"value": %q}}`, customGroup, name, f.declared[name])
	clustertest.Eventually(t, func() error {
		_, err := f.accounts().Patch(t.Context(), name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: "kubectl"})
		return err
	})
}

// play keeps up the churn until a fault has landed, and then waits for the fleet to converge.
func (f *fleet) play(t *testing.T, fault fleetFault) {
	f.journal.Printf("=== strike: %s", fault.name)
	b := fault.strike(f, t)
	for steps, over := 1, after(patience); steps <= fewestSteps || !b.landed(); steps++ {
		if over() {
			t.Fatalf("after %v, still waiting for the effect of %q", patience, fault.name)
		}
		if f.step(t); steps < briskSteps {
			time.Sleep(briskPace)
		} else {
			time.Sleep(slowPace)
		}
	}
	if b.lift != nil {
		b.lift()
	}
	f.converge(t)
}

func (f *fleet) converge(t *testing.T) {
	f.journal.Print("=== converge")
	for over := after(patience); ; time.Sleep(100 * time.Millisecond) {
		if err := f.converged(t.Context()); err == nil {
			return
		} else if over() {
			t.Fatalf("no convergence in %v: %v", patience, err)
		}
	}
}

// converged returns nil if each replica has a shard, and the parents, their children and the outside
// service are as declared. So a leak keeps a round from ending.
func (f *fleet) converged(ctx context.Context) error {
	for _, r := range f.replicas {
		if p := r.current.Load(); p == nil || p.doomed.Load() || !f.holdsAShard(p.Pid) {
			return fmt.Errorf("a replica has no shard: %v", p)
		}
	}
	accounts, err := f.accounts().List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	children, err := f.cluster.Dynamic.Resource(configMaps.served()).Namespace(fleetHome).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	entries, _, _ := f.outside.state()
	values := objectsOf(configMaps, children)
	for _, a := range accounts.Items {
		stored, _, _ := unstructured.NestedString(a.Object, "status", "stored")
		got := []string{stored, entries[a.GetUID()], values[key{configMaps, fleetHome, a.GetName()}].value}
		if want := f.declared[a.GetName()]; want == "" || slices.ContainsFunc(got, func(v string) bool { return v != want }) {
			return fmt.Errorf("the status, the entry and the child of %s are %q, want %q", a.GetName(), got, want)
		}
		delete(entries, a.GetUID())
	}
	if len(entries) > 0 || len(accounts.Items) != len(f.declared) {
		return fmt.Errorf("%d of %d accounts exist, and these entries have leaked: %v", len(accounts.Items), len(f.declared), entries)
	}
	return nil
}

func shardTerms(shard int) string { return fleetHome + "/" + strconv.Itoa(shard) }

func (f *fleet) holdsAShard(pid int) bool {
	for shard := range shardCount {
		if f.judge.leader(shardTerms(shard)) == pid {
			return true
		}
	}
	return false
}

// secondWriters returns a sentence for each write, to the cluster or outside, by a process that did not have
// the shard. All that is written for an account has its name.
func (f *fleet) secondWriters() (found []string, writes, handovers int) {
	j := f.judge
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, w := range j.writes {
		sum := sha256.Sum256([]byte(fleetHome + "/" + w.key.name))
		if holder := j.terms[shardTerms(int(binary.BigEndian.Uint64(sum[:])%shardCount))].holderAt(w.revision); holder != w.pid {
			found = append(found, fmt.Sprintf("process %d did %s %v at revision %d, in the term of %d", w.pid, w.method, w.key, w.revision, holder))
		}
	}
	for shard := range shardCount {
		handovers += j.terms[shardTerms(shard)].handovers()
	}
	return found, len(j.writes), handovers
}

func TestCampaignOfShardsFindsNoViolation(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	for len(f.declared) < mostAccounts/2 {
		f.step(t)
	}
	f.converge(t)
	kinds := fleetFaults()
	rounds := max(len(kinds), *faults/fleetShare)
	for round := range rounds {
		f.play(t, kinds[round%len(kinds)])
	}

	leaked, creates, secondCreates := f.outside.state()
	secondWriters, writes, handovers := f.secondWriters()
	t.Logf("%d faults, %d handovers of a shard, %d writes and %d outside creates judged: %d leaked, %d second creates, %d writes by a second writer",
		rounds, handovers, writes, creates, len(leaked)-len(f.declared), len(secondCreates), len(secondWriters))
	for _, violation := range slices.Concat(secondCreates, secondWriters) {
		t.Error(violation)
	}
}
