package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/bench/internal/process"
	"github.com/kubetend/tend/bench/internal/sandbox"
)

const (
	release = "bench"
	// changedValue annotates one object of kube-prometheus-stack, the ConfigMap
	// that has changedLabel, and restarts no pod.
	changedValue = "grafana.sidecar.datasources.annotations." + revisionKey
	changedLabel = "grafana_datasource"
)

func (b *bench) measureHelmChart(ctx context.Context) ([]goal, error) {
	if b.helmChart == "" {
		fmt.Println("kube-prometheus-stack is skipped: set TEND_CHART to that chart's directory, with its dependencies in charts/.")
		return nil, nil
	}
	version, err := exec.CommandContext(ctx, b.helm, "version", "--template", "{{.Version}}").Output()
	if errors.Is(err, exec.ErrNotFound) {
		fmt.Println("kube-prometheus-stack is skipped: install helm, or name it with -helm.")
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%s version: %w", b.helm, err)
	}
	fmt.Printf("kube-prometheus-stack has Helm %s as its peer, and a sandbox with controllers and pods for its hook Jobs.\n\n", version)
	r := b.newRace(b.prometheusStack(ctx))
	r.contenders, r.mode = []contender{tend, helm}, sandbox.WithPods
	return b.compare(ctx, r, helmGoals)
}

func helmGoals(r results, title string) []goal {
	gain := func(in situation, limit float64) goal {
		measured := r.median(key{title, in, helm}, seconds) / r.median(key{title, in, tend}, seconds)
		return goal{fmt.Sprintf("%s, %s: faster than helm", title, in), measured, atLeast, limit, times}
	}
	return []goal{gain(created, 1.4), gain(unchanged, 5)}
}

// prometheusStack has Helm say which objects to expect. Hooks are not among them, as
// they are deleted when they have run.
func (b *bench) prometheusStack(ctx context.Context) work {
	const namespace = "monitoring"
	return work{title: "kube-prometheus-stack", chart: b.helmChart, write: func(dir, _ string) (string, error) {
		cmd := exec.CommandContext(ctx, b.helm, "template", release, b.helmChart, "--namespace", namespace, "--include-crds", "--no-hooks")
		cmd.Stderr = os.Stderr
		rendered, err := cmd.Output()
		if err != nil {
			return "", fmt.Errorf("helm template %s: %w", b.helmChart, err)
		}
		return namespace, errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, "rendered.yaml"), rendered, 0o644))
	}}
}

// chartArgs are the same for tend apply and helm upgrade.
func chartArgs(chart string, c *cluster, s *set) []string {
	args := []string{release, chart, "--kubeconfig", c.kubeconfig(), "--namespace", s.namespace, "--create-namespace"}
	if s.changes > 0 {
		args = append(args, "--set-string", changedValue+"="+revision(s.changes))
	}
	return args
}

// applyByHelm makes a chart of a set that is none, such as that of the warm-up.
func (b *bench) applyByHelm(ctx context.Context, log io.Writer, c *cluster, s *set) (process.Cost, error) {
	program, err := exec.LookPath(b.helm)
	chart := s.chart
	if chart == "" {
		chart = s.dir + "-chart"
		err = errors.Join(err,
			os.CopyFS(filepath.Join(chart, "templates"), os.DirFS(s.dir)),
			os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("{apiVersion: v2, name: apps, version: 1.0.0}"), 0o644))
	}
	if err != nil {
		return process.Cost{}, err
	}
	// Helm has no flag for its cache of discovery, and with no HOME it writes that
	// to the working directory.
	command := []string{"HOME=" + c.dir, program, "upgrade", "--install"}
	return process.Run(ctx, log, "env", slices.Concat(command, chartArgs(chart, c, s))...)
}

// checkValue fails unless the last changedValue has reached its ConfigMap.
func (c *cluster) checkValue(ctx context.Context, s *set) error {
	list, err := c.typed.CoreV1().ConfigMaps(s.namespace).List(ctx, metav1.ListOptions{LabelSelector: changedLabel})
	if err != nil {
		return err
	}
	if len(list.Items) != 1 {
		return fmt.Errorf("%d ConfigMaps have the label %s, and kube-prometheus-stack has one", len(list.Items), changedLabel)
	}
	if got, want := list.Items[0].Annotations[revisionKey], revision(s.changes); got != want {
		return fmt.Errorf("the ConfigMap %s has the revision %q, and the values %q", list.Items[0].Name, got, want)
	}
	return nil
}
