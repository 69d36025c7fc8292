package charttest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sigs.k8s.io/yaml"
)

// A Repository serves index.yaml and archives over plain HTTP, with basic authentication.
type Repository struct {
	// URL is "http://127.0.0.1:PORT". An archive is at URL/NAME-VERSION.tgz.
	URL string
	gate

	mu      sync.Mutex
	entries map[string][]map[string]any
	files   map[string][]byte
}

// NewRepository starts an empty repository, which ends with the test.
func NewRepository(t testing.TB) *Repository {
	t.Helper()
	r := &Repository{entries: map[string][]map[string]any{}, files: map[string][]byte{}}
	r.writeIndex(t)
	r.URL = r.serve(t, r.answer).URL
	return r
}

// Push adds a chart, in place of one with the same name and version.
func (r *Repository) Push(t testing.TB, files map[string]string) {
	t.Helper()
	chart, err := metadataOf(files)
	check(t, err)
	name, archive := chart.name+"-"+chart.version+".tgz", Archive(t, files)
	chart.fields["urls"] = []string{name}
	chart.fields["digest"] = fmt.Sprintf("%x", sha256.Sum256(archive))

	r.mu.Lock()
	defer r.mu.Unlock()
	others := slices.DeleteFunc(r.entries[chart.name], func(entry map[string]any) bool { return entry["version"] == chart.version })
	r.entries[chart.name], r.files[name] = append(others, chart.fields), archive
	r.writeIndex(t)
}

func (r *Repository) writeIndex(t testing.TB) {
	t.Helper()
	index, err := yaml.Marshal(map[string]any{"apiVersion": "v1", "entries": r.entries})
	check(t, err)
	r.files["index.yaml"] = index
}

func (r *Repository) answer(w http.ResponseWriter, req *http.Request) {
	r.mu.Lock()
	content, ok := r.files[strings.TrimPrefix(req.URL.Path, "/")]
	r.mu.Unlock()
	switch {
	case !r.login.Load().admits(req):
		w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
		http.Error(w, "log in", http.StatusUnauthorized)
	case !ok:
		http.NotFound(w, req)
	default:
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
		http.ServeContent(w, req, "", time.Time{}, bytes.NewReader(content))
	}
}
