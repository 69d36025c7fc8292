package operator_test

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

// A replica is a running [operator.Run].
type replica struct {
	*rig
	log     logbook
	address string
	wake    chan kube.Ref
	// stop returns when Run has.
	stop func()
}

// config is that of an operator "op" that is confined to the rig's namespace.
func (r *rig) config() operator.Config {
	return operator.Config{Name: "op", Client: r.Client, Namespace: r.Set.Namespace, Confined: true, Listen: "127.0.0.1:0"}
}

func (r *rig) unconfined() operator.Config {
	config := r.config()
	config.Confined = false
	return config
}

// start runs a confined operator until the test ends.
func start[P kube.Object](r *rig, c operator.Controller[P], more ...operator.Runner) *replica {
	r.T.Helper()
	return startWith(r, r.config(), c, more...)
}

func startWith[P kube.Object](r *rig, config operator.Config, c operator.Controller[P], more ...operator.Runner) *replica {
	r.T.Helper()
	op := &replica{rig: r, wake: make(chan kube.Ref)}
	c.Wake, config.Log = op.wake, slog.New(slog.NewTextHandler(&op.log, nil))
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := operator.Run(ctx, config, append(more, c)...); err != nil {
			r.T.Errorf("Run: %v", err)
		}
	}()
	op.stop = func() {
		cancel()
		<-done
	}
	r.T.Cleanup(func() {
		if op.stop(); r.T.Failed() {
			r.T.Logf("the log of the operator:\n%s", op.log.String())
		}
	})
	op.awaitLog("address=")
	_, rest, _ := strings.Cut(op.log.String(), "address=")
	op.address, _, _ = strings.Cut(rest, "\n")
	r.await("the operator to be ready", func() bool {
		code, _ := op.get("/readyz")
		return code == http.StatusOK
	})
	return op
}

// serving starts a controller, and returns when web lists the children and is ready.
func (r *rig) serving(c operator.Controller[*Site], children ...string) *replica {
	r.T.Helper()
	op := start(r, c)
	r.create(web, children...)
	r.awaitReady(web)
	return op
}

func (op *replica) get(path string) (code int, body string) {
	op.T.Helper()
	request, err := http.NewRequestWithContext(op.T.Context(), http.MethodGet, "http://"+op.address+path, nil)
	op.Check(err)
	request.Header.Set("Accept-Encoding", "identity")
	response, err := http.DefaultClient.Do(request)
	op.Check(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	op.Check(err)
	return response.StatusCode, string(data)
}

// metric sums the series of a name that have the label, which may be empty.
func (op *replica) metric(name, label string) (sum int) {
	op.T.Helper()
	_, body := op.get("/metrics")
	for line := range strings.Lines(body) {
		if strings.HasPrefix(line, name) && strings.Contains(line, label) {
			n, err := strconv.Atoi(strings.TrimSpace(line[strings.LastIndex(line, " "):]))
			op.Check(err)
			sum += n
		}
	}
	return sum
}

func (op *replica) awaitMetric(name, label string, want int) {
	op.T.Helper()
	op.await(name+"{"+label+"} to be "+strconv.Itoa(want), func() bool { return op.metric(name, label) == want })
}

func (op *replica) passes() int { return op.metric("tend_passes_total", "") }

// pass returns when a whole pass has run since the call, for an operator whose only
// parent is called web. The first that ends may have begun earlier.
func (op *replica) pass() {
	op.T.Helper()
	for range 2 {
		before := op.passes()
		op.wake <- kube.Ref{Namespace: op.Set.Namespace, Name: "web"}
		op.await("a pass", func() bool { return op.passes() > before })
	}
}

// wantAtRest checks that further passes make no request but for the lease.
func (op *replica) wantAtRest() {
	op.T.Helper()
	op.pass()
	op.Proxy.Reset()
	op.pass()
	for _, r := range op.Proxy.Requests() {
		// An event may still be on its way.
		if !r.IsLease() && !r.IsWatch() && !strings.Contains(r.Path, "/events") {
			op.T.Fatalf("got %v at rest", r)
		}
	}
}

func (op *replica) awaitLog(words string) {
	op.T.Helper()
	op.await("the log to say "+words, func() bool { return strings.Contains(op.log.String(), op.Expand(words)) })
}

// A logbook is a log that can be read while it is written.
type logbook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logbook) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *logbook) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// writes counts the requests that have changed something but Leases, for an operator that has no proxy.
func (op *replica) writes() int {
	return op.metric("tend_requests_total", `verb="PATCH"`) + op.metric("tend_requests_total", `verb="DELETE"`)
}
