// Package files reads a project for one cluster: its tend.yaml, its variables, and the files of each app.
package files

import (
	"context"
	"log/slog"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/manifest"
)

// A Source delivers the apps of a project for one cluster. It is safe for concurrent use.
type Source interface {
	// Read returns the project as it is now. It fetches nothing that has been fetched before.
	// The error is only ever that of ctx.
	Read(ctx context.Context) (Snapshot, error)
	// ReadVariables is Read for a caller that knows only the ConfigMaps and Secrets with one app's
	// variables to have changed. It costs nothing for an app that has none.
	ReadVariables(ctx context.Context, app string) (Snapshot, error)
	// Watch calls found with the project as it is now, and again whenever that differs, until ctx
	// ends. It polls the remotes, and watches local files and the objects with variables.
	Watch(ctx context.Context, log *slog.Logger, found func(Snapshot))
	// Refresh has Watch read the local files now, and returns once it has handed on what it found.
	Refresh(ctx context.Context)
}

// A Snapshot is a project at one time. Nothing in it is changed later.
type Snapshot struct {
	// Generation grows with each snapshot that differs from the one before it.
	Generation int
	// Err says why tend.yaml cannot be used, with its lines. The other fields are then
	// those of the last good snapshot, or empty.
	Err error
	// ErrAt is the revision whose files have that error, if it lies in them.
	ErrAt   string
	Project *spec.Project
	// Revision is that of the project's own source, and may be empty.
	Revision string
	// Pin is what [Project.Pin] had been given when the files were read.
	Pin *revision.Versions
	// Apps are sorted by name. One that has not changed is the same pointer as before.
	Apps []*App
}

// An App is an app with its files. What cannot be read, such as a variable or a remote, is an error in Tree.
type App struct {
	spec.App
	// Set is resolved.
	Set  object.Set
	Tree manifest.Tree
	// Revision is set for an app whose path is a URL.
	Revision string
	// Misnamed is as in [spec.Placed]. The files then do not say where the app is, or whose rights it has.
	Misnamed bool
}
