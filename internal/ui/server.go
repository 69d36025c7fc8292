// Package ui serves the web view of tend ui on loopback.
//
// It only reads. Each page is rendered whole on the server, from what watches have shown, and rendered again
// whenever that changes. An open page gets the lines that differ as server-sent events, and patches itself.
// The packages below this one follow the cluster and the files, and package view makes the pages.
package ui

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"embed"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/ui/view"
)

//go:embed assets
var assets embed.FS

const (
	// policy lets a page load only the files of this server, and run no code that is in the page itself.
	policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	// firstPatience is how long a page waits for its first lists, so that it seldom opens empty.
	firstPatience = 400 * time.Millisecond
	headerTimeout = 10 * time.Second
)

// A Server is the web view of some clusters.
type Server struct {
	listener net.Listener
	token    string
	site     view.Site
	changes  changes
}

// Listen opens a port of the loopback interface, or any free one for 0.
func Listen(ctx context.Context, port int, site view.Site) (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, token: strings.ToLower(rand.Text()), site: site}
	s.site.Root = "/" + s.token
	return s, nil
}

// URL is that of the first page. Whoever has it may see what the user may.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + s.site.Root + "/" }

// Serve follows the clusters and answers requests until ctx ends.
func (s *Server) Serve(ctx context.Context) error {
	var wg sync.WaitGroup
	defer wg.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for _, c := range s.site.Clusters {
		defer c.Open(ctx, s.changes.announce)()
	}
	server := &http.Server{Handler: s.guard(s.routes()), ReadHeaderTimeout: headerTimeout, BaseContext: func(net.Listener) context.Context { return ctx }}
	ended := make(chan error, 1)
	wg.Go(func() { ended <- server.Serve(s.listener) })
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		// The pages end with ctx. What is left after that is a client that does not read.
		patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_ = server.Shutdown(patience)
		return server.Close()
	}
}

// guard lets through only the requests that name this very address and have the token. Another site can
// have its own name resolve to loopback, and any local user can reach the port.
func (s *Server) guard(next http.Handler) http.Handler {
	next = http.StripPrefix(s.site.Root, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff",
			"Cross-Origin-Resource-Policy": "same-origin", "Cross-Origin-Opener-Policy": "same-origin", "Cache-Control": "no-store",
		} {
			w.Header().Set(name, value)
		}
		token, _, below := strings.Cut(strings.TrimPrefix(r.URL.EscapedPath(), "/"), "/")
		switch {
		case r.Host != s.listener.Addr().String() || subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1:
			http.Error(w, "Open the address that tend ui has printed. It is new each time that the command starts.", http.StatusForbidden)
		case !below:
			http.Redirect(w, r, s.site.Root+"/", http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /assets/{file}", http.FileServerFS(assets))
	setOf := func(r *http.Request) apply.Set {
		return apply.Set{Name: r.PathValue("set"), Namespace: r.PathValue("namespace")}
	}
	mux.Handle("GET /{$}", s.live(func(_ context.Context, r *http.Request) view.Page { return s.site.Overview(r.URL.Query()) }))
	mux.Handle("GET /changes", s.live(func(_ context.Context, r *http.Request) view.Page { return s.site.Changes(r.URL.Query()) }))
	mux.Handle("GET /sets/{cluster}/{namespace}/{set}", s.live(func(ctx context.Context, r *http.Request) view.Page {
		return s.site.Set(ctx, r.PathValue("cluster"), setOf(r), r.URL.Query())
	}))
	mux.Handle("GET /sets/{cluster}/{namespace}/{set}/{object...}", s.live(func(ctx context.Context, r *http.Request) view.Page {
		return s.site.Object(ctx, r.PathValue("cluster"), setOf(r), r.PathValue("object"), r.URL.Query())
	}))
	return mux
}

// A renderer returns the page for a request, as things are now. It waits for the cluster until ctx ends.
type renderer func(context.Context, *http.Request) view.Page

// live answers with a page or, to that page's script, with its changes.
func (s *Server) live(render renderer) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Accept") == eventStream {
			s.stream(w, r, render)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = s.settled(r, render).WriteDocument(w) // The browser has gone.
	})
}

// settled returns a page once it has nothing more to load, or has taken too long over that.
func (s *Server) settled(r *http.Request, render renderer) view.Page {
	patience, cancel := context.WithTimeout(r.Context(), firstPatience)
	defer cancel()
	for {
		changed := s.changes.next()
		page := render(patience, r)
		if !page.Loading {
			return page
		}
		select {
		case <-changed:
		case <-patience.Done():
			return page
		}
	}
}
