package git

import (
	"fmt"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/kubetend/tend/internal/source/checkout"
)

// A snapshot is one commit, less the contents of its files.
type snapshot struct {
	commit  plumbing.Hash
	parents []plumbing.Hash
	trees   map[plumbing.Hash][]byte
	files   checkout.Listing
	// gitlinks has the commit of each submodule, by its path.
	gitlinks map[string]plumbing.Hash
	entries  int
}

func readSnapshot(from *objects, hash plumbing.Hash) (*snapshot, error) {
	commit, err := from.commit(hash)
	if err != nil {
		return nil, err
	}
	s := &snapshot{
		commit: hash, parents: commit.ParentHashes,
		trees: map[plumbing.Hash][]byte{}, files: checkout.Listing{}, gitlinks: map[string]plumbing.Hash{},
	}
	return s, s.readTree(from, commit.TreeHash, "")
}

func (s *snapshot) readTree(from *objects, hash plumbing.Hash, prefix string) (err error) {
	var tree object.Tree
	if s.trees[hash], err = from.decode(hash, &tree); err != nil {
		return err
	}
	// A few trees that name each other many times stand for billions of files.
	s.entries += len(tree.Entries)
	if err := from.files.Limits.CheckCount(s.entries); err != nil {
		return err
	}
	for _, entry := range tree.Entries {
		name := prefix + entry.Name
		if err := checkout.CheckName(name); err != nil {
			return err
		}
		switch {
		case strings.Contains(entry.Name, "/"):
			err = fmt.Errorf("no file can have the name %q; rename it", entry.Name)
		case entry.Mode == filemode.Dir:
			err = s.readTree(from, entry.Hash, name+"/")
		case entry.Mode == filemode.Submodule:
			s.gitlinks[name] = entry.Hash
		default:
			s.files[name] = checkout.Entry{Sum: entry.Hash.String(), Link: entry.Mode == filemode.Symlink}
			err = from.need(entry.Hash)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
