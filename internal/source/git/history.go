package git

import (
	"context"
	"slices"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/kubetend/tend/internal/source/checkout"
)

// ancestors returns some commits and their ancestors, breadth first, as far as they are there.
func ancestors(in *objects, starts []plumbing.Hash, limit int) (found []plumbing.Hash) {
	seen := map[plumbing.Hash]bool{}
	for queue := slices.Clone(starts); len(queue) > 0 && len(found) < limit; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		if commit, err := in.commit(queue[0]); err == nil {
			found, queue = append(found, queue[0]), append(queue, commit.ParentHashes...)
		}
	}
	return found
}

// Ancestors returns at most limit commits that one descends from, the nearest first.
func (r *Repository) Ancestors(ctx context.Context, commit string, limit int, scratch *checkout.Store) ([]string, error) {
	if !plumbing.IsHash(commit) {
		return nil, nil
	}
	hash := plumbing.NewHash(commit)
	starts, req := []plumbing.Hash{hash}, request{wants: r.want(hash), depth: limit + 1, onlyCommits: true}
	if r.last != nil && r.last.commit == hash {
		// The server then leaves out the files that are checked out, and the commit itself.
		starts, req.have, req.checkedOut = r.last.parents, hash, true
	}
	var line []string
	switch {
	case len(starts) == 0:
	case len(starts) == 1 && len(r.lineage) > 0 && r.lineage[0] == starts[0].String() && starts[0] != hash:
		line = r.lineage
	default:
		found := newObjects(scratch, nil)
		if err := r.server.fetch(ctx, req, found); err != nil {
			return nil, err
		}
		for _, ancestor := range ancestors(found, starts, limit+1) {
			if ancestor != hash {
				line = append(line, ancestor.String())
			}
		}
	}
	line = line[:min(len(line), limit)]
	r.lineage = slices.Concat([]string{commit}, line)
	return line, ctx.Err()
}
