package desired

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// A Set is all that a set declares, resolved against what a cluster serves.
type Set struct {
	// Objects are in the order of applying, each key once.
	Objects []*Object
	ByKey   map[object.Key]*Object
	// Unserved says that some kind is unknown, which discovery may yet mend.
	Unserved bool
	// Overlapping are the sources of the objects that are declared more than once.
	Overlapping []string
	Rollouts    []*Rollout
	// SyncWaves has, for each chart and for the plain files, the objects by their wave of Argo CD.
	// It leaves out those that have only one wave.
	SyncWaves [][][]*Object
}

// A Catalog says what a cluster serves. It is a [conn.Catalog].
type Catalog interface {
	Resource(schema.GroupVersionKind) (object.Resource, error)
}

// Resolve gives each parsed document its resource, its key and its wave. What is wrong with
// one becomes its [Object.Fault].
func Resolve(set object.Set, documents []changeset.Document, parsed []*Declaration, served Catalog, releases ...changeset.Release) *Set {
	return resolve(set, documents, parsed, served, releases, false)
}

// ResolveRollback is [Resolve] for an earlier revision that is rolled out again. Of its hooks, only
// those for a rollback will run.
func ResolveRollback(set object.Set, documents []changeset.Document, parsed []*Declaration, served Catalog, releases ...changeset.Release) *Set {
	return resolve(set, documents, parsed, served, releases, true)
}

func resolve(set object.Set, documents []changeset.Document, parsed []*Declaration, served Catalog, releases []changeset.Release, rollback bool) *Set {
	definitions := map[schema.GroupKind]*quirks.Definition{}
	for _, d := range parsed {
		if d.Defines != nil {
			definitions[d.Defines.Kind] = d.Defines
		}
	}
	byID := make(map[string]*changeset.Release, len(releases))
	for i := range releases {
		byID[releases[i].ID] = &releases[i]
	}
	d := &Set{Objects: make([]*Object, 0, len(parsed)), ByKey: make(map[object.Key]*Object, len(parsed))}
	for i, declared := range parsed {
		o := &Object{Declaration: declared, Document: documents[i], Index: i, Fault: declared.err}
		if err := o.resolve(set, served, definitions[declared.GVK.GroupKind()]); err != nil && o.Fault == nil {
			o.Fault, d.Unserved = err, true
		}
		if o.Fault == nil && set.Parent == nil && o.Key.Namespace == set.Namespace && o.Key.Name == set.Manager() && quirks.IsInventoryKind(o.Key.GroupKind) {
			o.Fault = errors.New("tend keeps the state of this very set under that name; rename the object, or the set")
		}
		o.Release = byID[o.Chart]
		// An operator has its own ways to order its children, and a Namespace or a CRD comes first anyway.
		if set.Parent == nil && o.hook != nil && !o.IsContainer() {
			if rollsOut := o.hook.In(true) || o.hook.In(false); rollback && (rollsOut || o.hook.InRollback()) {
				o.Hook = o.hook.ForRollback()
			} else if rollsOut {
				o.Hook = o.hook
			}
		}
		o.RunsOnce = o.expires && o.Hook == nil
		if first := d.ByKey[o.Key]; first != nil {
			first.redeclare(o)
			d.Overlapping = append(d.Overlapping, first.Document.Source, o.Document.Source)
			continue
		}
		d.ByKey[o.Key] = o
		d.Objects = append(d.Objects, o)
	}
	markCharts(d.Objects)
	d.link(releases)
	d.findRollouts()
	d.order()
	if set.Parent == nil {
		d.findSyncWaves()
	}
	return d
}

// resolve settles the object's resource and scope, and only then its identity: a
// namespace on a cluster-scoped object means nothing.
func (o *Object) resolve(set object.Set, served Catalog, defined *quirks.Definition) error {
	o.Key = object.Key{GroupKind: o.GVK.GroupKind(), Namespace: o.namespace, Name: o.name}
	var err error
	if defined != nil {
		o.Resource, err = defined.Resource(o.GVK.Version)
	} else if o.Resource, err = served.Resource(o.GVK); err != nil {
		// Another version of the kind still tells the scope.
		other, otherErr := served.Resource(o.Key.WithVersion(""))
		switch {
		case otherErr == nil:
			o.Resource.Namespaced = other.Namespaced
			err = changeset.FieldErrorf([]string{"apiVersion"}, "%w", err)
		case errors.Is(err, apierr.ErrNotServed):
			return changeset.FieldErrorf([]string{"kind"}, "%w; check its spelling, or add its CRD to the files or the cluster", err)
		default:
			return err
		}
	}
	o.Key.Namespace = ""
	if o.Resource.Namespaced {
		o.Key.Namespace = cmp.Or(o.namespace, set.Namespace)
	}
	return err
}

// redeclare takes in a second declaration of the same object, which is a fault unless it is equal.
func (o *Object) redeclare(second *Object) {
	if o.Fault != nil {
		return
	}
	if second.Fault != nil {
		o.Fault = fmt.Errorf("declared again at %s, where it is at fault: %s", second.Place(), second.Fault.Error())
	} else if !bytes.Equal(o.Content(), second.Content()) {
		o.Fault = fmt.Errorf("declared differently at %s and at %s, so neither is applied; remove one", o.Place(), second.Place())
	}
}

// Content returns the object as it is compared with another declaration of it. That leaves out which chart
// it is from, as several may have the same CRD.
func (o *Object) Content() []byte {
	obj := o.Placed()
	delete(fields.Ensure(obj, "metadata", "annotations"), object.AnnotationChart)
	return fields.Encode(obj)
}
