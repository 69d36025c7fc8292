package stored_test

// What records and members remember of earlier runs, and what later runs make of it.

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/testing/settest"
)

func (w *world) status(name string) apply.Status {
	w.T.Helper()
	status, err := apply.Inspect(w.T.Context(), w.Client, set(name))
	w.Check(err)
	return status
}

// member returns what the status of a set says of one object.
func (w *world) member(name, object string) apply.Member {
	w.T.Helper()
	members := w.status(name).Members
	i := slices.IndexFunc(members, func(m apply.Member) bool { return m.Object() == object })
	if i < 0 {
		w.T.Fatalf("%s is not among the members %v", object, members)
	}
	return members[i]
}

func (w *world) diff(name string, in apply.Input) apply.Result {
	w.T.Helper()
	result, err := apply.Diff(w.T.Context(), w.Client, set(name), in, applyOptions())
	w.Check(err)
	return result
}

func (w *world) prune(name string, objects ...string) {
	w.T.Helper()
	_, err := apply.Prune(w.T.Context(), w.Client, set(name), objects, apply.RemoveOptions{})
	w.Check(err)
}

// wantSaid checks that a value, as it is printed, has each of the phrases.
func (w *world) wantSaid(got any, phrases ...string) {
	w.T.Helper()
	for _, phrase := range phrases {
		if text := fmt.Sprintf("%+v", got); !strings.Contains(text, phrase) {
			w.T.Errorf("got %s, want it to say %q", text, phrase)
		}
	}
}

// redated returns stored text, as a JSON string, with another time in place of the one
// that matches pattern. The day of the capture may be before or after that of the test.
func (w *world) redated(stored, pattern, replacement string) string {
	w.T.Helper()
	date := regexp.MustCompile(pattern)
	if !date.MatchString(stored) {
		w.T.Fatalf("%q has nothing that matches %s", stored, pattern)
	}
	quoted, err := json.Marshal(date.ReplaceAllLiteralString(stored, replacement))
	w.Check(err)
	return string(quoted)
}

func (w *world) checkJobs() {
	w.wantSaid(w.member("jobs", "Job.batch/jobs/failed").Message, "Job Failed")
	w.wantSaid(w.member("jobs", "Job.batch/jobs/due").Message, "it has yet to run")

	for _, job := range []string{"completed", "failed", "unseen", "accepted"} {
		w.Write("jobs/after-"+job+".yaml", settest.ConfigMap("after-"+job, "1", "annotations: {kubetend.io/after: Job/"+job+"}"))
	}
	w.wantSaid(w.apply("jobs"), "jobs/failed, which has failed", "jobs/unseen, which may have failed")
	w.wantFates(fates{
		recordOf("jobs"):                 changed,
		"Job.batch/jobs/due":             created,
		"ConfigMap/jobs/after-completed": created,
		"ConfigMap/jobs/after-accepted":  created,
	})
}

func (w *world) checkKill() {
	record := recordOf("killed")
	keepUntil := func(t time.Time) {
		notes := w.redated(w.Field(record, state), `"kept":\d+`, fmt.Sprint(`"kept":`, t.Unix()))
		w.Patch("tend.killed", record, "data: {state: "+notes+"}")
		w.forget()
	}
	keepUntil(time.Now().Add(-time.Hour))
	w.wantSaid(w.apply("killed"), "cannot tell whether it has run")
	w.wantFates(fates{record: changed})

	// Its TTL cannot have removed it yet, so it was never created.
	keepUntil(time.Now().Add(time.Hour))
	w.wantOK(w.apply("killed"), nil)
	w.wantFates(fates{record: changed, "Job.batch/killed/migrate": created})
}

func (w *world) checkChart() {
	w.wantOK(w.apply("chart"), nil)
	w.wantNoWrites()
}

