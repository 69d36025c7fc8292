package chaos

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A replica is a process that is started again whenever it ends, as in a pod.
type replica struct {
	proxy   *proxy
	token   *token
	logs    *logbook
	current atomic.Pointer[process]
	// gaveUp counts the processes that ended with an error of their own.
	gaveUp atomic.Int32
}

// A process is one life of a replica.
type process struct {
	*os.Process
	// address is where it serves its metrics.
	address string
	// doomed says that a fault has ended it.
	doomed atomic.Bool
}

// start keeps the replica running until the test ends. Its lines go to journal.
func (r *replica) start(t *testing.T, o orders, journal *log.Logger) {
	o.Server, o.CA, o.TokenFile = r.proxy.url, r.proxy.ca, r.token.file
	var wg sync.WaitGroup
	t.Cleanup(wg.Wait)
	wg.Go(func() {
		for {
			if err := r.live(t.Context(), o, journal); err != nil && t.Context().Err() == nil {
				t.Errorf("a replica failed: %v", err)
				return
			}
			if !sleep(t.Context(), 200*time.Millisecond) {
				return
			}
		}
	})
}

// live runs one process to its end. It fails for an end that nothing accounts for,
// such as a panic or a data race.
func (r *replica) live(ctx context.Context, o orders, journal *log.Logger) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(o)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, self)
	cmd.Env = append(os.Environ(), ordersVariable+"="+string(encoded), "GORACE=halt_on_error=1 atexit_sleep_ms=0")
	if _, err := cmd.StdinPipe(); err != nil {
		return err
	}
	stderr, err := cmd.StderrPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}

	p := &process{Process: cmd.Process}
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		journal.Printf("[%d] %s", p.Pid, lines.Text())
		r.logs.read(p.Pid, lines.Text())
		if _, address, ok := strings.Cut(lines.Text(), "msg=listening address="); ok {
			p.address = address
			r.current.Store(p)
		}
	}
	r.current.Store(nil)
	_ = cmd.Wait() // its state says more
	journal.Printf("[%d] %v", p.Pid, cmd.ProcessState)
	switch code := cmd.ProcessState.ExitCode(); {
	case p.doomed.Load() && code <= 0:
		return nil
	case code == exitGaveUp && o.Dir == "":
		// An operator does so if it is refused its CRD as it starts, and a project's sync if it cannot fetch then.
		r.gaveUp.Add(1)
		return nil
	}
	return fmt.Errorf("process %d ended unbidden: %v", p.Pid, cmd.ProcessState)
}

// signal signals the replica's process if that is still the one of this id.
func (r *replica) signal(pid int, s os.Signal) bool {
	p := r.current.Load()
	return p != nil && p.Pid == pid && p.Signal(s) == nil
}

// end is signal for a signal that ends the process.
func (r *replica) end(pid int, s os.Signal) bool {
	if p := r.current.Load(); p != nil && p.Pid == pid {
		p.doomed.Store(true)
	}
	if s == os.Kill {
		r.logs.excuse(pid)
	}
	return r.signal(pid, s)
}
