package apply_test

import (
	"testing"

	"github.com/kubetend/tend/internal/testing/settest"
)

// Before 1.31, a server lets such a list wait three seconds for the cache of a quiet kind, and then fails it.
func TestNoListWaitsForTheServersCacheToReachAVersion(t *testing.T) {
	s := newSet(t)
	s.Write("app.yaml", settest.ConfigMap("a", "1"))
	s.apply().ok()
	for _, r := range s.Proxy.Requests() {
		if version := r.Query.Get("resourceVersion"); !r.IsWatch() && version != "" && version != "0" {
			t.Errorf("got %v", r)
		}
	}
}
