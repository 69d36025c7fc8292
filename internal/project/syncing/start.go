package syncing

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/revision"
)

const (
	// firstRetry is how soon a project that could not be opened is tried again, unless the poll is shorter.
	firstRetry = 2 * time.Second
	// searchPatience keeps a server that hangs from holding up the next try of the newest revision.
	searchPatience = 30 * time.Second
)

// A Start is what comes before [Run]: opening the project, and finding its cluster.
type Start struct {
	sites.Search
	// Site returns the one cluster of a project that the command is for. It makes no request.
	Site func(*spec.Project) (sites.Site, error)
	// Chosen, Listen and Log are as in [Config].
	Chosen []string
	Listen string
	Log    *slog.Logger
}

// Open returns the project, and its cluster once that is identified. The caller closes the project.
//
// If the newest revision at a URL cannot be read, it goes by the one that the cluster has in force. While it has
// neither it keeps trying, and answers the probes as alive and not ready. It waits for a server that is down too.
func (s Start) Open(ctx context.Context) (*files.Project, sites.Site, error) {
	p, err := files.Open(ctx, s.URL, s.Files)
	if isRemote(err) {
		p, err = s.await(ctx, err)
	}
	if err != nil {
		return nil, sites.Site{}, err
	}
	site, err := s.Site(p.Spec())
	if err == nil {
		err = s.identify(ctx, &site)
	}
	if err != nil {
		return nil, site, errors.Join(err, p.Close())
	}
	return p, site, nil
}

func isRemote(err error) bool {
	_, is := errors.AsType[files.RemoteError](err)
	return is
}

// await opens a project that has failed to be opened for a cause.
func (s Start) await(ctx context.Context, cause error) (p *files.Project, _ error) {
	// It has no cluster yet, and only serves the probes and the metrics.
	d := daemon.New(nil, daemon.Options{Listen: s.Listen, Log: s.Log})
	polls, retries := d.Polls(record.Ref{}.Lease(nil)), backoff.Policy{First: firstRetry, Longest: s.Files.Poll}
	err := d.Run(ctx, func(ctx context.Context) (err error) {
		for failures := 1; isRemote(cause); failures++ {
			polls.Note(cause)
			if p, err = s.openLastGood(ctx); err == nil || ctx.Err() != nil {
				return err
			}
			d.Trouble(fmt.Errorf("there is no earlier revision to start from: %w", err))
			retries.Wait(ctx, failures, nil)
			if p, cause = files.Open(ctx, s.URL, s.Files); ctx.Err() != nil {
				break // A fetch that was told to stop is no failure of the source.
			}
		}
		return cause
	})
	return p, err
}

// openLastGood opens the project at the revision that the cluster has in force. Unless that is pinned, it
// then follows its ref.
func (s Start) openLastGood(ctx context.Context) (*files.Project, error) {
	searching, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	found, err := s.Find(searching)
	switch {
	case err != nil:
		return nil, err
	case found.Pin != nil:
		s.Files.Pin = &found.Pin.Versions
	case found.Revision == "" || found.Deleted || s.Chosen != nil:
		return nil, fmt.Errorf("the record of the project %s has none for these apps", found.Ref)
	default:
		s.Files.Pin = &revision.Versions{Revision: found.Revision}
	}
	p, err := files.Open(ctx, s.URL, s.Files)
	if err != nil {
		return nil, err
	}
	site, err := s.Site(p.Spec())
	if err == nil && site.Ref != found.Ref {
		err = fmt.Errorf("the record is that of the project %s, and this process is for %s", found.Ref, site.Ref)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	s.Log.Warn("cannot read the newest revision, so starting from the one in force", "revision", found.LastGood())
	if found.Pin == nil {
		p.Unpin(ctx)
	}
	return p, nil
}

func (s Start) identify(ctx context.Context, site *sites.Site) error {
	for failures := 1; ; failures++ {
		err := site.Identify(ctx)
		if ctx.Err() != nil || !apierr.Transient(err) && !apierr.Unreachable(err) {
			return err
		} else if failures == 1 {
			s.Log.Warn("waiting for the server", "error", err)
		}
		daemon.Backoff().Wait(ctx, failures, err)
	}
}
