package manifest

// The short scan, for events that tell of nothing but edits of objects.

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
// It reports false unless they declare the same objects as before. One that has left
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
	tree.Files = slices.Clone(tree.Files)
	for _, file := range files {
		at, _ := tree.find(file.Source)
		if was := tree.Files[at]; len(file.Objects) == 0 || !slices.EqualFunc(was.Objects, file.Objects, sameName) {
			return Tree{}, false
		}
		tree.Files[at] = file
	}
	return tree, true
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
