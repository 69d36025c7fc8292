package files

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/object"
)

func TestOpenTakesTheFileOrItsFolder(t *testing.T) {
	t.Parallel()
	text := project("apps: {web: {path: web}}")
	dir := write(t, t.TempDir(), map[string]string{"tend.yaml": text, "other.yaml": text, "empty/tend.yaml": "", "web/a.yaml": configMap("1")})
	for _, name := range []string{".", "tend.yaml", "other.yaml"} {
		s := expect(t, open(t, filepath.Join(dir, name), Options{}).For(Target{Namespace: "ops"}), "web=1")
		if want := (object.Set{Name: "web", Namespace: "ops"}); s.Apps[0].Set != want {
			t.Errorf("got the set %v", s.Apps[0].Set)
		}
	}
	for name, want := range map[string]string{"web": "tend.yaml: file does not exist", "empty": "tend.yaml:1: the file is empty"} {
		if _, err := Open(t.Context(), filepath.Join(dir, name), Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Open(t.Context(), dir, Options{Vars: map[string]string{"app": "x"}}); err == nil {
		t.Error("a built-in variable was set")
	}
}

func TestWhatAProjectReads(t *testing.T) {
	t.Parallel()
	one := configMap("1")
	for name, c := range map[string]struct {
		apps  string
		files map[string]string
		want  string
	}{
		"a glob gives only directories": {`"*": {path: apps/*}`,
			map[string]string{"apps/a/x.yaml": configMap("${tend.project}/${tend.app}"), "apps/b.yaml": one, "apps/.c/x.yaml": one}, "a=platform/a"},
		"each star is a part of the name": {`"*": {path: "apps/*/*/prod"}`,
			map[string]string{"apps/a/b/prod/x.yaml": one, "apps/a/c/test/x.yaml": one}, "a-b=1"},
		"a skipped directory stays an app": {`"*": {path: apps/*}`, map[string]string{"apps/a.skip/x.yaml": one}, "a="},
		"the project's files are no manifests": {`all: {path: ., varsFrom: [{file: vars.yaml}]}`,
			map[string]string{"vars.yaml": "A: 1\n", "x.yaml": configMap("${tend.A}"), "sub/tend.yaml": project("apps: {}")}, "all=1"},
		"a manifest may be named tend.yaml": {`a: {path: a}`, map[string]string{"a/tend.yaml": one}, "a=1"},
		"a kustomization is built": {`a: {path: a, vars: {A: 2}}`,
			map[string]string{"a/kustomization.yaml": "resources: [../base]\n", "base/kustomization.yaml": "resources: [x.yaml]\n", "base/x.yaml": configMap("${tend.A}")}, "a=2"},
		"skip is the app's own":         {`a: {path: a, skip: [y.yaml]}, b: {path: a}`, map[string]string{"a/x.yaml": one, "a/y.yaml": configMap("2")}, "a=1 b=1,2"},
		"a broken app touches no other": {`a: {path: a}, b: {path: b}`, map[string]string{"a/x.yaml": "{", "b/x.yaml": one}, "a=!x.yaml:1: … b=1"},
		"a fault of its options is the app's": {`a: {path: a, prune: "${tend.P}"}, b: {path: a}`, map[string]string{"a/x.yaml": one},
			"a=!…tend.yaml:5: spec.apps.a.prune: the variable P is not set… b=1"},
		"a path that does not exist": {`a: {path: a}, b: {path: b}`, map[string]string{"a/x.yaml": one}, "!!…tend.yaml:5: spec.apps.b.path: b does not exist…"},
		"a glob of nothing":          {`"*": {path: apps/*}`, map[string]string{"apps/x.yaml": one}, "!!…tend.yaml:5: spec.apps.*.path: it matches no directory…"},
		"a glob of any depth":        {`"*": {path: "**"}`, map[string]string{"apps/x.yaml": one}, `!!…write one "*" for each level…`},
	} {
		t.Run(name, func(t *testing.T) {
			c.files["tend.yaml"] = project("apps: {" + c.apps + "}")
			s, _ := local(t, c.files, Target{})
			expect(t, s, c.want)
		})
	}
}

func TestABrokenProjectLeavesTheLastGoodOne(t *testing.T) {
	t.Parallel()
	good := project("apps:", "  infra: {path: infra}", `  "*": {path: apps/*}`)
	for name, broken := range map[string]string{
		"empty": "", "cut short": good[:len(good)-4], "without apps": project("apps:"), "renamed": strings.Replace(good, "platform", "other", 1),
		"with a glob of nothing": strings.Replace(good, "apps/", "gone/", 1), "with a wrong path": strings.Replace(good, "path: infra", "path: gone", 1),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, dir := local(t, map[string]string{"tend.yaml": good, "infra/x.yaml": configMap("1"), "apps/web/x.yaml": configMap("1")}, Target{})
			w := watch(t, s)
			before := w.await(t, "infra=1 web=1")
			write(t, dir, map[string]string{"tend.yaml": broken})
			if after := w.await(t, "infra=1 web=1 !!…tend.yaml…"); after.Project != before.Project || after.Apps[0] != before.Apps[0] || after.Generation <= before.Generation {
				t.Errorf("got %+v after %+v", after, before)
			}
			write(t, dir, map[string]string{"apps/web/x.yaml": configMap("2")})
			write(t, dir, map[string]string{"tend.yaml": good})
			w.await(t, "infra=1 web=2")
		})
	}
}

