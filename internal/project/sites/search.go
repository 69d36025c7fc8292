package sites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
)

// A Search looks for the record of a project whose newest file cannot be read, and so does not tell its name.
type Search struct {
	Choice
	// URL is what -p is given, and Files how to read it.
	URL   string
	Files files.Options
	// Connect follows the kubeconfig and the command line. Without the file, nothing else names a cluster.
	Connect func() (Connection, error)
}

// Found is the record of a project.
type Found struct {
	Ref record.Ref
	record.Record
}

// LastGood returns the revision that is in force, and is empty if there is none.
func (f Found) LastGood() string {
	if f.Pin != nil {
		return f.Pin.Revision
	}
	return f.Revision
}

// Find returns the project that the cluster has from the URL.
//
// A record names a revision to fetch, whose files may do all that the caller may, and a tenant can write one in
// its own namespace. So outside the namespace in effect, a record counts only if its revision is on the URL's ref.
func (s Search) Find(ctx context.Context) (Found, error) {
	at, err := location.Parse(s.URL)
	if err != nil {
		return Found{}, err
	}
	to, err := s.Connect()
	if err != nil {
		return Found{}, err
	}
	namespace := cmp.Or(s.Namespace, to.Namespace)
	switch found, err := readFrom(ctx, to, namespace, at); {
	case err != nil:
		return Found{}, err
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return Found{}, fmt.Errorf("the namespace %s has several projects from this URL; give -p a checkout or a ref whose file can be read", namespace)
	}
	if s.Namespace == "" {
		// Whoever may not look there is told of the one namespace.
		if found, _ := readFrom(ctx, to, "", at); len(found) > 0 {
			return s.nearest(ctx, at, found)
		}
	}
	return Found{}, fmt.Errorf("the namespace %s has no project from this URL; choose its cluster with --context, and its namespace with -n", namespace)
}

// nearest returns the project whose revision is the nearest to the newest of the ref.
func (s Search) nearest(ctx context.Context, at location.Location, found []Found) (Found, error) {
	for _, commit := range commitsOf(ctx, at.Repository, s.Files.Mirror) {
		if i := slices.IndexFunc(found, func(f Found) bool { return f.LastGood() == commit }); i >= 0 {
			return found[i], nil
		}
	}
	return Found{}, fmt.Errorf("the namespace %s has a project from this URL; if that is the one, add -n %[1]s", found[0].Ref.Namespace)
}

// commitsOf returns the newest revision of a ref and its ancestors, as far as they can be fetched.
func commitsOf(ctx context.Context, repo location.Repository, o mirror.Options) []string {
	m, err := mirror.Open(repo, o)
	if err != nil {
		return nil
	}
	defer func() { _ = m.Close() }() // The next process removes what is left.
	newest, err := m.Update(ctx, "")
	if err != nil {
		return nil
	}
	ancestors, _ := m.Ancestors(ctx, newest.Revision)
	return append([]string{newest.Revision}, ancestors...)
}

// readFrom returns the projects of a namespace, or of all, that have been read from a location.
func readFrom(ctx context.Context, to Connection, namespace string, at location.Location) (found []Found, _ error) {
	refs, err := record.List(ctx, to.Conn, namespace)
	if err != nil {
		return nil, fmt.Errorf("list the records of projects: %w", err)
	}
	for _, ref := range refs {
		switch store, err := record.Open(ctx, to.Conn, ref); {
		case errors.Is(err, record.ErrUnusable):
		case err != nil:
			return nil, err
		case wasReadFrom(store.Record.Log, at):
			found = append(found, Found{ref, store.Record})
		}
	}
	return found, nil
}

// wasReadFrom reports whether a project's history has the file or the folder at a location, at whichever ref.
func wasReadFrom(log revision.Log, at location.Location) bool {
	return slices.ContainsFunc(log.History, func(e revision.Entry) bool {
		return slices.ContainsFunc(e.URLs, func(url string) bool {
			was, err := location.Parse(url)
			return err == nil && was.URL == at.URL && (was.Path == at.Path || was.Path == path.Join(at.Path, spec.FileName))
		})
	})
}

// Head returns the name and the clusters of the project at its last good revision. If that cannot be
// fetched either, it returns what the record says, which knows of only its own cluster.
func (s Search) Head(ctx context.Context) (*spec.Project, error) {
	found, err := s.Find(ctx)
	if err != nil {
		return nil, err
	}
	if good := found.LastGood(); good != "" {
		s.Files.Pin = &revision.Versions{Revision: good}
		if p, err := files.Head(ctx, s.URL, s.Files); err == nil {
			return p, nil
		}
	}
	p := &spec.Project{Name: found.Ref.Name, Namespace: found.Ref.Namespace, File: spec.FileName}
	switch name := found.Cluster; {
	case name == "":
	case s.Cluster == name, s.Cluster == "" && s.Context != "":
		p.Clusters = []spec.Cluster{{Name: name}}
	default:
		return nil, fmt.Errorf("the context in use leads to the cluster %s of the project %s; give --cluster %[1]s for that, or --context for another", name, p.Name)
	}
	return p, nil
}
