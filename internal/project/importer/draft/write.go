package draft

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/omit"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/words"
)

// A writer makes the file of a project.
type writer struct {
	clusters  []string
	names     map[*App]string
	variables map[string]map[string]string
	taken     names
	findings  []Finding
}

// Write returns the project as a tend.yaml, and the findings that it has as comments.
func (p *Project) Write() ([]byte, []Finding, error) {
	present := collections.Filter(p.Apps, func(app *App) bool { return !app.Absent })
	w := writer{clusters: clustersOf(present), names: nameApps(present), variables: map[string]map[string]string{}, taken: names{}}
	for _, cluster := range w.clusters {
		w.variables[cluster] = map[string]string{}
	}
	general := slices.Clone(p.Findings)
	for _, app := range p.Apps {
		if app.Absent {
			general = append(general, app.Findings...)
		}
	}
	if len(w.clusters) > 0 {
		general = append(general, Finding{Text: "give each cluster its context, and check their order: apply goes through them as they are written"})
	}
	head := w.comment(general)
	apps, err := w.apps(present)
	if err != nil {
		return nil, nil, err
	}
	body := mapping("apps", apps)
	if len(w.clusters) > 0 {
		body = mapping("clusters", w.clusterEntries(), "apps", apps)
	}
	top := mapping("apiVersion", text(spec.APIVersion), "kind", text(spec.Kind), "metadata", mapping("name", text(label(p.Name))), "spec", body)
	top.Content[0].HeadComment = head

	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(top); err != nil {
		return nil, nil, err
	}
	if _, err := spec.Parse(spec.FileName, out.Bytes()); err != nil {
		for line := range strings.Lines(err.Error()) {
			w.findings = append(w.findings, Finding{Text: "the project has to be mended: " + strings.TrimSpace(line), Gap: true})
		}
	}
	return out.Bytes(), w.findings, nil
}

// apps returns spec.apps.
func (w *writer) apps(present []*App) (*yaml.Node, error) {
	if err := w.splitUnlike(present); err != nil {
		return nil, err
	}
	groups, all := w.groups(present), mapping()
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		entries, err := w.entries(groups[name])
		if err != nil {
			return nil, err
		}
		m := merger{app: name, variables: w.variables, taken: w.taken}
		var findings []Finding
		for _, app := range groups[name] {
			m.clusters, findings = append(m.clusters, app.Cluster), append(findings, app.Findings...)
		}
		m.merge(entries, "")
		key := text(name)
		key.HeadComment = w.comment(findings)
		all.Content = append(all.Content, key, entries[0])
	}
	sharePatches(all)
	return all, nil
}

// sharePatches writes a patch that several apps have only once, under an anchor. A parent often
// gives the same one to all its children.
func sharePatches(apps *yaml.Node) {
	first, anchors := map[string]*yaml.Node{}, 0
	for _, entry := range apps.Content {
		patches := valueOf(valueOf(entry, "kustomize"), "patches").Content
		for i, patch := range patches {
			written, _ := yaml.Marshal(patch) // It has been encoded before.
			same := first[string(written)]
			if same == nil {
				first[string(written)] = patch
				continue
			} else if same.Anchor == "" {
				anchors++
				same.Anchor = fmt.Sprint("patch-", anchors)
			}
			patches[i] = &yaml.Node{Kind: yaml.AliasNode, Value: same.Anchor, Alias: same}
		}
	}
}

// valueOf returns the value of a key in a mapping, or an empty node.
func valueOf(n *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return n.Content[i+1]
		}
	}
	return &yaml.Node{}
}

func (w *writer) groups(apps []*App) map[string][]*App {
	return collections.GroupBy(apps, func(app *App) string { return w.names[app] })
}

// splitUnlike gives an app a name for each cluster if one entry cannot stand for them all.
func (w *writer) splitUnlike(apps []*App) error {
	groups, taken := w.groups(apps), names{}
	for name := range groups {
		taken.take(name)
	}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		entries, err := w.entries(groups[name])
		if err != nil {
			return err
		} else if slices.ContainsFunc(entries, func(n *yaml.Node) bool { return !sameShape(n, entries[0]) }) {
			for _, app := range groups[name] {
				w.names[app] = taken.take(label(name + "-" + app.Cluster))
			}
		}
	}
	return nil
}

// entries returns those of one app in its clusters.
func (w *writer) entries(group []*App) ([]*yaml.Node, error) {
	var (
		clusters []string
		omitted  []omit.Selector // It cannot use variables, so each cluster has that of all.
	)
	for _, app := range group {
		clusters, omitted = append(clusters, app.Cluster), append(omitted, app.Omit...)
	}
	entries := make([]*yaml.Node, len(group))
	for i, app := range group {
		entry := app.Entry
		if entry.Omit = distinct(omitted); len(clusters) < len(w.clusters) {
			entry.Clusters = clusters
		}
		app.present(map[*App]bool{}, func(other *App) { entry.After = append(entry.After, w.names[other]) })
		slices.Sort(entry.After)
		entries[i] = &yaml.Node{}
		if err := entries[i].Encode(entry); err != nil {
			return nil, fmt.Errorf("writing the app %s: %w", w.names[app], err)
		}
		polish(entries[i], "")
	}
	return entries, nil
}

// polish keeps what looks like a variable of tend from being filled in, and puts short items on one line.
func polish(n *yaml.Node, key string) {
	n.Value = strings.ReplaceAll(n.Value, "${tend.", "$${tend.")
	for i, child := range n.Content {
		if n.Kind == yaml.SequenceNode && (key == "omit" || key == "varsFrom") {
			child.Style = yaml.FlowStyle
		} else if n.Kind == yaml.MappingNode && i%2 == 0 {
			key = child.Value
			continue
		}
		polish(child, key)
	}
}

func (w *writer) clusterEntries() *yaml.Node {
	all := mapping()
	for _, cluster := range w.clusters {
		entry, variables := mapping(), mapping()
		for _, name := range slices.Sorted(maps.Keys(w.variables[cluster])) {
			variables.Content = append(variables.Content, text(name), text(w.variables[cluster][name]))
		}
		if len(variables.Content) > 0 {
			entry = mapping("vars", variables)
		}
		all.Content = append(all.Content, text(cluster), entry)
	}
	return all
}

// comment returns the text of some findings, and keeps those that are new.
func (w *writer) comment(findings []Finding) string {
	var lines []string
	for _, f := range distinct(findings) {
		// What a file names must not end the comment.
		if lines = append(lines, "# "+words.Escape(f.String())); !slices.Contains(w.findings, f) {
			w.findings = append(w.findings, f)
		}
	}
	return strings.Join(lines, "\n")
}

func distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	return collections.Filter(all, func(item T) bool {
		was := seen[item]
		seen[item] = true
		return !was
	})
}

func text(value string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: stringTag, Value: value}
}

// mapping takes keys, as strings, and their nodes in turn.
func mapping(pairs ...any) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	for _, item := range pairs {
		switch item := item.(type) {
		case string:
			n.Content = append(n.Content, text(item))
		case *yaml.Node:
			n.Content = append(n.Content, item)
		}
	}
	return n
}
