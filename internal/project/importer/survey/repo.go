// Package survey reads a repository for an import. It uses no cluster, no network and no key, so
// what it returns shows which objects there are, and must never be applied.
package survey

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/gitdir"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/source/location"
)

// lastOfURL matches the name of a repository.
var lastOfURL = regexp.MustCompile(`([^/:]+?)(?:\.git)?/*$`)

// A Repo is a checkout. Its paths are slash-separated, and relative to its top.
type Repo struct {
	top string
	// dir is where the import starts.
	dir string
	// origin ends the URL of its remote, if that is known.
	origin string
	text   *plaintext.Reader
}

// Open returns the git work tree that a directory is in, or else that directory.
func Open(dir string) (*Repo, error) {
	absolute, err := disk.Absolute(dir)
	if err != nil {
		return nil, err
	}
	absolute, isDir, err := disk.Resolve(absolute)
	if err != nil || !isDir {
		return nil, fmt.Errorf("%s is no directory; name a checkout, or a directory in one", dir)
	}
	r := &Repo{top: cmp.Or(gitdir.Top(absolute), absolute), text: plaintext.NewSealedReader()}
	r.dir, r.origin = r.relative(absolute), gitdir.Repository(r.top)
	return r, nil
}

// Name returns what the repository is called.
func (r *Repo) Name() string { return cmp.Or(r.origin, filepath.Base(r.top)) }

// Dir returns the directory that was opened.
func (r *Repo) Dir() string { return r.dir }

// IsOrigin reports whether a URL may be that of the repository, and whether that is known.
func (r *Repo) IsOrigin(url string) (may, known bool) {
	name := lastOfURL.FindStringSubmatch(url)
	return r.origin == "" || name != nil && strings.EqualFold(name[1], r.origin), r.origin != ""
}

// Path returns where a path of the repository is on the disk.
func (r *Repo) Path(rel string) string { return filepath.Join(r.top, filepath.FromSlash(rel)) }

// Has reports whether a path exists.
func (r *Repo) Has(rel string) bool {
	_, err := os.Stat(r.Path(rel))
	return err == nil
}

func (r *Repo) relative(absolute string) string {
	rel, _ := filepath.Rel(r.top, absolute) // Both are absolute.
	return filepath.ToSlash(rel)
}

// Clean returns a path as Flux and Argo CD take it: from the top, which it cannot leave.
func Clean(written string) string { return cmp.Or(path.Clean("/" + written)[1:], ".") }

// Within reports whether a path is a directory, or below it.
func Within(rel, dir string) bool { return dir == "." || rel == dir || strings.HasPrefix(rel, dir+"/") }

// URL returns the path of an app that is in another repository. Its error does not repeat the URL.
func URL(kind location.Kind, url, ref, dir string) (string, error) {
	text := location.Location{Repository: location.Repository{Kind: kind, URL: strings.TrimSuffix(url, "/"), Ref: ref}, Path: dir}.String()
	parsed, err := location.Parse(text)
	switch {
	case errors.Is(err, location.ErrPassword):
		return "", err
	case err != nil, parsed.Kind != kind:
		return "", errors.New("its URL and its ref do not make a URL that tend can fetch")
	}
	return text, nil
}
