package chaos

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"k8s.io/client-go/dynamic"
)

const (
	// The number of declared items stays between these, give or take a few groups.
	fewestItems, mostItems = 30, 40
	largestGroup           = 5
	// mostLeavers in one round are too few to be held as a bulk delete.
	mostLeavers = 14
	// namesResting is how many items must have left after one, before the churn uses
	// its name again. That takes rounds, so its object has gone by then.
	namesResting = 2 * mostLeavers
)

// A group is items that are declared together: a file, or a parent.
type group struct {
	name  string
	items []item
	// broken is for files.
	broken bool
	// exposed says that a child has come to own data in this round. Until the operator
	// has seen that, nothing could keep the data from going with the parent.
	exposed bool
}

// A medium is how groups are declared to tend. It tells the judge of the object
// that stands for a group, which is an Addon or a parent.
type medium interface {
	put(t *testing.T, g *group)
	remove(t *testing.T, g *group)
	// vacant reports whether a group that was removed can be put again.
	vacant(t *testing.T, g *group) bool
	// flush makes a change that converges only once no retry of tend's own state is left.
	flush(t *testing.T, c *churn)
	// extras are the changes that only this medium has.
	extras(c *churn) []change
}

// A change is one step of churn, or nothing if it does not apply now.
type change func(t *testing.T)

// A churn changes what is declared, and meddles with the objects. It tells the
// judge first.
type churn struct {
	dice   *rand.Rand
	judge  *judge
	client dynamic.Interface
	medium medium
	// namespaces are that of the set or the parents, another, and a third that is
	// so seldom used that it comes and goes.
	namespaces []string
	// delay is how long an item must outlast its declaration.
	delay time.Duration

	groups  []*group
	foreign []item
	// left are the items that were withdrawn, and kept those of them that hold data.
	left []item
	kept []keptItem
	// dependents are what each store owns, directly or not.
	dependents map[key][]item
	// reserved are the names of groups that are not among groups, and cannot be used now.
	reserved map[string]bool
	// onMending is what to do before the cluster can converge, and onSettling once it has.
	onMending  []change
	onSettling []func()

	serial  int
	leavers int
	rounds  int
	steps   int
}

func (c *churn) populate(t *testing.T) {
	c.putNew(t, c.oneOfEach(configMaps, secrets, deployments, claims, stores)...)
	for c.size() < (fewestItems+mostItems)/2 {
		c.addGroup(t)
	}
	c.addStranger(t)
}

func (c *churn) step(t *testing.T) {
	changes := []change{
		c.addGroup, c.removeGroup, c.addItem, c.addItem, c.removeItem, c.removeItem, c.editItem, c.editItem,
		c.editByHand, c.deleteByHand, c.addStranger, c.attachClaim, c.resolveKept,
	}
	pick(c.dice, append(changes, c.medium.extras(c)...))(t)
	c.steps++
}

// mend leaves a declaration that the cluster can converge to.
func (c *churn) mend(t *testing.T) {
	for _, f := range c.onMending {
		f(t)
	}
	c.onMending = nil
	for _, g := range c.groups {
		if g.broken {
			g.broken = false
			c.medium.put(t, g)
		}
	}
}

// settle begins a new round. It is for when the cluster has converged.
func (c *churn) settle() {
	c.judge.settle()
	for _, f := range c.onSettling {
		f()
	}
	for _, g := range c.groups {
		g.exposed = false
	}
	c.onSettling, c.leavers = nil, 0
	c.rounds++
}

// takeOut has the churn leave a group alone, and its name.
func (c *churn) takeOut(g *group) {
	c.groups = slices.DeleteFunc(c.groups, func(other *group) bool { return other == g })
	c.reserved[g.name] = true
}

// takeIn has the churn work on a group from the next round on.
func (c *churn) takeIn(g *group) {
	c.onSettling = append(c.onSettling, func() {
		c.groups = append(c.groups, g)
		delete(c.reserved, g.name)
	})
}

func (c *churn) reserveForTheRound(name string) {
	c.reserved[name] = true
	c.onSettling = append(c.onSettling, func() { delete(c.reserved, name) })
}

// setAside leaves a group to a fault for the rest of the round.
func (c *churn) setAside(g *group) {
	c.takeOut(g)
	c.takeIn(g)
}

