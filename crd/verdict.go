package crd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	kubeversion "k8s.io/apimachinery/pkg/version"

	"github.com/kubetend/tend/internal/crdmark"
)

// A verdict is what to do about a CRD that exists. The zero value is to update it.
type verdict struct {
	// leave is the reason to leave it alone, as in "it is newer".
	leave string
	// foreign says that the reason is who installed it.
	foreign bool
	// refuse is the harm that an update would do.
	refuse []breach
}

func decide(want *form, live *apiextensionsv1.CustomResourceDefinition) verdict {
	if owner := otherOwner(live, &want.Metadata); owner != "" && want.Metadata.Annotations[annotationTakeOver] != "true" {
		return verdict{leave: "it was installed by " + owner, foreign: true}
	}
	// One that cannot be read counts as none, and the update mends it.
	liveRevision, _ := revision(&live.ObjectMeta)
	if liveRevision > want.revision {
		return verdict{leave: fmt.Sprintf("it has the higher revision %d", liveRevision)}
	}
	allowed := splitList(want.Metadata.Annotations[annotationAllowBreaking])
	harm := slices.DeleteFunc(breaches(live, &want.Spec), func(b breach) bool { return b.at != "" && slices.Contains(allowed, b.at) })

	// An earlier form is put back only if its program could not run otherwise, and
	// nothing is lost by that.
	known := slices.Contains(history(&live.ObjectMeta), want.digest) && !rolledBack(want, live)
	if known && (len(harm) > 0 || len(want.missingIn(live)) == 0) {
		return verdict{leave: "it is the same or newer"}
	}
	for _, v := range live.Spec.Versions {
		later := !slices.ContainsFunc(want.Spec.Versions, func(ours version) bool { return compareVersions(ours.Name, v.Name) >= 0 })
		if later && v.Served && liveRevision == want.revision && !slices.Contains(allowed, v.Name) {
			return verdict{leave: "it has the newer version " + v.Name}
		}
	}
	return verdict{refuse: harm}
}

// rolledBack reports whether an operator's CRD again serves an earlier version that want is done with.
// The cluster then has an older form than want, though it was written later.
func rolledBack(want *form, live *apiextensionsv1.CustomResourceDefinition) bool {
	return crdmark.IsConverted(&live.ObjectMeta) && slices.ContainsFunc(live.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return v.Served && !slices.ContainsFunc(want.Spec.Versions, func(ours version) bool { return ours.Name == v.Name && ours.Served }) &&
			slices.ContainsFunc(want.Spec.Versions, func(ours version) bool { return compareVersions(ours.Name, v.Name) > 0 })
	})
}

// compareVersions orders versions by age. The server's own order is by preference,
// and puts v2alpha1 below v1.
func compareVersions(a, b string) int {
	major := func(name string) int {
		rest := strings.TrimPrefix(name, "v")
		n, _ := strconv.Atoi(strings.TrimSuffix(rest, strings.TrimLeft(rest, "0123456789"))) // 0 if it has none
		return n
	}
	return cmp.Or(major(a)-major(b), kubeversion.CompareKubeAwareVersionStrings(a, b))
}

func refusal(harm []breach) error {
	var lines, allow []string
	for _, b := range harm {
		lines = append(lines, b.text)
		if b.at != "" && !slices.Contains(allow, b.at) {
			allow = append(allow, b.at)
		}
	}
	text := "the update is refused, as it could harm the objects that exist:" + indented(lines)
	if len(allow) > 0 {
		text += fmt.Sprintf("\nif that is meant, add %#v to crd.Options.AllowBreaking, or to the annotation %s", allow, annotationAllowBreaking)
	}
	return errors.New(text)
}

func indented(lines []string) string { return "\n\t" + strings.Join(lines, "\n\t") }
