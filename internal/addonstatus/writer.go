package addonstatus

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/manifest"
)

const (
	// writesAtOnce is few, as Addons should not compete with the real work.
	writesAtOnce = 8
	// writeInterval is the least time between two rounds of writes, which spares a busy set.
	writeInterval = 200 * time.Millisecond
)

func addons() object.Resource {
	return object.Resource{
		GroupVersionResource: schema.GroupVersionResource{Group: "kubetend.io", Version: "v1", Resource: "addons"},
		Kind:                 "Addon",
		Namespaced:           true,
	}
}

// A Writer keeps the Addons of some sets as their latest passes have them. It works beside the
// passes, which never wait for it.
type Writer struct {
	crd    []byte
	client *kube.Client
	conn   *conn.Conn
	daemon *daemon.Daemon
	// query finds the Addons. That of a project is across namespaces or, where that is not allowed, in that of fallback.
	query    conn.Query
	fallback string

	mu sync.Mutex
	// updates are those that Run has yet to take in, and updated holds a token while there are any.
	updates map[object.Set]update
	updated chan struct{}

	// shown lacks the sets of which there is nothing to show.
	shown map[object.Set]*shown
	// events wait for their Addons to be written.
	events []event

	live      *store.Store
	reflector *reflector.Reflector
	changed   chan struct{}
	// unserved gets the watch's 404. When a CRD goes, the server may end the watch
	// before it has told of the Addons that went with it.
	unserved collections.Latest[error]

	// err is why the Addons cannot be kept now. warned says that the log has
	// told of that, and the Addons have not been right since.
	err    error
	warned bool
	retry  backoff.Retry
}

// shown is the Addons of one set.
type shown struct {
	wanted map[string]*addon
	// agreed has, by name, the version of each live Addon that needs no write.
	agreed map[string]wire.Meta
	// retired says that the set is forgotten once its Addons are gone.
	retired bool
}

// NewWriter returns a writer for one set, and one term of its lease. crdYAML is the CRD of Addons, and
// d logs and sends the events.
func NewWriter(c *kube.Client, set object.Set, crdYAML []byte, d *daemon.Daemon) *Writer {
	w := NewProjectWriter(c, set.Namespace, crdYAML, d)
	w.query.Namespace, w.query.Labels, w.fallback = set.Namespace, labelSet+"="+set.Name, ""
	return w
}

