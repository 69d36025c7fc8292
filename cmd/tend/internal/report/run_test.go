package report

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
)

func runOf(changes ...[]apply.Change) Run {
	return Run{Set: "shop", Result: apply.Result{Changes: slices.Concat(changes...)}}
}

func printing(r Run) func(Printer) { return func(p Printer) { p.Run(r) } }

func mixedRun() Run {
	r := runOf(
		many(1, "Secret", apply.Unchanged, ""),
		[]apply.Change{web(apply.Failed, "spec.selector cannot change; recreate it")},
		many(2, "Namespace", apply.Held, "it has data"),
		many(1, "Service", apply.Created, ""),
	)
	r.Errors = []apply.Error{{Source: "bad.yaml", Line: 3, Err: errors.New("no kind")}}
	r.Warnings = slices.Repeat([]apply.Error{{Source: "old.yaml", Err: errors.New("deprecated")}}, 2)
	return r
}

const mixedProblems = `
warning: old.yaml: deprecated
bad.yaml:3: no kind
apps/web.yaml:41: Deployment shop/web: spec.selector cannot change; recreate it
`

func TestAPipeGetsALineForEachObject(t *testing.T) {
	stopped := runOf(many(1, "Secret", apply.Created, ""))
	stopped.Err = errors.New("timed out")
	missing := runOf()
	missing.Errors = []apply.Error{{Source: ".", Err: errors.New("dir: no such file")}, {Source: "-", Line: 2, Err: errors.New("no kind")}}
	hostile := web(apply.Skipped, "a\nb")
	hostile.Name, hostile.Source = "\x1b[2J", "\u202e.yaml"

	check(t, []claim{
		{name: "every kind of outcome", print: printing(mixedRun()), stderr: mixedProblems, stdout: `
unchanged   Secret/0
failed      Deployment.apps/shop/web (apps/web.yaml)
held        Namespace/0  it has data
held        Namespace/1  it has data
created     Service/0
Set shop: 1 created, 1 unchanged, 2 held, 1 failed, 1 error
`},
		{name: "nothing", print: printing(runOf()), stdout: "Set shop: nothing to do\n"},
		{name: "a run that stopped", print: printing(stopped), stderr: "tend: timed out\n", stdout: `
created     Secret/0
Set shop: 1 created, stopped early
`},
		{name: "a run that never began", print: printing(Run{Err: errors.New("no server\r\ntend: at all")}), stderr: `
tend: no server\r
    tend: at all
`},
		{name: "sources that are no file", print: printing(missing), stdout: "Set shop: 2 errors\n", stderr: `
tend: dir: no such file
stdin:2: no kind
`},
		{name: "control characters", print: printing(runOf([]apply.Change{hostile})), stdout: `
skipped     Deployment.apps/shop/\x1b[2J (\u202e.yaml)  a\nb
Set shop: 1 skipped
`},
	})
}

func TestATerminalGetsADigest(t *testing.T) {
	some := runOf(many(1, "Secret", apply.Deleted, ""), many(1, "Namespace", apply.Deleted, "it is terminating"))
	large := runOf(
		many(5000, "Pod", apply.Unchanged, ""),
		many(2, "Role", apply.Created, ""), many(900, "Secret", apply.Created, ""), many(8, "Job", apply.Created, ""),
		many(89, "Service", apply.Created, ""), many(1, "Node", apply.Created, ""),
		many(1000, "ConfigMap", apply.Held, "too many"), many(1, "Namespace", apply.Held, "it has data"),
		many(100, "Lease", apply.Failed, "forbidden"),
	)
	check(t, []claim{
		{name: "a few objects", device: console.Monochrome, print: printing(mixedRun()), stderr: mixedProblems, stdout: `
created     Service/0
held        Namespace/0
held        Namespace/1
            └ it has data
Set shop: 1 created, 1 unchanged, 2 held, 1 failed, 1 error
`},
		{name: "a reason for only some", device: console.Dumb, print: printing(some), stdout: `
deleted     Namespace/0
            └ it is terminating
deleted     Secret/0
Set shop: 2 deleted
`},
		{name: "thousands", device: console.Dumb, print: printing(large), stderr: "tend: Lease 0 and 99 other objects: forbidden\n", stdout: `
created     1000 objects: 900 Secret, 89 Service, 8 Job, 3 of 2 other kinds
held        1000 objects: 1000 ConfigMap
            └ too many
held        Namespace/0
            └ it has data
Set shop: 1000 created, 5000 unchanged, 1001 held, 100 failed
`},
	})
}

