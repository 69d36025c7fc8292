package ssa

// What a new object of the same manifest would be, and whether it could take the
// place of the live one.

import (
	"bytes"
	"context"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/wire"
)

// dryRunCreate is the dry run of a create under a name, as if the live object had
// given up its addresses and ports.
func (w *Writer) dryRunCreate(ctx context.Context, name string) (wire.Object, error) {
	object := fields.With(quirks.WithoutHeldAllocations(w.Key.GroupKind, w.Body.Whole, w.Live.Tree), fields.Setting{Path: fields.Path("metadata", "name"), Value: name})
	return w.Env.Conn.Create(ctx, w.Address(), fields.Encode(object), conn.WriteOptions{Manager: w.Set.Manager(), DryRun: true})
}

// newObject returns what the server would make of the manifest if the object were
// new, or nil if it will not tell. It only tells that for a name that is free.
func (w *Writer) newObject(ctx context.Context) (fields.Tree, error) {
	const stem, suffix = 40, 10 // the name of a CronJob has at most 52 characters
	name := strings.TrimRight(w.Key.Name[:min(len(w.Key.Name), stem)], ".-") + "-" + rand.String(suffix)
	raw, err := w.dryRunCreate(ctx, name)
	switch {
	case err == nil:
		return fields.Decode(bytes.ReplaceAll(raw.Data, []byte(name), bytes.Trim(fields.Encode(w.Key.Name), `"`)))
	case apierr.Transient(err), apierr.Code(err) == 0:
		return nil, err
	}
	return nil, nil
}

// checkCreatable returns nil if the object could be created once the live one is
// gone. The server validates and admits it before it looks for the name, and
// checks quotas last.
func (w *Writer) checkCreatable(ctx context.Context, refusal error) error {
	_, err := w.dryRunCreate(ctx, w.Key.Name)
	switch {
	case err == nil:
		return apierr.ErrChanged
	case apierrors.IsAlreadyExists(err):
		return nil
	case apierr.IsOverQuota(err):
		if why := lookup.QuotaShortage(ctx, w.Env.Conn, w.Live, w.Body.Whole, err); why != "" {
			return w.irreplaceable(refusal, why)
		}
		return nil
	case apierr.IsInvalid(err), apierr.Transient(err), apierr.Code(err) == 0:
		return err
	}
	return w.refused(refusal, "a new object would be refused too: %s", apierr.ServerText(w.Key.GroupKind, err))
}

// replacement returns the resolution that replaces the object for a field that is
// proven not to change, or why that would not help or is not allowed.
func (w *Writer) replacement(ctx context.Context, d write.Decision, refusal error) (resolution, error) {
	switch {
	case w.SameManifest():
		return resolution{}, w.irreplaceable(refusal, "its manifest has not changed; delete it to have it created again")
	case quirks.StrandsPods(w.Key.GroupKind, w.Body.Whole, w.Live.Tree) && fields.String(w.Live.Tree, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted") == "Delete":
		return resolution{}, w.irreplaceable(refusal,
			"its pods do not match the new selector, and cannot go without its volume claims; first apply whenDeleted: Retain with the old selector")
	}
	d.Action, d.Message, d.Repairs = changeset.Replaced, apierr.FaultyField(refusal)+" cannot change", false
	return resolution{decision: d}, w.mayReplace(ctx, refusal)
}

func (w *Writer) irreplaceable(refusal error, why string) error {
	return w.cannotChange(refusal, "it is not replaced, as "+why)
}
