// Package stored tests that what a release has left in a cluster is read whole by
// the present code: found unchanged with no write, and pruned as it should be.
//
// Each directory testdata/vN is what one version of tend made of testdata/scene.
// Its cluster.yaml has the objects as the server had them, and its files has the
// manifests that were last applied. It is never edited or captured again: if a
// test fails on it, so would an upgrade.
//
// A release that stores something new adds a set or a parent to the scene, leaves
// the others as they are, and captures a version of its own:
//
//	go test ./internal/testing/stored -run Capture -capture v5
//
// The objects are restored into etcd, and not created. Records hold UIDs, and the
// hash of a child covers the UID of its parent, so with new UIDs the copy would
// have to be worked out again by the very code that it is to check.
// Each version has one cluster, which is put back as it was captured before each check.
package stored
