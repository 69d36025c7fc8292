package kustomize

// The names of a kustomization's objects, as far as they can be told without a build.

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	kustypes "sigs.k8s.io/kustomize/api/types"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/mentions"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A resourceFile is a file of objects, with the layer that names it.
type resourceFile struct {
	path  string
	layer *layer
}

// A generator is the key that a layer gives to a ConfigMap or Secret that it generates.
type generator struct {
	key   object.Key
	layer *layer
}

func (k *Kustomization) noteGenerator(l *layer, kind string, args kustypes.GeneratorArgs) {
	k.generators = append(k.generators, generator{object.Key{GroupKind: schema.GroupKind{Kind: kind}, Namespace: args.Namespace, Name: args.Name}, l})
}

// Inspect gathers the inputs of a kustomization that is not to be built.
func Inspect(ctx context.Context, dir string, within disk.Roots, text *plaintext.Reader, whole *yamldoc.Budget) *Kustomization {
	k := load(ctx, "", dir, fswalk.NewWatchList(), &inputCache{within: within, contents: map[string][]byte{}, whole: whole, text: text})
	reveal(ctx, k)
	return k
}

// Includes reports whether the file at a path without links is one of the inputs.
func (k *Kustomization) Includes(path string) bool { return k.included[path] }

// Mentions returns the objects that the resources seem to declare, under the keys that a
// build would give them. The keys as a base writes them may be another environment's.
func (k *Kustomization) Mentions() (keys []object.Key) {
	scanned, seen := map[string][]object.Key{}, map[object.Key]bool{}
	for _, file := range k.resources {
		if _, ok := scanned[file.path]; !ok {
			text, ok := k.snapshot.Contents[file.path]
			if !ok {
				text, _ = disk.ReadFile(file.path) // A file that cannot be read mentions nothing.
			}
			scanned[file.path] = mentions.Scan(text)
		}
		for _, key := range scanned[file.path] {
			if key = file.layer.builtKey(key); !seen[key] {
				seen[key], keys = true, append(keys, key)
			}
			if len(keys) == mentions.Max {
				return keys
			}
		}
	}
	return keys
}

// Generated returns the keys of the generated objects, without the hashes that may end their names.
func (k *Kustomization) Generated() (keys []object.Key) {
	for _, g := range k.generators {
		keys = append(keys, g.layer.builtKey(g.key))
	}
	return keys
}

// builtKey takes the key of one of the layer's objects through it and all that include it.
func (l *layer) builtKey(key object.Key) object.Key {
	for inner := (*layer)(nil); l != nil; inner, l = l, l.parent {
		// A component also acts on what the layer has gathered before it.
		for _, component := range l.components[slices.Index(l.components, inner)+1:] {
			key = component.rename(key)
		}
		key = l.rename(key)
	}
	return key
}

// rename applies the layer's namespace, namePrefix and nameSuffix.
func (l *layer) rename(key object.Key) object.Key {
	switch namespace := l.settings["namespace"]; key.Kind {
	case object.KindNamespace:
		key.Name = cmp.Or(namespace, key.Name)
	case "CustomResourceDefinition", "APIService":
	default:
		key.Namespace, key.Name = cmp.Or(namespace, key.Namespace), l.settings["namePrefix"]+key.Name+l.settings["nameSuffix"]
	}
	return key
}
