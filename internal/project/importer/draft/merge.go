package draft

// An app of several clusters is one entry if it differs only in its strings. The parts that
// differ become variables of the clusters.

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubetend/tend/internal/project/spec"
)

const stringTag = "!!str"

// sameShape reports whether two values differ in nothing but their strings.
func sameShape(a, b *yaml.Node) bool {
	if a.Kind != b.Kind || a.Tag != b.Tag || len(a.Content) != len(b.Content) || a.Tag != stringTag && a.Value != b.Value {
		return false
	}
	for i := range a.Content {
		isKey := a.Kind == yaml.MappingNode && i%2 == 0
		if isKey && a.Content[i].Value != b.Content[i].Value || !sameShape(a.Content[i], b.Content[i]) {
			return false
		}
	}
	return true
}

// A merger makes one entry of those that an app has in some clusters.
type merger struct {
	app      string
	clusters []string
	// variables has those of each cluster, and taken their names.
	variables map[string]map[string]string
	taken     names
}

// merge makes the first of some values, which have one shape, stand for them all. key is their field.
func (m merger) merge(values []*yaml.Node, key string) {
	first := values[0]
	for i := range first.Content {
		children := make([]*yaml.Node, len(values))
		for j, value := range values {
			children[j] = value.Content[i]
		}
		if first.Kind == yaml.MappingNode && i%2 == 1 {
			m.merge(children, first.Content[i-1].Value)
		} else {
			m.merge(children, key)
		}
	}
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.Value
	}
	if slices.ContainsFunc(texts, func(text string) bool { return text != first.Value }) {
		first.Value = m.generalize(texts, key)
	}
}

// generalize returns a text that comes to each of some texts in its cluster.
func (m merger) generalize(texts []string, key string) string {
	const cluster = "${tend." + spec.VarCluster + "}"
	pattern, fits := strings.ReplaceAll(texts[0], m.clusters[0], cluster), true
	for i, text := range texts {
		fits = fits && strings.ReplaceAll(pattern, cluster, m.clusters[i]) == text
	}
	// After a "$", a reference would be read as an escape.
	if fits && !strings.Contains(pattern, "$"+cluster) {
		return pattern
	}
	prefix, suffix := sharedEnds(texts)
	name := m.taken.take(strings.ToUpper(strings.ReplaceAll(label("v-" + m.app + "-" + key)[2:], "-", "_")))
	if name[0] <= '9' {
		name = "_" + name
	}
	for i, text := range texts {
		m.variables[m.clusters[i]][name] = text[len(prefix) : len(text)-len(suffix)]
	}
	return prefix + "${tend." + name + "}" + suffix
}

// sharedEnds returns the whole words that all texts start with, and those that they end with.
func sharedEnds(texts []string) (prefix, suffix string) {
	const spaces = " \n"
	prefix = texts[0]
	for _, text := range texts {
		for !strings.HasPrefix(text, prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	prefix = prefix[:strings.LastIndexAny(prefix, spaces)+1]
	suffix = texts[0][len(prefix):]
	for _, text := range texts {
		for !strings.HasSuffix(text[len(prefix):], suffix) {
			suffix = suffix[1:]
		}
	}
	if i := strings.IndexAny(suffix, spaces); i >= 0 {
		return prefix, suffix[i:]
	}
	return prefix, ""
}
