package importer

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/kubetend/tend/internal/project/spec"
)

var update = flag.Bool("update", false, "write the tend.yaml of each file in testdata anew")

// Each file in testdata is a repository, named for its tool and for what it shows. Its last file is the project.
func TestRepositoriesComeToTheirProjects(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			dir, want := filepath.Join(t.TempDir(), "platform"), &archive.Files[len(archive.Files)-1]
			if err := txtar.Write(&txtar.Archive{Files: archive.Files[:len(archive.Files)-1]}, dir); err != nil {
				t.Fatal(err)
			}
			tool, _, _ := strings.Cut(filepath.Base(name), "_")
			result, err := Import(t.Context(), Tool(tool), dir)
			if err != nil {
				t.Fatal(err)
			}
			if *update {
				want.Data = result.File
				if err := os.WriteFile(name, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(string(want.Data), string(result.File)); diff != "" {
				t.Errorf("tend.yaml (-want +got):\n%s", diff)
			}
			if _, err := spec.Parse(spec.FileName, result.File); err != nil {
				t.Error(err)
			}
			if hasGaps := strings.Contains(string(want.Data), "# not imported"); result.Complete() == hasGaps {
				t.Errorf("Complete is %v", result.Complete())
			}
			for _, finding := range result.Findings {
				if !strings.Contains(string(result.File), "# "+finding.String()+"\n") {
					t.Errorf("this is no comment: %s", finding)
				}
			}
		})
	}
}

func TestADirectoryWithNothingToImportIsAnError(t *testing.T) {
	for _, tool := range []Tool{Flux, Argo} {
		for dir, want := range map[string]string{t.TempDir(): "there is no", filepath.Join(t.TempDir(), "none"): "is no directory"} {
			if _, err := Import(t.Context(), tool, dir); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", tool, err, want)
			}
		}
	}
}
