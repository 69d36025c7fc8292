package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/partial"
	"github.com/kubetend/tend/internal/wire"
)

const (
	maxUpdateAttempts = 16
	// After the n-th conflict, Update waits for up to n times this.
	conflictPause = 20 * time.Millisecond
)

// Update reads an object, lets change alter it, writes it back and returns the
// result. If somebody else wrote in between, it starts over, so change may be called
// up to 16 times, each with a fresh object; after that the error is a Conflict. An
// error from change ends the update and is returned as it is. If change alters
// nothing, nothing is written.
//
// Fields that T lacks are kept, so an old or partial type is safe to use. In a list
// they stay with their item, which is recognised by being unchanged, by its name or
// type, or else by its place in a list whose length is the same.
//
// It refuses to write a partial object, from a cache with Keep, in place of the whole one.
//
// The server ignores changes to status if the kind has a subresource for that.
func Update[T Object](ctx context.Context, c *Client, ref Ref, change func(T) error) (T, error) {
	var zero T
	for attempt := 1; ; attempt++ {
		target, live, err := fetch[T](ctx, (*conn.Conn)(c), ref)
		if err != nil {
			return zero, err
		}
		kind := target.Resource.GroupVersionKind()
		value, err := wire.Decode[T](live, kind)
		if err != nil {
			return zero, err
		}
		body, err := edit(live.Data, value, change)
		if err != nil {
			return zero, err
		}
		if body == nil {
			return value, nil
		}
		written, err := (*conn.Conn)(c).Update(ctx, target, body, conn.WriteOptions{})
		if err == nil {
			return wire.Decode[T](written, kind)
		}
		if !apierrors.IsConflict(err) || attempt == maxUpdateAttempts {
			return zero, err
		}
		select {
		case <-time.After(rand.N(time.Duration(attempt) * conflictPause)):
		case <-ctx.Done():
			return zero, ctx.Err()
		}
	}
}

// edit returns the JSON of live with what change does to value, which was decoded
// from it, or nil if that is nothing.
func edit[T Object](live []byte, value T, change func(T) error) ([]byte, error) {
	before, err := treeOf(value)
	if err != nil {
		return nil, err
	}
	version := value.GetResourceVersion()
	if err := change(value); err != nil {
		return nil, err
	}
	if partial.Marked(value) {
		return nil, fmt.Errorf("cannot write %s: %w", value.GetName(), partial.ErrPartial)
	}
	// Without a version, the write would overwrite those of others.
	if value.GetResourceVersion() == "" {
		value.SetResourceVersion(version)
	}
	after, err := treeOf(value)
	if err != nil || reflect.DeepEqual(before, after) {
		return nil, err
	}
	whole, err := fields.Decode(live)
	if err != nil {
		return nil, err
	}
	return json.Marshal(fields.Edited(whole, before, after))
}

func treeOf(value Object) (fields.Tree, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, fmt.Errorf("encode a %T: %w", value, err)
	}
	return fields.Decode(data)
}
