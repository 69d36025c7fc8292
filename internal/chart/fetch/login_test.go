package fetch

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/testing/charttest"
)

func TestTheLoginIsReadAnewForEachFetch(t *testing.T) {
	onBoth(t, "1.0.0 2.0.0", func(t *testing.T, c *Client, s server) {
		current := "first"
		login := func(ctx context.Context) (map[string][]byte, error) { return password(current)(ctx) }
		s.RequireLogin("ann", "first")
		wantVersion(t, c, s.ref("1.0.0"), login, "1.0.0")
		s.RequireLogin("ann", "second")
		wantFailure(t, c, s.ref("2.0.0"), login, transient, "401")
		current = "second"
		wantVersion(t, c, s.ref("2.0.0"), login, "2.0.0")
	})
}

func TestABadSecretIsExplainedWithoutItsValues(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, c *Client, s server) {
		noColon := fmt.Sprintf(`{"auths": {"example.com": {"auth": %q}}}`, base64.StdEncoding.EncodeToString([]byte("hunter2")))
		for want, login := range map[string]Login{
			"only one of username and password": secret("password", "hunter2"),
			"it has no login":                   secret("token", "hunter2"),
			".dockerconfigjson is not valid":    secret(".dockerconfigjson", noColon),
			"its CA has no certificate":         secret("ca.crt", "hunter2"),
			"are no pair":                       secret("tls.key", "hunter2"),
		} {
			wantFailure(t, c, s.ref(""), login, lasting, want)
		}
		wantFailure(t, c, s.ref(""), func(context.Context) (map[string][]byte, error) { return nil, errors.New("no such Secret") }, transient, "no such Secret")
	})
}

func TestALoginStaysWithItsOrigin(t *testing.T) {
	archive := string(charttest.Archive(t, chart("web", "1.0.0")))
	elsewhere := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" || strings.Contains(fmt.Sprint(r.URL, r.Header), "hunter2") {
			t.Errorf("another origin got %s with %v", r.URL, r.Header)
		}
		fmt.Fprint(w, archive)
	})
	for _, target := range []string{"web.tgz", "/charts/web.tgz", "redirect", elsewhere + "/web.tgz", strings.TrimPrefix(elsewhere, "http:") + "/web.tgz"} {
		base := serve(t, func(w http.ResponseWriter, r *http.Request) {
			switch _, password, _ := r.BasicAuth(); {
			case password != "hunter2", r.URL.RawQuery != "token=hunter2":
				w.WriteHeader(http.StatusUnauthorized)
			case r.URL.Path == "/charts/index.yaml":
				fmt.Fprint(w, indexOf(target, ""))
			case r.URL.Path == "/charts/web.tgz":
				fmt.Fprint(w, archive)
			case r.URL.Path == "/charts/redirect":
				http.Redirect(w, r, elsewhere, http.StatusFound)
			}
		}) + "/charts?token=hunter2"
		wantVersion(t, newClient(t), chartspec.Ref{Chart: "web", Repo: base}, password("hunter2"), "1.0.0")

		c := newClient(t)
		wantVersion(t, c, chartspec.Ref{Chart: "web", Repo: strings.Replace(base, "://", "://ann:hunter2@", 1)}, nil, "1.0.0")
		records, _ := filepath.Glob(filepath.Join(c.CacheDir, "charts/sources/*"))
		for _, path := range records {
			if content, _ := os.ReadFile(path); strings.Contains(path+string(content), "hunter2") {
				t.Errorf("%s has the password", path)
			}
		}
	}
}

func TestARegistrysLoginDoesNotFollowABlob(t *testing.T) {
	r := charttest.NewRegistry(t)
	r.Push(t, chart("web", "1.0.0"))
	content := proxyTo(t, r.URL)
	storage := serve(t, func(w http.ResponseWriter, req *http.Request) {
		if req.Header.Get("Authorization") != "" {
			t.Error("the storage got the login")
		}
		content.ServeHTTP(w, req)
	})
	front := serve(t, func(w http.ResponseWriter, req *http.Request) {
		switch _, password, _ := req.BasicAuth(); {
		case password != "hunter2":
			w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
			w.WriteHeader(http.StatusUnauthorized)
		case strings.Contains(req.URL.Path, "/blobs/"):
			http.Redirect(w, req, storage+req.URL.Path, http.StatusTemporaryRedirect)
		default:
			content.ServeHTTP(w, req)
		}
	})
	c, ref := newClient(t), chartspec.Ref{Chart: "oci://" + urlOf(t, front).Host + "/charts/web"}
	wantFailure(t, c, ref, nil, transient, "wants a login")
	wantVersion(t, c, ref, password("hunter2"), "1.0.0")
}

func proxyTo(t *testing.T, rawURL string) http.Handler {
	return httputil.NewSingleHostReverseProxy(urlOf(t, "http://"+urlOf(t, rawURL).Host))
}

// serveTLS starts a server that wants a client certificate. Its own will do for that.
func serveTLS(t *testing.T, handler http.Handler) (host, cert, key string) {
	s := httptest.NewUnstartedServer(handler)
	s.TLS, s.EnableHTTP2, s.Config.ErrorLog = &tls.Config{ClientAuth: tls.RequireAnyClientCert}, true, log.New(io.Discard, "", 0)
	s.StartTLS()
	t.Cleanup(s.Close)
	der, err := x509.MarshalPKCS8PrivateKey(s.TLS.Certificates[0].PrivateKey)
	must(t, err)
	encode := func(kind string, der []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
	}
	return s.Listener.Addr().String(), encode("CERTIFICATE", s.Certificate().Raw), encode("PRIVATE KEY", der)
}

