package compat

import (
	"cmp"
	"fmt"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
)

// k3sUnmanaged has k3s pass over a HelmChart, whatever its value. Then it uninstalls nothing either.
const k3sUnmanaged = "helmcharts.helm.cattle.io/unmanaged"

// Running returns nil unless the controller of a live HelmRelease or HelmChart would still
// reconcile it. Then the error says how to stop that without an uninstall. live may be nil.
func Running(p chartspec.Predecessor, live fields.Tree) error {
	if live == nil {
		return nil
	}
	namespace := cmp.Or(fields.String(live, "metadata", "namespace"), p.Namespace)
	var tool, command, inFile string
	switch p.Kind.Group {
	case fluxHelm:
		if fields.Get(live, "spec", "suspend") == true {
			return nil
		}
		// Flux's kustomize-controller undoes the edits of kubectl's own field managers.
		command = fmt.Sprintf(`kubectl -n %s patch helmreleases.%s %s --field-manager flux-client-side-apply --type merge -p '{"spec":{"suspend":true}}'`, namespace, fluxHelm, p.Name)
		tool, inFile = "Flux", "set spec.suspend"
	case k3sHelm:
		_, unmanaged := fields.Map(live, "metadata", "annotations")[k3sUnmanaged]
		if unmanaged || fields.String(live, "spec", "chart")+fields.String(live, "spec", "chartContent") == "" {
			return nil
		}
		command = fmt.Sprintf("kubectl -n %s annotate helmcharts.%s %s %s=true", namespace, k3sHelm, p.Name, k3sUnmanaged)
		tool, inFile = "k3s", "add the annotation "+k3sUnmanaged
	default:
		return nil
	}
	return fmt.Errorf("%s still reconciles the %s %s/%s, and would uninstall its release if that were deleted; %s in any file that another tool applies it from, and run: %s",
		tool, p.Kind.Kind, namespace, p.Name, inFile, command)
}
