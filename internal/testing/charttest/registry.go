package charttest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/registry/remote"
)

const (
	configType = "application/vnd.cncf.helm.config.v1+json"
	layerType  = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
)

// A Registry is go-containerregistry's over plain HTTP, with a service that gives tokens for a login.
type Registry struct {
	// URL is "oci://127.0.0.1:PORT/charts". A chart is at URL/NAME.
	URL string
	gate

	content http.Handler
	// tokens has the *login for which each token was issued.
	tokens sync.Map
}

// NewRegistry starts an empty registry, which ends with the test.
func NewRegistry(t testing.TB) *Registry {
	r := &Registry{content: registry.New(registry.Logger(log.New(io.Discard, "", 0)))}
	r.URL = "oci://" + r.serve(t, r.answer).Listener.Addr().String() + "/charts"
	return r
}

// Push adds a chart as `helm push` does, and returns the digest of its manifest.
func (r *Registry) Push(t testing.TB, files map[string]string) (digest string) {
	t.Helper()
	chart, err := metadataOf(files)
	check(t, err)
	fields, err := json.Marshal(chart.fields)
	check(t, err)

	// A second server leads past the gate.
	server := httptest.NewServer(r.content)
	defer server.Close()
	repo, err := remote.NewRepository(server.Listener.Addr().String() + "/charts/" + chart.name)
	check(t, err)
	repo.PlainHTTP, repo.Client = true, server.Client()

	manifest := ocispec.Manifest{Layers: make([]ocispec.Descriptor, 1)}
	manifest.SchemaVersion = 2
	manifest.Config, err = oras.PushBytes(t.Context(), repo, configType, fields)
	check(t, err)
	manifest.Layers[0], err = oras.PushBytes(t.Context(), repo, layerType, Archive(t, files))
	check(t, err)
	text, err := json.Marshal(manifest)
	check(t, err)
	pushed, err := oras.TagBytes(t.Context(), repo, ocispec.MediaTypeImageManifest, text, strings.ReplaceAll(chart.version, "+", "_"))
	check(t, err)
	return pushed.Digest.String()
}

func (r *Registry) answer(w http.ResponseWriter, req *http.Request) {
	required := r.login.Load()
	issuedFor, _ := r.tokens.Load(strings.TrimPrefix(req.Header.Get("Authorization"), "Bearer "))
	switch {
	case req.URL.Path == "/token" && required.admits(req):
		token := rand.Text()
		r.tokens.Store(token, required)
		fmt.Fprintf(w, `{"token":%q}`, token)
	case required == nil, issuedFor == required:
		r.content.ServeHTTP(w, req)
	default:
		w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer realm="http://%s/token",service="charts"`, req.Host))
		http.Error(w, `{"errors":[{"code":"UNAUTHORIZED"}]}`, http.StatusUnauthorized)
	}
}
