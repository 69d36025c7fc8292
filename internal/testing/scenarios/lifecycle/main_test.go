package lifecycle

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/manifest"
)

func TestMain(m *testing.M) { os.Exit(run(m)) }

func run(m *testing.M) int {
	// These tests mostly wait, so more of them than there are cores may run at once.
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	// The tests share the cache, so each remote chart is named after the namespace of its test.
	home, err := os.MkdirTemp("", "lifecycle")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	for _, name := range []string{"TEND_CACHE_DIR", "DOCKER_CONFIG", "HELM_REGISTRY_CONFIG", "HELM_REPOSITORY_CONFIG"} {
		if err := os.Setenv(name, path.Join(home, name)); err != nil {
			panic(err)
		}
	}
	return clustertest.Main(m)
}

// A set is a fixture that can run the commands.
type set struct {
	*settest.Fixture
	// reading says how its files are read.
	reading manifest.Options
}

// newSet returns a set in the shared cluster, and lets the test run in parallel.
func newSet(t *testing.T) set {
	t.Helper()
	t.Parallel()
	return set{Fixture: settest.In(t, clustertest.SharedWithPods(t))}
}

func (s set) sibling(name string) set { return set{Fixture: s.Sibling(name)} }

// filesOf returns those of a chart with one template, which has the documents.
func (s set) filesOf(name, version string, documents ...string) map[string]string {
	return map[string]string{
		"Chart.yaml":         s.Expand(fmt.Sprintf("apiVersion: v2\nname: %s\nversion: %s\n", name, version)),
		"values.yaml":        "tag: v1\nhook: ok\n",
		"templates/all.yaml": s.Expand(strings.Join(documents, "\n---\n")),
	}
}

// writeChart writes the chart that [chart] names, beside the set's directory.
func (s set) writeChart(documents ...string) {
	s.T.Helper()
	files := s.filesOf("app", "1.0.0", documents...)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		s.Write("../app/"+name, files[name])
	}
}

// declare writes a chart, a Chart for it in app.yaml, and a file that stays when that goes.
func (s set) declare(documents ...string) {
	s.T.Helper()
	s.writeChart(documents...)
	s.Write("app.yaml", chart("app", ""))
	s.Write("other.yaml", settest.ConfigMap(s.Set.Name+"-other", "1"))
}

// install applies what it declares, and forgets the requests.
func (s set) install(documents ...string) {
	s.T.Helper()
	s.declare(documents...)
	s.apply().ok()
	s.Proxy.Reset()
}

func (s set) input(paths ...string) apply.Input {
	s.T.Helper()
	if len(paths) == 0 {
		paths = []string{s.Dir}
	}
	tree, err := manifest.Read(s.T.Context(), paths, s.reading)
	s.Check(err)
	return tree.Input()
}

// A result is what a command returned, with checks on it.
type result struct {
	apply.Result
	s set
}

func (s set) result(r apply.Result, err error) result {
	s.T.Helper()
	if err != nil {
		s.T.Fatalf("%v\n%v", err, result{r, s})
	}
	return result{r, s}
}

// optional returns the one value that may be given, or else the zero one.
func optional[T any](given []T) T { return append(given, *new(T))[0] }

func (s set) apply(o ...apply.Options) result {
	s.T.Helper()
	return s.result(apply.Apply(s.T.Context(), s.Client, s.Set, s.input(), optional(o)))
}

func (s set) diff() result {
	s.T.Helper()
	return s.result(apply.Diff(s.T.Context(), s.Client, s.Set, s.input(), apply.Options{}))
}

func (s set) prune(o ...apply.RemoveOptions) result {
	s.T.Helper()
	return s.result(apply.Prune(s.T.Context(), s.Client, s.Set, nil, optional(o)))
}

func (s set) delete(o ...apply.RemoveOptions) result {
	s.T.Helper()
	return s.result(apply.Delete(s.T.Context(), s.Client, s.Set, optional(o)))
}

func (s set) status() apply.Status {
	s.T.Helper()
	status, err := apply.Inspect(s.T.Context(), s.Connect(s.Cluster.Config), s.Set)
	s.Check(err)
	return status
}

// wantCharts checks the charts in the status, each given as "RELEASE VERSION REVISION SUCCEEDED".
func (s set) wantCharts(want ...string) {
	s.T.Helper()
	var got []string
	for _, c := range s.status().Charts {
		got = append(got, fmt.Sprint(c.Release, " ", c.Version, " ", c.Revision, " ", c.Succeeded))
	}
	if !slices.Equal(got, want) {
		s.T.Fatalf("the status has the charts %q, want %q", got, want)
	}
}

// wantAtRest checks that another run writes nothing, not even the lease.
func (s set) wantAtRest() result {
	s.T.Helper()
	s.Proxy.Reset()
	r := s.apply()
	if writes := collections.Filter(s.Proxy.Requests(), clustertest.Request.IsWrite); len(writes) > 0 {
		s.T.Fatalf("want no write, got %v\n%v", writes, r)
	}
	return r
}

// writes returns the applies and the deletes of objects with some names, such as "apply web", since
// the requests were last forgotten.
func (s set) writes(names ...string) (all []string) {
	for _, r := range s.Writes() {
		switch name := path.Base(r.Path); {
		case !slices.Contains(names, name):
		case r.Method == http.MethodDelete:
			all = append(all, "delete "+name)
		case r.Query.Has("force"):
			all = append(all, "apply "+name)
		}
	}
	return all
}

