package conn

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubetend/tend/internal/apierr"
)

func denial(*http.Request) (*http.Response, error) {
	return answer(http.StatusForbidden, `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Forbidden","code":403,`+
		`"message":"User \"u\" cannot get resource \"configmaps\""}`)
}

func nobodyListens(*http.Request) (*http.Response, error) {
	return nil, &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}
}

// afterOne returns a connection that has had one answer of first, and has those of then from now on.
func afterOne(t *testing.T, first, then server) *Conn {
	t.Helper()
	current := first
	c := scripted(t, func(r *http.Request) (*http.Response, error) { return current(r) })
	if _, err := c.Create(t.Context(), configMap("ns", ""), []byte("{}"), WriteOptions{}); err == nil {
		t.Fatal("the first request has not failed")
	}
	current = then
	return c
}

func TestADenialIsDoubtedOnlySoonAfterAnOutage(t *testing.T) {
	status := func(code int) server { return func(*http.Request) (*http.Response, error) { return answer(code, "") } }
	for name, test := range map[string]struct {
		before        server
		pause, denies time.Duration
		wantDenied    bool
		wantAtMost    time.Duration
	}{
		"nobody listened":         {nobodyListens, time.Second, 3 * time.Second, false, 5 * time.Second},
		"the connection was cut":  {func(*http.Request) (*http.Response, error) { return nil, io.EOF }, 0, 9 * time.Second, false, 11 * time.Second},
		"a gateway had no server": {status(http.StatusBadGateway), 0, time.Second, false, 3 * time.Second},
		"the right is lacking":    {nobodyListens, 4 * time.Second, time.Hour, true, 8 * time.Second},
		"the outage is long over": {nobodyListens, startupTime, time.Second, true, 0},
		"only one API was down":   {status(http.StatusServiceUnavailable), 0, time.Second, true, 0},
		"there was none":          {denial, 0, time.Second, true, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			var began time.Time
			c := afterOne(t, test.before, func(r *http.Request) (*http.Response, error) {
				if time.Since(began) < test.denies {
					return denial(r)
				}
				return answer(http.StatusOK, `{"metadata":{"name":"a"}}`)
			})
			time.Sleep(test.pause)
			began = time.Now()
			_, err := c.As("tenant").Get(t.Context(), configMap("ns", "a"))
			if took := time.Since(began); apierr.IsRBACDenial(err) != test.wantDenied || !test.wantDenied && err != nil || took > test.wantAtMost {
				t.Errorf("%s: %v after %v", name, err, took)
			}
		})
	}
}

func TestADoubtedDenialIsNoDenialToACallerThatStopsWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := afterOne(t, nobodyListens, denial)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := c.Get(ctx, configMap("ns", "a")); !errors.Is(err, context.DeadlineExceeded) || apierr.IsRBACDenial(err) {
			t.Errorf("got %v, want only the end of the context", err)
		}
	})
}
