package objfile

import (
	"strings"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
)

// MarkSensitive names in each object the fields that are secret: those that differ in the
// file that stand-ins have given. If that has failed, or has other objects, all fields are.
func (f *File) MarkSensitive(standIn File) {
	f.Private = true
	trees, others := make([]fields.Tree, len(f.Objects)), make([]fields.Tree, len(f.Objects))
	for i, o := range f.Objects {
		trees[i] = decode(o.JSON)
	}
	if len(standIn.Objects) == len(f.Objects) {
		renamer := hashRenamer(standIn.Objects, trees)
		for i, o := range standIn.Objects {
			others[i] = decode([]byte(renamer.Replace(string(o.JSON))))
		}
	}
	for i, tree := range trees {
		if paths := sensitive.Between(tree, others[i]); len(paths) > 0 {
			paths.Mark(tree)
			f.Objects[i].JSON = fields.Encode(tree) // its LineTable keeps the JSON that it was made for
		}
	}
}

// hashRenamer gives generated objects their real names, as a mere reference to one is not secret.
func hashRenamer(standIns []Object, trees []fields.Tree) *strings.Replacer {
	var pairs []string
	for i, tree := range trees {
		from, to := fields.String(decode(standIns[i].JSON), "metadata", "name"), fields.String(tree, "metadata", "name")
		if from != to && WithoutHash(from) == WithoutHash(to) {
			pairs = append(pairs, from, to)
		}
	}
	return strings.NewReplacer(pairs...)
}

// WithoutHash returns a name less the hash of the content, with which kustomize ends the
// name of what it generates.
func WithoutHash(name string) string {
	const length, digits = 10, "2456789bcdfghkmt"
	if dash := len(name) - length - 1; dash > 0 && name[dash] == '-' && strings.Trim(name[dash+1:], digits) == "" {
		return name[:dash]
	}
	return name
}

func decode(json []byte) fields.Tree {
	tree, _ := fields.Decode(json) // a collector has encoded it
	return tree
}
