package apply

import (
	"context"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/kube"
)

// RemoveOptions adjust [Prune] and [Delete].
type RemoveOptions struct {
	// Confirm, if set, is shown what is about to happen, unless that is nothing.
	// If it returns an error, nothing happens and the call returns that error.
	Confirm func([]Change) error
	// DryRun only returns what would happen.
	DryRun bool
	// NoHooks skips the delete hooks of charts.
	NoHooks bool
}

func (o RemoveOptions) engine() manage.RemoveOptions {
	options := manage.RemoveOptions{DryRun: o.DryRun, NoHooks: o.NoHooks}
	if o.Confirm != nil {
		options.Confirm = func(plan []changeset.Outcome) error { return o.Confirm(convert(plan, newChange)) }
	}
	return options
}

// Prune does the deletes that the last run held: all of them, or those of the
// objects given as Kind[.group]/[namespace/]name. If an object failed in that run,
// only those given are deleted; if a file could not be read, none is. It works
// beside a running sync loop, and stops with an error if the set is paused.
//
// For an app of a project it spares what the other apps need, and acts as the app's ServiceAccount.
func Prune(ctx context.Context, c *kube.Client, set Set, objects []string, o RemoveOptions) (Result, error) {
	report, err := admin.PruneSet(ctx, (*conn.Conn)(c), set.engine(), objects, o.engine())
	return newResult(report), err
}

// Delete removes a set and its objects. It refuses a set that is paused, and an app that its project still has.
//
// What takes data with it is held, as under [PruneSafe], and the set's record
// stays until [Prune] has deleted that too. If a sync loop holds the set, the
// record stays as well, paused, so that the loop creates nothing again.
func Delete(ctx context.Context, c *kube.Client, set Set, o RemoveOptions) (Result, error) {
	report, err := admin.DeleteSet(ctx, (*conn.Conn)(c), set.engine(), o.engine())
	return newResult(report), err
}
