package chaos

// A judge that could not fail would prove nothing. These feed it each violation.

import (
	"fmt"
	"net/http"
	"testing"
	"time"
)

func TestJudgeTellsWrongDeletesFromRightOnes(t *testing.T) {
	k, o := key{configMaps, "shop", "web"}, object{uid: "first", value: "v"}
	deleteByReplica := func(j *judge) { j.wrote(write{method: http.MethodDelete, key: k, uid: o.uid}) }
	comeBack := func(j *judge) { j.withdraw(k, 0); j.declareAgain(k, "v") }
	for name, c := range map[string]struct {
		happens func(*judge)
		wrong   int
	}{
		"declared":                     {func(j *judge) { j.sawGo(k, o) }, 1},
		"declared, and created again":  {func(j *judge) { j.sawGo(k, o); j.saw(k, object{uid: "second", value: "v"}) }, 1},
		"missing after a broken watch": {func(j *judge) { j.sawAll(configMaps, nil) }, 1},
		"another after a broken watch": {func(j *judge) { j.sawAll(configMaps, map[key]object{k: {uid: "second", value: "v"}}) }, 1},
		"seen by the proxy alone":      {deleteByReplica, 1},
		"seen by both":                 {func(j *judge) { deleteByReplica(j); j.sawGo(k, o) }, 1},
		"within the prune delay":       {func(j *judge) { j.withdraw(k, time.Hour); j.sawGo(k, o) }, 1},
		"an earlier one was by hand":   {func(j *judge) { j.excuse("earlier"); j.sawGo(k, o) }, 1},
		"before it could be by hand":   {func(j *judge) { j.excuse(o.uid); deleteByReplica(j) }, 1},
		"kept for its data":            {func(j *judge) { j.keep(k); j.sawGo(k, o) }, 1},
		"kept, and declared again":     {func(j *judge) { j.keep(k); j.declareAgain(k, "v"); j.sawGo(k, o) }, 1},
		"back, and tend has caught up": {func(j *judge) { comeBack(j); j.settle(); j.sawGo(k, o) }, 1},
		"back, as a new object":        {func(j *judge) { comeBack(j); j.sawGo(k, o); j.sawGo(k, object{uid: "second"}) }, 1},

		"back, but too late":             {func(j *judge) { comeBack(j); deleteByReplica(j); j.sawGo(k, o) }, 0},
		"back before the proxy has told": {func(j *judge) { j.withdraw(k, 0); j.sawGo(k, o); j.declareAgain(k, "v"); deleteByReplica(j) }, 0},
		"withdrawn":                      {func(j *judge) { j.withdraw(k, 0); deleteByReplica(j); j.sawGo(k, o) }, 0},
		"by hand":                        {func(j *judge) { j.excuse(o.uid); j.sawGo(k, o) }, 0},
		"a list of another kind":         {func(j *judge) { j.sawAll(secrets, nil) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJudge()
			j.declare(k, o.value)
			j.saw(k, o)
			c.happens(j)
			if got := j.verdict().wrongDeletes; len(got) != c.wrong {
				t.Errorf("got %q, want %d wrong deletes", got, c.wrong)
			}
		})
	}
}

func TestJudgeFindsWhatIsLeftOverMissingOrDifferent(t *testing.T) {
	k, o := key{secrets, "shop", "web"}, object{uid: "first", value: "v", source: "web.yaml", set: "former"}
	addon, record := key{addons, "shop", o.source}, key{configMaps, "shop", "tend.former"}
	for name, c := range map[string]struct {
		happens        func(*judge)
		leaked, astray int
	}{
		"as declared":                         {func(*judge) {}, 0, 0},
		"withdrawn":                           {func(j *judge) { j.withdraw(k, 0) }, 1, 0},
		"never declared":                      {func(j *judge) { j.saw(key{secrets, "shop", "other"}, o) }, 1, 0},
		"deleted":                             {func(j *judge) { j.excuse(o.uid); j.sawGo(k, o) }, 0, 1},
		"out of date":                         {func(j *judge) { j.declare(k, "newer") }, 0, 1},
		"kept":                                {func(j *judge) { j.keep(k) }, 0, 0},
		"kept before it was created":          {func(j *judge) { j.keep(key{claims, "shop", "data"}) }, 0, 0},
		"an Addon that shows what is kept":    {func(j *judge) { j.keep(k); j.saw(addon, object{value: held}) }, 0, 0},
		"the record of what is kept":          {func(j *judge) { j.keep(k); j.saw(record, object{records: o.set}) }, 0, 0},
		"a record of nothing that is kept":    {func(j *judge) { j.saw(record, object{records: o.set}) }, 1, 0},
		"an Addon that holds for nothing":     {func(j *judge) { j.saw(addon, object{value: held}) }, 1, 0},
		"an object of a parent that has gone": {func(j *judge) { j.saw(key{configMaps, "shop", owner + ".gone"}, object{owner: "gone"}) }, 1, 0},
		"data that would go with a parent": {func(j *judge) {
			for k, o := range map[key]object{
				{broods, "shop", "a"}: {uid: "parent"},
				{stores, "shop", "a"}: {uid: "store", owner: "parent"},
				{claims, "shop", "a"}: {uid: "claim", owner: "store"},
			} {
				j.declare(k, "")
				j.saw(k, o)
			}
		}, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJudge()
			j.declare(k, o.value)
			j.saw(k, o)
			c.happens(j)
			if v := j.verdict(); len(v.leaked) != c.leaked || len(v.astray) != c.astray {
				t.Errorf("got %q and %q, want %d leaked and %d astray", v.leaked, v.astray, c.leaked, c.astray)
			}
			if err := j.converged(); (err == nil) != (c.leaked+c.astray == 0) {
				t.Errorf("converged: %v", err)
			}
		})
	}
}

