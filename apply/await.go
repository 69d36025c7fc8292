package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/kube"
)

// AwaitOptions adjust [Await].
type AwaitOptions struct {
	// Revision, if set, has to be applied, or else a later commit that includes it. Seven digits of
	// a commit or a digest will do. A changed work tree matches nothing.
	Revision string
	// Progress, if set, is told what is being waited for. For a project, several goroutines call it at once.
	Progress func(Progress)
}

// Await waits, by watch, until a set is applied and its objects are ready. The set need not exist yet.
//
// It fails as soon as the set or an object has, and when ctx ends. The error then says what was
// missing, and the status is the last that was seen, if the set exists. It needs the rights of
// [Inspect], and that to watch.
func Await(ctx context.Context, c *kube.Client, set Set, o AwaitOptions) (Status, error) {
	w, err := manage.NewWatch((*conn.Conn)(c), set.engine())
	if err != nil {
		return Status{}, err
	}
	defer w.Close()
	err = await(ctx, w, o)

	ctx, cancel := afterwards(ctx)
	defer cancel()
	s, ok := w.Last(ctx)
	if !ok {
		return Status{}, err
	}
	status, statusErr := statusOf(ctx, s)
	return status, cmp.Or(err, statusErr)
}

// afterwards returns the context for a last look, as that of the wait may have ended.
func afterwards(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), lookup.CauseTimeout)
}

// await waits for one set. If that ends at a member which is not ready, the error has its cause.
func await(ctx context.Context, w *manage.Watch, o AwaitOptions) error {
	var unready *Member
	err := w.Until(ctx, func() (string, error) {
		member, progress, err := look(ctx, w, o.Revision)
		if ctx.Err() == nil {
			unready = member
		}
		o.tell(progress)
		return progress.Waiting, err
	})
	if err == nil || unready == nil {
		return err
	}
	ctx, cancel := afterwards(ctx)
	defer cancel()
	if s, ok := w.Last(ctx); ok {
		members := []Member{*unready}
		explain(ctx, s, members)
		return withCause(err, members[0].Cause)
	}
	return err
}

func (o AwaitOptions) tell(p Progress) {
	if o.Progress != nil && p.Waiting != "" {
		o.Progress(p)
	}
}

// withCause adds a cause to what was waited for, or to a failure.
func withCause(err error, cause string) error {
	if cause == "" {
		return err
	} else if late, ok := errors.AsType[*revision.LateError](err); ok {
		return &revision.LateError{Waiting: late.Waiting + "; " + cause, Err: late.Err}
	}
	return fmt.Errorf("%w; %s", err, cause)
}

// look says what there is still to wait for, if anything, and which member that is.
func look(ctx context.Context, w *manage.Watch, name string) (*Member, Progress, error) {
	if waiting, err := w.Applied(name); waiting != "" || err != nil {
		return nil, Progress{Waiting: waiting}, err
	}
	s, err := w.Snapshot(ctx)
	if err != nil {
		return nil, Progress{}, err
	}
	members, err := membersOf(ctx, s, nil)
	// What has left the set, or is paused, is not as the files declare it anyway.
	unready := collections.Filter(members, func(m Member) bool { return !m.Ready && m.Held == "" && !m.Paused })
	if err != nil || len(unready) == 0 {
		return nil, Progress{}, err
	}
	first := &unready[max(0, slices.IndexFunc(unready, func(m Member) bool { return m.Failed }))]
	why := keyOf(first.Ref).Title() + " is not ready: " + first.Message
	if first.Failed {
		return first, Progress{}, errors.New(why)
	}
	return first, Progress{Done: len(members) - len(unready), Total: len(members), Waiting: why}, nil
}
