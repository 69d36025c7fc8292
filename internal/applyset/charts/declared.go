package charts

import (
	"bytes"
	"cmp"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// What the plain files of a set mean for its charts.

// declarations has the JSON of each Secret and ConfigMap that the files declare.
type declarations map[object.Key][]byte

// get returns one as it is sent, or nil.
func (d declarations) get(key object.Key) fields.Tree {
	obj, err := fields.Decode(d[key])
	if err != nil || normalize.Object(key.GroupKind, obj) != nil {
		return nil
	}
	fields.Ensure(obj, "metadata")["namespace"] = key.Namespace
	return obj
}

// index returns the Secrets and ConfigMaps among some documents, and the API versions that their CRDs define.
func index(set object.Set, documents []changeset.Document) (declared declarations, definitions []string) {
	declared = declarations{}
	for _, d := range documents {
		switch key := keyOf(set, d); key.GroupKind.String() {
		case object.KindSecret, "ConfigMap":
			declared[key] = d.JSON
		case object.KindCRD:
			obj, _ := fields.Decode(d.JSON)
			definitions = append(definitions, quirks.APIVersionsOf(obj)...)
		}
	}
	return declared, definitions
}

// keyOf returns the key that a document has if its kind is namespaced.
func keyOf(set object.Set, d changeset.Document) object.Key {
	var head metav1.PartialObjectMetadata
	_ = json.Unmarshal(d.JSON, &head) // the engine reports what is malformed
	return object.Key{GroupKind: head.GroupVersionKind().GroupKind(), Namespace: cmp.Or(head.Namespace, set.Namespace), Name: head.Name}
}

// asDeclared returns a Secret or a ConfigMap as it will be once it is applied. live may be nil.
func asDeclared(declared, live fields.Tree) fields.Tree {
	if live == nil {
		return declared
	} else if object.IsCreateOnly(declared) || fields.Get(declared, "metadata", "labels", object.LabelPause) != nil {
		return live
	}
	var settings []fields.Setting
	for key, value := range fields.Map(declared, "data") {
		// A key that is declared empty is for a controller to fill in.
		if value != "" || fields.Get(live, "data", key) == nil {
			settings = append(settings, fields.Setting{Path: fields.Path("data", key), Value: value})
		}
	}
	if paths := fields.Get(declared, object.AnnotationPath(object.AnnotationSensitive)...); paths != nil {
		settings = append(settings, fields.Setting{Path: fields.Path(object.AnnotationPath(object.AnnotationSensitive)...), Value: paths})
	}
	return fields.With(live, settings...)
}

// missingNamespaces returns a Namespace for each chart that asks for its own, unless that is declared.
// It is never changed or deleted, as Helm's would not be.
func missingNamespaces(set object.Set, charts []*chartspec.Chart, documents []changeset.Document) (missing []changeset.Document) {
	var known sets.Set[string]
	for _, c := range charts {
		if !c.CreateNamespace {
			continue
		}
		if known == nil {
			known = sets.New[string]()
			for _, d := range documents {
				if bytes.Contains(d.JSON, []byte(`"Namespace"`)) && keyOf(set, d).Kind == object.KindNamespace {
					known.Insert(keyOf(set, d).Name)
				}
			}
		}
		if name := c.Key(set).Namespace; !known.Has(name) {
			known.Insert(name)
			missing = append(missing, changeset.Document{Source: c.Source, Line: c.Line, JSON: fields.Encode(fields.Tree{
				"apiVersion": "v1", "kind": object.KindNamespace,
				"metadata": fields.Tree{
					"name": name, "labels": fields.Tree{object.LabelPrune: object.PruneNever}, "annotations": fields.Tree{object.AnnotationMode: object.ModeCreateOnly},
				},
			})})
		}
	}
	return missing
}
