package scope

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
)

var (
	errMissing = errors.New("does not exist")
	errOffline = errors.New("is not read without a cluster")
)

// A Ref names a ConfigMap or a Secret.
type Ref struct {
	Secret          bool
	Namespace, Name string
}

func (r Ref) resource() object.Resource {
	if r.Secret {
		return object.CoreResource("secrets", object.KindSecret, true)
	}
	return object.CoreResource("configmaps", "ConfigMap", true)
}

func (r Ref) String() string { return fmt.Sprintf("%s %s/%s", r.resource().Kind, r.Namespace, r.Name) }

// Objects are the ConfigMaps and Secrets that a project reads in one cluster. Each is read
// once however many apps name it. It is safe for concurrent use.
type Objects struct {
	conn *conn.Conn

	mu    sync.Mutex
	known map[Ref]*tracked
	// follow starts the watch of an object. It is nil unless [Objects.Follow] runs.
	follow func(*tracked)
}

// NewObjects returns those of a cluster. Without one, c is nil, and none can be read.
func NewObjects(c *conn.Conn) *Objects { return &Objects{conn: c, known: map[Ref]*tracked{}} }

// A tracked is one object. Its store has what the newer of a get and the watch has shown.
type tracked struct {
	Ref
	store *store.Store
	stop  func() // guarded by the mutex of Objects

	mu sync.Mutex
	// asked is when the last get began, and err why it failed.
	asked   time.Time
	err     error
	watched bool
	// seen is the stamp that [Objects.Changed] compares with.
	seen string
}

// data returns the values of an object. It asks the cluster only the first time.
func (o *Objects) data(ctx context.Context, ref Ref) (map[string]string, error) {
	if o.conn == nil {
		return nil, fmt.Errorf("%s %w", ref, errOffline)
	}
	t := o.track(ref)
	t.mu.Lock()
	defer t.mu.Unlock()
	first := t.asked.IsZero()
	if first {
		t.get(ctx, o.conn)
	}
	item := t.item()
	if first {
		t.seen = t.stamp(item)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case t.err != nil:
		return nil, fmt.Errorf("%s cannot be read: %w", ref, t.err)
	case item == nil:
		return nil, fmt.Errorf("%s %w", ref, errMissing)
	}
	live, err := object.Decode(ref.resource(), item.Object())
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", ref, err)
	} else if ref.Secret {
		return credential.Data(live.Tree), nil
	}
	data := map[string]string{}
	values, _ := live.Tree["data"].(map[string]any)
	for key, value := range values {
		data[key], _ = value.(string)
	}
	return data, nil
}

func (o *Objects) track(ref Ref) *tracked {
	o.mu.Lock()
	defer o.mu.Unlock()
	t := o.known[ref]
	if t == nil {
		t = &tracked{Ref: ref, store: store.New(store.Options{}), stop: func() {}}
		if o.known[ref] = t; o.follow != nil {
			o.follow(t)
		}
	}
	return t
}

func (o *Objects) all() []*tracked {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Collect(maps.Values(o.known))
}

func (t *tracked) item() *store.Item { return t.store.Get(t.Namespace, t.Name) }

func (t *tracked) get(ctx context.Context, c *conn.Conn) {
	began, before := time.Now(), t.item()
	raw, err := c.Get(ctx, object.Ref{Resource: t.resource(), Namespace: t.Namespace, Name: t.Name})
	switch {
	case ctx.Err() != nil:
		return
	case err == nil:
		t.store.Wrote(raw)
	case apierrors.IsNotFound(err):
		if err = nil; before != nil {
			t.store.Deleted(t.Namespace, t.Name, before.UID)
		}
	case t.watched:
		err = nil
	}
	t.asked, t.err = began, err
}

// stamp differs whenever the result of [Objects.data] may.
func (t *tracked) stamp(item *store.Item) string {
	if t.err != nil || item == nil {
		return fmt.Sprint(t.err)
	}
	return string(item.UID) + " " + item.ResourceVersion
}

// Refresh gets anew those of the objects that are chosen, unless a get of one has begun since a time.
// So callers that ask at once share a request.
func (o *Objects) Refresh(ctx context.Context, since time.Time, chosen func(ref Ref, watched bool) bool) {
	all := o.all()
	parallel.Requests(len(all), func(i int) {
		t := all[i]
		t.mu.Lock()
		defer t.mu.Unlock()
		if !t.asked.After(since) && chosen(t.Ref, t.watched) {
			t.get(ctx, o.conn)
		}
	})
}

// Changed returns the objects that may differ from what they were at the last call, or when they were first read.
func (o *Objects) Changed() sets.Set[Ref] {
	changed := sets.New[Ref]()
	for _, t := range o.all() {
		t.mu.Lock()
		if stamp := t.stamp(t.item()); stamp != t.seen {
			changed.Insert(t.Ref)
			t.seen = stamp
		}
		t.mu.Unlock()
	}
	return changed
}

// Keep forgets all but some objects, and ends their watches.
func (o *Objects) Keep(refs sets.Set[Ref]) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for ref, t := range o.known {
		if !refs.Has(ref) {
			t.stop()
			delete(o.known, ref)
		}
	}
}

// Follow watches each object that is read, until ctx ends. Any goroutine may call changed, which must not block.
func (o *Objects) Follow(ctx context.Context, log *slog.Logger, changed func()) {
	var watches sync.WaitGroup
	defer watches.Wait()
	o.mu.Lock()
	o.follow = func(t *tracked) {
		ctx, stop := context.WithCancel(ctx)
		t.stop = stop
		watches.Go(func() {
			defer stop()
			t.watch(ctx, o.conn, log, changed)
		})
	}
	for _, t := range o.known {
		o.follow(t)
	}
	o.mu.Unlock()

	<-ctx.Done()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.follow = nil
}

func (t *tracked) watch(ctx context.Context, c *conn.Conn, log *slog.Logger, changed func()) {
	defer t.store.Subscribe(func(store.Change) { changed() })()
	defer t.setWatched(false)
	warned := false
	query := conn.Query{Resource: t.resource(), Namespace: t.Namespace, Fields: "metadata.name=" + t.Name, JSON: true}
	// It fails only if it is running already.
	_ = reflector.New(c, query, t.store, reflector.Options{Health: func(err error) {
		if t.setWatched(err == nil); err == nil {
			changed()
		} else if apierrors.IsForbidden(err) && !warned {
			warned = true
			log.Warn("cannot watch an object with variables or keys, so it is read again now and then", "object", t.String(), "error", err)
		}
	}}).Run(ctx)
}

func (t *tracked) setWatched(watched bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.watched = watched; watched {
		t.err = nil
	}
}
