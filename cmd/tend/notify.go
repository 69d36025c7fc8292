package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/notify"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/sites"
)

// lastLook is how long a run that has ended, maybe by its timeout, may take to read its record.
const lastLook = 2 * time.Second

// notifyFlags say where changes of state are posted.
type notifyFlags struct{ notify.Receiver }

func (f *notifyFlags) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.URL, "notify", "", "post each change of state to this `url`, as JSON with a text for Slack")
	flags.StringVar(&f.File, "notify-file", "", "`file` that has that URL, which keeps it out of the list of processes")
	flags.StringVar(&f.Cluster, "notify-cluster", "", "`name` of the cluster in those messages (default its name in the project, or the context)")
	completeFlag(cmd, "notify-file", completeFiles)
}

// receiver returns where to post about the cluster that was last connected to. name is the project's for it, if any.
func (a *app) receiver(name string) notify.Receiver {
	to := a.notify.Receiver
	to.Cluster = cmp.Or(to.Cluster, name, a.cluster.inUse, a.cluster.server)
	return to
}

// A runEnd is what a notification needs to know of a run besides its record.
type runEnd struct {
	wrote   bool
	failure error
}

// endOf sums up the results of a run.
func endOf(ctx context.Context, err error, results ...apply.Result) (end runEnd) {
	for _, r := range results {
		end.failure = cmp.Or(end.failure, firstFailure(r))
		end.wrote = end.wrote || slices.ContainsFunc(r.Changes, func(c apply.Change) bool { return changeset.Action(c.Action).Wrote() })
	}
	end.failure = cmp.Or(end.failure, withCause(ctx, err))
	return end
}

// notifyOf calls run, and posts the state that it leaves behind, unless it has found it so. It returns
// why a message is lost, which is only a warning, as the run is no worse for it.
func notifyOf(ctx context.Context, n *notify.Notifier, state func(context.Context) notify.State, run func() runEnd) (lost []apply.Error) {
	if n == nil {
		run()
		return nil
	}
	n.Assume(state(ctx))
	end := run()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastLook)
	defer cancel()
	switch after := state(ctx); {
	case end.failure != nil:
		n.Observe(after.Failure(end.failure))
	case end.wrote: // Without a revision, nothing else tells one run that has succeeded from the last.
		n.Announce(after)
	default:
		n.Observe(after)
	}
	n.Start(ctx, func(err error) { lost = append(lost, apply.Error{Err: err}) })()
	return lost
}

// A setRun is the work of a command that changes a set.
type setRun = func(context.Context, target) (apply.Result, error)

// notifying has a run post what it has done to its set.
func (a *app) notifying(run setRun) setRun {
	return func(ctx context.Context, t target) (result apply.Result, err error) {
		n := notify.New(a.receiver(""), notify.Subject{Kind: notify.Set, Namespace: t.set.Namespace, Name: t.set.Name})
		lost := notifyOf(ctx, n, func(ctx context.Context) notify.State { return stateOfSet(ctx, t) }, func() runEnd {
			result, err = run(ctx, t)
			return endOf(ctx, err, result)
		})
		result.Warnings = append(result.Warnings, lost...)
		return result, err
	}
}

// applyAt applies a project in one cluster, and posts what that has done. lost is as [notifyOf] gives it.
func (a *app) applyAt(ctx context.Context, s sites.Site, c apps.Config) (result project.Result, lost []apply.Error, err error) {
	n := notify.New(a.receiver(s.Name), notify.Subject{Kind: notify.Project, Namespace: s.Ref.Namespace, Name: s.Ref.Name})
	state := func(ctx context.Context) notify.State {
		store, _ := record.Open(ctx, s.Conn, s.Ref) // The run reports a record that cannot be read.
		return notify.StateOfProject(store.Record)
	}
	lost = notifyOf(ctx, n, state, func() runEnd {
		result, err = project.Apply(ctx, c)
		results := make([]apply.Result, len(result.Apps))
		for i, app := range result.Apps {
			if results[i] = apply.Report(app.Report.Seal()).Result(); app.Err != nil {
				results[i].Errors = append(results[i].Errors, apply.Error{Source: app.Set.Name, Err: withCause(ctx, app.Err)})
			}
		}
		return endOf(ctx, err, results...)
	})
	return result, lost, err
}

// stateOfSet takes a set whose record cannot be read for one that does not exist. Its run reports why.
func stateOfSet(ctx context.Context, t target) notify.State {
	m, err := inventory.NewConfigMap((*conn.Conn)(t.client), object.Set{Name: t.set.Name, Namespace: t.set.Namespace})
	if err != nil || m.Load(ctx) != nil {
		return notify.State{}
	}
	return notify.StateOf(m.Record)
}

// firstFailure returns the error of a run that says the most, or nil.
func firstFailure(r apply.Result) error {
	if len(r.Errors) > 0 {
		return r.Errors[0]
	} else if i := slices.IndexFunc(r.Changes, func(c apply.Change) bool { return c.Action == apply.Failed }); i >= 0 {
		return errors.New(r.Changes[i].Object() + ": " + r.Changes[i].Message)
	}
	return nil
}
