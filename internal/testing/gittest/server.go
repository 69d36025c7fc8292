// Package gittest serves git repositories and OCI artifacts on loopback.
//
// A [Server] is the real git program behind HTTP and SSH. It and a [Registry] count their requests,
// and can ask for a login, go down, or cut their answers short.
package gittest

import (
	"bytes"
	"io"
	"log"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
)

// A Server serves the repositories of one directory.
type Server struct {
	// URL is "http://127.0.0.1:PORT".
	URL string
	Gate
	// Version0 has the server speak only the first version of git's protocol.
	Version0 atomic.Bool
	// NeedsMultiACK has it refuse a fetch without that capability, as Azure DevOps does. It implies Version0.
	NeedsMultiACK atomic.Bool

	t    testing.TB
	root string
	git  string
}

// NewServer starts a server without repositories, which ends with the test.
func NewServer(t testing.TB) *Server {
	t.Helper()
	git, err := exec.LookPath("git")
	check(t, err)
	s := &Server{t: t, root: t.TempDir(), git: git}
	server := httptest.NewServer(s.guard(s.answer))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *Server) answer(w http.ResponseWriter, req *http.Request) {
	// CGI needs to know the length.
	body, _ := io.ReadAll(req.Body)
	req.Body, req.ContentLength, req.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
	if s.NeedsMultiACK.Load() && req.Method == http.MethodPost && !strings.Contains(string(body), "multi_ack") {
		http.Error(w, "TF401041: Clients must support multi-ack.", http.StatusBadRequest)
		return
	}
	if s.speaksVersion0() {
		req.Header.Del("Git-Protocol")
	}
	backend := cgi.Handler{
		Path: s.git, Args: []string{"http-backend"}, Stderr: io.Discard, Logger: log.New(io.Discard, "", 0),
		Env: append(isolation(), "GIT_PROJECT_ROOT="+s.root, "GIT_HTTP_EXPORT_ALL=1"),
	}
	backend.ServeHTTP(w, req)
}

func (s *Server) speaksVersion0() bool { return s.Version0.Load() || s.NeedsMultiACK.Load() }

// isolation keeps the configuration of the machine from git.
func isolation() []string {
	return []string{
		"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=/dev/null",
		"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com",
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
