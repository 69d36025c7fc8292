// Package oci fetches the files of an artifact in a registry, as `flux push artifact` or `oras push` has made it.
package oci

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry"
	orasremote "oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/errcode"

	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/source/checkout"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/remote"
)

const (
	chartConfig = "application/vnd.cncf.helm.config.v1+json"
	chartLayer  = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"

	maxTags     = 100_000
	maxTagPages = 2000
)

var (
	// ErrChart is the error of an artifact that `helm push` has made.
	ErrChart = errors.New("it is a Helm chart, and not an artifact of files; name it without a directory, or in a Chart")
	// ErrNotFound is the error of a name, a tag or a digest that the registry does not have.
	ErrNotFound = errors.New("the registry has no such artifact or tag; check both")
)

// A Repository is the artifacts of one name. It is not safe for concurrent use.
type Repository struct {
	url         *url.URL
	ref         string
	credentials remote.Credentials
	// tokens outlive a fetch, so that a poll is one request for as long as the registry accepts them.
	tokens auth.Cache
	// plain says whether the registry lacks TLS, once that is known.
	plain *bool

	// These last until HangUp.
	client *http.Client
	repo   *orasremote.Repository
}

// New returns a repository. It makes no request.
func New(at location.Repository, credentials remote.Credentials) (*Repository, error) {
	u, err := remote.ParseURL(at.URL)
	if err != nil {
		return nil, err
	}
	return &Repository{url: u, ref: cmp.Or(at.Ref, "latest"), credentials: credentials, tokens: auth.NewCache()}, nil
}

// HangUp closes the connections, and drops the credentials. The next call reads them anew.
func (r *Repository) HangUp() {
	if r.client != nil {
		r.client.CloseIdleConnections()
	}
	r.client, r.repo = nil, nil
}

// Forget has nothing to do, as no fetch relies on an earlier one.
func (*Repository) Forget() {}

// Ancestors returns nothing, as artifacts have no history.
func (*Repository) Ancestors(context.Context, string, int, *checkout.Store) ([]string, error) {
	return nil, nil
}

// Resolve returns the digest that the ref stands for now.
func (r *Repository) Resolve(ctx context.Context) (string, error) {
	if isDigest(r.ref) {
		return r.ref, nil
	}
	if err := r.connect(ctx); err != nil {
		return "", err
	}
	tag, err := r.tag(ctx)
	if err != nil {
		return "", explain(err)
	}
	manifest, err := r.repo.Resolve(ctx, tag)
	return manifest.Digest.String(), explain(err)
}

func isDigest(ref string) bool {
	return registry.Reference{Reference: ref}.ValidateReferenceAsDigest() == nil
}

func (r *Repository) tag(ctx context.Context) (string, error) {
	if !remote.IsRange(r.ref) {
		return r.ref, nil
	}
	var tags []string
	err := r.repo.Tags(ctx, "", func(page []string) error {
		if tags = append(tags, page...); len(tags) > maxTags {
			return fmt.Errorf("it is past the limit of %d tags; name a tag, and not a range", maxTags)
		}
		return nil
	})
	if err != nil || slices.Contains(tags, r.ref) {
		return r.ref, err
	}
	return remote.Newest(tags, r.ref)
}

// Fetch returns the files of the artifact with a digest, and puts their contents into a store.
func (r *Repository) Fetch(ctx context.Context, digest string, into *checkout.Store) (checkout.Listing, error) {
	if !isDigest(digest) {
		return nil, fmt.Errorf("%q is not a digest; write sha256: and all 64 digits", digest)
	}
	if err := r.connect(ctx); err != nil {
		return nil, err
	}
	_, text, err := oras.FetchBytes(ctx, r.repo, digest, oras.DefaultFetchBytesOptions)
	if err != nil {
		return nil, explain(err)
	}
	layers, err := layersOf(text)
	if err != nil {
		return nil, err
	}
	u := unpacker{listing: checkout.Listing{}, store: into, alone: len(layers) == 1}
	for _, layer := range layers {
		if err := u.fetch(ctx, r.repo.Blobs(), layer); err != nil {
			return nil, explain(err)
		}
	}
	return u.listing, u.listing.Mark("", path.Base(r.url.Path), into)
}

func layersOf(text []byte) ([]ocispec.Descriptor, error) {
	var manifest ocispec.Manifest
	if err := json.Unmarshal(text, &manifest); err != nil {
		return nil, fmt.Errorf("its manifest is not valid: %w", err)
	}
	switch {
	case manifest.Config.MediaType == chartConfig, slices.ContainsFunc(manifest.Layers, func(l ocispec.Descriptor) bool { return l.MediaType == chartLayer }):
		return nil, ErrChart
	case len(manifest.Layers) == 0:
		return nil, errNoFiles
	}
	return manifest.Layers, nil
}

func (r *Repository) connect(ctx context.Context) error {
	if r.repo != nil {
		return nil
	}
	id, err := r.credentials.Identity(r.url)
	if err != nil {
		return err
	}
	reference := registry.Reference{Registry: r.url.Host, Repository: r.url.Path[1:]}
	login := func(ctx context.Context, host string) (auth.Credential, error) {
		switch {
		case host != reference.Host(): // The next page of tags may be anywhere.
			return auth.EmptyCredential, nil
		case id.Credential != auth.EmptyCredential:
			return id.Credential, nil
		}
		return access.RegistryLogin(ctx, host)
	}
	r.client = remote.NewClient(r.url, id)
	r.repo = &orasremote.Repository{
		Reference:       reference,
		Client:          &auth.Client{Client: r.client, Cache: r.tokens, Credential: login},
		PlainHTTP:       access.IsLoopback(r.url) && r.lacksTLS(ctx),
		TagListMaxPages: maxTagPages,
	}
	return nil
}

// lacksTLS reports whether the registry answers a handshake with something else.
func (r *Repository) lacksTLS(ctx context.Context) bool {
	if r.plain == nil {
		req := &http.Request{Method: http.MethodGet, URL: &url.URL{Scheme: "https", Host: r.url.Host, Path: "/v2/"}, Header: http.Header{}}
		resp, err := r.client.Transport.RoundTrip(req.WithContext(ctx))
		if err == nil {
			resp.Body.Close()
		}
		_, plain := errors.AsType[tls.RecordHeaderError](err)
		if err != nil && !plain {
			return false
		}
		r.plain = &plain
	}
	return *r.plain
}

func explain(err error) error {
	const checkLogin = "check the name, and the login in --credentials or of `docker login`"
	// The registry's own text is left out, as it may repeat what was sent to it.
	if answer, ok := errors.AsType[*errcode.ErrorResponse](err); ok {
		advice := "try again later"
		switch answer.StatusCode {
		case http.StatusNotFound:
			return ErrNotFound
		case http.StatusUnauthorized, http.StatusForbidden:
			advice = checkLogin
		}
		return fmt.Errorf("the registry answers %d %s; %s", answer.StatusCode, http.StatusText(answer.StatusCode), advice)
	}
	switch {
	case errors.Is(err, auth.ErrBasicCredentialNotFound):
		return errors.New("the registry wants a login; " + checkLogin)
	case errors.Is(err, errdef.ErrNotFound):
		return ErrNotFound
	case errors.Is(err, content.ErrMismatchedDigest):
		return errors.New("what the registry sent does not have the digest that it should; tell the registry's owner")
	}
	return err
}
