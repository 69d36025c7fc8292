package location

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	scheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*://`)
	// scp matches user@host: and, so that it can be refused, user:password@host:.
	scp    = regexp.MustCompile(`^[a-zA-Z][\w.-]*(:[^@/]*)?@[a-zA-Z0-9][\w.-]*:`)
	digest = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)
	// token matches the user names that are access tokens, as GitHub and GitLab accept them.
	token    = regexp.MustCompile(`^(gh[pousr]_|github_pat_|glpat-|[0-9a-zA-Z]{40,}$)`)
	artifact = regexp.MustCompile(`^[a-z0-9]+([._-]+[a-z0-9]+)*(/[a-z0-9]+([._-]+[a-z0-9]+)*)*$`)
)

// ErrPassword refuses a URL that holds a password or a token. It does not repeat the URL.
var ErrPassword = errors.New("the URL holds a password or a token, which would be shown and recorded; " +
	"give it with --credentials, git's credential helper or Docker's store")

// gitHub may be named without a scheme, as kustomize allows.
const gitHub = "github.com/"

// IsURL reports whether text names a repository, and not a local path. A local path that looks like a URL starts with "./".
func IsURL(text string) bool {
	text = strings.TrimPrefix(text, "git::")
	return scheme.MatchString(text) || scp.MatchString(text) || strings.HasPrefix(text, gitHub)
}

// Parse reads a local path, a git URL as kustomize writes it, or the URL of an OCI artifact:
//
//	https://example.com/team/repo.git//dir?ref=main
//	ssh://git@example.com/team/repo.git//dir?ref=v1.x
//	git@example.com:team/repo.git
//	file:///srv/repo//dir
//	oci://example.com/team/name:tag//dir
//	oci://example.com/team/name@sha256:…
func Parse(text string) (Location, error) {
	if !IsURL(text) {
		return Location{Path: text}, nil
	}
	text = strings.TrimPrefix(text, "git::")
	if strings.HasPrefix(text, gitHub) {
		text = "https://" + text
	}
	if holdsPassword(text) {
		return Location{}, ErrPassword
	}
	address, query, _ := strings.Cut(text, "?")
	l, err := parseAddress(address)
	if err == nil {
		err = l.parseQuery(query)
	}
	if err != nil {
		// The query is left out, because some servers take a token there.
		return Location{}, fmt.Errorf("%s: %w", address, err)
	}
	return l, nil
}

// holdsPassword does not use net/url, which quotes the text in its errors, and takes
// a password with a slash in it for a port and a path.
func holdsPassword(text string) bool {
	if m := scp.FindStringSubmatch(text); m != nil && !scheme.MatchString(text) {
		return m[1] != ""
	}
	rest := text[len(scheme.FindString(text)):]
	before, _, found := strings.Cut(rest, "@")
	if !found {
		return false
	}
	authority, _, hasPath := strings.Cut(before, "/")
	if !hasPath {
		return strings.Contains(before, ":") || token.MatchString(before)
	}
	_, port, hasPort := strings.Cut(authority[strings.LastIndex(authority, "]")+1:], ":")
	_, err := strconv.ParseUint(port, 10, 16)
	return hasPort && err != nil
}

func parseAddress(address string) (Location, error) {
	if strings.ContainsFunc(address, unicode.IsControl) {
		return Location{}, errors.New("the URL holds a control character")
	}
	prefix := strings.ToLower(scheme.FindString(address))
	rest := address[len(prefix):]
	switch prefix {
	case "":
		prefix = scp.FindString(address)
		return parseGit(prefix, address[len(prefix):])
	case "file://":
		if !strings.HasPrefix(rest, "/") {
			return Location{}, errors.New("a file:// URL needs an absolute path, as in file:///srv/repo.git")
		}
		return parseGit("file:///", rest[1:])
	case "https://", "http://", "ssh://", "oci://":
		host, name, _ := strings.Cut(rest, "/")
		if u, err := url.Parse(prefix + host); err != nil || u.Hostname() == "" || strings.HasPrefix(host, "-") {
			return Location{}, errors.New("the URL has no valid host")
		}
		if prefix == "oci://" {
			return parseOCI(prefix+host+"/", name)
		}
		return parseGit(prefix+host+"/", name)
	}
	return Location{}, fmt.Errorf("the scheme %s is not supported; use https://, ssh://, file:// or oci://", prefix)
}

func parseGit(server, rest string) (Location, error) {
	name, dir := splitRepository(rest, server == "file:///")
	if name = strings.TrimSuffix(name, "/"); name == "" {
		return Location{}, errors.New("the URL names no repository")
	}
	return within(Repository{Kind: Git, URL: server + name}, dir)
}

// splitRepository finds where the repository's name ends, as kustomize does: at "//", after the
// element that follows Azure's "_git", after ".git", or else after an owner and a name.
func splitRepository(rest string, onDisk bool) (name, dir string) {
	if name, dir, ok := strings.Cut(rest, "//"); ok {
		return name, dir
	}
	elements := strings.Split(rest, "/")
	end := len(elements)
	if !onDisk {
		end = min(2, end)
	}
	for i, e := range elements {
		if strings.HasSuffix(e, ".git") || i > 0 && elements[i-1] == "_git" {
			end = i + 1
			break
		}
	}
	return strings.Join(elements[:end], "/"), strings.Join(elements[end:], "/")
}

func parseOCI(server, rest string) (Location, error) {
	rest, dir, _ := strings.Cut(rest, "//")
	rest, sum, pinned := strings.Cut(rest, "@")
	name, tag, _ := strings.Cut(rest, ":")
	switch {
	case strings.Contains(server, "@"):
		return Location{}, errors.New("the URL of an artifact has no user; use docker login or --credentials")
	case !artifact.MatchString(name):
		return Location{}, errors.New("the URL names no artifact; write oci://HOST/NAME:TAG, with the name in lower case")
	case pinned && !digest.MatchString(sum):
		return Location{}, errors.New("a digest is sha256: and 64 hexadecimal digits")
	case strings.Contains(tag, "/"):
		return Location{}, errors.New("a directory follows two slashes, as in oci://HOST/NAME:TAG//DIR")
	}
	return within(Repository{Kind: OCI, URL: server + name, Ref: cmp.Or(sum, tag)}, dir)
}

func within(r Repository, dir string) (Location, error) {
	dir = path.Clean(strings.TrimLeft(dir, "/"))
	if !filepath.IsLocal(dir) {
		return Location{}, errors.New("the directory leads out of the repository")
	}
	return Location{Repository: r, Path: dir}, nil
}

// parseQuery does not use url.ParseQuery, which would turn the plus of v1.0.0+build into a space.
func (l *Location) parseQuery(query string) error {
	var ref, version string
	for pair := range strings.SplitSeq(query, "&") {
		key, value, _ := strings.Cut(pair, "=")
		value, err := url.PathUnescape(value)
		if err != nil || strings.ContainsFunc(value, unicode.IsControl) {
			return errors.New("the query is not properly escaped")
		}
		switch key {
		case "", "timeout": // The timeout is that of kustomize's git commands.
		case "ref":
			ref = value
		case "version":
			version = value
		case "submodules":
			with, err := strconv.ParseBool(value)
			if err != nil {
				return errors.New("submodules must be true or false")
			}
			l.NoSubmodules = !with && l.Kind == Git
		default:
			return errors.New("the query may have only ref, version, submodules and timeout")
		}
	}
	if ref = cmp.Or(ref, version); ref != "" && l.Ref != "" {
		return errors.New("the URL has both a tag and a ref")
	}
	l.Ref = cmp.Or(l.Ref, ref)
	return nil
}
