package addon_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// table returns the heading and the rows that kubectl get addons prints, less
// the names and the ages.
func table(f *settest.Fixture) []string {
	f.T.Helper()
	data, err := f.Cluster.Typed.Discovery().RESTClient().Get().AbsPath(f.Expand("/apis/kubetend.io/v1/namespaces/$NS/addons")).
		SetHeader("Accept", "application/json;as=Table;v=v1;g=meta.k8s.io").DoRaw(f.T.Context())
	f.Check(err)
	var got metav1.Table
	f.Check(json.Unmarshal(data, &got))
	lines := make([]string, 1+len(got.Rows))
	for i, column := range got.ColumnDefinitions {
		if column.Priority > 0 || column.Name == "Name" || column.Name == "Age" {
			continue
		}
		lines[0] += "|" + column.Name
		for j, row := range got.Rows {
			lines[1+j] += fmt.Sprint("|", row.Cells[i])
		}
	}
	return lines
}

func TestAddonsShowSourceObjectsStateAndLastError(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	good := settest.ConfigMap("a", "1") + "---\n" + settest.Service("web")
	f.Write("apps/good.yaml", good)
	f.Write("broken.yaml", "apiVersion: v1\nkind: ConfigMap\n")
	f.Write("draft.yaml", settest.ConfigMap("draft", "1"))
	f.Write("refused.yaml", settest.ConfigMap("b", "1")+"colour: red\n")
	l := start(f, addon.Options{Skip: []string{"draft.yaml"}})
	a := l.awaitAddon("apps/good.yaml", "Applied")
	broken := l.awaitAddon("broken.yaml", "Failed", "broken.yaml:1: ", "name")
	l.awaitAddon("draft.yaml", "Skipped")
	l.awaitAddon("refused.yaml", "Failed")

	want := []string{
		"|Source|Objects|State|Message",
		"|apps/good.yaml|2|Applied|",
		"|broken.yaml|0|Failed|" + broken.ready().Message,
		"|draft.yaml|0|Skipped|the file is skipped or empty; its objects stay as they are",
		f.Expand("|refused.yaml|1|Failed|refused.yaml:5: ConfigMap $NS/b: .colour: field not declared in schema"),
	}
	if diff := cmp.Diff(want, table(f)); diff != "" {
		t.Errorf("the table (-want +got):\n%s", diff)
	}
	if want := fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(good))); a.Spec.Checksum != want {
		t.Errorf("checksum %s, want %s", a.Spec.Checksum, want)
	}
	if want := []string{"ConfigMap", "Service"}; !slices.Equal(a.Status.Kinds, want) {
		t.Errorf("kinds %q, want %q", a.Status.Kinds, want)
	}
	if a.ready().Status != metav1.ConditionTrue || broken.ready().Status != metav1.ConditionFalse {
		t.Errorf("Ready is %s for the good file and %s for the broken one", a.ready().Status, broken.ready().Status)
	}
}

func TestAddonsComeBackAndGoWithTheirFileAndTheirSet(t *testing.T) {
	t.Parallel()
	f := twoFiles(t)
	other := f.Sibling("other")
	other.Write("a.yaml", settest.ConfigMap("other", "1"))
	l, neighbour := synced(f), synced(other)
	a, kept := l.awaitApplied(2)["a.yaml"], neighbour.awaitApplied(1)["a.yaml"]
	uid := l.uid("ConfigMap/a")

	l.deleteAndAwait(a.object())
	f.Edit(a.object(), "status: {objects: 7}")
	f.AwaitField(a.object(), "/status/objects", "1")
	f.WantField("ConfigMap/a", "/metadata/uid", uid)

	f.Remove("b.yaml")
	l.awaitApplied(1)

	l.stop()
	_, err := apply.Delete(t.Context(), l.admin, f.Set, apply.RemoveOptions{})
	f.Check(err)
	l.awaitApplied(0)
	f.WantField(kept.object(), "/metadata/uid", string(kept.UID))
}

func TestAddonCRDIsInstalledAndComesBack(t *testing.T) {
	t.Parallel()
	const crd = "CustomResourceDefinition.apiextensions.k8s.io/addons.kubetend.io"
	f := settest.In(t, clustertest.Start(t, clustertest.Options{NoControllers: true}))
	f.Write("a.yaml", settest.ConfigMap("a", "1"))
	f.WantGone(crd)
	l := synced(f)
	l.awaitApplied(1)
	l.wantLogged(0, "level=WARN")

	l.deleteAndAwait(crd)
	l.awaitApplied(1)
	l.wantRest(2)
}

