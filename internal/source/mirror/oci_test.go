package mirror_test

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/source/checkout"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/testing/gittest"
)

func TestArtifactsOfFluxAndORASAreFollowed(t *testing.T) {
	t.Parallel()
	registry := gittest.NewRegistry(t)
	for name, push := range map[string]func(name, tag string, files files) string{"flux": registry.PushFlux, "oras": registry.PushORAS} {
		content := files{"a.yaml": "a", "dir/b.yaml": "b"}
		first, m := push(name, "1.0.0", content), open(t, registry.URL+"/"+name+":1.0.0", mirror.Options{})
		wantUpdate(t, m, "", first)
		wantFiles(t, m, content)
		registry.Requests()
		wantUpdate(t, m, "", first)
		if got := registry.Requests(); len(got) != 1 || !strings.HasPrefix(got[0], "HEAD ") {
			t.Errorf("a poll made the requests %q", got)
		}
		if got := wantUpdate(t, m, "", push(name, "1.0.0", files{"a.yaml": "a", "dir/b.yaml": "new"})); !slices.Equal(got, []string{"dir/b.yaml"}) {
			t.Errorf("got the changes %q", got)
		}
		wantUpdate(t, m, first, first)
		wantFiles(t, m, content)

		push(name, "2.0.0", files{"a.yaml": "2"})
		wantUpdate(t, open(t, registry.URL+"/"+name+":1.x", mirror.Options{}), "", push(name, "1.1.0", files{"a.yaml": "1.1"}))
		wantUpdate(t, open(t, registry.URL+"/"+name+"@"+first, mirror.Options{}), "", first)
		wantFailure(t, open(t, registry.URL+"/"+name+":lost", mirror.Options{}), "no such artifact")
	}
}

func TestALayerWithAnotherDigestIsRefused(t *testing.T) {
	t.Parallel()
	registry := gittest.NewRegistry(t)
	registry.PushORAS("shop", "v1", files{"a.yaml": "good"})
	registry.Intercept(func(w http.ResponseWriter, req *http.Request) bool {
		isBlob := strings.Contains(req.URL.Path, "/blobs/")
		if isBlob {
			_, _ = w.Write([]byte("evil"))
		}
		return isBlob
	})
	m := open(t, registry.URL+"/shop:v1", mirror.Options{})
	wantFailure(t, m, "does not have the digest")
	wantFiles(t, m, files{})
}

func TestAnArchiveWritesNothingOutsideItsDirectory(t *testing.T) {
	t.Parallel()
	registry := gittest.NewRegistry(t)
	m := open(t, registry.URL+"/shop:v1", mirror.Options{Limits: checkout.Limits{FileSize: 1 << 20}})
	for text, content := range map[string]files{
		"leads out":                   {"../a": "a"},
		"leads out of the repository": {t.TempDir() + "/a": "a"},
		"both a file and a directory": {"dir": "-> " + t.TempDir(), "dir/a": "a"},
		"the limit of 1 MiB":          {"a": string(bytes.Repeat([]byte{0}, 2<<20))},
	} {
		registry.PushFlux("shop", "v1", content)
		wantFailure(t, m, text)
		wantFiles(t, m, files{})
	}
}
