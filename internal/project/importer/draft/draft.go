// Package draft holds the apps that an import has found, and writes them as a tend.yaml.
package draft

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/omit"
)

// A Finding is something that a person has to know about an import.
type Finding struct {
	// Place is a file, with a line if that is known.
	Place, Text string
	// Gap says that the project does not do what the files did. Any other finding is a note.
	Gap bool
}

// String returns the finding as one line.
func (f Finding) String() string {
	label := "note"
	if f.Gap {
		label = "not imported"
	}
	if f.Place == "" {
		return fmt.Sprintf("%s: %s", label, f.Text)
	}
	return fmt.Sprintf("%s: %s: %s", label, f.Place, f.Text)
}

// A Project is all that an import has found.
type Project struct {
	Name string
	Apps []*App
	// Findings concern no single app.
	Findings []Finding
}

// An App is what one Kustomization, or one source of an Application, comes to in one cluster.
type App struct {
	// Name is the one that it would like. Qualifier, such as a namespace, tells it from others of that name.
	Name, Qualifier string
	// Cluster is empty in a project that lists none.
	Cluster string
	Entry
	// Needs are the apps that it comes after.
	Needs []*App
	// Absent says that it gets no entry, as it has nothing to apply or cannot be imported. Those
	// that need it need what it needs.
	Absent   bool
	Findings []Finding
}

// An Entry has the fields of an app in tend.yaml, in the order in which they are written.
type Entry struct {
	Path             string            `yaml:"path"`
	Repo             string            `yaml:"repo,omitempty"`
	Version          string            `yaml:"version,omitempty"`
	Clusters         []string          `yaml:"clusters,omitempty,flow"`
	Namespace        string            `yaml:"namespace,omitempty"`
	CreateNamespace  bool              `yaml:"createNamespace,omitempty"`
	After            []string          `yaml:"after,omitempty,flow"`
	ServiceAccount   string            `yaml:"serviceAccount,omitempty"`
	DecryptionSecret string            `yaml:"decryptionSecret,omitempty"`
	Prune            string            `yaml:"prune,omitempty"`
	Compat           []string          `yaml:"compat,omitempty,flow"`
	Skip             []string          `yaml:"skip,omitempty,flow"`
	Substitute       bool              `yaml:"substitute,omitempty"`
	VarsFrom         []From            `yaml:"varsFrom,omitempty"`
	Vars             map[string]string `yaml:"vars,omitempty"`
	ReleaseName      string            `yaml:"releaseName,omitempty"`
	SkipCRDs         bool              `yaml:"skipCRDs,omitempty"`
	Values           []string          `yaml:"values,omitempty"`
	InlineValues     map[string]any    `yaml:"inlineValues,omitempty"`
	Set              []string          `yaml:"set,omitempty"`
	SetString        []string          `yaml:"setString,omitempty"`
	Omit             []omit.Selector   `yaml:"omit,omitempty"`
	// Kustomize is a mapping, which is written even if it is empty.
	Kustomize any `yaml:"kustomize,omitempty"`
}

// A From is an item of varsFrom.
type From struct {
	ConfigMap string `yaml:"configMap,omitempty"`
	Secret    string `yaml:"secret,omitempty"`
	Namespace string `yaml:"namespace,omitempty"`
	Optional  bool   `yaml:"optional,omitempty"`
}

// Add returns a new app of the project.
func (p *Project) Add(cluster, name, qualifier string) *App {
	app := &App{Cluster: cluster, Name: name, Qualifier: qualifier}
	p.Apps = append(p.Apps, app)
	return app
}

// Need puts the app after another. It reports false, and does not, if that would close a cycle.
func (a *App) Need(other *App) bool {
	if other.reaches(a, map[*App]bool{}) {
		return false
	}
	a.Needs = append(a.Needs, other)
	return true
}

// Follow puts the app after those of its cluster among some, less those that its other needs imply.
func (a *App) Follow(earlier ...*App) {
	implied := map[*App]bool{}
	a.reaches(nil, implied)
	for _, other := range slices.Backward(earlier) {
		if other.Cluster == a.Cluster && !implied[other] && a.Need(other) {
			other.reaches(nil, implied)
		}
	}
}

// reaches reports whether the app is target, or needs it by way of any apps. It notes those that it passes in seen.
func (a *App) reaches(target *App, seen map[*App]bool) bool {
	if a == target || seen[a] {
		return a == target
	}
	seen[a] = true
	for _, next := range a.Needs {
		if next.reaches(target, seen) {
			return true
		}
	}
	return false
}

// present calls visit with the apps that it needs and that get an entry.
func (a *App) present(seen map[*App]bool, visit func(*App)) {
	for _, other := range a.Needs {
		if seen[other] {
			continue
		}
		if seen[other] = true; other.Absent {
			other.present(seen, visit)
		} else {
			visit(other)
		}
	}
}

func (a *App) qualified() string { return label(cmp.Or(a.Qualifier, "app") + "-" + a.Name) }
