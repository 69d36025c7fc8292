package addon_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/addon"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/internal/testing/settest"
)

// monitored returns a loop without a prune delay that serves its metrics.
func monitored(f *settest.Fixture) *loop {
	f.T.Helper()
	l := start(f, addon.Options{PruneDelay: noDelay, Listen: "127.0.0.1:0"})
	l.awaitLog("listening")
	return l
}

func (l *loop) scrape() string {
	l.T.Helper()
	_, address, _ := strings.Cut(l.log.all()[0], "address=")
	r, err := http.NewRequestWithContext(l.T.Context(), http.MethodGet, "http://"+address+"/metrics", nil)
	l.Check(err)
	r.Close = true
	resp, err := http.DefaultClient.Do(r)
	l.Check(err)
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	l.Check(err)
	return string(body)
}

func (l *loop) awaitSamples(samples ...string) {
	l.T.Helper()
	clustertest.Eventually(l.T, func() error {
		lines := slices.DeleteFunc(strings.Split(l.scrape(), "\n"), func(line string) bool { return !strings.HasPrefix(line, "tend_") })
		for _, sample := range samples {
			if !slices.Contains(lines, l.Expand(sample)) {
				return fmt.Errorf("no sample %s in:\n%s", sample, strings.Join(lines, "\n"))
			}
		}
		return nil
	})
}

func TestMetricsFollowTheSetAndNameNoObject(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	f.Write("first.yaml", settest.ConfigMap("first", "1"))
	f.Write("second.yaml", settest.ConfigMap("second", "1"))
	l := monitored(f)
	l.awaitSamples("tend_leader 1", "tend_ready 1",
		`tend_objects{loop="$NS/shop",state="applied"} 2`, `tend_writes_total{action="created",loop="$NS/shop"} 2`,
		`tend_watch_up{kind="ConfigMap",loop="$NS/shop"} 1`)

	f.Edit("ConfigMap/first", "data: {v: other}")
	l.awaitSamples(`tend_drift_repairs_total{loop="$NS/shop"} 1`)

	f.Write("third.yaml", settest.ConfigMap("third", "1"))
	l.awaitSamples(`tend_objects{loop="$NS/shop",state="applied"} 3`, `tend_writes_total{action="created",loop="$NS/shop"} 3`)

	f.Write("broken.yaml", "kind: [")
	l.awaitLog("bad file")
	f.Write("invalid.yaml", settest.ConfigMap("invalid", "1")+"colour: red\n")
	f.Remove("second.yaml")
	l.awaitSamples("tend_ready 1",
		`tend_file_faults{loop="$NS/shop"} 1`, `tend_objects{loop="$NS/shop",state="failed"} 1`,
		`tend_held_deletes{loop="$NS/shop",reason="errors"} 1`)

	all := l.scrape()
	if !strings.Contains(all, `tend_request_duration_seconds_count{verb="PATCH"}`) {
		t.Error("the writes were not timed")
	}
	if strings.Contains(all, `"first`) || strings.Contains(all, ".yaml") {
		t.Errorf("an object or a file is named in:\n%s", all)
	}
}

func TestWatchThatIsUpHidesNoneThatIsDown(t *testing.T) {
	t.Parallel()
	f := settest.New(t)
	other := f.Cluster.Namespace(t)
	f.Write("a.yaml", settest.Service("a"))
	f.Write("b.yaml", settest.Service("b", "namespace: "+other))
	refuse(f, http.StatusServiceUnavailable, func(r *http.Request) bool {
		return r.URL.Query().Has("watch") && strings.HasSuffix(r.URL.Path, other+"/services")
	})
	l := monitored(f)
	const down = `tend_watch_up{kind="Service",loop="$NS/shop"} 0`
	l.awaitSamples(down, `tend_watch_up{kind="ConfigMap",loop="$NS/shop"} 1`)
	l.awaitLog("in sync")

	f.Proxy.Cut()
	l.deleteAndAwait("Service/a")
	l.awaitSamples(down)
	l.wantLogged(1, "a watch failed", "kind=Service")
	l.wantLogged(0, "watching again", "kind=Service")

	f.Proxy.Intercept(nil)
	l.awaitLog("watching again", "kind=Service")
	f.Remove("a.yaml")
	f.Write("b.yaml", settest.ConfigMap("b", "1"))
	clustertest.Eventually(t, func() error {
		if all := l.scrape(); strings.Contains(all, `kind="Service"`) {
			return fmt.Errorf("a kind that has left the set is still shown:\n%s", all)
		}
		return nil
	})
}
