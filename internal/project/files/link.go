package files

import (
	"github.com/kubetend/tend/manifest"
)

// A linker resolves what the HelmReleases of one app name in another. The zero value is ready.
type linker struct {
	trees manifest.Linker
	// last has the apps that the last call has changed, by name.
	last map[string]*App
}

// link returns the apps with their releases bound, each after those that its releases depend on.
// One that comes to the same as before is the same pointer.
func (l *linker) link(apps []*App) []*App {
	parts := make([]manifest.Part, len(apps))
	for i, app := range apps {
		parts[i] = manifest.Part{Name: app.Name, Namespace: app.Set.Namespace, Tree: app.Tree, After: app.After}
		if app.ServiceAccount != "" {
			parts[i].Account = app.Set.Namespace + "/" + app.ServiceAccount
		}
	}
	linked := map[string]*App{}
	for i, part := range l.trees.Link(parts) {
		if !part.Changed {
			continue
		}
		app := *apps[i]
		app.Tree, app.After = part.Tree, part.After
		if apps[i] = l.last[app.Name]; apps[i] == nil || !sameApp(apps[i], &app) {
			apps[i] = &app
		}
		linked[app.Name] = apps[i]
	}
	l.last = linked
	return apps
}