func TestWatchFollowsFilesDirectoriesAndVariables(t *testing.T) {
	t.Parallel()
	s, dir := local(t, map[string]string{
		"tend.yaml":     project("varsFrom: [{file: vars/all.env}]", `apps: {"*": {path: apps/*, varsFrom: [{file: "own/${tend.app}.env", optional: true}]}}`),
		"vars/all.env":  "A=1\n",
		"apps/a/x.yaml": configMap("${tend.A}"), "apps/b/x.yaml": configMap("1"),
	}, Target{})
	w := watch(t, s)
	first := w.await(t, "a=1 b=1")
	write(t, dir, map[string]string{"vars/all.env": "A=2\n"})
	w.await(t, "a=2 b=1")
	write(t, dir, map[string]string{"own/a.env": "A=3\n"})
	w.await(t, "a=3 b=1")
	write(t, dir, map[string]string{"apps/c/sub/x.yaml": configMap("4")})
	w.await(t, "a=3 b=1 c=4")
	check(t, os.RemoveAll(filepath.Join(dir, "apps", "a")))
	if last := w.await(t, "b=1 c=4"); last.Apps[0] != first.Apps[1] {
		t.Error("an app that has not changed is another pointer")
	}
	write(t, dir, map[string]string{"apps/b/x.yaml": configMap("5")})
	s.Refresh(t.Context())
	check(t, matches(*w.last.Load(), "b=5 c=4"))
}

func TestAnUnchangedProjectKeepsItsGeneration(t *testing.T) {
	t.Parallel()
	s, _ := local(t, map[string]string{"tend.yaml": project("apps: {a: {path: a}, b: {path: b}}"), "a/x.yaml": configMap("1"), "b/x.yaml": "{"}, Target{})
	if first, second := read(t, s), read(t, s); first.Generation != second.Generation {
		t.Errorf("got %d after %d", second.Generation, first.Generation)
	}
}

func TestAReadThatIsGivenUpLosesNoChange(t *testing.T) {
	t.Parallel()
	s, dir := local(t, map[string]string{"tend.yaml": project("apps: {a: {path: a}}"), "a/x.yaml": configMap("1")}, Target{})
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, value := range []string{"2", "3", "4", "5"} {
		write(t, dir, map[string]string{"a/x.yaml": configMap(value)})
		if _, err := s.Read(ended); err == nil {
			t.Error("the read did not end with its context")
		}
		expect(t, s, "a="+value)
	}
}

func TestAClusterThatLeavesIsAnErrorAndRemovesNoApp(t *testing.T) {
	t.Parallel()
	s, dir := local(t, map[string]string{"tend.yaml": project("clusters: {prod: {}}", "apps: {a: {path: a}}"), "a/x.yaml": configMap("${tend.cluster}")}, Target{Cluster: "prod"})
	expect(t, s, "a=prod")
	write(t, dir, map[string]string{"tend.yaml": project("clusters: {test: {}}", "apps: {a: {path: a}}")})
	expect(t, s, `a=prod !!…has no cluster "prod"…`)
}
