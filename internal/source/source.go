package source

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"slices"
	"time"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/manifest"
)

// DefaultPoll is how often a remote is asked for news.
const DefaultPoll = time.Minute

// A Source is where the files of a set come from.
type Source interface {
	// Watch calls found with the files as they are now, and again whenever they
	// differ from the last snapshot, until ctx ends. It is called once. What cannot be
	// read is an error in the snapshot's files, so that nothing is deleted for it.
	// While a remote fails, the last snapshot stands; there is none until it has answered once.
	Watch(ctx context.Context, log *slog.Logger, found func(Snapshot))
	// Refresh has Watch read everything now. It returns after a read that began since
	// the call has been handed to found, if it differed, or when ctx ends.
	Refresh(ctx context.Context)
	// Fetch has Watch ask the remotes now, and not at the next poll. It does not wait.
	Fetch()
	// FetchedSince reports whether a fetch that began after a time has worked.
	FetchedSince(t time.Time) bool
	// Pin has Watch give the files of a revision from now on, or with "" those of the ref again. It
	// does not wait: [Snapshot.Pinned] tells when they are there. Only a source whose paths
	// are all in one repository heeds it.
	Pin(revision string)
}

// A Snapshot is the files of a source at one time.
type Snapshot struct {
	manifest.Tree
	// Revision names this version of the files, and may be empty.
	Revision string
	// Includes are commits that the revision descends from, the nearest first.
	Includes []string
	// Pinned is the pin that the files are of, or empty.
	Pinned string
	// URLs are the paths, if each is in a repository.
	URLs []string
	// Flags name the options that had a say in what the files declare.
	Flags []string
	// Poll is the time between two fetches, or zero if all files are local.
	Poll time.Duration
}

// Input is [manifest.Tree.Input], with what is known of the revision.
func (s Snapshot) Input() apply.Input {
	in := s.Tree.Input()
	reading := origin.Sealed(in.Origin).Open()
	s.Describe(&reading)
	in.Origin = apply.Origin(origin.Seal(reading))
	return in
}

// Describe adds to a reading what is known of the revision.
func (s Snapshot) Describe(r *origin.Reading) {
	r.Includes, r.Call = s.Includes, revision.Origin{URLs: s.URLs, Flags: s.Flags}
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
	// Stdin is so too. It is only for a [Reader].
	Stdin io.Reader
	// Revision, if set, takes the place of the commit or the digest.
	Revision string
	// Credentials is a directory, as in [mirror.Options]. The secrets at its top are for the first URL.
	Credentials string
	// Poll is the time between two fetches. Zero means [DefaultPoll].
	Poll time.Duration
	// Fetched, if set, is told how each poll has ended.
	Fetched func(error)
}

// flags returns the names that the command line has for those of the options that are set, and that
// decide what the files declare.
func (o Options) flags() []string {
	return revision.Given(map[string]int{
		"--var": len(o.Vars), "--vars": len(o.VarFiles), "--skip": len(o.Skip), "--compat": len(o.Compat),
		"--values": len(o.Chart.ValueFiles), "--set": len(o.Chart.Set), "--set-string": len(o.Chart.SetString),
	})
}

// Open returns the source of some paths or URLs. It reads nothing, so they need not exist yet.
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
