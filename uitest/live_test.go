package uitest

import (
	"bufio"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

// isGreen reports whether a state of the page has the colour of one that is good and current.
const isGreen = `getComputedStyle(document.querySelector("tbody .state.good")).color !== getComputedStyle(document.querySelector(".faint")).color`

func TestAPageThatIsStaleSaysSoAndRecovers(t *testing.T) {
	w := newWorld(t)
	w.write("a.yaml", configMap("a", "x"))
	w.tend("apply", "shop", ".")
	proxy, admin := w.Proxy(t), w.kubeconfig
	w.kubeconfig = clustertest.WriteKubeconfig(t, proxy.Config)
	server := w.ui()
	page := w.open(server.url)
	page.shows("main", "1 of 1 ready")
	if !evaluate[bool](page, isGreen) {
		t.Fatal("a set that is ready is not green")
	}

	proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	proxy.Cut()
	page.shows("#page .banner", "Stale since", ":")
	if evaluate[bool](page, isGreen) {
		t.Error("a stale page is green")
	}
	w.kubeconfig = admin
	w.tend("pause", "shop")
	proxy.Intercept(nil)
	page.shows("tbody", "paused")
	page.lacks("#page", "Stale")

	w.tend("resume", "shop")
	page.shows("tbody", "ready")
	page.excuse("net::ERR_")
	server.stop()
	page.shows("#offline:not([hidden])", "Stale since", ":", "does not answer")
	if evaluate[bool](page, isGreen) {
		t.Error("the page of a process that has stopped is green")
	}
}

// manyObjects has a file of a hundred ConfigMaps for each letter.
func (w *world) manyObjects(letters string) {
	for _, letter := range letters {
		var objects []string
		for i := range 100 {
			objects = append(objects, configMap(fmt.Sprintf("%c-%03d", letter, i), "x"))
		}
		w.write(string(letter)+".yaml", objects...)
	}
}

func TestALargeSetIsPagedWithFailuresFirstAndOnlyItsChangesAreSent(t *testing.T) {
	w := newWorld(t)
	w.manyObjects("ab")
	w.write("z.yaml", deployment("web", "web:nopull", ""))
	w.tend("apply", "shop", ".")
	page := w.open(w.ui().url)
	page.follow("/shop")
	page.shows("main", "z.yaml", "ImagePullBackOff", "a-000", "a-098", "1 to 100 of 201")
	page.lacks("main", "b-000")

	req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, evaluate[string](page, "location.href"), nil)
	w.must(err)
	req.Header.Set("Accept", "text/event-stream")
	resp, err := http.DefaultClient.Do(req)
	w.must(err)
	defer resp.Body.Close()
	messages := bufio.NewScanner(resp.Body)
	messages.Buffer(nil, 1<<20)
	next := func(having string) string {
		for messages.Scan() && !strings.Contains(messages.Text(), having) {
			continue
		}
		return messages.Text()
	}
	whole := next("a-050")
	w.editByHand("a-050", `{"data": {"extra": "1"}}`)
	if change := next("a-050"); change == "" || len(change) > len(whole)/10 {
		t.Errorf("one change takes %d bytes, and the whole page %d", len(change), len(whole))
	}

	page.follow("page=2")
	page.shows("main", "a-099", "b-098", "101 to 200 of 201")
	page.do(chromedp.SendKeys("input[type=search]", "b-07", chromedp.ByQuery))
	page.shows("main", "all 10 ", "b-070", "b-079")
}

func TestManySetsArePagedWithFailuresFirst(t *testing.T) {
	w := newWorld(t)
	w.write("tend.yaml", project("  apps:\n    '*': {path: 'apps/*'}\n"))
	for i := range 110 {
		w.write(fmt.Sprintf("apps/app-%03d/a.yaml", i), configMap(fmt.Sprint("c", i), "x"))
	}
	w.write("apps/zoo/a.yaml", deployment("web", "web:nopull", ""))
	w.tend("apply", "-p", ".")
	page := w.open(w.ui().url)
	page.shows("tbody", "zoo", "ImagePullBackOff", "app-000", "app-098")
	page.lacks("tbody", "app-099")
	page.follow("page=2")
	page.shows("main", "app-099", "app-109", "101 to 111 of 111")
}

func TestALogWithoutEndIsFollowedAndBounded(t *testing.T) {
	w := newWorld(t)
	w.write("a.yaml", deployment("web", "web:1", ""))
	w.tend("apply", "shop", ".", "--wait")
	// The sandbox's containers write only a few lines.
	proxy, more := w.Proxy(t), make(chan string, 1)
	proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if !strings.HasSuffix(r.URL.Path, "/log") {
			next.ServeHTTP(w, r)
			return
		}
		for i := range 5000 {
			fmt.Fprintln(w, "line", i, strings.Repeat("x", i%2*i))
		}
		for http.NewResponseController(w).Flush() == nil {
			select {
			case line := <-more:
				fmt.Fprintln(w, line)
			case <-r.Context().Done():
				return
			}
		}
	})
	w.kubeconfig = clustertest.WriteKubeconfig(t, proxy.Config)
	page := w.open(w.ui().url)
	page.follow("/shop")
	page.follow("/Pod/")
	page.shows(".log > :last-child", "line 4999")
	more <- "and one more"
	page.shows(".log > :last-child", "and one more")
	if got := evaluate[[]int](page, `(log => [log.children.length, Math.floor(log.scrollHeight - log.scrollTop - log.clientHeight) >> 3])(document.querySelector(".log"))`); got[0] != 500 || got[1] > 0 {
		t.Errorf("the log has %d lines and is %d steps from its end, want 500 and 0", got[0], got[1])
	}
}

