package applyset

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/applyset/siblings"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
)

// What is different for a set that is an app of a project.

// A Membership makes a set an app of a project, whose lease then stands for the set's own.
type Membership struct {
	// Project is its NAMESPACE/NAME.
	Project string
	// Pause says whether the whole project is paused.
	Pause *inventory.Project
	Hub   *cluster.Hub
	Index *siblings.Index
	// Account is the user that the app acts as, or empty. The record is written with tend's own rights.
	Account string
	// Left says that the project no longer has the app, so its input is empty.
	Left bool
}

// appState is what an app has beside the state of any set.
type appState struct {
	Membership
	Siblings *siblings.View
	// Assess has each whole report say whether the app is ready.
	Assess bool
	// digest is that of the resolved input digested.
	digest   string
	digested *desired.Set
}

// An App is the reconciler of an app.
type App struct {
	*Reconciler
	*appState
}

// NewApp returns the reconciler of an app that the index expects. Close it after use.
func NewApp(c *conn.Conn, set object.Set, options changeset.Options, m Membership) (*App, error) {
	store, err := inventory.NewConfigMap(c, set)
	if err != nil {
		return nil, err
	}
	m.Hub.Join(store.Cluster, m.Account != "")
	members := store.Cluster
	if m.Account != "" {
		members = members.As(c.As(m.Account))
	}
	options.InProject = true
	r := newReconciler(store, members, options)
	r.app = &appState{Membership: m, Siblings: m.Index.View(r.Set, r.Cache.Wake)}
	if r.charts.Former = r.app.Siblings.Former; !m.Left {
		r.Others = r.app.Siblings.Others
	}
	r.ProjectPause, store.Project = m.Pause, m.Pause
	return &App{r, r.app}, nil
}

// Close is [Reconciler.Close], after which the app cannot be used again.
func (a *App) Close() {
	a.Siblings.Close()
	a.Reconciler.Close()
}

// Load reads the record, resolves the input, lists the members, and tells the other apps. It writes nothing.
func (a *App) Load(ctx context.Context) error {
	defer a.Siblings.Listed()
	if err := a.prepare(ctx); err != nil {
		return err
	}
	a.newFilePass(a.server, a.store).list(ctx)
	return ctx.Err()
}

// Reconsider has the next pass render the charts anew, and list what was forbidden, as other apps have since changed what those may see.
func (a *App) Reconsider() {
	a.Cache.RetryForbidden()
	if len(a.Input.Origin.Charts) > 0 || a.Desired == nil || a.Desired.Unserved {
		a.charts.Forget()
		a.outdated, a.discovery = true, backoff.Retry{}
	}
}

// RenderDue returns when a chart has to be rendered again, or zero.
func (a *App) RenderDue() time.Time { return a.charts.Due() }

// Digest identifies the resolved input. It does not depend on any secret value.
func (a *App) Digest() string {
	if a.Desired != nil && a.digested != a.Desired {
		sum := sha256.New()
		for _, o := range a.Desired.Objects {
			fmt.Fprintln(sum, o.Key, o.Digest)
		}
		for _, r := range a.Input.Releases {
			fmt.Fprintln(sum, r.ID, r.Revision)
		}
		a.digest, a.digested = fmt.Sprintf("%x", sum.Sum(nil)[:8]), a.Desired
	}
	return a.digest
}

// Alone reports whether the set exists, and is in no project. It then has to [App.Join].
func (a *App) Alone() bool { return a.Record.Exists() && a.Record.Project == "" }

// Join records the project, under the set's own lease. It waits for a run that has that, and
// fails beside a sync loop.
func (a *App) Join(ctx context.Context) error {
	claim := lease.Claim{Command: CommandApply, Blocked: func(h lease.Holder, alive bool) error {
		if alive && h.Command == CommandSync {
			return fmt.Errorf("%s keeps the set %s by itself; stop that, and the project takes it over", h, a.Set.Name)
		}
		return nil
	}}
	// The last holder may have written since the members were listed.
	a.Follow(ctx)
	return inventory.Lease(a.store.Conn, a.Set).Hold(ctx, claim, func(ctx context.Context, term *lease.Term) error {
		err := a.store.Save(ctx, func(r *inventory.Record) {
			// A set that has only its name in common with the app must not be emptied.
			r.Project, r.NewRoots = a.Project, r.NewRoots || !slices.Equal(r.Roots, slices.Sorted(slices.Values(a.Input.Roots)))
		})
		if err == nil {
			term.Discard()
		}
		return err
	})
}

// Retire deletes the record of an app that has left, if a pass has found nothing to remain of it. It
// reports whether the project has nothing more to do with the set.
func (a *App) Retire(ctx context.Context) (gone bool, _ error) {
	switch {
	case a.Desired == nil: // The record has not been read.
		return false, nil
	case !a.Record.Exists() || a.Record.Project != a.Project:
		return true, nil
	case len(a.Record.Kinds)+len(a.Record.Ran) > 0 || a.Record.Paused:
		return false, nil
	}
	return a.store.DeleteRecord(ctx, true)
}

// checkProject refuses to write a set that some project has, unless that is the reconciler's own.
func (r *Reconciler) checkProject() error {
	switch owner := r.Record.Project; {
	case r.app != nil && r.app.Left && r.Record.Exists() && owner != r.app.Project:
		return errors.New("the set is no longer the project's")
	case owner == "", r.app != nil && owner == r.app.Project, r.Record.Left, r.Record.Deleted:
		return nil
	}
	namespace, name, _ := strings.Cut(r.Record.Project, "/")
	return fmt.Errorf("the set %s is an app of the project %s in the namespace %s, so nothing is written; "+
		"run that project with -p and -n %[3]s, or take the app out of it first", r.Set.Name, name, namespace)
}

// noteProject records whose app the set is. a is nil for a set alone.
func (a *appState) noteProject(r *inventory.Record) {
	if r.Project, r.Left, r.Epochs = "", false, nil; a != nil {
		r.Project, r.Left, r.Epochs = a.Project, a.Left, a.Siblings.Epochs()
		r.History = nil
	}
}

// unreadiness names the first object that is not ready, and reports whether waiting cannot help.
func (p *filePass) unreadiness(ctx context.Context) (why string, failed bool) {
	for _, s := range p.Steps {
		if s.Outcome.Action == changeset.Skipped || s.Fault != nil {
			continue
		}
		switch r := p.Readiness(ctx, s); {
		case r.Failed:
			return s.Key.Title() + " has failed: " + r.Reason, true
		case !r.AtRest() && !r.Unknown:
			why = cmp.Or(why, s.Key.Title()+" is not ready: "+r.Reason)
		}
	}
	return why, false
}
