package project

import (
	"cmp"
	"context"

	"github.com/kubetend/tend/internal/applyset/render"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/lastgood"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/project/apps"
	"github.com/kubetend/tend/internal/project/files"
)

// Diff returns what [Apply] would do, and changes nothing.
func Diff(ctx context.Context, c apps.Config) (Result, error) {
	var result Result
	revision, err := withLoaded(ctx, c, func(loaded []*apps.App) {
		result.Apps = make([]AppResult, len(loaded))
		parallel.Requests(len(loaded), func(i int) {
			app := loaded[i]
			report, err := app.Preview(ctx)
			result.Apps[i] = AppResult{Set: app.Set, Path: app.Task.Path(), Left: app.Left, Report: report, Err: err}
		})
	})
	result.Revision = revision
	return result, err
}

// A Rendering is the objects of one app.
type Rendering struct {
	Set  object.Set
	Path string
	changeset.Input
	Err error
}

// Render returns the objects that [Apply] would send for each chosen app. Without a connection,
// charts are rendered as by helm template.
func Render(ctx context.Context, c apps.Config, o render.Options) (all []Rendering, _ error) {
	if c.Conn == nil {
		return renderOffline(ctx, c, o)
	}
	_, err := withLoaded(ctx, c, func(loaded []*apps.App) {
		for _, app := range collections.Filter(loaded, func(app *apps.App) bool { return !app.Left }) {
			// The kinds that other apps define are known only now.
			rendering := Rendering{Set: app.Set, Path: app.Task.Path(), Err: app.Load(ctx)}
			if rendering.Err == nil {
				rendering.Input, rendering.Err = render.Loaded(app.Reconciler, o)
			}
			all = append(all, rendering)
		}
	})
	return all, err
}

func renderOffline(ctx context.Context, c apps.Config, o render.Options) ([]Rendering, error) {
	snapshot, err := c.Source.Read(ctx)
	if err = cmp.Or(err, snapshot.Err); err == nil {
		err = c.CheckChosen(snapshot)
	}
	if err != nil {
		return nil, err
	}
	chosen := collections.Filter(snapshot.Apps, func(app *files.App) bool { return c.Chooses(app.Name) })
	all := make([]Rendering, len(chosen))
	parallel.Compute(len(chosen), func(i int) {
		in, err := render.Objects(ctx, nil, chosen[i].Set, lastgood.InputOf(chosen[i].Tree), o)
		all[i] = Rendering{chosen[i].Set, chosen[i].Path, in, err}
	})
	return all, ctx.Err()
}

// withLoaded loads all apps with the rights to read, and calls use with the chosen ones.
func withLoaded(ctx context.Context, c apps.Config, use func([]*apps.App)) (revision string, _ error) {
	g, snapshot, update, err := open(ctx, c)
	if err != nil {
		return "", err
	}
	defer g.Close()
	var all []*apps.App
	for _, task := range update.Tasks {
		app, err := g.NewApp(task, task.Input())
		if err != nil {
			return "", err
		}
		defer app.Close()
		app.ForPreview()
		all = append(all, app)
	}
	each(all, func(_ int, app *apps.App) { _ = app.Load(ctx) }) // Its next use meets the same error.
	use(collections.Filter(all, func(app *apps.App) bool { return !app.Task.Passive }))
	return snapshot.Revision, ctx.Err()
}
