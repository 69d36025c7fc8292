package apply

import (
	"context"
	"time"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/kube"
)

// A Revision is one entry in the history of a set.
type Revision struct {
	// Name is the commit, the digest or the [Options.Revision].
	Name string
	// Time is when its first run began.
	Time time.Time
	// Created, Changed and Deleted count the objects that were written for it, but for repairs.
	Created, Changed, Deleted int
	Stage                     Stage
	// Cause is the first error of a revision that has failed.
	Cause string
	// Rollback says that it was applied under a pin.
	Rollback bool
	// Charts has the version of each chart, by NAMESPACE/RELEASE.
	Charts map[string]string
	// Apps has the revision of each app of a project whose path is a URL.
	Apps map[string]string
	// URLs are the paths that it was read from, if each is in a repository.
	URLs []string
	// Flags name the flags that had a say in its objects. Their values are not recorded.
	Flags []string
}

// A Stage says how far a revision has come.
type Stage string

// The stages.
const (
	StageApplying Stage = "applying" // some object has yet to be written, or some hook to end
	StageApplied  Stage = "applied"  // all is written, and no run has waited until it was ready
	StageReady    Stage = "ready"    // all is written, and has been ready at one time
	StageFailed   Stage = "failed"   // a file or an object has an error
)

// A Log is the history of a set.
type Log struct {
	// Revisions are the last ten, the newest first.
	Revisions []Revision
	// Pinned is as in [Summary].
	Pinned string
}

// History returns the history of a set that exists. It reads only the record.
func History(ctx context.Context, c *kube.Client, set Set) (Log, error) {
	log, err := manage.History(ctx, (*conn.Conn)(c), set.engine())
	return newLog(log), err
}

func newLog(l revision.Log) Log {
	log := Log{Revisions: convert(l.History, newRevision)}
	if l.Pin != nil {
		log.Pinned = l.Pin.Revision
	}
	return log
}

func newRevision(e revision.Entry) Revision {
	return Revision{
		Name: e.Revision, Time: e.Time, Created: e.Changes.Created, Changed: e.Changes.Changed, Deleted: e.Changes.Deleted,
		Stage: Stage(e.Result), Cause: e.Cause, Rollback: e.Rollback, Charts: e.Charts, Apps: e.Apps, URLs: e.URLs, Flags: e.Flags,
	}
}
