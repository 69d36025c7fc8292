package fetch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/testing/charttest"
)

func TestAVersionIsChosenAsByHelm(t *testing.T) {
	onBoth(t, "1.2.0 1.10.0 1.9.0 1.2.5+build.7 2.0.0-rc.1 v0.3.0", func(t *testing.T, c *Client, s server) {
		for _, row := range []struct {
			wanted, version string
			floating        bool
		}{
			{"1.9.0", "1.9.0", false},
			{"1.2.5+build.7", "1.2.5+build.7", false},
			{"2.0.0-rc.1", "2.0.0-rc.1", false},
			{"v0.3.0", "v0.3.0", false},
			{"", "1.10.0", true},
			{">=1", "1.10.0", true},
			{">=1.0.0-0", "2.0.0-rc.1", true},
			{"1.2.x", "1.2.5+build.7", true},
			{"1.2", "1.2.5+build.7", true},
			{">1.2.5 <1.10", "1.9.0", true},
			{"0.x", "v0.3.0", true},
		} {
			got := wantVersion(t, c, s.ref(row.wanted), nil, row.version)
			if digest := disk.Checksum(charttest.Archive(t, chart("web", row.version))); got.Floating != row.floating || got.Digest != digest || len(got.Warnings) > 0 {
				t.Errorf("%q: got floating %t, %s, %q", row.wanted, got.Floating, got.Digest, got.Warnings)
			}
		}
		wantFailure(t, c, s.ref("3.x"), nil, lasting, "no version fits; ask for one of 2.0.0-rc.1, 1.10.0, 1.9.0 and 3 more")
		wantFailure(t, c, s.ref("3.0.0"), nil, lasting, "version")
		wantFailure(t, c, s.ref("one or two"), nil, lasting, "neither a version nor a range")
		wantFailure(t, c, chartspec.Ref{Chart: "db", Repo: s.url}, nil, lasting, "name")
	})
}

func TestAPinnedChartCostsNoRequestAndNoLogin(t *testing.T) {
	onBoth(t, "1.0.0 1.1.0+4", func(t *testing.T, c *Client, s server) {
		wantVersion(t, c, s.ref("1.0.0"), nil, "1.0.0")
		wantVersion(t, c, s.ref("1.x"), nil, "1.1.0+4")
		before, another := s.Requests(), &Client{CacheDir: c.CacheDir}
		for _, version := range []string{"1.0.0", "1.1.0+4"} {
			wantVersion(t, another, s.ref(version), func(context.Context) (map[string][]byte, error) {
				t.Error("the login was read")
				return nil, nil
			}, version)
		}
		if s.Requests() != before {
			t.Errorf("%d requests were made", s.Requests()-before)
		}
	})
}

func TestARangeFollowsTheServerAndOutlastsIt(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, c *Client, s server) {
		wantVersion(t, c, s.ref("1.x"), nil, "1.0.0")
		wantVersion(t, c, s.ref("1.x"), nil, "1.0.0")
		s.push("web", "1.1.0")
		wantVersion(t, c, s.ref("1.x"), nil, "1.1.0")

		s.SetDown(true)
		got := wantVersion(t, c, s.ref("1.x"), nil, "1.1.0")
		if !got.Floating || len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], "using version 1.1.0 from the cache") {
			t.Errorf("got floating %t, %q", got.Floating, got.Warnings)
		}
		wantFailure(t, c, s.ref("^1"), nil, transient, "503")

		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := c.Chart(ctx, s.ref("1.x"), nil); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled call got %v", err)
		}
	})
}

func TestAnIndexThatHasNotChangedIsNotSentAgain(t *testing.T) {
	c, archive := newClient(t), charttest.Archive(t, chart("web", "1.0.0"))
	sent := make(chan string, 10)
	ref := chartspec.Ref{Chart: "web", Repo: serve(t, func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("ETag", `"1"`); r.Header.Get("If-None-Match") == `"1"` {
			w.WriteHeader(http.StatusNotModified)
			return
		}
		sent <- r.URL.Path
		fmt.Fprint(w, map[string]string{"/index.yaml": indexOf("web.tgz", ""), "/web.tgz": string(archive)}[r.URL.Path])
	})}
	for range 3 {
		wantVersion(t, c, ref, nil, "1.0.0")
	}
	if len(sent) != 2 {
		t.Errorf("%d files were sent, want the index and the archive", len(sent))
	}
}

