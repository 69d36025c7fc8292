package access

import (
	"cmp"
	"net"
	"net/url"
	"strings"
)

// An Origin is a scheme, a host and a port, in one spelling. That of a registry is https.
type Origin string

// OriginOf returns the origin of an http, https or oci URL.
func OriginOf(u *url.URL) Origin {
	scheme, port := "https", "443"
	if u.Scheme == "http" {
		scheme, port = "http", "80"
	}
	return Origin(scheme + "://" + net.JoinHostPort(strings.ToLower(u.Hostname()), cmp.Or(u.Port(), port)))
}

// IsLoopback reports whether the host of a URL is this machine, by its spelling alone.
func IsLoopback(u *url.URL) bool {
	return strings.EqualFold(u.Hostname(), "localhost") || net.ParseIP(u.Hostname()).IsLoopback()
}
