// Package lastgood keeps the objects of a file as they last were, for as long as that file is broken.
package lastgood

import (
	"cmp"
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/manifest"
)

// Files has, by source, what each file declared when it was last read without a
// fault. While a file is broken, or is being built, its objects are kept so.
//
// It is for one term of the lease. A standby may have missed a version that the
// leader applied, and would put back an older one.
type Files map[string][]manifest.Object

// Note takes in the files of a tree, and forgets those that are gone or skipped.
func (g *Files) Note(tree manifest.Tree) {
	next := make(Files, len(tree.Files))
	for _, file := range tree.Files {
		// An editor may empty a file before it writes what is broken.
		emptied := file.Keep && file.Checksum != "" && len(file.Objects) == 0
		if next[file.Source] = file.Objects; len(file.Errors) > 0 || emptied {
			next[file.Source] = (*g)[file.Source]
		}
	}
	for _, file := range g.hidden(tree) {
		next[file.Source] = file.Objects
	}
	*g = next
}

// hidden returns the last good versions of the files that a tree lacks because of a
// fault in a directory above them, or in the whole input.
func (g Files) hidden(tree manifest.Tree) []manifest.File {
	faulty := sets.New[string]()
	for _, file := range tree.Files {
		if len(file.Errors) > 0 {
			faulty.Insert(file.Source)
		}
	}
	if len(faulty) == 0 {
		return nil
	}
	absent := sets.KeySet(g)
	for _, file := range tree.Files {
		absent.Delete(file.Source)
	}
	var files []manifest.File
	for _, name := range sets.List(absent) {
		dir := name
		for !faulty.Has(dir) && dir != path.Dir(dir) {
			dir = path.Dir(dir)
		}
		if faulty.Has(dir) {
			files = append(files, manifest.File{Source: name, Objects: g[name]})
		}
	}
	return files
}

// Input returns what a tree declares, with the last good objects of its faulty
// files and directories. The faults stay, so nothing is deleted.
func (g Files) Input(set object.Set, tree manifest.Tree) changeset.Input {
	var declared sets.Set[object.Key]
	files := slices.Concat(tree.Files, g.hidden(tree))
	for i, file := range files {
		if i < len(tree.Files) && len(file.Errors) == 0 || len(g[file.Source]) == 0 {
			continue
		}
		if declared == nil {
			declared = keysIn(set, tree)
		}
		// An object that has moved to another file is as that declares it.
		files[i].Objects = slices.DeleteFunc(slices.Clone(g[file.Source]), func(o manifest.Object) bool { return declared.Has(source.KeyOf(set.Namespace, o)) })
	}
	slices.SortFunc(files, func(a, b manifest.File) int { return cmp.Compare(a.Source, b.Source) })
	tree.Files = files
	return InputOf(tree)
}

func keysIn(set object.Set, tree manifest.Tree) sets.Set[object.Key] {
	keys := sets.New[object.Key]()
	for _, file := range tree.Files {
		for _, o := range file.Objects {
			keys.Insert(source.KeyOf(set.Namespace, o))
		}
	}
	return keys
}

// InputOf returns what a tree declares.
func InputOf(tree manifest.Tree) changeset.Input {
	given := tree.Input()
	in := changeset.Input{Roots: given.Roots, Kept: given.Kept, Origin: origin.Sealed(given.Origin).Open()}
	in.Documents = slices.Grow(in.Documents, len(given.Objects))
	for _, o := range given.Objects {
		in.Documents = append(in.Documents, changeset.Document(o))
	}
	for _, e := range given.Errors {
		in.Problems = append(in.Problems, changeset.Problem(e))
	}
	return in
}
