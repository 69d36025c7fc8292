package spec

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
)

// clusterName allows for the names that clusters have at their providers, such as eu_West.1.
var clusterName = regexp.MustCompile(`^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$`)

// clustersOf returns the entries of spec.clusters, in the order of applying.
func clustersOf(all field) []Cluster {
	pairs := all.pairs()
	if len(pairs) > MaxClusters {
		all.failf("there are more than the limit of %d; split the project", MaxClusters)
		return nil
	}
	var order graph
	for _, f := range pairs {
		order.add(f.Key)
	}
	clusters := make([]Cluster, len(pairs))
	for i, f := range pairs {
		if !clusterName.MatchString(f.Key) {
			f.failf(`it cannot name a cluster; use at most 63 letters, digits, and inner "-", "_" and "."`)
		}
		f.only("context", "id", "after", "vars", "varsFrom")
		c := Cluster{Name: f.Key, Line: f.Line, Context: f.get("context").fixed().text(), ID: f.get("id").fixed().text(), Variables: variablesOf(f)}
		for _, item := range f.get("after").items() {
			if name := item.cluster(order.names); name != "" && order.link(c.Name, name, &item) {
				c.After = append(c.After, name)
			}
		}
		clusters[i] = c
	}
	var sorted []Cluster
	for _, i := range order.sorted() {
		sorted = append(sorted, clusters[i])
	}
	return sorted
}

// cluster returns the name of a known cluster.
func (f field) cluster(known []string) string {
	name := f.fixed().text()
	if name != "" && !f.decoder.Stopped && !slices.Contains(known, name) {
		f.failf("spec.clusters has no cluster %s; %s", shown(name), adviceForName(name, known))
		return ""
	}
	return name
}

func namesOf(clusters []Cluster) []string {
	names := make([]string, len(clusters))
	for i, c := range clusters {
		names[i] = c.Name
	}
	return names
}

// Cluster returns the cluster of a name. A project that lists none has just one, whose name is empty.
func (p *Project) Cluster(name string) (Cluster, error) {
	names := namesOf(p.Clusters)
	var err error
	switch i := slices.Index(names, name); {
	case i >= 0:
		return p.Clusters[i], nil
	case name == "" && len(names) == 0:
		return Cluster{}, nil
	case name == "":
		err = fmt.Errorf("the project lists its clusters; give --cluster, and %s", adviceForName(name, names))
	default:
		err = fmt.Errorf("spec.clusters has no cluster %s; %s", shown(name), adviceForName(name, names))
	}
	return Cluster{}, changeset.Problem{Source: p.File, Err: err}
}
