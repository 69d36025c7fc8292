package chaos

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

// A proxy stands before one replica. Unlike that of clustertest it has no rights of
// its own, and passes on the replica's token. It tells the judge of every write.
type proxy struct {
	*link
	url string
	ca  []byte
	// watches has the path of each open watch.
	watches sync.Map

	t     *testing.T
	judge *judge
	// home is the namespace of the replica's Lease.
	home     string
	upstream http.RoundTripper

	mu    sync.Mutex
	rules []*rule
}

// A rule may answer a request, or pass it on.
type rule func(x exchange) (*http.Response, error)

// An exchange is a request on its way through the rules.
type exchange struct {
	clustertest.Request
	http  *http.Request
	proxy *proxy
	// pid is the sender's, and key is what the path names within a namespace.
	pid  int
	key  key
	rest []*rule
}

func startProxy(t *testing.T, server *rest.Config, j *judge, home string) *proxy {
	target, err := url.Parse(server.Host)
	if err != nil {
		t.Fatal(err)
	}
	tlsConfig, err := rest.TLSConfigFor(rest.AnonymousClientConfig(server))
	if err != nil {
		t.Fatal(err)
	}
	upstream := &http.Transport{TLSClientConfig: tlsConfig, ForceAttemptHTTP2: true, DisableCompression: true}
	silent := log.New(io.Discard, "", 0)

	p := &proxy{t: t, judge: j, home: home, upstream: upstream}
	front := httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     p,
		FlushInterval: -1,
		ErrorLog:      silent,
		ErrorHandler:  func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	})
	p.link = newLink(front.Listener)
	front.Listener, front.EnableHTTP2, front.Config.ErrorLog = p.link, true, silent
	front.StartTLS()
	t.Cleanup(func() {
		p.cut()
		front.Close()
		upstream.CloseIdleConnections()
	})
	p.url, p.ca = front.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})
	return p
}

// intercept puts r behind the other rules, until remove is called.
func (p *proxy) intercept(r rule) (remove func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rules = append(p.rules, &r)
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.rules = slices.DeleteFunc(p.rules, func(other *rule) bool { return other == &r })
	}
}

func (p *proxy) RoundTrip(r *http.Request) (*http.Response, error) {
	x := exchange{Request: clustertest.Request{Method: r.Method, Path: r.URL.Path, Query: r.URL.Query()}, http: r, proxy: p}
	x.pid, _ = strconv.Atoi(strings.TrimPrefix(r.UserAgent(), agentPrefix)) // a stranger is 0, which never holds the Lease
	if _, within, ok := strings.Cut(x.Path, "/namespaces/"); ok {
		parts := append(strings.Split(within, "/"), "", "")
		x.key = key{resource(parts[1]), parts[0], parts[2]}
	}
	if x.IsWatch() {
		p.watches.Store(r, r.URL.Path+"?"+r.URL.Query().Get("fieldSelector"))
		context.AfterFunc(r.Context(), func() { p.watches.Delete(r) })
	}
	p.mu.Lock()
	x.rest = slices.Clone(p.rules)
	p.mu.Unlock()
	return x.pass()
}

// isWork reports whether the request is one that only a leader may make: a write
// in a namespace, but not of the Lease, nor of an event, which may trail a term.
func (x exchange) isWork() bool {
	return x.IsWrite() && x.key.resource != "" && x.key.resource != leases && x.key.resource != events
}

// pass hands the request to the next rule or, after the last, to the server.
func (x exchange) pass() (*http.Response, error) {
	if len(x.rest) > 0 {
		next := *x.rest[0]
		x.rest = x.rest[1:]
		return next(x)
	}
	if x.isWork() {
		x.proxy.judge.rest.sent(x.pid, x.Method, x.key)
	}
	if x.isWork() || x.IsWrite() && x.IsLease() {
		return x.write()
	}
	return x.proxy.upstream.RoundTrip(x.http)
}

// write sees a write through even if its sender gives up meanwhile, as otherwise
// nobody would know whether it has landed.
func (x exchange) write() (*http.Response, error) {
	var body []byte
	if x.http.Body != nil {
		var err error
		if body, err = io.ReadAll(x.http.Body); err != nil {
			return nil, err
		}
	}
	if err := x.http.Context().Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(x.proxy.t.Context(), time.Minute)
	defer cancel()
	r := x.http.Clone(ctx)
	r.Body = io.NopCloser(bytes.NewReader(body))
	r.Header.Del("Accept-Encoding")

	before := x.proxy.judge.present()
	response, err := x.proxy.upstream.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return nil, err
	}
	if succeeded(response) {
		x.report(before, body)
	}
	answer := *response
	answer.Body = io.NopCloser(bytes.NewReader(body))
	return &answer, nil
}

func (x exchange) report(before int64, reply []byte) {
	var written struct {
		Metadata struct{ Name, ResourceVersion, UID string }
		Details  struct{ UID string } // of the Status that answers some deletes
		Spec     struct{ HolderIdentity string }
	}
	if err := json.Unmarshal(reply, &written); err != nil {
		x.proxy.t.Errorf("the reply to %s cannot be judged: %v", x.Request, err)
	}
	if revision := revisionOf(written.Metadata.ResourceVersion); x.IsLease() {
		x.proxy.judge.sawLease(termsOf(x.proxy.home, written.Metadata.Name), revision, written.Spec.HolderIdentity)
	} else {
		uid := types.UID(cmp.Or(written.Metadata.UID, written.Details.UID))
		x.proxy.judge.wrote(write{x.pid, x.proxy.home, x.Method, x.key, uid, max(before, revision)})
	}
}

func succeeded(r *http.Response) bool { return r != nil && r.StatusCode/100 == 2 }

// refusal is an answer as the API server gives it.
func refusal(code int, reason metav1.StatusReason) *http.Response {
	body, _ := json.Marshal(metav1.Status{ // it has nothing that could fail
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"},
		Status:   metav1.StatusFailure, Code: int32(code), Reason: reason, Message: "injected: " + http.StatusText(code),
	})
	return &http.Response{
		StatusCode: code,
		Header:     http.Header{"Content-Type": {"application/json"}},
		Body:       io.NopCloser(bytes.NewReader(body)),
	}
}

// watched counts what the open watches are on. A second watch on the same thing is a leak.
func (p *proxy) watched() int {
	paths := sets.New[string]()
	for _, path := range p.watches.Range {
		paths.Insert(path.(string))
	}
	return len(paths)
}
