package spec

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/vars"
)

// maxLinks bounds the links of after in one cluster, as a glob that is after a glob multiplies them.
const maxLinks = 1_000_000

// An Environment is what the apps of a cluster depend on, besides the project's file.
type Environment interface {
	// Variables returns those that an app's place is filled from, given its own. The name is empty for the path of a glob.
	Variables(app string, own Variables) vars.Set
	// Glob returns the directories that the path of the entry with a key matches. hasAccount says that
	// the entry has a serviceAccount.
	Glob(key, pattern string, hasAccount bool) ([]Match, error)
}

// A Match is a directory that a glob matches.
type Match struct {
	// Name is made of the names that the stars have matched, and Path is as an app would write it.
	Name, Path string
}

// A Placed is an app that has all its fields but those that stand for flags.
type Placed struct {
	App
	Variables Variables
	// Misnamed is why a directory of a glob gives no proper app, or nil. The app then has only its name, its
	// line and its path, and stands for that fault.
	Misnamed error

	file  string
	entry field
}

// Complete returns the app with its options, filled in from all its variables.
func (p Placed) Complete(set vars.Set) (App, error) {
	d := newDecoder(p.file)
	d.variables = &set
	p.setOptions(p.entry.in(d))
	return p.App, d.err()
}

// Has reports whether the app's entry has a field, which may not have been read yet.
func (p Placed) Has(key string) bool { return p.entry.get(key).present }

// Fault returns an error at the line of one of the app's fields.
func (p Placed) Fault(key string, err error) changeset.Problem {
	d := newDecoder(p.file)
	p.entry.in(d).get(key).failf("%w", err)
	return d.Errors[0]
}

// A placement is the work of [Project.Place].
type placement struct {
	*decoder
	env     Environment
	cluster string
	apps    []Placed
	// order has the names of apps, by the same indexes.
	order graph
	// written has the names that follow after, by the same indexes.
	written [][]link
	// keys has those of all entries, and paths those of all that are no globs, whatever their clusters.
	keys, paths map[string]bool
	// given has the names of each glob's apps, by its key.
	given map[string][]string
}

type link struct {
	name    string
	written field
}

// Place returns the apps of a cluster, sorted by name. It does not check that their paths exist.
func (p *Project) Place(cluster string, env Environment) ([]Placed, error) {
	s := placement{decoder: newDecoder(p.File), env: env, cluster: cluster, keys: map[string]bool{}, paths: map[string]bool{}, given: map[string][]string{}}
	for _, e := range p.entries {
		if s.keys[e.Key] = true; !e.isGlob() {
			s.addApp(e)
		}
	}
	for _, e := range p.entries {
		if e.isGlob() && e.isIn(cluster) {
			s.addGlob(e)
		}
	}
	if len(s.Errors) == 0 {
		s.linkAll()
	}
	if err := s.err(); err != nil {
		return nil, err
	}
	slices.SortFunc(s.apps, func(a, b Placed) int { return strings.Compare(a.Name, b.Name) })
	return s.apps, nil
}

// fieldFor returns an entry that is filled in for an app.
func (s *placement) fieldFor(app string, e entry, d *decoder) field {
	d.variables = new(s.env.Variables(app, e.variables))
	return e.in(d)
}

func (s *placement) addApp(e entry) {
	if !e.isIn(s.cluster) {
		// No glob may bring its directory to this cluster. The variables of its path need not be set here.
		s.paths[path.Clean(s.fieldFor(e.Key, e, newDecoder("")).get("path").text())] = true
		return
	}
	app := s.add(e.Key, e)
	e.field = e.in(s.decoder)
	e.checkPath(app.Path)
	s.paths[path.Clean(app.Path)] = true
}

func (s *placement) addGlob(e entry) {
	e.field = s.fieldFor("", e, s.decoder)
	written := e.get("path")
	pattern := written.path()
	if e.checkPath(pattern); pattern == "" {
		return
	}
	matches, err := s.env.Glob(e.Key, pattern, e.get("serviceAccount").present)
	switch {
	case err != nil:
		written.failf("%w", err)
		return
	case len(matches) == 0:
		written.failf("it matches no directory; correct it, or remove the entry if its apps are to go")
	case len(s.apps)+len(matches) > MaxApps:
		written.failf("with its directories there are more apps than the limit of %d; split the project", MaxApps)
		return
	}
	s.given[e.Key] = nil
	for _, match := range matches {
		name := strings.Replace(e.Key, "*", match.Name, 1)
		if s.keys[name] || s.paths[path.Clean(match.Path)] {
			continue
		}
		// Whoever names the directories may be a tenant, so a bad name must not fail the project.
		var fault error
		if !isLabel(name) {
			name, fault = standInName(e.Key, match), fmt.Errorf("the directory %q cannot name an app; %s, or give it an entry of its own", match.Path, labelRule)
		}
		switch i, taken := s.order.index[name]; {
		case taken:
			other := s.apps[i]
			fault = fmt.Errorf("%q and %q (line %d) would both be the app %s; give one an entry of its own, or its glob a prefix", match.Path, other.Path, other.Line, name)
			s.apps[i], s.written[i] = s.misnamed(name, e, match, fault), nil
		case fault != nil:
			s.order.add(name)
			s.apps, s.written = append(s.apps, s.misnamed(name, e, match, fault)), append(s.written, nil)
		default:
			s.add(name, e).Path = match.Path
			s.given[e.Key] = append(s.given[e.Key], name)
		}
	}
}

// standInName returns a name that is the same for a directory as long as it cannot name an app.
func standInName(key string, match Match) string {
	sum := sha256.Sum256([]byte(key + "/" + match.Name))
	return fmt.Sprintf("misnamed-%x", sum[:4])
}

func (s *placement) misnamed(name string, e entry, match Match, fault error) Placed {
	app := Placed{App: App{Name: name, Line: e.Line, Path: match.Path}, file: s.Source, entry: e.field}
	app.Misnamed = app.Fault("path", fault)
	return app
}

func (s *placement) add(name string, e entry) *App {
	f := s.fieldFor(name, e, s.decoder)
	app := Placed{App: App{Name: name, Line: e.Line}, Variables: e.variables, file: s.Source, entry: e.field}
	app.setPlace(f)
	var links []link
	for _, item := range f.get("after").items() {
		links = append(links, link{item.text(), item})
	}
	s.order.add(name)
	s.apps, s.written = append(s.apps, app), append(s.written, links)
	return &s.apps[len(s.apps)-1].App
}

// linkAll sets the After of each app.
func (s *placement) linkAll() {
	for i := range s.apps {
		app := &s.apps[i]
		for _, l := range s.written[i] {
			for _, name := range s.resolve(l) {
				// The apps of a glob can all be after one of them.
				if (name != app.Name || s.keys[name]) && s.order.link(app.Name, name, &l.written) {
					app.After = append(app.After, name)
				}
			}
			if len(s.order.edges) > maxLinks {
				l.written.failf("the apps have more links than the limit of %d; name single apps in place of a glob", maxLinks)
				return
			}
		}
	}
	s.order.sorted()
}

// resolve returns the apps that a name in after stands for.
func (s *placement) resolve(l link) []string {
	switch names, isGlob := s.given[l.name]; {
	case isGlob:
		return names
	case s.order.has(l.name):
		return []string{l.name}
	case s.keys[l.name]:
		l.written.failNotInCluster(l.name, s.cluster)
	default:
		l.written.failUnknownApp(l.name, s.order.names)
	}
	return nil
}
