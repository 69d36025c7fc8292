package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/report"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/project"
	"github.com/kubetend/tend/internal/project/files"
	"github.com/kubetend/tend/internal/project/sites"
	"github.com/kubetend/tend/internal/revision"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/kube"
)

var (
	errNotRolledBack = errors.New("not confirmed, so nothing was rolled back")
	errCannotAsk     = errors.New("there is no terminal to ask on, so nothing was rolled back; confirm with --yes")
)

// rollbackFlags are those of tend rollback.
type rollbackFlags struct{ yes, wait bool }

func (a *app) rollbackCommand() *cobra.Command {
	var flags rollbackFlags
	cmd := &cobra.Command{
		Use:   "rollback SET [REVISION]",
		Short: "Go back to an earlier revision, once confirmed, and stay there",
		Long: `Go back to an earlier revision, once confirmed, and stay there until tend resume.

REVISION is one that tend history shows; by default, the one before the current.
The files have to come from a URL. A running sync follows at once; otherwise this
command applies that revision. Charts get the versions that they had then, and
only the hooks for a rollback run.

With -p, the only argument is the REVISION, and the whole project goes back.`,
		Example: `  tend rollback shop
  tend rollback shop 9c1d4e7 --yes --wait
  tend rollback -p . --cluster prod`,
		Args:              leadingSet,
		ValidArgsFunction: a.completeSetThen(cobra.NoFileCompletions),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.rollBackSet(cmd.Context(), args[0], strings.Join(args[1:], ""), flags)
		},
	}
	a.forProjects(cmd, func(cmd *cobra.Command, args []string) error {
		return a.rollBackProject(cmd.Context(), strings.Join(args, ""), flags)
	})
	checkSet := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case a.project.where != "" && len(args) > 1:
			return errors.New("a project is rolled back as a whole; write: tend rollback -p PROJECT [REVISION]")
		case a.project.where != "":
			return nil
		case len(args) > 2:
			return fmt.Errorf("too many arguments; write: %s", form(cmd))
		}
		return checkSet(cmd, args)
	}
	cmd.Flags().BoolVarP(&flags.yes, "yes", "y", false, "do not ask; needed when there is no terminal")
	cmd.Flags().BoolVar(&flags.wait, "wait", false, "wait until that revision is applied and ready")
	addCredentialsFlag(cmd, &a.project.credentials)
	a.addOneShotFlags(cmd)
	return cmd
}

// A rollback is the work of tend rollback, for a set or a project.
type rollback struct {
	*manage.Rollback
	// place says where the subject is, and command is how tend apply names it.
	place, command string
	// fetch reads the files of the earlier revision, for when no sync will.
	fetch func(urls []string) error
}

// pin checks that a rollback can be done, has it confirmed, and writes its pin.
func (a *app) pin(ctx context.Context, r rollback, d *deadline, yes bool) (*revision.Pin, error) {
	to := revision.Short(r.To.Revision)
	switch obstacle := revision.ObstacleTo(r.From.Origin, r.To.Origin, r.Synced, r.Paused); {
	case obstacle == revision.NotFromURL:
		return nil, fmt.Errorf("%s cannot go back to %s, as it would need files that are not from a URL; check that out and apply it, or revert the later commits", r.Subject, to)
	case obstacle == revision.PausedNoSync:
		return nil, fmt.Errorf("%s is paused, so it cannot be rolled back; tend resume undoes that", r.Subject)
	case !r.Synced:
		urls, err := urlsAt(r.To)
		if err != nil {
			return nil, err
		} else if obstacle == revision.FlagsNotKept {
			return nil, fmt.Errorf("%s was applied with flags whose values are not recorded, so nothing was rolled back; give them again: tend apply %s '%s' %s",
				to, r.command, strings.Join(urls, "' '"), strings.ReplaceAll(strings.Join(r.To.Flags, " ... ")+" ...", "--no-hooks ...", "--no-hooks"))
		} else if err := r.fetch(urls); err != nil {
			return nil, fmt.Errorf("%s cannot be read, so nothing was rolled back: %w", to, err)
		}
	}
	if !yes {
		if err := a.confirmRollback(ctx, r, d); err != nil {
			return nil, err
		}
	}
	return r.Pin(ctx)
}

// urlsAt returns the URLs that an entry was read from, each with its revision for the ref.
func urlsAt(e revision.Entry) (urls []string, _ error) {
	for _, url := range e.URLs {
		at, err := location.Parse(url)
		if err != nil || at.Kind == location.Local {
			return nil, fmt.Errorf("the record has %q where a URL should be", url)
		}
		at.Ref = e.Revision
		urls = append(urls, at.String())
	}
	return urls, nil
}

func (a *app) confirmRollback(ctx context.Context, r rollback, d *deadline) error {
	if !a.console.Interactive() {
		return errCannotAsk
	}
	defer d.pause()()
	a.printer().RollbackPlan(r.From, r.To)
	yes, err := a.console.Ask(ctx, fmt.Sprintf("Roll %s %s%s back to %s, and keep it there until tend resume?",
		r.Subject, r.place, a.printer().InContext(), revision.Short(r.To.Revision)))
	if err == nil && !yes {
		return errNotRolledBack
	}
	return err
}

// rollbackExit is [runExit], but for a question that could not be asked.
func rollbackExit(r apply.Result, err error) exitCode {
	if errors.Is(err, errCannotAsk) {
		return exitWrongCall
	}
	return runExit(r, err)
}

