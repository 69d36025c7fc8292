package notify

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/revision"
)

const secret = "hunter2"

// An inbox is a receiver, with what it has accepted and what its notifier has lost.
type inbox struct {
	*httptest.Server
	mu       sync.Mutex
	messages []message
	paths    []string
	lost     []string
}

// newInbox answers with the codes that answer gives.
func newInbox(t *testing.T, answer func() int) *inbox {
	in := &inbox{}
	in.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var m message
		if err := json.NewDecoder(r.Body).Decode(&m); err != nil {
			t.Error(err)
		}
		code := answer()
		in.mu.Lock()
		defer in.mu.Unlock()
		if code == http.StatusOK {
			in.messages, in.paths = append(in.messages, m), append(in.paths, r.URL.Path)
		}
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(code)
	}))
	t.Cleanup(in.Close)
	return in
}

func accept() int { return http.StatusOK }

func (in *inbox) notifier(to Receiver) *Notifier {
	if to.Cluster = "prod"; to.File == "" {
		to.URL = in.URL + "/" + secret
	}
	n := New(to, Subject{Set, "shop", "web"})
	n.retries = backoff.Policy{First: time.Millisecond, Longest: time.Millisecond}
	return n
}

func (in *inbox) start(t *testing.T, n *Notifier) (stop func()) {
	return n.Start(t.Context(), func(err error) { in.lost = append(in.lost, err.Error()) })
}

func (in *inbox) texts() (texts []string) {
	for _, m := range in.messages {
		texts = append(texts, m.Text)
	}
	return texts
}

func at(name string, result revision.Result) State {
	return State{Entry: revision.Entry{Versions: revision.Versions{Revision: name}, Result: result}}
}

func TestEachChangeOfStateIsOneMessageThatNamesTheCluster(t *testing.T) {
	in := newInbox(t, accept)
	n := in.notifier(Receiver{})
	changed, paused := at("r2", revision.Applied), at("r3", revision.Ready)
	changed.Changes.Created, paused.Paused = 2, true
	n.Assume(at("r1", revision.Ready))
	for _, s := range []State{
		at("r1", revision.Ready), at("r2", revision.Applying), changed, changed,
		at("r3", "").Failure(errors.New("<!channel> & more\nits log")), at("r3", revision.Applying), at("r3", "").Failure(errors.New("again")),
		at("r3", revision.Ready), paused,
	} {
		n.Observe(s)
	}
	in.start(t, n)()
	want := []string{
		"prod: the set shop/web is applied at r2: 2 created",
		"prod: the set shop/web has failed at r3: &lt;!channel&gt; &amp; more",
		"prod: the set shop/web is ready at r3",
		"prod: the set shop/web is paused at r3",
	}
	if !slices.Equal(in.texts(), want) || in.messages[0].Cluster != "prod" || in.messages[1].State != "failed" {
		t.Errorf("got %+v", in.messages)
	}
}

func TestASlowReceiverDelaysNobodyAndGetsTheNewestMessages(t *testing.T) {
	asked, release := make(chan struct{}, 1000), make(chan struct{})
	in := newInbox(t, func() int {
		asked <- struct{}{}
		<-release
		return http.StatusOK
	})
	n := in.notifier(Receiver{})
	stop := in.start(t, n)
	n.Observe(at("first", revision.Applied))
	<-asked
	for i := range 500 {
		n.Observe(at(fmt.Sprint("r", i), revision.Applied))
	}
	close(release)
	stop()
	if len(in.messages) != maxQueued+1 || in.messages[maxQueued].Revision != "r499" || len(in.lost) != 1 {
		t.Errorf("got %q, and lost %q", in.texts(), in.lost)
	}
}

func TestOnlyAFailureThatMayPassIsTriedAgain(t *testing.T) {
	for code, want := range map[int]int{http.StatusBadGateway: 1, http.StatusTooManyRequests: 1, http.StatusNotFound: 0, http.StatusFound: 0} {
		first := make(chan int, 1)
		first <- code
		close(first)
		in := newInbox(t, func() int {
			if code, ok := <-first; ok {
				return code
			}
			return http.StatusOK
		})
		n := in.notifier(Receiver{})
		n.Observe(at("r1", revision.Applied))
		if in.start(t, n)(); len(in.messages) != want || len(in.lost) != 1-want {
			t.Errorf("after %d: got %q, and lost %q", code, in.texts(), in.lost)
		}
	}
}

func TestNoErrorHasTheURL(t *testing.T) {
	in := newInbox(t, accept)
	n := in.notifier(Receiver{})
	in.Config.Handler = http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	n.Observe(at("r1", revision.Applied))
	in.start(t, n)()
	errs := in.lost
	for _, wrong := range []Receiver{{URL: "ftp://" + secret}, {URL: "http://%" + secret}, {File: "https://" + secret}, {URL: secret, File: secret}} {
		errs = append(errs, wrong.Validate().Error())
	}
	if all := strings.Join(errs, "\n"); len(errs) != 5 || strings.Contains(all, secret) || strings.Contains(all, in.Listener.Addr().String()) {
		t.Errorf("got:\n%s", all)
	}
}

func TestTheFileIsReadForEachMessage(t *testing.T) {
	in, file := newInbox(t, accept), filepath.Join(t.TempDir(), "url")
	n := in.notifier(Receiver{File: file})
	for _, path := range []string{"/old", "/new"} {
		if err := os.WriteFile(file, []byte(in.URL+path+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		n.Observe(at(path, revision.Applied))
		in.start(t, n)()
	}
	if !slices.Equal(in.paths, []string{"/old", "/new"}) {
		t.Errorf("got %q, and lost %q", in.paths, in.lost)
	}
}
