// Package kustomize gathers, vets and builds kustomizations, and tells those that stand
// alone from their bases. It and the packages below it are the only importers of
// sigs.k8s.io/kustomize, which they keep off the network and the disk, and whose errors
// they never pass on.
package kustomize
