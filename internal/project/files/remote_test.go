package files

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/gittest"
)

// openRemote returns a project that is fetched only when it is told to.
func openRemote(t testing.TB, where string) *Project {
	t.Helper()
	return open(t, where, Options{Poll: time.Hour, Mirror: mirror.Options{CacheDir: t.TempDir()}})
}

// awaitRemote waits until the state of a project's remote has an error with a text, or "<nil>".
func awaitRemote(t *testing.T, p *Project, index int, want string) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		if states := p.Remotes(); len(states) <= index || !strings.Contains(fmt.Sprint(states[index].Err), want) {
			return fmt.Errorf("got %+v, want %s", states, want)
		}
		return nil
	})
}

func TestARemoteProjectFollowsItsCommits(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "platform")
	first := repo.Commit(map[string]string{"ops/tend.yaml": project(`apps: {"*": {path: ../apps/*}}`), "apps/a/x.yaml": configMap("1"), "apps/b/x.yaml": configMap("1")})
	p := open(t, repo.URL+"//ops?ref=main", Options{Poll: 20 * time.Millisecond, Mirror: mirror.Options{CacheDir: t.TempDir()}})
	w := watch(t, p.For(Target{}))
	before := w.await(t, "a=1 b=1")
	second := repo.Commit(map[string]string{"apps/a/x.yaml": configMap("2")})
	if after := w.await(t, "a=2 b=1"); before.Revision != first || after.Revision != second || after.Apps[1] != before.Apps[1] {
		t.Errorf("got %+v after %+v", after, before)
	}
	repo.Commit(map[string]string{"apps/a/new/deep/y.yaml": configMap("3")})
	w.await(t, "a=3,2 b=1")
	repo.Commit(map[string]string{"apps/c/deep/x.yaml": configMap("4")})
	w.await(t, "a=3,2 b=1 c=4")
	repo.Commit(map[string]string{"apps/c/deep/x.yaml": ""})
	w.await(t, "a=3,2 b=1")
	last := repo.Commit(map[string]string{"README.md": "Only the revision changes.\n"})
	clustertest.Eventually(t, func() error {
		if got := w.last.Load().Revision; got != last {
			return fmt.Errorf("got the revision %s", got)
		}
		return nil
	})
	if ancestors, err := p.Ancestors(t.Context(), last); err != nil || !slices.Contains(ancestors, first) || !slices.Contains(ancestors, second) {
		t.Errorf("got %v, %v", ancestors, err)
	}
}

func TestAllClustersOfARunSeeOneCommitOfOneMirror(t *testing.T) {
	t.Parallel()
	home, _ := gittest.NewRepo(t, "platform")
	apps, server := gittest.NewRepo(t, "apps")
	commit := apps.Commit(map[string]string{"all/a/x.yaml": configMap("1"), "all/b/x.yaml": configMap("1")})
	home.Commit(map[string]string{"own/x.yaml": configMap("${tend.cluster}"), "tend.yaml": project("clusters: {test: {}, prod: {}}",
		`apps: {own: {path: own}, "*": {path: "`+apps.URL+`//all/*?ref=main"}, second: {path: "`+apps.URL+`//all/b?ref=main"}}`)})
	p := openRemote(t, home.URL)
	expect(t, p.For(Target{Cluster: "test"}), "a=1 own=test second=1")
	home.Commit(map[string]string{"own/x.yaml": configMap("2")})
	apps.Commit(map[string]string{"all/a/x.yaml": configMap("2")})
	server.Requests()
	s := expect(t, p.For(Target{Cluster: "prod"}), "a=1 own=prod second=1")
	if requests := server.Requests(); len(requests) > 0 || len(p.Remotes()) != 2 || s.Apps[0].Revision != commit || s.Apps[1].Revision != "" {
		t.Errorf("got the requests %v, the remotes %v and the apps %+v", requests, p.Remotes(), s.Apps)
	}
}

