package kustomize

// Which input has made a build fail by being encrypted.

import (
	"bytes"
	"maps"
	"slices"

	"github.com/kubetend/tend/internal/ciphertext"
)

// blame notes a fault in each input that matches, and reports whether one does.
func (k *Kustomization) blame(err *ciphertext.Error, matches func(content []byte) bool) (found bool) {
	for _, path := range slices.Sorted(maps.Keys(k.snapshot.Contents)) {
		if matches(k.snapshot.Contents[path]) {
			k.faultIn(path, 0, err)
			found = true
		}
	}
	return found
}

// blameEncryption takes the inputs that SOPS has encrypted, if there are any, for
// the reason why a build has failed.
func (k *Kustomization) blameEncryption() bool {
	return k.blame(&ciphertext.Error{Tool: "SOPS"}, func(content []byte) bool {
		return ciphertext.SOPS(content, false) != nil && !bytes.Contains(content, []byte("SopsSecret"))
	})
}