// wantWrites checks the order of all writes to the objects that it names, and to the delete hooks.
// It then forgets the requests.
func (s set) wantWrites(want ...string) {
	s.T.Helper()
	names := []string{"before", "after"}
	for _, write := range want {
		names = append(names, strings.Fields(write)[1])
	}
	// A delete is sent again if the status of its object has changed.
	got := slices.CompactFunc(s.writes(names...), func(a, b string) bool { return a == b && strings.HasPrefix(a, "delete") })
	if diff := cmp.Diff(want, got); diff != "" {
		s.T.Fatalf("writes (-want +got):\n%s", diff)
	}
	s.Proxy.Reset()
}

// wantNoDeleteHook checks that none has run since the requests were last forgotten.
func (s set) wantNoDeleteHook() {
	s.T.Helper()
	s.wantWrites()
}

// killAtEachWrite runs a command again and again, until one run gets to its end. The others end with
// their first write, whose answer they never get. As every run may write the record of the set, the
// one after a run that has ended there gets a write further.
func (s set) killAtEachWrite(command func(context.Context) (apply.Result, error)) {
	s.T.Helper()
	defer s.Proxy.Intercept(nil)
	var spared atomic.Int32
	for range 100 {
		ctx, kill := context.WithCancel(s.T.Context())
		var writes atomic.Int32
		last := spared.Load() + 1
		s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			request := clustertest.Request{Method: r.Method, Path: r.URL.Path, Query: r.URL.Query()}
			if !request.IsWrite() || request.IsLease() {
				next.ServeHTTP(w, r)
				return
			}
			switch n := writes.Add(1); {
			case n < last:
				next.ServeHTTP(w, r)
				return
			case n == last:
				next.ServeHTTP(httptest.NewRecorder(), r)
				if spared.Store(0); strings.HasSuffix(r.URL.Path, "/configmaps/tend.shop") {
					spared.Store(last)
				}
				kill()
			}
			http.Error(w, "killed", http.StatusForbidden)
		})
		r, err := command(ctx)
		if kill(); writes.Load() < last {
			s.result(r, err).ok()
			return
		}
	}
	s.T.Fatalf("the runs make no progress: %v", s.Writes())
}

func (s set) uid(object string) string {
	s.T.Helper()
	return string(s.Get(object).GetUID())
}

func (r result) String() string {
	var b strings.Builder
	for _, c := range r.Changes {
		fmt.Fprintf(&b, "%s %s/%s: %s\n%s", c.Action, c.Kind.Kind, c.Name, c.Message, c.Diff)
	}
	for _, e := range slices.Concat(r.Errors, r.Warnings) {
		fmt.Fprintln(&b, e)
	}
	return b.String()
}

func (r result) ok() result {
	r.s.T.Helper()
	if !r.OK() {
		r.s.T.Fatalf("the run is not OK:\n%v", r)
	}
	return r
}

func (r result) notOK() result {
	r.s.T.Helper()
	if r.OK() {
		r.s.T.Fatalf("the run is OK:\n%v", r)
	}
	return r
}

// says checks that each text is somewhere in the result.
func (r result) says(texts ...string) result {
	r.s.T.Helper()
	for _, text := range texts {
		if !strings.Contains(r.String(), r.s.Expand(text)) {
			r.s.T.Fatalf("want %q in:\n%v", r.s.Expand(text), r)
		}
	}
	return r
}

func (r result) omits(texts ...string) {
	r.s.T.Helper()
	for _, text := range texts {
		if strings.Contains(r.String(), r.s.Expand(text)) {
			r.s.T.Fatalf("want no %q in:\n%v", text, r)
		}
	}
}

// refuse has the proxy forbid the requests with a method whose path ends so, until restore is called.
func (s set) refuse(method, suffix string) (restore func()) {
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == method && strings.HasSuffix(r.URL.Path, suffix) {
			clustertest.Forbid(w, "refused by the test")
		} else {
			next.ServeHTTP(w, r)
		}
	})
	return func() { s.Proxy.Intercept(nil) }
}

// watchHooks returns a check of which Pods have been created as hooks since the call, in their order.
func (s set) watchHooks() (want func(names ...string)) {
	s.T.Helper()
	pods := s.Cluster.Typed.CoreV1().Pods(s.Set.Namespace)
	list, err := pods.List(s.T.Context(), metav1.ListOptions{})
	s.Check(err)
	return func(names ...string) {
		s.T.Helper()
		s.Create("test", pod("the-end", "hook"))
		w, err := pods.Watch(s.T.Context(), metav1.ListOptions{ResourceVersion: list.ResourceVersion})
		s.Check(err)
		defer w.Stop()
		var created []string
		for event := range w.ResultChan() {
			if p, _ := event.Object.(*corev1.Pod); p == nil || p.Name == "the-end" {
				break
			} else if event.Type == watch.Added && p.Annotations["helm.sh/hook"] != "" {
				created = append(created, p.Name)
			}
		}
		if !slices.Equal(created, names) {
			s.T.Fatalf("the hooks %q were created, want %q", created, names)
		}
	}
}
