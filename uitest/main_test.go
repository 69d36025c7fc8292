package uitest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

func TestMain(m *testing.M) {
	code := clustertest.Main(m)
	chromium.stop()
	os.Exit(code)
}

// A world is a namespace, and a directory of files for it.
type world struct {
	testing.TB
	*clustertest.Cluster
	namespace, dir string
	// kubeconfig is that of the commands, which is the admin's unless a test changes it.
	kubeconfig string
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	return worldIn(t, clustertest.SharedWithPods(t))
}

func worldIn(t testing.TB, c *clustertest.Cluster) *world {
	return &world{TB: t, Cluster: c, namespace: c.Namespace(t), dir: t.TempDir(), kubeconfig: c.Kubeconfig}
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) write(name string, documents ...string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o755))
	w.must(os.WriteFile(path, []byte(strings.Join(documents, "---\n")), 0o644))
}

func (w *world) command(args ...string) *exec.Cmd {
	binary, err := filepath.Abs(cmp.Or(os.Getenv("TEND_BINARY"), "../bin/tend"))
	w.must(err)
	cmd := exec.CommandContext(context.WithoutCancel(w.Context()), binary, append(args, "-n", w.namespace)...)
	cmd.Dir, cmd.Env = w.dir, append(os.Environ(), "KUBECONFIG="+w.kubeconfig)
	return cmd
}

// tend runs a command that has to succeed.
func (w *world) tend(args ...string) {
	w.Helper()
	cmd := w.command(args...)
	if out, err := cmd.CombinedOutput(); err != nil {
		w.Fatalf("tend %s: %v\n%s", args, err, out[max(0, len(out)-2000):])
	}
}

// A server is a running tend ui.
type server struct {
	url  string
	pid  int
	stop func()
}

func (w *world) ui(args ...string) server {
	w.Helper()
	return w.serve(w.command(append([]string{"ui", "--no-open"}, args...)...))
}

// serve starts a program, and waits for it to print the address of a page.
func (w *world) serve(cmd *exec.Cmd) server {
	w.Helper()
	var errs bytes.Buffer
	out, err := cmd.StdoutPipe()
	w.must(err)
	cmd.Stderr, cmd.SysProcAttr = &errs, &syscall.SysProcAttr{Setpgid: true}
	w.must(cmd.Start())
	s := server{pid: cmd.Process.Pid, stop: sync.OnceFunc(func() {
		// As Ctrl-C does, this reaches all that it has started.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		_, _ = io.Copy(io.Discard, out)
		if err := cmd.Wait(); err != nil {
			w.Errorf("%s: %v\n%s", cmd, err, &errs)
		}
	})}
	w.Cleanup(s.stop)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if i := strings.Index(lines.Text(), "http://127.0.0.1:"); i >= 0 {
			s.url = lines.Text()[i:]
			return s
		}
	}
	w.Fatalf("%s has printed no address", cmd)
	return s
}

// get returns the answer to a request. host is empty for that of the URL.
func (w *world) get(url, host string) (status int, header http.Header, body string) {
	w.Helper()
	req, err := http.NewRequestWithContext(w.Context(), http.MethodGet, url, nil)
	w.must(err)
	req.Host = host
	resp, err := http.DefaultClient.Do(req)
	w.must(err)
	defer resp.Body.Close()
	content, err := io.ReadAll(resp.Body)
	w.must(err)
	return resp.StatusCode, resp.Header, string(content)
}

func configMap(name, value string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}\ndata: {key: " + value + "}\n"
}

func deployment(name, image, more string) string {
	return strings.NewReplacer("NAME", name, "IMAGE", image, "MORE", more).Replace(`apiVersion: apps/v1
kind: Deployment
metadata: {name: NAME}
spec:
  selector: {matchLabels: {app: NAME}}
  template:
    metadata: {labels: {app: NAME}}
    spec:
      containers: [{name: main, image: "example.com/IMAGE", MORE}]
`)
}

func project(spec string) string {
	return "apiVersion: kubetend.io/v1\nkind: Project\nmetadata: {name: platform}\nspec:\n" + spec
}
