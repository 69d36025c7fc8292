package chart

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/chart/rendered"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
)

// The Secrets of a chart, beside the live ones.

func secretID(key object.Key) string { return key.Namespace + "/" + key.Name }

// placeOf returns the [stable.Slot.Place] of a key of a Secret.
func placeOf(d *document, key string) string { return secretID(d.key) + "/" + key }

// live returns the live version of a document, or nil.
func (j *job) live(ctx context.Context, d *document) (fields.Tree, error) {
	live, err := j.Cluster.Live(ctx, d.key.WithVersion(d.version), d.key.Namespace, d.key.Name)
	if j.Blind && apierr.IsRBACDenial(err) {
		return nil, nil
	}
	return live, err
}

// isRotated reports whether a live object is a Secret whose values are to give way to new ones. The record
// notes its version, so that a rotation goes on after a run that has not come to write it.
func (j *job) isRotated(kind schema.GroupKind, live fields.Tree) bool {
	if live == nil || !object.IsSecret(kind) {
		return false
	}
	id := secretID(object.Key{Namespace: fields.String(live, "metadata", "namespace"), Name: fields.String(live, "metadata", "name")})
	version := fields.String(live, "metadata", "resourceVersion")
	if j.Rotate {
		j.record.Rotated[id] = version
	}
	was, noted := j.record.Rotated[id]
	return j.Rotate || noted && was == version && j.isUnfinished()
}

// liveData returns the values that a Secret of the chart has in the cluster, and those that it last had.
func (j *job) liveData(ctx context.Context, d *document) (map[string]string, error) {
	data := credential.Data(fields.Tree{"data": j.record.Secrets[secretID(d.key)]})
	live, err := j.live(ctx, d)
	if err != nil {
		return nil, fmt.Errorf("read the generated values in %s: %w", d.key.Title(), err)
	} else if j.isRotated(d.key.GroupKind, live) {
		return data, nil
	}
	for key, value := range credential.Data(live) {
		data[key] = cmp.Or(value, data[key])
	}
	return data, nil
}

// recordSecrets has the record keep a copy of each Secret that could not be rendered again without it.
func (j *job) recordSecrets(out *output) {
	for _, d := range out.secrets() {
		_, lookedUp := out.lookups[d.key]
		if data := credential.Data(d.tree); lookedUp || d.retained || slices.ContainsFunc(slices.Collect(maps.Values(data)), out.pass.Holds) {
			// A key that a change of values drops is needed again when that is reverted.
			kept := credential.Data(fields.Tree{"data": j.record.Secrets[secretID(d.key)]})
			maps.Copy(kept, data)
			j.record.Secrets[secretID(d.key)] = fields.Map(credential.WithData(d.tree, kept), "data")
		} else {
			delete(j.record.Secrets, secretID(d.key))
		}
	}
}

// reusedBy returns the values of the chart's live Secrets that a run has looked up, and left as they are.
func (j *job) reusedBy(out *output) (values []string) {
	for key, live := range out.lookups {
		if !object.IsSecret(key.GroupKind) || !j.isOurs(live) {
			continue
		}
		d := out.byKey[key]
		for name, value := range credential.Data(live) {
			if d == nil || credential.Data(d.tree)[name] == value {
				values = append(values, value)
			}
		}
	}
	return values
}

// wakeHooks has a hook that is only for the install take part in an upgrade which rotates or renews what
// it holds. It would keep the old values otherwise, while the other objects get the new ones.
func (j *job) wakeHooks(ctx context.Context, out *output) error {
	for _, d := range out.members {
		if d.hook == nil || d.runs() || d.hook.In(j.record.Install) || j.Offline || j.Blind {
			continue
		}
		slots, err := j.slotsIn(ctx, out, d)
		if err != nil {
			return err
		}
		_, rotated := j.record.Rotated[secretID(d.key)]
		if slices.ContainsFunc(slots, func(s stable.Slot) bool {
			return s.Live != s.Value && (rotated || rendered.CertificateIn(s.Value) != "")
		}) {
			d.edit()
			annotations := fields.Ensure(d.tree, "metadata", "annotations")
			annotations[deployers.AnnotationHelmHook] = fmt.Sprint(annotations[deployers.AnnotationHelmHook], ",", hook.Pre.Event(j.record.Install))
		}
	}
	return nil
}

// slotsOf returns the values of the output that have something generated in them.
func (j *job) slotsOf(ctx context.Context, out *output) (slots []stable.Slot, _ error) {
	if !out.pass.Generates() {
		return nil, nil
	}
	for _, d := range out.members {
		more, err := j.slotsIn(ctx, out, d)
		if err != nil {
			return nil, err
		}
		slots = append(slots, more...)
	}
	return slots, nil
}

func (j *job) slotsIn(ctx context.Context, out *output, d *document) ([]stable.Slot, error) {
	if object.IsSecret(d.key.GroupKind) {
		return j.secretSlots(ctx, d, func(_, value string) bool { return out.pass.Holds(value) })
	} else if d.hasCertificate {
		return j.certificateSlots(ctx, out, d)
	}
	return nil, nil
}

// secretSlots returns the keys of a Secret that are wanted.
func (j *job) secretSlots(ctx context.Context, d *document, wanted func(key, value string) bool) (slots []stable.Slot, _ error) {
	data := credential.Data(d.tree)
	keys := collections.Filter(slices.Sorted(maps.Keys(data)), func(key string) bool { return wanted(key, data[key]) })
	if len(keys) == 0 {
		return nil, nil
	}
	live, err := j.liveData(ctx, d)
	for _, key := range keys {
		slots = append(slots, stable.Slot{Place: placeOf(d, key), Value: data[key], Live: live[key]})
	}
	return slots, err
}

// certificateSlots returns the generated certificates in an object that is no Secret, such as a caBundle.
func (j *job) certificateSlots(ctx context.Context, out *output, d *document) (slots []stable.Slot, _ error) {
	for path, leaf := range fields.Leaves(d.tree) {
		value := rendered.CertificateIn(leaf)
		if value == "" || !out.pass.Holds(value) {
			continue
		}
		live, err := j.live(ctx, d)
		if err != nil {
			return nil, fmt.Errorf("read the certificates in %s: %w", d.key.Title(), err)
		} else if j.Rotate {
			live = nil
		}
		slots = append(slots, stable.Slot{Value: value, Live: rendered.CertificateIn(path.Counterpart(d.tree, live))})
	}
	return slots, nil
}
