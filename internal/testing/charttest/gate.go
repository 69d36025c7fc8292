package charttest

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

// A gate stands before a server's content. Its methods are safe for concurrent use.
type gate struct {
	requests atomic.Int64
	down     atomic.Bool
	login    atomic.Pointer[login]
}

type login struct{ user, password string }

// RequireLogin has the server refuse any other login from now on. The tokens that a registry
// has issued expire.
func (g *gate) RequireLogin(user, password string) { g.login.Store(&login{user, password}) }

// SetDown has the server answer every request with 503, or ends that.
func (g *gate) SetDown(down bool) { g.down.Store(down) }

// Requests returns how many requests have come, with those that were refused. A Push makes none.
func (g *gate) Requests() int { return int(g.requests.Load()) }

// serve starts a server that ends with the test.
func (g *gate) serve(t testing.TB, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if g.requests.Add(1); g.down.Load() {
			http.Error(w, "down", http.StatusServiceUnavailable)
			return
		}
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	return server
}

// admits reports whether a request has the login. A nil login admits all.
func (l *login) admits(r *http.Request) bool {
	user, password, _ := r.BasicAuth()
	return l == nil || *l == login{user, password}
}
