package manage

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/engine/plan/jobrun"
	"github.com/kubetend/tend/internal/engine/prune"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
)

// A Rerun asks that a Job of a set, or of a parent, run again.
type Rerun struct {
	// Job is as a person wrote it, and may lack its group and its namespace.
	Job object.Key
	// Done has the Job count as completed instead, without running it.
	Done bool
}

// InSet changes the Job's entry in the set's record, and deletes the finished Job
// if that is in the way. The next pass does the rest. It takes no lease, so it
// works beside a sync loop.
func (r Rerun) InSet(ctx context.Context, c *conn.Conn, set object.Set) (changeset.Outcome, error) {
	s, err := openSet(ctx, c, set)
	if err != nil {
		return changeset.Outcome{}, err
	}
	return r.in(ctx, s)
}

func (r Rerun) in(ctx context.Context, s *liveSet) (changeset.Outcome, error) {
	members, _, err := s.members(ctx)
	if err != nil {
		return changeset.Outcome{}, err
	}
	known := recordedJobs(s.Record.Ran)
	for _, member := range members {
		if _, recorded := s.Record.Ran[member.String()]; !recorded && object.IsJob(member.GroupKind) {
			known = append(known, member.Key)
		}
	}
	job, err := r.Job.Find(known, s.Set.Namespace)
	if err != nil {
		return changeset.Outcome{}, err
	}
	return r.request(ctx, s.Pruner, s.Record, job, func(edit func(map[string]jobrun.Run) map[string]jobrun.Run) error {
		return s.Save(ctx, func(r *inventory.Record) { r.Ran = edit(r.Ran) })
	})
}

// InParent is [Rerun.InSet] for a child of an operator's parent, whose key needs
// its group and, unless that is the given one, its namespace.
func (r Rerun) InParent(ctx context.Context, c *conn.Conn, key object.Key, namespace string) (changeset.Outcome, error) {
	resource, err := c.Resolve(ctx, key.WithVersion(""))
	if err != nil {
		return changeset.Outcome{}, fmt.Errorf("%w; write the parent with its group, as in Website.example.com/NAME", err)
	}
	at := object.Ref{Resource: resource, Namespace: key.Namespace, Name: key.Name}
	if resource.Namespaced && at.Namespace == "" {
		at.Namespace = namespace
	}
	for range cluster.MaxConflicts {
		outcome, err := r.tryInParent(ctx, c, at)
		if !errors.Is(err, object.ErrOutdated) {
			return outcome, err
		}
	}
	return changeset.Outcome{}, apierr.ErrChanged
}

func (r Rerun) tryInParent(ctx context.Context, c *conn.Conn, at object.Ref) (changeset.Outcome, error) {
	raw, err := c.Get(ctx, at)
	if err != nil {
		return changeset.Outcome{}, err
	}
	live, err := object.Decode(at.Resource, raw)
	if err != nil {
		return changeset.Outcome{}, err
	}
	for _, annotation := range slices.Sorted(maps.Keys(live.Annotations)) {
		operator, ok := strings.CutPrefix(annotation, object.StatePrefix)
		if !ok {
			continue
		}
		parent, err := parents.Operator{Conn: c, Name: operator}.Parent(at.Resource, raw)
		if err != nil {
			return changeset.Outcome{}, err
		}
		s, _, err := parent.Children(nil)
		if err != nil {
			return changeset.Outcome{}, err
		}
		if job, err := r.Job.Find(recordedJobs(s.State.Ran), at.Namespace); err == nil {
			return r.request(ctx, s.Pruner, inventory.Record{State: s.State, Paused: parent.Paused()}, job, func(edit func(map[string]jobrun.Run) map[string]jobrun.Run) error {
				return parent.SaveRuns(ctx, edit(s.State.Ran))
			})
		}
	}
	return changeset.Outcome{}, fmt.Errorf("%s has no run of %s on record; a Job without a TTL runs again once you delete it", live.Key.Title(), r.Job)
}

