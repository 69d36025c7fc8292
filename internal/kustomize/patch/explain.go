package patch

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"sigs.k8s.io/kustomize/api/resource"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/kustomize/guard"
)

var errUnsaid = errors.New(`it does not fit, for a reason that is left out as it may quote a Secret; compare it with what "tend render" prints without it`)

// explainPatch returns the error of a patch without anything that it quotes.
func explainPatch(err error, merged *resource.Resource, object []byte) error {
	if merged != nil {
		patch, _ := merged.Map()
		obj, _ := fields.Decode(object)
		if path := mismatch(patch, obj); path != nil {
			return fmt.Errorf("the patch gives %s a value of another type than it has; correct the patch", path)
		}
	}
	if known := guard.KnownProblem(err); known != nil {
		return known
	}
	return errUnsaid
}

// mismatch returns the path at which a patch has a mapping, a list or a scalar, and an object
// another of the three. It returns nil if there is none.
func mismatch(patch, obj any) fields.Pointer {
	patchMap, isMap := patch.(fields.Tree)
	patchList, isList := patch.([]any)
	objMap, wasMap := obj.(fields.Tree)
	objList, wasList := obj.([]any)
	if patch != nil && obj != nil && (isMap != wasMap || isList != wasList) {
		return fields.Pointer{}
	}
	for _, key := range slices.Sorted(maps.Keys(patchMap)) {
		if below := mismatch(patchMap[key], objMap[key]); below != nil {
			return slices.Insert(below, 0, key)
		}
	}
	for _, item := range patchList {
		for i, other := range objList {
			a, _ := item.(fields.Tree)
			b, _ := other.(fields.Tree)
			if below := mismatch(item, other); below != nil && fields.Equal(a["name"], b["name"]) {
				return slices.Insert(below, 0, strconv.Itoa(i))
			}
		}
	}
	return nil
}
