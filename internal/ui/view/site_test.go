package view

import (
	"testing"

	"github.com/kubetend/tend/apply"
)

func TestANameInACommandIsOneWordToTheShell(t *testing.T) {
	for arg, want := range map[string]string{
		"Deployment.apps/shop/web": "Deployment.apps/shop/web",
		"":                         "''",
		"a b":                      "'a b'",
		"$(id);*":                  "'$(id);*'",
		"it's":                     `'it'\''s'`,
		"--var=A=" + Withheld:      `--var=A="${FILL_IN:?}"`,
		"~":                        "'~'",
		"a\nb":                     `'a\nb'`,
	} {
		if got := commandLine([]string{arg}); got != want {
			t.Errorf("%q is written as %s, want %s", arg, got, want)
		}
	}
}

func TestAnAppOfAPausedProjectIsResumedWithThatProject(t *testing.T) {
	var d apply.Detail
	d.Set, d.Project, d.Paused = apply.Set{Name: "shop", Namespace: "shop"}, apply.Project{Name: "platform", Namespace: "tend"}, true
	for paused, want := range map[bool]string{
		true:  "tend resume -p PROJECT -n tend --context prod",
		false: "tend resume shop -n shop --context prod",
	} {
		got := new(Site).commandsOf(&Cluster{Flags: []string{"--context", "prod"}}, d, apply.ProjectStatus{Project: d.Project, Paused: paused})
		if got[0].Line != want {
			t.Errorf("got %q, want %q", got[0].Line, want)
		}
	}
}
