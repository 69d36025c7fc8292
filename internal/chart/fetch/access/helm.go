package access

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"strings"

	"helm.sh/helm/v4/pkg/helmpath"
	"oras.land/oras-go/v2/registry/remote/auth"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/disk"
)

// A helmRepository is an entry of Helm's repositories.yaml. Its pass_credentials_all is not
// honoured, as that hands the password to whichever host the index names.
type helmRepository struct {
	Name, URL, Username, Password string
	CAFile, CertFile, KeyFile     string
	Insecure                      bool `json:"insecure_skip_tls_verify"`
}

func helmRepositories() ([]helmRepository, error) {
	path := cmp.Or(os.Getenv("HELM_REPOSITORY_CONFIG"), helmpath.ConfigPath("repositories.yaml"))
	if !exists(path) {
		return nil, nil
	}
	data, err := disk.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var file struct{ Repositories []helmRepository }
	// The parser's error may quote a password.
	if yaml.Unmarshal(data, &file) != nil {
		return nil, fmt.Errorf("%s is not a valid list of repositories; `helm repo list` says why", path)
	}
	return file.Repositories, nil
}

// exists is false too where a container's user may not look into its home directory.
func exists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

// RepositoryURL returns the URL that `helm repo add` has given a name.
func RepositoryURL(name string) (string, error) {
	repositories, err := helmRepositories()
	if err != nil {
		return "", err
	}
	for _, r := range repositories {
		if r.Name == name {
			return r.URL, nil
		}
	}
	return "", fmt.Errorf("no repository is named %q; give its URL or run `helm repo add`, or begin a local path with ./", name)
}

// FromHelm returns what Helm has for a URL in the repository of that name or, if the name is
// empty, in the innermost repository that it is in.
func FromHelm(u *url.URL, name string) (Identity, error) {
	repositories, err := helmRepositories()
	if err != nil {
		return Identity{}, err
	}
	var best helmRepository
	for _, r := range repositories {
		if r.contains(u) && (r.Name == name || name == "" && len(r.URL) > len(best.URL)) {
			best = r
		}
	}
	var pem [3][]byte
	for i, path := range []string{best.CAFile, best.CertFile, best.KeyFile} {
		if path == "" {
			continue
		}
		if pem[i], err = os.ReadFile(path); err != nil {
			return Identity{}, fmt.Errorf("the repository %q of `helm repo add`: %w", best.Name, err)
		}
	}
	id, err := tlsIdentity(pem[0], pem[1], pem[2])
	if err != nil {
		return Identity{}, fmt.Errorf("the repository %q of `helm repo add`: %w", best.Name, err)
	}
	id.Credential, id.Insecure = auth.Credential{Username: best.Username, Password: best.Password}, best.Insecure
	return id, nil
}

func (r helmRepository) contains(u *url.URL) bool {
	own, err := url.Parse(r.URL)
	return err == nil && OriginOf(own) == OriginOf(u) && strings.HasPrefix(u.Path+"/", strings.TrimRight(own.Path, "/")+"/")
}
