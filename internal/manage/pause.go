package manage

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/revision"
)

// pauseManager writes the pause label. It is not the set's, whose next apply
// would take the label off.
const pauseManager = "tend"

// SetPaused pauses or resumes the objects that are named, or else the set.
func SetPaused(ctx context.Context, c *conn.Conn, set object.Set, objects []string, paused bool) (changeset.Report, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return changeset.Report{}, err
	}
	if !paused && len(objects) == 0 && !s.Record.Paused && s.Record.Pin != nil {
		return s.unpin(ctx)
	}
	addresses := []object.Ref{object.RecordAddress(s.Set)}
	if len(objects) > 0 {
		members, _, err := s.members(ctx)
		if err == nil {
			members, err = pick(s.Set, members, objects)
		}
		if err != nil {
			return changeset.Report{}, err
		}
		addresses = nil
		for _, member := range members {
			addresses = append(addresses, member.Address())
		}
	}
	var report changeset.Report
	for _, at := range addresses {
		outcome, err := SetPausedAt(ctx, c, at, paused)
		if err != nil {
			outcome = outcome.With(changeset.Failed, apierr.ServerText(outcome.GroupKind, err))
		}
		report.Add(outcome)
	}
	if !paused && len(objects) == 0 && s.Record.Pin != nil {
		report.Warn("", 0, "the set is still pinned to "+revision.Short(s.Record.Pin.Revision)+"; another tend resume lifts that")
	}
	return report, ctx.Err()
}

// SetPausedAt puts the pause label on one object, or takes it off.
func SetPausedAt(ctx context.Context, c *conn.Conn, at object.Ref, paused bool) (changeset.Outcome, error) {
	outcome := changeset.Outcome{
		Key:     object.Key{GroupKind: at.Resource.GroupVersionKind().GroupKind(), Namespace: at.Namespace, Name: at.Name},
		Version: at.Resource.Version,
	}
	raw, err := c.Get(ctx, at)
	if err != nil {
		return outcome, err
	}
	live, err := object.Decode(at.Resource, raw)
	if err != nil {
		return outcome, err
	}
	word, meta := "paused", fields.Tree{"labels": fields.Tree{object.LabelPause: "true"}}
	if !paused {
		word, meta = "resumed", fields.Tree{"labels": fields.Tree{object.LabelPause: nil}, "annotations": fields.Tree{object.LabelPause: nil}}
	}
	if live.Paused() == paused {
		return changeset.OutcomeOf(live).With(changeset.Unchanged, map[bool]string{true: "it was paused already", false: "it was not paused"}[paused]), nil
	}
	patch := cluster.Preconditions{UID: live.UID}.On(fields.Tree{"metadata": meta})
	_, err = c.Patch(ctx, at, types.MergePatchType, fields.Encode(patch), conn.WriteOptions{Manager: pauseManager})
	return changeset.OutcomeOf(live).With(changeset.Configured, word), err
}
