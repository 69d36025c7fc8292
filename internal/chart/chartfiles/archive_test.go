package chartfiles

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/charttest"
)

func zip(t *testing.T, data []byte) []byte {
	t.Helper()
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	must(t, err)
	_, err = w.Write(data)
	must(t, err)
	must(t, w.Close())
	return out.Bytes()
}

// headers returns a tar stream of bare headers, with no end.
func headers(t *testing.T, list ...tar.Header) []byte {
	t.Helper()
	var out bytes.Buffer
	for _, header := range list {
		must(t, tar.NewWriter(&out).WriteHeader(&header))
	}
	return out.Bytes()
}

func TestArchiveRefusesWhatIsNoFileOfTheChart(t *testing.T) {
	for _, c := range []struct {
		header tar.Header
		want   string
	}{
		{tar.Header{Name: "web/../../x"}, `has ".."`},
		{tar.Header{Name: "../x"}, `has ".."`},
		{tar.Header{Name: `web\..\x`}, `has ".."`},
		{tar.Header{Name: "/web/x"}, "absolute name"},
		{tar.Header{Name: "web//x"}, "absolute name"},
		{tar.Header{Name: `web\c:\x`}, "absolute name"},
		{tar.Header{Name: "Chart.yaml"}, "outside the chart's directory"},
		{tar.Header{Name: "web/x", Typeflag: tar.TypeSymlink, Linkname: "y"}, "is a link"},
		{tar.Header{Name: "web/x", Typeflag: tar.TypeLink, Linkname: "web/y"}, "is a link"},
		{tar.Header{Name: "web/x", Typeflag: tar.TypeFifo}, "not a regular file"},
		{tar.Header{Name: "web/" + strings.Repeat("x", maxName)}, "longer than the limit"},
		{tar.Header{Name: "web/x", Size: 5 << 30}, "larger than the limit"},
		{tar.Header{Name: "web/x", Size: 5}, "not a whole .tgz"},
		{tar.Header{Name: "web/x"}, "no Chart.yaml"},
	} {
		_, err := Archive(bytes.NewReader(zip(t, headers(t, c.header))))
		wantError(t, err, c.want)
	}
}

func TestArchiveVerifiesGzipsChecksumAndAllowsPadding(t *testing.T) {
	archive := charttest.Archive(t, tree{"Chart.yaml": chartYAML("web", "1.0.0")})
	_, err := Archive(io.MultiReader(bytes.NewReader(archive), bytes.NewReader(make([]byte, 512))))
	must(t, err)
	archive[len(archive)-6]++
	_, err = Archive(bytes.NewReader(archive))
	wantError(t, err, "invalid checksum")
	_, err = Archive(strings.NewReader("<html>Sign in</html>"))
	wantError(t, err, "not a whole .tgz")
}

// A repeater is a stream that has no end.
type repeater struct {
	data []byte
	at   int
}

func (r *repeater) Read(p []byte) (int, error) {
	n := copy(p, r.data[r.at:])
	r.at = (r.at + n) % len(r.data)
	return n, nil
}

func TestAnArchiveWithNoEndIsRefused(t *testing.T) {
	extended := headers(t, tar.Header{Name: "web/x", PAXRecords: tree{"comment": strings.Repeat("x", 500_000)}})
	for name, c := range map[string]struct {
		stream []byte
		want   error
	}{
		"files":            {bytes.Repeat(headers(t, tar.Header{Name: "web/x"}), 100), errEntries},
		"directories":      {bytes.Repeat(headers(t, tar.Header{Name: "web/x/", Typeflag: tar.TypeDir}), 100), errEntries},
		"extended headers": {extended[:len(extended)-512], errTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Archive(&repeater{data: zip(t, c.stream)})
			wantError(t, err, c.want.Error())
		})
	}
}

func TestNestedArchivesShareOneBudget(t *testing.T) {
	metadata := chartYAML("web", "1.0.0")
	pack := func(files tree) string { return string(charttest.Archive(t, files)) }
	copies := func(n int, subchart string) string {
		files := tree{"Chart.yaml": metadata}
		for i := range n {
			files[fmt.Sprintf("charts/%d.tgz", i)] = subchart
		}
		return pack(files)
	}
	small := pack(tree{"Chart.yaml": metadata})
	deep := small
	for range maxDepth + 1 {
		deep = copies(1, deep)
	}
	for archive, want := range map[string]error{
		copies(30, pack(tree{"Chart.yaml": metadata, "zeros": strings.Repeat("0", 4<<20)})): errTooLarge,
		copies(30, copies(30, small)): errSubcharts,
		deep:                          errTooDeep,
	} {
		_, err := Archive(strings.NewReader(archive))
		wantError(t, err, want.Error())
	}
}

func TestAnUnpackedSubchartGetsADirectoryOfItsOwn(t *testing.T) {
	pack := func(name, version string) string {
		return string(charttest.Archive(t, tree{"Chart.yaml": chartYAML(name, version)}))
	}
	files, err := Archive(bytes.NewReader(charttest.Archive(t, tree{
		"Chart.yaml":           chartYAML("web", "1.0.0"),
		"charts/db/Chart.yaml": chartYAML("db", "1.0.0"),
		"charts/db-2.0.0.tgz":  pack("db", "2.0.0"),
		"charts/odd.tgz":       pack("_odd.tgz", "1.0.0"),
		"charts/_off.tgz":      "Helm passes over this",
		"files/data.tgz":       "this is no subchart",
	})))
	must(t, err)
	wantNames(t, files, "Chart.yaml", "charts/_off.tgz", "charts/db-2/Chart.yaml", "charts/db/Chart.yaml", "charts/subchart/Chart.yaml", "files/data.tgz")
}
