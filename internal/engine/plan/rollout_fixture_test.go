package plan_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/testing/objecttest"
	"github.com/kubetend/tend/internal/wire"
)

// A stage carries out plans, so that a test can follow a rollout to its end. It keeps only the live
// objects and the record between two passes, as if each were killed. A Job ends at once, and by
// its image: well, unless that is "fail" or "hang".
type stage struct {
	t    *testing.T
	live map[string]*object.Live
	ran  map[string]jobrun.Run
	uids int
	// chart is nil for plain files.
	chart *changeset.Release
	// with adjusts the input of the next plan only.
	with   func(*plan.Input)
	policy plan.Policy
}

func newStage(t *testing.T) *stage {
	return &stage{t: t, live: map[string]*object.Live{}, ran: map[string]jobrun.Run{}}
}

// revision makes the manifests those of a chart, at a revision.
func (s *stage) revision(n int) *stage {
	s.chart = &changeset.Release{ID: "ns/db", Trigger: fmt.Sprint("r", n)}
	s.chart.Install = n == 1
	return s
}

func (s *stage) resolve(manifests []string) *desired.Set {
	var (
		documents []changeset.Document
		releases  []changeset.Release
	)
	if s.chart != nil {
		releases = append(releases, *s.chart)
		manifests = append(slices.Clip(manifests), "apiVersion: v1, kind: Secret, type: "+object.ChartRecordType+", metadata: {name: record, labels: {of: "+s.chart.Trigger+"}}")
	}
	for _, manifest := range manifests {
		obj := objecttest.Tree(s.t, "{"+manifest+"}")
		if s.chart != nil {
			fields.Ensure(obj, "metadata", "annotations")[object.AnnotationChart] = s.chart.ID
		}
		source, _ := obj["source"].(string)
		delete(obj, "source")
		documents = append(documents, changeset.Document{JSON: fields.Encode(obj), Source: cmp.Or(source, "all") + ".yaml"})
	}
	return desired.Resolve(shop, documents, desired.Parser{}.Of(documents), anyKind{}, releases...)
}

func (s *stage) plan(manifests ...string) plan.Plan {
	set := s.resolve(manifests)
	in := plan.Input{Set: shop, Now: now, Policy: s.policy, Rollouts: set.Rollouts, SyncWaves: set.SyncWaves}
	for _, o := range set.Objects {
		next := step.Step{Object: o, State: step.Recall(nil, o), Outcome: o.Outcome(), Recorded: s.ran[o.Key.Name]}
		if live := s.live[o.Key.Name]; live != nil {
			sent := fields.With(live.Tree, fields.Setting{Path: fields.Path("metadata", "managedFields"), Value: live.ManagedFields})
			next.Seen = store.Whole(wire.Object{Meta: wire.Meta{Namespace: live.Namespace, Name: live.Name, UID: live.UID}, Data: fields.Encode(sent)})
		}
		in.Steps = append(in.Steps, next)
	}
	if s.with != nil {
		s.with(&in)
		s.with = nil
	}
	return plan.Build(in)
}

// apply runs passes until one changes nothing. It checks what they did, and then how the steps
// were left that are not in order.
func (s *stage) apply(want string, manifests ...string) *stage {
	s.t.Helper()
	var log []string
	for range 20 {
		p, before, done := s.plan(manifests...), maps.Clone(s.ran), len(log)
		var left []string
		for _, next := range p.Steps {
			if next.Tracked() && !next.HookRun.Tentative {
				s.ran[next.Key.Name] = next.Recorded
			}
			did, stays := s.carryOut(&p, next)
			if did != "" && !next.ChartRecord {
				log = append(log, did)
			} else if stays != "" {
				left = append(left, next.Key.Name+" "+stays)
			}
		}
		if len(log) == done && maps.Equal(before, s.ran) && !slices.ContainsFunc(p.Steps, func(s *step.Step) bool { return s.ChartRecord && s.Due }) {
			if got := strings.Join(append(log, left...), ", "); got != want {
				s.t.Fatalf("\n got: %s\nwant: %s", got, want)
			}
			return s
		}
	}
	s.t.Fatalf("the passes do not end: %v", log)
	return s
}

