package crd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
)

// These stay in clusters, and programs of any age must agree on them. They are not
// under kubetend.io/, where tend apply would refuse them in a printed CRD.
const (
	manager = crdmark.Manager
	// annotationInstalled holds digests of the forms that [Install] wrote, the
	// latest first, with commas between.
	annotationInstalled = crdmark.Installed
	// annotationRevision is [Options.Revision], in decimal.
	annotationRevision = "crd.kubetend.io/revision"
	// annotationAllowBreaking is [Options.AllowBreaking], with commas between.
	annotationAllowBreaking = crdmark.AllowBreaking
	// annotationTakeOver is "true" with [Options.TakeOver].
	annotationTakeOver = "crd.kubetend.io/take-over"

	// remembered is how many digests are kept.
	remembered = 32
)

func history(live *metav1.ObjectMeta) []string {
	return crdmark.List(live, annotationInstalled)
}

// withLatest returns the value of annotationInstalled once digest is written.
func withLatest(history []string, digest string) string {
	earlier := slices.DeleteFunc(slices.Clone(history), func(d string) bool { return d == digest })
	return strings.Join(append([]string{digest}, earlier[:min(len(earlier), remembered-1)]...), ",")
}

func revision(meta *metav1.ObjectMeta) (uint64, error) {
	text, ok := meta.Annotations[annotationRevision]
	if !ok {
		return 0, nil
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the annotation %s is %q; want a whole number", annotationRevision, text)
	}
	return n, nil
}

// otherOwner says who, other than [Install], declares the live CRD, if anyone. One
// who has only edited it does not count.
func otherOwner(live *apiextensionsv1.CustomResourceDefinition, given *metav1.ObjectMeta) string {
	claims := func(key string) bool {
		return live.Annotations[key] != given.Annotations[key] && live.Annotations[key] != ""
	}
	appliers := slices.DeleteFunc(othersAt(live, "spec", "versions"), func(e managed.Entry) bool {
		return e.Operation != metav1.ManagedFieldsOperationApply
	})
	switch {
	case len(appliers) > 0:
		return appliers[0].Manager
	case claims("meta.helm.sh/release-name"):
		return "Helm"
	case claims(corev1.LastAppliedConfigAnnotation):
		return "kubectl apply"
	case len(history(&live.ObjectMeta)) == 0:
		return "other means"
	default:
		return ""
	}
}

// othersAt returns the other field managers that own a field of the live CRD.
func othersAt(live *apiextensionsv1.CustomResourceDefinition, path ...string) []managed.Entry {
	return slices.DeleteFunc(slices.Clone(live.ManagedFields), func(e managed.Entry) bool {
		var owned fieldpath.Set
		return e.Manager == manager || e.FieldsV1 == nil || owned.FromJSON(e.FieldsV1.GetRawReader()) != nil || !owned.Has(fields.Path(path...))
	})
}
