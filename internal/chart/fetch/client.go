package fetch

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/fetch/access"
)

const maxDuration = 10 * time.Minute

// A Client fetches charts. It is safe for concurrent use, and processes may share its cache.
type Client struct {
	// CacheDir is empty for $TEND_CACHE_DIR, or else "tend" in the user's cache directory. If it
	// cannot be written, each call downloads anew.
	CacheDir string
	// Tenant, if set, names somebody who may use no login but the one that a call is given. The
	// cache has for a tenant only what that tenant has fetched.
	Tenant string
}

// A Result is a chart that was fetched.
type Result struct {
	// Version is the one that was chosen, and Digest is "sha256:" and the hash of its archive.
	Version, Digest string
	// Files are as package chartfiles gives them.
	Files []chartspec.File
	// Floating says that a later call may give another chart: the version was a range or empty,
	// or neither a tag nor an archive's name was an exact version.
	Floating bool
	Warnings []string
}

// Chart returns the chart that ref names, as it was packaged. The forms of ref are a name and an
// http(s) or oci Repo; "oci://HOST/NAME" with or without ":TAG" and "@DIGEST"; the URL of an
// archive; and "REPOSITORY/NAME", by Helm's repositories.yaml.
func (c *Client) Chart(ctx context.Context, ref chartspec.Ref, login Login) (Result, error) {
	src, err := parse(ref)
	if err != nil {
		return Result{}, access.Redacted(err)
	}
	return c.fetch(ctx, src, newKeyring(ctx, login, access.OriginOf(src.url)))
}

// Cached reports whether the cache has a chart for ref. It makes no request.
func (c *Client) Cached(ref chartspec.Ref) bool {
	src, err := parse(ref)
	if err != nil {
		return false
	}
	_, known := openCache(c.CacheDir).recall(src)
	return known
}

// ChartAt is [Client.Chart] with a version in place of any range. A ref that has a tag, a digest or
// an archive has no range, and gives what it stands for now.
func (c *Client) ChartAt(ctx context.Context, ref chartspec.Ref, version string, login Login) (Result, error) {
	src, err := parse(ref)
	if err != nil {
		return Result{}, access.Redacted(err)
	}
	if !src.isPinned() && src.tag == "" && src.kind != atURL {
		src.version = version
	}
	return c.fetch(ctx, src, newKeyring(ctx, login, access.OriginOf(src.url)))
}

func (c *Client) fetch(ctx context.Context, src source, keys keyring) (Result, error) {
	d := download{cache: openCache(c.CacheDir), keys: keys}
	if c.Tenant != "" {
		if src.repositoryName != "" {
			return Result{}, fmt.Errorf("an app with a serviceAccount cannot use the repository %q of Helm's list; give its URL", src.repositoryName)
		}
		d.cache, d.keys.onlySecret = d.cache.of(c.Tenant), true
	}
	result, err := d.run(ctx, src)
	if err != nil {
		return Result{}, access.Redacted(fmt.Errorf("%s: %w", src, err))
	}
	for _, warning := range d.warnings {
		result.Warnings = append(result.Warnings, access.Redact(fmt.Sprintf("%s: %s", src, warning)))
	}
	return result, nil
}

// A download is the fetching of one chart.
type download struct {
	cache    cache
	keys     keyring
	warnings []string
}

func (d *download) run(ctx context.Context, src source) (Result, error) {
	last, known := d.cache.recall(src)
	if known && src.isPinned() {
		return open(src, last)
	}
	got, err := d.fromServer(ctx, src, last)
	if known && Transient(err) && ctx.Err() == nil {
		result, openErr := open(src, last)
		d.warnings = append(d.warnings, fmt.Sprintf("using version %s from the cache, which may not be the newest: %v", result.Version, err))
		return result, openErr
	}
	if err != nil {
		return Result{}, err
	}
	result, err := open(src, got)
	if err == nil && got.record != last.record {
		d.cache.keep(src, got)
	}
	return result, err
}

// fromServer asks the server what src stands for now. last is its previous answer, or zero.
func (d *download) fromServer(ctx context.Context, src source, last archive) (archive, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxDuration, fmt.Errorf("not done within the limit of %v", maxDuration))
	defer cancel()
	if src.kind == inRegistry {
		got, _, err := d.fromRegistry(ctx, src)
		return got, err
	}
	s, err := d.connect(src)
	if err != nil {
		return archive{}, err
	}
	defer s.close()
	if src.kind == atURL {
		return s.archive(ctx, src.url)
	}
	return d.fromRepository(ctx, s, src, last)
}

func open(src source, a archive) (Result, error) {
	files, err := chartfiles.Archive(bytes.NewReader(a.data))
	if err != nil {
		return Result{}, err
	}
	_, version := chartfiles.Name(files)
	// Where the version has not chosen the archive, it must not be passed over in silence.
	if src.version != "" && (src.kind == atURL || src.digest != "") {
		if _, err := choose([]string{version}, src.version); err != nil {
			return Result{}, fmt.Errorf("the archive has the version %q; ask for that, or for none", version)
		}
	}
	return Result{Version: cmp.Or(a.Version, version), Digest: a.Digest, Files: files, Floating: !src.isPinned()}, nil
}
