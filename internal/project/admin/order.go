package admin

import (
	"slices"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
)

// A graph has, by the name of an app, those that come after it.
//
// The edges of an app that has left are those of its last run. With the edges of later runs they may form a cycle.
type graph map[string][]record.App

func graphOf(apps []record.App) graph {
	g := graph{}
	for _, app := range apps {
		for _, name := range app.After {
			g[name] = append(g[name], app)
		}
	}
	return g
}

// heights returns, for each app, the length of the longest chain of its dependants. Deletes go from zero upwards.
func (g graph) heights(apps []record.App) map[object.Set]int {
	heights := make(map[object.Set]int, len(apps))
	var measure func(app record.App) int
	measure = func(app record.App) int {
		if height, known := heights[app.Set()]; known {
			return height
		}
		heights[app.Set()] = -1 // An edge that closes a cycle adds nothing.
		height := 0
		for _, dependant := range g[app.Name] {
			height = max(height, measure(dependant)+1)
		}
		heights[app.Set()] = height
		return height
	}
	for _, app := range apps {
		measure(app)
	}
	return heights
}

// dependant returns an app that comes after another, directly or not, and that matches.
func (g graph) dependant(of record.App, matches func(record.App) bool) (record.App, bool) {
	seen, queue := map[object.Set]bool{of.Set(): true}, slices.Clone(g[of.Name])
	for i := 0; i < len(queue); i++ {
		if app := queue[i]; !seen[app.Set()] {
			if seen[app.Set()] = true; matches(app) {
				return app, true
			}
			queue = append(queue, g[app.Name]...)
		}
	}
	return record.App{}, false
}
