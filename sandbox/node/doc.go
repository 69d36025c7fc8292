// Package node stands in for a scheduler, a kubelet and a storage provisioner,
// so that the real controllers can take workloads to their end. It runs no
// container: it writes the status that a pod would have, which the words fail,
// hang and nopull in an image can change.
//
// Pods get no IP address. Endpoints may not hold a loopback one, and any other
// would let the API server dial off the machine.
package node
