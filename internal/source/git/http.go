package git

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"oras.land/oras-go/v2/registry/remote/auth"

	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/source/remote"
)

const service = "git-upload-pack"

// An httpTransport speaks git's smart HTTP protocol.
type httpTransport struct {
	url         *url.URL
	credentials remote.Credentials

	// base is where the greeting was redirected to, as for a repository that has been renamed.
	base *url.URL
	// wantsLogin spares each later poll a request that would be refused.
	wantsLogin bool
	version2   bool

	// These last until hangUp, so that a rotated token is read by the next fetch.
	client      *http.Client
	login       auth.Credential
	askedHelper bool
}

func (t *httpTransport) greet(ctx context.Context) ([]string, error) {
	t.base, t.version2 = t.url, true
	resp, err := t.do(ctx, http.MethodGet, "/info/refs?service="+service, nil)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	base := *resp.Request.URL
	path, ok := strings.CutSuffix(base.Path, "/info/refs")
	if !ok || !strings.HasPrefix(resp.Header.Get("Content-Type"), "application/x-"+service) {
		return nil, errors.New("the server answers with a page, and not as git does; check the URL, and end the repository's name with .git or //")
	}
	base.Path, base.RawPath, base.RawQuery = path, "", ""
	r := bufio.NewReader(resp.Body)
	lines, err := readLines(r)
	if len(lines) > 0 && strings.HasPrefix(lines[0], "# service=") {
		lines, err = readLines(r)
	}
	t.base, t.version2 = &base, len(lines) > 0 && lines[0] == "version 2"
	return lines, err
}

func (t *httpTransport) ask(ctx context.Context, request []byte, read func(*bufio.Reader) error) error {
	resp, err := t.do(ctx, http.MethodPost, "/"+service, request)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	return read(bufio.NewReader(resp.Body))
}

func (t *httpTransport) hangUp() {
	if t.client != nil {
		t.client.CloseIdleConnections()
	}
	t.client, t.login, t.askedHelper = nil, auth.EmptyCredential, false
}

// do returns an answer with the status 200.
func (t *httpTransport) do(ctx context.Context, method, path string, body []byte) (*http.Response, error) {
	if t.client == nil {
		id, err := t.credentials.Identity(t.url)
		if err != nil {
			return nil, err
		}
		t.client, t.login = remote.NewClient(t.url, id), id.Credential
	}
	if t.wantsLogin && t.login == auth.EmptyCredential && !t.askedHelper {
		t.login, t.askedHelper = helperLogin(ctx, t.url), true
	}
	resp, err := t.send(ctx, method, path, body)
	if err != nil || resp.StatusCode == http.StatusOK {
		return resp, err
	}
	resp.Body.Close()
	if resp.StatusCode == http.StatusUnauthorized && !t.wantsLogin && t.login == auth.EmptyCredential {
		t.wantsLogin = true
		return t.do(ctx, method, path, body)
	}
	return nil, t.explain(resp)
}

func (t *httpTransport) send(ctx context.Context, method, path string, body []byte) (*http.Response, error) {
	base := *t.base
	base.User = nil
	req, err := http.NewRequestWithContext(ctx, method, base.String()+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if t.version2 {
		req.Header.Set("Git-Protocol", "version=2")
	}
	if method == http.MethodPost {
		req.Header.Set("Content-Type", "application/x-"+service+"-request")
		req.Header.Set("Accept", "application/x-"+service+"-result")
	}
	if t.login != auth.EmptyCredential && t.isOwn(req.URL) {
		req.SetBasicAuth(t.login.Username, t.login.Password)
	}
	return t.client.Do(req)
}

func (t *httpTransport) isOwn(u *url.URL) bool { return access.OriginOf(u) == access.OriginOf(t.url) }

// explain leaves out the server's own text, which may repeat what was sent to it.
func (t *httpTransport) explain(resp *http.Response) error {
	advice := "try again later"
	switch code := resp.StatusCode; {
	case code >= http.StatusInternalServerError, code == http.StatusTooManyRequests:
	case !t.isOwn(resp.Request.URL):
		advice = fmt.Sprintf("it has redirected to %s, which gets no credentials; give the new URL", resp.Request.URL.Host)
	case t.login != auth.EmptyCredential:
		advice = "check the URL, and that the credentials are valid and may read it"
	case t.credentials.Withholds(t.url):
		advice = fmt.Sprintf("check the URL, or put a username and a password in the subdirectory %s of --credentials", t.url.Host)
	default:
		advice = "check the URL, or give a username and a password by --credentials or git's credential helper"
	}
	return fmt.Errorf("the server answers %d %s; %s", resp.StatusCode, http.StatusText(resp.StatusCode), advice)
}
