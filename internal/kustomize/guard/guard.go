// Package guard makes kustomize's library safe to call: it locks the schema that the library
// shares across the process, catches its panics, and rewords its errors, which quote their input.
package guard

import (
	"fmt"
	"sync"

	"sigs.k8s.io/kustomize/api/provider"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/kyaml/openapi"
)

// schemaLock guards the schema that kustomize keeps in variables of its own.
// Those are the process's, so the lock has to be too. A build that may load or
// change the schema holds it alone.
var schemaLock sync.RWMutex

// LockSchema holds the schema until unlock is called. Callers that are shared run beside each
// other, unless one brings a schema of its own.
func LockSchema(shared, own bool) (unlock func()) {
	if shared && !own {
		schemaLock.RLock()
		// Kustomize reads the schema without a lock of its own, so it must not be
		// loaded while another build runs.
		openapi.Schema()
		return schemaLock.RUnlock
	}
	schemaLock.Lock()
	if !own {
		return schemaLock.Unlock
	}
	// Kustomize adds to the schema of earlier builds, and leaves it for later ones.
	openapi.ResetOpenAPI()
	return func() {
		defer schemaLock.Unlock()
		openapi.ResetOpenAPI()
	}
}

// Recover turns a panic into an error, when it is deferred. Kustomize panics on
// some malformed input.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}

// Decode parses objects as kustomize does. Its errors may quote them.
func Decode(content []byte) (resources []*resource.Resource, err error) {
	defer Recover(&err)
	return provider.NewDefaultDepProvider().GetResourceFactory().SliceFromBytes(content)
}
