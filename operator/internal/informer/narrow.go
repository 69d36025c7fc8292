package informer

// Reads of the objects that an informer does not keep by itself.

import (
	"context"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// widenPatience is how long a read waits for the list of a whole kind, which goes on without it.
const widenPatience = 30 * time.Second

func (i *Informer) admits(o wire.Object) bool {
	return i.whole.Load() || slices.ContainsFunc(i.admitted, func(admit func(wire.Object) bool) bool { return admit(o) })
}

// OnPinned has handle called when an object that [Informer.Get] has fetched may have changed. It must come before Open.
func (i *Informer) OnPinned(handle func(namespace, name string)) {
	i.onPinned = append(i.onPinned, handle)
}

func (i *Informer) pinChanged(namespace, name string) {
	for _, handle := range i.onPinned {
		handle(namespace, name)
	}
}

// Get returns anybody's object, or nil. One that the informer would not keep is fetched, and
// from then on is kept current until [store.Store.Unpin].
func (i *Informer) Get(ctx context.Context, c *conn.Conn, namespace, name string) (*store.Item, error) {
	state := i.State()
	if item := i.Store.Get(namespace, name); item != nil || state.whole {
		return item, nil
	}
	// A list in between ends the pin.
	for {
		pin, known := i.Store.Pin(namespace, name)
		if known {
			item := i.Store.Get(namespace, name)
			if again, _ := i.Store.Pin(namespace, name); again == pin {
				return item, nil
			}
			continue
		}
		switch raw, err := c.Get(ctx, object.Ref{Resource: state.Resource, Namespace: namespace, Name: name}); {
		case err == nil:
			pin.Fill(&raw)
		case apierrors.IsNotFound(err) || len(content.IsPathSegmentName(name)) > 0:
			pin.Fill(nil)
		default:
			return nil, err
		}
	}
}

// Widen has the informer keep every object from now on, and returns when it does.
func (i *Informer) Widen(ctx context.Context) error {
	if i.State().whole {
		return nil
	}
	if !i.whole.Swap(true) {
		i.widened.Put(struct{}{})
	}
	ctx, cancel := context.WithTimeout(ctx, widenPatience)
	defer cancel()
	if !i.wait(ctx, func(s *State) bool { return s.whole || s.Refusal != nil }) {
		return errUnlisted
	}
	return i.State().Err()
}
