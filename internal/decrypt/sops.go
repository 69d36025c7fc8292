package decrypt

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/disk"
)

const (
	// MaxRuns bounds the processes that run at once.
	MaxRuns = 8
	// runTimeout leaves time for a slow key service, or for a touch of a hardware key.
	runTimeout = 30 * time.Second
	// maxTimeouts keeps a key service that hangs from costing a timeout for each file.
	maxTimeouts = 3
)

// The reasons why a file cannot be decrypted.
var (
	ErrNoProgram = errors.New("the file is encrypted with SOPS, and there is no sops program in PATH; install it, or skip the file")
	ErrNoKey     = errors.New(`the file is encrypted with SOPS, and sops has no key for it; provide one, as by SOPS_AGE_KEY_FILE, and see "sops decrypt" for those that it tried`)
	ErrMAC       = errors.New(`the file is encrypted with SOPS, and its MAC is wrong, as after an edit or a merge without sops; restore it, and change it with "sops edit"`)
	ErrTimeout   = fmt.Errorf("the file is encrypted with SOPS, and sops timed out after %s; see that its key service can be reached, and that it asks for no passphrase", runTimeout)
	ErrNotTried  = errors.New("the file is encrypted with SOPS, and was not tried, as sops timed out on others; mend or skip those")
)

// The exit codes of sops.
const (
	exitDecryptingMAC  = 24
	exitDecryptingTree = 25
	exitMACMismatch    = 51
	exitMACNotFound    = 52
	exitNoKey          = 128
)

// SOPS runs the sops program. It is safe for concurrent use.
type SOPS struct {
	program  string
	timeout  time.Duration
	slots    chan struct{}
	timeouts atomic.Int32
	// confined says that there are no keys but identities.
	confined   bool
	identities []string
}

// New returns a runner of the sops in PATH, which is looked for each time that it is needed.
func New() *SOPS {
	return &SOPS{program: "sops", timeout: runTimeout, slots: make(chan struct{}, MaxRuns)}
}

// Resume ends the [ErrNotTried] that follows a few timeouts.
func (s *SOPS) Resume() { s.timeouts.Store(0) }

// run returns the plaintext of one encrypted file.
func (s *SOPS) run(ctx context.Context, f format, encrypted []byte) (_ []byte, err error) {
	if s.confined {
		if len(s.identities) == 0 {
			return nil, ErrNoOwnKey
		} else if encrypted, err = onlyForAge(f, encrypted); err != nil {
			return nil, err
		}
	}
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.timeouts.Load() >= maxTimeouts {
		return nil, ErrNotTried
	}
	limited, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	var output cappedBuffer
	cmd := exec.CommandContext(limited, s.program, arguments(f)...)
	cmd.Stdin, cmd.Stdout = bytes.NewReader(encrypted), &output
	cmd.WaitDelay = time.Second // a plugin that it has started may hold the pipes
	if s.confined {
		cmd.Env = s.confinedEnvironment()
	}

	switch err := cmd.Run(); {
	case err == nil:
		return output.content, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case limited.Err() != nil:
		s.timeouts.Add(1)
		return nil, ErrTimeout
	case output.full:
		return nil, errTooLarge
	case s.confined && errors.Is(explain(err), ErrNoKey):
		return nil, ErrWrongOwnKey
	default:
		return nil, explain(err)
	}
}

func arguments(f format) []string {
	// A .sops.yaml above the working directory would choose the indentation of the output.
	config, types := []string{"--config", os.DevNull}, []string{"--input-type", string(f), "--output-type", string(f)}
	if runtime.GOOS == "windows" {
		return append(append(config, "decrypt"), types...)
	}
	// Before 3.10, sops has to be given a file.
	return append(append(config, types...), "--decrypt", "/dev/stdin")
}

func explain(err error) error {
	exit, ran := errors.AsType[*exec.ExitError](err)
	if errors.Is(err, exec.ErrNotFound) {
		return ErrNoProgram
	} else if !ran {
		return fmt.Errorf("the file is encrypted with SOPS, and sops cannot be run: %w; install it anew", err)
	}
	switch exit.ExitCode() {
	case exitNoKey:
		return ErrNoKey
	case exitDecryptingMAC, exitDecryptingTree, exitMACMismatch, exitMACNotFound:
		return ErrMAC
	}
	return fmt.Errorf(`the file is encrypted with SOPS, and sops failed on it (%w); run "sops decrypt" for the reason, which may quote a value`, exit)
}

var errTooLarge = fmt.Errorf("the file is encrypted with SOPS, and its plaintext is larger than the limit of %d MiB; split it", disk.MaxFileSize>>20)

// A cappedBuffer takes as much as a file may have.
type cappedBuffer struct {
	content []byte
	full    bool
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if b.full = len(b.content)+len(p) > disk.MaxFileSize; b.full {
		return 0, errTooLarge
	}
	b.content = append(b.content, p...)
	return len(p), nil
}
