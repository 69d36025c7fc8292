package index

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

const byHelm = `apiVersion: v1
annotations:
  web: not a chart
entries:
  db:
  - description: |
      entries:
      web:
      - version: 9.9.9
    urls:
    - db-1.0.0.tgz
    version: 1.0.0
  web:
  - annotations:
      changes: |
        - version: 8.8.8

        # urls:
    dependencies:
    - name: db
      version: 7.7.7
    description: "a text that goes on
      version: 6.6.6"
    digest: abc
    urls:
    - https://charts.example.com/web-2.0.0.tgz
    - mirror.tgz
    version: 2.0.0
  - urls:
    - web-1.10.tgz
    version: "1.10"
  web-extra:
  - urls:
    - extra.tgz
    version: 5.5.5
generated: "2026-01-01T00:00:00Z"
`

const indented = `---
apiVersion: v1
entries:   # all of them
    db: []

# the next one
    "web":
        -   digest: 'abc'
            keywords: &words
                - version
            urls:
                - >-
                  https://charts.example.com/web-2.0.0.tgz
                - mirror.tgz
            version: 2.0.0
        - &last
          keywords: *words
          "version": 1.10
          urls: [web-1.10.tgz]
        -
          version: {not: valid}
`

const inFlowStyle = `entries:
  web:
  - {version: 2.0.0, digest: abc,
    urls: ["https://charts.example.com/web-2.0.0.tgz", mirror.tgz]}
  - {version: "1.10", urls: [web-1.10.tgz]}`

const asFlowList = `entries:
  web: [
    {version: 2.0.0, digest: abc, urls: ["https://charts.example.com/web-2.0.0.tgz", mirror.tgz]},
    {version: "1.10", urls: [web-1.10.tgz]}
  ]
  zoo: []`

func asJSON(t testing.TB, text string) string {
	t.Helper()
	converted, err := yaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return string(converted)
}

func TestEveryLayoutGivesTheSameReleases(t *testing.T) {
	want := []Release{
		{Version: "2.0.0", Digest: "abc", URLs: []string{"https://charts.example.com/web-2.0.0.tgz", "mirror.tgz"}},
		{Version: "1.10", URLs: []string{"web-1.10.tgz"}},
	}
	for name, text := range map[string]string{
		"Helm's":     byHelm,
		"indented":   indented,
		"Windows":    "\uFEFF" + strings.ReplaceAll(byHelm, "\n", "\r\n"),
		"long lines": strings.Replace(byHelm, "not a chart", strings.Repeat("x", 3*bufferSize), 1),
		"flow items": inFlowStyle,
		"flow list":  asFlowList,
		"JSON":       "\uFEFF\n" + asJSON(t, byHelm),
	} {
		got, err := Read(strings.NewReader(text), "web")
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestAnIndexWithoutTheChartIsExplained(t *testing.T) {
	for i, c := range []struct {
		text string
		want error
	}{
		{"", errNoIndex},
		{"<html>\n  entries:\n</html>", errNoIndex},
		{`{"message": "sign in"}`, errNoIndex},
		{"entries: {}", errNoChart},
		{"entries:\n  db: []\nannotations:\n  web: x", errNoChart},
		{`{"entries": null}`, errNoChart},
		{`{"entries": {"db": [{"web": []}]}}`, errNoChart},
		{"entries: {web: []}", errLayout},
		{"entries:\n  web:\n" + strings.Repeat("  - version: 1.0.0\n", maxKept/10), errTooMany},
		{`{"entries": {"web": [` + strings.Repeat(`{"urls": ["x"]},`, maxKept/64), errTooMany},
	} {
		if _, err := Read(strings.NewReader(c.text), "web"); !errors.Is(err, c.want) {
			t.Errorf("row %d: got %v, want %v", i, err, c.want)
		}
	}
}

func TestADownloadThatBreaksOffIsNoShorterIndex(t *testing.T) {
	broken := errors.New("reset")
	padded := strings.Replace(byHelm, "not a chart", strings.Repeat("x", 600), 1)
	for _, text := range []string{padded, asJSON(t, padded)} {
		for end := range strings.Index(text, "1.10") {
			_, err := Read(io.MultiReader(strings.NewReader(text[:end]), iotest.ErrReader(broken)), "web")
			if !errors.Is(err, broken) {
				t.Fatalf("after %d bytes: got %v", end, err)
			}
		}
	}
}

const largeReleases = 2000

// large returns an index of 60 MB in both formats. Its last chart, web, has a tenth of that.
func large(t testing.TB) map[string][]byte {
	release := "annotations:\n  changes: |\n" + strings.Repeat("    - kind: changed, as it says in the notes of this release\n", 45) +
		"digest: " + strings.Repeat("ab", 32) + "\nurls:\n- https://charts.example.com/chart.tgz\nversion: 1.2.3"
	item, object := "  - "+strings.ReplaceAll(release, "\n", "\n    ")+"\n", asJSON(t, release)
	inYAML, inJSON := []byte("apiVersion: v1\nentries:\n"), []byte(`{"entries": {"": []`)
	for name := range strings.FieldsSeq("a b c d e f g h i web") {
		inYAML = fmt.Appendf(inYAML, "  %s:\n%s", name, strings.Repeat(item, largeReleases))
		inJSON = fmt.Appendf(inJSON, ",%q: [%s%s]", name, strings.Repeat(object+",", largeReleases-1), object)
	}
	return map[string][]byte{"YAML": inYAML, "JSON": append(inJSON, "}}"...)}
}

func TestALargeIndexTakesLittleMemory(t *testing.T) {
	for format, text := range large(t) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		releases, err := Read(bytes.NewReader(text), "web")
		runtime.ReadMemStats(&after)
		if err != nil || len(releases) != largeReleases {
			t.Fatalf("%s: got %d releases, %v", format, len(releases), err)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 13<<20 {
			t.Errorf("%s of %d MB: %d MB were allocated", format, len(text)>>20, allocated>>20)
		}
	}
}

func BenchmarkLargeIndex(b *testing.B) {
	for format, text := range large(b) {
		b.Run(format, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(bytes.NewReader(text), "web"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzNoIndexCausesAPanic(f *testing.F) {
	for _, text := range []string{byHelm, indented, inFlowStyle, asFlowList, asJSON(f, byHelm)} {
		f.Add(text)
	}
	f.Fuzz(func(_ *testing.T, text string) { _, _ = Read(strings.NewReader(text), "web") })
}
