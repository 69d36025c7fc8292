package chaos

// The faults of a project and its repository.

import (
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
)

// renameApp gives an app and its directory another name. Its objects are declared throughout. The churn
// leaves its files alone for the round, as what left one of them before it had moved would rightly be held.
func (l *lane) renameApp(t *testing.T) blow {
	c, r := l.churn, l.repository
	a := pick(c.dice, r.apps)
	moving := slices.DeleteFunc(slices.Clone(c.groups), func(g *group) bool { return r.appOf(g) != a })
	if len(moving)+2 > len(c.groups) {
		return missed()
	}
	for _, g := range moving {
		c.setAside(g)
	}
	moving = append(moving, a.resident)
	for _, g := range moving {
		r.erase(g)
	}
	l.judge.withdraw(r.record(a.name), 0)
	a.name = c.fresh("app")
	l.judge.declare(r.record(a.name), "")
	for _, g := range moving {
		r.write(t, g)
	}
	r.writeProject()
	r.commit()
	return done()
}

// rewind takes a commit off the branch once tend has begun to apply it.
func (l *lane) rewind(t *testing.T) blow {
	c, r := l.churn, l.repository
	before := r.Git("rev-parse", "HEAD")
	g := c.putNew(t, c.oneOfEach(configMaps, secrets, deployments, stores)...)
	begun := within(vainWait, func() bool { return c.get(t, g.items[0]) != nil })
	c.takeOut(g)
	c.release(g.items...)
	l.judge.withdraw(r.addon(g), 0)
	if r.Rewind(before); !begun {
		return missed()
	}
	return done()
}

// cutOffRepository has the git server fail some polls, while the commits go on. It refuses them, or ends its
// answers early.
func (l *lane) cutOffRepository(*testing.T) blow {
	const enough = 8
	server, refuses := l.repository.server, l.dice.IntN(2) == 0
	var polls atomic.Int32
	server.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		if polls.Add(1); refuses {
			http.Error(w, errInjected.Error(), http.StatusServiceUnavailable)
		}
		return refuses
	})
	server.CutAfter(100)
	return blow{landed: func() bool { return polls.Load() >= enough }, lift: func() { server.Intercept(nil); server.CutAfter(0) }}
}
