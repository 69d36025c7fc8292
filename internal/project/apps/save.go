package apps

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/manifest"
)

// What a group writes to the project's record.

// Save brings the project's record up to date. The caller holds the project's lease.
func (g *Group) Save(ctx context.Context) error {
	g.saving.Lock()
	defer g.saving.Unlock()
	return g.save(ctx)
}

func (g *Group) save(ctx context.Context) error {
	defer g.noteRecorded()
	if watched := g.watched.Swap(nil); watched != nil {
		if err := g.store.CatchUp(ctx, *watched); err != nil {
			g.watched.CompareAndSwap(nil, watched)
			return err
		}
	}
	changes := g.Board.Changes()
	edit, at := g.edit(changes, nil)
	// The next commit may come while the server is asked about this one.
	for asked := ""; at != asked; {
		asked = at
		edit, at = g.edit(changes, g.includes(ctx, asked))
	}
	err := g.store.Save(ctx, edit)
	if err == nil {
		g.Board.Recorded(changes)
	}
	return err
}

// Observe takes in the project's record as a watch shows it. The apps heed its pause at once, and the next
// [Group.Save] starts from what a command has written there.
func (g *Group) Observe(r record.Record) {
	g.watched.Store(&r)
	if g.pause.Paused.Swap(r.Paused) != r.Paused {
		g.index.WakeAll()
	}
}

func (g *Group) noteRecorded() { g.recorded.Store(new(g.store.Record.State)) }

// Has reports whether the record has an app as a task does. An app that it lacks would be lost
// track of, if the process were killed and the app then taken out of the project.
func (g *Group) Has(t Task) bool {
	recorded := g.recorded.Load().Apps
	i, found := slices.BinarySearchFunc(recorded, t.App, record.App.Compare)
	return found && recorded[i].ServiceAccount == t.ServiceAccount && slices.Equal(recorded[i].After, t.After)
}

// hasRevision reports whether the record has the revisions of a task. By those, the next leader can tell that it is behind.
func (g *Group) hasRevision(t Task) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	recorded := g.recorded.Load()
	i, found := slices.BinarySearchFunc(recorded.Apps, t.App, record.App.Compare)
	return g.Chosen != nil || g.tasks[t.Set()].Ticket != t.Ticket ||
		recorded.Revision == g.snapshot.Revision && found && recorded.Apps[i].Revision == t.Revision
}

// enrol saves the record if it lacks an app or its revision. The app may go on without the revision, which
// may be the very one that mends the fault.
func (g *Group) enrol(ctx context.Context, t Task) error {
	if g.Has(t) && g.hasRevision(t) {
		return nil
	}
	g.saving.Lock()
	defer g.saving.Unlock()
	if g.Has(t) && g.hasRevision(t) {
		return nil
	}
	// The write is the project's, and no news of the app that happens to make it.
	if err := g.save(conn.WithWriteObserver(ctx, func(conn.Write) {})); !g.Has(t) {
		return err
	}
	return nil
}

// Unsaved reports whether [Group.Save] would write.
func (g *Group) Unsaved() bool {
	g.saving.Lock()
	defer g.saving.Unlock()
	edit, _ := g.edit(g.Board.Changes(), nil)
	return g.store.Changes(edit)
}

// Record returns the project's record as it was last read or written.
func (g *Group) Record() record.Record {
	g.saving.Lock()
	defer g.saving.Unlock()
	return g.store.Record
}

// edit returns what brings the record up to date, and the revision that it is for.
func (g *Group) edit(changes revision.Changes, includes []string) (_ func(*record.State), at string) {
	// A revision and the progress of the apps must be of the same moment.
	g.mu.Lock()
	defer g.mu.Unlock()
	unseen := g.Board.Unseen()
	snapshot, fault, ended, apps := g.snapshot, g.fault, g.ended, g.Board.Apps()
	entry, known := g.entry(apps)
	entry.Changes, entry.Includes = changes, includes
	epoch, unreadable := g.index.Epochs()
	for i, app := range apps {
		if _, loaded := g.tasks[app.Set()]; loaded {
			apps[i].UnreadableSince = unreadable[app.Set()]
		}
	}
	return func(s *record.State) {
		s.Cluster, s.Ended, s.Epoch, s.Apps, s.Error = g.Cluster, ended, epoch, apps, ""
		// tend delete pauses a project whose loop it finds running.
		s.Deleted = s.Deleted && g.store.Record.Paused
		if fault != nil {
			s.Error = words.Clipped(fault.Error())
		}
		// With some apps left out, the cluster is at no one revision.
		if g.Chosen != nil || !known {
			return
		}
		if s.Log = s.Note(entry); snapshot.Project != nil {
			s.Revision = snapshot.Revision
		}
		// Whoever waits for one app must not take its phase at the last revision for that at this one.
		if current, ok := s.Current(); ok && !current.Result.Succeeded() {
			s.Apps = applying(apps, unseen)
		}
	}, entry.Revision
}

// EnsureNamespace creates the namespace of the project's record and lease, if an app declares it or
// the options ask for that. The app takes it over in its turn.
func EnsureNamespace(ctx context.Context, c Config, snapshot files.Snapshot) error {
	at := object.Ref{Resource: object.CoreResource("namespaces", object.KindNamespace, false), Name: c.Namespace}
	// Whoever may not read it may not create it either, and the lease will tell.
	if _, err := c.Conn.Get(ctx, at); !apierrors.IsNotFound(err) {
		return nil
	}
	if !c.Options.CreateNamespace && !slices.ContainsFunc(snapshot.Apps, func(app *files.App) bool { return provides(app, c.Namespace) }) {
		return fmt.Errorf("the namespace %s does not exist; declare it in an app, or create it with --create-namespace", c.Namespace)
	}
	namespace := fields.Tree{"apiVersion": "v1", "kind": object.KindNamespace, "metadata": fields.Tree{"name": at.Name}}
	_, err := c.Conn.Patch(ctx, at, types.ApplyPatchType, fields.Encode(cluster.Absent().On(namespace)), conn.WriteOptions{Manager: "tend"})
	if err != nil && !apierrors.IsConflict(err) {
		return fmt.Errorf("create the namespace %s: %w", at.Name, err)
	}
	return nil
}

func provides(app *files.App, namespace string) bool {
	return app.CreateNamespace && app.Set.Namespace == namespace || slices.ContainsFunc(app.Tree.Files, func(f manifest.File) bool {
		return slices.ContainsFunc(f.Objects, func(o manifest.Object) bool { return source.KeyOf("", o) == object.NamespaceKey(namespace) })
	})
}
