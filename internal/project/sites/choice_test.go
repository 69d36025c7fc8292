package sites

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/project/spec"
)

func TestTheCommandLineChoosesTheClusters(t *testing.T) {
	p := &spec.Project{Clusters: []spec.Cluster{{Name: "staging", Context: "stg"}, {Name: "prod", Context: "prd"}}}
	for choice, want := range map[Choice]string{
		{}:                                  "[staging prod]",
		{Cluster: "prod"}:                   "[prod]",
		{Context: "prd"}:                    "[prod]",
		{Cluster: "prod", Context: "other"}: "[prod]",
		{Context: "other"}:                  "say which cluster the context other is",
		{Cluster: "test"}:                   "has no cluster",
	} {
		clusters, err := choice.Clusters(p)
		var names []string
		for _, c := range clusters {
			names = append(names, c.Name)
		}
		if got := fmt.Sprint(names, err); !strings.Contains(got, want) {
			t.Errorf("%+v: got %s, want %s", choice, got, want)
		}
	}
}

func TestOnlyAnotherContextThatNothingVouchesForNeedsConfirming(t *testing.T) {
	for name, c := range map[string]struct {
		named, inUse string
		known, want  bool
	}{
		"the named context":     {"prd", "prd", false, false},
		"another":               {"prd", "other", false, true},
		"another that is known": {"prd", "other", true, false},
		"a pod's own account":   {"prd", "", false, false},
		"none is named":         {"", "other", false, false},
	} {
		s := Site{Cluster: spec.Cluster{Context: c.named}, Connection: Connection{InUse: c.inUse}, known: c.known}
		if got := s.NeedsConfirming(); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
