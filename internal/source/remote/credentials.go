// Package remote has what git and OCI sources share: their credentials, an HTTP client that keeps
// those to one origin, and the choice of a version from a range.
package remote

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/kubetend/tend/internal/chart/fetch/access"
)

// The files of a directory of credentials that are for SSH. The others are those of [access.FromSecret].
const (
	PrivateKey = "ssh-privatekey"
	KnownHosts = "known_hosts"
)

// Credentials are a directory with a file for each key, as a mounted Secret has. The files at its
// top are for one server. Those of a subdirectory are for the host that it is named after.
// The zero value has none.
type Credentials struct {
	Dir string
	// Owner is the URL of the server that the top is for, or nil.
	Owner *url.URL
}

// ParseURL returns the URL of a repository, with USER@HOST:PATH as ssh://USER@HOST and an opaque path.
func ParseURL(text string) (*url.URL, error) {
	if server, path, _ := strings.Cut(text, ":"); !strings.HasPrefix(path, "//") {
		user, host, _ := strings.Cut(server, "@")
		return &url.URL{Scheme: "ssh", User: url.User(user), Host: host, Path: path}, nil
	}
	u, err := url.Parse(text)
	if err != nil {
		return nil, errors.New("the URL is not valid")
	}
	return u, nil
}

// DirFor returns the directory to read for a server, and whether its secrets are meant for that
// server. If not, only what it trusts applies.
func (c Credentials) DirFor(u *url.URL) (dir string, meant bool) {
	if c.Dir == "" {
		return "", false
	}
	// A directory names a host and no scheme, so it does not permit sending a password in the clear.
	if host := strings.ToLower(u.Host); filepath.IsLocal(host) && !strings.HasPrefix(host, ".") && (u.Scheme != "http" || access.IsLoopback(u)) {
		if info, err := os.Stat(filepath.Join(c.Dir, host)); err == nil && info.IsDir() {
			return filepath.Join(c.Dir, host), true
		}
	}
	return c.Dir, c.Owner != nil && strings.EqualFold(c.Owner.Host, u.Host) && (u.Scheme != "http" || c.Owner.Scheme == "http")
}

// Withholds reports whether there is a directory, and its secrets are not meant for a server.
func (c Credentials) Withholds(u *url.URL) bool {
	dir, meant := c.DirFor(u)
	return dir != "" && !meant
}

// Identity reads what there is for an HTTP server or a registry.
func (c Credentials) Identity(u *url.URL) (access.Identity, error) {
	dir, meant := c.DirFor(u)
	if dir == "" {
		return access.Identity{}, nil
	}
	if _, err := os.Stat(dir); err != nil {
		return access.Identity{}, fmt.Errorf("--credentials: %w", err)
	}
	secret := map[string][]byte{}
	for _, key := range []string{"username", "password", ".dockerconfigjson", "ca.crt", "tls.crt", "tls.key"} {
		value, err := os.ReadFile(filepath.Join(dir, key))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return access.Identity{}, fmt.Errorf("--credentials: %w", err)
		}
		// An editor ends a file with a newline.
		if text := strings.TrimRight(string(value), "\r\n"); text != "" {
			secret[key] = []byte(text)
		}
	}
	if len(secret) == 0 {
		return access.Identity{}, nil
	}
	id, err := access.FromSecret(secret, u, meant)
	if err != nil {
		return access.Identity{}, fmt.Errorf("the credentials in %s: %w", dir, err)
	}
	return id, nil
}
