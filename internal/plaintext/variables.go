package plaintext

import (
	"context"
	"fmt"

	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/vars"
)

// variables are a set, with what the reader asks of it for each file.
type variables struct {
	vars.Set
	checksum  string
	hasSecret bool
}

// SetVariables has later texts filled from a set, which must not be changed afterwards. It
// returns a checksum of the set, which depends on its secrets and so is not to be shown.
func (r *Reader) SetVariables(set vars.Set) string {
	v := &variables{Set: set, checksum: disk.Checksum(fmt.Appendf(nil, "%#v", set))}
	for _, value := range set.Values {
		v.hasSecret = v.hasSecret || value.Secret
	}
	r.variables.Store(v)
	return v.checksum
}

// Set returns the variables that texts are filled from. It must not be changed.
func (r *Reader) Set() vars.Set { return r.variables.Load().Set }

// Variables returns those that a file sets. If it is encrypted, all of them are secret.
func (r *Reader) Variables(ctx context.Context, path string, content []byte) (map[string]vars.Value, error) {
	plain, err := r.decrypt(ctx, syntax{name: "yaml", decrypt: (*decrypt.SOPS).YAML}, path, content)
	if err != nil {
		return nil, err
	}
	texts, err := vars.Parse(plain.Content)
	if err != nil {
		return nil, err
	}
	values := make(map[string]vars.Value, len(texts))
	for name, text := range texts {
		values[name] = vars.Value{Text: text, Secret: plain.StandIn != nil}
	}
	return values, nil
}