func (w *world) checkHooks() {
	w.wantSaid(w.member("hooked", "Job.batch/hooked/failed").Message, "Job Failed")
	w.apply("hooked")
	w.wantNoWrites()

	rerun := created
	if w.Find("Job.batch/hooked/failed") != nil {
		rerun = deleted // and created again
	}
	w.Write("hooked/hooks.yaml", strings.ReplaceAll(w.text("hooked/hooks.yaml"), "app:1", "app:2"))
	w.wantOK(w.applyEnding("hooked", func() { w.complete("Job.batch/hooked/failed") }), nil)
	w.wantFates(fates{recordOf("hooked"): changed, "Job.batch/hooked/failed": rerun})
}

func (w *world) checkHolds() {
	const controller = "Deployment.apps/finalizing/controller"
	for _, held := range []struct {
		set, object string
		hold        changeset.Hold
	}{
		{"broken", "ConfigMap/broken/left", changeset.HoldFailed},
		{"used", "ConfigMap/used/left", changeset.HoldInUse},
		{"finalizing", controller, changeset.HoldFinalizing},
		{"piped", "ConfigMap/piped/end-1", changeset.HoldCut},
	} {
		w.wantSaid(w.member(held.set, held.object).Held, held.hold.Reason())
	}
	for _, name := range []string{"broken", "used", "finalizing"} {
		w.apply(name)
	}
	w.wantNoWrites()
	w.prune("used")
	w.wantFates(fates{})

	// A delete that was confirmed while it had to wait is not asked for again.
	web, _, _ := strings.Cut(w.text("used/web.yaml"), "          envFrom:")
	w.Write("used/web.yaml", web)
	w.wantOK(w.apply("used"), nil)
	w.wantFates(fates{
		recordOf("used"):           changed,
		"Deployment.apps/used/web": changed,
		"ConfigMap/used/left":      deleted,
		"ConfigMap/used/confirmed": deleted,
	})

	w.Patch("controller", gadget, "metadata: {finalizers: null}")
	w.forget()
	w.prune("broken", "ConfigMap/left")
	w.prune("finalizing")
	w.wantFates(fates{
		recordOf("broken"):      changed,
		"ConfigMap/broken/left": deleted,
		recordOf("finalizing"):  changed,
		controller:              deleted,
		gadget:                  deleted,

		"CustomResourceDefinition.apiextensions.k8s.io/gadgets.example.com": deleted,
	})
}

func (w *world) checkPaths() {
	w.wantSaid(w.status("dot").Paths, "[project]")
	w.wantSaid(w.status("single").Paths, "[single/release-1.yaml]")
	w.wantOK(w.apply("layered"), nil)
	w.wantOK(w.applyInput("single", w.files("single/release-1.yaml")), nil)
	w.wantNoWrites()
	// Another checkout is not refused. Its folder's name is recorded, and would hold deletes.
	w.Check(os.Rename(filepath.Join(w.Dir, "checkout"), filepath.Join(w.Dir, "clone")))
	w.makeWorkTree("clone")
	w.wantOK(w.applyInput("checkout", w.files("clone")), nil)
	w.wantFates(fates{recordOf("checkout"): changed})
	w.Proxy.Reset()

	// The base name is the same, so only the whole path tells them apart.
	w.Write("staging/layered/settings.yaml", settest.ConfigMap("live-settings", "staging"))
	_, err := apply.Apply(w.T.Context(), w.Client, set("layered"), w.files("staging/layered"), applyOptions())
	w.wantSaid(err, "the set was applied from layered, which still exists")
	// A path that was a file may give way to its next release.
	w.Write("next/release-2.yaml", settest.ConfigMap("settings", "next"))
	w.wantActions(w.diff("single", w.files("next/release-2.yaml")), actions{"ConfigMap/single/settings": apply.Configured})
	w.wantNoWrites()

	w.Remove("layered/overlay")
	w.wantSaid(w.apply("layered"), "this was a base of another kustomization")
	w.wantFates(fates{recordOf("layered"): changed})
}