func TestAddonCRDComesBackThoughTheWatchToldOfNoDelete(t *testing.T) {
	t.Parallel()
	f := settest.In(t, clustertest.Start(t, clustertest.Options{NoControllers: true}))
	f.Write("a.yaml", settest.ConfigMap("a", "1"))
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/addons") {
			w = silentOnDeletes{w}
		}
		next.ServeHTTP(w, r)
	})
	l := synced(f)
	l.awaitApplied(1)
	l.deleteAndAwait("CustomResourceDefinition.apiextensions.k8s.io/addons.kubetend.io")
	l.awaitApplied(1)
}

// silentOnDeletes breaks a watch off before it tells of a delete.
type silentOnDeletes struct{ http.ResponseWriter }

func (s silentOnDeletes) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s silentOnDeletes) Write(data []byte) (int, error) {
	if strings.Contains(string(data), `"type":"DELETED"`) {
		return 0, http.ErrAbortHandler
	}
	return s.ResponseWriter.Write(data)
}

func TestAddonsThatCannotBeWrittenAreReportedOnceAndRetried(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("a.yaml", settest.ConfigMap("a", "1"))
	// Not every 403 is a lack of rights.
	refuse(f, http.StatusForbidden, is(http.MethodPatch, "/addons/"))
	l := synced(f)
	clustertest.Eventually(t, func() error {
		tries := l.requests(func(r clustertest.Request) bool { return r.IsWrite() && strings.Contains(r.Path, "/addons/") })
		if len(tries) < 3 {
			return fmt.Errorf("%d tries", len(tries))
		}
		return nil
	})
	l.deleteAndAwait("ConfigMap/a")
	l.wantLogged(1, "cannot write Addons")

	f.Proxy.Intercept(nil)
	l.awaitApplied(1)
}

func TestAddonsOutlastTheDenialsOfAServerThatRestarts(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("a.yaml", settest.ConfigMap("a", "1"))
	l := synced(f)
	l.awaitApplied(1)
	f.Proxy.Restart(is(http.MethodPatch, "/addons/"))
	f.Write("b.yaml", settest.ConfigMap("b", "1"))
	l.awaitApplied(2)
}

func TestEachFileIsAnAddonOfItsOwn(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("long", 60)
	sources := []string{
		"a/ns.yaml", "b/ns.yaml", "a-ns.yaml", "ns.yaml", "ns.yml", "ns.extra.yaml", "My_App.yaml", "my-app.yaml", "名前.yaml", "-.yaml",
		"a" + long + ".yaml", "b" + long + ".yaml", long + "/" + long + ".yaml",
	}
	f := settest.New(t)
	f.Set.Name = strings.Repeat("s", 63)
	for i, source := range sources {
		f.Write(source, settest.ConfigMap(fmt.Sprint("c", i), "1"))
	}
	all := synced(f).awaitApplied(len(sources))
	for _, source := range sources {
		if a := all[source]; a == nil || a.Status.Objects != 1 {
			t.Errorf("%s has the Addon %+v", source, a)
		}
	}
}

func TestObjectInTwoFilesShowsInBothAddons(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("first.yaml", settest.ConfigMap("a", "1"))
	f.Write("second.yaml", settest.ConfigMap("a", "1", "namespace: $NS"))
	l := synced(f)
	if kinds := l.awaitApplied(2)["second.yaml"].Status.Kinds; !slices.Equal(kinds, []string{"ConfigMap"}) {
		t.Errorf("the second file has the kinds %q", kinds)
	}

	f.Write("second.yaml", settest.ConfigMap("a", "2"))
	l.awaitAddon("first.yaml", "Failed", "declared differently")
	l.awaitAddon("second.yaml", "Failed", "declared differently")
}

func TestAddonsHoldControlCharactersAsText(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("red\x1b[31m\n.yaml", settest.ConfigMap("a", "1")+`"\e[2J\u009b\u202e": 1`+"\n")
	l := start(f, addon.Options{})
	l.awaitAddon(`red\x1b[31m\n.yaml`, "Failed", `red\x1b[31m\n.yaml:`, `\x1b[2J\u009b\u202e`)
	if shown := strings.Join(table(f), ""); strings.ContainsAny(shown, "\x1b\n\u009b\u202e") {
		t.Errorf("the table has control characters: %q", shown)
	}
}

