package clustertest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// A sandbox is one run of tend-sandbox.
type sandbox struct {
	kubeconfig string // exists only while it runs
	cmd        *exec.Cmd
	terminate  context.CancelFunc
	stderr     bytes.Buffer
}

// startSandbox returns once the sandbox in dir is ready. The sandbox limits that
// wait itself, and also stops by itself if the test binary dies.
func startSandbox(dir string, o Options) (*sandbox, error) {
	binary, err := sandboxBinary()
	if err != nil {
		return nil, err
	}
	args := []string{"--dir", dir}
	if o.NoControllers {
		args = append(args, "--no-controllers")
	}
	if o.RunPods {
		args = append(args, "--run-pods")
	}
	if path := os.Getenv("TEND_TEST_APISERVER"); path != "" {
		args = append(args, "--kube-apiserver", path)
	}

	ctx, terminate := context.WithCancel(context.Background())
	s := &sandbox{cmd: exec.CommandContext(ctx, binary, args...), terminate: terminate}
	s.cmd.Stderr = &s.stderr
	s.cmd.Cancel = func() error { return s.cmd.Process.Signal(syscall.SIGTERM) }
	s.cmd.WaitDelay = patience
	stdout, err := s.cmd.StdoutPipe()
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		terminate()
		return nil, err
	}

	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return nil, errors.Join(errors.New("the sandbox did not become ready"), s.stop())
	}
	s.kubeconfig = strings.TrimSuffix(line, "\n")
	return s, nil
}

// stop ends the sandbox and waits for it. It fails if the sandbox had failed.
func (s *sandbox) stop() error {
	s.terminate()
	if err := s.cmd.Wait(); err != nil && !errors.Is(err, context.Canceled) {
		return fmt.Errorf("tend-sandbox: %w\n%s", err, &s.stderr)
	}
	return nil
}

func sandboxBinary() (string, error) {
	path := os.Getenv("TEND_SANDBOX")
	if path == "" {
		root, err := moduleRoot()
		if err != nil {
			return "", err
		}
		path = filepath.Join(root, "bin", "tend-sandbox")
	}
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%w: run make sandbox", err)
	}
	return path, nil
}

// moduleRoot returns the nearest directory with a go.mod, from the working
// directory upwards.
func moduleRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", errors.New("no go.mod in or above the working directory")
		}
		dir = parent
	}
}