func (c *churn) size() (items int) {
	for _, g := range c.groups {
		items += len(g.items)
	}
	return items
}

// fresh returns a word that has not been used before.
func (c *churn) fresh(prefix string) string {
	c.serial++
	return fmt.Sprintf("%s-%d", prefix, c.serial)
}

func (c *churn) freshItem(r resource, namespace, prefix string) item {
	return item{Resource: r, Namespace: namespace, Name: c.fresh(prefix), Value: c.fresh("value")}
}

func (c *churn) oneOfEach(resources ...resource) (items []item) {
	namespace := c.namespaces[c.dice.IntN(2)]
	for _, r := range resources {
		items = append(items, c.freshItem(r, namespace, "item"))
	}
	return items
}

// newItem returns an item that is not declared. Some have a name that was used before.
func (c *churn) newItem() item {
	if len(c.left) > namesResting && c.dice.IntN(3) == 0 {
		i := c.left[0]
		c.left, i.Value = c.left[1:], c.fresh("value")
		return i
	}
	i := c.oneOfEach(pick(c.dice, []resource{configMaps, configMaps, configMaps, secrets, secrets, deployments, claims, stores, stores}))[0]
	i.Disposable = i.Resource == claims && c.dice.IntN(3) == 0
	if c.dice.IntN(40) == 0 {
		i.Namespace = c.namespaces[2]
	}
	return i
}

func (c *churn) newItems() (items []item) {
	for range 1 + c.dice.IntN(largestGroup) {
		items = append(items, c.newItem())
	}
	return items
}

func (c *churn) declare(items ...item) {
	for _, part := range partsOf(items...) {
		c.judge.declare(part.key(), part.stored())
	}
}

// release tells the judge that some items are no longer declared.
func (c *churn) release(items ...item) {
	for _, part := range partsOf(items...) {
		if c.leavers++; c.holdsData(part) {
			c.judge.keep(part.key())
		} else {
			c.judge.withdraw(part.key(), c.delay)
		}
	}
}

func (c *churn) canSpare(objects int) bool { return c.leavers+len(c.kept)+objects <= mostLeavers }

// withdraw reports false, and does nothing, if so many items of a group cannot be spared.
func (c *churn) withdraw(g *group, items ...item) bool {
	if c.size() <= fewestItems || !c.canSpare(len(partsOf(items...))) {
		return false
	}
	c.release(items...)
	for _, i := range items {
		if c.holdsData(i) {
			c.kept = append(c.kept, keptItem{i, g.name, c.rounds})
		} else {
			c.left = append(c.left, i)
		}
	}
	return true
}

func (c *churn) putNew(t *testing.T, items ...item) *group {
	g := &group{name: c.fresh("group"), items: items}
	c.declare(items...)
	c.groups = append(c.groups, g)
	c.medium.put(t, g)
	return g
}

func (c *churn) addGroup(t *testing.T) {
	if c.size() < mostItems {
		c.putNew(t, c.newItems()...)
	}
}

func (c *churn) removeGroup(t *testing.T) {
	if g := pick(c.dice, c.groups); !g.exposed && c.withdraw(g, g.items...) {
		c.medium.remove(t, g)
		c.takeOut(g)
		c.reserveForTheRound(g.name)
	}
}

func (c *churn) addItem(t *testing.T) {
	if g := pick(c.dice, c.groups); c.size() < mostItems && len(g.items) < largestGroup {
		g.items = append(g.items, c.newItem())
		c.declare(g.items[len(g.items)-1])
		c.medium.put(t, g)
	}
}

func (c *churn) removeItem(t *testing.T) {
	if g := pick(c.dice, c.groups); len(g.items) > 1 && c.withdraw(g, g.items[0]) {
		g.items = g.items[1:]
		c.medium.put(t, g)
	}
}

func (c *churn) editItem(t *testing.T) {
	g := pick(c.dice, c.groups)
	i := &g.items[c.dice.IntN(len(g.items))]
	if i.Resource == deployments {
		if !c.canSpare(1) {
			return
		}
		c.release(i.config())
	}
	i.Value = c.fresh("value")
	c.declare(*i)
	c.medium.put(t, g)
}

func pick[T any](dice *rand.Rand, among []T) T { return among[dice.IntN(len(among))] }
