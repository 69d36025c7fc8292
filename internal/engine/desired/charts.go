package desired

// Which objects are from a chart, and for which data its Secrets may have the password.
// That is written on the Secrets, as the workloads that show it are gone or changed by
// the time that a Secret is deleted.

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// storage is what relates a workload and a Secret to each other.
type storage struct {
	// release is the Helm release that the object's labels name, if any.
	release string
	// claims and uses are those of a workload. The keys have no namespace.
	claims []string
	uses   []object.Key
}

// storageOf returns nil unless obj is a workload with claims, or a Secret with a credential
// that is not for pulling images.
func storageOf(kind schema.GroupKind, obj fields.Tree) *storage {
	var s storage
	if object.IsSecret(kind) {
		if obj["type"] == string(corev1.SecretTypeDockerConfigJson) || len(credential.In(obj)) == 0 {
			return nil
		}
	} else if claims, uses, isWorkload := quirks.StorageOf(kind, obj); isWorkload {
		s.claims, s.uses = claims, uses
		for _, template := range fields.Maps(obj, "spec", "volumeClaimTemplates") {
			s.claims = append(s.claims, fields.String(template, "metadata", "name")+"-"+fields.String(obj, "metadata", "name")+"-*")
		}
	}
	if len(s.claims) == 0 && !object.IsSecret(kind) {
		return nil
	}
	s.release = deployers.HelmRelease(fields.StringMap(obj, "metadata", "labels"))
	return &s
}

// claimMarks are the values of [object.AnnotationPasswordFor] and [object.AnnotationChartClaims].
type claimMarks struct{ passwordFor, ofChart string }

func (m claimMarks) addTo(annotations fields.Tree) {
	if m.passwordFor != "" {
		annotations[object.AnnotationPasswordFor] = m.passwordFor
	}
	if m.ofChart != "" {
		annotations[object.AnnotationChartClaims] = m.ofChart
	}
}

// markCharts finds the objects that Helm has rendered, and the claims of their Secrets.
// Many templates give no labels, so where no comments tell what Helm has rendered, the
// labels of any object speak for its whole source.
func markCharts(objects []*Object) {
	charts, workloads := sets.New[string](), map[string][]*Object{}
	for _, o := range objects {
		if o.fromChart && !o.Document.Rendered && o.Document.Source != "" {
			charts.Insert(o.Document.Source)
		}
		if o.storage != nil && len(o.storage.claims) > 0 {
			workloads[o.Key.Namespace] = append(workloads[o.Key.Namespace], o)
		}
	}
	for _, o := range objects {
		o.Rendered = o.Document.Rendered || o.fromChart || charts.Has(o.Document.Source)
		if o.Rendered && o.storage != nil && object.IsSecret(o.Key.GroupKind) {
			o.claims = claimsFor(o, workloads[o.Key.Namespace])
		}
	}
}

func claimsFor(secret *Object, workloads []*Object) claimMarks {
	used, ofChart := sets.New[string](), sets.New[string]()
	for _, w := range workloads {
		sameChart := w.storage.release == secret.storage.release
		if secret.Release != nil {
			sameChart = w.Release == secret.Release
		} else if w.storage.release == "" || secret.storage.release == "" {
			sameChart = w.Document.Source == secret.Document.Source
		}
		if slices.Contains(w.storage.uses, object.Key{GroupKind: secret.Key.GroupKind, Name: secret.Key.Name}) {
			used.Insert(w.storage.claims...)
		} else if sameChart {
			ofChart.Insert(w.storage.claims...)
		}
	}
	return claimMarks{strings.Join(sets.List(used), ","), strings.Join(sets.List(ofChart.Difference(used)), ",")}
}
