package crd

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kubetend/tend/internal/crdmark"
)

type (
	spec    = apiextensionsv1.CustomResourceDefinitionSpec
	version = apiextensionsv1.CustomResourceDefinitionVersion
)

// A breach is a change that could harm the objects or the clients that exist.
type breach struct {
	// at is how [Options.AllowBreaking] names it: a version, or a field's path. It
	// is empty if the server would not allow it either.
	at   string
	text string
}

// breaches returns the harm in replacing live with next.
func breaches(live *apiextensionsv1.CustomResourceDefinition, next *spec) []breach {
	var found []breach
	if live.Spec.Scope != next.Scope {
		found = append(found, breach{text: fmt.Sprintf("the scope changes from %s to %s, which takes deleting the CRD", live.Spec.Scope, next.Scope)})
	}
	for _, old := range live.Spec.Versions {
		kept := findVersion(next, old.Name)
		switch {
		case kept == nil && crdmark.IsConverted(&live.ObjectMeta) && !isMigrated(live, &old):
			found = append(found, breach{text: fmt.Sprintf("version %s is dropped, but objects may be stored in it or name it in their managedFields; "+
				"keep it in Versions as Retired until the annotation %s lists it", old.Name, crdmark.Migrated)})
			continue
		case kept == nil && slices.Contains(live.Status.StoredVersions, old.Name):
			found = append(found, breach{text: fmt.Sprintf("the stored version %s is dropped, which takes migrating its objects and removing it from status.storedVersions", old.Name)})
			continue
		case old.Served && (kept == nil || !kept.Served):
			found = append(found, breach{old.Name, fmt.Sprintf("version %s is no longer served", old.Name)})
		}
		for _, successor := range next.Versions {
			// Without a webhook, an object moves to a new storage version as it is.
			if successor.Name == old.Name || old.Storage && successor.Storage && !converts(next) {
				found = append(found, schemaBreaches(&old, &successor)...)
			}
		}
	}
	return found
}

func isMigrated(live *apiextensionsv1.CustomResourceDefinition, v *version) bool {
	return !v.Served && slices.Contains(crdmark.List(&live.ObjectMeta, crdmark.Migrated), v.Name)
}

func schemaBreaches(old, next *version) []breach {
	var found []breach
	add := func(path, text string) { found = append(found, breach{path, next.Name + ": " + path + " " + text}) }
	pair(schemaOf(old), schemaOf(next), "", func(path string, was, is *props) bool {
		switch {
		case is == nil:
			add(path, "is dropped")
			return false
		case typeName(was) != typeName(is):
			add(path, fmt.Sprintf("changes from %s to %s", typeName(was), typeName(is)))
			return false
		case keepsUnknown(was) && !keepsUnknown(is):
			add(join(path, "*"), "is dropped: unknown fields are no longer kept")
		}
		for _, name := range is.Required {
			if !slices.Contains(was.Required, name) && is.Properties[name].Default == nil {
				add(join(path, name), "is newly required")
			}
		}
		return true
	})
	return found
}

// lacks returns what a program that was written for want would miss in live, but for
// the fields that are optional.
func lacks(live, want *spec, optional ...string) []string {
	var found []string
	if live.Names.Kind != want.Names.Kind {
		found = append(found, fmt.Sprintf("the kind is %s, not %s", live.Names.Kind, want.Names.Kind))
	}
	if live.Scope != want.Scope {
		found = append(found, fmt.Sprintf("the scope is %s, not %s", live.Scope, want.Scope))
	}
	for _, wanted := range want.Versions {
		if !wanted.Served {
			continue
		}
		if served := findVersion(live, wanted.Name); served == nil || !served.Served {
			found = append(found, fmt.Sprintf("version %s is not served", wanted.Name))
		} else {
			found = append(found, versionLacks(served, &wanted, optional)...)
		}
	}
	return found
}

func versionLacks(live, want *version, optional []string) []string {
	var found []string
	if hasStatus(want) && !hasStatus(live) {
		found = append(found, want.Name+": the status subresource is missing")
	}
	pair(schemaOf(want), schemaOf(live), "", func(path string, wanted, is *props) bool {
		switch {
		case is == nil && slices.Contains(optional, path):
		case is == nil:
			found = append(found, fmt.Sprintf("%s: %s is missing", want.Name, path))
		case typeName(wanted) == typeAny:
			// Another generator may know more of the type than reflection does.
		case !holds(typeName(is), typeName(wanted)):
			found = append(found, fmt.Sprintf("%s: %s is %s, not %s", want.Name, path, typeName(is), typeName(wanted)))
		default:
			return true
		}
		return false
	})
	return found
}

// pair visits each value that a describes, with what b says of it, which is nil if b
// would prune it. It goes deeper only if visit reports true.
func pair(a, b *props, path string, visit func(path string, a, b *props) bool) {
	if !visit(path, a, b) {
		return
	}
	inner := func(a, inB *props, path string) {
		if inB != nil || !keepsUnknown(b) {
			pair(a, inB, path, visit)
		}
	}
	if element := elements(a); element != nil {
		inner(element, elements(b), path+"[*]")
	}
	for _, name := range slices.Sorted(maps.Keys(a.Properties)) {
		// Every object has these, whatever its schema says.
		if implied := name == "apiVersion" || name == "kind" || name == "metadata"; !implied || path != "" && !b.XEmbeddedResource {
			inner(member(a, name), member(b, name), join(path, name))
		}
	}
}

func join(path, name string) string { return strings.TrimPrefix(path+"."+name, ".") }

func findVersion(s *spec, name string) *version {
	if i := slices.IndexFunc(s.Versions, func(v version) bool { return v.Name == name }); i >= 0 {
		return &s.Versions[i]
	}
	return nil
}

func schemaOf(v *version) *props {
	if v.Schema == nil || v.Schema.OpenAPIV3Schema == nil {
		return &props{Type: "object", XPreserveUnknownFields: new(true)}
	}
	return v.Schema.OpenAPIV3Schema
}

func hasStatus(v *version) bool { return v.Subresources != nil && v.Subresources.Status != nil }

func converts(s *spec) bool {
	return s.Conversion != nil && s.Conversion.Strategy == apiextensionsv1.WebhookConverter
}
