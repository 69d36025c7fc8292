package daemon

// Settings of the whole process, which are only for a caller that owns it.

import (
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
)

// A Headroom is by how many percent the heap may grow before garbage is collected, as GOGC is.
type Headroom int

const (
	// OneLoop is half of Go's default. A loop is mostly at rest, and can spare the time more
	// easily than the memory.
	OneLoop Headroom = 50
	// ManyLoops is less again. Their small, lasting objects lie scattered over all the memory
	// that the heap has once taken, so it has to take less.
	ManyLoops Headroom = 20
)

// SpareMemory has the process collect garbage sooner than Go would, unless GOGC is set.
func SpareMemory(h Headroom) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(int(h))
	}
}

// SurviveBrokenPipe has a write to stderr fail if its reader has exited. By default
// that kills the process, which would leave the lease held.
func SurviveBrokenPipe() {
	// A signal that is ignored would stay so in credential plugins; one that is caught does not.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
}
