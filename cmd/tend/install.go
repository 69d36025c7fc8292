package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubetend/tend/cmd/tend/internal/console"
	"github.com/kubetend/tend/cmd/tend/internal/deploy"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/manifest"
)

func (a *app) installCommand() *cobra.Command {
	var spec deploy.Spec
	var credentials string
	memory := resource.QuantityValue{Quantity: resource.MustParse("512Mi")}
	cmd := &cobra.Command{
		Use:   "install SET [flags] [-- SYNC-FLAG...]",
		Short: "Print the manifests that run sync inside a cluster",
		Long: `Print the manifests that run sync inside a cluster: a Deployment, with its
ServiceAccount and rights. It changes nothing, and needs no cluster.

It needs --image, and one of --configmap, --git and --host-path for the files.
With -p it installs a project, from its URL or from a ConfigMap or a host path.
Flags after -- are given to sync.`,
		Example: `  tend install shop -n shop --image "$IMAGE" --configmap shop-files | kubectl apply -f -
  tend install addons -n kube-system --scope cluster --image "$IMAGE" \
      --git "$URL" --git-dir addons -- --prune-delay 1m
  tend install -p "$URL" --cluster prod -n tend --scope cluster --image "$IMAGE"`,
		Args: func(cmd *cobra.Command, args []string) error {
			own, syncFlags := splitAtDash(cmd, args)
			check := oneSet
			if a.project.where != "" {
				check = appNames
			} else if a.project.cluster != "" || credentials != "" {
				return errors.New("--cluster and --credentials are for reading a project, and need -p; a pod gets credentials by --git-secret")
			}
			if err := check(cmd, own); err != nil {
				return err
			}
			if err := checkSyncFlags(syncFlags); err != nil {
				return fmt.Errorf("after --: %w", err)
			}
			return nil
		},
		ValidArgsFunction: a.completeSetThen(cobra.NoFileCompletions),
		RunE: func(cmd *cobra.Command, args []string) error {
			namespace, _, err := a.cluster.loader().Namespace()
			if err != nil && !clientcmd.IsEmptyConfig(err) {
				a.printer().Fatal(fmt.Errorf("kubeconfig: %w", err))
				return exitFailed
			}
			own, syncFlags := splitAtDash(cmd, args)
			spec.Set, spec.SyncFlags, spec.Memory = object.Set{Namespace: namespace}, syncFlags, memory.Quantity
			if a.project.where == "" {
				spec.Set.Name = own[0]
			} else if err := a.installProject(cmd.Context(), &spec, own, credentials); err != nil {
				return err
			}
			text, err := spec.YAML()
			if err != nil {
				return err
			}
			for line := range strings.Lines(string(text)) {
				a.console.Out.Line(console.Plain(strings.TrimSuffix(line, "\n")))
			}
			return nil
		},
	}

	flags, git := cmd.Flags(), &spec.Source.Git
	text := func(value *string, name, usage string) { flags.Var((*nonEmpty)(value), name, usage) }
	text(&spec.Image, "image", "`image` of tend; required")
	text(&spec.Source.ConfigMap, "configmap", "take the files from the ConfigMap of this `name`")
	text(&spec.Source.HostPath, "host-path", "take the files from this `dir` of the node")
	text(&git.URL, "git", "take the files from the repository at this `url`")
	text(&git.Ref, "git-ref", "`ref` to follow: a branch, a tag, a commit or a range of versions (default HEAD)")
	text(&git.Dir, "git-dir", "`dir` of the repository that has the files (default its root)")
	text(&git.Secret, "git-secret", "`name` of a Secret with username and password, or with ssh-privatekey and known_hosts")
	flags.DurationVar(&git.Period, "git-period", 0, "time between fetches (default 30s)")
	text(&spec.HookSecret, "hook-secret", "`name` of a Secret whose token signs push hooks; adds a Service for them")
	flags.VarP((*nonEmpty)(&a.project.where), "project", "p", "`path` or URL of a tend.yaml or its folder; the arguments then choose its apps")
	text(&a.project.cluster, "cluster", "`name` of the project's cluster that this one is")
	text(&credentials, "credentials", "`dir` with the credentials to read the project's URL here")
	text(&spec.SOPSKeySecret, "sops-key-secret", "`name` of a Secret whose keys.txt has the age keys for encrypted files")
	addChoice(cmd, &spec.Rights.ClusterWide, "scope", "", map[string]bool{"namespace": false, "cluster": true},
		"`where` sync has rights: namespace makes it the admin of the set's namespace, and cluster of all")
	text(&spec.Rights.ClusterRole, "clusterrole", "bind the ClusterRole of this `name`, in place of admin or cluster-admin")
	text(&spec.Rights.Role, "role", "bind the Role of this `name`, in place of admin")
	flags.Int32Var(&spec.Replicas, "replicas", 2, "`number` of pods, of which one leads")
	flags.Var(&memory, "memory", "memory limit of tend in each pod")
	flags.StringToStringVar(&spec.NodeSelector, "node-selector", nil, "run on nodes with this `key=value`, even if that key taints them; may be repeated")
	flags.Lookup("node-selector").DefValue = "" // the help would show []
	return cmd
}

// A nonEmpty is a flag that refuses "". A shell variable that is not set should
// not bring back the default, which may be cluster-admin.
type nonEmpty string

func (*nonEmpty) Type() string { return "string" }

func (n *nonEmpty) String() string { return string(*n) }

func (n *nonEmpty) Set(text string) error {
	if text == "" {
		return errors.New("it is empty")
	}
	*n = nonEmpty(text)
	return nil
}

// splitAtDash returns the arguments before a "--", and those after it.
func splitAtDash(cmd *cobra.Command, args []string) (own, rest []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

// checkSyncFlags refuses what sync would, before it becomes a pod that crashes.
// The cluster flags are unknown here, as the pod's own account stands for them.
func checkSyncFlags(args []string) error {
	sync := new(app).syncCommand()
	if err := sync.ParseFlags(args); err != nil {
		return err
	}
	flags := sync.Flags()
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("%q is not a flag of sync", flags.Arg(0))
	case flags.Changed("project"), flags.Changed("cluster"):
		return errors.New("-p and --cluster go before the --")
	case flags.Changed("listen"):
		return errors.New("--listen is set already, for the probes")
	}
	skip, err := flags.GetStringArray("skip")
	if err != nil {
		return err
	}
	_, err = manifest.NewReader([]string{"."}, manifest.Options{Skip: skip})
	return err
}
