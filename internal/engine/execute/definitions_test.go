package execute

import (
	"reflect"
	"slices"
	"testing"

	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

func TestNewCRDsThatNothingWaitsForAreCreatedAfterTheOthers(t *testing.T) {
	due := func(name string, defines *quirks.Definition) *step.Step {
		declaration := &desired.Declaration{Traits: desired.Traits{Defines: defines}}
		return &step.Step{Object: &desired.Object{Declaration: declaration, Key: object.Key{Name: name}}, Due: true}
	}
	crd := func(name string) *step.Step { return due(name, &quirks.Definition{}) }
	objectOf := func(crd *step.Step) *step.Step {
		s := due("object", nil)
		s.DefinedBy = crd.Object
		return s
	}
	namespace, used, unused, existing := due("namespace", nil), crd("used"), crd("unused"), crd("existing")
	existing.Seen.UID = "1"
	users := []*step.Step{objectOf(used), objectOf(existing)}

	for name, c := range map[string]struct {
		wave []*step.Step
		want [][]string
	}{
		"some are used":       {[]*step.Step{unused, namespace, used, existing}, [][]string{{"namespace", "used", "existing"}, {"unused"}}},
		"all are used":        {[]*step.Step{namespace, used}, [][]string{{"namespace", "used"}}},
		"none is used":        {[]*step.Step{unused, namespace}, [][]string{{"unused", "namespace"}}},
		"the used one is old": {[]*step.Step{unused, existing}, [][]string{{"unused", "existing"}}},
	} {
		var got [][]string
		for _, batch := range usedDefinitionsFirst(c.wave, slices.Concat(c.wave, users)) {
			var names []string
			for _, s := range batch {
				names = append(names, s.Key.Name)
			}
			got = append(got, names)
		}
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
