package applyset_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/testing/settest"
)

func (k keeper) revise(documents ...string) bool {
	return k.Revise("all.yaml", inputOf(k.Fixture, documents).Documents)
}

func describe(report changeset.Report) (outcomes []string) {
	for _, o := range report.Outcomes {
		outcomes = append(outcomes, fmt.Sprintf("%s, line %d, %s", o.Title(), o.Line, o.Digest))
	}
	return outcomes
}

func TestRevisedSourceIsAppliedByARepairAndReportedAsByAWholePass(t *testing.T) {
	t.Parallel()
	b, namespace := settest.ConfigMap("b", "1"), settest.Namespace("$NS-other")
	k := keep(t, changeset.Options{}, b, settest.ConfigMap("a", "1"), namespace)
	if !k.revise("# Every line moves.\n"+b, settest.ConfigMap("a", "2"), namespace) {
		t.Fatal("the edit was refused")
	}
	short, ok := k.Repair(t.Context())
	if !ok || !slices.Equal(short.Revised, []string{"all.yaml"}) || !short.Again.IsZero() || len(k.Writes()) != 1 {
		t.Fatalf("got %v and %+v, with the writes %v", ok, short, k.Writes())
	}
	if a := short.Outcomes[2]; a.Action != changeset.Configured || a.Repaired {
		t.Errorf("got %+v, want it configured and not repaired", a)
	}
	k.WantField("ConfigMap/a", "/data/v", "2")

	// The edit outlasts a new start from discovery.
	k.Close()
	whole, err := k.Pass(t.Context())
	k.Check(err)
	if diff := cmp.Diff(describe(whole), describe(short)); diff != "" || whole.Differs() || whole.Record != short.Record {
		t.Errorf("(-whole +short):\n%s\nthe whole pass: %+v", diff, whole)
	}
}

func TestEditThatMayConcernOthersIsNotRevised(t *testing.T) {
	t.Parallel()
	a, b, edited := settest.ConfigMap("a", "1"), settest.ConfigMap("b", "1"), settest.ConfigMap("a", "2")
	replace := `annotations: {kubetend.io/replace: on-immutable}`
	waits := settest.ConfigMap("b", "1", `annotations: {kubetend.io/after: ConfigMap/a}`)
	paused := settest.ConfigMap("b", "1", `labels: {kubetend.io/pause: "true"}`)
	web := settest.Deployment("web")
	for name, test := range map[string]struct{ before, after []string }{
		"an object is added":    {[]string{a}, []string{edited, b}},
		"an object is removed":  {[]string{a, b}, []string{edited}},
		"an object is renamed":  {[]string{a, b}, []string{edited, settest.ConfigMap("c", "1")}},
		"its namespace changes": {[]string{a, b}, []string{edited, settest.ConfigMap("b", "1", "namespace: default")}},
		"its kind changes":      {[]string{a, b}, []string{edited, settest.Service("b")}},
		"two change places":     {[]string{a, b}, []string{b, edited}},
		"a control is added":    {[]string{a}, []string{settest.ConfigMap("a", "2", replace)}},
		"a control is wrong":    {[]string{a}, []string{settest.ConfigMap("a", "2", "annotations: {kubetend.io/mode: odd}")}},
		"it may be replaced":    {[]string{settest.ConfigMap("a", "1", replace)}, []string{settest.ConfigMap("a", "2", replace)}},
		"another waits for it":  {[]string{a, waits}, []string{edited, waits}},
		"another is not as due": {[]string{a, paused}, []string{edited, paused}},
		"it is declared twice":  {[]string{a, a}, []string{edited}},
		"it is a Namespace":     {[]string{settest.Namespace("$NS-other")}, []string{settest.Namespace("$NS-other", "labels: {team: shop}")}},
		"it needs another":      {[]string{web}, []string{strings.Replace(web, "      containers:", "      serviceAccountName: web\n      containers:", 1)}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := keep(t, changeset.Options{}, test.before...)
			if k.revise(test.after...) {
				t.Fatal("the edit was taken")
			}
			if report, err := k.Pass(t.Context()); err != nil || report.Differs() {
				t.Errorf("a part of the edit was taken: %v, %+v", err, report)
			}
		})
	}
}

func TestNothingIsRevisedWhileADeleteIsHeld(t *testing.T) {
	t.Parallel()
	a := settest.ConfigMap("a", "1")
	k := keep(t, changeset.Options{Prune: changeset.PruneNone}, a, settest.ConfigMap("b", "1"))
	k.declare(a)
	if k.revise(settest.ConfigMap("a", "2")) {
		t.Error("the edit was taken")
	}
}

