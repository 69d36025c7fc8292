package mirror_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
)

type files = map[string]string

// TestMain keeps the tests from the credentials of whoever runs them.
func TestMain(m *testing.M) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "DOCKER_CONFIG", "HELM_REGISTRY_CONFIG", "GIT_CONFIG_GLOBAL"} {
		_ = os.Setenv(name, os.DevNull)
	}
	_ = os.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	_ = os.Unsetenv("SSH_AUTH_SOCK")
	m.Run()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func repositoryAt(t testing.TB, url string) location.Repository {
	t.Helper()
	at, err := location.Parse(url)
	check(t, err)
	return at.Repository
}

func open(t testing.TB, url string, o mirror.Options) *mirror.Mirror {
	t.Helper()
	if o.CacheDir == "" {
		o.CacheDir = t.TempDir()
	}
	m, err := mirror.Open(repositoryAt(t, url), o)
	check(t, err)
	t.Cleanup(func() { check(t, m.Close()) })
	return m
}

func write(t testing.TB, dir string, content files) string {
	t.Helper()
	for name, text := range content {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

// wantFiles compares the files of a mirror, less git's own.
func wantFiles(t *testing.T, m *mirror.Mirror, want files) {
	t.Helper()
	got := files{}
	check(t, fs.WalkDir(os.DirFS(m.Dir()), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.Contains(name, ".git") {
			content, _ := os.ReadFile(filepath.Join(m.Dir(), name))
			got[name] = string(content)
		}
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the files differ (-want +got):\n%s", diff)
	}
}

// wantUpdate updates a mirror, and returns the names of the changed files.
func wantUpdate(t testing.TB, m *mirror.Mirror, pin, revision string) (changed []string) {
	t.Helper()
	u, err := m.Update(t.Context(), pin)
	if err != nil || u.Revision != revision {
		t.Fatalf("got the revision %q and %v, want %q", u.Revision, err, revision)
	}
	for _, path := range u.Changed {
		changed = append(changed, strings.TrimPrefix(path, m.Dir()+"/"))
	}
	return changed
}

func wantFailure(t *testing.T, m *mirror.Mirror, text string) {
	t.Helper()
	_, err := m.Update(t.Context(), "")
	if err == nil || !strings.Contains(err.Error(), text) || strings.Contains(err.Error(), "hunter") {
		t.Errorf("got %v, want %q and no password", err, text)
	}
}
