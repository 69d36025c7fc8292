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
	markSensitive(f.Objects, standIn.Objects)
	markSensitive(f.RollbackHooks, standIn.RollbackHooks)
}

func markSensitive(objects, standIns []Object) {
	trees, others := make([]fields.Tree, len(objects)), make([]fields.Tree, len(objects))
	for i, o := range objects {
		trees[i] = decode(o.JSON)
	}
	if len(standIns) == len(objects) {
		renamer := hashRenamer(standIns, trees)
		for i, o := range standIns {
			others[i] = decode([]byte(renamer.Replace(string(o.JSON))))
		}
	}
	for i, tree := range trees {
		if paths := sensitive.Between(tree, others[i]); len(paths) > 0 {
			paths.Mark(tree)
			objects[i].JSON = fields.Encode(tree) // its LineTable keeps the JSON that it was made for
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
