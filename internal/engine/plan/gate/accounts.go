package gate

// An app that acts as a ServiceAccount needs that, with its bindings and their roles, to delete its objects.

import (
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
)

// AccessOf returns the objects that some accounts need for their rights, each with one of those accounts:
// the accounts themselves, the bindings that name them, and the roles of those. A binding that is leaving
// is not needed if one that is staying grants the same.
func AccessOf(accounts []object.Key, leaving, staying []object.Node) map[object.Key]object.Key {
	// A subject is an account, or the group of all in its namespace.
	access, bySubject := map[object.Key]object.Key{}, map[object.Key]object.Key{}
	for _, account := range accounts {
		access[account], bySubject[account], bySubject[object.AccountKey(account.Namespace, "")] = account, account, account
	}
	type grant struct {
		subject, role object.Key
		namespace     string
	}
	granted := map[grant]bool{}
	for i, o := range slices.Concat(staying, leaving) {
		if o.Binding == nil {
			continue
		}
		for _, subject := range o.Binding.Accounts {
			account, named := bySubject[subject]
			if g := (grant{subject, o.Binding.Role, o.Namespace}); named && !granted[g] {
				access[o.Key], access[g.role], granted[g] = account, account, i < len(staying)
			}
		}
	}
	return access
}

// spareAccess holds what the apps that stay need in order to act. Whoever names such an object means to revoke it.
func (n needs) spareAccess(items []item) {
	if n.Purpose == Replace || !slices.ContainsFunc(items, func(r item) bool { return quirks.GrantsAccess(r.GroupKind) }) {
		return
	}
	var accounts []object.Key
	apps := map[object.Key]string{}
	for _, o := range n.Staying {
		if o.ActsAs != (object.Key{}) {
			accounts, apps[o.ActsAs] = append(accounts, o.ActsAs), strings.TrimPrefix(o.Name, object.ManagerPrefix)
		}
	}
	leaving := make([]object.Node, len(items))
	for i, r := range items {
		leaving[i] = r.Node
	}
	access := AccessOf(accounts, leaving, n.Staying)
	for _, r := range items {
		if account, needed := access[r.Key]; needed && !r.Named && !r.Tombstone {
			n.keep(r, changeset.HoldNeeded, AccessReason(apps[account], account), false)
		}
	}
}

// AccessReason says why an object that [AccessOf] returns is held.
func AccessReason(app string, account object.Key) string {
	return "the app " + app + " acts as " + account.Title() + ", and needs it until its objects are gone; to revoke it now, name it to tend prune SET OBJECT"
}
