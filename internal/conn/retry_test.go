package conn

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/wire"
)

func TestOnlyAReadIsRepeatedAfterACutOrAServerError(t *testing.T) {
	const list = `{"metadata":{"resourceVersion":"1"},"items":[{"metadata":{"name":"a"}},{"metadata":{"name":"b"}}]}`
	fail := func(err error) server { return func(*http.Request) (*http.Response, error) { return nil, err } }
	for fault, test := range map[string]struct {
		first    server
		repeated bool
	}{
		"EOF":              {fail(io.EOF), true},
		"a reset":          {fail(&net.OpError{Op: "read", Err: syscall.ECONNRESET}), true},
		"half a body":      {func(*http.Request) (*http.Response, error) { return answer(200, list[:80]) }, true},
		"500":              {func(*http.Request) (*http.Response, error) { return answer(500, "") }, true},
		"nobody listening": {fail(&net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}), false},
		"silence":          {stall, false},
	} {
		for name, call := range map[string]func(*testing.T, *Conn) error{
			"get": func(t *testing.T, c *Conn) error {
				_, err := c.Get(t.Context(), configMap("ns", "a"))
				return err
			},
			"list": func(t *testing.T, c *Conn) error {
				objects, _, err := c.ListAll(t.Context(), allConfigMaps())
				if err == nil && len(objects) != 2 {
					t.Errorf("%s: %d objects", fault, len(objects))
				}
				return err
			},
			"create": func(t *testing.T, c *Conn) error {
				_, err := c.Create(t.Context(), configMap("ns", ""), []byte("{}"), WriteOptions{})
				return err
			},
		} {
			synctest.Test(t, func(t *testing.T) {
				requests := 0
				err := call(t, scripted(t, func(r *http.Request) (*http.Response, error) {
					if requests++; requests == 1 {
						return test.first(r)
					}
					return answer(200, list)
				}))
				if (err == nil) != (test.repeated && name != "create") {
					t.Errorf("%s, %s: %v after %d requests", name, fault, err, requests)
				}
			})
		}
	}
}

func TestReadThatIsAlwaysCutEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requests := 0
		c := scripted(t, func(*http.Request) (*http.Response, error) {
			requests++
			return nil, io.EOF
		})
		if _, _, err := c.ListAll(t.Context(), allConfigMaps()); !apierr.Unreachable(err) || requests != maxRetries+1 {
			t.Errorf("%v after %d requests", err, requests)
		}
	})
}

func TestListWhoseTokensAlwaysExpireIsAskedForWhole(t *testing.T) {
	c := scripted(t, func(r *http.Request) (*http.Response, error) {
		const page = `{"metadata":{"resourceVersion":"%d","continue":%q},"items":[{"metadata":{"name":%q}}]}`
		switch query := r.URL.Query(); {
		case query.Has("continue"):
			return answer(410, `{"kind":"Status","reason":"Expired"}`)
		case query.Has("limit"):
			return answer(200, fmt.Sprintf(page, 1, "next", "old"))
		default:
			return answer(200, fmt.Sprintf(page, 2, "", "new"))
		}
	})
	objects, version, err := c.ListAll(t.Context(), allConfigMaps())
	check(t, err)
	if len(objects) != 1 || objects[0].Meta != (wire.Meta{Name: "new"}) || version != "2" {
		t.Errorf("got %v at %s", objects, version)
	}
}

func TestAListOfANewKindIsRepeatedSoonerThanTheServerAsks(t *testing.T) {
	const initializing = `{"kind":"Status","apiVersion":"v1","status":"Failure","code":429,"reason":"TooManyRequests","message":"storage is (re)initializing"}`
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		var asked []time.Duration
		c := scripted(t, func(*http.Request) (*http.Response, error) {
			asked = append(asked, time.Since(began))
			return answer(429, initializing, "Retry-After", "1")
		})
		if _, _, err := c.ListAll(t.Context(), allConfigMaps()); err == nil || len(asked) != maxEarlyRetries+maxRetries+1 {
			t.Fatalf("%v after %d requests", err, len(asked))
		}
		if last := len(asked) - 1; asked[1] > 100*time.Millisecond || asked[last]-asked[last-1] < time.Second {
			t.Errorf("it asked at %v", asked)
		}
	})
}
