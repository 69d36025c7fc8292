package access

import (
	"net/url"
	"testing"
)

func TestASecretGivesEachOriginOnlyWhatIsForIt(t *testing.T) {
	secret := map[string][]byte{
		"username": []byte("own"), "password": []byte("x"),
		".dockerconfigjson": []byte(`{"auths": {
			"https://named.example.com/v1/": {"username": "named", "password": "x"},
			"https://index.docker.io/v1/": {"username": "hub", "password": "x"}}}`),
	}
	for _, row := range []struct {
		url   string
		meant bool
		want  string
	}{
		{"https://example.com", true, "own"},
		{"https://example.com", false, ""},
		{"oci://named.example.com/web", false, "named"},
		{"https://named.example.com", false, "named"},
		{"http://named.example.com", false, ""},
		{"oci://named.example.com:5000/web", false, ""},
		{"oci://registry-1.docker.io/web", false, "hub"},
	} {
		u, _ := url.Parse(row.url)
		if id, err := FromSecret(secret, u, row.meant); err != nil || id.Credential.Username != row.want {
			t.Errorf("%s: got the user %q, %v; want %q", row.url, id.Credential.Username, err, row.want)
		}
	}
}

func TestAnOriginIsASchemeAHostAndAPort(t *testing.T) {
	for rawURL, same := range map[string]bool{
		"https://EXAMPLE.com:443/charts": true,
		"oci://example.com/web":          true,
		"http://example.com":             false,
		"http://example.com:443":         false,
		"https://example.com:8443":       false,
		"https://cdn.example.com":        false,
	} {
		u, _ := url.Parse(rawURL)
		if got := OriginOf(u) == OriginOf(&url.URL{Scheme: "https", Host: "example.com"}); got != same {
			t.Errorf("%s has the origin %s", rawURL, OriginOf(u))
		}
	}
}
