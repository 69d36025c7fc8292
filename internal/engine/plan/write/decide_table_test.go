package write_test

import (
	"fmt"
	"testing"

	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

func TestAnObjectIsWrittenOnlyIfItIsNotAsDeclared(t *testing.T) {
	accepted := func(in *write.Input) {
		in.Accepted = write.FingerprintOf(in.Differences(in.Live.Ownership(in.Set.Manager())))
	}
	app := pod("{name: app, image: v1}")
	table{
		"an absent object is created":       {given{}, "created"},
		"an applied one is unchanged":       {given{live: live(applied)}, "unchanged"},
		"an edit of the file is applied":    {given{live: live(appliedBy(shop, "data: {a: old}"))}, "configured"},
		"a key that left the file goes":     {given{live: live(appliedBy(shop, "data: {a: one, b: two}"))}, "configured"},
		"a move to another file is written": {given{live: live(appliedFrom("old.yaml", shop, ""))}, "configured: moved from old.yaml"},
		"what others add is no drift":       {given{live: live(applied, by("kubectl-edit", "data: {b: two}"))}, "unchanged"},
		"a changed value is put back": {
			given{live: live(applied, by("kubectl-edit", "data: {a: two}"))}, "configured as a repair: put back .data.a, changed by kubectl-edit",
		},
		"a removed value is put back, with no culprit": {
			given{declared: "data: {a: one, b: two}", live: live(applied, by("kubectl-edit", "data: {a: null}"))}, "configured as a repair: put back .data.a",
		},
		"each culprit is named once": {
			given{declared: "data: {a: x, b: x, c: x}", live: live(applied, by("script", "data: {a: z, c: z}"), by("kubectl-edit", "data: {b: z}"))},
			"configured as a repair: put back .data.a, .data.b, .data.c, changed by kubectl-edit, script",
		},
		"drift beside an edit of the file is no repair": {
			given{live: live(appliedBy(shop, "data: {a: old}"), by("kubectl-edit", "data: {a: two}"))}, "configured",
		},
		"a new value of a Secret is an edit, though its hash is the same": {
			given{kind: secret, declared: "data: {a: bmV3}", live: live(appliedBy(shop, "data: {a: b2xk}"))}, "configured",
		},
		"what admission made of it is accepted once it is known": {
			given{live: live(edited(applied, "data: {a: mutated}")), with: accepted}, "unchanged",
		},
		"a Job's template that admission rewrote is left": {
			given{kind: job, declared: app, live: live(edited(applied, pod("{name: app, image: mirrored}")))}, "unchanged",
		},
		"that of a suspended Job is put back": {
			given{kind: job, declared: app, live: live(edited(applied, pod("{name: app, image: v2}")), by("queue", "spec: {suspend: true}"))},
			`configured as a repair: put back .spec.template.spec.containers[name="app"].image`,
		},
		"the entry of our own patch is folded into that of the apply": {
			given{live: live(applied, by("tend.shop", "metadata: {labels: {x: z}}"))}, "configured",
		},
		"an ignored field may change": {given{declared: ignoring("/data/a") + data, live: live(applied, by("script", "data: {a: two}"))}, "unchanged"},
		"a part of an atomic list cannot be ignored": {
			given{kind: widget, declared: ignoring("/spec/list/0") + "spec: {list: [a]}", live: live(applied)},
			"failed: kubetend.io/ignore: /spec/list/0 lies inside /spec/list, which the server only takes whole; ignore all of that, or none",
		},
		"an empty key of a Secret may be filled in": {
			given{kind: secret, declared: "data: {a: ''}", live: live(applied, by("controller", "data: {a: b25l}"))}, "unchanged",
		},
	}.check(t, decision)
}

func TestExactModeRemovesOnlyWhatWasAddedByHand(t *testing.T) {
	app := pod("{name: app, image: v1}")
	table{
		"a key from kubectl goes": {
			given{declared: exact + data, live: live(applied, by("kubectl-edit", "data: {b: two}"))}, "configured: removed what was added by hand: .data.b",
		},
		"a key from a controller stays": {given{declared: exact + data, live: live(applied, by("controller", "data: {b: two}"))}, "unchanged"},
		"a prune label stays": {
			given{declared: exact + data, live: live(applied, by("kubectl-label", "metadata: {labels: {kubetend.io/prune: never}}"))}, "unchanged",
		},
		"kubectl scale is undone": {
			given{kind: deployment, declared: exact + app, live: live(applied, by("kubectl/scale", "spec: {replicas: 3}"))},
			"configured: removed what was added by hand: .spec.replicas",
		},
		"an autoscaler is not": {given{kind: deployment, declared: exact + app, live: live(applied, by("autoscaler/scale", "spec: {replicas: 3}"))}, "unchanged"},
	}.check(t, decision)
}

func TestPausedHeldAndTerminatingObjectsAreLeftAlone(t *testing.T) {
	drift := by("kubectl-edit", "data: {a: two}")
	table{
		"a held child is not created":          {given{with: func(in *write.Input) { in.Held = true }}, "skipped: it is held"},
		"one paused in its file is not either": {given{declared: paused + data}, "skipped: it is paused in its file"},
		"nor is it repaired":                   {given{declared: paused + data, live: live(applied, drift)}, "skipped: it is paused in its file"},
		"nor adopted":                          {given{declared: paused + data, live: live(drift)}, "skipped: it is paused in its file"},
		"but a member gets the label": {
			given{declared: paused + data, live: live(appliedBy(shop, data))}, "configured: only its marks, as it is paused in its file",
		},
		"a pause with kubectl holds":            {given{live: live(applied, drift, by("kubectl-label", paused))}, "skipped: it is paused"},
		"so does one written as an annotation":  {given{live: live(applied, drift, by("kubectl-annotate", "metadata: {annotations: {kubetend.io/pause: 'true'}}"))}, "skipped: it is paused"},
		"a pause ends when it leaves the file":  {given{live: live(appliedBy(shop, paused+data))}, "configured"},
		"unless a person has set the label too": {given{live: live(appliedBy(shop, paused+data), by("kubectl-label", paused))}, "skipped: it is paused"},
		"a terminating object is awaited": {
			given{live: live(applied, byServer(deleted))},
			"skipped and waits: is being deleted, and waits on example.com/backup; it is created again once it is gone",
		},
		"the record of a set is never written, even with a take-over": {
			given{live: live(by("kubectl", "metadata: {labels: {applyset.kubernetes.io/id: x}}")), with: takeOver},
			"failed: it is the record of a set, which only its own tool may write; take it out of the files",
		},
	}.check(t, decision)
}

func TestACreateOnlyObjectIsNeverUpdated(t *testing.T) {
	table{
		"it is created":                  {given{declared: createOnly + data}, "created"},
		"an edit of its file is ignored": {given{declared: createOnly + data, live: live(appliedBy(shop, createOnly+"data: {a: old}"))}, "unchanged"},
		"so is drift":                    {given{declared: createOnly + data, live: live(applied, by("kubectl-edit", "data: {a: two}"))}, "unchanged"},
		"its marks follow a move": {
			given{declared: createOnly + data, live: live(appliedFrom("old.yaml", shop, ""))}, "configured: only its marks, as it is create-only",
		},
	}.check(t, decision)
}

func TestAJobThatHasRunIsNotCreatedAgain(t *testing.T) {
	ran := func(in *write.Input) { in.Ran = true }
	app := pod("{name: app, image: v2}")
	table{
		"one that has not run is created": {given{kind: job, declared: app}, "created"},
		"one that is gone stays gone":     {given{kind: job, declared: app, with: ran}, "unchanged: it has run, and runs again only when its manifest changes"},
		"so does one that is terminating": {
			given{kind: job, declared: app, live: live(applied, byServer(deleted)), with: ran}, "unchanged: it has run, and runs again only when its manifest changes",
		},
		"a create-only one needs tend rerun": {given{kind: job, declared: createOnly + app, with: ran}, "unchanged: it has run, and runs again only after tend rerun"},
	}.check(t, decision)
}

func TestAHookIsWrittenOnlyForTheRunThatIsDue(t *testing.T) {
	const hook = "metadata: {annotations: {helm.sh/hook: post-install}}, "
	app, older := hook+pod("{name: app, image: v2}"), hook+pod("{name: app, image: v1}")
	over := func(in *write.Input) { in.Over = true }
	due := func(in *write.Input) { in.Stamp, in.Predecessor = "2/post", "earlier" }
	stamped := func(stamp string) request {
		return byServer("metadata: {annotations: {kubetend.io/run: " + stamp + "}}")
	}
	table{
		"one that is over stays gone":        {given{kind: job, declared: app, with: over}, "unchanged"},
		"also while it is terminating":       {given{kind: job, declared: app, live: live(applied, byServer(deleted)), with: over}, "unchanged"},
		"it ignores an edit":                 {given{kind: job, declared: app, live: live(appliedBy(shop, older)), with: over}, "unchanged"},
		"it is adopted as it is":             {given{kind: job, declared: app, live: live(by("helm", older)), with: over}, "adopted"},
		"one that is due is created":         {given{kind: job, declared: app, with: due}, "created"},
		"or takes the place of the last run": {given{kind: job, declared: app, live: live(applied, stamped("1/post")), with: due}, "replaced"},
		"or of what Helm has left":           {given{kind: job, declared: app, live: live(by("helm", older)), with: due}, "replaced"},
		"but not its own":                    {given{kind: job, declared: app, live: live(applied, stamped("2/post")), with: due}, "unchanged"},
		"unless tend rerun has named that": {
			given{kind: job, declared: app, live: live(applied, stamped("2/post")), with: func(in *write.Input) { due(in); in.Predecessor = in.Live.UID }}, "replaced",
		},
		"nor that of a paused one": {given{kind: job, declared: app, live: live(applied, by("kubectl-label", paused)), with: due}, "skipped: it is paused"},
		"nor that of another set's": {
			given{kind: job, declared: app, live: live(appliedBy(blog, "")), with: due}, "failed: it belongs to the set blog; take it out of the files, or take it with --take-over",
		},
		"one that is over follows a move": {
			given{kind: job, declared: app, live: live(appliedFrom("old.yaml", shop, "")), with: over}, "configured: only its marks, as it is a hook that is not due",
		},
	}.check(t, decision)
}

func TestStaleMarksAreThePatchThatBringsTheMarksUpToDate(t *testing.T) {
	const never = "metadata: {labels: {kubetend.io/prune: never}}, "
	table{
		"an applied object has none":   {given{live: live(applied)}, `{}`},
		"content and hash are no mark": {given{live: live(appliedBy(shop, "data: {a: old}"))}, `{}`},
		"the source follows a move":    {given{live: live(appliedFrom("old.yaml", shop, ""))}, `{"annotations":{"kubetend.io/source":"web.yaml"}}`},
		"a new prune label is added":   {given{declared: never + data, live: live(appliedBy(shop, data))}, `{"labels":{"kubetend.io/prune":"never"}}`},
		"one that left the file goes":  {given{live: live(appliedBy(shop, never+data))}, `{"labels":{"kubetend.io/prune":null}}`},
		"one that a person set stays":  {given{live: live(applied, by("kubectl-label", never))}, `{}`},
		"Helm's mark against deletion is added": {
			given{declared: "metadata: {annotations: {helm.sh/resource-policy: keep}}, " + data, live: live(appliedBy(shop, data))},
			`{"annotations":{"helm.sh/resource-policy":"keep"}}`,
		},
		"the mark of a release goes": {
			given{live: live(applied, by("script", "metadata: {annotations: {kubetend.io/released: x}}"))}, `{"annotations":{"kubetend.io/released":null}}`,
		},
		"our request goes after the hand-over": {given{live: live(applied, by("tend.shop", wantedBy))}, `{"annotations":{"kubetend.io/wanted-by":null}}`},
		"mode: patch marks it as shared":       {given{declared: patchMode + data, live: live(applied)}, `{"annotations":{"kubetend.io/shared":"true"}}`},
		"a take-over ends that and records the keys": {
			given{live: live(edited(applied, shared)), with: takeOver}, `{"annotations":{"kubetend.io/keys":"a","kubetend.io/shared":null}}`,
		},
		"a child gets its reference": {
			given{set: parent, declared: ownedBy("parent-uid") + data, live: live(appliedBy(parent, data))},
			`{"ownerReferences":[{"apiVersion":"example.com/v1","kind":"Database","name":"db","uid":"parent-uid"}]}`,
		},
		"a child loses only the reference to its parent": {
			given{set: parent, live: live(appliedBy(parent, ownedBy("parent-uid")+data), by("other", "metadata: {ownerReferences: [{apiVersion: v1, kind: Node, name: x, uid: x}]}"))},
			`{"ownerReferences":[{"apiVersion":"v1","kind":"Node","name":"x","uid":"x"}]}`,
		},
	}.check(t, func(_ *testing.T, in write.Input) string { return string(fields.Encode(in.StaleMarks())) })
}

func TestOnlyWhatChangedUnderOurOwnNameCountsAsRewrittenByAdmission(t *testing.T) {
	table{
		"an applied object has the same manifest": {given{live: live(applied)}, "true []"},
		"so has one that moved to another file":   {given{live: live(appliedFrom("old.yaml", shop, ""))}, "true []"},
		"an edit of the file has not":             {given{live: live(appliedBy(shop, "data: {a: old}"))}, "false []"},
		"nor has a member of another set":         {given{live: live(appliedBy(blog, ""))}, "false []"},
		"nor a Secret with another value":         {given{kind: secret, declared: "data: {a: bmV3}", live: live(appliedBy(shop, "data: {a: b2xk}"))}, "false []"},
		"a value that is still ours is rewritten": {given{live: live(edited(applied, "data: {a: mutated}"))}, "true [.data.a=mutated]"},
		"one that somebody took is not":           {given{live: live(applied, by("kubectl-edit", "data: {a: two}"))}, "true []"},
		"a part of an atomic list may be": {
			given{kind: widget, declared: "spec: {list: [{a: one}]}", live: live(edited(applied, "spec: {list: [{a: mutated}]}"))}, "true [.spec.list[0].a=mutated]",
		},
	}.check(t, func(_ *testing.T, in write.Input) string {
		var rewritten []string
		for _, s := range in.Rewritten() {
			rewritten = append(rewritten, fmt.Sprint(s.Path, "=", s.Value))
		}
		return fmt.Sprint(in.SameManifest(), rewritten)
	})
}

func TestAWriteIsUnfinishedOnlyWhileItsHashSaysSo(t *testing.T) {
	unfinished := func(in *write.Input) { in.Live.Annotations[object.AnnotationHash] += write.UnfinishedSuffix }
	table{
		"a plain hash is finished":          {given{live: live(applied)}, "false"},
		"one with the suffix is not":        {given{live: live(applied), with: unfinished}, "true"},
		"that of an older manifest is moot": {given{live: live(appliedBy(shop, "data: {a: old}")), with: unfinished}, "false"},
	}.check(t, func(_ *testing.T, in write.Input) string { return fmt.Sprint(in.Unfinished()) })
}

func TestAdditionsAreWhatKubectlAddedToAMember(t *testing.T) {
	added := by("kubectl-edit", "data: {b: two}")
	table{
		"an absent object has none":     {given{}, "[]"},
		"nor has a stranger":            {given{live: live(added)}, "[]"},
		"a key from kubectl is one":     {given{live: live(applied, added)}, "[.data.b]"},
		"a changed key is not":          {given{live: live(applied, by("kubectl-edit", "data: {a: two}"))}, "[]"},
		"nor is an ignored one":         {given{declared: ignoring("/data/b") + data, live: live(applied, added)}, "[]"},
		"exact mode leaves none behind": {given{declared: exact + data, live: live(applied, added)}, "[]"},
	}.check(t, func(_ *testing.T, in write.Input) string { return fmt.Sprint(in.Additions()) })
}

func TestAnUpdateRotatesTheCredentialsThatItWouldOverwrite(t *testing.T) {
	const (
		chart        = "metadata: {labels: {app.kubernetes.io/managed-by: Helm}}, "
		accepts      = "metadata: {labels: {app.kubernetes.io/managed-by: Helm}, annotations: {kubetend.io/rotate-secrets: 'true'}}, "
		older, newer = "data: {password: WmszdlE5eFQybVdiN0xwQQ==}", "data: {password: YzhSblkxdUhzNURnRTBqSw==}"
	)
	table{
		"a new Secret has none":        {given{kind: secret, declared: chart + newer}, "[]"},
		"the same password is not one": {given{kind: secret, declared: chart + newer, live: live(applied)}, "[]"},
		"another password is":          {given{kind: secret, declared: chart + newer, live: live(appliedBy(shop, chart+older))}, "[password]"},
		"so is the one that Helm left": {given{kind: secret, declared: chart + newer, live: live(by("helm", chart+older))}, "[password]"},
		"a key that may have been renamed is one": {
			given{kind: secret, declared: chart + "data: {db-password: YzhSblkxdUhzNURnRTBqSw==}", live: live(appliedBy(shop, chart+older))}, "[password]",
		},
		"one that keeps its value under the new name is not": {
			given{kind: secret, declared: chart + "data: {db-password: WmszdlE5eFQybVdiN0xwQQ==}", live: live(appliedBy(shop, chart+older))}, "[]",
		},
		"an edit by hand is drift":  {given{kind: secret, declared: chart + newer, live: live(applied, by("kubectl-edit", older))}, "[]"},
		"rotate-secrets accepts it": {given{kind: secret, declared: accepts + newer, live: live(appliedBy(shop, chart+older))}, "[]"},
	}.check(t, func(_ *testing.T, in write.Input) string { return fmt.Sprint(in.RotatedKeys()) })
}