func (w *world) checkRepository() {
	w.setRemote("cloned", "team/blog")
	_, err := apply.Apply(w.T.Context(), w.Client, set("cloned"), w.files("cloned"), applyOptions())
	w.wantSaid(err, "the set was applied from the repository shop, and not from blog")
	w.setRemote("cloned", "fork/shop")
	w.wantOK(w.apply("cloned"), nil)
	w.wantNoWrites()
}

func (w *world) checkEndings() {
	w.wantSaid(w.applyInput("piped", w.piped(w.text("piped/start.yaml"))), "objects have vanished from its end")
	w.wantSaid(w.diff("piped", w.piped(strings.TrimSpace(w.text("piped/start.yaml")))), "it has lost its final newline")
	w.wantSaid(w.diff("piped", w.piped(strings.TrimSuffix(w.wholeStream(), "  last: line\n"))), "its last object is only the start of what it was")
	w.wantActions(w.diff("piped", w.piped(w.wholeStream())), actions{})
	w.wantNoWrites()

	w.prune("piped")
	want := fates{recordOf("piped"): changed}
	for i := range 4 {
		want[fmt.Sprint("ConfigMap/piped/end-", i+1)] = deleted
	}
	w.wantFates(want)
}

func (w *world) checkGaps() {
	// The stream starts with a separator. Then come five plain objects, and two of each of two charts.
	whole := w.text("joined/stream.yaml")
	replaced := func(from, to int, with ...string) apply.Result {
		documents := slices.Replace(strings.Split(whole, separator), from, to+1, with...)
		return w.diff("joined", w.piped(strings.Join(documents, separator)))
	}
	w.wantSaid(replaced(1, 4), "objects have vanished from its start")
	w.wantSaid(replaced(6, 7), "all that one chart or command gave has vanished")
	cut := strings.TrimSuffix(strings.Split(whole, separator)[6], "  last: line\n")
	w.wantSaid(replaced(6, 7, cut), "its last object is only the start of what it was")
	w.wantSaid(replaced(2, 3, ""), "an empty document has appeared")
	// The empty document at its start was there before, so this is an edit.
	w.wantActions(replaced(2, 3), actions{"ConfigMap/joined/plain-2": apply.Deleted, "ConfigMap/joined/plain-3": apply.Deleted})
	w.wantOK(w.applyInput("joined", w.piped(whole)), nil)
	w.wantNoWrites()
}

func (w *world) checkFileEndings() {
	w.wantOK(w.apply("rendered"), nil)
	w.wantNoWrites()

	// In any other file, a cut between two objects would be taken for an edit.
	first, _, _ := strings.Cut(w.text("rendered/chart.yaml"), separator+"# Source: web/templates/web-2.yaml")
	w.Write("rendered/chart.yaml", first)
	w.wantSaid(w.apply("rendered"), "objects have vanished from its end")
	w.wantFates(fates{recordOf("rendered"): changed})
}

func (w *world) checkSkipped() {
	w.wantOK(w.apply("skipping"), nil)
	w.wantNoWrites()

	// Both objects are now only in skipped files, of which the record knows one.
	w.Remove("skipping/left.yaml")
	w.Write("skipping/new.yaml", settest.ConfigMap("moved", "declared"))
	w.Write("skipping/new.yaml.skip")
	w.wantOK(w.apply("skipping"), nil)
	want := fates{"ConfigMap/skipping/copied": deleted}
	if w.history {
		want[recordOf("skipping")] = changed
	}
	w.wantFates(want)
}

func (w *world) checkAdopted() {
	w.wantOK(w.apply("adopted"), nil)
	w.wantNoWrites()

	w.Remove("adopted/left.yaml")
	w.wantSaid(w.apply("adopted"), "what others have put in it (.data.added)", "what others have put in it (.metadata.labels.team)")
	w.wantFates(fates{recordOf("adopted"): changed, "ConfigMap/adopted/plain": deleted})
}

