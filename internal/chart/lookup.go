package chart

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
)

// A lookup is the template function of that name, for one run.
type lookup struct {
	*job
	variant
	out *output
	ctx context.Context // a template function takes none
}

func (l *lookup) call(apiVersion, kind, namespace, name string) (map[string]any, error) {
	gvk := schema.FromAPIVersionAndKind(apiVersion, kind)
	key := object.Key{GroupKind: gvk.GroupKind(), Namespace: namespace, Name: name}
	if err := l.ctx.Err(); err != nil {
		return nil, err
	}
	found, err := l.find(gvk, key)
	if l.Blind && apierr.IsRBACDenial(err) {
		l.unreadable.Insert(key)
	} else if err != nil {
		// An empty answer would pass for an absent object, and the chart might replace its password.
		l.out.lookupErr = fmt.Errorf("lookup: %w", err)
		return nil, err
	}
	if name == "" {
		return found, nil
	}
	if l.hidden.Has(key) || l.Rotate && l.isOurs(found) && object.IsSecret(key.GroupKind) {
		found = nil
	}
	if l.out.lookups[key] = found; found == nil && !l.hidden.Has(key) {
		found = l.standby(key)
		l.out.answered = append(l.out.answered, key)
	}
	if found == nil {
		return map[string]any{}, nil
	}
	return l.shown(key.GroupKind, runtime.DeepCopyJSON(found)), nil
}

func (l *lookup) find(kind schema.GroupVersionKind, key object.Key) (fields.Tree, error) {
	if key.Name != "" {
		return l.Cluster.Lookup(l.ctx, kind, key.Namespace, key.Name)
	}
	objects, err := l.Cluster.List(l.ctx, kind, key.Namespace, "")
	items := make([]any, len(objects))
	for i, obj := range objects {
		items[i] = l.shown(key.GroupKind, obj)
	}
	return fields.Tree{"apiVersion": kind.GroupVersion().String(), "kind": kind.Kind + "List", "metadata": fields.Tree{}, "items": items}, err
}

// shown returns an object as this run gets to see it. It may edit that.
func (l *lookup) shown(kind schema.GroupKind, obj fields.Tree) fields.Tree {
	paths, isSecret := sensitive.Of(obj), object.IsSecret(kind)
	l.out.sawSecrets = l.out.sawSecrets || isSecret || paths != nil
	if l.mode < stable.StandInSecrets {
		return obj
	}
	paths.Replace(obj, nil, func(value, _ any) (_, _ any) { return sensitive.StandInFor(value), nil })
	if isSecret {
		data := dataOf(obj)
		for key, value := range data {
			data[key] = sensitive.StandIn(value)
		}
		obj = withData(obj, data)
	}
	return obj
}

// isOurs reports whether a live object, which may be nil, is from this release, also by Helm's marks.
func (j *job) isOurs(live fields.Tree) bool {
	annotations := fields.StringMap(live, "metadata", "annotations")
	return annotations[object.AnnotationChart] == release.ID(j.Set, j.Chart) ||
		annotations[deployers.AnnotationHelmRelease] == j.name && annotations[deployers.AnnotationHelmNamespace] == j.namespace
}

// standby returns what stands for an object that is not live: the chart's own, or a Secret as it was
// before somebody deleted it. It may return nil.
func (j *job) standby(key object.Key) fields.Tree {
	if own := j.own[key]; own != nil {
		return own
	}
	data := j.recordedSecrets()[secretID(key)]
	if data == nil || !object.IsSecret(key.GroupKind) {
		return nil
	}
	secret := fields.Tree{"apiVersion": "v1", "kind": object.KindSecret, "metadata": fields.Tree{"namespace": key.Namespace, "name": key.Name}}
	for name, value := range data {
		fields.Ensure(secret, "data")[name] = value
	}
	return secret
}

// answerOwn has later runs find the Secrets and ConfigMaps that a run has both missed and rendered, as
// they will once those are applied. It reports whether that is news.
func (j *job) answerOwn(out *output) (changed bool) {
	for _, key := range out.answered {
		d := out.byKey[key]
		if d == nil || !object.IsSecret(key.GroupKind) && key.GroupKind != object.CoreKind("ConfigMap") {
			continue
		}
		own := fields.With(d.tree, fields.Setting{Path: fields.Path("metadata", "namespace"), Value: key.Namespace})
		if object.IsSecret(key.GroupKind) {
			own = withData(own, dataOf(own))
		}
		changed = changed || !fields.Equal(j.own[key], own)
		j.own[key] = own
	}
	return changed
}

// retainConditional keeps the objects that a chart renders only while lookup does not find them. Under
// Helm those are never updated either.
func (j *job) retainConditional(ctx context.Context, out *output) error {
	candidates := sets.New[object.Key]()
	for key, live := range out.lookups {
		if out.find(key) == nil && (j.isOurs(live) || live == nil && j.standby(key) != nil) {
			candidates.Insert(key)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	without, err := j.render(ctx, variant{hidden: candidates, asInstall: true})
	if err != nil {
		j.result.Incomplete = true
		j.warn("none of its objects is deleted, as it cannot be rendered without %s, which it looks up", slices.MinFunc(candidates.UnsortedList(), object.Key.Compare).Title())
		return ctx.Err()
	}
	for _, key := range slices.SortedFunc(maps.Keys(candidates), object.Key.Compare) {
		rendered := without.find(key)
		if rendered == nil {
			continue
		}
		d, known := *rendered, out.lookups[key]
		if known == nil {
			known = j.standby(key)
		}
		d.tree = runtime.DeepCopyJSON(d.tree)
		if object.IsSecret(key.GroupKind) {
			d.tree = withData(d.tree, dataOf(known))
		} else if without.pass.Generates() {
			sensitive.Whole().Mark(d.tree)
		}
		fields.Ensure(d.tree, "metadata", "annotations")[object.AnnotationMode] = object.ModeCreateOnly
		d.retained = true
		out.add(&d)
	}
	return nil
}
