package discovery

// The kinds of k8s.io/api, told by the paths of its packages. client-go's scheme knows them too, but
// links them all, which takes 10 MB of each process's memory.

import (
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// builtInKind returns the kind of a struct of k8s.io/api.
func builtInKind(t reflect.Type) (_ schema.GroupVersionKind, ok bool) {
	path, ok := strings.CutPrefix(t.PkgPath(), "k8s.io/api/")
	group, version, _ := strings.Cut(path, "/")
	switch group {
	case "core":
		group = ""
	case "apps", "autoscaling", "batch", "extensions", "policy":
	case "apiserverinternal":
		group = "internal.apiserver.k8s.io"
	case "flowcontrol":
		group += ".apiserver.k8s.io"
	case "rbac":
		group += ".authorization.k8s.io"
	default:
		group += ".k8s.io"
	}
	return schema.GroupVersionKind{Group: group, Version: version, Kind: t.Name()}, ok
}
