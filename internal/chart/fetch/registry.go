package fetch

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/disk"
)

const (
	chartLayer       = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
	formerChartLayer = "application/tar+gzip"

	maxTags     = 100_000
	maxTagPages = 2000
)

// fromRegistry returns the archive that a source's digest, tag or range stands for.
func (d *download) fromRegistry(ctx context.Context, src source) (got archive, manifestDigest string, err error) {
	s, err := d.connect(src)
	if err != nil {
		return archive{}, "", err
	}
	defer s.close()
	got, manifestDigest, err = d.pull(ctx, s.repository(ctx), src)
	return got, manifestDigest, explainRegistry(err)
}

func (d *download) pull(ctx context.Context, repo *remote.Repository, src source) (got archive, manifestDigest string, err error) {
	reference := cmp.Or(src.digest, src.tag)
	if reference == "" {
		if reference, err = newestTag(ctx, repo, src.version); err != nil {
			return archive{}, "", err
		}
	}
	manifest, text, err := oras.FetchBytes(ctx, repo, reference, oras.DefaultFetchBytesOptions)
	if err != nil {
		return archive{}, "", err
	}
	layer, err := chartLayerOf(text)
	if err != nil {
		return archive{}, "", err
	}
	got, cached := d.cache.load(record{Digest: layer.Digest.String()})
	if !cached {
		data, err := content.FetchAll(ctx, repo.Blobs(), layer)
		if err != nil {
			return archive{}, "", err
		}
		got = archive{record{Digest: disk.Checksum(data)}, data}
	}
	if version := versionOfTag(reference); isExact(version) {
		got.Version = version
	}
	return got, manifest.Digest.String(), nil
}

func newestTag(ctx context.Context, repo *remote.Repository, wanted string) (string, error) {
	var tags []string
	err := repo.Tags(ctx, "", func(page []string) error {
		if tags = append(tags, page...); len(tags) > maxTags {
			return fmt.Errorf("it is past the limit of %d tags; give an exact version", maxTags)
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return chooseTag(tags, wanted)
}

func chartLayerOf(text []byte) (ocispec.Descriptor, error) {
	var manifest ocispec.Manifest
	if err := json.Unmarshal(text, &manifest); err != nil {
		return ocispec.Descriptor{}, fmt.Errorf("its manifest is not valid: %w", err)
	}
	i := slices.IndexFunc(manifest.Layers, func(layer ocispec.Descriptor) bool {
		return layer.MediaType == chartLayer || layer.MediaType == formerChartLayer
	})
	switch {
	case i < 0:
		return ocispec.Descriptor{}, errors.New("it is no chart, but an image or another artifact; name one that `helm push` has made")
	case manifest.Layers[i].Size > chartfiles.MaxSize:
		return ocispec.Descriptor{}, errArchiveSize
	}
	return manifest.Layers[i], manifest.Layers[i].Digest.Validate()
}

func (s *session) repository(ctx context.Context) *remote.Repository {
	reference := registry.Reference{Registry: s.source.url.Host, Repository: s.source.url.Path[1:]}
	credential := func(ctx context.Context, host string) (auth.Credential, error) {
		switch {
		case host != reference.Host(): // The next page of tags may be anywhere.
			return auth.EmptyCredential, nil
		case s.identity.fromDocker:
			login, err := access.RegistryLogin(ctx, host)
			if err != nil {
				return auth.EmptyCredential, transientError{err}
			}
			return login, nil
		}
		return s.identity.Credential, nil
	}
	return &remote.Repository{
		Reference:       reference,
		Client:          &auth.Client{Client: s.client, Cache: auth.NewCache(), Credential: credential},
		PlainHTTP:       access.IsLoopback(s.source.url) && s.lacksTLS(ctx),
		TagListMaxPages: maxTagPages,
	}
}

// lacksTLS reports whether the registry answers a handshake with something else.
func (s *session) lacksTLS(ctx context.Context) bool {
	req := &http.Request{Method: http.MethodGet, URL: &url.URL{Scheme: "https", Host: s.source.url.Host, Path: "/v2/"}, Header: http.Header{}}
	resp, err := s.RoundTrip(req.WithContext(ctx))
	if err == nil {
		resp.Body.Close()
	}
	_, plain := errors.AsType[tls.RecordHeaderError](err)
	return plain
}

func explainRegistry(err error) error {
	if answer, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		// The registry's own text is left out, as it may repeat what was sent to it.
		var code string
		if len(answer.Errors) > 0 {
			code = answer.Errors[0].Code
		}
		return statusError(answer.URL, answer.StatusCode, code)
	}
	switch {
	case errors.Is(err, auth.ErrBasicCredentialNotFound):
		return transientError{errors.New("the registry wants a login; " + checkLogin)}
	case errors.Is(err, errdef.ErrNotFound):
		return errors.New("the registry has no such chart or version; check both")
	case errors.Is(err, content.ErrMismatchedDigest):
		return errors.New("what the registry sent does not have the digest that it should; tell the registry's owner")
	}
	return err
}
