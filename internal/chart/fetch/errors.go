package fetch

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
)

// Transient reports whether an error of this package may pass by waiting: the server is out of
// reach, failing or busy, or the login cannot be read or is refused, as an expired token is. A
// chart or a version that is not there, a bad reference and a bad archive are not transient.
func Transient(err error) bool {
	_, ok := errors.AsType[transientError](err)
	return ok
}

type transientError struct{ error }

func (e transientError) Unwrap() error { return e.error }

// statusError explains an answer that is not the one asked for. detail may be empty.
func statusError(u *url.URL, code int, detail string) error {
	answer := fmt.Sprintf("%s answers %d %s", shown(u), code, http.StatusText(code))
	if detail != "" {
		answer += " (" + detail + ")"
	}
	switch {
	case code == http.StatusUnauthorized, code == http.StatusForbidden:
		return transientError{fmt.Errorf("%s; %s", answer, checkLogin)}
	case code == http.StatusRequestTimeout, code == http.StatusTooManyRequests, code >= http.StatusInternalServerError:
		return transientError{fmt.Errorf("%s; try again later", answer)}
	}
	return fmt.Errorf("%s; check the URL and the chart's name", answer)
}

const checkLogin = "check the chart's name, and the login for that host in the Secret of `credentials`, or of `helm repo add` or `helm registry login`"

// shown returns a URL without its user and its query, either of which may be a token.
func shown(u *url.URL) string {
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()
}
