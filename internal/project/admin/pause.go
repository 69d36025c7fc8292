package admin

import (
	"context"
	"fmt"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/words"
)

// SetPaused pauses or resumes the chosen apps or, if there are none, the project. That has a pause of its own,
// which is also for the apps that it gets later, and whose end leaves the pauses of single apps as they are.
// To resume a project that is not paused lifts its pin.
//
// The outcomes are those of the records that it has labelled.
func SetPaused(ctx context.Context, t Target, paused bool) (report changeset.Report, _ error) {
	p, err := open(ctx, t)
	if err != nil {
		return report, err
	}
	pin := p.store.Record.Pin
	if !paused && p.Chosen == nil && pin != nil && !p.store.Record.Paused {
		return p.unpin(ctx)
	}
	addresses, err := p.toPause()
	if err != nil {
		return report, err
	}
	for _, at := range addresses {
		outcome, err := manage.SetPausedAt(ctx, t.Conn, at, paused)
		if err != nil {
			outcome = outcome.With(changeset.Failed, err.Error())
		}
		report.Add(outcome)
	}
	if still := p.stillPaused(); !paused && still != "" {
		report.Warn("", 0, still)
	}
	if !paused && pin != nil {
		report.Warn("", 0, "the project is still pinned to "+revision.Short(pin.Revision)+"; another tend resume -p, without an app's name, lifts that")
	}
	return report, ctx.Err()
}

// unpin lifts the pin of a rollback.
func (p *project) unpin(ctx context.Context) (report changeset.Report, _ error) {
	outcome := changeset.Outcome{Key: p.Key(), Version: p.Address().Resource.Version}
	outcome = outcome.With(changeset.Configured, "it is no longer pinned to "+revision.Short(p.store.Record.Pin.Revision))
	if err := p.store.Save(ctx, func(s *record.State) { s.Pin = nil }); err != nil {
		return report, err
	}
	if report.Add(outcome); p.stillPaused() != "" {
		report.Warn("", 0, p.stillPaused())
	}
	return report, nil
}

// toPause returns the records that stand for what is chosen.
func (p *project) toPause() (addresses []object.Ref, _ error) {
	if p.Chosen == nil {
		return []object.Ref{p.Address()}, nil
	}
	for _, app := range collections.Filter(p.store.Record.Apps, p.chooses) {
		if _, exists := p.records[app.Set()]; exists {
			addresses = append(addresses, object.RecordAddress(app.Set()))
		} else if !app.Left {
			return nil, fmt.Errorf("the app %s has yet to be applied, so it has no record to pause; without an app's name, the pause is for the whole project", app.Name)
		}
	}
	return addresses, nil
}

// stillPaused says what a resume leaves paused, or returns "".
func (p *project) stillPaused() string {
	if p.Chosen != nil {
		if p.store.Record.Paused {
			return "the whole project is still paused; tend resume -p without an app's name undoes that"
		}
		return ""
	}
	var names []string
	for _, app := range p.store.Record.Apps {
		if p.records[app.Set()].Paused {
			names = append(names, app.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "still paused: " + words.List(names) + "; name an app to resume it"
}

// pauseForDelete keeps a loop from creating what is about to be deleted. An app's record says that it is deleted
// only once it is paused, as a pass would take that back.
func (p *project) pauseForDelete(ctx context.Context) error {
	if p.Chosen == nil {
		_, err := manage.SetPausedAt(ctx, p.Conn, p.Address(), true)
		return err
	}
	for _, app := range p.store.Record.Apps {
		if _, ours := p.recordOf(app); !ours || app.Left || !p.chooses(app) {
			continue
		}
		own, err := inventory.NewConfigMap(p.Conn, app.Set())
		if err == nil {
			_, err = manage.SetPausedAt(ctx, p.Conn, object.RecordAddress(app.Set()), true)
		}
		if err == nil {
			err = own.Load(ctx)
		}
		if err == nil {
			err = own.Save(ctx, func(r *inventory.Record) { r.Deleted = true })
		}
		if err != nil {
			return fmt.Errorf("the app %s: %w", app.Name, err)
		}
	}
	return nil
}
