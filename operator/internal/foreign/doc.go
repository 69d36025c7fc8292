// Package foreign writes the objects that are not a parent's children: it sets some of their fields, and
// evicts pods.
//
// An edit is a server-side apply by a field manager that is the parent's alone, so several parents can edit
// one object. It leaves an annotation, by which the object is found again after a restart. When the edit
// ends, the fields that it has added go. Those that the object had before keep their last value, as the
// server would otherwise reset or refuse a workload's replicas or a claim's size.
package foreign
