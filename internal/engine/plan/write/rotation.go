package write

// A chart that generates passwords and keys renders new ones each time, and the live
// Secret has the only copy of those that are in use.

import (
	"slices"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/object"
)

// RotatedKeys returns the keys of a Secret whose credentials an update would overwrite.
// A key that it drops counts if the Secret gains a credential, as that may be a rename.
func (in Input) RotatedKeys() []string {
	if !object.IsSecret(in.Key.GroupKind) || in.Live == nil || in.OnlyMarked() || in.RotateSecrets {
		return nil
	}
	managed := in.Live.Ownership(in.Set.Manager())
	written := in.Compared(managed)
	before, after := credential.In(in.Live.Tree), credential.In(in.Body.Whole)
	gains := hasOthers(credential.In(written), before)
	return collections.Filter(dataKeys(in.Live.Tree), func(key string) bool {
		live := credential.Value(in.Live.Tree, key)
		if fields.Get(written, "data", key) != nil {
			return credential.Lost(key, live, credential.Value(written, key)) && !editedSinceApply(managed, key)
		}
		ours := managed.Has(fields.Path("data", key)) || !managed.Applied() && !in.SparesOthers()
		return gains && ours && fields.Get(in.Body.Whole, "data", key) == nil && hasOthers(credential.Find(key, live), after)
	})
}

// hasOthers reports whether values has one that is not among known.
func hasOthers(values, known []string) bool {
	return slices.ContainsFunc(values, func(v string) bool { return !slices.Contains(known, v) })
}

// editedSinceApply reports whether the live value of a key is a change to what the
// set had applied, rather than what an earlier deployer has left.
func editedSinceApply(ownership *managed.Fields, key string) bool {
	editors := ownership.Others(func(e managed.Entry) bool {
		return deployers.IsKubectl(e) || !deployers.IsApplier(e) && !deployers.IsGitOps(e)
	})
	value := fields.Path("data", key)
	return ownership.Applied() && !ownership.Has(value) && editors.Has(value)
}

// IsChartPassword reports whether o is a Secret with a credential that a chart may have generated.
func IsChartPassword(o *object.Live) bool {
	marked := o.Annotations[object.AnnotationPasswordFor] != "" || o.Annotations[object.AnnotationChartClaims] != "" || o.Annotations[object.AnnotationChart] != ""
	return object.IsSecret(o.Key.GroupKind) && (marked || deployers.HasChartMarks(o.Tree)) && len(credential.In(o.Tree)) > 0
}
