package apply_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMarksThatAdmissionStripsFailTheWrite(t *testing.T) {
	for mark, pointer := range map[string]string{
		"applyset.kubernetes.io/part-of": partOf,
		"kubetend.io/id":                 "/metadata/annotations",
	} {
		t.Run(mark, func(t *testing.T) {
			s := newSet(t)
			s.admitWith("services", func(r *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
				return patching(r.Operation, always(`[{"op": "remove", "path": "`+pointer+`"}]`))(r)
			})
			s.Write("app.yaml", settest.Service("web"))
			for _, run := range []func(...apply.Options) result{s.diff, s.apply, s.diff, s.apply} {
				run().notOK().want("failed Service/web").says(mark, "admission")
			}
		})
	}
}

func TestAJobThatAdmissionRewroteOnCreateRunsAgainOnlyForANewManifest(t *testing.T) {
	const job = "Job.batch/j"
	for name, meta := range map[string][]string{"with replace": {replaceMark}, "without": nil} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			var pins atomic.Int32
			s.admitWith("jobs", patching(admissionv1.Create, func(r *admissionv1.AdmissionRequest) string {
				image := "mirror/app:1"
				if strings.Contains(string(r.Object.Raw), "app:2") {
					image = fmt.Sprint("mirror/app:2.", pins.Add(1))
				}
				return `[{"op": "replace", "path": "` + container + `/image", "value": "` + image + `"}]`
			}))
			s.install(settest.Job("j", "app:1", meta...))
			uid := s.uid(job)
			s.diff().ok().want()
			s.wantAtRest()

			// Neither a field that can change nor a move is a reason to run it again.
			s.Write("app.yaml", settest.Job("j", "app:1", append(meta, "labels: {a: b}")...))
			s.diff().ok().want("configured Job/j")
			s.apply().ok().want("configured Job/j")
			s.WantField(job, "/metadata/labels/a", "b")
			s.wantSame(job, uid)
			s.wantAtRest()

			s.Write("app.yaml", settest.Job("j", "app:2", meta...))
			if meta == nil {
				s.apply().notOK().says("spec.template cannot change")
				return
			}
			s.apply().ok().want("replaced Job/j")
			uid = s.uid(job)
			s.wantAtRest()
			s.Remove("app.yaml")
			s.Write("moved.yaml", settest.Job("j", "app:2", meta...))
			s.apply().ok().want("configured Job/j")
			s.wantSame(job, uid)
		})
	}
}

func TestAnImmutableSecretThatAdmissionRewroteIsReplacedOnlyForANewValue(t *testing.T) {
	s := newSet(t)
	s.admitWith("secrets", patching(admissionv1.Create, always(`[{"op": "replace", "path": "/data/a", "value": "eQ=="}]`)))
	secret := `{apiVersion: v1, kind: Secret, metadata: {name: s, ` + replaceMark + `}, immutable: true, stringData: {a: x, b: one}}`
	s.install(secret)
	uid := s.uid("Secret/s")
	s.apply().ok().want()
	s.wantSame("Secret/s", uid)
	s.Write("app.yaml", edited(secret, "one", "two"))
	s.apply().ok().want("replaced Secret/s")
}

func TestAValueThatTheServerKeepsAfterItLeftTheFileIsAnErrorUnlessANewObjectHasItToo(t *testing.T) {
	var serial atomic.Int32
	for name, c := range map[string]struct {
		onCreate func() string
		kept     bool
	}{
		"a new one gets another": {func() string { return "silver" }, true},
		"a new one gets it too":  {func() string { return "gold" }, false},
		"each gets its own":      {func() string { return fmt.Sprint("tier-", serial.Add(1)) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSet(t)
			with := settest.Service("web", "labels: {tier: gold}")
			s.install(with)
			s.admitWith("services", func(r *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
				tier := "gold"
				if r.Operation == admissionv1.Create {
					tier = c.onCreate()
				}
				return patching(r.Operation, always(`[{"op": "add", "path": "/metadata/labels/tier", "value": "`+tier+`"}]`))(r)
			})
			s.Write("app.yaml", settest.Service("web"))
			if c.kept {
				s.apply().notOK().says("metadata.labels.tier cannot change")
				s.install(with)
			} else {
				s.apply().ok().want("configured Service/web")
			}
			s.wantAtRest()
		})
	}
}

func TestACustomFieldThatAdmissionDropsIsNoError(t *testing.T) {
	s := newSet(t)
	s.admitWith("widgets", func(r *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
		return patching(r.Operation, always(`[{"op": "replace", "path": "/spec", "value": {"a": 1}}]`))(r)
	})
	s.Write("app.yaml", settest.WidgetCRD(), settest.Widget("w", "{a: 1, b: 2}"))
	s.apply().ok().says("the server has dropped .spec.b")
	if s.Cluster.IsBefore(t, "1.31") {
		s.apply().ok() // That server stores a new time in managedFields, so the object has changed.
		s.WantField("Widget.$NS.example.com/w", "/metadata/generation", "1")
		return
	}
	s.apply().ok().want()
}
