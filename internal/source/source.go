package source

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/kubetend/tend/manifest"
)

// A Source is where the files of a set come from.
type Source interface {
	// Watch calls found with the files as they are now, and again whenever they
	// differ from the last snapshot, until ctx ends. It is called once. What cannot be
	// read is an error in the snapshot's files, so that nothing is deleted for it.
	Watch(ctx context.Context, log *slog.Logger, found func(Snapshot))
	// Refresh has Watch read everything now. It returns after a read that began since
	// the call has been handed to found, if it differed, or when ctx ends.
	Refresh(ctx context.Context)
}

// A Snapshot is the files of a source at one time.
type Snapshot struct {
	manifest.Tree
	// Revision names this version of the files, and may be empty.
	Revision string
}

// Options adjust [Open].
type Options struct {
	// Skip, Vars and VarFiles are as in [manifest.Options].
	Skip     []string
	Vars     map[string]string
	VarFiles []string
	// Chart and Compat are so too.
	Chart  manifest.ChartOptions
	Compat []string
	// Revision is for the snapshots of a source that has no revision of its own.
	Revision string
}

// Open returns the source of some paths. It reads nothing, so they need not exist yet.
func Open(paths []string, o Options) (Source, error) {
	if slices.Contains(paths, "-") {
		return nil, errors.New("standard input cannot be followed; give a directory")
	}
	d, err := openDirectory(paths, o)
	if err != nil {
		return nil, err
	}
	return d, nil
}
