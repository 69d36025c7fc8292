package lifecycle

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// A loop is a running [addon.Sync].
type loop struct {
	set
	// stop returns when Sync has.
	stop      func()
	sentinels int

	mu    sync.Mutex
	lines []string
}

// start runs Sync until the test ends. By default it has no prune delay, so that a wrong delete
// happens in the very pass that plans it.
func (s set) start(options ...addon.Options) *loop {
	l, o := &loop{set: s}, append(options, addon.Options{PruneDelay: -1})[0]
	o.Log = slog.New(slog.NewTextHandler(logWriter{l}, nil))
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- addon.Sync(ctx, s.Client, s.Set, []string{s.Dir}, o) }()
	l.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			s.T.Errorf("Sync: %v", err)
		}
	})
	s.T.Cleanup(func() {
		if l.stop(); s.T.Failed() {
			s.T.Logf("the log of Sync:\n%s", strings.Join(l.logged(), ""))
		}
	})
	return l
}

// synced returns a loop that has applied all its files, and forgets the requests.
func (s set) synced(options ...addon.Options) *loop {
	s.T.Helper()
	l := s.start(options...)
	l.awaitLog("in sync")
	s.Proxy.Reset()
	return l
}

// A logWriter takes the lines of the log of a loop.
type logWriter struct{ *loop }

func (l logWriter) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

// logged returns the lines that have all the parts.
func (l *loop) logged(parts ...string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.lines), func(line string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, l.Expand(part)) })
	})
}

func (l *loop) awaitLog(parts ...string) {
	l.T.Helper()
	clustertest.Eventually(l.T, func() error {
		if len(l.logged(parts...)) == 0 {
			return fmt.Errorf("no line of the log has %q", parts)
		}
		return nil
	})
}

// passTwice returns when a whole pass has begun and ended since the call. The mode of the sentinel
// changes each time, as a mere edit of its data would get a short pass.
func (l *loop) passTwice() {
	l.T.Helper()
	for range 2 {
		l.sentinels++
		value, mode := strconv.Itoa(l.sentinels), [...]string{"annotations: {kubetend.io/mode: exact}", "annotations: {}"}[l.sentinels%2]
		l.Write("sentinel.yaml", settest.ConfigMap(l.Set.Name+"-sentinel", value, mode))
		l.AwaitField("ConfigMap/"+l.Set.Name+"-sentinel", "/data/v", value)
	}
}

// awaitRest waits for so many renewals of the lease, two seconds apart, without any other request
// but watches. Each render asks the server for its version, so there is none either.
func (l *loop) awaitRest(renewals int) {
	l.T.Helper()
	l.Proxy.Reset()
	var last []clustertest.Request
	clustertest.Eventually(l.T, func() error {
		requests := l.Proxy.Requests()
		if stirs := collections.Filter(requests, func(r clustertest.Request) bool { return !r.IsWatch() && !r.IsLease() }); len(stirs) > 0 {
			last = stirs
			l.Proxy.Reset()
		} else if len(collections.Filter(requests, func(r clustertest.Request) bool { return r.Method == http.MethodPut })) >= renewals {
			return nil
		}
		return fmt.Errorf("not at rest: %v", last)
	})
}

// awaitAddon waits for the Addon of a file to have a state, and a message with the parts.
func (l *loop) awaitAddon(source, state string, parts ...string) (found fields.Tree) {
	l.T.Helper()
	addons := l.Cluster.Dynamic.Resource(schema.GroupVersionResource{Group: "kubetend.io", Version: "v1", Resource: "addons"}).Namespace(l.Set.Namespace)
	clustertest.Eventually(l.T, func() error {
		list, err := addons.List(l.T.Context(), metav1.ListOptions{LabelSelector: "kubetend.io/set=" + l.Set.Name})
		if err != nil {
			return err
		}
		for _, a := range list.Items {
			if found = a.Object; fields.String(found, "spec", "source") != source {
				continue
			}
			ready := fields.Maps(found, "status", "conditions")[0]
			if ready["reason"] != state || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(fields.String(ready, "message"), l.Expand(part)) }) {
				return fmt.Errorf("%s is %v, want %s with %q", source, ready, state, parts)
			}
			return nil
		}
		return fmt.Errorf("%s has no Addon", source)
	})
	return found
}
