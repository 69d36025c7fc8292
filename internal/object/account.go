package object

import "strings"

const accountPrefix = "system:serviceaccount:"

// AccountKey returns the key of a ServiceAccount. Without a name it stands for all of the namespace.
func AccountKey(namespace, name string) Key {
	return Key{GroupKind: CoreKind("ServiceAccount"), Namespace: namespace, Name: name}
}

// AccountOf returns the ServiceAccount that has a user name, or zero if that is no such name.
func AccountOf(user string) Key {
	rest, ok := strings.CutPrefix(user, accountPrefix)
	namespace, name, _ := strings.Cut(rest, ":")
	if !ok || name == "" {
		return Key{}
	}
	return AccountKey(namespace, name)
}

// A Binding is what the gate knows of a RoleBinding or a ClusterRoleBinding.
type Binding struct {
	Role Key
	// Accounts are those of its subjects that are ServiceAccounts, as [AccountKey] gives them.
	Accounts []Key
}
