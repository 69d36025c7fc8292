package view

import (
	"cmp"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
)

func TestARollbackIsOfferedOnlyWhereTendAcceptsIt(t *testing.T) {
	urls, flags := []string{"https://example.com/shop.git"}, []string{"--var"}
	remote, sync := apply.Revision{URLs: urls}, &apply.Writer{Command: "sync"}
	platform := apply.Project{Name: "platform", Namespace: "tend"}
	for name, c := range map[string]struct {
		set      apply.Summary
		project  apply.ProjectStatus
		from, to apply.Revision
		offered  bool
	}{
		"local paths":                 {},
		"local paths under a sync":    {set: apply.Summary{Writer: sync}},
		"a URL":                       {from: remote, to: remote, offered: true},
		"back to a URL":               {to: remote, offered: true},
		"back to local paths":         {from: remote},
		"a sync of local paths":       {set: apply.Summary{Writer: sync}, to: remote},
		"a sync of a URL":             {set: apply.Summary{Writer: sync, Paused: true}, from: remote, to: apply.Revision{Flags: flags}, offered: true},
		"flags that are not recorded": {from: remote, to: apply.Revision{URLs: urls, Flags: flags}},
		"no commit":                   {from: remote, to: apply.Revision{Name: "v1", URLs: urls}},
		"paused":                      {set: apply.Summary{Paused: true}, from: remote, to: remote},
		"deleted":                     {set: apply.Summary{Deleted: true}, from: remote, to: remote},
		"a paused app":                {set: apply.Summary{Project: platform, Paused: true}, project: apply.ProjectStatus{Project: platform}, from: remote, to: remote, offered: true},
		"an app of a paused project":  {set: apply.Summary{Project: platform}, project: apply.ProjectStatus{Project: platform, Paused: true}, from: remote, to: remote},
		"an app of a project on disk": {set: apply.Summary{Project: platform}, project: apply.ProjectStatus{Project: platform}},
	} {
		c.from.Name, c.to.Name = strings.Repeat("b", 40), cmp.Or(c.to.Name, strings.Repeat("a", 40))
		d := apply.Detail{Status: apply.Status{Summary: c.set}, History: []apply.Revision{c.from, c.to}}
		got := new(Site).historyOf(&Cluster{}, d, c.project)
		if got[0].Back.Line != "" || strings.HasPrefix(got[1].Back.Line, "tend rollback") != c.offered {
			t.Errorf("%s: got %q and %q", name, got[0].Back.Line, got[1].Back.Line)
		}
	}
}
