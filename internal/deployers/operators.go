package deployers

// How a child is taken from the operator that tend's has replaced.

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
)

// formerKeeper ends the name of the manager that has the fields of an earlier operator.
const formerKeeper = ".former"

// TakeFromOperator ends the entry of the manager that has tied a child to its parent. The reference and its
// finalizers become ours. The other fields go to a keeper, as removing one might restart the child's pods.
func TakeFromOperator(ownership *managed.Fields, operator string, parent types.UID) {
	reference := append(fields.Path("metadata", "ownerReferences"), fieldpath.KeyElementByFields("uid", string(parent)))
	tiedBy := ownership.Owners(reference)
	earlier := func(e managed.Entry) bool {
		return e.Subresource == "" && slices.Contains(tiedBy, e.Manager) && !IsKubectl(e) && !strings.HasPrefix(e.Manager, operator+".")
	}
	ownership.Take(earlier, func(p fieldpath.Path) bool {
		return fields.Within(p, []fieldpath.Path{reference, fields.Path("metadata", "finalizers")})
	})
	ownership.Rename(earlier, operator+formerKeeper)
}

// AbsorbFormer moves into our entry what [TakeFromOperator] has left to its keeper, so that the next apply
// removes what is not declared. It is for a write that changes the child anyway. A key of a Secret or a
// ConfigMap that was never declared stays, as nothing could bring it back.
func AbsorbFormer(ownership *managed.Fields, operator string, declared fields.Tree) {
	kept := func(e managed.Entry) bool { return e.Manager == operator+formerKeeper }
	inherited, data := isInherited(declared), []fieldpath.Path{fields.Path("data"), fields.Path("binaryData")}
	ownership.Take(kept, func(p fieldpath.Path) bool { return ownership.Has(p) || inherited(p) && !fields.Within(p, data) })
	ownership.Drop(kept, managed.Every)
}
