package desired

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// Traits are what an object's kind and content mean for how it is applied.
type Traits struct {
	// uses are the objects that it cannot do without. They have no namespace, and one
	// without a name stands for none.
	uses []object.Key
	// Scales is the workload whose replicas an HPA decides, and eventScales that of a
	// ScaledObject of KEDA.
	Scales, eventScales object.Key
	// Defines is set for a CRD.
	Defines *quirks.Definition
	// injected are fields that a controller fills in.
	injected []fields.Pointer
	// EmptyKeys are those of a Secret that have no value, which a controller may fill in.
	EmptyKeys []string
	// fromChart says that it has the marks of Helm's output.
	fromChart bool
	// storage is set for a workload with volume claims, and for a Secret with a credential.
	storage *storage
	// Chart is the release that it is of, and ChartRecord marks the record of that.
	Chart       string
	ChartRecord bool
	// hook is set if it has the annotations of one, and syncWave is its wave of Argo CD.
	hook     *hook.Hook
	syncWave int
	// expires marks a Job that the cluster removes when it has finished.
	expires bool
}

// placeOf returns the traits that give an object its place in a rollout.
func placeOf(obj fields.Tree) Traits {
	annotations := fields.StringMap(obj, "metadata", "annotations")
	return Traits{Chart: annotations[object.AnnotationChart], hook: hook.Of(annotations), syncWave: hook.SyncWave(annotations)}
}

// TraitsOf returns what the kind and content of an object mean for how it is applied.
func TraitsOf(kind schema.GroupKind, obj fields.Tree) Traits {
	t := placeOf(obj)
	t.injected, t.fromChart, t.storage = normalize.InjectedBundles(kind, obj), deployers.HasChartMarks(obj), storageOf(kind, obj)
	t.ChartRecord = object.IsChartRecord(kind, obj)
	serviceAccount := func(name string) {
		t.uses = append(t.uses, object.Key{GroupKind: object.CoreKind("ServiceAccount"), Name: name})
	}
	if path := quirks.PodSpecPath(kind); path != nil {
		serviceAccount(fields.String(fields.Map(obj, path...), "serviceAccountName"))
	}
	switch kind.String() {
	case object.KindRoleBinding, object.KindClusterRoleBinding:
		// The server checks that whoever binds a role holds its rights.
		role := schema.GroupKind{Group: kind.Group, Kind: fields.String(obj, "roleRef", "kind")}
		t.uses = append(t.uses, object.Key{GroupKind: role, Name: fields.String(obj, "roleRef", "name")})
	case object.KindSecret:
		// The token controller deletes a token whose account it cannot find.
		serviceAccount(fields.String(obj, "metadata", "annotations", corev1.ServiceAccountNameKey))
		data := fields.Map(obj, "data")
		t.EmptyKeys = collections.Filter(slices.Sorted(maps.Keys(data)), func(key string) bool { return data[key] == "" })
	case "HorizontalPodAutoscaler.autoscaling":
		ref := fields.Map(obj, "spec", "scaleTargetRef")
		scaled := schema.FromAPIVersionAndKind(fields.String(ref, "apiVersion"), fields.String(ref, "kind"))
		t.Scales = object.Key{GroupKind: scaled.GroupKind(), Name: fields.String(ref, "name")}
	case "ScaledObject.keda.sh":
		ref := fields.Map(obj, "spec", "scaleTargetRef")
		scaled := schema.FromAPIVersionAndKind(cmp.Or(fields.String(ref, "apiVersion"), "apps/v1"), cmp.Or(fields.String(ref, "kind"), "Deployment"))
		t.eventScales = object.Key{GroupKind: scaled.GroupKind(), Name: fields.String(ref, "name")}
	case object.KindCRD:
		t.Defines = quirks.DefinitionOf(obj)
	case object.KindJob:
		t.expires = fields.Get(obj, hook.TTLField()...) != nil
	}
	return t
}
