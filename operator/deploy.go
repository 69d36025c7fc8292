package operator

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/deploy"
	"github.com/kubetend/tend/operator/internal/spec"
)

// A Deployment says how an operator runs in a cluster.
type Deployment struct {
	// Image is required. Its entry point is the program, which calls [Main].
	Image string
	// Replicas is 2 by default.
	Replicas int
	// Memory is the limit of each pod, 512Mi by default.
	Memory resource.Quantity
	// Args are further flags of the command run, each as --name=value.
	Args []string
}

func (c Config) withDeployment(o *spec.Operator, objects []kube.Object) ([]kube.Object, error) {
	if c.Deploy == nil {
		return objects, nil
	}
	more, err := deploy.Objects(o, c.Listen, deploy.Options(*c.Deploy))
	if err != nil {
		return nil, err
	}
	return append(objects, more...), nil
}

func deployFlags(d *Deployment, memory *resource.QuantityValue) *flag.FlagSet {
	flags := flag.NewFlagSet("deploy", flag.ContinueOnError)
	flags.StringVar(&d.Image, "image", d.Image, "the `image` whose entry point is this program")
	flags.IntVar(&d.Replicas, "replicas", cmp.Or(d.Replicas, deploy.DefaultReplicas), "the `number` of pods")
	if memory.Quantity = d.Memory; memory.IsZero() {
		memory.Quantity = resource.MustParse(deploy.DefaultMemory)
	}
	flags.Var(memory, "memory", "the `limit` of each pod")
	return flags
}

// parseDeploy reads what follows the command deploy, up to which run has parsed args. It
// has reported its error. A flag of the program that has the name of one of deploy's is
// the program's before the command, and deploy's after it.
func parseDeploy(run *flag.FlagSet, args []string, defaults *Deployment) (*Deployment, error) {
	var (
		d      = *cmp.Or(defaults, &Deployment{})
		memory resource.QuantityValue
		flags  = deployFlags(&d, &memory)
		own    []string
		after  = run.Args()[1:]
	)
	flags.SetOutput(run.Output())
	flags.VisitAll(func(f *flag.Flag) { own = append(own, f.Name) })
	run.VisitAll(func(f *flag.Flag) {
		if !slices.Contains(own, f.Name) {
			flags.Var(f.Value, f.Name, f.Usage)
		}
	})
	err := flags.Parse(after)
	switch {
	case err != nil:
		return nil, err
	case flags.NArg() > 0:
		err = fmt.Errorf("deploy takes no argument, but was given %q", flags.Arg(0))
	case d.Image == "":
		err = errors.New("deploy needs --image")
	case d.Replicas < 1:
		err = errors.New("--replicas must be 1 or more")
	}
	if err != nil {
		fmt.Fprintln(flags.Output(), err)
		return nil, err
	}
	// A pod has credentials of its own.
	local := []string{"kubeconfig", "context"}
	d.Memory, d.Args = memory.Quantity, slices.Concat(d.Args, given(run, args, local), given(flags, after, append(own, local...)))
	return &d, nil
}

// given returns the flags that lead args, in order and as --name=value, but for some. It
// parses them anew, as a flag's Value need not tell what it was set to, nor how often.
func given(flags *flag.FlagSet, args, except []string) (all []string) {
	recorder := flag.NewFlagSet("", flag.ContinueOnError)
	flags.VisitAll(func(f *flag.Flag) {
		record := func(value string) error {
			if !slices.Contains(except, f.Name) {
				all = append(all, "--"+f.Name+"="+value)
			}
			return nil
		}
		if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
			recorder.BoolFunc(f.Name, "", record)
		} else {
			recorder.Func(f.Name, "", record)
		}
	})
	_ = recorder.Parse(args) // The same flags have taken them already.
	return all
}