func TestEachSnapshotIsOneWholeCommit(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "platform")
	commit := func(value int) {
		files := map[string]string{"tend.yaml": project(`apps: {"*": {path: apps/*}}`)}
		for i := range 50 {
			files[fmt.Sprintf("apps/a%d/x.yaml", i)] = configMap(fmt.Sprint(value))
		}
		repo.Commit(files)
	}
	commit(0)
	p := openRemote(t, repo.URL)
	s := p.For(Target{})
	for value := 1; value <= 5; value++ {
		commit(value)
		p.Fetch()
		for done := false; !done; {
			var snapshot Snapshot
			source := s.(*clusterSource)
			check(t, source.locked(t.Context(), func() { snapshot = source.update(t.Context(), changes{everything: true}) }))
			got := summary(snapshot) + " "
			if done = strings.Count(got, fmt.Sprintf("=%d ", value)) == 50; !done && strings.Count(got, fmt.Sprintf("=%d ", value-1)) != 50 {
				t.Fatal(got)
			}
		}
	}
}

func TestTheLastGoodRevisionStaysInForce(t *testing.T) {
	t.Parallel()
	home, server := gittest.NewRepo(t, "platform")
	apps, _ := gittest.NewRepo(t, "apps")
	apps.Commit(map[string]string{"b/x.yaml": configMap("1"), "keep": "x"})
	good := project("apps: {a: {path: a}, b: {path: " + apps.URL + "//b}}")
	first := home.Commit(map[string]string{"tend.yaml": good, "a/x.yaml": configMap("1")})
	p := openRemote(t, home.URL)
	s := p.For(Target{})
	w := watch(t, s)
	before := w.await(t, "a=1 b=1")

	server.SetDown(true)
	p.Fetch()
	awaitRemote(t, p, 0, "503")
	apps.Commit(map[string]string{"b/x.yaml": ""})
	p.Fetch()
	awaitRemote(t, p, 1, "//b does not exist")
	if after := read(t, s); after.Generation != before.Generation || p.Remotes()[0].Fetched.IsZero() {
		t.Errorf("got %+v after %+v", after, before)
	}

	server.SetDown(false)
	home.Commit(map[string]string{"tend.yaml": good[:len(good)-3], "a/x.yaml": configMap("2")})
	p.Fetch()
	if broken := w.await(t, "a=1 b=1 !!tend.yaml:5: …"); broken.Revision != first {
		t.Errorf("got the revision %s", broken.Revision)
	}
	home.Commit(map[string]string{"tend.yaml": good})
	apps.Commit(map[string]string{"b/x.yaml": configMap("3")})
	p.Fetch()
	w.await(t, "a=2 b=3")
	awaitRemote(t, p, 1, "<nil>")
}

func TestARemoteThatHangsHoldsUpNoOtherApp(t *testing.T) {
	t.Parallel()
	slow, server := gittest.NewRepo(t, "slow")
	slow.Commit(map[string]string{"x.yaml": configMap("1")})
	released := make(chan struct{})
	server.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		select {
		case <-released:
		case <-r.Context().Done():
		}
		return false
	})
	dir := write(t, t.TempDir(), map[string]string{"tend.yaml": project("apps: {a: {path: a}, b: {path: " + slow.URL + "}}"), "a/x.yaml": configMap("1")})
	p := openRemote(t, dir)
	w := watch(t, p.For(Target{}))
	w.await(t, "a=1 b=!…is still being fetched")
	close(released)
	w.await(t, "a=1 b=1")

	write(t, dir, map[string]string{"tend.yaml": project("apps: {a: {path: a}}")})
	if w.await(t, "a=1"); len(p.Remotes()) > 0 {
		t.Errorf("still polled: %v", p.Remotes())
	}
}

func TestAPinGivesTheProjectAndItsAppsAsTheyWere(t *testing.T) {
	t.Parallel()
	home, _ := gittest.NewRepo(t, "platform")
	apps, _ := gittest.NewRepo(t, "apps")
	old := apps.Commit(map[string]string{"b/x.yaml": configMap("1")})
	pin := &revision.Versions{
		Revision: home.Commit(map[string]string{"tend.yaml": project(`apps: {a: {path: a}, "*": {path: "` + apps.URL + `//*"}}`), "a/x.yaml": configMap("1")}),
		Apps:     map[string]string{"b": old},
	}
	apps.Commit(map[string]string{"b/x.yaml": configMap("2"), "c/x.yaml": configMap("2")})
	home.Commit(map[string]string{"a/x.yaml": configMap("2")})
	p := openRemote(t, home.URL)
	s := p.For(Target{})
	expect(t, s, "a=2 b=2 c=2")
	p.Pin(pin)
	p.Fetch()
	if pinned := expect(t, s, "a=1 b=1"); pinned.Revision != pin.Revision || pinned.Apps[1].Revision != old {
		t.Errorf("got %+v", pinned)
	}
	p.Pin(&revision.Versions{Revision: strings.Repeat("a", 40)})
	expect(t, s, "a=1 b=1 !!the pinned revision cannot be fetched…")
	p.Pin(nil)
	expect(t, s, "a=2 b=2 c=2")
}

