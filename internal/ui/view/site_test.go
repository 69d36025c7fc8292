package view

import "testing"

func TestANameInACommandIsOneWordToTheShell(t *testing.T) {
	for arg, want := range map[string]string{
		"Deployment.apps/shop/web": "Deployment.apps/shop/web",
		"":                         "''",
		"a b":                      "'a b'",
		"$(id);*":                  "'$(id);*'",
		"it's":                     `'it'\''s'`,
		"~":                        "'~'",
		"a\nb":                     `'a\nb'`,
	} {
		if got := commandLine([]string{arg}); got != want {
			t.Errorf("%q is written as %s, want %s", arg, got, want)
		}
	}
}
