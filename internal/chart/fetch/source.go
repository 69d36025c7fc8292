package fetch

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"oras.land/oras-go/v2/registry"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/fetch/access"
)

type sourceKind int

const (
	inRepository sourceKind = iota
	inRegistry
	atURL
)

// A source is a [chartspec.Ref] that has been checked and taken apart.
type source struct {
	kind sourceKind
	// url is that of the repository, of the chart in a registry, or of the archive.
	url *url.URL
	// user is what the URL had before its host, or nil.
	user *url.Userinfo
	// name is the chart's in a repository, and repositoryName the repository's in Helm's list.
	name, repositoryName string
	// version is a version or a range. In a registry, a tag or a manifest's digest may choose instead.
	version, tag, digest string
}

var versionedArchive = regexp.MustCompile(`-v?\d+\.\d+\.\d+([-+][\w.+-]+)?\.(tgz|tar\.gz)$`)

// isPinned reports whether the source stands for the same chart for good.
func (s source) isPinned() bool {
	return s.digest != "" || isExact(cmp.Or(versionOfTag(s.tag), s.version)) ||
		s.kind == atURL && versionedArchive.MatchString(s.url.Path)
}

// pinnedTo returns the source of one exact version of the same chart.
func (s source) pinnedTo(version string) source {
	if s.version = version; s.kind == inRegistry {
		s.version, s.tag = "", tagOf(version)
	}
	return s
}

// String names the chart in messages.
func (s source) String() string {
	version := cmp.Or(s.digest, s.tag, s.version)
	if s.kind == inRepository {
		return strings.TrimSpace("chart "+s.name+" "+version) + " of " + strings.TrimSuffix(shown(s.url), "/")
	}
	return strings.TrimSpace("chart " + shown(s.url) + " " + version)
}

func parse(ref chartspec.Ref) (source, error) {
	switch {
	case ref.Chart == "":
		return source{}, errors.New("the chart has no name; give one")
	case ref.Repo != "" && strings.Contains(ref.Chart, "://"):
		return source{}, errors.New("the chart is a URL, and has a repository too; leave one of them out")
	case ref.IsOCI() && ref.Repo != "":
		return parseOCI(strings.TrimSuffix(ref.Repo, "/")+"/"+ref.Chart, ref.Version)
	case ref.IsOCI():
		return parseOCI(ref.Chart, ref.Version)
	case ref.Repo != "":
		return parseHTTP(source{kind: inRepository, name: ref.Chart, version: ref.Version}, ref.Repo)
	case strings.Contains(ref.Chart, "://"):
		return parseHTTP(source{kind: atURL, version: ref.Version}, ref.Chart)
	}
	repository, name, _ := strings.Cut(ref.Chart, "/")
	if name == "" || strings.ContainsAny(repository, ":@") {
		return source{}, errors.New("the chart has no repository; give one, or an oci:// or https:// URL, or begin a local path with ./")
	}
	return parseNamed(repository, name, ref.Version)
}

// parseNamed returns a chart of a repository that `helm repo add` has named.
func parseNamed(repositoryName, name, version string) (source, error) {
	repository, err := access.RepositoryURL(repositoryName)
	if err != nil {
		return source{}, err
	}
	return parseHTTP(source{kind: inRepository, name: name, repositoryName: repositoryName, version: version}, repository)
}

func parseHTTP(s source, rawURL string) (source, error) {
	u, err := url.Parse(rawURL)
	// The error of Parse quotes the URL, where a password cannot be told from the rest.
	if err != nil || u.Host == "" || !isHTTP(u) {
		return source{}, errors.New("the URL of the chart or its repository is not valid; begin it with https://, http:// or oci://, and escape what is special in a password")
	}
	s.url, s.user, u.User, u.Fragment = u, u.User, nil, ""
	if s.kind == inRepository {
		// The URLs of an index are relative to this directory.
		if u.Path = strings.TrimRight(u.Path, "/") + "/"; u.RawPath != "" {
			u.RawPath = strings.TrimRight(u.RawPath, "/") + "/"
		}
	}
	if _, err := parseRange(s.version); err != nil {
		return source{}, fmt.Errorf("%s: %w", s, err)
	}
	return s, nil
}

func parseOCI(reference, version string) (source, error) {
	host, rest, _ := strings.Cut(strings.TrimPrefix(reference, "oci://"), "/")
	rest, digest, _ := strings.Cut(rest, "@")
	repository, tag, _ := strings.Cut(rest, ":")
	s := source{
		kind: inRegistry, url: &url.URL{Scheme: "oci", Host: host, Path: "/" + repository},
		version: version, tag: tagOf(tag), digest: digest,
	}
	// The errors of oras quote the reference, which may have a password by mistake.
	if (registry.Reference{Registry: host, Repository: repository}).Validate() != nil || tag != "" && !isTag(s.tag) ||
		digest != "" && (registry.Reference{Reference: digest}).ValidateReferenceAsDigest() != nil {
		return source{}, errors.New("the chart's reference is not valid; write it as oci://HOST/NAME[:TAG][@sha256:HEX], with the name in lower case and no login")
	}
	_, rangeErr := parseRange(version)
	switch {
	case tag != "" && version != "" && s.tag != tagOf(version):
		return source{}, fmt.Errorf("%s: the tag differs from the version %q; leave one of them out", s, version)
	case tag != "":
		s.version = ""
	case digest == "" && (isExact(versionOfTag(version)) || rangeErr != nil && isTag(version)):
		s.tag, s.version = tagOf(version), ""
	case rangeErr != nil:
		return source{}, fmt.Errorf("%s: %w", s, rangeErr)
	}
	return s, nil
}

func isTag(tag string) bool {
	return registry.Reference{Reference: tag}.ValidateReferenceAsTag() == nil
}

func isHTTP(u *url.URL) bool { return u.Scheme == "http" || u.Scheme == "https" }