func TestARemoteProjectReadsNothingOfThisMachine(t *testing.T) {
	t.Parallel()
	other, _ := gittest.NewRepo(t, "other")
	other.Commit(map[string]string{"x.yaml": configMap("host"), "vars.env": "A=host\n", "kustomization.yaml": "resources: [x.yaml]\n"})
	up := strings.Repeat("../", 30) + strings.TrimPrefix(filepath.ToSlash(other.Dir), "/")
	for name, c := range map[string]struct{ app, want string }{
		"a file URL":      {"a: {path: " + other.FileURL + "}", "!!…cannot name the files of this machine"},
		"a path":          {"a: {path: " + up + "}", "!!…leads out…"},
		"a glob":          {`"*": {path: "` + up + `/../*"}`, "!!…leads out…"},
		"a link":          {"a: {path: link}", "!!…leads out…"},
		"variables":       {"a: {path: plain, varsFrom: [{file: " + up + "/vars.env}]}", "a=!…leads out…"},
		"values":          {"a: {path: " + other.URL + ", values: [" + up + "/x.yaml]}", "a=!…spec.apps.a.values: it leads out…"},
		"a kustomization": {"a: {path: built}", "a=!…leads out…"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			repo, _ := gittest.NewRepo(t, "platform")
			repo.Commit(map[string]string{
				"tend.yaml": project("apps: {" + c.app + "}"), "link": "-> " + other.Dir, "plain/x.yaml": configMap("${tend.A}"),
				"built/kustomization.yaml": "resources: [" + up + "]\n",
			})
			expect(t, openRemote(t, repo.URL).For(Target{}), c.want)
		})
	}
}

func TestAnAppWithAnAccountGetsSubmodulesOnlyIfItsURLSaysSo(t *testing.T) {
	t.Parallel()
	private, server := gittest.NewRepo(t, "private")
	team := server.Repo("team")
	team.Commit(map[string]string{"x.yaml": configMap("own")})
	team.Submodule("y", "../private.git", private.Commit(map[string]string{"x.yaml": configMap("private")}))
	dir := write(t, t.TempDir(), map[string]string{"tend.yaml": project("apps:", "  admin: {path: "+team.URL+"}",
		"  tenant: {serviceAccount: deployer, path: "+team.URL+"}", `  trusted: {serviceAccount: deployer, path: "`+team.URL+`?submodules=true"}`)})
	expect(t, openRemote(t, dir).For(Target{}), "admin=own,private tenant=own trusted=own,private")
}

func TestAGlobWithAnAccountFetchesNoSubmodule(t *testing.T) {
	t.Parallel()
	private, server := gittest.NewRepo(t, "private")
	team := server.Repo("team")
	team.Commit(map[string]string{"apps/own/x.yaml": configMap("own")})
	team.Submodule("apps/y", "../private.git", private.Commit(map[string]string{"x.yaml": configMap("private")}))
	dir := write(t, t.TempDir(), map[string]string{"tend.yaml": project("apps:", `  "*": {serviceAccount: deployer, path: "`+team.URL+`//apps/*"}`)})
	expect(t, openRemote(t, dir).For(Target{}), "own=own")
	if requests := strings.Join(server.Requests(), "\n"); strings.Contains(requests, "private") {
		t.Errorf("the submodule was asked for:\n%s", requests)
	}
}

func TestTheAppsOfALocalProjectGetOnlyTheCredentialsOfTheirHosts(t *testing.T) {
	t.Parallel()
	private, server := gittest.NewRepo(t, "private")
	foreign, other := gittest.NewRepo(t, "foreign")
	private.Commit(map[string]string{"x.yaml": configMap("private")})
	foreign.Commit(map[string]string{"x.yaml": configMap("foreign")})
	server.RequireLogin("ann", "hunter3")
	other.RequireLogin("ann", "hunter2")
	host := strings.TrimPrefix(server.URL, "http://")
	credentials := write(t, t.TempDir(), map[string]string{"username": "ann", "password": "hunter2", host + "/username": "ann", host + "/password": "hunter3"})
	dir := write(t, t.TempDir(), map[string]string{"tend.yaml": project("apps:", "  a: {path: "+private.URL+"}", "  b: {path: "+foreign.URL+"}")})
	p := open(t, dir, Options{Mirror: mirror.Options{CacheDir: t.TempDir(), Credentials: credentials}})
	expect(t, p.For(Target{}), "a=private b=!…401…in the subdirectory 127.0.0.1:…")
}

