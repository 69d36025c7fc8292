// Package object holds the terms that all of tend shares: the identity of a Kubernetes
// object ([Key]), where the server keeps it ([Resource], [Ref]), an object as the server
// has it ([Live]), and the [Set] that owns it.
//
// It also names the labels and annotations that tend reads and writes, which are called
// marks: the controls that users write (controls.go), and the marks of members
// (members.go), of shared objects (shared.go), of children (children.go) and of a set's
// record (record.go). It makes no requests.
package object
