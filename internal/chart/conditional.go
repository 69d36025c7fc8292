package chart

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/sensitive"
)

// The objects that a chart renders only while lookup misses one of its own: that one, and those that
// come with it. Under Helm they are never updated either.

// retainConditional adds them to the output, so that they are not pruned for having been created.
func (j *job) retainConditional(ctx context.Context, out *output) error {
	absent, gone := j.absentKeys(out), sets.New[object.Key]()
	for key, live := range out.lookups {
		if out.find(key) == nil && (j.isOurs(live) || live == nil && j.standby(key) != nil) {
			gone.Insert(key)
		}
	}
	hidden := absent.Union(gone)
	if len(hidden) == 0 {
		return nil
	}
	// What comes with an object that this revision creates is created too.
	creating := len(absent) > 0 && (!j.Blind || j.Known.Revision == 0)
	without, err := j.render(ctx, variant{hidden: hidden})
	if err != nil && len(gone) > 0 {
		// It may refuse to be upgraded without its Secret.
		without, err = j.render(ctx, variant{hidden: hidden, asInstall: true})
		creating = false
	}
	if err != nil {
		if len(gone) > 0 {
			j.result.Incomplete = true
			j.warn("none of its objects is deleted, as it cannot be rendered without %s, which it looks up", slices.MinFunc(gone.UnsortedList(), object.Key.Compare).Title())
		}
		return nil
	}
	j.unconditional = without
	for _, d := range collections.Filter(without.members, func(d *document) bool { return out.byKey[d.key] == nil }) {
		live, err := j.live(ctx, d)
		if err != nil {
			return err
		}
		existed := j.isOurs(live) || j.standby(d.key) != nil || j.Blind && object.IsSecret(d.key.GroupKind) || gone.Has(d.key)
		if creating || existed && (!d.runs() || j.Blind) {
			if err := j.retain(ctx, out, *d); err != nil {
				return err
			}
		}
	}
	return nil
}

// absentKeys returns the chart's own objects whose absence may have this revision render more, and records them.
func (j *job) absentKeys(out *output) sets.Set[object.Key] {
	texts := sets.New(j.record.Absent...)
	answersMatter := j.unanswered != nil && slices.ContainsFunc(j.unanswered.members, func(d *document) bool { return out.byKey[d.key] == nil })
	for _, key := range out.answered {
		if j.own[key] != nil && answersMatter || !isAnswerable(key) && out.find(key) != nil {
			texts.Insert(key.String())
		}
	}
	keys := sets.New[object.Key]()
	for text := range texts {
		key, _ := object.ParseKey(text)
		keys.Insert(key)
	}
	j.record.Absent = sets.List(texts)
	return keys
}

// retain adds a document of [job.unconditional] to the output. A Secret keeps the values that it has.
func (j *job) retain(ctx context.Context, out *output, d document) error {
	d.tree, d.edited, d.retained = runtime.DeepCopyJSON(d.tree), true, true
	if object.IsSecret(d.key.GroupKind) {
		data, err := j.liveData(ctx, &d)
		if err != nil {
			return err
		} else if own := j.own[d.key]; len(data) == 0 && own != nil {
			data = credential.Data(own)
		}
		if len(data) > 0 {
			d.tree = credential.WithData(d.tree, data)
		}
	}
	if j.hasSecrets(j.unconditional) {
		sensitive.Whole().Mark(d.tree)
	}
	if _, rotated := j.record.Rotated[secretID(d.key)]; !d.runs() && (!rotated || !object.IsSecret(d.key.GroupKind)) {
		fields.Ensure(d.tree, "metadata", "annotations")[object.AnnotationMode] = object.ModeCreateOnly
	}
	out.add(&d)
	return nil
}
