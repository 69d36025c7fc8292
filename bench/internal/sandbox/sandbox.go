// Package sandbox runs a control plane for a benchmark.
package sandbox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Kubeconfig returns the path of the admin's kubeconfig while a sandbox runs on dir.
func Kubeconfig(dir string) string { return filepath.Join(dir, "kubeconfig") }

// A Mode says what runs beside the API server. It is the sandbox's flag for that.
type Mode string

const (
	// Bare runs nothing that would compete with a contender for the CPU.
	Bare Mode = "--no-controllers"
	// WithPods runs the controllers and a stand-in for a node, so that Jobs complete.
	WithPods Mode = "--run-pods"
)

// Run starts the sandbox binary on dir, and stops it when use returns. The config is
// the admin's, with no rate limit.
func Run(ctx context.Context, binary, dir string, mode Mode, use func(*rest.Config) error) (err error) {
	ctx, terminate := context.WithCancel(ctx)
	defer terminate()
	cmd := exec.CommandContext(ctx, binary, "--dir", dir, string(mode))
	cmd.Stderr = os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = time.Minute
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("%w: run make sandbox", err)
	}
	defer func() {
		stopped := ctx.Err()
		terminate()
		if failure := cmd.Wait(); failure != nil && stopped == nil && !errors.Is(failure, context.Canceled) {
			err = errors.Join(err, fmt.Errorf("%s: %w", binary, failure))
		}
	}()

	kubeconfig, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return errors.New("the sandbox did not become ready")
	}
	content, err := os.ReadFile(strings.TrimSuffix(kubeconfig, "\n"))
	if err != nil {
		return err
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(content)
	if err != nil {
		return err
	}
	config.QPS, config.ContentType, config.WarningHandler = -1, runtime.ContentTypeProtobuf, rest.NoWarnings{}
	return use(config)
}
