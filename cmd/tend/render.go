package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kubetend/tend/apply"
)

func (a *app) renderCommand() *cobra.Command {
	var (
		flags   fileFlags
		options apply.RenderOptions
		offline bool
	)
	cmd := &cobra.Command{
		Use:   "render SET PATH...",
		Short: "Print the objects that apply would send",
		Long: `Print the objects that apply would send: decrypted, with variables filled in,
and with kustomizations built and charts rendered. Secret values are masked.

Charts see the cluster, unless --offline has them rendered as by helm template.
With any error it prints no object, and exits with 1.`,
		Example: `  tend render shop ./manifests
  tend render db ./chart -f values.yaml --offline --kube-version 1.33.0`,
		Args:              setAndPaths,
		ValidArgsFunction: a.completeSetThen(completeFiles),
		PreRunE: func(*cobra.Command, []string) error {
			if !offline && (options.KubeVersion != "" || len(options.APIVersions) > 0) {
				return errors.New("--kube-version and --api-versions need --offline; without it, the cluster tells")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			files, err := a.filesOf(args[1:], flags)
			if err != nil {
				return err
			}
			defer files.Close()
			options.TakeOver, options.NewValues = flags.TakeOver, flags.NewValues
			run := oneShot[apply.Rendering]
			if offline {
				run = withoutCluster
			}
			rendering, err := run(cmd.Context(), a, args[0], func(ctx context.Context, t target) (apply.Rendering, error) {
				tree, err := files.Read(ctx)
				if err != nil {
					return apply.Rendering{}, err
				}
				return apply.Render(ctx, t.client, t.set, tree.Input(), options)
			})
			a.printer().Rendering(rendering, err)
			if len(rendering.Errors) > 0 {
				return exitFailed
			}
			return exitFor(err)
		},
	}
	set := cmd.Flags()
	set.BoolVar(&options.ShowSecrets, "show-secrets", false, "print secret values too")
	set.BoolVar(&offline, "offline", false, "use no cluster: lookup finds nothing, and generated values are new")
	set.StringVar(&options.KubeVersion, "kube-version", "", "`version` of Kubernetes that charts see with --offline")
	set.StringSliceVar(&options.APIVersions, "api-versions", nil, "group/`version` or group/version/Kind that charts see with --offline, beside those built in")
	flags.addReadFlags(cmd)
	flags.addTakeOverFlags(cmd)
	a.addOneShotFlags(cmd)
	a.forProjects(cmd, func(cmd *cobra.Command, chosen []string) error {
		return a.renderProject(cmd.Context(), chosen, flags, options, offline)
	})
	return cmd
}

// withoutCluster is [oneShot] for work that gets no client.
func withoutCluster[R any](ctx context.Context, a *app, name string, work func(context.Context, target) (R, error)) (R, error) {
	namespace, _, _ := a.cluster.loader().Namespace() // there need be no kubeconfig
	ctx, deadline, cancel := withDeadline(ctx, a.timeout)
	defer cancel()
	result, err := work(ctx, target{set: apply.Set{Name: name, Namespace: cmp.Or(a.cluster.namespace, namespace)}, deadline: deadline})
	return result, withCause(ctx, err)
}
