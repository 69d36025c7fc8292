package daemon

// Settings of the whole process, which are only for a caller that owns it.

import (
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
)

// SpareMemory has the process collect garbage twice as soon as Go would, unless GOGC
// is set. A loop is mostly at rest, and can spare the time more easily than the
// memory.
func SpareMemory() { setGCPercent(50) }

// SpareMoreMemory is [SpareMemory] for a process with many loops. Their small, lasting objects
// lie scattered over all the memory that the heap has once taken, so it has to take less.
func SpareMoreMemory() { setGCPercent(20) }

func setGCPercent(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// SurviveBrokenPipe has a write to stderr fail if its reader has exited. By default
// that kills the process, which would leave the lease held.
func SurviveBrokenPipe() {
	// A signal that is ignored would stay so in credential plugins; one that is caught does not.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
}
