package charts

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validate/content"
	k8sfields "k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
)

// A read is something that a render depends on: one object or, without a name, a list.
type read struct {
	object.Ref
	// versions are those that were found.
	versions []string
}

func (r read) key() object.Key {
	return object.Key{GroupKind: r.Resource.GroupVersionKind().GroupKind(), Namespace: r.Namespace, Name: r.Name}
}

func (r read) query() conn.Query {
	q := conn.Query{Resource: r.Resource, Namespace: r.Namespace, MetadataOnly: true}
	if r.Name != "" {
		q.Fields = k8sfields.OneTermEqualSelector("metadata.name", r.Name).String()
	}
	return q
}

// A reader is the [release.Cluster] of one render. It asks the server once for each object, so
// that all passes of the render see the same. Without a connection it has only what is declared.
type reader struct {
	conn     *conn.Conn
	served   *conn.Catalog
	declared declarations

	mu    sync.Mutex
	found map[request][]fields.Tree
	reads map[object.Ref]read
	// inputs has what the files declare of the objects that were asked for, which may be nil.
	inputs declarations
	// custom says that a kind was asked for which may come or go.
	custom bool
}

func newReader(c *conn.Conn, served *conn.Catalog, declared declarations) *reader {
	return &reader{conn: c, served: served, declared: declared, found: map[request][]fields.Tree{}, reads: map[object.Ref]read{}, inputs: declarations{}}
}

type request struct {
	object.Ref
	selector string
}

// Live has the render depend on a Secret, as a generated value gives way to the live one.
func (r *reader) Live(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (fields.Tree, error) {
	found, err := r.get(ctx, kind, namespace, name, "", object.IsSecret(kind.GroupKind()))
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func (r *reader) Lookup(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (live fields.Tree, _ error) {
	declared := r.declared.get(object.Key{GroupKind: kind.GroupKind(), Namespace: namespace, Name: name})
	found, err := r.get(ctx, kind, namespace, name, "", true)
	if len(found) > 0 {
		live = found[0]
	}
	// Whoever may not read the live one still knows what it is to be.
	if declared != nil && (err == nil || apierr.IsRBACDenial(err) && !object.IsCreateOnly(declared)) {
		return asDeclared(declared, live), nil
	}
	return live, err
}

func (r *reader) List(ctx context.Context, kind schema.GroupVersionKind, namespace, selector string) ([]fields.Tree, error) {
	return r.get(ctx, kind, namespace, "", selector, selector == "")
}

// get returns copies, as a template may change what it has looked up.
func (r *reader) get(ctx context.Context, kind schema.GroupVersionKind, namespace, name, selector string, depends bool) (copies []fields.Tree, _ error) {
	key := object.Key{GroupKind: kind.GroupKind(), Namespace: namespace, Name: name}
	r.mu.Lock()
	r.custom = r.custom || depends && !quirks.IsBuiltIn(key.GroupKind)
	if depends {
		r.inputs[key] = r.declared[key]
	}
	r.mu.Unlock()
	if r.conn == nil {
		return nil, nil
	}
	resource, err := r.served.Resource(kind)
	if errors.Is(err, apierr.ErrNotServed) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if !resource.Namespaced {
		namespace = ""
	}
	// Nothing has such a name, and it must not become a part of the URL.
	if resource.Namespaced && namespace == "" && name != "" || len(content.IsPathSegmentName(name))+len(content.IsPathSegmentName(namespace)) > 0 {
		return nil, nil
	}
	req := request{object.Ref{Resource: resource, Namespace: namespace, Name: name}, selector}
	r.mu.Lock()
	found, known := r.found[req]
	r.mu.Unlock()
	if !known {
		if found, err = r.fetch(ctx, req); err != nil {
			return nil, err
		}
	}
	r.note(req, found, depends)
	for _, obj := range found {
		copies = append(copies, runtime.DeepCopyJSON(obj))
	}
	return copies, nil
}

func (r *reader) fetch(ctx context.Context, req request) (found []fields.Tree, err error) {
	raws := make([]wire.Object, 1)
	if req.Name == "" {
		raws, _, err = r.conn.ListAll(ctx, conn.Query{Resource: req.Resource, Namespace: req.Namespace, Labels: req.selector, JSON: true})
	} else {
		raws[0], err = r.conn.Get(ctx, req.Ref)
	}
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for _, raw := range raws {
		live, err := object.Decode(req.Resource, raw)
		if err != nil {
			return nil, err
		}
		found = append(found, live.Tree)
	}
	return found, nil
}

func (r *reader) note(req request, found []fields.Tree, depends bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.found[req] = found; !depends {
		return
	}
	noted := read{Ref: req.Ref}
	for _, obj := range found {
		noted.versions = append(noted.versions, fields.String(obj, "metadata", "resourceVersion"))
	}
	slices.Sort(noted.versions)
	r.reads[req.Ref] = noted
}

// finish returns what the render depends on. A template that was given up may still be reading.
func (r *reader) finish() (_ []read, inputs declarations, custom bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.reads)), maps.Clone(r.inputs), r.custom
}
