package apply

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/kube"
)

// AwaitProject is [Await] for some apps of a project, or for all if apps is nil. The failure of
// another app does not end it, and it passes over a name that the revision lacks.
func AwaitProject(ctx context.Context, c *kube.Client, p Project, apps []string, o AwaitOptions) (ProjectStatus, error) {
	set := Set(p)
	if err := set.Validate(); err != nil {
		return ProjectStatus{}, err
	}
	p.Namespace = set.engine().Resolved().Namespace
	var chosen func(record.App) bool
	if apps != nil {
		chosen = func(app record.App) bool { return slices.Contains(apps, app.Name) }
	}
	var last record.Record
	err := manage.UntilProject(ctx, (*conn.Conn)(c), record.Ref(p), func(r record.Record) (string, error) {
		waiting, err := r.Applied(record.Ref(p), o.Revision, chosen)
		last = r
		o.tell(Progress{Waiting: waiting})
		return waiting, err
	})
	if err == nil {
		err = awaitApps(ctx, (*conn.Conn)(c), last.Declared(chosen), AwaitOptions{Progress: o.Progress})
	}

	ctx, cancel := afterwards(ctx)
	defer cancel()
	if app, ok := last.Obstacle(); ok && isLate(err) {
		err = withCause(err, firstCause(ctx, c, Set{Name: app.Name, Namespace: app.Namespace}))
	}
	status, statusErr := InspectProject(ctx, c, p)
	return status, cmp.Or(err, statusErr)
}

// awaitApps waits until the objects of some apps are ready, or until the first has failed.
func awaitApps(ctx context.Context, c *conn.Conn, apps []record.App, o AwaitOptions) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallel.MaxRequests)
	errs := make([]error, len(apps))
	for i, app := range apps {
		group.Go(func() error {
			w, err := manage.NewWatch(c, app.Set())
			if err != nil {
				return err
			}
			defer w.Close()
			w.Alone = true
			errs[i] = await(ctx, w, o)
			return errs[i]
		})
	}
	first := group.Wait()
	// When the time is up, an app that has yet to have its turn says so sooner than one that can say why.
	if i := slices.IndexFunc(errs, isLate); i >= 0 && (errors.Is(first, context.Canceled) || errors.Is(first, context.DeadlineExceeded)) {
		return errs[i]
	}
	return first
}

func isLate(err error) bool {
	_, ok := errors.AsType[*revision.LateError](err)
	return ok
}

// firstCause says why the first member of a set that is not ready is not, or returns "".
func firstCause(ctx context.Context, c *kube.Client, set Set) string {
	status, _ := Inspect(ctx, c, set) // what cannot be read tells nothing
	for _, m := range status.Members {
		if !m.Ready && m.Held == "" {
			return keyOf(m.Ref).Title() + ": " + cmp.Or(m.Cause, m.Message)
		}
	}
	return ""
}
