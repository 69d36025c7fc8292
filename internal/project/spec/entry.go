package spec

import (
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/yamldoc"
)

// An entry is one key of spec.apps: an app, or a glob that stands for several.
type entry struct {
	field
	clusters  []string // empty for all
	variables Variables
}

func (e entry) isGlob() bool { return strings.Contains(e.Key, "*") }

func (e entry) isIn(cluster string) bool {
	return len(e.clusters) == 0 || slices.Contains(e.clusters, cluster)
}

// mayGive reports whether the entry is a glob that could give an app of a name.
func (e entry) mayGive(name string) bool {
	prefix, suffix, isGlob := strings.Cut(e.Key, "*")
	return isGlob && isLabel(name) && len(name) > len(prefix)+len(suffix) && strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix)
}

// GlobOf returns the longest key of a glob that could give an app of a name, or "" if the app has an entry of its own.
func (p *Project) GlobOf(app string) (key string) {
	for _, e := range p.entries {
		if e.Key == app {
			return ""
		} else if e.mayGive(app) && len(e.Key) > len(key) {
			key = e.Key
		}
	}
	return key
}

// entriesOf checks each entry of spec.apps by itself.
func entriesOf(apps field, clusters []Cluster) []entry {
	pairs := apps.pairs()
	if len(pairs) == 0 && (apps.Kind == yamldoc.Null || apps.Kind == yamldoc.Object) {
		apps.failf("the project has no apps, and may be cut short; declare one, or run tend delete to remove them all")
	} else if len(pairs) > MaxApps {
		apps.failf("there are more than the limit of %d; split the project", MaxApps)
		return nil
	}
	names, known := namesOf(clusters), appFields()
	entries := make([]entry, len(pairs))
	for i, f := range pairs {
		if !isLabel(strings.Replace(f.Key, "*", "x", 1)) {
			f.failf(`it cannot name an app; %s, and one "*" for a glob`, labelRule)
		}
		if f.only(known...); f.Kind != yamldoc.Object && f.Kind != yamldoc.Null {
			continue
		}
		var app App
		app.setPlace(f)
		app.setOptions(f)
		f.get("after").each(field.text)
		entries[i] = entry{f, f.get("clusters").clusters(names), variablesOf(f)}
		entries[i].checkPath(app.Path)
	}
	return entries
}

func (f field) clusters(known []string) []string {
	if f.present && len(f.Children) == 0 && f.Kind != yamldoc.String {
		f.failf("it names no cluster; name one, or remove it for all of them")
		return nil
	}
	return f.each(func(item field) string { return item.cluster(known) })
}

// checkPath notes a fault unless the key and the path are both globs, or neither is.
func (e entry) checkPath(path string) {
	path, _, _ = strings.Cut(path, "?ref=") // A range of versions may have a star.
	switch hasStar := strings.Contains(path, "*"); {
	case path == "" || hasStar == e.isGlob():
	case hasStar:
		e.get("path").failf(`it is a glob, and gives several apps; write the key as "*" or "%s-*"`, e.Key)
	default:
		e.get("path").failf(`the key is a glob, so the path needs a "*" too, as in apps/*`)
	}
}

// checkOrder finds the faults of after that need neither variables nor directories to be seen.
// So an error for the last cluster stops a run before it writes to the first.
func (p *Project) checkOrder() {
	var order graph
	for _, e := range p.entries {
		order.add(e.Key)
	}
	for _, e := range p.entries {
		for _, item := range e.get("after").items() {
			switch name := item.text(); {
			case name == "" || e.decoder.Stopped:
			case order.has(name):
				order.link(e.Key, name, &item)
				p.checkClusters(e, p.entries[order.index[name]], item)
			case !slices.ContainsFunc(p.entries, func(glob entry) bool { return glob.mayGive(name) }):
				item.failUnknownApp(name, order.names)
			}
		}
	}
	order.sorted()
}

// checkClusters notes a fault if an entry is in a cluster without the one that it is after.
func (p *Project) checkClusters(e, after entry, written field) {
	if len(after.clusters) == 0 {
		return
	}
	if i := slices.IndexFunc(p.Clusters, func(c Cluster) bool { return e.isIn(c.Name) && !after.isIn(c.Name) }); i >= 0 {
		written.failNotInCluster(after.Key, p.Clusters[i].Name)
	}
}

func (f field) failUnknownApp(name string, known []string) {
	if !f.decoder.Stopped {
		f.failf("the project has no app %s; %s", shown(name), adviceForName(name, known))
	}
}

func (f field) failNotInCluster(app, cluster string) {
	f.failf("%s is not in the cluster %s; add that to its clusters, or leave it out of those of this app", app, cluster)
}
