package spec

import (
	"fmt"
	"path"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/vars"
)

// An environment has some directories, and a few variables.
type environment []string

func (environment) Variables(app string, _ Variables) vars.Set {
	set := vars.Set{Values: map[string]vars.Value{"REPLICAS": {Text: "3"}, "EMPTY": {}, "DB": {Text: "db"}, "TOKEN": {Text: "hunter2", Secret: true}}}
	if app != "" {
		set.Values[VarApp] = vars.Value{Text: app}
	}
	return set
}

func (e environment) Glob(_, pattern string, _ bool) (matches []Match, _ error) {
	for _, dir := range e {
		if ok, _ := path.Match(pattern, dir); ok {
			matches = append(matches, Match{Name: path.Base(dir), Path: dir})
		}
	}
	return matches, nil
}

func TestEveryFieldReachesTheApp(t *testing.T) {
	apps, err := mustParse(t, everyField).Place("prod", environment{})
	if err != nil {
		t.Fatal(err)
	}
	got, err := apps[1].Complete(environment{}.Variables("shop", Variables{}))
	want := App{
		Name: "shop", Line: 12, Path: "shop", Namespace: "shop", After: []string{"infra"}, ServiceAccount: "deployer", DecryptionSecret: "keys",
		Prune: new(changeset.PruneNone), PruneDelay: new(90 * time.Second),
		Wait: true, TakeOver: true, NewPaths: true, NewValues: true, NoHooks: true, CreateNamespace: true,
		Skip: []string{"tests/**"}, Compat: []string{"flux"}, Values: []string{"values.yaml"}, Set: []string{"replicas=3"}, SetString: []string{"tag=1"},
		Repo: "https://charts.example.com", Version: "1.10",
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPlace(t *testing.T) {
	dirs := environment{"apps/db", "apps/web", "teams/db", "odd/My_App"}
	for name, c := range map[string]struct{ apps, want string }{
		"a glob gives its fields to each": {`"*": {path: apps/*, namespace: ${tend.app}}`, "db=apps/db@db[] web=apps/web@web[]"},
		"a key prefixes the names":        {`"team-*": {path: teams/*}`, "team-db=teams/db@[]"},
		"the same name prevails":          {`"*": {path: apps/*}, db: {path: other}`, "db=other@[] web=apps/web@[]"},
		"the same path prevails":          {`"*": {path: apps/*}, store: {path: ./apps/db/}`, "store=./apps/db/@[] web=apps/web@[]"},
		"a name of elsewhere prevails":    {`"*": {path: apps/*}, db: {path: other, clusters: [b]}`, "web=apps/web@[]"},
		"a path of elsewhere prevails":    {`"*": {path: apps/*}, store: {path: apps/db, clusters: [b]}`, "web=apps/web@[]"},
		"a glob of elsewhere is not read": {`"*": {path: none/*, clusters: [b]}, x: {path: x}`, "x=x@[]"},
		"after an app of a glob":          {`"*": {path: apps/*}, x: {path: x, after: [${tend.DB}]}`, "db=apps/db@[] web=apps/web@[] x=x@[db]"},
		"after a glob":                    {`"*": {path: apps/*}, x: {path: x, after: ["*", db]}`, "db=apps/db@[] web=apps/web@[] x=x@[db web]"},
		"a glob after one of its own":     {`"*": {path: apps/*, after: [db]}`, "db=apps/db@[] web=apps/web@[db]"},
		"an odd name has its own entry":   {`"*": {path: odd/*}, mine: {path: odd/My_App}`, "mine=odd/My_App@[]"},

		"a glob matches nothing":         {`"*": {path: none/*}`, "tend.yaml:6: spec.apps.*.path: it matches no directory"},
		"after what no glob gives":       {`"*": {path: apps/*}, x: {path: x, after: [wbe]}`, `the project has no app "wbe"; did you mean web?`},
		"a cycle through a glob":         {`"*": {path: apps/*, after: [x]}, x: {path: x, after: [web]}`, "this is a cycle: web is after x, which is after web"},
		"after an app of elsewhere":      {`db: {path: db, clusters: [b]}, x: {path: x, after: [${tend.DB}]}`, "db is not in the cluster a"},
		"an account comes to nothing":    {`x: {path: x, serviceAccount: ${tend.EMPTY}}`, "tend.yaml:6: spec.apps.x.serviceAccount: it is empty"},
		"a variable is not set":          {`x: {path: ${tend.NOPE}}`, "tend.yaml:6: spec.apps.x.path: the variable NOPE is not set"},
		"a variable is secret":           {`x: {path: ${tend.TOKEN}}`, "the variable TOKEN is secret"},
		"a path comes to be an absolute": {`x: {path: "${tend.EMPTY}/etc"}`, "it is an absolute path"},
	} {
		t.Run(name, func(t *testing.T) {
			apps, err := mustParse(t, head+"spec:\n  clusters: {a: {}, b: {}}\n  apps: {"+c.apps+"}\n").Place("a", dirs)
			var got []string
			for _, app := range apps {
				got = append(got, fmt.Sprintf("%s=%s@%s%v", app.Name, app.Path, app.Namespace, app.After))
			}
			if err == nil && strings.Join(got, " ") != c.want || err != nil && (!strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2")) {
				t.Errorf("got %v, %v; want %s", got, err, c.want)
			}
		})
	}
}

func TestADirectoryWithABadNameFailsOnlyItself(t *testing.T) {
	dirs := environment{"apps/db", "apps/web", "apps/My_App", "teams/db"}
	apps, err := mustParse(t, head+`spec:
  apps:
    "*": {path: apps/*, namespace: "${tend.app}"}
    "*-x": {path: "*/db", after: [web]}
    last: {path: last, after: ["*"]}
`).Place("", dirs)
	if err != nil || len(apps) != 5 {
		t.Fatalf("got %+v, %v", apps, err)
	}
	for i, want := range []string{
		"db@db[] <nil>",
		`db-x@[] tend.yaml:7: spec.apps.*-x.path: "teams/db" and "apps/db" (line 7) would both be the app db-x`,
		"last@[db web] <nil>",
		standInName("*", Match{Name: "My_App"}) + `@[] tend.yaml:6: spec.apps.*.path: the directory "apps/My_App" cannot name an app`,
		"web@web[] <nil>",
	} {
		if got := fmt.Sprintf("%s@%s%v %v", apps[i].Name, apps[i].Namespace, apps[i].After, apps[i].Misnamed); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
