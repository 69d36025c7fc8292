package feeds_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

// newPool returns a pool, and the query for the ConfigMap "a" of a new namespace.
func newPool(t *testing.T) (*settest.Fixture, *feeds.Pool, conn.Query) {
	t.Helper()
	t.Parallel()
	f := settest.New(t)
	pool := feeds.New(t.Context(), (*conn.Conn)(f.Client), func(conn.Query, *store.Item) {})
	t.Cleanup(pool.Close)
	return f, pool, conn.Query{Resource: object.CoreResource("configmaps", "ConfigMap", true), Namespace: f.Set.Namespace, Fields: "metadata.name=a"}
}

func TestAFeedIsStaleWhileItsWatchFailsAndThenCatchesUp(t *testing.T) {
	f, pool, q := newPool(t)
	await := func(count int, stale bool) {
		t.Helper()
		clustertest.Eventually(t, func() error {
			r := pool.Read(t.Context())
			items, err := r.Items(q)
			if f.Check(err); len(items) != count || (r.Err != nil) != stale || stale && r.Since.IsZero() {
				return fmt.Errorf("it has %d objects, and the staleness %v", len(items), r.Staleness)
			}
			return nil
		})
	}
	await(0, false)
	f.Create("test", settest.ConfigMap("a", "1"))
	await(1, false)

	f.Proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusUnauthorized) })
	f.Proxy.Cut()
	await(1, true)

	f.Delete("ConfigMap/a")
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) { next.ServeHTTP(w, r) })
	await(0, false)
}

func TestWhatIsLoadingOrForbiddenIsNotEmpty(t *testing.T) {
	f, pool, q := newPool(t)
	answer := make(chan struct{})
	f.Proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		<-answer
		clustertest.Forbid(w, "no")
	})
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	if err := pool.Read(impatient).Check(q); !errors.Is(err, feeds.ErrLoading) {
		t.Errorf("before the answer, got %v", err)
	}
	close(answer)
	if err := pool.Read(t.Context()).Check(q); !apierrors.IsForbidden(err) {
		t.Errorf("after the answer, got %v", err)
	}
}

func TestAResourceThatIsNotServedRenewsTheCatalog(t *testing.T) {
	f, pool, q := newPool(t)
	q.Resource.Version = "v0"
	before := (*conn.Conn)(f.Client).LatestCatalog()
	if items, err := pool.Read(t.Context()).Items(q); len(items) > 0 || err != nil {
		t.Errorf("got %v and %v", items, err)
	}
	if (*conn.Conn)(f.Client).LatestCatalog() == before {
		t.Error("the catalog is the same")
	}
}
