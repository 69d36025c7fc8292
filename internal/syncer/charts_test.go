package syncer

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/kubetend/tend/internal/lastgood"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/manifest"
)

const chartWithValues = "apiVersion: kubetend.io/v1\nkind: Chart\nmetadata: {name: db}\nspec: {chart: 'oci://example.com/db:1', valuesFrom: [{file: values.yaml}]}\n"

// editor returns a function that writes a file to one directory, and reads that again.
func editor(t *testing.T) func(name, text string) manifest.Tree {
	dir := t.TempDir()
	reader, err := manifest.NewReader([]string{dir}, manifest.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return func(name, text string) manifest.Tree {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		tree, err := reader.Read(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return tree
	}
}

func TestBrokenFileKeepsItsLastGoodChart(t *testing.T) {
	for name, text := range map[string]string{"db.yaml": chartWithValues + "[", "values.yaml": "["} {
		edit, good := editor(t), lastgood.Files{}
		edit("values.yaml", "a: 1")
		before := edit("db.yaml", chartWithValues)
		good.Note(before)
		after := edit(name, text)
		good.Note(after)
		in := good.Input(object.Set{Name: "shop", Namespace: "shop"}, after)
		if charts := in.Origin.Charts; len(charts) != 1 || charts[0] != lastgood.InputOf(before).Origin.Charts[0] || len(in.Problems) != 1 || len(in.Documents) > 0 {
			t.Errorf("with %s broken, got %+v", name, in)
		}
	}
}

func TestEditOfAChartsValuesIsDeclaredAsAWholeInput(t *testing.T) {
	edit := editor(t)
	edit("values.yaml", "a: 1")
	s := Syncer{current: source.Snapshot{Tree: edit("db.yaml", chartWithValues)}}
	if s.revise(edit("values.yaml", "a: 2").Files) {
		t.Error("the edit took the short way")
	}
}