func TestASecretMayHaveACAAndAClientCertificate(t *testing.T) {
	onBoth(t, "1.0.0", func(t *testing.T, c *Client, s server) {
		host, cert, key := serveTLS(t, proxyTo(t, s.url))
		s.url = strings.NewReplacer("http:", "https:", urlOf(t, s.url).Host, host).Replace(s.url)
		wantFailure(t, c, s.ref(""), nil, transient, "put that in ca.crt")
		wantFailure(t, c, s.ref(""), secret("ca.crt", cert), transient, host)
		wantVersion(t, c, s.ref(""), secret("ca.crt", cert, "tls.crt", cert, "tls.key", key), "1.0.0")
	})
}

func TestARedirectGetsNeitherPlainHTTPNorTheClientCertificate(t *testing.T) {
	unreached := func(http.ResponseWriter, *http.Request) { t.Error("the redirect was served") }
	other, _, _ := serveTLS(t, http.HandlerFunc(unreached))
	for target, isTransient := range map[string]bool{serve(t, unreached): lasting, "https://" + other: transient} {
		host, cert, key := serveTLS(t, http.RedirectHandler(target+"/?signature=hunter2", http.StatusFound))
		wantFailure(t, newClient(t), chartspec.Ref{Chart: "https://" + host + "/web.tgz"}, secret("ca.crt", cert, "tls.crt", cert, "tls.key", key), isTransient, target)
	}
}

func TestHelmsListNamesRepositoriesAndHasTheirLogins(t *testing.T) {
	r := charttest.NewRepository(t)
	r.Push(t, chart("web", "1.0.0"))
	r.RequireLogin("ann", "hunter2")
	host, cert, key := serveTLS(t, proxyTo(t, r.URL))
	pems := fmt.Sprintf("certFile: %q, keyFile: %q", writeFile(t, t.TempDir(), "cert", cert), writeFile(t, t.TempDir(), "key", key))
	list := fmt.Sprintf(`repositories:
- {name: inner, url: "%[1]s/inner", username: ann, password: wrong}
- {name: shop, url: "%[1]s/", username: ann, password: hunter2}
- {name: stale, url: "%[1]s", username: ann, password: wrong}
- {name: trusted, url: "https://%[2]s", username: ann, password: hunter2, %[3]s, caFile: %[4]q}
- {name: unverified, url: "https://%[2]s", username: ann, password: hunter2, %[3]s, insecure_skip_tls_verify: true}
`, r.URL, host, pems, writeFile(t, t.TempDir(), "ca", cert))
	for _, ref := range []chartspec.Ref{
		{Chart: "shop/web"}, {Chart: "trusted/web"}, {Chart: "unverified/web"}, {Chart: "web", Repo: r.URL}, {Chart: r.URL + "/web-1.0.0.tgz"},
	} {
		c := newClient(t)
		writeFile(t, os.Getenv("HELM_CONFIG_HOME"), "repositories.yaml", list)
		wantVersion(t, c, ref, nil, "1.0.0")
	}
	c := newClient(t)
	t.Setenv("HELM_REPOSITORY_CONFIG", writeFile(t, t.TempDir(), "list", list))
	wantFailure(t, c, chartspec.Ref{Chart: "stale/web"}, nil, transient, "401")
	t.Setenv("HELM_REPOSITORY_CONFIG", writeFile(t, t.TempDir(), "list", "repositories: *hunter2"))
	wantFailure(t, c, chartspec.Ref{Chart: "shop/web"}, nil, lasting, "not a valid list")
}

func TestARegistrysLoginIsHelmsOrElseDockers(t *testing.T) {
	r := charttest.NewRegistry(t)
	r.Push(t, chart("web", "1.0.0"))
	r.RequireLogin("ann", "hunter2")
	ref, right, wrong := chartspec.Ref{Chart: r.URL + "/web"}, dockerConfig(t, r.URL, "hunter2"), dockerConfig(t, r.URL, "wrong")
	helpers := t.TempDir()
	writeFile(t, helpers, "docker-credential-good", "#!/bin/sh\necho '{\"Username\": \"ann\", \"Secret\": \"hunter2\"}'")
	writeFile(t, helpers, "docker-credential-bad", "#!/bin/sh\necho hunter2; exit 1")
	t.Setenv("PATH", helpers)
	for _, row := range []struct{ helm, docker, failure string }{
		{helm: right, docker: wrong},
		{helm: "{}", docker: right},
		{docker: `{"credsStore": "good"}`},
		{docker: fmt.Sprintf(`{"credHelpers": {%q: "good"}}`, urlOf(t, r.URL).Host)},
		{docker: wrong, failure: "401"},
		{docker: `{"credsStore": "bad"}`, failure: "gives no valid login"},
		{docker: `{"credsStore": "absent"}`, failure: "docker-credential-absent"},
	} {
		c := newClient(t)
		writeFile(t, os.Getenv("HELM_CONFIG_HOME"), "registry/config.json", row.helm)
		writeFile(t, os.Getenv("DOCKER_CONFIG"), "config.json", row.docker)
		if row.failure != "" {
			wantFailure(t, c, ref, nil, transient, row.failure)
		} else {
			wantVersion(t, c, ref, nil, "1.0.0")
		}
	}
}
