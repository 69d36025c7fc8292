package manifest

// The short scan, for events that tell of nothing but edits of objects and new files.

import (
	"bytes"
	"context"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/yamldoc"
)

// reload returns the last tree, with the files at the changed paths read again.
//
// It reports false unless they are new, or declare the same objects as before. One that has left
// its file may have moved to another, of which no event has told yet.
func (r *Reader) reload(ctx context.Context, changed map[string]bool) (Tree, bool) {
	if variables, broken := r.variables.load(ctx, r.text); variables != r.last.variables || len(broken) > 0 {
		return Tree{}, false
	}
	edited := collections.Filter(r.layout.Files, func(f fswalk.Route) bool { return changed[f.Path] })
	// The edited files count twice. If that passes a limit, a whole scan decides.
	whole := &yamldoc.Budget{}
	for _, file := range r.last.Files {
		whole.Spent = whole.Spent.Plus(file.cost)
	}
	files := r.loadAll(ctx, nil, edited, func(string) bool { return true }, whole)
	if ctx.Err() != nil || whole.Exceeded() != nil {
		return Tree{}, false
	}
	tree := r.last
	tree.Files = append(make([]File, 0, len(tree.Files)+len(files)), tree.Files...)
	var added []File
	for _, file := range files {
		switch at, known := tree.find(file.Source); {
		case len(file.Objects) == 0, known && !slices.EqualFunc(tree.Files[at].Objects, file.Objects, sameName):
			return Tree{}, false
		case known:
			tree.Files[at] = file
		default:
			added = append(added, file)
		}
	}
	if len(added) > maxAdded || slices.ContainsFunc(added, r.mayHaveCharts) {
		return Tree{}, false
	}
	for _, file := range added {
		at, _ := tree.find(file.Source)
		tree.Files = slices.Insert(tree.Files, at, file)
	}
	return tree, true
}

// maxAdded is how many new files are worth inserting one by one.
const maxAdded = 64

// mayHaveCharts reports whether a file has a Chart, or an object that may be read for one.
func (r *Reader) mayHaveCharts(f File) bool {
	return slices.ContainsFunc(f.Objects, func(o Object) bool { return o.isChartDocument() || r.charts.tools.Reads(o.key.GroupKind) })
}

func sameName(a, b Object) bool {
	type name struct {
		APIVersion string `json:"apiVersion"`
		Kind       string `json:"kind"`
		Metadata   struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"metadata"`
	}
	var x, y name
	return bytes.Equal(a.JSON, b.JSON) || json.Unmarshal(a.JSON, &x) == nil && json.Unmarshal(b.JSON, &y) == nil && x == y
}
