package view

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/collections"
)

// The order of a project's apps, drawn from left to right.

const (
	maxGraphs = 6
	// maxNodes bounds a graph. Apps that nothing comes after, and that are alike, share a node if they are more than maxAlike.
	maxNodes, maxAlike = 60, 4
	// maxLabel is how many characters fit in a node.
	maxLabel = 19

	nodeWidth, nodeHeight = 176, 42
	columnGap, rowGap     = 56, 10
)

// A Graph is the apps of one project in one cluster.
type Graph struct {
	ID, Title     string
	Width, Height int
	Nodes         []*Node
	Edges         []Edge
	// More counts the apps that there is no room for.
	More int
}

// A Node is one app, or several that are alike.
type Node struct {
	Label, Name, URL string
	State            State
	X, Y             int
	after            []string
	apps             int
}

// An Edge leads from an app to one that comes after it.
type Edge struct {
	Path string
	// Blocks says that the later one is waiting, and the earlier one is not ready.
	Blocks bool
}

// graph returns the graph of a project, or none if it has no order.
func (s *Site) graph(c *Cluster, p apply.ProjectStatus, health []apply.Health) []Graph {
	nodes := s.nodesOf(c, p, health)
	if !slices.ContainsFunc(nodes, func(n *Node) bool { return len(n.after) > 0 }) {
		return nil
	}
	g := Graph{ID: c.Name + "/" + p.Namespace + "/" + p.Name, Title: p.Name + " in " + c.Name}
	byName := map[string]*Node{}
	for _, n := range nodes {
		byName[n.Name] = n
	}
	columns := columnsOf(nodes, byName)
	placed := map[string]*Node{}
	for depth, column := range columns {
		// Each goes beside what it comes after, so that few edges cross.
		slices.SortFunc(column, func(a, b *Node) int {
			return cmp.Or(cmp.Compare(a.pull(placed), b.pull(placed)), cmp.Compare(a.Name, b.Name))
		})
		for row, n := range column {
			if len(g.Nodes) == maxNodes {
				g.More += n.apps
				continue
			}
			n.X, n.Y = 1+depth*(nodeWidth+columnGap), 1+row*(nodeHeight+rowGap)
			g.Width, g.Height = max(g.Width, n.X+nodeWidth+1), max(g.Height, n.Y+nodeHeight+1)
			g.Nodes, placed[n.Name] = append(g.Nodes, n), n
			for _, name := range n.after {
				if from := placed[name]; from != nil {
					g.Edges = append(g.Edges, edge(from, n))
				}
			}
		}
	}
	return []Graph{g}
}

func (s *Site) nodesOf(c *Cluster, p apply.ProjectStatus, health []apply.Health) (nodes []*Node) {
	states, awaited := make(map[apply.Set]State, len(health)), sets.New[string]()
	for _, h := range health {
		states[h.Set] = stateOfSet(h)
	}
	apps := collections.Filter(p.Apps, func(app apply.App) bool { return !app.Left })
	for _, app := range apps {
		awaited.Insert(app.After...)
	}
	alike := collections.GroupBy(apps, func(app apply.App) string {
		if awaited.Has(app.Name) {
			return app.Name
		}
		return states[app.Set].Word + " after " + strings.Join(app.After, " ")
	})
	for name, group := range alike {
		if state := states[group[0].Set]; len(group) > maxAlike {
			search := s.Root + "/?" + url.Values{"q": {state.Word}}.Encode()
			nodes = append(nodes, &Node{Label: fmt.Sprintf("%d apps", len(group)), Name: name, URL: search, State: state, after: group[0].After, apps: len(group)})
			continue
		}
		for _, app := range group {
			label := app.Name
			if len(label) > maxLabel {
				label = label[:maxLabel-1] + "…"
			}
			nodes = append(nodes, &Node{Label: label, Name: app.Name, URL: s.setURL(c, app.Set), State: states[app.Set], after: app.After, apps: 1})
		}
	}
	return nodes
}

// columnsOf groups nodes by the longest chain that they come after.
func columnsOf(nodes []*Node, byName map[string]*Node) (columns [][]*Node) {
	depths := map[*Node]int{}
	var depthOf func(*Node) int
	depthOf = func(n *Node) int {
		if depth, known := depths[n]; known {
			return depth
		}
		depths[n] = 0 // A record that has been edited may have a circle.
		for _, name := range n.after {
			if earlier := byName[name]; earlier != nil {
				depths[n] = max(depths[n], depthOf(earlier)+1)
			}
		}
		return depths[n]
	}
	for _, n := range nodes {
		depth := depthOf(n)
		for len(columns) <= depth {
			columns = append(columns, nil)
		}
		columns[depth] = append(columns[depth], n)
	}
	return columns
}

// pull is the mean height of what a node comes after.
func (n *Node) pull(placed map[string]*Node) (sum int) {
	for _, name := range n.after {
		if earlier := placed[name]; earlier != nil {
			sum += earlier.Y
		}
	}
	return sum / max(len(n.after), 1)
}

func edge(from, to *Node) Edge {
	x1, y1, x2, y2 := from.X+nodeWidth, from.Y+nodeHeight/2, to.X, to.Y+nodeHeight/2
	return Edge{
		Path:   fmt.Sprintf("M%d %d C%d %d %d %d %d %d m-6 -4 l6 4 l-6 4", x1, y1, x1+columnGap/2, y1, x2-columnGap/2, y2, x2, y2),
		Blocks: to.State.Word == string(apply.StateWaiting) && from.State.Tone != Good,
	}
}
