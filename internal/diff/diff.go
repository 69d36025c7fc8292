package diff

import (
	"bytes"

	"github.com/aymanbagabas/go-udiff"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
)

// Unified shows the change of an object as YAML, without bookkeeping and with its sensitive
// values masked. before is nil for a create; after and declared are for a delete.
func Unified(key object.Key, before, after, declared fields.Tree) string {
	before, after = displayed(before, declared), displayed(after, declared)
	Mask(key.GroupKind, before, after, declared)
	return udiff.Unified("live/"+key.String(), "declared/"+key.String(), asYAML(before), asYAML(after))
}

// displayed returns a copy of the object with only what a person would declare.
func displayed(object, declared fields.Tree) fields.Tree {
	if object == nil {
		return nil
	}
	object = runtime.DeepCopyJSON(object)
	normalize.StripBookkeeping(object)
	if declared["status"] == nil {
		delete(object, "status")
	}
	return object
}

func asYAML(object fields.Tree) string {
	if object == nil {
		return ""
	}
	data, err := yaml.JSONToYAML(fields.Encode(object))
	if err != nil {
		return string(fields.Encode(object)) + "\n"
	}
	return string(data)
}

// Equal reports whether two versions of an object are the same, apart from their
// resourceVersion, generation and status.
func Equal(a, b fields.Tree) bool {
	counted := []fields.Pointer{{"metadata", "resourceVersion"}, {"metadata", "generation"}, {"status"}}
	return bytes.Equal(fields.Encode(fields.Without(a, counted)), fields.Encode(fields.Without(b, counted)))
}
