package apply

import (
	"cmp"
	"context"
	"slices"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/kube"
)

// A Project names the record of a project in one cluster.
type Project struct{ Name, Namespace string }

// ProjectStatus is a project as one cluster has it now. Its texts may quote the input or the
// server, so they may hold control characters or markup.
type ProjectStatus struct {
	Project
	// Cluster is the project's name for this cluster. It is empty if the project names none.
	Cluster string
	// Revision is that of the last run that was for all apps.
	Revision string
	// Pinned is as in a [Summary].
	Pinned string
	// Error says why the project's file cannot be used. Its last good version is then in force.
	Error string
	// Paused says that the whole project is paused.
	Paused bool
	// Deleted says that the record remains only for what tend delete had to leave.
	Deleted bool
	// Interrupted and Writer are as in a [Summary].
	Interrupted bool
	Writer      *Writer
	// Apps has those that have left too. The ones that most need a look come first, and then they are sorted by name.
	Apps []App
	// History has the last ten revisions, the newest first.
	History []Revision
}

// An App is one set of a project. The set need not exist yet.
type App struct {
	Summary
	// Exists says that the set has a record, so that [Inspect] can show its objects.
	Exists bool
	// After names the apps that it comes after.
	After []string
	// ServiceAccount is the one that it acts as, in its namespace. It is empty for tend's own rights.
	ServiceAccount string
	// SourceRevision is that of its own source, if its path is a URL. Like Revision, it stays behind while the app waits or is paused.
	SourceRevision string
}

// Projects returns the projects of a namespace or, if that is empty, of all namespaces. It makes one list.
func Projects(ctx context.Context, c *kube.Client, namespace string) ([]Project, error) {
	if err := (Set{Name: "any", Namespace: namespace}).Validate(); err != nil {
		return nil, err
	}
	refs, err := record.List(ctx, (*conn.Conn)(c), namespace)
	return convert(refs, func(r record.Ref) Project { return Project(r) }), err
}

// InspectProject returns the status of a project. It fails if the project has not been applied, or its
// record cannot be read. An empty namespace is "default".
//
// It gets the project's record and Lease, and lists the records of the apps: all at once, if it may.
// It needs no files, reads no member and writes nothing. [Inspect] shows the objects of an app.
func InspectProject(ctx context.Context, c *kube.Client, p Project) (ProjectStatus, error) {
	set := Set(p)
	if err := set.Validate(); err != nil {
		return ProjectStatus{}, err
	}
	p.Namespace = set.engine().Resolved().Namespace
	found, err := readProject(ctx, (*conn.Conn)(c), record.Ref(p))
	if err != nil {
		return ProjectStatus{}, err
	}
	records, err := record.Sets(ctx, (*conn.Conn)(c), found.Apps)
	if err != nil {
		return ProjectStatus{}, err
	}
	return found.status(func(set object.Set) (inventory.SetRecord, bool) { r, ok := records[set]; return r, ok }), nil
}

func (p liveProject) status(recordOf func(object.Set) (inventory.SetRecord, bool)) ProjectStatus {
	s := ProjectStatus{
		Project: Project(p.ref), Cluster: p.Cluster, Revision: p.Revision, Error: p.Error, Paused: p.Paused, Deleted: p.Deleted,
		Interrupted: p.interrupted, Writer: p.writer, History: convert(p.History, newRevision),
	}
	if p.Pin != nil {
		s.Pinned = p.Pin.Revision
	}
	for _, entry := range p.Apps {
		r, exists := recordOf(entry.Set())
		r.Set = entry.Set()
		s.Apps = append(s.Apps, App{Summary: p.summarize(entry, r), Exists: exists, After: entry.After, ServiceAccount: entry.ServiceAccount, SourceRevision: p.RevisionsOf(entry).App})
	}
	slices.SortStableFunc(s.Apps, func(a, b App) int { return cmp.Compare(urgency(b.Summary), urgency(a.Summary)) })
	return s
}

// urgency is greater for an app that needs a look sooner.
func urgency(s Summary) int {
	return 2*slices.Index([]State{StateChanging, StateDeleted, StateLeft, StatePaused, StateIncomplete, StateWaiting, StateFailed, StateUnreadable}, s.State()) + min(s.HeldCount, 1)
}

// A liveProject is a project's record, and what its lease says.
type liveProject struct {
	record.Record
	ref record.Ref
	writing
}

func readProject(ctx context.Context, c *conn.Conn, ref record.Ref) (liveProject, error) {
	store, err := record.OpenExisting(ctx, c, ref)
	if err != nil {
		return liveProject{}, err
	}
	return liveProject{store.Record, ref, peekWriting(ctx, ref.Lease(c))}, nil
}

// summarize returns the summary of an app, whose own record is zero if it has none.
func (p liveProject) summarize(entry record.App, r inventory.SetRecord) Summary {
	s := summaryOf(r, p.writing)
	s.Project, s.Revision, s.Left = Project(p.ref), p.RevisionsOf(entry).Project, entry.Left
	// Only its own record is sure to be current, as a pause needs no writer.
	s.Paused, s.Deleted = s.Paused || p.Paused, s.Deleted || p.Deleted
	if p.Pin != nil {
		s.Pinned = p.Pin.Revision
	}
	switch {
	case entry.Left:
	case entry.Phase == record.Failed:
		s.ErrorCount, s.Cause = max(s.ErrorCount, 1), entry.Cause
	case entry.Phase == record.Waiting:
		s.Waiting, s.Awaited, s.Cause = true, p.Revision, entry.Cause
	default:
		s.Applying = entry.Phase == record.Applying || entry.Phase == "" || !r.Exists() && entry.Phase == record.Paused
	}
	return s
}
