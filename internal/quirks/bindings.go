package quirks

import (
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// GrantsAccess reports the kinds that a ServiceAccount's rights are made of, its own among them.
func GrantsAccess(kind schema.GroupKind) bool {
	return kind.Group == rbacv1.GroupName || kind == object.CoreKind("ServiceAccount")
}

// bindingOf returns nil for any other kind. A subject can name an account in three ways.
func bindingOf(key object.Key, obj fields.Tree) *object.Binding {
	if StageOf(key.GroupKind) != stageBindings {
		return nil
	}
	kind := schema.GroupKind{Group: rbacv1.GroupName, Kind: fields.String(obj, "roleRef", "kind")}
	b := &object.Binding{Role: object.Key{GroupKind: kind, Name: fields.String(obj, "roleRef", "name")}}
	if kind.Kind == "Role" {
		b.Role.Namespace = key.Namespace
	}
	for _, subject := range fields.Maps(obj, "subjects") {
		var account object.Key
		switch name := fields.String(subject, "name"); fields.String(subject, "kind") {
		case rbacv1.ServiceAccountKind:
			if account = object.AccountKey(fields.String(subject, "namespace"), name); account.Namespace == "" {
				account.Namespace = key.Namespace
			}
		case rbacv1.UserKind:
			account = object.AccountOf(name)
		case rbacv1.GroupKind:
			if namespace, ok := strings.CutPrefix(name, "system:serviceaccounts:"); ok {
				account = object.AccountKey(namespace, "")
			}
		}
		if account != (object.Key{}) {
			b.Accounts = append(b.Accounts, account)
		}
	}
	return b
}
