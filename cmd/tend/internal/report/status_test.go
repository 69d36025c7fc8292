package report

import (
	"errors"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/kube"
)

func shop() apply.Summary {
	return apply.Summary{
		Set:      apply.Set{Name: "shop", Namespace: "default"},
		Revision: "abc123",
		Paths:    []string{"base", "prod"},
		Writer:   &apply.Writer{Command: "sync", Host: "node-1", PID: 7, Since: time.Date(2026, 1, 2, 3, 4, 5, 6, time.UTC), Checksum: "0123456789abcdef"},
	}
}

func ref(group, kind, name string) kube.Ref {
	return kube.Ref{Kind: schema.GroupVersionKind{Group: group, Version: "v1", Kind: kind}, Namespace: "shop", Name: name}
}

func TestSetsAreATable(t *testing.T) {
	in := func(name string) apply.Set { return apply.Set{Name: name, Namespace: "a"} }
	sets := []apply.Summary{
		shop(),
		{Set: in("calm"), Revision: "größe\t1"},
		{Set: in("bad"), ErrorCount: 2, HeldCount: 10},
		{Set: in("busy"), Writer: &apply.Writer{Command: "apply", Host: "ci"}},
		{Set: in("still"), Paused: true},
		{Set: in("gone"), Paused: true, Deleted: true},
	}
	check(t, []claim{
		{name: "in every state", print: func(p Printer) { p.Sets(sets, "", nil) }, stdout: `
NAMESPACE  SET    STATE            HELD  ERRORS  REVISION  WRITER
default    shop   syncing          0     0       abc123    sync on node-1
a          calm   applied          0     0       größe\t1  -
a          bad    failed           10    2       -         -
a          busy   changing         0     0       -         apply on ci
a          still  paused           0     0       -         -
a          gone   deleted, paused  0     0       -         -
`},
		{name: "none here", print: func(p Printer) { p.Sets(nil, "a", nil) }, stderr: "No sets in namespace a.\n"},
		{name: "none at all", print: func(p Printer) { p.Sets(nil, "", nil) }, stderr: "No sets. Make one with: tend apply SET PATH...\n"},
		{name: "unknown", print: func(p Printer) { p.Sets(nil, "", errors.New("forbidden")) }, stderr: "tend: forbidden\n"},
		{name: "as JSON", json: true, print: func(p Printer) { p.Sets(sets[4:5], "", nil) }, stdout: `
{
  "sets": [
    {
      "name": "still",
      "namespace": "a",
      "revision": "",
      "paths": [],
      "paused": true,
      "deleted": false,
      "held": 0,
      "errors": 0,
      "writer": null
    }
  ],
  "errors": []
}
`},
	})
}

func TestASetIsATreeOfFilesAndObjects(t *testing.T) {
	status := apply.Status{
		Summary: shop(),
		Members: []apply.Member{
			{Ref: ref("", "PersistentVolumeClaim", "data"), Source: "old.yaml", Ready: true, Held: "it has data"},
			{Ref: ref("apps", "Deployment", "web"), Source: "web.yaml", Message: "0 of 2 replicas", Paused: true},
			{Ref: ref("", "Service", "web"), Source: "web.yaml", Ready: true, Added: []string{"/spec/a", "/spec/b"}},
		},
		Errors:   []apply.Error{{Source: "bad.yaml", Line: 3, Err: errors.New("no kind")}},
		Warnings: []apply.Error{{Err: errors.New("Secrets could not be read")}},
	}
	const warning = "warning: Secrets could not be read\n"
	brief := apply.Status{Summary: shop(), Members: status.Members[1:2], Errors: status.Errors}
	app := apply.Status{Summary: shop()}
	app.Project, app.Paths = apply.Project{Name: "fleet", Namespace: "default"}, nil

	check(t, []claim{
		{name: "on a terminal", device: console.Monochrome, print: func(p Printer) { p.Status(status, nil) }, stderr: warning, stdout: `
Set shop in namespace default
  state     syncing
  revision  abc123
  paths     base, prod
  writer    tend sync on node-1 (pid 7)
  checksum  0123456789abcdef

bad.yaml
└─ error    bad.yaml:3: no kind
old.yaml
└─ held     PersistentVolumeClaim/shop/data  it has data
web.yaml
├─ unready  Deployment.apps/shop/web  paused  0 of 2 replicas
└─ ready    Service/shop/web  added with kubectl: /spec/a, /spec/b

3 objects: 1 ready, 1 unready, 1 held, 1 paused, 1 error
`},
		{name: "an app has no checksum", print: func(p Printer) { p.Status(app, nil) }, stdout: `
Set shop in namespace default
  project   default/fleet
  state     syncing
  revision  abc123
  writer    tend sync on node-1 (pid 7)

0 objects
`},
		{name: "empty", print: func(p Printer) { p.Status(apply.Status{Summary: apply.Summary{Set: shop().Set}}, nil) }, stdout: `
Set shop in namespace default
  state  applied

0 objects
`},
		{name: "as JSON", json: true, print: func(p Printer) { p.Status(brief, nil) }, stdout: `
{
  "set": {
    "name": "shop",
    "namespace": "default",
    "revision": "abc123",
    "paths": [
      "base",
      "prod"
    ],
    "paused": false,
    "deleted": false,
    "held": 0,
    "errors": 0,
    "writer": {
      "command": "sync",
      "host": "node-1",
      "pid": 7,
      "since": "2026-01-02T03:04:05Z",
      "checksum": "0123456789abcdef"
    }
  },
  "objects": [
    {
      "apiVersion": "apps/v1",
      "kind": "Deployment",
      "namespace": "shop",
      "name": "web",
      "source": "web.yaml",
      "ready": false,
      "message": "0 of 2 replicas",
      "paused": true,
      "shared": false,
      "held": "",
      "added": []
    }
  ],
  "errors": [
    {
      "source": "bad.yaml",
      "message": "bad.yaml:3: no kind"
    }
  ]
}
`},
	})
}