// NewProjectWriter is [NewWriter] for all the apps of the project in a namespace, with one watch for them all.
func NewProjectWriter(c *kube.Client, namespace string, crdYAML []byte, d *daemon.Daemon) *Writer {
	w := &Writer{
		client: c, conn: (*conn.Conn)(c), daemon: d, crd: crdYAML, query: conn.Query{Resource: addons(), Labels: labelSet, JSON: true}, fallback: namespace,
		updates: map[object.Set]update{}, updated: make(chan struct{}, 1), shown: map[object.Set]*shown{},
		live: store.New(store.Options{}), changed: make(chan struct{}, 1), unserved: collections.NewLatest[error](),
	}
	w.live.Subscribe(func(store.Change) { signal(w.changed) })
	return w
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// An update holds the results of the passes that the writer has not taken in yet.
type update struct {
	// suspended says that the last pass failed as a whole. The Addons are then left alone,
	// as the record that owns them may be gone.
	suspended bool
	retired   bool
	// whole is the last whole pass, if there was one.
	whole *pass
	// revised are the Addons that repairs have changed since then.
	revised map[string]*addon
	events  []event
}

// Post hands the writer a whole pass of a set. Like Amend and Suspend, it never waits.
func (w *Writer) Post(set object.Set, tree manifest.Tree, report changeset.Report) {
	events := eventsOf(set, report)
	w.edit(set, func(u *update) { *u = update{whole: &pass{tree, report}, events: newest(u.events, events)} })
}

// Amend hands the writer a partial pass, which changes only the Addons of edited files.
func (w *Writer) Amend(set object.Set, tree manifest.Tree, report changeset.Report) {
	revised, events := pass{tree, report}.revised(set), eventsOf(set, report)
	if len(revised)+len(events) == 0 {
		return
	}
	w.edit(set, func(u *update) {
		if u.revised == nil {
			u.revised = map[string]*addon{}
		}
		maps.Copy(u.revised, revised)
		u.events = newest(u.events, events)
	})
}

// Suspend leaves the Addons of a set alone until the next Post. It is for a pass that failed as a whole.
func (w *Writer) Suspend(set object.Set) {
	w.edit(set, func(u *update) { *u = update{suspended: true} })
}

// Retire deletes the Addons of a set that no longer exists, and forgets it.
func (w *Writer) Retire(set object.Set) {
	w.edit(set, func(u *update) { *u = update{whole: &pass{}, retired: true} })
}

func (w *Writer) edit(set object.Set, edit func(*update)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	u := w.updates[set]
	edit(&u)
	w.updates[set] = u
	signal(w.updated)
}

// Open installs the CRD and lists the Addons. If that fails, Run tries it again.
func (w *Writer) Open(ctx context.Context) {
	var definition apiextensionsv1.CustomResourceDefinition
	w.err = yaml.UnmarshalStrict(w.crd, &definition)
	if w.err == nil {
		w.err = crd.Install(ctx, w.client, &definition)
	}
	if w.err != nil {
		return
	}
	// A refusal need not last: a server that has just started refuses all.
	if w.fallback != "" {
		w.query.Namespace = ""
	}
	if w.err = w.list(ctx); apierr.IsRBACDenial(w.err) && w.fallback != "" {
		w.query.Namespace = w.fallback
		w.err = w.list(ctx)
	}
}

func (w *Writer) list(ctx context.Context) error {
	w.reflector = reflector.New(w.conn, w.query, w.live, reflector.Options{Health: func(err error) {
		if apierrors.IsNotFound(err) {
			w.unserved.Put(err)
		}
	}})
	return w.reflector.List(ctx)
}

// Run keeps the Addons of a writer that was opened, until ctx ends.
func (w *Writer) Run(ctx context.Context) {
	for {
		if w.err == nil {
			w.err = w.show(ctx)
		}
		if ctx.Err() != nil {
			return
		}
		if !w.warned {
			w.warned = true
			w.daemon.Log().Warn("cannot write Addons, and goes on without them", "error", w.err)
		}
		if !w.awaitRetry(ctx) {
			return
		}
		w.Open(ctx)
	}
}

// awaitRetry reports false if ctx ends first. A right that is lacking is asked
// for again only when other Addons are wanted, so that the set can come to rest.
func (w *Writer) awaitRetry(ctx context.Context) bool {
	var due <-chan time.Time
	if !apierr.IsRBACDenial(w.err) {
		w.retry.Fail(time.Now(), daemon.Backoff())
		due = time.After(time.Until(w.retry.Until))
	}
	for {
		select {
		case <-ctx.Done():
			return false
		case <-due:
			return true
		case <-w.updated:
			if differs := w.takeUpdates(); differs && due == nil {
				return true
			}
		}
	}
}

// takeUpdates reports whether other Addons are wanted than before.
func (w *Writer) takeUpdates() (differs bool) {
	w.mu.Lock()
	updates := w.updates
	w.updates = map[object.Set]update{}
	w.mu.Unlock()
	for set, u := range updates {
		differs = w.want(set, u) || differs
	}
	return differs
}

// want takes in the update of one set, and reports whether other Addons are wanted than before.
func (w *Writer) want(set object.Set, u update) (differs bool) {
	w.events = newest(w.events, u.events)
	revised, s := u.revised, w.shown[set]
	switch {
	case u.suspended, s == nil && u.whole == nil:
		delete(w.shown, set)
		return s != nil
	case u.whole != nil:
		revised = u.whole.addons(set)
		maps.Copy(revised, u.revised)
		if s == nil {
			differs, s = true, &shown{wanted: map[string]*addon{}, agreed: map[string]wire.Meta{}}
			w.shown[set] = s
		}
		s.retired = u.retired
		for name := range s.wanted {
			if revised[name] == nil {
				differs = true
				delete(s.wanted, name)
				delete(s.agreed, name)
			}
		}
	}
	for name, a := range revised {
		if !reflect.DeepEqual(a, s.wanted[name]) {
			differs, s.wanted[name] = true, a
			delete(s.agreed, name)
		}
	}
	return differs
}

// show keeps the Addons until a write fails or ctx ends.
func (w *Writer) show(ctx context.Context) error {
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// An earlier call may have left a 404 behind.
	_, _ = w.unserved.Take()
	wg.Go(func() { _ = w.reflector.Run(ctx) }) // it fails only if it runs twice
	for {
		if len(w.shown) > 0 {
			if err := w.write(ctx); err != nil {
				return err
			}
			for _, e := range w.events {
				w.send(e)
			}
			w.events = nil
			maps.DeleteFunc(w.shown, func(_ object.Set, s *shown) bool { return s.retired })
			w.warned, w.retry = false, backoff.Retry{}
			select {
			case <-ctx.Done():
			case <-time.After(writeInterval):
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-w.updated:
			w.takeUpdates()
		case err := <-w.unserved:
			return err
		case <-w.changed:
		}
	}
}

// write goes on after a failure, as that may be of just one set's namespace.
func (w *Writer) write(ctx context.Context) error {
	var g errgroup.Group
	g.SetLimit(writesAtOnce)
	var failed collections.LockedMap[string, bool]
	try := func(namespace string, write func() error) {
		g.Go(func() (err error) {
			if !failed.Get(namespace) {
				if err = write(); err != nil {
					failed.Set(namespace, true)
				}
			}
			return err
		})
	}
	for _, s := range w.shown {
		for _, a := range s.wanted {
			if write := w.writeOf(ctx, s, a); write != nil {
				try(a.Namespace, write)
			}
		}
	}
	for _, item := range w.live.List("") {
		set := object.Set{Name: item.Labels.Get(labelSet), Namespace: item.Namespace}
		// The label alone does not make an Addon ours.
		if s := w.shown[set]; s != nil && s.wanted[item.Name] == nil && decodeAddon(item).Spec.Set == set.Name {
			try(item.Namespace, func() error { return w.delete(ctx, item) })
		}
	}
	return g.Wait()
}

// writeOf returns the write that an Addon needs, or nil.
func (w *Writer) writeOf(ctx context.Context, s *shown, a *addon) func() error {
	item := w.live.Get(a.Namespace, a.Name)
	if item != nil && item.Meta == s.agreed[a.Name] {
		return nil
	}
	live := decodeAddon(item)
	next, differs := a.compare(live)
	if !differs {
		s.agreed[a.Name] = item.Meta
		return nil
	}
	return func() error {
		err := w.apply(ctx, next)
		if e, ok := next.eventSince(live); ok && err == nil {
			w.send(e)
		}
		return err
	}
}

func (w *Writer) delete(ctx context.Context, item *store.Item) error {
	_, err := w.conn.Delete(ctx, address(item.Namespace, item.Name), conn.DeleteOptions{UID: item.UID})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete the Addon %s: %w", item.Name, err)
	}
	w.live.Deleted(item.Namespace, item.Name, item.UID)
	return nil
}

// decodeAddon returns the zero value for an Addon that is absent or malformed.
func decodeAddon(item *store.Item) (live addon) {
	if item == nil || json.Unmarshal(item.Object().Data, &live) != nil {
		return addon{}
	}
	return live
}

// compare returns a with the transition time of its condition, and whether live differs.
func (a addon) compare(live addon) (addon, bool) {
	ready := a.Status.Conditions[0]
	ready.LastTransitionTime = metav1.Now()
	if was := live.Status.Conditions; len(was) > 0 && was[0].Status == ready.Status {
		ready.LastTransitionTime = was[0].LastTransitionTime
	}
	a.Status.Conditions = []metav1.Condition{ready}
	return a, a.Spec != live.Spec || !reflect.DeepEqual(a.Status, live.Status) || !reflect.DeepEqual(a.OwnerReferences, live.OwnerReferences)
}

func (w *Writer) apply(ctx context.Context, a addon) error {
	body, err := json.Marshal(a)
	if err != nil {
		return fmt.Errorf("encode the Addon %s: %w", a.Name, err)
	}
	raw, err := w.conn.Patch(ctx, address(a.Namespace, a.Name), types.ApplyPatchType, body, conn.WriteOptions{Manager: object.ManagerPrefix + a.Spec.Set})
	if err != nil {
		return fmt.Errorf("write the Addon %s: %w", a.Name, err)
	}
	w.live.Wrote(raw)
	return nil
}

// send sends an event about a file's Addon, even if that has gone with the file.
func (w *Writer) send(e event) {
	about := corev1.ObjectReference{
		APIVersion: addons().GroupVersion().String(), Kind: addons().Kind,
		Namespace: e.namespace, Name: e.addon,
	}
	if item := w.live.Get(about.Namespace, about.Name); item != nil {
		about.UID = item.UID
	}
	w.daemon.Event(about, e.eventType, e.reason, e.message)
}

func address(namespace, name string) object.Ref {
	return object.Ref{Resource: addons(), Namespace: namespace, Name: name}
}
