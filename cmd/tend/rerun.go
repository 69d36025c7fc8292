package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/admin"
	"github.com/kubetend/tend/kube"
)

func (a *app) rerunCommand() *cobra.Command {
	var done bool
	cmd := &cobra.Command{
		Use:   "rerun SET Job/NAME",
		Short: "Have a Job run again, or accept it as completed",
		Long: `Have a Job that has ended run again, though its manifest is unchanged. If the
finished Job is still there, it is deleted. A running sync then creates it anew;
otherwise the next apply does.

With --done the Job does not run. It counts as completed, so that what comes after
it is applied. That is for a Job that has failed, or that nobody saw end.

For an operator's Job, give its parent in place of SET, as Kind.group/name.`,
		Example: `  tend rerun shop Job/migrate
  tend rerun shop Job/migrate --done
  tend rerun Website.example.com/hello Job/migrate`,
		Args:              ownerAndJob,
		ValidArgsFunction: a.completeSetThen(a.completeObject(func(m apply.Member) bool { return m.Kind.Kind == "Job" })),
		RunE: func(cmd *cobra.Command, args []string) error {
			job, _ := object.ParseKey(args[1])
			rerun := manage.Rerun{Job: job, Done: done}
			outcome, err := oneShot(cmd.Context(), a, args[0], func(ctx context.Context, t target) (changeset.Outcome, error) {
				if parent, err := object.ParseKey(args[0]); err == nil {
					return rerun.InParent(ctx, (*conn.Conn)(t.client), parent, t.set.Namespace)
				}
				return admin.RerunInSet(ctx, (*conn.Conn)(t.client), object.Set{Name: t.set.Name, Namespace: t.set.Namespace}, rerun)
			})
			ref := kube.Ref{Kind: outcome.WithVersion(outcome.Version), Namespace: outcome.Namespace, Name: outcome.Name}
			a.printer().Rerun(apply.Change{Ref: ref, Source: outcome.Source, Action: apply.Action(outcome.Action), Message: outcome.Message}, done, err)
			return exitFor(err)
		},
	}
	cmd.Flags().BoolVar(&done, "done", false, "accept the Job as completed, without running it")
	a.addOneShotFlags(cmd)
	return cmd
}

// ownerAndJob accepts SET Job/NAME, and a parent in place of SET.
func ownerAndJob(cmd *cobra.Command, args []string) error {
	if len(args) != 2 {
		return fmt.Errorf("rerun needs the name of a set, and one Job; write: %s", form(cmd))
	}
	if job, err := object.ParseKey(args[1]); err != nil || !strings.EqualFold(job.Kind, "Job") && !strings.EqualFold(job.Kind, "Pod") {
		return fmt.Errorf("%q does not name a Job; write Job/[namespace/]name", args[1])
	}
	if _, err := object.ParseKey(args[0]); err == nil {
		return nil
	}
	return leadingSet(cmd, args)
}