func TestADamagedCacheIsNeverUsedAndIsMended(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, c *Client, s server) {
		got := wantVersion(t, c, s.ref("1.0.0"), nil, "1.0.0")
		must(t, os.WriteFile(openCache(c.CacheDir).archivePath(got.Digest), charttest.Archive(t, chart("other", "1.0.0")), 0o600))
		s.SetDown(true)
		wantFailure(t, c, s.ref("1.0.0"), nil, transient, "503")
		s.SetDown(false)
		wantVersion(t, c, s.ref("1.0.0"), nil, "1.0.0")
		s.SetDown(true)
		wantVersion(t, c, s.ref("1.0.0"), nil, "1.0.0")
	})
}

func TestTheCacheIsWhereTheEnvironmentSaysAndMayBeUnwritable(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, c *Client, s server) {
		t.Setenv("TEND_CACHE_DIR", writeFile(t, t.TempDir(), "file", ""))
		wantVersion(t, new(Client), s.ref("1.0.0"), nil, "1.0.0")
		t.Setenv("TEND_CACHE_DIR", c.CacheDir)
		wantVersion(t, new(Client), s.ref("1.0.0"), nil, "1.0.0")
		s.SetDown(true)
		wantVersion(t, c, s.ref("1.0.0"), nil, "1.0.0")
	})
}

func TestManyClientsCanFillOneCacheAtOnce(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, c *Client, s server) {
		var group sync.WaitGroup
		for i := range 16 {
			group.Go(func() {
				if _, err := (&Client{CacheDir: c.CacheDir}).Chart(t.Context(), s.ref([]string{"", "1.0.0"}[i%2]), nil); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		if files, _ := filepath.Glob(filepath.Join(c.CacheDir, "charts/*/*")); len(files) != 3 {
			t.Errorf("the cache has %q, want an archive and two records", files)
		}
	})
}

func TestARegistrysChartIsNamedByTagOrDigest(t *testing.T) {
	c, r := newClient(t), charttest.NewRegistry(t)
	digest := r.Push(t, chart("web", "1.0.0+7"))
	r.Push(t, chart("web", "2.0.0"))
	r.Push(t, chart("web", "latest"))
	for _, suffix := range []string{":1.0.0_7", ":1.0.0+7", "@" + digest, ":2.0.0@" + digest} {
		if wantVersion(t, c, chartspec.Ref{Chart: r.URL + "/web" + suffix}, nil, "1.0.0+7").Floating {
			t.Errorf("%s is floating", suffix)
		}
	}
	for _, ref := range []chartspec.Ref{{Chart: r.URL + "/web:latest"}, {Chart: "web", Repo: r.URL + "/", Version: "latest"}} {
		if !wantVersion(t, c, ref, nil, "latest").Floating {
			t.Errorf("%v is pinned", ref)
		}
	}
	wantVersion(t, c, chartspec.Ref{Chart: r.URL + "/web"}, nil, "2.0.0")
	wantFailure(t, c, chartspec.Ref{Chart: r.URL + "/web@" + digest, Version: "2.x"}, nil, lasting, `has the version "1.0.0+7"`)
	wantFailure(t, c, chartspec.Ref{Chart: r.URL + "/web:2.0.0", Version: "1.0.0"}, nil, lasting, "the tag differs")
}

func TestAnArchivesURLIsPinnedIfItHasAVersion(t *testing.T) {
	c, archive := newClient(t), charttest.Archive(t, chart("web", "1.0.0"))
	base := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		fmt.Fprint(w, string(archive))
	})
	for name, floating := range map[string]bool{"/web-1.0.0.tgz": false, "/web-latest.tgz": true} {
		if got := wantVersion(t, c, chartspec.Ref{Chart: base + name}, nil, "1.0.0"); got.Floating != floating {
			t.Errorf("%s: floating is %t", name, got.Floating)
		}
	}
	wantFailure(t, c, chartspec.Ref{Chart: base + "/web.tgz", Version: "2.0.0"}, nil, lasting, `has the version "1.0.0"`)
}

