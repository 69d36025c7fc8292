package sites

import (
	"cmp"
	"context"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/spec"
)

// A Connection is where a context of the kubeconfig leads.
type Connection struct {
	Conn *conn.Conn
	// InUse is that context, and is empty for a pod's own account. Namespace is its namespace, whatever -n says.
	InUse, Namespace string
}

// A Site is a project in one of its clusters.
type Site struct {
	spec.Cluster
	Connection
	Ref record.Ref
	// usual is the project's namespace if there is no -n.
	usual string
	// known says that the cluster's id or its record has shown it to be the right one.
	known bool
}

// Site returns a project in the cluster that a connection is taken to lead to. It makes no request.
func (c Choice) Site(p *spec.Project, cluster spec.Cluster, to Connection) Site {
	usual := cmp.Or(p.Namespace, to.Namespace)
	return Site{Cluster: cluster, Connection: to, Ref: record.Ref{Name: p.Name, Namespace: cmp.Or(c.Namespace, usual)}, usual: usual}
}

// Identify refuses a cluster that is not the one which the project means.
func (s *Site) Identify(ctx context.Context) (err error) {
	if s.Name != "" {
		s.known, err = record.Identify(ctx, s.Conn, s.Ref, s.Name, s.ID, s.usual)
	}
	return err
}

// NeedsConfirming reports that only the command line says which cluster this is, and differs from the project.
func (s Site) NeedsConfirming() bool {
	return !s.known && s.Context != "" && s.InUse != "" && s.InUse != s.Context
}

// Config returns how to run the project's apps there. Of the options, it has those of the command line.
func (s Site) Config(p *files.Project, options changeset.Options, chosen []string) apps.Config {
	return apps.Config{
		Conn: s.Conn, Ref: s.Ref, Cluster: s.Name, Identified: s.ID != "", Options: options, Chosen: chosen, Home: p,
		Source: p.For(files.Target{Cluster: s.Name, Namespace: s.Ref.Namespace, Conn: s.Conn}),
	}
}