func (w *world) checkPasswords() {
	w.wantOK(w.apply("database"), nil)
	w.wantNoWrites()

	// Only their marks tie the Secrets to the claim.
	result, err := apply.Delete(w.T.Context(), w.Client, set("database"), apply.RemoveOptions{})
	w.Check(err)
	w.wantSaid(result, "the password for the data in PersistentVolumeClaim database/data-store-0")
	w.wantFates(fates{recordOf("database"): changed, "StatefulSet.apps/database/store": deleted})
}

func (w *world) checkShared() {
	const part, left = "ConfigMap/shared/part", "ConfigMap/shared/left"
	w.wantOK(w.apply("shared"), nil)
	w.wantNoWrites()

	// Only its mark says that the one which comes back is shared, as all its data is declared.
	w.Remove("shared/part.yaml")
	w.Write("shared/left.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: left}, data: {v: declared, other: theirs}}")
	w.wantOK(w.apply("shared"), nil)
	w.wantFates(fates{recordOf("shared"): changed, part: released, left: changed})
	w.WantField(part, "/data", `{"other":"theirs","v":"declared"}`)
	w.WantField(part, "/metadata/annotations", "")
	if !w.member("shared", left).Shared {
		w.T.Errorf("%s is no longer shared", left)
	}
}

func (w *world) checkWants() {
	w.wantOK(w.apply("giver"), nil)
	w.wantNoWrites()

	for gift, age := range map[string]time.Duration{wantedGift: 0, forgottenGift: time.Hour} {
		want := w.redated(w.Field(gift, wantedBy), `\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$`, time.Now().Add(-age).UTC().Format("2006-01-02T15:04:05Z"))
		w.Patch("tend.taker", gift, "metadata: {annotations: {kubetend.io/wanted-by: "+want+"}}")
	}
	w.forget()
	w.Remove("giver/gifts.yaml")
	w.wantOK(w.apply("giver"), nil)
	w.wantFates(fates{recordOf("giver"): changed, wantedGift: changed, forgottenGift: deleted})
	w.member("taker", wantedGift)
}

func (w *world) checkUnfinished() {
	const later = "ConfigMap/stuck/later"
	w.wantSaid(w.Field(stuckWeb, "/metadata/annotations/kubetend.io~1hash"), "-unfinished")
	got := w.member("stuck", later)
	ref := got.Ref
	ref.Kind.Version = "v1"
	if diff := cmp.Diff(apply.Member{Ref: ref, Source: "web.yaml", Missing: true, Message: got.Message}, got); diff != "" {
		w.T.Errorf("%s (-want +got):\n%s", later, diff)
	}
	w.wantSaid(w.apply("stuck"), "spec.clusterIP cannot change")
	w.wantNoWrites()

	w.Delete(stuckWeb)
	w.forget()
	w.wantOK(w.apply("stuck"), nil)
	want := fates{recordOf("stuck"): changed, stuckWeb: created, later: created}
	if !w.Cluster.IsBefore(w.T, "1.33") {
		want["IPAddress.networking.k8s.io/"+w.Field(stuckWeb, "/spec/clusterIP")] = created
	}
	w.wantFates(want)
	if missing := w.status("stuck").MissingCount; missing != 0 {
		w.T.Errorf("%d objects are still missing", missing)
	}
}

func (w *world) checkCompressed() {
	w.wantSaid(w.Field(recordOf("large"), state), `{"gzip":`)
	if s := w.status("large"); s.Revision != largeRevision() || s.MissingCount != largeMissing || len(s.Members) != largeMissing-1 || len(s.Errors) != 1 {
		w.T.Errorf("got a revision of %d bytes, %d missing objects of which %d are named, and the errors %v",
			len(s.Revision), s.MissingCount, len(s.Members), s.Errors)
	}
	w.applyLarge()
	w.wantNoWrites()
}
