package postbuild

import (
	"bytes"
	"strings"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

const markPrefix = "kustomize.toolkit.fluxcd.io/"

// Controls returns an object with tend's controls for the marks by which it tells Flux how to apply
// it, and reports whether those say that it is not to be applied at all. A control of its own prevails.
func Controls(json []byte) (_ []byte, ignored bool) {
	if !bytes.Contains(json, []byte(markPrefix)) {
		return json, false
	}
	tree, _ := fields.Decode(json) // a collector has encoded it
	has := func(mark, value string) bool {
		return strings.EqualFold(fields.String(tree, "metadata", "labels", markPrefix+mark), value) ||
			strings.EqualFold(fields.String(tree, "metadata", "annotations", markPrefix+mark), value)
	}
	// The controls of a HelmRelease would hold for each object of its chart.
	isRelease := strings.HasPrefix(fields.String(tree, "apiVersion"), "helm.toolkit.fluxcd.io/")
	for _, c := range [...]struct{ mark, value, control, setting string }{
		{"ssa", "IfNotPresent", object.AnnotationMode, "create-only"},
		{"force", "enabled", object.AnnotationReplace, "on-immutable"},
	} {
		if has(c.mark, c.value) && !isRelease && fields.Get(tree, object.AnnotationPath(c.control)...) == nil {
			fields.Ensure(tree, "metadata", "annotations")[c.control] = c.setting
			json = fields.Encode(tree)
		}
	}
	return json, has("ssa", "Ignore") || has("reconcile", "disabled")
}