func TestADryRunShowsDiffs(t *testing.T) {
	changed := web(apply.Configured, "")
	changed.Diff = "--- live\n+++ declared\n@@ -1,2 +1,2 @@\n a\n--- b\n+\x1b\n"
	dry := runOf(many(1, "Secret", apply.Unchanged, ""), []apply.Change{changed}, many(1, "Namespace", apply.Held, "it has data"))
	dry.DryRun = true
	only := runOf([]apply.Change{changed})
	only.DryRun = true
	colors := strings.NewReplacer("<", "\x1b[", ">", "m")

	check(t, []claim{
		{name: "in a pipe", print: printing(dry), stdout: `
configured  Deployment.apps/shop/web (apps/web.yaml)
--- live
+++ declared
@@ -1,2 +1,2 @@
 a
--- b
+\x1b

held        Namespace/0  it has data
Set shop (dry run): 1 to configure, 1 unchanged, 1 held
`},
		{name: "in colour", device: console.Color, print: printing(only), stdout: colors.Replace(`
<36>to configure<0>  Deployment.apps/shop/web<2> (apps/web.yaml)<0>
<1>--- live<0>
<1>+++ declared<0>
<36>@@ -1,2 +1,2 @@<0>
 a
<31>--- b<0>
<32>+\x1b<0>

<1>Set shop (dry run):<0> <36>1 to configure<0>
`)},
	})
}

func TestAPlanListsEveryDelete(t *testing.T) {
	var stderr strings.Builder
	plan := slices.Concat(many(1000, "Secret", apply.Deleted, ""), many(100, "Namespace", apply.Held, "it has data"))
	deletes := Printer{Err: console.NewStream(&stderr, console.Monochrome)}.Plan(plan)

	if listed := strings.Count(stderr.String(), "to delete     Secret/"); deletes != 1000 || listed != 1000 {
		t.Errorf("%d deletes are counted and %d listed, want 1000", deletes, listed)
	}
	if !strings.Contains(stderr.String(), "100 Namespace") {
		t.Error("the held objects are not mentioned")
	}
}

func TestAPauseIsReportedInItsOwnWords(t *testing.T) {
	one := func(action apply.Action) Run { return runOf([]apply.Change{web(action, "it was not paused")}) }
	objects := []string{"Deployment/web"}
	check(t, []claim{
		{
			name:   "an object",
			print:  func(p Printer) { p.Paused(one(apply.Configured), true, objects) },
			stdout: "paused      Deployment.apps/shop/web (apps/web.yaml)\n",
		},
		{
			name:   "an object that needed nothing",
			print:  func(p Printer) { p.Paused(one(apply.Unchanged), false, objects) },
			stdout: "unchanged   Deployment.apps/shop/web (apps/web.yaml)  it was not paused\n",
		},
		{
			name:   "a set",
			print:  func(p Printer) { p.Paused(runOf(many(1, "ConfigMap", apply.Configured, "")), false, nil) },
			stdout: "resumed     set shop\n",
		},
	})
}

func TestARunAsJSONHasEveryKey(t *testing.T) {
	created := many(1, "Namespace", apply.Created, "")
	created[0].Line, created[0].Diff = 7, "+<a>\n"
	full := runOf(created, []apply.Change{web(apply.Failed, "invalid")})
	full.Errors = []apply.Error{{Source: "bad.yaml", Line: 3, Err: errors.New("no kind")}, {Source: "dir", Err: errors.New("denied")}}
	full.Warnings = []apply.Error{{Source: "old.yaml", Err: errors.New("deprecated")}}
	full.Err = errors.New("timed out")

	check(t, []claim{
		{name: "empty", json: true, print: printing(runOf()), stdout: `
{
  "objects": [],
  "errors": []
}
`},
		{name: "full", json: true, print: printing(full), stderr: "warning: old.yaml: deprecated\ntend: timed out\n", stdout: `
{
  "objects": [
    {
      "apiVersion": "v1",
      "kind": "Namespace",
      "namespace": "",
      "name": "0",
      "source": "",
      "action": "created",
      "message": "",
      "diff": "+<a>\n"
    },
    {
      "apiVersion": "apps/v1",
      "kind": "Deployment",
      "namespace": "shop",
      "name": "web",
      "source": "apps/web.yaml",
      "action": "failed",
      "message": "apps/web.yaml:41: invalid"
    }
  ],
  "errors": [
    {
      "source": "bad.yaml",
      "message": "bad.yaml:3: no kind"
    },
    {
      "source": "dir",
      "message": "denied"
    },
    {
      "source": "",
      "message": "timed out"
    }
  ]
}
`},
	})
}
