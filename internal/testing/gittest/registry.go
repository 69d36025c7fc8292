package gittest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"log"
	"maps"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content/file"
	"oras.land/oras-go/v2/registry/remote"
)

// A Registry is go-containerregistry's, over plain HTTP.
type Registry struct {
	// URL is "oci://127.0.0.1:PORT". An artifact is at URL/NAME:TAG.
	URL string
	Gate

	t testing.TB
	// back leads past the gate.
	back *httptest.Server
}

// NewRegistry starts an empty registry, which ends with the test.
func NewRegistry(t testing.TB) *Registry {
	content := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	r := &Registry{t: t, back: httptest.NewServer(content)}
	front := httptest.NewServer(r.guard(content.ServeHTTP))
	t.Cleanup(r.back.Close)
	t.Cleanup(front.Close)
	r.URL = "oci://" + front.Listener.Addr().String()
	return r
}

func (r *Registry) repository(name string) *remote.Repository {
	repo, err := remote.NewRepository(r.back.Listener.Addr().String() + "/" + name)
	check(r.t, err)
	repo.PlainHTTP, repo.Client = true, r.back.Client()
	return repo
}

// PushFlux adds files as `flux push artifact` does, and returns the digest. A content "-> TARGET" makes a link.
func (r *Registry) PushFlux(name, tag string, files map[string]string) string {
	r.t.Helper()
	ctx, repo := r.t.Context(), r.repository(name)
	config, err := oras.PushBytes(ctx, repo, "application/vnd.cncf.flux.config.v1+json", []byte("{}"))
	check(r.t, err)
	layer, err := oras.PushBytes(ctx, repo, "application/vnd.cncf.flux.content.v1.tar+gzip", r.archive(files))
	check(r.t, err)
	manifest := ocispec.Manifest{MediaType: ocispec.MediaTypeImageManifest, Config: config, Layers: []ocispec.Descriptor{layer}}
	manifest.SchemaVersion = 2
	text, err := json.Marshal(manifest)
	check(r.t, err)
	pushed, err := oras.TagBytes(ctx, repo, manifest.MediaType, text, tag)
	check(r.t, err)
	return pushed.Digest.String()
}

func (r *Registry) archive(files map[string]string) []byte {
	var buffer bytes.Buffer
	zipped := gzip.NewWriter(&buffer)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if target, ok := strings.CutPrefix(files[name], "-> "); ok {
			check(r.t, archive.WriteHeader(&tar.Header{Name: name, Typeflag: tar.TypeSymlink, Linkname: target}))
			continue
		}
		check(r.t, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(files[name]))}))
		_, err := io.WriteString(archive, files[name])
		check(r.t, err)
	}
	check(r.t, archive.Close())
	check(r.t, zipped.Close())
	return buffer.Bytes()
}

// PushORAS adds files with the library of `oras push`, which is given each file and directory
// at their top. It returns the digest.
func (r *Registry) PushORAS(name, tag string, files map[string]string) string {
	r.t.Helper()
	ctx, work := r.t.Context(), Repo{t: r.t, Dir: r.t.TempDir()}
	work.Write(files)
	store, err := file.New(work.Dir)
	check(r.t, err)
	defer func() { check(r.t, store.Close()) }()
	entries, err := os.ReadDir(work.Dir)
	check(r.t, err)
	var options oras.PackManifestOptions
	for _, entry := range entries {
		layer, err := store.Add(ctx, entry.Name(), "", filepath.Join(work.Dir, entry.Name()))
		check(r.t, err)
		options.Layers = append(options.Layers, layer)
	}
	manifest, err := oras.PackManifest(ctx, store, oras.PackManifestVersion1_1, oras.MediaTypeUnknownArtifact, options)
	check(r.t, err)
	check(r.t, store.Tag(ctx, manifest, tag))
	_, err = oras.Copy(ctx, store, tag, r.repository(name), tag, oras.DefaultCopyOptions)
	check(r.t, err)
	return manifest.Digest.String()
}
