package location

import (
	"errors"
	"strings"
	"testing"
)

func TestAURLIsSplitAndPrintedAgain(t *testing.T) {
	sum := "sha256:" + strings.Repeat("a", 64)
	git := func(url, ref, dir string) Location { return Location{Repository{Kind: Git, URL: url, Ref: ref}, dir} }
	oci := func(url, ref, dir string) Location { return Location{Repository{Kind: OCI, URL: url, Ref: ref}, dir} }
	for text, want := range map[string]Location{
		"./a@b:c": {Path: "./a@b:c"},
		`C:\shop`: {Path: `C:\shop`},
		"https://example.com/a/b.git//c/d/?ref=main":      git("https://example.com/a/b.git", "main", "c/d"),
		"https://example.com/a/b/c.git/d?version=v1+x":    git("https://example.com/a/b/c.git", "v1+x", "d"),
		"https://example.com/a/b/c?timeout=9":             git("https://example.com/a/b", "", "c"),
		"https://example.com/a/b/c//":                     git("https://example.com/a/b/c", "", "."),
		"https://example.com/a/a.github.io":               git("https://example.com/a/a.github.io", "", "."),
		"https://org@example.com/org/p/_git/b/c":          git("https://org@example.com/org/p/_git/b", "", "c"),
		"git::https://example.com:8443/b.git?ref=a%26b@c": git("https://example.com:8443/b.git", "a&b@c", "."),
		"ssh://git@example.com:2222/a/b//c?ref=>=1.0 <2":  git("ssh://git@example.com:2222/a/b", ">=1.0 <2", "c"),
		"git@example.com:a/b.git//c":                      git("git@example.com:a/b.git", "", "c"),
		"file:///srv/a/b/c":                               git("file:///srv/a/b/c", "", "."),
		"oci://example.com:5000/a/b:v1//c":                oci("oci://example.com:5000/a/b", "v1", "c"),
		"oci://example.com/a:v1@" + sum:                   oci("oci://example.com/a", sum, "."),
		"oci://[::1]:5000/a@" + sum + "//c":               oci("oci://[::1]:5000/a", sum, "c"),
		"oci://example.com/a?ref=^1.2":                    oci("oci://example.com/a", "^1.2", "."),
	} {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("%s: got %#v and %v, want %#v", text, got, err, want)
		}
		if again, err := Parse(want.String()); err != nil || again != want {
			t.Errorf("%s: its text %s gives %#v and %v", text, want, again, err)
		}
	}
}

func TestAPasswordIsRefusedAndNotRepeated(t *testing.T) {
	for _, text := range []string{
		"https://me:hunter2@example.com/a", "https://me:hunter2/x@example.com/a", "https://ghp_hunter2@example.com/a",
		"ssh://me:hunter2@example.com/a", "me:hunter2@example.com:a", "oci://me:hunter2@example.com/a",
	} {
		if _, err := Parse(text); !errors.Is(err, ErrPassword) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestABadURLIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.com/a?token=hunter2": "may have only",
		"https://example.com/a.git//../b":     "leads out",
		"https://example.com":                 "no repository",
		"https:///a":                          "no valid host",
		"git://example.com/a":                 "not supported",
		"file://a/b":                          "absolute path",
		"oci://example.com/a:v1/dir":          "two slashes",
		"oci://example.com/a@sha256:1":        "64 hexadecimal",
		"oci://example.com/a:v1?ref=v2":       "both",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestJoinStaysWithinReach(t *testing.T) {
	const remote = "https://example.com/a.git//b?ref=v1"
	for _, tc := range []struct{ base, rel, want string }{
		{remote, "../c", "https://example.com/a.git//c?ref=v1"},
		{remote, "oci://example.com/c:v1", "oci://example.com/c:v1"},
		{remote, "../../c", ""},
		{remote, "/etc", ""},
		{remote, "file:///srv/c", ""},
		{"dir", "file:///srv/c", "file:///srv/c"},
		{"dir", "../../c", "../c"},
	} {
		base, _ := Parse(tc.base)
		if got, err := base.Join(tc.rel); got.String() != tc.want || (err != nil) != (tc.want == "") {
			t.Errorf("%s and %s: got %s and %v, want %q", tc.base, tc.rel, got, err, tc.want)
		}
	}
}
