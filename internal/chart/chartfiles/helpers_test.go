package chartfiles

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/internal/chart/chartspec"
)

type tree = map[string]string

func chartYAML(name, version string, dependencies ...string) string {
	return "apiVersion: v2\nname: " + name + "\nversion: " + version + "\ndependencies: [" + strings.Join(dependencies, ", ") + "]\n"
}

// write makes files in a new directory. A content of "-> TARGET" makes a link.
func write(t *testing.T, files tree) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	for name, content := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, ok := strings.CutPrefix(content, "-> "); ok {
			must(t, os.Symlink(target, path))
		} else {
			must(t, os.WriteFile(path, []byte(content), 0o644))
		}
	}
	return dir
}

func filesOf(files tree) []chartspec.File {
	var list []chartspec.File
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = append(list, chartspec.File{Name: name, Data: []byte(files[name])})
	}
	return list
}

func wantNames(t *testing.T, files []chartspec.File, want ...string) {
	t.Helper()
	var got []string
	for _, f := range files {
		got = append(got, f.Name)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