func TestJudgeFindsAWriteInAnothersTerm(t *testing.T) {
	const ann, bob, free = 101, 102, 0
	// Out of order and with a repeat, as the watch and the proxies both report.
	history := []hold{{30, bob}, {10, ann}, {20, free}, {50, ann}, {15, ann}, {30, bob}}
	for name, c := range map[string]struct {
		pid      int
		revision int64
		wrong    int
	}{
		"in its term":                   {ann, 12, 0},
		"as its term begins":            {bob, 30, 0},
		"in its second term":            {ann, 51, 0},
		"before anybody has taken over": {ann, 29, 0},

		"before any term":        {ann, 9, 1},
		"by the standby":         {bob, 12, 1},
		"before its own claim":   {bob, 29, 1},
		"as the next one begins": {ann, 30, 1},
		"between its terms":      {ann, 40, 1},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJudge()
			j.wrote(write{pid: c.pid, method: http.MethodPatch, revision: c.revision})
			for _, h := range history {
				if h.pid == free {
					j.sawLease("", h.revision, "")
				} else {
					j.sawLease("", h.revision, fmt.Sprintf("sync/host/%d/token", h.pid))
				}
			}
			if v := j.verdict(); len(v.twoWriters) != c.wrong || v.handovers != 2 {
				t.Errorf("got %q and %d handovers, want %d and 2", v.twoWriters, v.handovers, c.wrong)
			}
		})
	}
}

func TestJudgeFindsAConfigMapThatWasDeletedInUse(t *testing.T) {
	const deletedAt = 50
	old, next, none := key{configMaps, "shop", "old"}, key{configMaps, "shop", "next"}, key{}
	deployment := func(config key, revision int64) func(*mounts) {
		return func(m *mounts) { m.saw(deployments, "deployment", config, revision) }
	}
	pod := func(config key, revision int64) func(*mounts) {
		return func(m *mounts) { m.saw(pods, "pod", config, revision) }
	}
	type history = []func(*mounts)
	for name, c := range map[string]struct {
		history history
		used    bool
	}{
		"the Deployment names it":       {nil, true},
		"the Deployment moves on later": {history{deployment(next, 60)}, true},
		"its old pod is still there":    {history{pod(old, 20), deployment(next, 30), pod(none, 60)}, true},

		"its old pod has gone":          {history{pod(old, 20), deployment(next, 30), pod(none, 40)}, false},
		"the pod came too late":         {history{deployment(next, 30), pod(old, 40)}, false},
		"the Deployment has gone":       {history{pod(old, 20), deployment(none, 30)}, false},
		"a broken watch leaves it open": {history{func(m *mounts) { m.lostSight(deployments) }}, false},
	} {
		t.Run(name, func(t *testing.T) {
			var m mounts
			m.sawEnd(old, "config", deletedAt)
			for _, event := range append(history{deployment(old, 10)}, c.history...) {
				event(&m)
			}
			if got := m.usedAtItsEnd(old); got != c.used {
				t.Errorf("in use: %t", got)
			}
		})
	}
}

func TestJudgeFindsADeleteThatItsProcessDidNotLog(t *testing.T) {
	const pid = 101
	for name, c := range map[string]struct {
		happens  func(*logbook)
		unlogged int
	}{
		"as done": {func(b *logbook) { b.read(pid, "level=INFO msg=deleted object=Deployment.apps/shop/web source=a.yaml") }, 0},
		"as unconfirmed": {func(b *logbook) {
			b.read(pid, `msg="a write is unconfirmed" method=DELETE object=Deployment.apps/shop/web`)
		}, 0},
		"it was killed": {func(b *logbook) { b.excuse(pid) }, 0},

		"only as held":   {func(b *logbook) { b.read(pid, "msg=held object=Deployment.apps/shop/web") }, 1},
		"by another":     {func(b *logbook) { b.read(pid+1, "msg=deleted object=Deployment.apps/shop/web") }, 1},
		"another object": {func(b *logbook) { b.read(pid, "msg=deleted object=Deployment.apps/shop/web-2") }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJudge()
			j.wrote(write{pid: pid, method: http.MethodDelete, key: key{deployments, "shop", "web"}})
			c.happens(&j.logs)
			if got := j.verdict().unlogged; len(got) != c.unlogged {
				t.Errorf("got %q, want %d", got, c.unlogged)
			}
		})
	}
}

func TestTrendTellsALeakFromNoise(t *testing.T) {
	for name, c := range map[string]struct {
		change func(round int, v *vitals)
		flat   bool
	}{
		"a goroutine every tenth round": {func(round int, v *vitals) { v.goroutines += float64(round / 10) }, false},
		"watches on more namespaces":    {func(round int, v *vitals) { v.watched, v.goroutines = round/20, v.goroutines+float64(round/20*2) }, true},
		"20 KiB a round":                {func(round int, v *vitals) { v.heap += float64(round * 20 << 10) }, false},
		"garbage in every other round":  {func(round int, v *vitals) { v.heap += float64(round % 2 * round << 20) }, true},
		"a standby that comes to lead": {func(round int, v *vitals) {
			if v.leads = round >= 50; v.leads {
				v.goroutines *= 2
			}
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			history := make([]vitals, 100)
			for round := range history {
				history[round] = vitals{goroutines: 20, heap: 4 << 20}
				c.change(round, &history[round])
			}
			all := trends(history)
			if len(all) == 0 {
				t.Error("no trend")
			}
			for _, trend := range all {
				if trend.flat() != c.flat {
					t.Errorf("%v: flat is %t", trend, trend.flat())
				}
			}
		})
	}
}
