package apply_test

import (
	"testing"

	"github.com/kubetend/tend/internal/testing/settest"
)

// writeHookedChart declares a local chart with some documents as its one template, and the value v.
func (s set) writeHookedChart(v, meta string, documents ...string) {
	s.T.Helper()
	s.Write("db/Chart.yaml", "{apiVersion: v2, name: db, version: 1.0.0}")
	s.Write("db/templates/all.yaml", documents...)
	s.Write("db.yaml", "{apiVersion: kubetend.io/v1, kind: Chart, metadata: {name: db, "+meta+"}, spec: {chart: ./db, values: {v: '"+v+"'}}}")
}

func TestTheHooksOfAChartAreGoneWhenTheRunEnds(t *testing.T) {
	s := newSetWithPods(t)
	const transient = "helm.sh/hook-delete-policy: hook-succeeded"
	documents := []string{
		settest.ConfigMap("settings", "{{ .Values.v }}"),
		settest.ConfigMap("input", "1", annotated(helmPre, transient)), hookPod("migrate", "app", helmPre, transient),
		settest.ConfigMap("last", "1", annotated(helmPost, transient)),
	}
	for _, v := range []string{"1", "2"} {
		s.writeHookedChart(v, "", documents...)
		s.apply().ok().omits("put back")
		s.wantAppliedInOrder(s.Expand("tend.shop.$NS.db"), "input", "migrate", "settings", "last")
		for _, hook := range []string{"ConfigMap/input", "Pod/migrate", "ConfigMap/last"} {
			s.AwaitGone(hook)
		}
		s.wantAtRest()
	}
}

func TestAChartThatIsNeverPrunedCanStillRunItsHooksAgain(t *testing.T) {
	s := newSetWithPods(t)
	for _, v := range []string{"1", "2"} {
		s.writeHookedChart(v, "labels: {kubetend.io/prune: never}", settest.ConfigMap("settings", "{{ .Values.v }}"), hookPod("migrate", "app", helmPre))
		s.apply().ok()
		s.WantField("ConfigMap/settings", "/data/v", v)
	}
}

func TestAPausedChartWithANewValueCausesNoWrite(t *testing.T) {
	s := newSetWithPods(t)
	documents := []string{settest.ConfigMap("settings", "{{ .Values.v }}"), hookPod("migrate", "app", helmPre)}
	s.writeHookedChart("1", "", documents...)
	s.apply().ok()
	s.writeHookedChart("2", "labels: {kubetend.io/pause: 'true'}", documents...)
	s.apply().ok()
	if got := s.hooksDue(); got != "" {
		t.Fatalf("got %q", got)
	}
	s.Proxy.Reset()
	s.apply().ok()
	s.wantNoWrite()

	s.writeHookedChart("2", "", documents...)
	s.apply().ok().says("replaced Pod/$NS/migrate")
	s.WantField("ConfigMap/settings", "/data/v", "2")
}
