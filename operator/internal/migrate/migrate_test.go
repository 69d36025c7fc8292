package migrate

import (
	"fmt"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/crdmark"
)

// crdOf takes versions of which the first is stored, and those that end in a dash are not served.
func crdOf(versions string) *definition {
	d := &definition{}
	for i, v := range strings.Fields(versions) {
		name, retired := strings.CutSuffix(v, "-")
		d.Spec.Versions = append(d.Spec.Versions, apiextensionsv1.CustomResourceDefinitionVersion{Name: name, Storage: i == 0, Served: !retired})
	}
	return d
}

func TestAMigrationIsPendingOnlyForWhatBothTheCRDAndTheProgramSay(t *testing.T) {
	for _, c := range []struct{ name, live, stored, marked, ours, want string }{
		{"at rest", "v2 v1", "v2", "", "v2 v1", ""},
		{"a new storage version", "v2 v1", "v1 v2", "", "v2 v1", "{v2 []}"},
		{"an older program", "v2 v1", "v1 v2", "", "v1 v2", ""},
		{"retired", "v2 v1-", "v2", "", "v2 v1-", "{v2 [v1]}"},
		{"marked", "v2 v1-", "v2", "v1", "v2 v1-", ""},
		{"still served", "v2 v1", "v2", "", "v2 v1-", ""},
		{"left unserved by go run", "v2 v1-", "v2", "", "v2 v1", ""},
		{"a second one retired", "v3 v1- v2-", "v3", "v1", "v3 v1- v2-", "{v3 [v1 v2]}"},
	} {
		live := crdOf(c.live)
		live.Status.StoredVersions, live.Annotations = strings.Fields(c.stored), map[string]string{crdmark.Migrated: c.marked}
		if task, pending := taskFor(live, crdOf(c.ours)); pending != (c.want != "") || pending && fmt.Sprint(task) != c.want {
			t.Errorf("%s: got %v, pending %t; want %q", c.name, task, pending, c.want)
		}
	}
}

func TestEntriesThatComeToHaveOneVersionAreMerged(t *testing.T) {
	entry := func(manager, version, field string) metav1.ManagedFieldsEntry {
		return metav1.ManagedFieldsEntry{Manager: manager, APIVersion: "a.io/" + version, FieldsV1: metav1.NewFieldsV1(`{"f:` + field + `":{}}`)}
	}
	hub := schema.GroupVersion{Group: "a.io", Version: "v3"}
	entries, changed, err := relabelled([]metav1.ManagedFieldsEntry{entry("a", "v1", "x"), entry("b", "v1", "y"), entry("a", "v3", "z"), entry("a", "v2", "w")}, hub, []string{"v1"})
	var got []string
	for _, e := range entries {
		fields, _ := e.FieldsV1.MarshalJSON()
		got = append(got, fmt.Sprintf("%s %s %s", e.Manager, e.APIVersion, fields))
	}
	if want := `[a a.io/v3 {"f:x":{},"f:z":{}} b a.io/v3 {"f:y":{}} a a.io/v2 {"f:w":{}}]`; fmt.Sprint(got) != want || !changed || err != nil {
		t.Errorf("got %s, %t, %v; want %s", got, changed, err, want)
	}
	if _, changed, _ := relabelled(entries, hub, []string{"v1"}); changed {
		t.Error("they changed again")
	}
}
