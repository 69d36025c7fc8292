package call

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/kube"
)

// An Effect is a function that may change the world, so that no call of it is ever repeated as a check.
type Effect struct {
	// Name is Act or Finalize.
	Name     string
	function *Function
	call     func(context.Context, *Scope, kube.Object) error
}

// An Outcome is what one call of an [Effect] has come to. All of it stands even with an error.
type Outcome struct {
	// Err is the function's own error or, if Aborted is set, what was wrong with the call.
	Err     error
	Aborted bool
	Wishes
	Events []Event
	// Status is nil if the call has left that alone.
	Status *StatusEdit
}

// A StatusEdit is a change of a parent's status, which can be laid over a later version.
type StatusEdit struct{ before, after fields.Tree }

// Over returns a whole parent with the change.
func (e *StatusEdit) Over(parent fields.Tree) fields.Tree {
	return fields.Edited(parent, e.before, e.after)
}

type scopeKey struct{}

// ScopeFrom returns the scope of the effect that was given ctx, or nil.
func ScopeFrom(ctx context.Context) *Scope {
	s, _ := ctx.Value(scopeKey{}).(*Scope)
	return s
}

// Call runs the function once. client may be nil.
func (e *Effect) Call(ctx context.Context, reader Reader, raw wire.Object, log Logger, client *kube.Client) (o Outcome) {
	parent, before, err := e.function.copyOf(raw)
	if err != nil {
		return Outcome{Err: err, Aborted: true}
	}
	scope := &Scope{function: e.function, reader: reader, log: log, namespace: raw.Namespace, effect: e.Name, client: client}
	panicked := Protect(e.Name, func() { o.Err = e.call(context.WithValue(ctx, scopeKey{}, scope), scope, parent) })
	o.Wishes, o.Events = scope.wishes, scope.events

	var more bool
	if o.Status, more, err = statusEdit(before, parent); more && e == e.function.Act {
		err = PermanentError{errors.New("of what Act has changed on the parent, only the status is written; change the rest in Sync")}
	}
	if fault := cmp.Or(scope.aborted, panicked, err); fault != nil {
		o.Err, o.Aborted = fault, true
	}
	return o
}

// statusEdit compares a parent with its earlier JSON. more says that they differ outside the status too.
func statusEdit(earlier []byte, parent kube.Object) (edit *StatusEdit, more bool, _ error) {
	encoded, err := json.Marshal(parent)
	if err != nil {
		return nil, false, fmt.Errorf("encode the parent: %w", err)
	}
	before, after := treeOf(earlier), treeOf(encoded)
	if !fields.Equal(before["status"], after["status"]) {
		edit = &StatusEdit{fields.Tree{"status": fields.Ensure(before, "status")}, fields.Tree{"status": fields.Ensure(after, "status")}}
	}
	delete(before, "status")
	delete(after, "status")
	return edit, !fields.Equal(before, after), nil
}
