// Package operator makes an operator of one function, from a parent object to its
// children. It installs the CRD, watches, applies, repairs, prunes and writes the
// status. Start with [Controller] and [Main], and test with package operatortest.
//
// # Guarantees
//
// A pass in which Sync fails, panics or cannot read leaves the children as they
// are, and a child that fails holds the deletes in its namespace; but see
// [Scope.Delete]. What takes data with it, such as a Namespace or a
// PersistentVolumeClaim, is not pruned and outlives its parent, unless it has the
// label kubetend.io/prune: always. An object that is somebody else's is never
// touched, even if it has a child's name or labels.
//
// After a delete with --cascade=orphan all children stay, even if the operator was
// down. After any other, those in other namespaces and cluster-scoped ones go too,
// but for what outlives its parent. If nothing shows which delete it was, they stay,
// with a warning.
//
// A pass that changes nothing makes no request. After a restart, that holds for all
// but a parent whose children are all elsewhere, which may take one read, as does an
// object of an owned kind that Sync gets and that is no child. Reads show
// the operator's own writes at once.
//
// A parent has one writer at a time: one replica, one worker, and one call of Act or
// Finalize. With [Config.Shards], the replicas share the parents.
//
// # Limits
//
// Every object of the kinds in [Controller.Reads] and [Controller.Edits] is cached. Use
// [Config.Confined] or a metadata-only type to hold less.
//
// When a kind is taken out of [Controller.Owns], its children that have an owner
// reference may stay until their parent goes. Those elsewhere are pruned, and the
// parent is not ready while the rights for that are missing.
package operator
