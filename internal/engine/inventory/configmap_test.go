package inventory_test

import (
	"net/http"
	"os"
	"path"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

func TestMain(m *testing.M) { os.Exit(clustertest.Main(m)) }

func TestARecordIsDeletedOnlyAsItWasRead(t *testing.T) {
	const record = "ConfigMap/tend.shop"
	edit := func(f *settest.Fixture) { f.Edit(record, "metadata: {annotations: {note: x}}") }
	editAndDelete := func(f *settest.Fixture) {
		edit(f)
		// The delete meets the edit, and the record is gone by the next request.
		f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.Method == http.MethodGet && path.Base(r.URL.Path) == "tend.shop" {
				f.Delete(record)
			}
			next.ServeHTTP(w, r)
		})
	}
	for name, c := range map[string]struct {
		meanwhile            func(*settest.Fixture)
		left, gone, conflict bool
	}{
		"untouched":                {meanwhile: func(*settest.Fixture) {}, gone: true},
		"deleted":                  {meanwhile: func(f *settest.Fixture) { f.Delete(record) }, gone: true},
		"written":                  {meanwhile: edit, conflict: true},
		"written, of a former app": {meanwhile: edit, left: true},
		"written and then deleted": {meanwhile: editAndDelete, gone: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := settest.New(t)
			m, err := inventory.NewConfigMap((*conn.Conn)(f.Client), object.Set{Name: f.Set.Name, Namespace: f.Set.Namespace})
			f.Check(err)
			f.Check(m.Load(t.Context()))
			f.Check(m.Save(t.Context(), func(*inventory.Record) {}))
			c.meanwhile(f)
			gone, err := m.DeleteRecord(t.Context(), c.left)
			if gone != c.gone || (err != nil) != c.conflict || apierrors.IsConflict(err) != c.conflict {
				t.Errorf("got %t and %v, want %t and a conflict: %t", gone, err, c.gone, c.conflict)
			}
			if exists := f.Find(record) != nil; exists == c.gone {
				t.Errorf("the record exists: %t", exists)
			}
		})
	}
}