func recordedJobs(ran map[string]jobrun.Run) []object.Key {
	var keys []object.Key
	for text := range ran {
		if key, _ := object.ParseKey(text); hook.Runs(key.GroupKind) {
			keys = append(keys, key)
		}
	}
	return keys
}

// resourceOf returns that of a Job, or of a Pod that is a hook.
func resourceOf(job object.Key) object.Resource {
	if object.IsJob(job.GroupKind) {
		return object.Jobs()
	}
	return object.CoreResource("pods", "Pod", true)
}

// request records the rerun of one Job. It saves the entry before it deletes the Job, or a
// pass in between would find the Job gone and take its outcome for final.
func (r Rerun) request(ctx context.Context, s *prune.Pruner, rec inventory.Record, job object.Key, save func(edit func(map[string]jobrun.Run) map[string]jobrun.Run) error) (changeset.Outcome, error) {
	outcome := changeset.Outcome{Key: job, Version: object.Jobs().Version, Source: rec.Ran[job.String()].Source, Action: changeset.Configured}
	live, err := s.Fetch(ctx, object.Ref{Resource: resourceOf(job), Namespace: job.Namespace, Name: job.Name})
	if err == nil && live != nil {
		outcome.Source, err = live.Annotations[object.AnnotationSource], r.refusal(ctx, s, rec, live)
	}
	if err != nil {
		return changeset.Outcome{}, fmt.Errorf("%s: %w", job.Title(), err)
	}
	err = save(func(recorded map[string]jobrun.Run) map[string]jobrun.Run {
		was := recorded[job.String()]
		entry := jobrun.Run{Hash: was.Hash, Source: outcome.Source, State: readiness.RunDue, Phase: was.Phase, Install: was.Install}
		if r.Done {
			entry.State = readiness.RunCompleted
		}
		if live != nil {
			entry.UID = live.UID
		}
		var change jobrun.Changes
		change.Set(job.String(), recorded[job.String()], entry)
		return change.Onto(recorded)
	})
	if err != nil {
		return changeset.Outcome{}, err
	}
	if r.Done {
		return outcome.With(changeset.Configured, "it counts as completed"), nil
	}
	if live != nil {
		if err := deleteFinished(ctx, s, live); err != nil {
			return changeset.Outcome{}, fmt.Errorf("%s: delete the finished Job: %w", job.Title(), err)
		}
	}
	if s.Set.Parent != nil {
		return outcome.With(changeset.Configured, "its operator will run it again"), nil
	}
	return outcome.With(changeset.Configured, "a running sync, or else the next apply, will run it again"), nil
}

// refusal says why nothing may be done about a Job that exists.
func (r Rerun) refusal(ctx context.Context, s *prune.Pruner, rec inventory.Record, job *object.Live) error {
	switch {
	case !s.Set.Owns(job):
		return errors.New("a Job of that name exists, and belongs to somebody else")
	case readiness.JobStatusOf(job).State == readiness.RunStarted:
		return errors.New("it has not finished; wait for that, or delete it first")
	case r.Done:
		return nil
	case rec.Paused || job.Paused():
		return errors.New("it is paused, so it is not deleted to make way for a new run; resume it first")
	case rec.Holds()[job.UID] != "":
		return errors.New("it has left the files, so nothing would create it again")
	}
	member, in := plan.MemberOf(job), gate.Input{}
	if s.Others != nil {
		in.Staying = s.Others([]*plan.Member{member})
	}
	if decision := s.DecideReplace(ctx, member, in); decision.Action != gate.Delete {
		return fmt.Errorf("it is not deleted to make way for a new run, as %s", decision.Reason)
	}
	return ctx.Err()
}

// deleteFinished deletes a Job with its pods, unless its TTL has done that.
func deleteFinished(ctx context.Context, s *prune.Pruner, job *object.Live) error {
	candidate := plan.MemberOf(job)
	candidate.Version = "" // its controller may still be updating the status
	if _, err := s.Delete(ctx, candidate, metav1.DeletePropagationBackground); !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		return err
	}
	return nil
}