func TestAnArtifactIsFilesOrAChartByItsMediaType(t *testing.T) {
	t.Parallel()
	files, charts := gittest.NewRegistry(t), charttest.NewRegistry(t)
	digest := files.PushFlux("manifests", "v1", map[string]string{"web/x.yaml": configMap("1")})
	charts.Push(t, map[string]string{"Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n"})
	files.PushFlux("platform", "v1", map[string]string{"tend.yaml": project("apps:", "  files: {path: "+files.URL+"/manifests:v1//web}",
		"  newest: {path: "+charts.URL+"/web}", "  range: {path: "+charts.URL+"/web, version: 1.x}", "  tag: {path: "+charts.URL+"/web:1.0.0}")})
	p := openRemote(t, files.URL+"/platform:v1")
	s := expect(t, p.For(Target{}), "files=1 newest= range= tag=")
	for _, app := range s.Apps[1:] {
		if got := origin.Sealed(app.Tree.Input().Origin).Open().Charts; len(got) != 1 {
			t.Errorf("%s has the charts %v", app.Name, got)
		}
	}
	if s.Apps[0].Revision != digest || len(p.Remotes()) != 2 {
		t.Errorf("got the revision %s, and the remotes %v", s.Apps[0].Revision, p.Remotes())
	}
}

func TestFilesThatLeaveTheCacheHaveNotLeftTheApp(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "platform")
	repo.Commit(map[string]string{"tend.yaml": project("apps: {a: {path: a}}"), "a/x.yaml": configMap("${tend.A}"), "a/y.yaml": configMap("0")})
	vars := write(t, t.TempDir(), map[string]string{"vars.env": "A=1\n"})
	p := open(t, repo.URL, Options{Poll: time.Hour, VarFiles: []string{filepath.Join(vars, "vars.env")}, Mirror: mirror.Options{CacheDir: t.TempDir()}})
	s := p.For(Target{})
	expect(t, s, "a=1,0")
	check(t, os.Remove(filepath.Join(p.home.Dir(), "a", "y.yaml")))
	write(t, vars, map[string]string{"vars.env": "A=2\n"})
	expect(t, s, "a=1,0 !!…are being fetched again")
	watch(t, s).await(t, "a=2,0")
}

func TestALocalProjectHasTheCommitOfItsWorkTree(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "platform")
	commit := repo.Commit(map[string]string{"tend.yaml": project("apps: {a: {path: a}}"), "a/x.yaml": configMap("1")})
	s := open(t, repo.Dir, Options{}).For(Target{})
	clean := expect(t, s, "a=1")
	repo.Write(map[string]string{"a/x.yaml": configMap("2")})
	if dirty := expect(t, s, "a=2"); clean.Revision != commit || dirty.Revision != commit+"-dirty" {
		t.Errorf("got %s, and then %s", clean.Revision, dirty.Revision)
	}
}

func TestACommitHasOnlyItsOwnAppRead(t *testing.T) {
	t.Parallel()
	repo, _ := gittest.NewRepo(t, "platform")
	repo.Commit(manyApps(3))
	p := openRemote(t, repo.URL)
	s := p.For(Target{})
	before := read(t, s)
	// An edit that no fetch has made would show if the app were read again.
	behind := filepath.Join(p.home.Dir(), "apps", "app-2", "unlisted.yaml")
	check(t, os.WriteFile(behind, []byte(configMap("x")), 0o600))
	w := watch(t, s)
	repo.Commit(map[string]string{"apps/app-0/config.yaml": configMap("2")})
	p.Fetch()
	w.await(t, "app-0=,2,, …")
	s.Refresh(t.Context())
	if after := read(t, s); after.Apps[2] != before.Apps[2] {
		t.Errorf("got %s", summary(after))
	}
}
