package chart_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/release"
)

func TestRevisionsAreAsUnderHelm(t *testing.T) {
	w := newWorld(t, files{"a.yaml": configMap("release", "v: {{ .Release.Revision }} {{ .Release.IsInstall }} {{ .Release.IsUpgrade }}")})
	for _, step := range []struct {
		event  string
		happen func()
		want   string
	}{
		{"an install", func() {}, "1 true false"},
		{"new values after it has failed", func() { w.known.Succeeded, w.values = false, "a: 1" }, "2 true false"},
		{"new values", func() { w.values = "a: 2" }, "3 false true"},
		{"the same values in other words", func() { w.values = "{a: 2} # same" }, "3 false true"},
		{"an edit of the chart with no new version", func() { w.files["templates/a.yaml"] += "\n" }, "4 false true"},
		{"the loss of the record", func() { w.record = nil }, "5 false true"},
		{"an uninstall that has deleted nothing", func() {
			fields.Ensure(w.record, "metadata", "annotations")[release.AnnotationUninstall] = string(release.UninstallBegun)
		}, "6 false true"},
		{"an uninstall that has left the record", func() {
			fields.Ensure(w.record, "metadata", "annotations")[release.AnnotationUninstall] = string(release.UninstallDone)
		}, "1 true false"},
	} {
		step.happen()
		if w.apply(); w.data("release", "v") != step.want {
			t.Fatalf("after %s it is %s, not %s", step.event, w.data("release", "v"), step.want)
		}
	}
}

func TestLastOfTwoEqualKeysCountsWithAWarning(t *testing.T) {
	w := newWorld(t, files{"a.yaml": configMap("other", "a: b") + configMap("twice", "v: first", "v: last")})
	wantAll(t, w.apply().warnings(), "app/templates/a.yaml", "line 17")
	if w.data("twice", "v") != "last" {
		t.Errorf("it has %s", w.data("twice", "v"))
	}
}

func TestNullRemovesADefault(t *testing.T) {
	w := newWorld(t, files{"a.yaml": configMap("values", "v: {{ toJson .Values | quote }}")})
	w.files["values.yaml"] = "{top: 1, probe: {http: 1, port: 1}}"
	w.files["charts/sub/Chart.yaml"], w.files["charts/sub/values.yaml"] = "{apiVersion: v2, name: sub, version: 1.0.0}", "{gone: 1, stays: 1}"
	w.values, w.secretValues = "{top: null, probe: {port: 2}, sub: {gone: null}}", "probe: {http: null}"
	if w.apply(); w.data("values", "v") != `{"probe":{"port":2},"sub":{"global":{},"stays":1}}` {
		t.Errorf("the values are %s", w.data("values", "v"))
	}
}

func TestSchemaIsCheckedWithoutItsRemoteParts(t *testing.T) {
	const remote = `{"$ref": "http://127.0.0.1:1/schema.json"}`
	for name, part := range map[string]string{
		"a property": `"properties": {"pod": ` + remote + `}`,
		"oneOf":      `"oneOf": [` + remote + `, ` + remote + `]`,
		"not":        `"not": ` + remote,
		"if":         `"if": ` + remote + `, "then": false`,
		"a dialect":  `"$schema": "http://127.0.0.1:1/dialect.json"`,
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, nil)
			w.files["values.schema.json"] = `{` + part + `, "allOf": [{"properties": {"replicas": {"$ref": "#/$defs/count"}}}], "$defs": {"count": {"type": "integer"}}}`
			w.values = "{pod: 1, replicas: 1}"
			wantAll(t, w.apply().warnings(), "not fetched")
			w.values = "replicas: many"
			w.failure([]string{"replicas is of type string, not integer"})
		})
	}
}

func TestChartThatCannotBeInstalledSaysWhy(t *testing.T) {
	for name, tt := range map[string]struct {
		file, text string
		want       []string
	}{
		"kubeVersion":            {"Chart.yaml", metadata("1.0.0", `kubeVersion: ">=1.40.0"`), []string{">=1.40.0", "v1.33.0"}},
		"a missing dependency":   {"Chart.yaml", metadata("1.0.0", "dependencies: [{name: common, version: 1.0.0}]"), []string{"common", "charts/"}},
		"a library":              {"Chart.yaml", metadata("1.0.0", "type: library"), []string{"library"}},
		"notes that validate":    {"templates/NOTES.txt", "\n{{ fail `set a host` }}", []string{"app/templates/NOTES.txt:2", "set a host"}},
		"a template's syntax":    {"templates/a.yaml", "\n\n{{ if }}", []string{"app/templates/a.yaml:3"}},
		"output that is no YAML": {"templates/a.yaml", configMap("a", "v: [b"), []string{"in the output of app/templates/a.yaml"}},
		"a vast range":           {"templates/a.yaml", "{{ range until 2000000000 }}{{ end }}", []string{"app/templates/a.yaml:1", "range"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, nil)
			w.files[tt.file] = tt.text
			w.failure(tt.want)
		})
	}
}

