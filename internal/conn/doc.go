// Package conn speaks HTTP to a Kubernetes API server: discovery, single reads
// and writes, paged lists and watches, all in the server's own bytes.
//
// Credentials, TLS and proxies are client-go's. Its rate limiter is not: the
// server has its own, and says 429 when it means it. Each request then waits as it
// is told, and fewer patches and deletes go at once until that has passed. A read is
// also repeated if it is cut, or meets a plain 500, and any request if it is denied
// by a server that may have just restarted.
//
// A failure that the server reports is a StatusError of apimachinery, whether
// it came as an HTTP status or as an event in a watch. Package apierr tells what can
// be done about an error.
package conn