func (s *stage) carryOut(p *plan.Plan, next *step.Step) (did, stays string) {
	name := next.Key.Name
	switch live := s.live[name]; {
	case next.HookRun.Cleanup == step.DeleteHook:
		delete(s.live, name)
		return "delete " + name, ""
	case next.HookRun.Cleanup == step.RestoreTTL:
		fields.Map(live.Tree, "spec")["ttlSecondsAfterFinished"] = fields.Get(next.Tree(), hook.TTLField()...)
		return "expire " + name, ""
	case next.Broken():
		return "", "failed"
	case !next.Due && next.Unfinished():
		return "", "unfinished"
	case !next.Due, next.HookRun.Over:
		return "", ""
	case slices.ContainsFunc(next.Behind, isClosed), next.Runs() && live != nil && readiness.IsRunning(live):
		return "", "waits"
	}
	s.write(next.Object, p.WriteInput(next, plan.Prepared{Body: next.Marked(shop, next.Placed())}).Body.Whole)
	if next.Runs() {
		name += " " + string(next.HookRun.Event)
	}
	return name, ""
}

func isClosed(b *step.Barrier) bool {
	return b != nil && (isClosed(b.After) || slices.ContainsFunc(b.Steps, func(s *step.Step) bool { return s.Broken() || s.Unfinished() || s.Due && s.Changes }))
}

func (s *stage) write(o *desired.Object, body fields.Tree) {
	s.uids++
	live := objecttest.Written(s.t, o.Resource, objecttest.Write{Manager: shop.Manager(), Apply: true, Fields: body})
	live.UID = types.UID(fmt.Sprint("uid-", s.uids))
	fields.Map(live.Tree, "metadata")["uid"] = string(live.UID)
	s.live[o.Key.Name] = live
	if image := fields.String(body, "spec", "image"); hook.Runs(o.Key.GroupKind) && image != "hang" {
		s.end(o.Key.Name, image != "fail")
	}
}

func (s *stage) end(name string, well bool) *stage {
	s.live[name].Tree["status"] = fields.Tree{"phase": map[bool]string{true: "Succeeded", false: "Failed"}[well]}
	return s
}

// legacy applies manifests as a release did that knew no hooks.
func (s *stage) legacy(manifests ...string) *stage {
	for _, o := range s.resolve(manifests).Objects {
		s.write(o, o.Marked(shop, o.Placed()).Whole)
	}
	return s
}

// recordLegacy gives a Job the entry that such a release gave one with a TTL.
func (s *stage) recordLegacy(manifest string, state readiness.RunState) *stage {
	o := s.resolve(list(manifest)).Objects[0]
	s.ran[o.Key.Name] = jobrun.Run{Hash: o.Digest, State: state}
	return s
}

func (s *stage) remove(names ...string) *stage {
	for _, name := range names {
		delete(s.live, name)
	}
	return s
}

// rerun does what tend rerun does: with RunDue, or with RunCompleted for --done.
func (s *stage) rerun(name string, state readiness.RunState) *stage {
	run := s.ran[name]
	if run.State, run.UID = state, ""; s.live[name] != nil {
		run.UID = s.live[name].UID
	}
	s.ran[name] = run
	return s
}

func (s *stage) then(with func(*plan.Input)) *stage {
	s.with = with
	return s
}

func installed(in *plan.Input) { in.Installed = sets.New(in.Rollouts...) }

func stepNamed(p plan.Plan, name string) *step.Step {
	return p.Steps[slices.IndexFunc(p.Steps, func(s *step.Step) bool { return s.Key.Name == name })]
}