func TestAnUpdateLeavesScrollFocusSelectionAndFolds(t *testing.T) {
	w := newWorld(t)
	w.manyObjects("b")
	w.write("a.yaml", configMap("a-000", "x"))
	w.write("0.yaml", configMap("0-000", "x"))
	w.tend("apply", "shop", ".")
	page := w.open(w.ui().url)
	page.follow("/shop")
	page.do(chromedp.SendKeys("input[type=search]", "-0", chromedp.ByQuery))
	page.shows("main", "b-050")
	clustertest.Eventually(t, func() error {
		if got := evaluate[string](page, "location.search"); got != "?q=-0" {
			return fmt.Errorf("the address ends in %q", got)
		}
		return nil
	})
	const state = `JSON.stringify([document.activeElement.value, document.querySelector('[data-key="a.yaml"]').open, String(getSelection()),
		Math.round(document.querySelector('[href$="b-050"]').getBoundingClientRect().top / 4)])`
	page.do(chromedp.Evaluate(`document.querySelector('[data-key="a.yaml"]').open = false;
		getSelection().selectAllChildren(document.querySelector('[href$="b-050"]'));
		document.querySelector('[href$="b-050"]').scrollIntoView({block: "center"});`, nil))
	before := evaluate[string](page, state)

	w.write("0.yaml", configMap("0-000", "x"), configMap("0-001", "x"))
	w.tend("apply", "shop", ".")
	w.editByHand("b-050", `{"data": {"extra": "1"}}`)
	page.shows(".tree", "0-001", "b-050 drifted")
	if after := evaluate[string](page, state); after != before || !strings.Contains(after, `false,"b-050"`) {
		t.Errorf("the state was %s, and is %s", before, after)
	}

	page.do(chromedp.Evaluate("document.activeElement.select()", nil), chromedp.KeyEvent(kb.End), chromedp.KeyEvent("5"))
	page.shows("main", "all 10 ")
	if got := evaluate[string](page, "document.activeElement.value"); got != "-05" {
		t.Errorf("the field with the focus has %q", got)
	}
}

func TestEveryViewHasAnAddressAndAMissingThingSaysSo(t *testing.T) {
	w := newWorld(t)
	w.write("a.yaml", configMap("kept", "x"), configMap("dropped", "x"))
	w.tend("apply", "shop", ".")
	page := w.open(w.ui().url)
	page.do(chromedp.SendKeys("input[type=search]", "shop"+kb.Enter, chromedp.ByQuery))
	page.follow("/shop")
	page.follow("/dropped")
	page.do(chromedp.Reload())
	page.shows("h1", "dropped")
	other := w.open(evaluate[string](page, "location.href"))
	other.shows("h1", "dropped")

	w.write("a.yaml", configMap("kept", "x"))
	w.tend("apply", "shop", ".")
	other.shows("main", "has no ConfigMap/", "deleted")
	page.back()
	page.shows(".tree", "kept")
	page.lacks(".tree", "dropped")
	w.tend("delete", "shop", "--yes")
	page.shows("main", "There is no set shop")
	page.back()
	page.shows("main", "No sets yet")
	if got := evaluate[string](page, "location.search"); got != "?q=shop" {
		t.Errorf("Back has led to %q, want the search", got)
	}
}

func TestItSaysHowToStartAndNeedsNoWidthMouseOrColour(t *testing.T) {
	w := newWorld(t)
	page := w.open(w.ui().url)
	page.do(chromedp.EmulateViewport(400, 800))
	page.shows("main", "No sets yet", "tend apply shop ./manifests -n "+w.namespace)
	fits := func(name string) {
		t.Helper()
		page.shoot("narrow-" + name)
		if width := evaluate[int](page, "document.documentElement.scrollWidth"); width > 400 {
			t.Errorf("the page %s is %d pixels wide", name, width)
		}
		if !evaluate[bool](page, `[...document.querySelectorAll(".state")].every(s => s.querySelector("i").textContent && /[a-z]/i.test(s.textContent))`) {
			t.Errorf("a state on the page %s lacks its shape or its word", name)
		}
	}
	fits("empty")

	w.write("a.yaml", deployment("a-deployment-with-a-name-that-is-longer-than-most-are", "web:nopull", ""))
	w.tend("apply", "shop", ".")
	page.shows("tbody", "failing")
	fits("overview")

	// The key / leads to the search. After that come the filters, and then the first set.
	page.do(chromedp.KeyEvent("/"))
	for i := 0; !evaluate[bool](page, `document.activeElement.textContent === "shop"`); i++ {
		if page.do(chromedp.KeyEvent(kb.Tab)); i > 5 {
			t.Fatal("the Tab key does not reach the set")
		}
	}
	page.do(chromedp.KeyEvent(kb.Enter))
	page.shows(".tree", "Pod")
	fits("set")
	page.follow("/Deployment.apps/")
	page.shows("main", "Events", "YAML")
	fits("object")
}
