package chart

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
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

// A denial is a lookup that was forbidden, with the template that has made it.
type denial struct {
	key      object.Key
	template string
}

func (d denial) title() string { return strings.TrimSuffix(d.key.Title(), "/") }

func (l *lookup) call(apiVersion, kind, namespace, name string) (map[string]any, error) {
	gvk := schema.FromAPIVersionAndKind(apiVersion, kind)
	key := object.Key{GroupKind: gvk.GroupKind(), Namespace: namespace, Name: name}
	if err := l.ctx.Err(); err != nil {
		return nil, err
	}
	found, err := l.find(gvk, key)
	if l.Blind && apierr.IsRBACDenial(err) {
		l.out.denied = append(l.out.denied, denial{key, l.out.pass.Template()})
	} else if err != nil {
		// An empty answer would pass for an absent object, and the chart might replace its password.
		l.out.lookupErr = fmt.Errorf("lookup: %w", err)
		return nil, err
	}
	if name == "" {
		return found, nil
	}
	if l.hidden.Has(key) || l.isOurs(found) && l.isRotated(key.GroupKind, found) {
		found = nil
	}
	if l.out.lookups[key] = found; found == nil && !l.hidden.Has(key) {
		found = l.standby(key)
		l.out.answered = append(l.out.answered, key)
	}
	if found == nil {
		return map[string]any{}, nil
	}
	if l.restoresKeys && object.IsSecret(key.GroupKind) && l.isOurs(found) {
		data := credential.Data(fields.Tree{"data": l.record.Secrets[secretID(key)]})
		maps.Copy(data, credential.Data(found))
		found = credential.WithData(found, data)
	}
	return l.shown(key.GroupKind, runtime.DeepCopyJSON(found)), nil
}

func (l *lookup) find(kind schema.GroupVersionKind, key object.Key) (fields.Tree, error) {
	if key.Name != "" {
		return l.Cluster.Lookup(l.ctx, kind, key.Namespace, key.Name)
	}
	objects, err := l.Cluster.List(l.ctx, kind, key.Namespace, "")
	items := []any{}
	for _, obj := range objects {
		// The record changes with the output, which would thus never rest.
		if !object.IsChartRecord(key.GroupKind, obj) && (!l.isOurs(obj) || !l.isRotated(key.GroupKind, obj)) {
			items = append(items, l.shown(key.GroupKind, obj))
		}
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
		data := credential.Data(obj)
		for key, value := range data {
			data[key] = sensitive.StandIn(value)
		}
		obj = credential.WithData(obj, data)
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
	data := j.record.Secrets[secretID(key)]
	if data == nil || !object.IsSecret(key.GroupKind) {
		return nil
	}
	return fields.Tree{"apiVersion": "v1", "kind": object.KindSecret, "metadata": fields.Tree{"namespace": key.Namespace, "name": key.Name}, "data": data}
}

// isAnswerable reports whether the server stores an object as it is rendered.
func isAnswerable(key object.Key) bool {
	return object.IsSecret(key.GroupKind) || key.GroupKind == object.CoreKind("ConfigMap")
}

// answerOwn has later runs find the Secrets and ConfigMaps that a run has both missed and rendered, as
// they will once those are applied. It reports whether that is news.
func (j *job) answerOwn(out *output) (changed bool) {
	for _, key := range out.answered {
		d := out.byKey[key]
		if d == nil || !isAnswerable(key) {
			continue
		}
		own := fields.With(d.tree, fields.Setting{Path: fields.Path("metadata", "namespace"), Value: key.Namespace})
		if object.IsSecret(key.GroupKind) {
			own = credential.WithData(own, credential.Data(own))
		}
		changed = changed || !fields.Equal(j.own[key], own)
		j.own[key], j.unanswered = own, cmp.Or(j.unanswered, out)
	}
	return changed
}

// unknownTo returns the lookups of a run that were forbidden, and that its own objects do not answer.
func (j *job) unknownTo(out *output) []denial {
	return collections.Filter(out.denied, func(d denial) bool { return j.own[d.key] == nil })
}
