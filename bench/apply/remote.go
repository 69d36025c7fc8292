package main

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A remote is a git server on loopback, with a checkout that pushes to it.
type remote struct {
	*httptest.Server
	checkout string
	// listen is where sync is to take push hooks, which are signed with the secret in secretFile.
	listen, secret, secretFile string
}

// newRemote makes a repository of a directory, and serves it.
func newRemote(ctx context.Context, checkout string) (*remote, error) {
	git, err := exec.LookPath("git")
	if err != nil {
		return nil, err
	}
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	root := filepath.Dir(checkout)
	r := &remote{checkout: checkout, listen: free.Addr().String(), secret: rand.Text(), secretFile: filepath.Join(root, "hook-secret")}
	bare := filepath.Join(root, "bench.git")
	err = errors.Join(
		free.Close(), os.WriteFile(r.secretFile, []byte(r.secret), 0o600),
		r.git(ctx, "init", "--bare", "--initial-branch=main", bare), r.git(ctx, "init", "--initial-branch=main"),
		r.git(ctx, "remote", "add", "origin", bare), r.push(ctx),
	)
	if err != nil {
		return nil, err
	}
	r.Server = httptest.NewServer(&cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1"}})
	return r, nil
}

func (r *remote) url() string { return r.URL + "/bench.git" }

func (r *remote) syncFlags() []string {
	return []string{"--listen", r.listen, "--hook-secret-file", r.secretFile}
}

func (r *remote) git(ctx context.Context, args ...string) error {
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", r.checkout, "-c", "user.name=bench", "-c", "user.email=bench@example.com"}, args...)...)
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("git %s: %w: %s", args[0], err, out)
	}
	return nil
}

// push commits all changes, and pushes them.
func (r *remote) push(ctx context.Context) error {
	return errors.Join(r.git(ctx, "add", "--all"), r.git(ctx, "commit", "--message", "Change an app"), r.git(ctx, "push", "origin", "main"))
}

// callHook tells sync of a push, as GitHub does.
func (r *remote) callHook(ctx context.Context) error {
	const body = "{}"
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+r.listen+"/hook", strings.NewReader(body))
	if err != nil {
		return err
	}
	signature := hmac.New(sha256.New, []byte(r.secret))
	signature.Write([]byte(body))
	req.Header.Set("X-Hub-Signature-256", fmt.Sprintf("sha256=%x", signature.Sum(nil)))
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	if resp.StatusCode >= http.StatusMultipleChoices {
		err = fmt.Errorf("sync has answered the push hook with %s", resp.Status)
	}
	return errors.Join(err, resp.Body.Close())
}