func TestVersionOfAManagedClusterFitsAsUnderHelm(t *testing.T) {
	w := newWorld(t, nil)
	w.files["Chart.yaml"] = metadata("1.0.0", `kubeVersion: ">=1.30.0-0"`)
	w.render(func(r *release.Request) { r.KubeVersion = "v1.33.2-eks-1234" })
}

func TestNotesAreInNoResult(t *testing.T) {
	if r := newWorld(t, files{"NOTES.txt": configMap("notes", "password: {{ randAlphaNum 16 }}")}).apply(); len(r.Objects)+len(r.Warnings) > 0 {
		t.Errorf("it gives %v and %q", r.Objects, r.Warnings)
	}
}

// It is not parallel, as the log is the process's.
func TestNothingIsPrintedThroughTheLog(t *testing.T) {
	var printed bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&printed)
	w := newWorld(t, nil)
	w.files["Chart.yaml"] = metadata("1.0.0", "dependencies: [{name: sub, version: 1.0.0, condition: sub.wanted, tags: [t], import-values: [absent, {child: none, parent: p}]}]")
	w.files["values.yaml"] = "{a: {table: {x: 1}, scalar: 1}, b: {x: 1}, global: {g: {x: 1}, h: 1}}"
	w.files["charts/sub/Chart.yaml"], w.files["charts/sub/requirements.yaml"] = "{apiVersion: v2, name: sub, version: 1.0.0}", "dependencies: []"
	w.secretValues = "{a: {table: hunter2, scalar: {x: hunter2}}, b: hunter2, tags: {t: hunter2}, sub: {wanted: hunter2, global: {g: hunter2, h: {x: hunter2}}}}"
	w.render()
	slog.Info("ours")
	if text := printed.String(); strings.Count(text, "\n") != 1 || !strings.Contains(text, "ours") {
		t.Errorf("the log has:\n%s", text)
	}
}

// A stuck cluster stands for a template that loops: its lookups heed no context.
type stuck struct {
	release.Cluster
	calls atomic.Int32
	end   chan struct{}
}

func (s *stuck) Lookup(context.Context, schema.GroupVersionKind, string, string) (fields.Tree, error) {
	s.calls.Add(1)
	<-s.end
	return nil, nil
}

func TestTemplateThatLoopsIsGivenUpAndNotRunAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, files{"a.yaml": `{{ $_ := lookup "v1" "Service" "shop" "a" }}`})
		cluster, renderer := &stuck{end: make(chan struct{})}, new(chart.Renderer)
		req := w.request(func(r *release.Request) { r.Cluster = cluster })

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := renderer.Render(ctx, req); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a command that times out gets %v", err)
		}
		for range 3 {
			_, err := renderer.Render(t.Context(), req)
			wantAll(t, fmt.Sprint(err), "may loop")
		}
		if calls := cluster.calls.Load(); calls != 1 {
			t.Errorf("it has been started %d times", calls)
		}

		close(cluster.end)
		synctest.Wait()
		_, err := renderer.Render(t.Context(), req)
		w.check(err)
	})
}

func TestRenderThatWasCancelledIsNotTakenForALoop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, files{"a.yaml": `{{ $_ := lookup "v1" "Service" "shop" "a" }}`})
		cluster, renderer := &stuck{end: make(chan struct{})}, new(chart.Renderer)
		req := w.request(func(r *release.Request) { r.Cluster = cluster })
		time.AfterFunc(2*time.Second, func() { close(cluster.end) })
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, _ = renderer.Render(ctx, req)
		_, err := renderer.Render(t.Context(), req)
		w.check(err)
	})
}

func TestLoopEndsWithItsContext(t *testing.T) {
	w := newWorld(t, files{"a.yaml": `{{ $_ := lookup "v1" "Service" "shop" "a" }}{{ range until 100000 }}{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}{{ end }}`})
	// The bubble does not end while the loop's goroutine runs.
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		cluster := &stuck{end: make(chan struct{})}
		go func() {
			cluster.end <- struct{}{}
			cancel()
		}()
		if _, err := new(chart.Renderer).Render(ctx, w.request(func(r *release.Request) { r.Cluster = cluster })); !errors.Is(err, context.Canceled) {
			t.Errorf("it ends with %v", err)
		}
	})
}
