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

// receiver returns where to post about the cluster that was last connected to.
func (a *app) receiver() notify.Receiver {
	to := a.notify.Receiver
	to.Cluster = cmp.Or(to.Cluster, a.cluster.inUse, a.cluster.server)
	return to
}

// A setRun is the work of a command that changes a set.
type setRun = func(context.Context, target) (apply.Result, error)

// notifying has a run post the state that it leaves its set in, unless it has found it so. A message
// that is lost is a warning, as the run is no worse for it.
func (a *app) notifying(run setRun) setRun {
	return func(ctx context.Context, t target) (result apply.Result, err error) {
		n := notify.New(a.receiver(), notify.Subject{Kind: notify.Set, Namespace: t.set.Namespace, Name: t.set.Name})
		if n == nil {
			return run(ctx, t)
		}
		before := stateOfSet(ctx, t)
		result, err = run(ctx, t)
		failure := withCause(ctx, firstFailure(result, err))

		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastLook)
		defer cancel()
		after := stateOfSet(ctx, t)
		if failure != nil {
			after = after.Failure(failure)
		}
		n.Assume(before)
		// Without a revision, only its writes tell one run that has succeeded from the last.
		if wrote := func(c apply.Change) bool { return changeset.Action(c.Action).Wrote() }; failure == nil && slices.ContainsFunc(result.Changes, wrote) {
			n.Announce(after)
		} else {
			n.Observe(after)
		}
		n.Start(ctx, func(err error) { result.Warnings = append(result.Warnings, apply.Error{Err: err}) })()
		return result, err
	}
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
func firstFailure(r apply.Result, err error) error {
	if len(r.Errors) > 0 {
		return r.Errors[0]
	} else if i := slices.IndexFunc(r.Changes, func(c apply.Change) bool { return c.Action == apply.Failed }); i >= 0 {
		return errors.New(r.Changes[i].Object() + ": " + r.Changes[i].Message)
	}
	return err
}
