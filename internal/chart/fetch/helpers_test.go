package fetch

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/testing/charttest"
)

// newClient returns a client with an empty cache, in a home that has no logins.
func newClient(t *testing.T) *Client {
	home := t.TempDir()
	for _, name := range []string{"HELM_CONFIG_HOME", "DOCKER_CONFIG"} {
		t.Setenv(name, filepath.Join(home, name))
	}
	for _, name := range []string{"HELM_REPOSITORY_CONFIG", "HELM_REGISTRY_CONFIG", "TEND_CACHE_DIR"} {
		t.Setenv(name, "")
	}
	return &Client{CacheDir: t.TempDir()}
}

func chart(name, version string, dependencies ...string) map[string]string {
	return map[string]string{
		"Chart.yaml": fmt.Sprintf("apiVersion: v2\nname: %s\nversion: %q\ndependencies: [%s]\n", name, version, strings.Join(dependencies, ", ")),
	}
}

// A server is a repository or a registry.
type server struct {
	controls
	url  string
	push func(name, version string)
}

type controls interface {
	RequireLogin(user, password string)
	SetDown(down bool)
	Requests() int
}

func (s server) ref(version string) chartspec.Ref {
	return chartspec.Ref{Chart: "web", Repo: s.url, Version: version}
}

// onBoth runs a test against a repository and a registry, which have these versions of "web".
func onBoth(t *testing.T, versions string, test func(t *testing.T, c *Client, s server)) {
	run := func(t *testing.T, s server) {
		for version := range strings.FieldsSeq(versions) {
			s.push("web", version)
		}
		test(t, newClient(t), s)
	}
	t.Run("repository", func(t *testing.T) {
		r := charttest.NewRepository(t)
		run(t, server{r, r.URL, func(name, version string) { r.Push(t, chart(name, version)) }})
	})
	t.Run("registry", func(t *testing.T) {
		r := charttest.NewRegistry(t)
		run(t, server{r, r.URL, func(name, version string) { r.Push(t, chart(name, version)) }})
	})
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	s := httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return s.URL
}

// indexOf is an index with version 1.0.0 of "web".
func indexOf(url, digest string) string {
	return fmt.Sprintf("entries:\n  web:\n  - version: 1.0.0\n    digest: %q\n    urls: [%q]\n", digest, url)
}

// secret returns a Login with pairs of keys and values.
func secret(pairs ...string) Login {
	data := map[string][]byte{}
	for i := 0; i < len(pairs); i += 2 {
		data[pairs[i]] = []byte(pairs[i+1])
	}
	return func(context.Context) (map[string][]byte, error) { return data, nil }
}

func password(text string) Login { return secret("username", "ann", "password", text) }

func dockerConfig(t *testing.T, rawURL, password string) string {
	return fmt.Sprintf(`{"auths": {%q: {"username": "ann", "password": %q}}}`, urlOf(t, rawURL).Host, password)
}

func urlOf(t *testing.T, rawURL string) *url.URL {
	t.Helper()
	u, err := url.Parse(rawURL)
	must(t, err)
	return u
}

func writeFile(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o755))
	return path
}

func wantVersion(t *testing.T, c *Client, ref chartspec.Ref, login Login, version string) Result {
	t.Helper()
	result, err := c.Chart(t.Context(), ref, login)
	if err != nil || result.Version != version || len(result.Files) == 0 {
		t.Fatalf("%v: got version %q with %d files, %v; want %q", ref, result.Version, len(result.Files), err, version)
	}
	return result
}

const (
	transient = true
	lasting   = false
)

// wantFailure also checks that the error does not show "hunter2", which is every secret here.
func wantFailure(t *testing.T, c *Client, ref chartspec.Ref, login Login, isTransient bool, want string) {
	t.Helper()
	_, err := c.Chart(t.Context(), ref, login)
	wantError(t, err, isTransient, want)
}

func wantError(t *testing.T, err error, isTransient bool, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || Transient(err) != isTransient || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v (transient: %t), want an error with %q (transient: %t)", err, Transient(err), want, isTransient)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
