package chartfiles

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartspec"
)

const chartsDir = "charts/"

// plainName matches the names of directories in charts/ that Helm loads as they are.
var plainName = regexp.MustCompile(`^[a-zA-Z0-9][\w-]{0,99}$`)

// newFile drops a byte order mark, as Helm does.
func newFile(name string, data []byte) chartspec.File {
	return chartspec.File{Name: name, Data: bytes.TrimPrefix(data, []byte("\uFEFF"))}
}

func compareNames(a, b chartspec.File) int { return strings.Compare(a.Name, b.Name) }

// search returns where a name is, or would be.
func search(files []chartspec.File, name string) (int, bool) {
	return slices.BinarySearchFunc(files, chartspec.File{Name: name}, compareNames)
}

// Find returns the content of one file.
func Find(files []chartspec.File, name string) (data []byte, ok bool) {
	if i, ok := search(files, name); ok {
		return files[i].Data, true
	}
	return nil, false
}

// below returns the files in a directory, named from there. The directory ends in a slash.
func below(files []chartspec.File, dir string) []chartspec.File {
	var found []chartspec.File
	start, _ := search(files, dir)
	for _, f := range files[start:] {
		name, ok := strings.CutPrefix(f.Name, dir)
		if !ok {
			break
		}
		found = append(found, chartspec.File{Name: name, Data: f.Data})
	}
	return found
}

// subcharts yields the directory and the files of each chart that is directly in charts/.
func subcharts(files []chartspec.File) iter.Seq2[string, []chartspec.File] {
	return func(yield func(string, []chartspec.File) bool) {
		for _, f := range below(files, chartsDir) {
			name, rest, _ := strings.Cut(f.Name, "/")
			if rest != chartFile || strings.IndexAny(name, "_.") == 0 {
				continue
			}
			if dir := chartsDir + name + "/"; !yield(dir, below(files, dir)) {
				return
			}
		}
	}
}

// Charts yields a chart and then all its subcharts, each with its directory: "" for the chart
// itself, and such as "charts/db/" for the others.
func Charts(files []chartspec.File) iter.Seq2[string, []chartspec.File] {
	return func(yield func(string, []chartspec.File) bool) { visit("", files, yield) }
}

func visit(dir string, files []chartspec.File, yield func(string, []chartspec.File) bool) bool {
	if !yield(dir, files) {
		return false
	}
	for subdir, subchart := range subcharts(files) {
		if !visit(dir+subdir, subchart, yield) {
			return false
		}
	}
	return true
}

// Vendor returns files with a subchart added to the chart in dir, which is as [Charts] gives it.
// It fails if the whole is past the limits, and changes neither of its arguments.
func Vendor(files []chartspec.File, dir string, subchart []chartspec.File) ([]chartspec.File, error) {
	files = insert(slices.Clone(files), dir, subchart)
	var whole budget
	for _, f := range files {
		if err := whole.admit(f.Name, int64(len(f.Data))); err != nil {
			return nil, err
		}
		if strings.HasSuffix(f.Name, "/"+chartFile) {
			if err := whole.admitSubchart(strings.Count(f.Name, chartsDir)); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// insert puts a subchart in a directory of its own, below the chart in dir. Helm goes by the
// name in its Chart.yaml, so a second version of one chart can have any other directory.
func insert(files []chartspec.File, dir string, subchart []chartspec.File) []chartspec.File {
	name, _ := Name(subchart)
	if !plainName.MatchString(name) {
		name = "subchart"
	}
	home := dir + chartsDir + name
	for n := 2; isTaken(files, home); n++ {
		home = dir + chartsDir + name + "-" + strconv.Itoa(n)
	}
	moved := make([]chartspec.File, len(subchart))
	for i, f := range subchart {
		moved[i] = chartspec.File{Name: home + "/" + f.Name, Data: f.Data}
	}
	at, _ := search(files, home+"/")
	return slices.Insert(files, at, moved...)
}

// isTaken reports whether a file or a directory has the name.
func isTaken(files []chartspec.File, name string) bool {
	_, isFile := search(files, name)
	i, _ := search(files, name+"/")
	return isFile || i < len(files) && strings.HasPrefix(files[i].Name, name+"/")
}
