package apply

import (
	"context"

	"github.com/kubetend/tend/internal/applyset"
	"github.com/kubetend/tend/internal/applyset/once"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/kube"
)

// PruneMode says what becomes of objects that have left a set. In every mode, a
// run with an error deletes nothing, and a Namespace or CRD stays as long as an
// object that stays needs it.
type PruneMode int

// The modes.
const (
	// PruneSafe deletes them, with two exceptions. It holds what takes data with
	// it, such as a Namespace, a CRD, a volume, a Helm release, a cloud resource or
	// the owner of one (docs/deleting.md has the list), and what has the label
	// kubetend.io/prune: confirm. And it holds all deletes if the input declares
	// nothing, if its paths are not those of the last run, if a stream seems cut
	// short, or if they come to more than ten objects and more than half of the set.
	PruneSafe PruneMode = iota
	// PruneAll deletes them without those exceptions, data included. The last object
	// of a stream that seems cut short is still not written.
	PruneAll
	// PruneNone holds them all.
	PruneNone
)

// Options adjust [Apply] and [Diff].
type Options struct {
	// Prune is [PruneSafe] by default.
	Prune PruneMode
	// Wait waits until every object is ready, before any delete, and then until
	// the deleted ones are gone. The context bounds it.
	Wait bool
	// TakeOver takes objects that another set, Helm, Flux, Argo CD, k3s or a
	// controller claims, and makes shared objects the set's alone.
	TakeOver bool
	// RotateSecrets names the Secrets of a rendered Helm chart, as NAME or
	// NAMESPACE/NAME, whose passwords and private keys may change. Such a change
	// to any other has its whole source refused. The name of a Chart has all
	// its generated values drawn anew.
	RotateSecrets []string
	// NewValues accepts that a release which is taken over gets other values than
	// Helm has stored for it, and that a chart which is the path gets none where it had some.
	NewValues bool
	// NoHooks has the hooks that are due count as done, and runs no delete hooks.
	NoHooks bool
	// NewPaths accepts input that seems meant for another set: a directory in place
	// of one that the set was applied from and that still exists, or a kustomization
	// that was a base in the last run.
	NewPaths bool
	// CreateNamespace creates the set's namespace if it is missing. One that is
	// among the objects is created anyway.
	CreateNamespace bool
	// Revision is any text that identifies the input, such as a commit. It is
	// kept in the set's record.
	Revision string
	// Progress, if set, is told how far the run is, by one goroutine at a time.
	Progress func(Progress)
}

// Progress says how far a run is.
type Progress struct {
	// Done of Total objects need no more work.
	Done, Total int
	// Waiting says what the run waits for, if it does.
	Waiting string
}

func (o Options) engine() changeset.Options {
	options := changeset.Options{
		Prune:           changeset.PruneMode(o.Prune),
		Wait:            o.Wait,
		TakeOver:        o.TakeOver,
		RotateSecrets:   o.RotateSecrets,
		NewValues:       o.NewValues,
		NoHooks:         o.NoHooks,
		NewPaths:        o.NewPaths,
		CreateNamespace: o.CreateNamespace,
	}
	if o.Progress != nil {
		options.Progress = func(p changeset.Progress) { o.Progress(Progress(p)) }
	}
	return options
}

// Apply makes the cluster match in.
//
// The failure of an object is in the result, and holds back only the objects
// that need it: check [Result.OK]. An error means that the run could not start
// or go on; the result then holds what was done until then.
func Apply(ctx context.Context, c *kube.Client, set Set, in Input, o Options) (Result, error) {
	report, err := once.Apply(ctx, (*conn.Conn)(c), set.engine(), in.engine(o.Revision), o.engine())
	return newResult(report), err
}

// Diff returns what [Apply] would do, and changes nothing.
//
// It asks the server for a dry run where it may. With only the rights to get
// and list, it works the changes out itself, and skips the objects that it may
// not read.
func Diff(ctx context.Context, c *kube.Client, set Set, in Input, o Options) (Result, error) {
	report, err := applyset.Diff(ctx, (*conn.Conn)(c), set.engine(), in.engine(o.Revision), o.engine())
	return newResult(report), err
}
