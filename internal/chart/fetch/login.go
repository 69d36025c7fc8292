package fetch

import (
	"context"
	"fmt"
	"sync"

	"oras.land/oras-go/v2/registry/remote/auth"

	"github.com/kubetend/tend/internal/chart/fetch/access"
)

// A Login returns the data of a Secret, with the keys that Flux reads: username and password,
// .dockerconfigjson, ca.crt, and tls.crt with tls.key. Each call of a [Client] calls it at most
// once, and only if it is about to make a request.
//
// A nil Login, or nil data, stands for Helm's repositories.yaml and registry/config.json, and
// then Docker's config.json, with their credential helpers.
type Login func(ctx context.Context) (secretData map[string][]byte, err error)

// A keyring has the logins of one call of a [Client].
type keyring struct {
	secret func() (map[string][]byte, error)
	// owner is the origin that the Secret's password and client certificate are for, if any.
	owner access.Origin
	// onlySecret rules out the files of Helm and Docker.
	onlySecret bool
}

func newKeyring(ctx context.Context, login Login, owner access.Origin) keyring {
	return keyring{owner: owner, secret: sync.OnceValues(func() (map[string][]byte, error) {
		if login == nil {
			return nil, nil
		}
		return login(ctx)
	})}
}

// An identity is how to meet the origin of a source.
type identity struct {
	access.Identity
	// fromDocker says that Helm's and Docker's files are to be asked, if a registry wants a login.
	fromDocker bool
}

func (k keyring) identityFor(src source) (identity, error) {
	secret, err := k.secret()
	if err != nil {
		return identity{}, transientError{fmt.Errorf("its credentials cannot be read: %w", err)}
	}
	var id identity
	switch {
	case secret != nil:
		if id.Identity, err = access.FromSecret(secret, src.url, k.owner == access.OriginOf(src.url)); err != nil {
			err = fmt.Errorf("the Secret of its credentials: %w", err)
		}
	case k.onlySecret:
	case src.kind == inRegistry:
		id.fromDocker = true
	default:
		id.Identity, err = access.FromHelm(src.url, src.repositoryName)
	}
	if src.user != nil && id.Credential == auth.EmptyCredential {
		id.Credential.Username = src.user.Username()
		id.Credential.Password, _ = src.user.Password()
	}
	return id, err
}
