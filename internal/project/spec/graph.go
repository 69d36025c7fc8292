package spec

import (
	"slices"
	"strings"
)

// A graph says which names come after which. The zero value is empty.
type graph struct {
	names []string
	index map[string]int
	after [][]edge
	edges map[[2]int]bool
}

type edge struct {
	to      int
	written *field
}

func (g *graph) add(name string) {
	if g.index == nil {
		g.index, g.edges = map[string]int{}, map[[2]int]bool{}
	}
	g.index[name] = len(g.names)
	g.names, g.after = append(g.names, name), append(g.after, nil)
}

func (g *graph) has(name string) bool {
	_, ok := g.index[name]
	return ok
}

// link puts one name after another, and reports whether that is new.
func (g *graph) link(name, after string, written *field) bool {
	from, to := g.index[name], g.index[after]
	if g.edges[[2]int{from, to}] {
		return false
	}
	g.edges[[2]int{from, to}], g.after[from] = true, append(g.after[from], edge{to, written})
	return true
}

// sorted returns the indexes of the names, each after those that it is linked to, and otherwise
// as they were added. It notes a fault at the link that closes each cycle.
func (g *graph) sorted() (order []int) {
	var (
		entered = make([]bool, len(g.names))
		done    = make([]bool, len(g.names))
		trail   []string
		visit   func(int)
	)
	visit = func(i int) {
		entered[i], trail = true, append(trail, g.names[i])
		for _, e := range g.after[i] {
			if !entered[e.to] {
				visit(e.to)
			} else if !done[e.to] && !e.written.decoder.Stopped {
				cycle := trail[slices.Index(trail, g.names[e.to]):]
				e.written.failf("this is a cycle: %s is after %s; remove one of these links", g.names[i], strings.Join(cycle, ", which is after "))
			}
		}
		done[i], trail, order = true, trail[:len(trail)-1], append(order, i)
	}
	for i := range g.names {
		if !entered[i] {
			visit(i)
		}
	}
	return order
}
