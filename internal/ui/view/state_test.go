package view

import (
	"testing"

	"github.com/kubetend/tend/apply"
)

func TestAColumnIsGreenOnlyForWhatIsKnownToBeReady(t *testing.T) {
	project := apply.Project{Name: "platform", Namespace: "tend"}
	for name, c := range map[string]struct {
		project apply.Project
		set     apply.Summary
		want    Tone
	}{
		"applied":                    {want: Good},
		"pinned":                     {set: apply.Summary{Pinned: "r1"}, want: Good},
		"pinned, and half applied":   {set: apply.Summary{Pinned: "r1", Interrupted: true}, want: Busy},
		"paused after a failure":     {set: apply.Summary{Paused: true, ErrorCount: 1}, want: Still},
		"a project without a record": {project: project, set: apply.Summary{Project: project}, want: Unknown},
	} {
		got := new(Site).column(&Page{}, &Cluster{Project: c.project}, apply.Overview{}, []apply.Health{{Summary: c.set, Objects: 1}})
		if got.State.Tone != c.want {
			t.Errorf("%s: got %v, want the tone %s", name, got.State, c.want)
		}
	}
}
