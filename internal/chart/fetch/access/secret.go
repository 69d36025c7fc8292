package access

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"

	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
)

// FromSecret returns what the data of a Secret has for a URL. If the Secret is not meant for that
// origin, that is only the CA, and the login that .dockerconfigjson has for its host.
func FromSecret(secret map[string][]byte, u *url.URL, meant bool) (Identity, error) {
	value := func(key, formerKey string) []byte {
		return []byte(cmp.Or(string(secret[key]), string(secret[formerKey])))
	}
	var (
		own           = auth.Credential{Username: string(secret["username"]), Password: string(secret["password"])}
		config        = secret[".dockerconfigjson"]
		ca, cert, key = value("ca.crt", "caFile"), value("tls.crt", "certFile"), value("tls.key", "keyFile")
	)
	switch {
	case (own.Username == "") != (own.Password == ""):
		return Identity{}, errors.New("it has only one of username and password; add the other")
	case own.Username == "" && len(config)+len(ca)+len(cert)+len(key) == 0:
		return Identity{}, errors.New("it has no login; give it username and password, .dockerconfigjson, ca.crt, or tls.crt and tls.key")
	case !meant:
		own, cert, key = auth.EmptyCredential, nil, nil
	}
	id, err := tlsIdentity(ca, cert, key)
	if err != nil {
		return Identity{}, err
	}
	// The file names hosts and no schemes, so it does not permit sending a password in the clear.
	mayUseConfig := meant || u.Scheme != "http" || IsLoopback(u)
	if id.Credential = own; own == auth.EmptyCredential && len(config) > 0 && mayUseConfig {
		id.Credential, err = configCredential(config, u.Host)
	}
	return id, err
}

// configCredential returns a host's login in the text of a Docker config. It runs no helper.
func configCredential(config []byte, host string) (auth.Credential, error) {
	store, err := credentials.NewMemoryStoreFromDockerConfig(config)
	if err != nil {
		// The error of oras may quote the password.
		return auth.EmptyCredential, errors.New("its .dockerconfigjson is not valid; make it with `kubectl create secret docker-registry`")
	}
	hosts := []string{host}
	if hub := []string{"index.docker.io", "docker.io", "registry-1.docker.io"}; slices.Contains(hub, host) {
		hosts = append(hosts, hub...)
	}
	for _, host := range hosts {
		if found, err := store.Get(context.Background(), host); err != nil || found != auth.EmptyCredential {
			return found, err
		}
	}
	return auth.EmptyCredential, nil
}
