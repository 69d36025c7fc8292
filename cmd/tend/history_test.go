package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/testing/charttest"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/gittest"
)

// TestWhatIsLive runs scripts on a cluster whose pods run. Each has $NS, $KUBECONFIG and $VIEWER as in
// [TestOnACluster], and:
//
//	$ELSEWHERE  a kubeconfig of the admin, in another namespace
//	$REPO       the URL of the git repository in the folder repo, once there is a commit
//	$REGISTRY   the URL of a registry
//	$CHARTS     the URL of a chart repository
//	$INBOX      a URL that adds the text of each notification to the file inbox
func TestWhatIsLive(t *testing.T) {
	cluster := clustertest.SharedWithPods(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/live",
		Setup: func(env *testscript.Env) error {
			t := env.T().(testing.TB)
			namespace, charts := cluster.Namespace(t), charttest.NewRepository(t)
			env.Values[scriptKey{}], env.Values[chartsKey{}] = script{t, cluster, namespace}, charts
			env.Setenv("NS", namespace)
			env.Setenv("KUBECONFIG", writeKubeconfig(t, cluster.Config, namespace, nil))
			env.Setenv("VIEWER", writeKubeconfig(t, cluster.User(t, namespace, "view"), namespace, nil))
			env.Setenv("REPO", "file://"+filepath.ToSlash(env.WorkDir)+"/repo//")
			env.Setenv("ELSEWHERE", writeKubeconfig(t, cluster.Config, namespace+"-elsewhere", nil))
			registry := gittest.NewRegistry(t)
			env.Values[registryKey{}] = registry
			env.Setenv("REGISTRY", registry.URL)
			env.Setenv("CHARTS", charts.URL)
			env.Setenv("INBOX", inbox(t, filepath.Join(env.WorkDir, "inbox")))
			env.Setenv("TEND_CACHE_DIR", filepath.Join(env.WorkDir, "cache"))
			return setUp(env)
		},
		Cmds: commands{
			"exits":      exits,
			"commit":     commit,
			"put":        put,
			"push":       push,
			"configmap":  inScript(script.configMap),
			"edit":       inScript(script.edit),
			"eventually": inScript(script.eventually),
			"sigterm":    inScript(script.sigterm),
			"job":        inScript(script.job),
			"publish":    inScript(script.publish),
			"version":    inScript(script.version),
		},
	})
}

type (
	chartsKey   struct{}
	registryKey struct{}
)

func inbox(t testing.TB, file string) (url string) {
	var mu sync.Mutex
	var texts []byte
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Text string }
		if err := json.NewDecoder(r.Body).Decode(&message); err != nil {
			t.Error(err)
		}
		mu.Lock()
		defer mu.Unlock()
		texts = fmt.Appendln(texts, message.Text)
		if err := os.WriteFile(file, texts, 0o600); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + "/hunter2"
}

// commit is "commit NAME": it commits the folder repo, and sets $NAME to the commit and $NAME7 to its first digits.
func commit(ts *testscript.TestScript, _ bool, args []string) {
	for _, command := range [][]string{{"init", "-q", "-b", "main"}, {"add", "-A"}, {"commit", "-q", "--allow-empty", "-m", args[0]}, {"rev-parse", "HEAD"}} {
		ts.Check(ts.Exec("git", append([]string{"-C", "repo", "-c", "user.name=t", "-c", "user.email=t@example.com"}, command...)...))
	}
	hash := strings.TrimSpace(ts.ReadFile("stdout"))
	ts.Setenv(args[0], hash)
	ts.Setenv(args[0]+"7", hash[:7])
}

// put is "put FROM TO [NAME=VALUE...]": it copies a file, with each @NAME@ replaced.
func put(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[1])), 0o700))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(filled(ts.ReadFile(args[0]), args[2:])), 0o600))
}

func filled(text string, assignments []string) string {
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment, "=")
		text = strings.ReplaceAll(text, "@"+name+"@", value)
	}
	return text
}

// push is "push NAME FILE [NAME=VALUE...]": it makes a file, filled in as by put, the artifact $REGISTRY/NAME:latest.
// A FILE.in becomes FILE.yaml.
func push(ts *testscript.TestScript, _ bool, args []string) {
	files := map[string]string{strings.Replace(args[1], ".in", ".yaml", 1): filled(ts.ReadFile(args[1]), args[2:])}
	ts.Value(registryKey{}).(*gittest.Registry).PushFlux(args[0], "latest", files)
}

// job is "[!] job NAME [IMAGE]": it exists, with that image.
func (s script) job(_ *testscript.TestScript, args []string) error {
	job, err := s.cluster.Typed.BatchV1().Jobs(s.namespace).Get(s.t.Context(), args[0], metav1.GetOptions{})
	if err == nil && len(args) > 1 && job.Spec.Template.Spec.Containers[0].Image != args[1] {
		return fmt.Errorf("Job %s has the image %s, want %s", args[0], job.Spec.Template.Spec.Containers[0].Image, args[1])
	}
	return err
}

// publish is "publish VERSION TEMPLATE": it adds a version of the chart db to $CHARTS.
func (s script) publish(ts *testscript.TestScript, args []string) error {
	ts.Value(chartsKey{}).(*charttest.Repository).Push(s.t, map[string]string{
		"Chart.yaml": "apiVersion: v2\nname: db\nversion: " + args[0], "templates/all.yaml": ts.ReadFile(args[1]),
	})
	return nil
}

// version is "version CONFIGMAP": it prints the resource version of that.
func (s script) version(ts *testscript.TestScript, args []string) error {
	found, err := s.cluster.Typed.CoreV1().ConfigMaps(s.namespace).Get(s.t.Context(), args[0], metav1.GetOptions{})
	if err == nil {
		fmt.Fprintln(ts.Stdout(), found.ResourceVersion)
	}
	return err
}
