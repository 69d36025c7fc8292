package node

import "testing"

func TestOnlyWholeWordsOfTheRepositoryAndTagCount(t *testing.T) {
	for image, want := range map[string]behavior{
		"web":                              works,
		"fail":                             failsToRun,
		"example.com/migrate:fail":         failsToRun,
		"example.com/fail/migrate":         failsToRun,
		"fail/migrate":                     failsToRun,
		"migrate:1.2-fail@sha256:0123abcd": failsToRun,
		"hang_up:v2":                       hangs,
		"example.com:5000/web:nopull":      failsPull,
		"hang:fail":                        failsToRun,
		"fail:nopull":                      failsPull,
		"fail2ban":                         works,
		"example.com/changelog:failover":   works,
		"fail.example.com/web":             works,
		"hang:5000/web":                    works,
	} {
		if got := behaviorOf(image); got != want {
			t.Errorf("%s: got %q, want %q", image, got, want)
		}
	}
}
