package record

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/revision"
)

// How far a record shows a project, or some of its apps, to be.

// Standing returns the current entry of the history, with the result of just the chosen apps. A nil
// chosen is for all. A project that keeps no history gets an entry all the same, unless it has no record.
func (r Record) Standing(chosen func(App) bool) revision.Entry {
	entry, kept := r.Current()
	switch {
	case !r.Exists(), kept && entry.Result.Succeeded() && !r.hasFailedApp(), kept && entry.Result == revision.Failed && chosen == nil:
		return entry
	case r.Error != "" && (!kept || entry.Revision != r.Revision):
		entry.Result, entry.Cause = revision.Failed, revision.Brief(r.Error)
		return entry
	}
	entry.Result, entry.Cause = revision.Applied, ""
	for _, app := range r.Declared(chosen) {
		switch app.Phase {
		case Applied:
		case Failed:
			entry.Result, entry.Cause = revision.Failed, revision.Brief("the app "+app.Name+": "+app.Cause)
			return entry
		case Waiting:
			entry.Result, entry.Cause = revision.Applying, cmp.Or(entry.Cause, "the app "+app.Name+": "+app.Cause)
		default:
			entry.Result = revision.Applying
		}
	}
	return entry
}

// hasFailedApp may be true after an entry has succeeded, as a run for some apps adds none.
func (r Record) hasFailedApp() bool {
	return slices.ContainsFunc(r.Declared(nil), func(app App) bool { return app.Phase == Failed })
}

// Declared returns the chosen apps that have not left the project, or all those if chosen is nil.
func (r Record) Declared(chosen func(App) bool) []App {
	return collections.Filter(r.Apps, func(app App) bool { return !app.Left && (chosen == nil || chosen(app)) })
}

// Applied is [revision.Standing.Applied] for the chosen apps, or for the whole project if chosen is nil.
func (r Record) Applied(ref Ref, name string, chosen func(App) bool) (waiting string, _ error) {
	standing := revision.Standing{Subject: fmt.Sprintf("the project %s in the namespace %s", ref.Name, ref.Namespace), Paused: r.Paused}
	if r.Exists() && !r.Deleted {
		standing.Log = r.WithCurrent(r.Standing(chosen))
	}
	waiting, err := standing.Applied(name)
	apps := r.Declared(chosen)
	paused := slices.IndexFunc(apps, func(app App) bool { return app.Phase == Paused })
	switch _, reached := r.Reached(name); {
	case waiting == "":
	case paused >= 0 && (reached || name == ""):
		return "", fmt.Errorf("the app %s is paused, so nothing more of it is applied; tend resume undoes that", apps[paused].Name)
	case r.Error != "":
		waiting += "; " + revision.Brief(r.Error)
	}
	return waiting, err
}

// Obstacle returns an app that is applied, and that others wait for to be ready. It reports whether there is one.
func (r Record) Obstacle() (App, bool) {
	for _, waiting := range r.Declared(func(app App) bool { return app.Phase == Waiting }) {
		if unready := r.Declared(func(app App) bool {
			return app.Phase == Applied && !app.Ready && slices.Contains(waiting.After, app.Name)
		}); len(unready) > 0 {
			return unready[0], true
		}
	}
	return App{}, false
}
