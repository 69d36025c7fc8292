package git

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/config"

	"github.com/kubetend/tend/internal/source/location"
)

const (
	maxSubmodules     = 100
	maxSubmoduleDepth = 4
)

// serverOfURL matches what a relative URL cannot climb out of.
var serverOfURL = regexp.MustCompile(`^(\w+://[^/]*/|[^:]*:)`)

type submodule struct{ path, url string }

func (r *Repository) fetchSubmodules(ctx context.Context, to mount) error {
	urls, err := r.submoduleURLs(to)
	if err != nil {
		return err
	}
	used := map[submodule]*Repository{}
	for _, dir := range slices.Sorted(maps.Keys(r.last.gitlinks)) {
		// Git too leaves the directory empty if .gitmodules does not name it.
		key := submodule{dir, urls[dir]}
		if key.url == "" {
			continue
		}
		if used[key], err = r.fetchSubmodule(ctx, key, to); err != nil {
			return fmt.Errorf("the submodule %q, which ?submodules=false would leave out: %w", dir, err)
		}
	}
	r.submodules = used
	return nil
}

// submoduleURLs returns the URLs in .gitmodules, by path.
func (r *Repository) submoduleURLs(to mount) (map[string]string, error) {
	file, ok := r.last.files[".gitmodules"]
	switch {
	case !ok || len(r.last.gitlinks) == 0:
		return nil, nil
	case len(r.last.gitlinks) > maxSubmodules || to.depth == maxSubmoduleDepth:
		return nil, fmt.Errorf("it is past the limit of %d submodules, %d deep; leave them out with ?submodules=false", maxSubmodules, maxSubmoduleDepth)
	}
	text, err := to.store.Get(file.Sum)
	if err != nil {
		return nil, err
	}
	modules := config.NewModules()
	// The parser's error may quote a password.
	if modules.Unmarshal(text) != nil {
		return nil, errors.New("its .gitmodules is not valid; `git submodule status` says why")
	}
	urls := map[string]string{}
	for _, module := range modules.Submodules {
		urls[module.Path] = module.URL
	}
	return urls, nil
}

func (r *Repository) fetchSubmodule(ctx context.Context, key submodule, to mount) (*Repository, error) {
	child := r.submodules[key]
	if child == nil {
		at, err := submoduleAt(r.at, key.url)
		if err != nil {
			return nil, err
		}
		if child, err = New(at, r.credentials); err != nil {
			return nil, err
		}
	}
	defer child.HangUp()
	to.prefix, to.depth = to.prefix+key.path+"/", to.depth+1
	return child, child.fetch(ctx, r.last.gitlinks[key.path], to)
}

// submoduleAt resolves a submodule's URL against that of its parent.
func submoduleAt(parent location.Repository, url string) (location.Repository, error) {
	switch {
	case strings.HasPrefix(url, "./"), strings.HasPrefix(url, "../"):
		server := serverOfURL.FindString(parent.URL)
		name := path.Join(parent.URL[len(server):], url)
		if name == ".." || strings.HasPrefix(name, "../") {
			return location.Repository{}, errors.New("its relative URL leads out of the server")
		}
		url = server + name
	case strings.HasPrefix(url, "/"):
		url = "file://" + url
	}
	// All of the URL is the repository's name, however many elements it has.
	at, err := location.Location{Repository: parent}.Join(strings.TrimRight(url, "/") + "//")
	if err == nil && (!location.IsURL(url) || at.Kind != location.Git) {
		err = errors.New("its URL is not that of a git repository")
	}
	return at.Repository, err
}
