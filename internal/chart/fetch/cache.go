package fetch

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/disk"
)

var sha256Digest = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)

// A record is what a source last stood for.
type record struct {
	// Version is empty if only the archive tells it.
	Version string `json:"version,omitempty"`
	Digest  string `json:"digest"`
	// ETag is that of the index in which the version was chosen.
	ETag string `json:"etag,omitempty"`
}

// An archive is a chart's .tgz, whose digest is known to be that of its record.
type archive struct {
	record
	data []byte
}

// A cache is a directory with archives, named by their digests, and a record for each source,
// named by a hash so that no URL is written down. Files appear whole, by a rename, and archives
// are verified when read, so processes need no lock. What is damaged counts as missing.
type cache struct {
	// dir is empty if there is no place for a cache.
	dir string
}

func openCache(dir string) cache {
	if dir = cmp.Or(dir, os.Getenv("TEND_CACHE_DIR")); dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return cache{}
		}
		dir = filepath.Join(base, "tend")
	}
	return cache{filepath.Join(dir, "charts")}
}

// of returns the cache of a tenant.
func (c cache) of(tenant string) cache {
	if c.dir == "" {
		return c
	}
	return cache{filepath.Join(c.dir, "tenants", strings.TrimPrefix(disk.Checksum([]byte(tenant)), "sha256:"))}
}

func (c cache) archivePath(digest string) string {
	return filepath.Join(c.dir, "archives", strings.TrimPrefix(digest, "sha256:")+".tgz")
}

func (c cache) recordPath(src source) string {
	key := disk.Checksum(fmt.Appendf(nil, "%q", []string{src.url.String(), src.name, src.version, src.tag, src.digest}))
	return filepath.Join(c.dir, "sources", strings.TrimPrefix(key, "sha256:")+".json")
}

// recall returns what a source last stood for.
func (c cache) recall(src source) (archive, bool) {
	var r record
	if json.Unmarshal(c.read(c.recordPath(src)), &r) != nil {
		return archive{}, false
	}
	return c.load(r)
}

// load returns the archive that has a record's digest.
func (c cache) load(r record) (archive, bool) {
	if !sha256Digest.MatchString(r.Digest) {
		return archive{}, false
	}
	data := c.read(c.archivePath(r.Digest))
	if data == nil || disk.Checksum(data) != r.Digest {
		return archive{}, false
	}
	return archive{r, data}, true
}

// keep stores what a source stands for. The version that a range has chosen is stored as well,
// so that it can be pinned while the server is down.
func (c cache) keep(src source, a archive) {
	data, err := json.Marshal(a.record)
	if err != nil || c.dir == "" || writeWhole(c.archivePath(a.Digest), a.data) != nil {
		return
	}
	// A record that is not written costs only a download.
	_ = writeWhole(c.recordPath(src), data)
	if !src.isPinned() && isExact(a.Version) {
		_ = writeWhole(c.recordPath(src.pinnedTo(a.Version)), data)
	}
}

// read returns nil for a file that cannot be used.
func (c cache) read(path string) []byte {
	if c.dir == "" {
		return nil
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > chartfiles.MaxSize {
		return nil
	}
	data, _ := os.ReadFile(path)
	return data
}

// writeWhole makes files that only the user can read, as a chart may be private.
func writeWhole(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".partial-")
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return nil
}
