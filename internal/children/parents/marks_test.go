package parents

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/wire"
)

func TestWhatMayBelongToAChosenParent(t *testing.T) {
	const (
		id    = `"kubetend.io/id":"Secret/ns/s of uid"`
		label = `"labels":{"applyset.kubernetes.io/part-of":"x"}`
	)
	owner := func(kind, name string) string {
		return `"ownerReferences":[{"apiVersion":"example.com/v1","kind":"` + kind + `","name":"` + name + `"}]`
	}
	marked := func(source string) string {
		return label + `,"annotations":{` + id + `,"kubetend.io/source":"` + source + `"}`
	}
	for name, c := range map[string]struct {
		metadata string
		want     bool
	}{
		"a foreign object":             {`"labels":{"a":"b"}`, false},
		"a child":                      {marked("Site.example.com/ns/ours"), true},
		"a child of another shard":     {marked("Site.example.com/ns/theirs"), false},
		"a child of another kind":      {marked("Shop.example.com/ns/ours"), false},
		"a member of a set":            {label + `,"annotations":{"kubetend.io/id":"Secret/ns/s","kubetend.io/source":"a.yaml"}`, false},
		"an earlier operator's child":  {owner("Site", "ours"), true},
		"or that of another shard":     {owner("Site", "theirs"), false},
		"another controller's":         {owner("Shop", "ours"), false},
		"the witness of another shard": {label + "," + owner("Site", "theirs"), false},
		"one that has only its label":  {label, true},
		"one that has only its id":     {`"annotations":{` + id + `}`, true},
		"one that was released":        {`"annotations":{"kubetend.io/released":"Secret/ns/s of x"}`, true},
		"one that names two parents":   {marked("Site.example.com/ns/theirs") + "," + owner("Site", "ours"), true},
	} {
		ties := TiesOf(wire.Object{Meta: wire.Meta{Namespace: "ns"}, Data: []byte(`{"metadata":{` + c.metadata + `}}`)})
		chosen := func(namespace, name string) bool { return namespace == "ns" && name == "ours" }
		if got := ties.MayBelong(schema.GroupKind{Group: "example.com", Kind: "Site"}, chosen); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
