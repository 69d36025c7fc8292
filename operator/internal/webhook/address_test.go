package webhook

import (
	"strings"
	"testing"
)

func TestTheAddressFollowsFromTheSettingsAndTheServer(t *testing.T) {
	for _, c := range []struct{ url, listen, server, want string }{
		{"", "", "127.0.0.1", "127.0.0.1:0 on 127.0.0.1:0"},
		{"", ":9443", "localhost", "127.0.0.1:0 on :9443"},
		{"", "[::1]:0", "::1", "[::1]:0 on [::1]:0"},
		{"", ":9443", "cluster.invalid", "is not on this machine"},
		{"https://op.ops.svc", "", "cluster.invalid", "op.ops.svc:443 on :9443"},
		{"https://laptop.invalid:8443/", "", "cluster.invalid", "laptop.invalid:8443 on :8443"},
		{"https://localhost:8443", "", "127.0.0.1", "localhost:8443 on localhost:8443"},
		{"https://tunnel.invalid", "127.0.0.1:1", "cluster.invalid", "tunnel.invalid:443 on 127.0.0.1:1"},
		{"https://a.invalid/path", "", "", "with nothing else"},
		{"https://user:secret@a.invalid", "", "", "with nothing else"},
		{"https://a.invalid:0", "", "", "with nothing else"},
	} {
		a, listen, err := locate(c.url, c.listen, c.server)
		if got := a.String() + " on " + listen; err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %s and %v", c, got, err)
		}
	}
}
