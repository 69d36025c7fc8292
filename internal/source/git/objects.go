package git

import (
	"fmt"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/kubetend/tend/internal/source/checkout"
)

// objects are those that a fetch has brought, and those of the commit that is checked out.
type objects struct {
	// files has the contents of all that was fetched, and of the blobs that are checked out.
	files *checkout.Store
	types map[plumbing.Hash]plumbing.ObjectType
	// known are the trees of the commit that is checked out.
	known map[plumbing.Hash][]byte
	// load, if set, adds an object that is missing.
	load func(plumbing.Hash) error
}

func newObjects(files *checkout.Store, known map[plumbing.Hash][]byte) *objects {
	return &objects{files: files, known: known, types: map[plumbing.Hash]plumbing.ObjectType{}}
}

// add names an object by its content, so a server cannot pass off one for another.
func (o *objects) add(kind plumbing.ObjectType, content []byte) (plumbing.Hash, error) {
	hash := plumbing.ComputeHash(kind, content)
	o.types[hash] = kind
	return hash, o.files.Put(hash.String(), content)
}

// need makes sure that an object is there, or returns [checkout.ErrMissing].
func (o *objects) need(hash plumbing.Hash) error {
	switch _, isKnown := o.known[hash]; {
	case isKnown, o.files.Has(hash.String()):
		return nil
	case o.load != nil:
		return o.load(hash)
	}
	return checkout.ErrMissing
}

func (o *objects) get(hash plumbing.Hash) (plumbing.ObjectType, []byte, error) {
	if tree, ok := o.known[hash]; ok {
		return plumbing.TreeObject, tree, nil
	}
	if _, ok := o.types[hash]; !ok && o.load != nil {
		if err := o.load(hash); err != nil {
			return 0, nil, err
		}
	}
	kind, ok := o.types[hash]
	if !ok {
		kind = plumbing.BlobObject
	}
	content, err := o.files.Get(hash.String())
	return kind, content, err
}

// decode reads an object into a commit or a tree, and returns its content.
func (o *objects) decode(hash plumbing.Hash, into object.Object) ([]byte, error) {
	kind, content, err := o.get(hash)
	if err != nil {
		return nil, err
	}
	encoded := &plumbing.MemoryObject{}
	encoded.SetType(kind)
	_, _ = encoded.Write(content) // A write to memory cannot fail.
	if err := into.Decode(encoded); err != nil {
		return nil, fmt.Errorf("%s is no valid %s: %w", hash, into.Type(), err)
	}
	return content, nil
}

func (o *objects) commit(hash plumbing.Hash) (*object.Commit, error) {
	commit := &object.Commit{}
	_, err := o.decode(hash, commit)
	return commit, err
}
