package chaos

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

const (
	// patience is how long a fault may take to land, and the cluster to converge. It
	// is several times tend's longest wait after a failed request.
	patience = 2 * time.Minute
	// tellEvery is how often a slow convergence says what it is waiting for.
	tellEvery = 20 * time.Second
	// mostTries is how often a fault may be dodged before the test fails.
	mostTries = 10

	// rootCA is the ConfigMap that a controller puts in every namespace.
	rootCA = "kube-root-ca.crt"

	// The churn takes a step every briskPace. It slows down after briskSteps, when a
	// round is only waiting for a Lease to lapse or a token to be refused.
	briskPace, slowPace     = 80 * time.Millisecond, 400 * time.Millisecond
	fewestSteps, briskSteps = 4, 20
)

// A stage is what the lanes share.
type stage struct {
	cluster    *clustertest.Cluster
	restarting sync.Mutex
}

const storeCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: stores.` + customGroup + `}
spec:
  group: ` + customGroup + `
  scope: Namespaced
  names: {kind: Store, plural: stores}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {value: {type: string}}}}}
`

func newStage(t *testing.T) *stage {
	s := &stage{cluster: clustertest.Start(t, clustertest.Options{})}
	var definition unstructured.Unstructured
	if err := yaml.Unmarshal([]byte(storeCRD), &definition); err != nil {
		t.Fatal(err)
	}
	definitions := s.cluster.Dynamic.Resource(definition.GroupVersionKind().GroupVersion().WithResource("customresourcedefinitions"))
	if _, err := definitions.Create(t.Context(), &definition, metav1.CreateOptions{}); err != nil {
		t.Fatal(err)
	}
	clustertest.Eventually(t, func() error {
		_, err := s.cluster.Dynamic.Resource(stores.served()).List(t.Context(), metav1.ListOptions{})
		return err
	})
	return s
}

// A lane is two replicas of sync, of the operator or of a project's sync, with all that tries them.
type lane struct {
	*stage
	name     string
	dice     *rand.Rand
	journal  *journal
	account  account
	replicas [2]*replica
	churn    *churn
	judge    *judge
	witness  *witness
	// files and neighbour are for sync.
	files     files
	neighbour *neighbour
	// repository is for the project.
	repository *repository

	// These are the figures so far.
	landed  map[string]int
	dodged  int
	waits   []time.Duration
	history []vitals
}

func (s *stage) syncLane(t *testing.T, dice *rand.Rand) *lane {
	l := s.newLane(t, "sync", dice, addons)
	l.files = files{l.judge, t.TempDir(), l.home()}
	l.churn.medium, l.churn.delay = l.files, pruneDelay
	l.judge.declare(key{configMaps, l.home(), "tend." + owner}, "")
	l.start(t, orders{Name: owner, Namespace: l.home(), Dir: l.files.dir, PruneDelay: pruneDelay})
	l.startNeighbour(t)
	return l
}

func (s *stage) operatorLane(t *testing.T, dice *rand.Rand) *lane {
	l := s.newLane(t, "operator", dice, broods)
	l.churn.medium = parents{l.judge, s.cluster.Dynamic, l.home()}
	l.start(t, orders{Name: owner, Namespace: l.home()})
	return l
}

func (s *stage) projectLane(t *testing.T, dice *rand.Rand) *lane {
	l := s.newLane(t, "project", dice, addons)
	l.repository = newRepository(t, l.churn)
	l.churn.medium, l.churn.delay = l.repository, pruneDelay
	l.start(t, orders{Name: owner, Namespace: l.home(), Project: l.repository.URL, Cache: t.TempDir(), PruneDelay: pruneDelay})
	return l
}

// newLane returns a lane in which objects of one kind stand for the groups.
func (s *stage) newLane(t *testing.T, name string, dice *rand.Rand, groups resource) *lane {
	split := func() *rand.Rand { return rand.New(rand.NewPCG(dice.Uint64(), 0)) }
	l := &lane{
		stage: s, name: name, dice: split(), journal: newJournal(t, name), judge: newJudge(),
		account: newAccount(t, s.cluster.Typed, name), landed: map[string]int{},
	}
	namespaces := []string{name, name + "-far", name + "-rare"}
	for _, namespace := range namespaces {
		object := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}
		if _, err := s.cluster.Typed.CoreV1().Namespaces().Create(t.Context(), object, metav1.CreateOptions{}); err != nil {
			t.Fatal(err)
		}
		l.judge.declare(key{configMaps, namespace, rootCA}, "")
	}
	l.churn = &churn{
		dice: split(), judge: l.judge, client: s.cluster.Dynamic, namespaces: namespaces,
		dependents: map[key][]item{}, reserved: map[string]bool{},
	}
	l.witness = &witness{s.cluster.Dynamic, l.judge, []resource{configMaps, secrets, deployments, claims, stores, groups}, namespaces}
	return l
}

// home is the namespace of the lane's Lease.
func (l *lane) home() string { return l.churn.namespaces[0] }

func (l *lane) start(t *testing.T, o orders) {
	l.witness.start(t)
	for i := range l.replicas {
		l.replicas[i] = l.startReplica(t, o)
	}
}

func (l *lane) startReplica(t *testing.T, o orders) *replica {
	r := &replica{proxy: startProxy(t, l.cluster.Config, l.judge, o.Namespace), token: l.account.newToken(t), logs: &l.judge.logs}
	r.start(t, o, l.journal.Logger)
	return r
}

// play plays a round, and again with those faults that were dodged.
func (l *lane) play(t *testing.T, r round) {
	for range mostTries {
		r = l.strike(t, r)
		l.waits = append(l.waits, l.converge(t))
		if l.dodged += len(r); len(r) == 0 {
			return
		}
	}
	t.Fatalf("in %d tries, these touched no traffic: %q", mostTries, r.names())
}

// strike keeps up the churn until each fault has landed or was dodged, and returns
// those that were dodged. Each is lifted by itself, as it may be in another's way.
func (l *lane) strike(t *testing.T, r round) (again round) {
	l.journal.Printf("=== strike: %q", r.names())
	type struck struct {
		fault
		blow
	}
	var pending []struck
	for _, f := range r {
		pending = append(pending, struck{f, f.strike(l, t)})
	}
	settle := func(s struck) bool {
		switch dodged := s.dodged != nil && s.dodged(); {
		case s.landed():
			l.landed[s.name]++
		case dodged:
			again = append(again, s.fault)
		default:
			return false
		}
		if s.lift != nil {
			s.lift()
		}
		return true
	}
	for steps, began := 1, time.Now(); len(pending) > 0; steps++ {
		if time.Since(began) > patience {
			t.Fatalf("after %v, still waiting for the effect of %q", patience, pending[0].name)
		}
		l.churn.step(t)
		if steps < briskSteps {
			time.Sleep(briskPace)
		} else {
			time.Sleep(slowPace)
		}
		if steps >= fewestSteps {
			pending = slices.DeleteFunc(pending, settle)
		}
	}
	return again
}

// converge waits until the cluster is as declared, one replica leads, and both are
// ready. Nothing prods tend meanwhile, so a retry that it has forgotten shows.
func (l *lane) converge(t *testing.T) time.Duration {
	l.churn.mend(t)
	l.journal.Print("=== converge")
	for began, told := time.Now(), time.Now(); ; time.Sleep(50 * time.Millisecond) {
		err := l.witness.converged(t.Context())
		if err == nil {
			err = l.takeVitals(t.Context())
		}
		took := time.Since(began)
		if err == nil {
			l.journal.Printf("=== converged in %v", took.Round(time.Millisecond))
			l.churn.settle()
			return took
		}
		if time.Since(told) > tellEvery {
			told = time.Now()
			t.Logf("after %v: %v", took.Round(time.Second), err)
		}
		if took > patience {
			t.Fatalf("no convergence in %v: %v", patience, err)
		}
	}
}

func (l *lane) takeVitals(ctx context.Context) error {
	var all [len(l.replicas)]vitals
	for i, r := range l.replicas {
		var err error
		if all[i], err = r.vitals(ctx); err != nil {
			return err
		}
		if !all[i].ready {
			return fmt.Errorf("process %d is not ready", all[i].pid)
		}
	}
	if all[0].leads == all[1].leads {
		return errors.New("there is not just one leader")
	}
	l.history = append(l.history, all[:]...)
	return nil
}

// leader returns the process that last held the Lease, and its replica. If a fault
// of this round has ended that process, either replica will do.
func (l *lane) leader() (_ *replica, pid int) {
	pid = l.judge.leader(l.home())
	if p := l.replicas[0].current.Load(); p != nil && p.Pid == pid {
		return l.replicas[0], pid
	}
	return l.replicas[1], pid
}

// intercept puts a rule before both replicas.
func (l *lane) intercept(r rule) (remove func()) {
	first, second := l.replicas[0].proxy.intercept(r), l.replicas[1].proxy.intercept(r)
	return func() { first(); second() }
}

func (l *lane) cutAll() {
	for _, r := range l.replicas {
		r.proxy.cut()
	}
}
