package fetch

import (
	"testing"

	"github.com/kubetend/tend/internal/chart/chartspec"
)

func TestABadReferenceIsRefusedWithoutShowingItsPassword(t *testing.T) {
	newClient(t)
	for ref, want := range map[chartspec.Ref]string{
		{Repo: "https://example.com"}:          "has no name",
		{Chart: "web"}:                         "has no repository",
		{Chart: "ann:hunter2@example.com/web"}: "has no repository",
		{Chart: "shop/web"}:                    `no repository is named "shop"`,
		{Chart: "oci://example.com/web", Repo: "https://example.com"}:   "leave one of them out",
		{Chart: "web", Repo: "s3://bucket"}:                             "is not valid",
		{Chart: "web", Repo: "example.com"}:                             "is not valid",
		{Chart: "web", Repo: "https://ann:hunter2/x@example.com"}:       "is not valid",
		{Chart: "https://example.com/web.tgz?t=hunter2", Version: "?!"}: "neither a version nor a range",
		{Chart: "oci://ann:hunter2@example.com/web"}:                    "is not valid",
		{Chart: "oci://example.com/web?t=hunter2"}:                      "is not valid",
		{Chart: "oci://example.com"}:                                    "is not valid",
		{Chart: "oci://example.com/Web"}:                                "is not valid",
		{Chart: "oci://example.com/web@sha256:12"}:                      "is not valid",
	} {
		_, err := parse(ref)
		wantError(t, err, lasting, want)
	}
}

func TestARegistryMayUsePlainHTTPOnlyOnLoopback(t *testing.T) {
	for _, row := range []struct {
		chart, target string
		want          bool
	}{
		{"oci://example.com/web", "https://cdn.example.com", true},
		{"oci://example.com/web", "http://example.com", false},
		{"oci://example.com/web", "http://localhost", false},
		{"oci://localhost.example.com/web", "http://localhost.example.com", false},
		{"oci://localhost:5000/web", "http://example.com", false},
		{"oci://localhost:5000/web", "http://localhost:5000", true},
		{"oci://[::1]:5000/web", "http://[::1]:5000", true},
		{"http://example.com/web.tgz", "http://example.com", true},
	} {
		src, err := parse(chartspec.Ref{Chart: row.chart})
		must(t, err)
		if got := src.mayReach(urlOf(t, row.target)); got != row.want {
			t.Errorf("%s may reach %s: %t", row.chart, row.target, got)
		}
	}
}
