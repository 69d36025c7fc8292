package preview

import (
	"context"
	"log/slog"
	"sync/atomic"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/manifest"
)

// OfSet returns the files of one set.
func OfSet(c *kube.Client, set apply.Set, from source.Source, o apply.Options) Files {
	f := &setFiles{client: c, set: set, from: from, options: o}
	f.last.Store(&source.Snapshot{})
	return f
}

type setFiles struct {
	client  *kube.Client
	set     apply.Set
	from    source.Source
	options apply.Options
	last    atomic.Pointer[source.Snapshot]
}

func (f *setFiles) Watch(ctx context.Context, changed func()) {
	f.from.Watch(ctx, slog.New(slog.DiscardHandler), func(s source.Snapshot) {
		f.last.Store(&s)
		changed()
	})
}

func (f *setFiles) Diff(ctx context.Context) ([]Run, error) {
	result, err := apply.Diff(ctx, f.client, f.set, f.last.Load().Input(), f.options)
	return []Run{{Result: result, Set: f.set}}, err
}

func (f *setFiles) Tree(set apply.Set) manifest.Tree {
	if set != f.set {
		return manifest.Tree{}
	}
	return f.last.Load().Tree
}

// OfProject returns the files of a project's apps in one cluster.
func OfProject(c apps.Config) Files {
	f := &projectFiles{config: c}
	f.last.Store(&files.Snapshot{})
	return f
}

type projectFiles struct {
	config apps.Config
	last   atomic.Pointer[files.Snapshot]
}

func (f *projectFiles) Watch(ctx context.Context, changed func()) {
	f.config.Source.Watch(ctx, slog.New(slog.DiscardHandler), func(s files.Snapshot) {
		f.last.Store(&s)
		changed()
	})
}

// alreadyRead is a source whose files need not be read again.
type alreadyRead struct {
	files.Source
	snapshot files.Snapshot
}

func (s alreadyRead) Read(context.Context) (files.Snapshot, error) { return s.snapshot, nil }

func (f *projectFiles) Diff(ctx context.Context) (runs []Run, _ error) {
	c := f.config
	c.Source = alreadyRead{c.Source, *f.last.Load()}
	result, err := project.Diff(ctx, c)
	for _, app := range result.Apps {
		runs = append(runs, Run{Result: apply.Report(app.Report.Seal()).Result(), Set: apply.Set{Name: app.Set.Name, Namespace: app.Set.Namespace}, Err: app.Err})
	}
	return runs, err
}

func (f *projectFiles) Tree(set apply.Set) manifest.Tree {
	for _, app := range f.last.Load().Apps {
		if app.Set.Name == set.Name && app.Set.Namespace == set.Namespace {
			return app.Tree
		}
	}
	return manifest.Tree{}
}
