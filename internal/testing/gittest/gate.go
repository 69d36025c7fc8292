package gittest

import (
	"net/http"
	"sync"
)

// A Gate stands before a server. It is safe for concurrent use.
type Gate struct {
	mu             sync.Mutex
	user, password string
	down           bool
	cutAfter       int
	requests       []string
	sent           int
	intercept      func(http.ResponseWriter, *http.Request) bool
}

func (g *Gate) locked(f func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	f()
}

// RequireLogin has the server ask for a user and a password, or for none if they are empty.
func (g *Gate) RequireLogin(user, password string) {
	g.locked(func() { g.user, g.password = user, password })
}

// SetDown has the server answer 503, or work again.
func (g *Gate) SetDown(down bool) { g.locked(func() { g.down = down }) }

// CutAfter has the server drop the connection once an answer has that many bytes. Zero ends that.
func (g *Gate) CutAfter(bytes int) { g.locked(func() { g.cutAfter = bytes }) }

// Intercept shows each request to f, which reports whether it has answered. Nil ends that.
func (g *Gate) Intercept(f func(http.ResponseWriter, *http.Request) bool) {
	g.locked(func() { g.intercept = f })
}

// Requests returns "METHOD PATH" of each request since the last call.
func (g *Gate) Requests() (requests []string) {
	g.locked(func() { requests, g.requests = g.requests, nil })
	return requests
}

// Sent returns the bytes of all answers since the last call.
func (g *Gate) Sent() (bytes int) {
	g.locked(func() { bytes, g.sent = g.sent, 0 })
	return bytes
}

func (g *Gate) guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		user, password, _ := req.BasicAuth()
		g.mu.Lock()
		g.requests = append(g.requests, req.Method+" "+req.URL.Path)
		down, intercept, limit := g.down, g.intercept, g.cutAfter
		admitted := g.user == "" || user == g.user && password == g.password
		g.mu.Unlock()
		switch {
		case intercept != nil && intercept(w, req):
		case down:
			http.Error(w, "down", http.StatusServiceUnavailable)
		case !admitted:
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			http.Error(w, "who is "+user+":"+password, http.StatusUnauthorized)
		default:
			metered := &meteredWriter{ResponseWriter: w, gate: g, limit: limit}
			if next(metered, req); metered.cut {
				panic(http.ErrAbortHandler)
			}
		}
	}
}

type meteredWriter struct {
	http.ResponseWriter
	gate           *Gate
	limit, written int
	cut            bool
}

func (w *meteredWriter) Write(p []byte) (int, error) {
	part := p
	if w.limit > 0 && w.written+len(p) > w.limit {
		part, w.cut = p[:w.limit-w.written], true
	}
	w.written += len(part)
	w.gate.locked(func() { w.gate.sent += len(part) })
	if _, err := w.ResponseWriter.Write(part); err != nil || !w.cut {
		return len(p), err
	}
	return len(p), http.NewResponseController(w.ResponseWriter).Flush()
}
