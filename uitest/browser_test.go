package uitest

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/kubetend/tend/internal/testing/clustertest"
)

var shots = flag.String("shots", "", "save screenshots in this `directory`")

// chromium is the one browser of all tests.
var chromium browser

type browser struct {
	once   sync.Once
	newTab func() (context.Context, context.CancelFunc)
	err    error
	cancel context.CancelFunc
}

func (b *browser) start() {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.Flag("disable-component-update", true),
		// Nothing but loopback can be reached, whatever the browser itself would like to ask.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	root, _ := chromedp.NewContext(allocator)
	b.cancel, b.err = cancel, chromedp.Run(root)
	b.newTab = func() (context.Context, context.CancelFunc) { return chromedp.NewContext(root) }
}

func (b *browser) stop() {
	if b.cancel != nil {
		b.cancel()
	}
}

// A tab fails its test for any error in its console.
type tab struct {
	*world
	run func(...chromedp.Action) error

	mu sync.Mutex
	// excused are parts of the errors that the test brings about.
	errors, excused []string
}

func (w *world) open(url string) *tab {
	w.Helper()
	if chromium.once.Do(chromium.start); chromium.err != nil {
		w.Fatalf("start Chromium, which has to be in PATH or named by CHROMIUM: %v", chromium.err)
	}
	ctx, cancel := chromium.newTab()
	// The first run makes the tab, which lives as long as the context of that run.
	w.must(chromedp.Run(ctx))
	t := &tab{world: w, run: func(actions ...chromedp.Action) error {
		ctx, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		return chromedp.Run(ctx, actions...)
	}}
	chromedp.ListenTarget(ctx, t.note)
	w.Cleanup(func() {
		cancel()
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, text := range t.errors {
			if !slices.ContainsFunc(t.excused, func(part string) bool { return strings.Contains(text, part) }) {
				w.Errorf("the console has an error: %s", text)
			}
		}
	})
	// Each tab counts as the one in front, or it would stop following.
	t.do(emulation.SetFocusEmulationEnabled(true), chromedp.EmulateViewport(1280, 800), chromedp.Navigate(url))
	return t
}

func (t *tab) note(event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		t.errors = append(t.errors, e.ExceptionDetails.Error())
	case *runtime.EventConsoleAPICalled:
		t.errors = append(t.errors, fmt.Sprint("console.", e.Type))
	case *log.EventEntryAdded:
		if e.Entry.Level == log.LevelError {
			t.errors = append(t.errors, e.Entry.Text)
		}
	}
}

func (t *tab) excuse(part string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.excused = append(t.excused, part)
}

func (t *tab) do(actions ...chromedp.Action) {
	t.Helper()
	t.must(t.run(actions...))
}

func (t *tab) visit(url string) {
	t.Helper()
	t.do(chromedp.Navigate(url))
}

func evaluate[T any](t *tab, script string) (result T) {
	t.Helper()
	t.do(chromedp.Evaluate(script, &result))
	return result
}

// until waits for the text of an element to pass a check. The text of one that is absent is empty.
func (t *tab) until(selector string, check func(text string) error) {
	t.Helper()
	clustertest.Eventually(t, func() error {
		var text string
		script := fmt.Sprintf(`(e => e?.innerText ?? e?.textContent ?? "")(document.querySelector(%q))`, selector)
		if err := t.run(chromedp.Evaluate(script, &text)); err != nil {
			return err
		}
		text = strings.Join(strings.Fields(text), " ")
		if err := check(text); err != nil {
			return fmt.Errorf("%s %w: %.3000s", selector, err, text)
		}
		return nil
	})
}

// shows waits for an element to have some texts, in their order.
func (t *tab) shows(selector string, parts ...string) {
	t.Helper()
	t.until(selector, func(text string) error {
		for _, part := range parts {
			var found bool
			if _, text, found = strings.Cut(text, part); !found {
				return fmt.Errorf("lacks %q", part)
			}
		}
		return nil
	})
}

func (t *tab) lacks(selector, part string) {
	t.Helper()
	t.until(selector, func(text string) error {
		if strings.Contains(text, part) {
			return fmt.Errorf("has %q", part)
		}
		return nil
	})
}

// leave runs a script that opens another page. The script's result is lost if that page comes first.
func (t *tab) leave(script string) error {
	err := t.run(chromedp.Evaluate(script, nil))
	if err != nil && strings.Contains(err.Error(), "Inspected target navigated") {
		return nil
	}
	return err
}

func (t *tab) back() {
	t.Helper()
	t.must(t.leave("history.back()"))
}

// follow opens the first link whose address has a text.
func (t *tab) follow(part string) {
	t.Helper()
	link := fmt.Sprintf("main a[href*=%q]:not(svg *)", part)
	clustertest.Eventually(t, func() error {
		return t.leave(fmt.Sprintf(`document.querySelector(%q).click()`, link))
	})
	clustertest.Eventually(t, func() error {
		var arrived bool
		err := t.run(chromedp.Evaluate(fmt.Sprintf(`location.href.includes(%q) && document.readyState === "complete"`, part), &arrived))
		if !arrived {
			err = cmp.Or(err, fmt.Errorf("the page of %s has not opened", part))
		}
		return err
	})
}

func (t *tab) setScheme(scheme string) {
	t.do(emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}))
}

// shoot saves a picture of the page, if that was asked for.
func (t *tab) shoot(name string) {
	t.Helper()
	if *shots != "" {
		t.save(filepath.Join(*shots, name+".png"))
	}
}

func (t *tab) save(path string) {
	t.Helper()
	var picture []byte
	t.do(chromedp.FullScreenshot(&picture, 100))
	t.must(os.WriteFile(path, picture, 0o644))
}
