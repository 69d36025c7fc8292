package discovery

import (
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/object"
)

// An Index is what the server served at one moment. It never changes.
type Index struct {
	groups map[string][]groupVersion // The preferred version comes first.
}

// Listable returns each kind that can be listed, in its most preferred version.
func (x Index) Listable() []object.Resource {
	var all []object.Resource
	for _, versions := range x.groups {
		seen := map[string]bool{}
		for _, gv := range versions {
			for _, r := range gv.listable {
				if !seen[r.Kind] {
					all, seen[r.Kind] = append(all, r), true
				}
			}
		}
	}
	return all
}

// APIVersions returns each group/version and each group/version/Kind, sorted. down are the
// versions whose kinds are unknown.
func (x Index) APIVersions() (all, down []string) {
	for _, versions := range x.groups {
		for _, gv := range versions {
			if all = append(all, gv.String()); gv.down != nil {
				down = append(down, gv.String())
			}
			for kind := range gv.kinds {
				all = append(all, gv.String()+"/"+kind)
			}
		}
	}
	slices.Sort(all)
	slices.Sort(down)
	return all, down
}

// HasStatus reports whether a resource has the status subresource.
func (x Index) HasStatus(r object.Resource) bool {
	return slices.ContainsFunc(x.groups[r.Group], func(gv groupVersion) bool {
		return gv.Version == r.Version && slices.Contains(gv.subresources, r.Resource+"/status")
	})
}

// Resource returns the resource that holds objects of a kind, which is never a
// subresource. Without a version, it takes the most preferred that has the kind.
//
// If the kind is surely not served, the error matches [apierr.ErrNotServed]. If that
// cannot be told, because the API that would serve it is down, the error is
// [apierr.Transient] instead.
func (x Index) Resource(kind schema.GroupVersionKind) (object.Resource, error) {
	var (
		others []string
		down   error
	)
	for _, gv := range x.groups[kind.Group] {
		wanted := kind.Version == "" || kind.Version == gv.Version
		resource, served := gv.kinds[kind.Kind]
		switch {
		case served && wanted:
			return resource, nil
		case served:
			others = append(others, gv.String())
		case wanted && gv.down != nil && down == nil:
			down = apierrors.NewServiceUnavailable(fmt.Sprintf(
				"cannot tell whether the kind %s is served: the API %s is unavailable: %v", kind.Kind, gv.GroupVersion, gv.down))
		}
	}
	switch {
	case down != nil:
		return object.Resource{}, down
	case len(others) > 0:
		return object.Resource{}, fmt.Errorf("the kind %s is %w in %s, only in %s",
			kind.Kind, apierr.ErrNotServed, kind.GroupVersion(), strings.Join(others, " and "))
	case kind.Version == "":
		return object.Resource{}, fmt.Errorf("the kind %s is %w", kind.GroupKind(), apierr.ErrNotServed)
	default:
		return object.Resource{}, fmt.Errorf("the kind %s is %w in %s", kind.Kind, apierr.ErrNotServed, kind.GroupVersion())
	}
}

// groupVersion is the kinds of one version of a group, or why they are unknown.
type groupVersion struct {
	schema.GroupVersion
	kinds    map[string]object.Resource
	listable []object.Resource
	// subresources are as discovery names them: "pods/status".
	subresources []string
	down         error
}

// newGroupVersion indexes resources by kind. Where several have the same kind,
// the first that can be listed holds the objects, and the others are actions.
func newGroupVersion(version schema.GroupVersion, resources []metav1.APIResource) groupVersion {
	gv := groupVersion{GroupVersion: version, kinds: make(map[string]object.Resource, len(resources))}
	settled := make(map[string]bool, len(resources))
	for _, r := range resources {
		if strings.Contains(r.Name, "/") {
			gv.subresources = append(gv.subresources, r.Name)
		} else if !settled[r.Kind] {
			gv.kinds[r.Kind] = object.Resource{GroupVersionResource: gv.WithResource(r.Name), Kind: r.Kind, Namespaced: r.Namespaced}
			if settled[r.Kind] = slices.Contains(r.Verbs, "list"); settled[r.Kind] {
				gv.listable = append(gv.listable, gv.kinds[r.Kind])
			}
		}
	}
	return gv
}