func TestNothingGivesAwayASecret(t *testing.T) {
	t.Parallel()
	secret := func(name, body string) string {
		return "apiVersion: v1\nkind: Secret\nmetadata: {name: " + name + "}\n" + body + "\n"
	}
	// Each file is written with one value and then another. What does not change
	// with the value is of no use for guessing it.
	files := map[string]string{
		"good.yaml":   secret("good", "stringData: {key: VALUE}") + "---\n" + settest.ConfigMap("beside", "1"),
		"twin.yaml":   secret("good", "stringData: {key: VALUE}") + "---\n" + settest.ConfigMap("twin", "1"),
		"base64.yaml": secret("base64", "data: {key: VALUE!}"),
		"type.yaml":   secret("type", "stringData: [VALUE]"),
		"field.yaml":  secret("field", "stringdata: {key: VALUE}"),
		"kind.yaml":   strings.Replace(secret("kind", "stringData: {key: VALUE}"), "Secret", "Secrte", 1),
		"json.yaml":   secret("json", "type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: VALUE}"),
		"syntax.yaml": secret("syntax", "stringData: {key: *VALUE}"),
	}
	f := settest.New(t)
	l := start(f, addon.Options{})
	shownWith := func(value string) string {
		for name, text := range files {
			f.Write(name, strings.ReplaceAll(text, "VALUE", value))
		}
		f.Write(value[:1]+".yaml", settest.ConfigMap(value[:1], "1"))
		l.awaitAddon(value[:1]+".yaml", "Applied")
		f.Edit("Secret/good", "stringData: {key: by-hand-"+value+"}")
		f.AwaitField("Secret/good", "/data/key", base64.StdEncoding.EncodeToString([]byte(value)))

		shown := []string{f.Field(record, "/data"), f.Field("Secret/good", "/metadata/annotations")}
		for name := range files {
			state := "Failed"
			if name == "good.yaml" || name == "twin.yaml" {
				state = "Applied"
			}
			a := l.awaitAddon(name, state)
			shown = append(shown, fmt.Sprint(a.Spec, a.Annotations, a.ready().Message))
		}
		slices.Sort(shown)
		return strings.Join(shown, "\n")
	}
	first, second := shownWith("alpha7hunter"), shownWith("omega7hunter")
	if diff := cmp.Diff(first, second); diff != "" {
		t.Errorf("what is shown depends on the values:\n%s", diff)
	}
	l.awaitEvent("good.yaml", "Warning Repaired")
	everything := second + strings.Join(l.log.all(), "\n")
	for name := range files {
		everything += strings.Join(l.events(name), "\n")
	}
	for _, value := range []string{"alpha7hunter", "omega7hunter", "by-hand-alpha7hunter", "by-hand-omega7hunter"} {
		if strings.Contains(everything, value) || strings.Contains(everything, base64.StdEncoding.EncodeToString([]byte(value))) {
			t.Errorf("%s is shown in:\n%s", value, everything)
		}
	}
}

func TestAddonsAfterEditsAreThoseOfAFreshStart(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	write := func(value string) {
		secret := "apiVersion: v1\nkind: Secret\nmetadata: {name: z}\nstringData: {key" + value + ": text}\n"
		f.Write("a.yaml", secret, settest.ConfigMap("a", value), settest.Namespace("$NS-other"))
		f.Write("b.yaml", "# Edit "+value+".\n"+settest.ConfigMap("b", "1"))
	}
	write("1")
	l := synced(f)
	before := l.awaitApplied(2)
	write("2")
	l.awaitAddons(func(all map[string]*Addon) error {
		for source, a := range all {
			if a.Spec.Checksum == before[source].Spec.Checksum || a.ready().Reason != "Applied" {
				return fmt.Errorf("%s does not show its edit", source)
			}
		}
		return nil
	})
	l.awaitEvent("a.yaml", "Normal Changed: configured")
	f.Write("c.yaml", settest.ConfigMap("c", "1"), settest.ConfigMap("d", "1"))
	l.awaitApplied(3)
	l.stop()

	f.Proxy.Reset()
	l = synced(f)
	l.awaitRenewals(2)
	if writes := l.requests(func(r clustertest.Request) bool { return r.IsWrite() && strings.Contains(r.Path, "/addons/") }); len(writes) > 0 {
		t.Errorf("a fresh start wrote %v", writes)
	}
}
