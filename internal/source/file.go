package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/manifest"
)

// IsBuilding reports whether a file is a kustomization whose build has not ended yet.
func IsBuilding(f manifest.File) bool {
	return len(f.Errors) > 0 && errors.Is(f.Errors[0], origin.ErrBuilding)
}

// SameFile reports whether two reads of a file found the same content and the same errors.
func SameFile(a, b manifest.File) bool {
	return a.Source == b.Source && a.Checksum == b.Checksum && a.Keep == b.Keep &&
		slices.EqualFunc(a.Errors, b.Errors, func(a, b apply.Error) bool { return a.Error() == b.Error() })
}

// KeyOf returns the key that an object has if its kind is namespaced. The
// namespace is for an object that names none.
func KeyOf(namespace string, o manifest.Object) object.Key {
	var head metav1.PartialObjectMetadata
	_ = json.Unmarshal(o.JSON, &head) // package manifest vouches for the fields that are read
	return object.Key{GroupKind: head.GroupVersionKind().GroupKind(), Namespace: cmp.Or(head.Namespace, namespace), Name: head.Name}
}

// HasCharts reports whether a file has a Chart, or an object that is read for one. Every such file is private.
func HasCharts(f manifest.File) bool {
	return f.Private && len(manifest.Tree{Files: []manifest.File{f}}.Input().Objects) < len(f.Objects)
}
