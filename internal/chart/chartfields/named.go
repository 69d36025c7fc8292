package chartfields

import (
	"bytes"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
)

// maxPaths bounds those of one text, as each is looked for on the disk.
const maxPaths = 10_000

var (
	chartKind      = regexp.MustCompile(`kind["']?\s*:\s*["']?[Cc]hart\b`)
	encryptedChart = regexp.MustCompile(`chart"?:\s*"?` + regexp.QuoteMeta(ciphertext.SOPSPrefix))
)

// Seems reports, quickly, whether a text may declare a Chart or patch one.
func Seems(text []byte) bool {
	return bytes.Contains(text, []byte(chartspec.Kind().GroupVersion().String())) ||
		bytes.Contains(text, []byte("hart")) && (chartKind.Match(text) || encryptedChart.Match(text))
}

// Names are the files and directories that the Charts of a text seem to use.
type Names struct {
	// Paths may have links, and need not exist.
	Paths []string
	// Hidden says that a path cannot be told, being encrypted or having a variable, and
	// HiddenPatch that this is the path of a patch.
	Hidden, HiddenPatch bool
}

// Named returns the names in the text of a file. It errs on the side of more, as a misspelt
// field or bad syntax must not get a patch applied as an object.
func Named(file string, text []byte, role Role) (names Names) {
	add := func(name string) {
		// A directory that holds the file itself has much more than a chart.
		if path := disk.Beside(file, name); len(names.Paths) < maxPaths && !disk.Within(file, filepath.Clean(path)) {
			names.Paths = append(names.Paths, path)
		}
	}
	found, whole := Find(text, role)
	for _, f := range found {
		switch {
		case isHidden(f.Text) && (f.IsPath() || f.Pattern() == "/spec/chart"):
			names.Hidden, names.HiddenPatch = true, names.HiddenPatch || f.Path[1] == "patches"
		case f.IsPath(), f.inChart && looksLikePath(f.Text) && f.Path[0] != "metadata" && f.Path[len(f.Path)-1] != "key":
			add(f.Text)
		}
	}
	if whole {
		return names
	}
	hasPatches := bytes.Contains(text, []byte("patches"))
	for line := range bytes.Lines(text) {
		code, _, _ := strings.Cut(string(line), "#")
		_, path, _ := strings.Cut(code, "path:")
		names.Hidden, names.HiddenPatch = names.Hidden || isHidden(code), names.HiddenPatch || hasPatches && isHidden(path)
		for word := range strings.FieldsFuncSeq(code, func(c rune) bool { return strings.ContainsRune(" \t\r\n[]{},:\"'", c) }) {
			if word = strings.TrimPrefix(word, "-"); looksLikePath(word) {
				add(word)
			}
		}
	}
	return names
}

func isHidden(path string) bool {
	return strings.Contains(path, ciphertext.SOPSPrefix) || strings.Contains(path, "${tend.")
}

// looksLikePath leaves out absolute paths, which in a chart's values are those of containers and URLs.
func looksLikePath(word string) bool {
	return !strings.HasPrefix(word, "/") && (fswalk.IsManifest(word) || chartdoc.IsLocal(word))
}
