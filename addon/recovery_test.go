package addon_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestDriftIsRepairedWithoutAWatch(t *testing.T) {
	t.Parallel()
	for _, code := range []int{http.StatusForbidden, http.StatusMethodNotAllowed} {
		t.Run(http.StatusText(code), func(t *testing.T) {
			t.Parallel()
			f := settest.New(t)
			f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if r.URL.Query().Has("watch") && strings.HasSuffix(r.URL.Path, "/configmaps") {
					http.Error(w, "refused by the test", code)
					return
				}
				next.ServeHTTP(w, r)
			})
			f.Write("a.yaml", settest.ConfigMap("a", "1"))
			synced(f)
			f.Edit("ConfigMap/a", "data: {v: edited}")
			f.AwaitField("ConfigMap/a", "/data/v", "1")
		})
	}
}

func TestObjectThatChangesWithoutANewVersionIsComparedAgain(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	var converted atomic.Bool
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch {
		case !strings.HasSuffix(r.URL.Path, "/configmaps"):
			next.ServeHTTP(w, r)
		case r.URL.Query().Has("watch"):
			http.Error(w, "refused by the test", http.StatusMethodNotAllowed)
		case converted.Load():
			list := httptest.NewRecorder()
			next.ServeHTTP(list, r)
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, strings.ReplaceAll(list.Body.String(), `"v":"declared"`, `"v":"converted"`))
		default:
			next.ServeHTTP(w, r)
		}
	})
	f.Write("a.yaml", settest.ConfigMap("a", "declared"))
	synced(f).stop()
	synced(f) // This one finds it settled in its first pass.
	f.Proxy.Reset()
	converted.Store(true)
	clustertest.Eventually(t, func() error {
		if !slices.ContainsFunc(f.Writes(), func(r clustertest.Request) bool { return strings.HasSuffix(r.Path, "/configmaps/a") }) {
			return errors.New("it has not been written")
		}
		return nil
	})
}

func TestObjectIsCreatedAgainWhenItsKindComesBackWithAnotherScope(t *testing.T) {
	t.Parallel()
	for from, to := range map[string]string{"Namespaced": "Cluster", "Cluster": "Namespaced"} {
		t.Run(from, func(t *testing.T) {
			t.Parallel()
			f := settest.New(t)
			f.Create("test", strings.Replace(settest.WidgetCRD(), "Namespaced", from, 1))
			f.Write("a.yaml", settest.Widget("a", "{}"))
			synced(f)
			// An older server lets an apply create an object of a terminating CRD. That outlasts the CRD in
			// etcd, and keeps the server from serving the kind with another scope.
			if f.Cluster.IsBefore(t, "1.33") {
				f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
					if r.Method == http.MethodPatch && strings.HasSuffix(r.URL.Path, "/widgets/a") {
						clustertest.Forbid(w, "create not allowed while custom resource definition is terminating")
					} else {
						next.ServeHTTP(w, r)
					}
				})
			}
			f.Delete(settest.WidgetCRDName)
			f.AwaitGone(settest.WidgetCRDName)
			f.Proxy.Intercept(nil)
			f.Create("test", strings.Replace(settest.WidgetCRD(), "Namespaced", to, 1))
			widgets := f.Cluster.Dynamic.Resource(schema.GroupVersionResource{Group: f.Expand("$NS.example.com"), Version: "v1", Resource: "widgets"})
			clustertest.Eventually(t, func() error {
				_, err := widgets.Namespace(map[string]string{"Namespaced": f.Set.Namespace}[to]).Get(t.Context(), "a", metav1.GetOptions{})
				return err
			})
		})
	}
}
