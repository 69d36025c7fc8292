package operatortest

import (
	"cmp"
	"errors"
	"log/slog"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
	"github.com/kubetend/tend/operator/internal/call"
)

// Act is [Sync], followed by one call of the controller's Act, and by Sync again if that has changed the
// status. Unready, After and Events are those of both, and Err is that of Sync or else of Act. If Sync
// returns an error at first, Act is not called.
//
// To see what a later pass does, call it again with the Parent and the Children of the result.
func Act[P kube.Object](t testing.TB, c operator.Controller[P], parent P, existing ...kube.Object) Result[P] {
	t.Helper()
	w, err := newWorld(c, parent, existing)
	if err == nil {
		err = w.act(t)
	}
	return w.result(t, err)
}

// Finalize makes one call of the controller's Finalize, and none of Sync. The parent could go if neither
// Err nor Unready is set.
func Finalize[P kube.Object](t testing.TB, c operator.Controller[P], parent P, existing ...kube.Object) Result[P] {
	t.Helper()
	w, err := newWorld(c, parent, existing)
	if err == nil {
		var o call.Outcome
		o, err = w.call(t, "Finalize", w.function.Finalize)
		w.add(o)
	}
	return w.result(t, err)
}

func (w *world[P]) act(t testing.TB) error {
	if err := w.settle(); err != nil || w.Err != nil {
		return err
	}
	o, err := w.call(t, "Act", w.function.Act)
	if err == nil && o.Status != nil {
		err = w.settle()
	}
	w.add(o)
	return err
}

// call makes one call, and gives the parent the status that it has left.
func (w *world[P]) call(t testing.TB, name string, effect *call.Effect) (call.Outcome, error) {
	if effect == nil {
		return call.Outcome{}, errors.New("the controller has no " + name + " function")
	}
	o := effect.Call(t.Context(), w.Reader, w.Parent, func() *slog.Logger { return slog.New(slog.NewTextHandler(t.Output(), nil)) }, nil)
	if o.Aborted {
		return o, o.Err
	} else if o.Status == nil {
		return o, nil
	}
	parent, err := fields.Decode(w.Parent.Data)
	if err == nil {
		w.Parent.Data = fields.Encode(o.Status.Over(parent))
	}
	return o, err
}

func (w *world[P]) add(o call.Outcome) {
	w.Err, w.Unready, w.Events = cmp.Or(w.Err, o.Err), cmp.Or(w.Unready, o.Unready), append(w.Events, o.Events...)
	if o.After > 0 && (w.After == 0 || o.After < w.After) {
		w.After = o.After
	}
}