func TestObjectOfASkippedFileDoesNotHinderTheRevisionOfAnother(t *testing.T) {
	t.Parallel()
	k := keep(t, changeset.Options{}, settest.ConfigMap("a", "1"), settest.ConfigMap("b", "1"))
	in := inputOf(k.Fixture, []string{settest.ConfigMap("a", "1")})
	in.Kept, in.Documents[0].Source = []string{"all.yaml"}, "a.yaml"
	k.Declare(in)
	if b := k.outcomeOfPass("b"); b.Action != changeset.Skipped {
		t.Fatalf("it is %s, want it skipped", b.Action)
	}

	edited := inputOf(k.Fixture, []string{settest.ConfigMap("a", "2")}).Documents
	edited[0].Source = "a.yaml"
	if !k.Revise("a.yaml", edited) {
		t.Fatal("the edit was refused")
	}
	if _, ok := k.Repair(t.Context()); !ok {
		t.Fatal("a whole pass is due")
	}
	k.WantField("ConfigMap/a", "/data/v", "2")
	k.WantField("ConfigMap/b", "/data/v", "1")
}

func TestSourceIsNotRevisedWhileAPausedObjectHasLeftIt(t *testing.T) {
	t.Parallel()
	a := settest.ConfigMap("a", "1")
	k := keep(t, changeset.Options{}, a, settest.ConfigMap("b", "1"))
	k.pause("ConfigMap/b")
	k.declare(a)
	if b := k.outcomeOfPass("b"); b.Action != changeset.Skipped {
		t.Fatalf("it is %s, want it skipped", b.Action)
	}
	if k.revise(settest.ConfigMap("a", "2")) {
		t.Error("the edit was taken, so the source would be reported without the paused object")
	}
}

// extend offers the documents as a new source.
func (k keeper) extend(documents ...string) bool {
	in := inputOf(k.Fixture, documents)
	for i := range in.Documents {
		in.Documents[i].Source = "new.yaml"
	}
	return k.Extend("new.yaml", in)
}

func TestNewSourceIsAppliedByARepairAndItsObjectsAreMembers(t *testing.T) {
	t.Parallel()
	a := settest.ConfigMap("a", "1")
	k := keep(t, changeset.Options{}, a)
	if !k.extend(settest.ConfigMap("b", "1"), settest.ConfigMap("c", "1")) {
		t.Fatal("the source was refused")
	}
	short, ok := k.Repair(t.Context())
	if !ok || !slices.Equal(short.Revised, []string{"new.yaml"}) || short.Added != 2 || !short.Again.IsZero() || len(k.Writes()) != 2 {
		t.Fatalf("got %v and %+v, with the writes %v", ok, short, k.Writes())
	}
	k.WantField("ConfigMap/c", "/data/v", "1")

	k.Close()
	whole, err := k.Pass(t.Context())
	k.Check(err)
	if diff := cmp.Diff(describe(whole)[1:], describe(short)); diff != "" || whole.Differs() {
		t.Errorf("(-whole +short):\n%s\nthe whole pass: %+v", diff, whole)
	}
	k.Declare(inputOf(k.Fixture, []string{a}))
	if b := k.outcomeOfPass("b"); b.Action != changeset.Deleted {
		t.Errorf("without its source it is %s, want it deleted", b.Action)
	}
}

func TestNewSourceThatMayConcernOthersOrTheRecordIsNotTaken(t *testing.T) {
	t.Parallel()
	a, b := settest.ConfigMap("a", "1"), settest.ConfigMap("b", "1")
	for name, test := range map[string]struct{ before, added []string }{
		"it has a new kind":          {[]string{a}, []string{b, settest.Service("web")}},
		"it has a new namespace":     {[]string{a}, []string{b, settest.ConfigMap("c", "1", "namespace: default")}},
		"it declares another's":      {[]string{a}, []string{b, a}},
		"it has a fault":             {[]string{a}, []string{b, settest.ConfigMap("c", "1", "annotations: {kubetend.io/mode: odd}")}},
		"it waits for another":       {[]string{a}, []string{settest.ConfigMap("b", "1", "annotations: {kubetend.io/after: ConfigMap/a}")}},
		"another is not as declared": {[]string{a, settest.ConfigMap("c", "1", `labels: {kubetend.io/pause: "true"}`)}, []string{b}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := keep(t, changeset.Options{}, test.before...)
			if k.extend(test.added...) {
				t.Fatal("the source was taken")
			}
			if report, err := k.Pass(t.Context()); err != nil || report.Differs() {
				t.Errorf("a part of the source was taken: %v, %+v", err, report)
			}
		})
	}
}

func TestNewSourceIsNotTakenWhileADeleteIsHeld(t *testing.T) {
	t.Parallel()
	a, b := settest.ConfigMap("a", "1"), settest.ConfigMap("b", "1")
	k := keep(t, changeset.Options{Prune: changeset.PruneNone}, a, b)
	if k.declare(a); k.extend(b) {
		t.Error("the source was taken, so the hold of its object would stay in the record")
	}
}
