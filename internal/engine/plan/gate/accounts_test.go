package gate_test

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

func TestAnAccountNeedsTheBindingsThatNameItAndTheirRoles(t *testing.T) {
	binding := func(name, role, kind, subject string) []object.Node {
		key := object.Key{GroupKind: schema.GroupKind{Group: "rbac.authorization.k8s.io", Kind: "RoleBinding"}, Namespace: "shop", Name: name}
		return []object.Node{quirks.NodeOf(key, fields.Tree{
			"roleRef":  fields.Tree{"kind": "Role", "name": role},
			"subjects": []any{fields.Tree{"kind": kind, "name": subject}},
		})}
	}
	old, all := binding("old", "role", "ServiceAccount", "app"), []string{"app", "old", "role"}
	for name, tt := range map[string]struct {
		leaving, staying []object.Node
		want             []string
	}{
		"as an account":               {old, nil, all},
		"as a user":                   {binding("old", "role", "User", "system:serviceaccount:shop:app"), nil, all},
		"by its namespace's group":    {binding("old", "role", "Group", "system:serviceaccounts:shop"), nil, all},
		"another account":             {binding("old", "role", "ServiceAccount", "other"), nil, []string{"app"}},
		"another namespace's group":   {binding("old", "role", "Group", "system:serviceaccounts:blog"), nil, []string{"app"}},
		"a binding that is renamed":   {old, binding("new", "role", "ServiceAccount", "app"), []string{"app", "new", "role"}},
		"beside one for another role": {old, binding("new", "view", "ServiceAccount", "app"), []string{"app", "new", "old", "role", "view"}},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for key := range gate.AccessOf([]object.Key{object.AccountKey("shop", "app")}, tt.leaving, tt.staying) {
				got = append(got, key.Name)
			}
			if slices.Sort(got); !slices.Equal(got, tt.want) {
				t.Errorf("got %v, want %v", got, tt.want)
			}
		})
	}
}
