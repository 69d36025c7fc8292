package chart

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/words"
)

// What runs on stand-ins tell: which fields are sensitive, and which come from generated values.

// outputDigest names an output together with the stand-ins for its values.
func (j *job) outputDigest(out *output) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s %q", out.digest, j.record.Inputs, fields.Encode(j.values.StandIn), j.Chart.StandInPatches))
	return hex.EncodeToString(sum[:])
}

// markSensitive gives each object the paths of the fields that depend on a secret. The record has them
// for as long as the output stays the same, which spares the run.
func (j *job) markSensitive(ctx context.Context, out *output) error {
	if !j.hasSecrets(out) {
		return nil
	}
	// Only a patch can put a secret in a file of a crds directory.
	documents := collections.Filter(out.rendered(), func(d *document) bool { return !d.static || j.Chart.StandInPatches != nil })
	if j.record.Output = j.outputDigest(out); j.Previous != nil && j.Previous.Output == j.record.Output {
		j.record.Sensitive = j.Previous.Sensitive
	} else {
		j.record.Sensitive = map[string]string{}
		standIn := j.standInRun(ctx, variant{mode: stable.StandInSecrets, standInValues: true})
		for _, d := range documents {
			others, _ := sensitive.Parse(j.record.Sensitive[d.key.String()]) // a hook may have the same name
			if paths := sensitive.Union(others, sensitive.Between(d.rendered, standIn.twinOf(d))); len(paths) > 0 {
				j.record.Sensitive[d.key.String()] = paths.String()
			}
		}
	}
	for _, d := range documents {
		if paths, err := sensitive.Parse(j.record.Sensitive[d.key.String()]); err == nil {
			d.edit()
			paths.Mark(d.tree)
		}
	}
	return nil
}

// standInRun returns an output without objects if the run fails.
func (j *job) standInRun(ctx context.Context, v variant) *output {
	out, err := j.render(ctx, v)
	if err != nil {
		return &output{}
	}
	return out
}

// livePins returns the fields of a document that are others in one of its twins, and others again in the
// cluster. A twin may be nil.
func (j *job) livePins(ctx context.Context, d *document, twins ...fields.Tree) (pins []release.Pin, _ error) {
	twins = collections.Filter(twins, func(twin fields.Tree) bool { return twin != nil && !fields.Equal(twin, d.rendered) })
	if len(twins) == 0 {
		return nil, nil
	}
	live, err := j.live(ctx, d)
	if live == nil {
		return nil, err
	} else if object.IsSecret(d.key.GroupKind) {
		for key, value := range credential.Data(live) {
			fields.Ensure(live, "stringData")[key] = value
		}
	}
	for path, value := range fields.Leaves(d.rendered) {
		varies := slices.ContainsFunc(twins, func(twin fields.Tree) bool { return !fields.Equal(path.In(twin), value) })
		if ours, there := path.In(d.tree), path.Counterpart(d.rendered, live); varies && !fields.IsZero(there) && !fields.Equal(there, ours) {
			pins = append(pins, release.Pin{Object: d.key.String(), Path: path, Live: there, Rendered: ours})
		}
	}
	return pins, nil
}

// pinLiveValues keeps, after a take-over, what Helm has made of its own random values and of its time,
// such as a checksum. No render can reproduce that.
func (j *job) pinLiveValues(ctx context.Context, out *output) error {
	documentOf := func(pin release.Pin) *document {
		key, _ := object.ParseKey(pin.Object)
		return out.byKey[key]
	}
	j.record.Pins = collections.Filter(j.record.Pins, func(pin release.Pin) bool {
		return documentOf(pin) != nil && fields.Equal(pin.Path.In(documentOf(pin).tree), pin.Rendered)
	})
	if j.result.Settled {
		standIn, unconditional := j.standInRun(ctx, variant{mode: stable.StandInAll}), cmp.Or(j.unconditional, out)
		for _, d := range collections.Filter(out.members, func(d *document) bool { return !d.static && !d.retained && !d.runs() }) {
			pins, err := j.livePins(ctx, d, standIn.twinOf(d), unconditional.twinOf(d))
			if err != nil {
				return err
			}
			j.record.Pins = append(j.record.Pins, pins...)
		}
	}
	for _, pin := range j.record.Pins {
		documentOf(pin).set(pin.Path, pin.Live)
	}
	return nil
}

// hideUnknown is for a preview that may not read the record. The fields that come from generated values
// are shown as they are live, and an object of which too little is known is left out.
func (j *job) hideUnknown(ctx context.Context, out *output) error {
	if !j.Blind {
		return nil
	}
	if j.Known.Revision > 0 {
		j.warn("you may not read its record, so it is unknown whether this is a new revision, and whether its hooks would run")
	}
	unknown := map[string]string{}
	for _, denied := range j.unknownTo(out) {
		unknown[denied.template] = "you may not read " + denied.title()
	}
	if j.Known.Revision > 0 || j.existed {
		standIn := j.standInRun(ctx, variant{mode: stable.StandInAll})
		for _, d := range collections.Filter(out.members, func(d *document) bool { return !d.static && !d.retained && unknown[d.template] == "" }) {
			if standIn.byKey[d.key] == nil {
				unknown[d.template] = "it depends on a generated value"
				continue
			}
			pins, err := j.livePins(ctx, d, standIn.twinOf(d))
			if err != nil {
				return err
			}
			var paths []string
			for _, pin := range pins {
				d.set(pin.Path, pin.Live)
				paths = append(paths, pin.Path.String())
			}
			if len(paths) > 0 {
				j.warn("%s of %s is unknown, as it comes from a generated value", words.List(paths), d.key.Title())
			}
		}
	}
	for _, template := range slices.Sorted(maps.Keys(unknown)) {
		j.result.Incomplete = true
		j.warn("the output of %s is unknown, as %s", template, unknown[template])
	}
	out.members = collections.Filter(out.members, func(d *document) bool { return unknown[d.template] == "" })
	return nil
}
