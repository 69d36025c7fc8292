package applyset

import (
	"context"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/object"
)

// Explain adds to the outcomes of objects that are not ready, and of hooks that have not ended,
// what their pods and events show.
func (r *Reconciler) Explain(ctx context.Context, outcomes []changeset.Outcome) {
	if r.Desired == nil {
		return
	}
	var stuck []*changeset.Outcome
	var addresses []object.Ref
	for i, o := range outcomes {
		if declared := r.Desired.ByKey[o.Key]; declared != nil && (o.Unready || o.Wait == changeset.ForHook) {
			stuck, addresses = append(stuck, &outcomes[i]), append(addresses, declared.Address())
		}
	}
	for i, cause := range lookup.Causes(ctx, r.Conn, addresses) {
		switch o := stuck[i]; {
		case cause == "":
		case o.Wait != changeset.NoWait:
			o.WaitReason += "; " + cause
		default:
			o.Message += "; " + cause
		}
	}
}