// pausedWarnings says that a sync will not follow the pin yet.
func (r rollback) pausedWarnings() []apply.Error {
	if !r.Paused {
		return nil
	}
	return []apply.Error{{Err: fmt.Errorf("%s is paused, so it goes back only after a tend resume; a second one would lift the pin", r.Subject)}}
}

func (a *app) rollBackSet(ctx context.Context, name, wanted string, flags rollbackFlags) error {
	var r rollback
	var pin *revision.Pin
	result, err := oneShot(ctx, a, name, func(ctx context.Context, t target) (_ apply.Result, err error) {
		var earlier source.Snapshot
		r = rollback{place: "in namespace " + t.set.Namespace, command: name + " -n " + t.set.Namespace, fetch: func(urls []string) error {
			reader, err := source.NewReader(urls, source.Options{Credentials: a.project.credentials})
			if err != nil {
				return err
			}
			defer reader.Close()
			if earlier, err = reader.Read(ctx); err == nil && len(earlier.Input().Errors) > 0 {
				return earlier.Input().Errors[0]
			}
			return err
		}}
		if r.Rollback, err = manage.PlanRollback(ctx, (*conn.Conn)(t.client), object.Set{Name: name, Namespace: t.set.Namespace}, wanted); err != nil {
			return apply.Result{}, err
		} else if pin, err = a.pin(ctx, r, t.deadline, flags.yes); err != nil {
			return apply.Result{}, err
		}
		progress := a.console.Err.Progress("rolling back")
		defer progress.Close()
		if r.Synced {
			if flags.wait {
				_, err = apply.Await(ctx, t.client, t.set, apply.AwaitOptions{Revision: pin.Revision, Progress: serialized(progress)})
			}
			return apply.Result{Warnings: r.pausedWarnings()}, err
		}
		// The history keeps the refs that were followed.
		earlier.URLs = r.To.URLs
		in := earlier.Input()
		reading := origin.Sealed(in.Origin).Open()
		reading.Pin = pin
		in.Origin = apply.Origin(origin.Seal(reading))
		// The history vouches for the paths, which may have changed since.
		return apply.Apply(ctx, t.client, t.set, in, apply.Options{Wait: flags.wait, NewPaths: true, Revision: pin.Revision, Progress: serialized(progress)})
	})
	if pin == nil || !r.Synced || a.json {
		a.printer().Run(report.Run{Result: result, Set: name, Err: err})
	} else if a.printer().Warn(result.Warnings); err != nil {
		a.printer().Fatal(err)
	}
	if pin != nil {
		a.printer().Pinned(r.Subject, pin.Revision)
	}
	return rollbackExit(result, err)
}

func (a *app) rollBackProject(ctx context.Context, wanted string, flags rollbackFlags) error {
	var (
		r   rollback
		pin *revision.Pin
		run report.ProjectRun
	)
	result, err := atOneSite(ctx, a, func(ctx context.Context, s sites.Site, d *deadline) (_ project.Result, err error) {
		run.Project, run.Cluster, run.Context = s.Ref.Name, s.Name, s.InUse
		var earlier *files.Project
		defer func() {
			if earlier != nil {
				_ = earlier.Close() // It only removes what it has fetched.
			}
		}()
		r = rollback{place: "in namespace " + s.Ref.Namespace, command: "-n " + s.Ref.Namespace + " -p", fetch: func(urls []string) (err error) {
			if earlier, err = files.Open(ctx, urls[0], files.Options{Mirror: mirror.Options{Credentials: a.project.credentials}}); err == nil {
				earlier.Pin(&r.To.Versions)
			}
			return err
		}}
		if s.Name != "" {
			r.command = "--cluster " + s.Name + " " + r.command
		}
		if r.Rollback, err = manage.PlanProjectRollback(ctx, s.Conn, s.Ref, wanted); err != nil {
			return project.Result{}, err
		} else if pin, err = a.pin(ctx, r, d, flags.yes); err != nil {
			return project.Result{}, err
		}
		progress := a.console.Err.Progress("rolling back")
		defer progress.Close()
		tell := serialized(progress)
		if r.Synced {
			if flags.wait {
				_, err = apply.AwaitProject(ctx, (*kube.Client)(s.Conn), apply.Project(s.Ref), nil, apply.AwaitOptions{Revision: pin.Revision, Progress: tell})
			}
			return project.Result{Revision: pin.Revision}, err
		}
		config := s.Config(earlier, changeset.Options{Wait: flags.wait, Progress: func(p changeset.Progress) { tell(apply.Progress(p)) }}, nil)
		config.Rollback = pin
		result, err := project.Apply(ctx, config)
		return withCauses(ctx, result), err
	})
	describe(&run, result)
	switch run.Err = err; {
	case pin == nil:
		a.printer().Project(nil, err)
	case r.Synced && !a.json:
		if a.printer().Warn(r.pausedWarnings()); err != nil {
			a.printer().Fatal(err)
		}
	default:
		a.printer().Cluster(run)
		a.printer().Project([]report.ProjectRun{run}, nil)
	}
	if pin != nil {
		a.printer().Pinned(r.Subject, pin.Revision)
	}
	if err == nil && !result.OK() {
		return exitFailed
	}
	return rollbackExit(apply.Result{}, err)
}
