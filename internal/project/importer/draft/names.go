package draft

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// maxLabel leaves room, within the 63 characters of a name, for a number that tells two apart.
const maxLabel = 58

var (
	notInLabel = regexp.MustCompile(`[^a-z0-9]+`)
	production = regexp.MustCompile(`(?i)(^|[^a-z])(prod|prd|production|live)($|[^a-z])`)
)

// label returns a text as the name of an app or a project.
func label(text string) string {
	text = strings.Trim(notInLabel.ReplaceAllString(strings.ToLower(text), "-"), "-")
	return cmp.Or(strings.TrimRight(text[:min(len(text), maxLabel)], "-"), "app")
}

// names gives out those that are not taken.
type names sets.Set[string]

func (n names) take(wanted string) string {
	name := wanted
	for i := 2; sets.Set[string](n).Has(name); i++ {
		name = fmt.Sprintf("%s-%d", wanted, i)
	}
	n[name] = sets.Empty{}
	return name
}

// nameApps returns a name for each app that is unique in its cluster.
func nameApps(apps []*App) map[*App]string {
	type slot struct{ cluster, name string }
	count, clashes := map[slot]int{}, sets.New[string]()
	for _, app := range apps {
		s := slot{app.Cluster, label(app.Name)}
		if count[s]++; count[s] > 1 {
			clashes.Insert(s.name)
		}
	}
	named, taken := map[*App]string{}, map[string]names{}
	for _, app := range apps {
		name := label(app.Name)
		if clashes.Has(name) {
			name = app.qualified()
		}
		if taken[app.Cluster] == nil {
			taken[app.Cluster] = names{}
		}
		named[app] = taken[app.Cluster].take(name)
	}
	return named
}

// clustersOf returns those of some apps. As tend goes through them in order, what looks like production is last.
func clustersOf(apps []*App) []string {
	all := sets.New[string]()
	for _, app := range apps {
		all.Insert(app.Cluster)
	}
	clusters := sets.List(all.Delete(""))
	rank := func(name string) int { return len(production.FindStringIndex(name)) }
	slices.SortStableFunc(clusters, func(a, b string) int { return rank(a) - rank(b) })
	return clusters
}
