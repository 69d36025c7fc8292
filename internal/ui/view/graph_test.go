package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
)

func TestAGraphPutsEachAppAfterThoseItWaitsFor(t *testing.T) {
	for name, c := range map[string]struct{ apps, want string }{
		"no order":            {"a b", ""},
		"the longest chain":   {"a b:a c:a,b", "a@0 b@1 c@2, 3 edges"},
		"many that are alike": {"a b:a c:a d:a e:a f:a", "a@0 5 apps@1, 1 edges"},
		"an unknown app":      {"a:gone", "a@0, 0 edges"},
		"an app after itself": {"a:a", "a@1, 1 edges"},
	} {
		var project apply.ProjectStatus
		for entry := range strings.FieldsSeq(c.apps) {
			parts := strings.FieldsFunc(entry, func(r rune) bool { return r == ':' || r == ',' })
			var app apply.App
			app.Name, app.After = parts[0], parts[1:]
			project.Apps = append(project.Apps, app)
		}
		got := ""
		for _, g := range new(Site).graph(&Cluster{}, project, nil) {
			var nodes []string
			for _, n := range g.Nodes {
				nodes = append(nodes, fmt.Sprint(n.Label, "@", n.X/(nodeWidth+columnGap)))
			}
			got = fmt.Sprintf("%s, %d edges", strings.Join(nodes, " "), len(g.Edges))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
