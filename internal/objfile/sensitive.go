package objfile

import (
	"regexp"
	"strings"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
)

// hashedName is the name that kustomize gives to what it generates.
var hashedName = regexp.MustCompile(`^(.+)-[a-z0-9]{10}$`)

// MarkSensitive names in each object the fields that are secret: those that differ in the
// file that stand-ins have given. If that has failed, or has other objects, all fields are.
func (f *File) MarkSensitive(standIn File) {
	f.Private = true
	others := make([]fields.Tree, len(f.Objects))
	if len(standIn.Objects) == len(f.Objects) {
		renamer := hashRenamer(standIn.Objects, f.Objects)
		for i, o := range standIn.Objects {
			others[i] = decode([]byte(renamer.Replace(string(o.JSON))))
		}
	}
	for i, o := range f.Objects {
		tree := decode(o.JSON)
		if paths := sensitive.Between(tree, others[i]); len(paths) > 0 && tree != nil {
			paths.Mark(tree)
			f.Objects[i].JSON = fields.Encode(tree) // its LineTable keeps the JSON that it was made for
		}
	}
}

// hashRenamer gives generated objects their real names. Those end in a hash of the
// content, and a mere reference to one is not secret.
func hashRenamer(from, to []Object) *strings.Replacer {
	var pairs []string
	for i := range from {
		a, b := hashedName.FindStringSubmatch(nameOf(from[i])), hashedName.FindStringSubmatch(nameOf(to[i]))
		if a != nil && b != nil && a[0] != b[0] && a[1] == b[1] {
			pairs = append(pairs, a[0], b[0])
		}
	}
	return strings.NewReplacer(pairs...)
}

func nameOf(o Object) string {
	head, _ := fields.Decode(o.JSON, "spec", "data") // a collector has encoded it
	return fields.String(head, "metadata", "name")
}

// decode returns nil for a number that is out of range, which no cluster is ever sent.
func decode(json []byte) fields.Tree {
	tree, err := fields.Decode(json)
	if err != nil {
		return nil
	}
	return tree
}
