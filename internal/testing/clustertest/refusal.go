package clustertest

import (
	"fmt"
	"net/http"
	"sync/atomic"
)

// Forbid answers a request as the server does one that is forbidden.
func Forbid(w http.ResponseWriter, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(http.StatusForbidden)
	fmt.Fprintf(w, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Forbidden","code":403,"message":%q}`, message)
}

// Restart acts as a server that restarts, towards the requests that match. It breaks off the first, and
// denies the next three, as one that has yet to load its roles. over reports whether all of those have come.
func (p *Proxy) Restart(match func(*http.Request) bool) (over func() bool) {
	const last = 4
	var matched atomic.Int64
	p.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if !match(r) {
			next.ServeHTTP(w, r)
			return
		}
		switch n := matched.Add(1); {
		case n == 1:
			panic(http.ErrAbortHandler)
		case n <= last:
			Forbid(w, `User "u" cannot get resource "it"`)
		default:
			next.ServeHTTP(w, r)
		}
	})
	return func() bool { return matched.Load() >= last }
}

// SecretsDenial returns the server's sentence for a user who may not list the Secrets of
// a namespace, or with "" of all. Of an answer about Secrets, tend shows no other words.
func SecretsDenial(namespace string) string {
	scope := "at the cluster scope"
	if namespace != "" {
		scope = fmt.Sprintf("in the namespace %q", namespace)
	}
	return `secrets is forbidden: User "op" cannot list resource "secrets" in API group "" ` + scope
}
