package access

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"helm.sh/helm/v4/pkg/helmpath"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
)

// RegistryLogin returns what `helm registry login` or else `docker login` has stored for a host.
// It may run a credential helper.
func RegistryLogin(ctx context.Context, host string) (auth.Credential, error) {
	home, _ := os.UserHomeDir()
	paths := []string{cmp.Or(os.Getenv("HELM_REGISTRY_CONFIG"), helmpath.ConfigPath("registry", "config.json"))}
	if dir := os.Getenv("DOCKER_CONFIG"); dir != "" || home != "" {
		paths = append(paths, filepath.Join(cmp.Or(dir, filepath.Join(home, ".docker")), "config.json"))
	}
	for _, path := range paths {
		if !exists(path) {
			continue
		}
		var found auth.Credential
		store, err := credentials.NewStore(path, credentials.StoreOptions{})
		if err == nil {
			found, err = credentials.Credential(store)(ctx, host)
		}
		if notRun, ok := errors.AsType[*exec.Error](err); ok {
			return found, fmt.Errorf("%s names a credential helper that cannot be run: %w; install it", path, notRun)
		}
		if err != nil {
			// The error may quote the password, or all that a helper has printed.
			return found, fmt.Errorf("%s or its credential helper gives no valid login for %s; log in again", path, host)
		}
		if found != auth.EmptyCredential {
			return found, nil
		}
	}
	return auth.EmptyCredential, nil
}
