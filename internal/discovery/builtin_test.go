package discovery

import (
	"strings"
	"testing"

	"k8s.io/client-go/kubernetes/scheme"
)

func TestBuiltInKindsAreThoseOfClientGo(t *testing.T) {
	checked := 0
	for want, goType := range scheme.Scheme.AllKnownTypes() {
		got, ok := builtInKind(goType)
		if ok != strings.HasPrefix(goType.PkgPath(), "k8s.io/api/") || ok && got != want {
			t.Errorf("%v: got %v (%t), want %v", goType, got, ok, want)
		} else if ok {
			checked++
		}
	}
	if checked < 100 {
		t.Errorf("only %d kinds were checked", checked)
	}
}
