package chaos

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/types"
)

// An outside is the service in which the operator with shards keeps an entry for each parent. Unlike a good
// one it lets anything be created twice, and tells the judge who has changed what.
type outside struct {
	url   string
	judge *judge
	home  string
	// meddle, if set, is called between a request's effect and its answer. It reports false to have none given.
	meddle atomic.Pointer[func(method string, pid int) bool]

	mu      sync.Mutex
	entries map[types.UID]string
	created map[types.UID]bool
	// secondCreates has a sentence for each.
	secondCreates []string
}

func startOutside(t *testing.T, j *judge, home string) *outside {
	o := &outside{judge: j, home: home, entries: map[types.UID]string{}, created: map[types.UID]bool{}}
	server := httptest.NewServer(o)
	t.Cleanup(server.Close)
	o.url = server.URL
	return o
}

func (o *outside) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	q := r.URL.Query()
	pid, _ := strconv.Atoi(q.Get("pid")) // a stranger is 0, which never holds a Lease
	if r.Method != http.MethodGet {
		o.judge.wrote(write{pid: pid, home: o.home, method: r.Method, key: key{"outside", o.home, q.Get("name")}, revision: o.judge.present()})
	}
	value := o.carryOut(r.Method, types.UID(q.Get("uid")), q.Get("name"), q.Get("value"))
	if meddle := o.meddle.Load(); meddle != nil && !(*meddle)(r.Method, pid) {
		http.Error(w, "injected", http.StatusBadGateway)
		return
	}
	fmt.Fprint(w, value)
}

func (o *outside) carryOut(method string, uid types.UID, name, value string) string {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch method {
	case http.MethodPost:
		if o.created[uid] {
			o.secondCreates = append(o.secondCreates, "the entry of "+name+" was created again")
		}
		o.entries[uid], o.created[uid] = value, true
	case http.MethodPut:
		o.entries[uid] = value
	case http.MethodDelete:
		delete(o.entries, uid)
	}
	return o.entries[uid]
}

// meddling has f called for each request until lift is.
func (o *outside) meddling(f func(method string, pid int) bool) (lift func()) {
	o.meddle.Store(&f)
	return func() { o.meddle.Store(nil) }
}

func (o *outside) state() (entries map[types.UID]string, creates int, secondCreates []string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return maps.Clone(o.entries), len(o.created), o.secondCreates
}