func TestAnIndexMayPointIntoARegistry(t *testing.T) {
	r := charttest.NewRegistry(t)
	r.RequireLogin("ann", "hunter2")
	manifest := r.Push(t, chart("web", "1.0.0"))
	for _, digest := range []string{"", manifest, disk.Checksum(charttest.Archive(t, chart("web", "1.0.0")))} {
		c := newClient(t)
		ref := chartspec.Ref{Chart: "web", Repo: serve(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, indexOf(r.URL+"/web:1.0.0", digest)) })}
		wantFailure(t, c, ref, password("hunter2"), transient, "401")
		wantVersion(t, c, ref, secret(".dockerconfigjson", dockerConfig(t, r.URL, "hunter2")), "1.0.0")
	}
}

func TestABadAnswerOfARepositoryIsExplained(t *testing.T) {
	good := string(charttest.Archive(t, chart("web", "1.0.0")))
	for _, row := range []struct {
		index, archive, length string
		transient              bool
		want                   string
	}{
		{index: "<html>", want: "no index of charts"},
		{index: indexOf("file:///web.tgz", ""), want: "no valid http, https or oci URL"},
		{index: indexOf("web.tgz", strings.Repeat("0", 64)), archive: good, want: "and the index says"},
		{index: indexOf("web.tgz", ""), archive: "<html>Sign in</html>", want: "not a whole .tgz"},
		{index: indexOf("web.tgz", ""), length: "5000000000", want: "larger than the limit"},
		{index: indexOf("web.tgz", ""), archive: good[:20], length: "999", transient: true, want: "broke off"},
		{index: indexOf("loop", ""), want: "redirects more than"},
		{index: indexOf("gone.tgz", ""), want: "404"},
	} {
		c := newClient(t)
		base := serve(t, func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/index.yaml":
				fmt.Fprint(w, row.index)
			case "/web.tgz":
				if row.length != "" {
					w.Header().Set("Content-Length", row.length)
				}
				fmt.Fprint(w, row.archive)
			case "/loop":
				http.Redirect(w, r, "/loop?signature=hunter2", http.StatusFound)
			default:
				http.NotFound(w, r)
			}
		})
		repo := strings.Replace(base, "://", "://hunter2:hunter2@", 1) + "?token=hunter2"
		wantFailure(t, c, chartspec.Ref{Chart: "web", Repo: repo}, nil, row.transient, row.want)
		if files, _ := os.ReadDir(c.CacheDir); len(files) > 0 {
			t.Errorf("%s: something was cached", row.want)
		}
	}
}

func TestABadAnswerOfARegistryIsExplained(t *testing.T) {
	layer := func(mediaType string, size int) string {
		return fmt.Sprintf(`{"layers": [{"mediaType": %q, "size": %d, "digest": %q}]}`, mediaType, size, disk.Checksum([]byte("right")))
	}
	for manifest, want := range map[string]string{
		layer("application/vnd.oci.image.layer.v1.tar+gzip", 5): "it is no chart",
		layer(chartLayer, 1<<30):                                "larger than the limit",
		layer(chartLayer, 5):                                    "does not have the digest",
		"<html>":                                                "manifest is not valid",
	} {
		base := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "/blobs/") {
				fmt.Fprint(w, "wrong")
				return
			}
			w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
			fmt.Fprint(w, manifest)
		})
		wantFailure(t, newClient(t), chartspec.Ref{Chart: "oci://" + urlOf(t, base).Host + "/web:1.0.0"}, nil, lasting, want)
	}
}

func TestAConnectionThatIsCutIsTransient(t *testing.T) {
	s := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer s.Close()
	for _, repo := range []string{s.URL + "?token=hunter2", "oci://" + urlOf(t, s.URL).Host} {
		wantFailure(t, newClient(t), chartspec.Ref{Chart: "web", Repo: repo}, nil, transient, "EOF")
	}
}
