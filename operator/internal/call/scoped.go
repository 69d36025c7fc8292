package call

import (
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/quirks"
)

// ClusterScoped reports whether a kind has no namespace, where there is no server to
// ask. d is the kind's CRD or nil. Without one, a custom kind is taken to be namespaced.
func ClusterScoped(kind schema.GroupVersionKind, d *apiextensionsv1.CustomResourceDefinition) bool {
	group, _, _ := strings.Cut(kind.Group, ".")
	switch {
	case d != nil:
		return d.Spec.Scope == apiextensionsv1.ClusterScoped
	case !quirks.IsBuiltIn(kind.GroupKind()):
		return false
	case slices.Contains([]string{"admissionregistration", "apiextensions", "apiregistration", "flowcontrol", "internal", "node", "storagemigration"}, group):
		return true
	case group == "storage":
		return kind.Kind != "CSIStorageCapacity"
	case group == "resource":
		return !strings.HasPrefix(kind.Kind, "ResourceClaim")
	}
	return slices.Contains([]string{
		"Namespace", "Node", "PersistentVolume", "ComponentStatus", "ClusterRole", "ClusterRoleBinding", "PriorityClass",
		"IngressClass", "IPAddress", "ServiceCIDR", "CertificateSigningRequest", "ClusterTrustBundle",
	}, kind.Kind)
}
