package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/chart/fetch/index"
	"github.com/kubetend/tend/internal/disk"
)

const maxIndex = 256 << 20

var errArchiveSize = fmt.Errorf("the archive is larger than the limit of %d MiB", chartfiles.MaxSize>>20)

// fromRepository chooses a version in the repository's index, and returns its archive.
func (d *download) fromRepository(ctx context.Context, s *session, src source, last archive) (archive, error) {
	header := http.Header{}
	if last.ETag != "" {
		header.Set("If-None-Match", last.ETag)
	}
	resp, err := s.get(ctx, src.url.JoinPath("index.yaml"), header)
	if err != nil {
		return archive{}, err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusNotModified {
		return last, nil
	}
	release, err := chooseRelease(http.MaxBytesReader(nil, resp.Body, maxIndex), src)
	if err != nil {
		return archive{}, err
	}
	// The rest of the index is not needed.
	resp.Body.Close()
	got, err := d.release(ctx, s, src, release)
	got.Version, got.ETag = release.Version, resp.Header.Get("ETag")
	return got, err
}

func chooseRelease(body io.Reader, src source) (index.Release, error) {
	releases, err := index.Read(body, src.name)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = fmt.Errorf("it is larger than the limit of %d MiB; name the URL of the chart's archive", maxIndex>>20)
	}
	if err != nil {
		return index.Release{}, fmt.Errorf("index.yaml: %w", err)
	}
	versions := make([]string, len(releases))
	for i, r := range releases {
		versions[i] = r.Version
	}
	i, err := choose(versions, src.version)
	if err != nil {
		return index.Release{}, err
	}
	return releases[i], nil
}

// release returns the archive of an entry of the index, from the cache if it is there.
func (d *download) release(ctx context.Context, s *session, src source, r index.Release) (archive, error) {
	digest := "sha256:" + strings.TrimPrefix(strings.ToLower(r.Digest), "sha256:")
	verifiable := sha256Digest.MatchString(digest)
	if !verifiable && r.Digest != "" {
		d.warnings = append(d.warnings, "the digest in the index is no SHA-256, so the archive is not verified")
	}
	got, cached := d.cache.load(record{Digest: digest})
	if !verifiable {
		got, cached = d.cache.recall(src.pinnedTo(r.Version))
	}
	if cached {
		return got, nil
	}
	got, manifestDigest, err := d.follow(ctx, s, src, r)
	if err == nil && verifiable && digest != got.Digest && digest != manifestDigest {
		return archive{}, fmt.Errorf("the archive of version %s has the digest %s, and the index says %s; tell the repository's owner", r.Version, got.Digest, digest)
	}
	return got, err
}

// follow downloads what an entry of the index points to, which may be in a registry.
func (d *download) follow(ctx context.Context, s *session, src source, r index.Release) (got archive, manifestDigest string, err error) {
	u, err := src.url.Parse(r.URLs[0])
	switch {
	case err == nil && u.Scheme == "oci":
		target, err := parseOCI(r.URLs[0], "")
		if err != nil {
			return archive{}, "", fmt.Errorf("index.yaml: %w", err)
		}
		if target.tag == "" && target.digest == "" {
			target = target.pinnedTo(r.Version)
		}
		return d.fromRegistry(ctx, target)
	case err != nil, !isHTTP(u):
		return archive{}, "", fmt.Errorf("index.yaml: version %s has no valid http, https or oci URL; tell the repository's owner", r.Version)
	case u.RawQuery == "" && access.OriginOf(u) == access.OriginOf(src.url):
		// The repository's query is a login, such as a signature for a bucket.
		u.RawQuery = src.url.RawQuery
	}
	got, err = s.archive(ctx, u)
	return got, "", err
}

func (s *session) archive(ctx context.Context, u *url.URL) (archive, error) {
	// Some servers call a .tgz gzip-encoded, and net/http would then unzip it.
	resp, err := s.get(ctx, u, http.Header{"Accept-Encoding": {"identity"}})
	if err != nil {
		return archive{}, err
	}
	defer resp.Body.Close()
	if resp.ContentLength > chartfiles.MaxSize {
		return archive{}, errArchiveSize
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, chartfiles.MaxSize+1))
	switch {
	case err != nil:
		return archive{}, fmt.Errorf("%s: %w", shown(u), err)
	case len(data) > chartfiles.MaxSize:
		return archive{}, errArchiveSize
	}
	return archive{record{Digest: disk.Checksum(data)}, data}, nil
}

// get returns an answer with the content, or one of "not modified" if the header asks for that.
func (s *session) get(ctx context.Context, u *url.URL, header http.Header) (*http.Response, error) {
	req := &http.Request{Method: http.MethodGet, URL: u, Header: header}
	resp, err := s.client.Do(req.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	if resp.StatusCode == http.StatusOK || resp.StatusCode == http.StatusNotModified && header.Get("If-None-Match") != "" {
		return resp, nil
	}
	resp.Body.Close()
	return nil, statusError(resp.Request.URL, resp.StatusCode, "")
}
