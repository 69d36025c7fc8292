package uitest

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

const (
	apps, objects = 1000, 10_000
	// rounds is how many times each figure is taken, for its median.
	rounds = 7
)

// app returns the four objects of an app. Its Deployment has no pods, as the sandbox runs no controllers.
func app(name string) []string {
	return []string{
		configMap(name, "x"), deployment(name, "app:1", "envFrom: [{configMapRef: {name: "+name+"}}]"),
		"apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: " + name + "}\n",
		"apiVersion: v1\nkind: Service\nmetadata: {name: " + name + "}\nspec: {clusterIP: None, selector: {app: " + name + "}, ports: [{port: 80}]}\n",
	}
}

func nameOf(i int) string { return fmt.Sprintf("app-%04d", i) }

func BenchmarkThousandApps(b *testing.B) {
	w := worldIn(b, clustertest.Start(b, clustertest.Options{NoControllers: true}))
	w.write("tend.yaml", project("  apps:\n    base: {path: base}\n    \"*\": {path: \"apps/*\", after: [base]}\n"))
	w.write("base/a.yaml", configMap("base", "x"))
	for i := range apps {
		w.write("apps/"+nameOf(i)+"/all.yaml", app(nameOf(i))...)
	}
	w.tend("apply", "-p", ".")
	page := w.open("about:blank")
	page.excuse("net::ERR_")
	var shown, checked []float64
	var server server
	for range rounds {
		if server.stop != nil {
			page.do(chromedp.Navigate("about:blank"))
			server.stop()
		}
		began := time.Now()
		server = w.ui("-p", ".")
		page.do(chromedp.Navigate(server.url))
		shown = append(shown, page.timeUntil(began, "1 to 100 of 1001"))
		checked = append(checked, page.timeUntil(began, "under way 1000"))
	}
	b.ReportMetric(median(shown), "ms/start-to-overview")
	b.ReportMetric(median(checked), "ms/start-to-readiness")
	page.measure(b, server)
}

func BenchmarkTenThousandObjects(b *testing.B) {
	w := worldIn(b, clustertest.Start(b, clustertest.Options{NoControllers: true}))
	for i := range objects / len(app("")) {
		w.write(nameOf(i)+".yaml", app(nameOf(i))...)
	}
	w.tend("apply", "shop", ".")
	began, server := time.Now(), w.ui()
	page := w.open(server.url)
	page.follow("/shop")
	b.ReportMetric(page.timeUntil(began, "1 to 100 of 10000"), "ms/start-to-set")
	var searches []float64
	for i := range rounds {
		began := time.Now()
		page.do(chromedp.Evaluate(fmt.Sprintf(`(f => { f.value = %q; f.dispatchEvent(new Event("input", {bubbles: true})) })(document.querySelector("input"))`, nameOf(2000+i)), nil))
		searches = append(searches, page.timeUntil(began, nameOf(2000+i)+".yaml"))
	}
	b.ReportMetric(median(searches), "ms/search")
	page.do(chromedp.Navigate(evaluate[string](page, "location.origin + location.pathname")))
	page.measure(b, server)
}

// measure reports how long the page takes to load again and to show a change, and the memory of the process.
func (t *tab) measure(b *testing.B, s server) {
	var loads, changes []float64
	for i := range rounds {
		began := time.Now()
		t.do(chromedp.Reload())
		loads = append(loads, t.timeUntil(began, "1 to 100 of"))
		time.Sleep(time.Second) // The change is to meet a page at rest.
		began = time.Now()
		t.editByHand(nameOf(i), `{"data": {"extra": "1"}}`)
		changes = append(changes, t.timeUntil(began, fmt.Sprint("drifted ", i+1)))
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
	t.must(err)
	peak, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	t.must(err)
	b.ReportMetric(median(loads), "ms/reload")
	b.ReportMetric(median(changes), "ms/change")
	b.ReportMetric(peak*1024/1e6, "MB/peak-RSS")
	b.ReportMetric(0, "ns/op")
}

// timeUntil returns the milliseconds from a moment until the page has a text.
func (t *tab) timeUntil(began time.Time, text string) float64 {
	t.Helper()
	script := fmt.Sprintf(`new Promise((resolve, reject) => {
		const look = () => document.querySelector("main").textContent.includes(%q) && resolve();
		new MutationObserver(look).observe(document.body, {subtree: true, childList: true, characterData: true});
		setTimeout(() => reject(new Error("the text has not come")), 60000);
		look();
	})`, text)
	t.do(chromedp.ActionFunc(func(ctx context.Context) error {
		return chromedp.Evaluate(script, nil, func(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithAwaitPromise(true) }).Do(ctx)
	}))
	return time.Since(began).Seconds() * 1000
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
