package daemon

// Settings of the whole process, which are only for a caller that owns it.

import (
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"syscall"
)

// A Headroom is by how many percent the heap may grow before garbage is collected, as GOGC is.
type Headroom int

const (
	goDefault Headroom = 100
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

// leastGarbage is how much [FollowHeap] lets even a small heap grow. Each collection has a fixed cost, and such
// a heap is little beside the program itself.
const leastGarbage = 8 << 20

// FollowHeap is [SpareMemory] for a process whose heap may be of any size. It sets the headroom anew after each collection.
func FollowHeap() { follow(headroomFor) }

// briefGarbage is how much [SpareTime] lets even a small heap grow.
const briefGarbage = 32 << 20

// SpareTime is for a command that soon exits. Unless GOGC is set, it has a small heap collected less often than
// Go would, as parsing makes much garbage and keeps little. A large heap grows no more than by default.
func SpareTime() { follow(briefHeadroomFor) }

// follow sets the headroom by the size of the live heap, now and after each collection.
func follow(headroom func(live uint64) Headroom) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []runtimemetrics.Sample{{Name: liveHeap}}
	runtimemetrics.Read(live)
	debug.SetGCPercent(int(headroom(live[0].Value.Uint64())))
	// The collector does not batch an object that has a pointer with others, so the next one finds this dead.
	runtime.AddCleanup(new(*int), follow, headroom)
}

// liveHeap is the runtime's metric of what the last collection has left.
const liveHeap = "/gc/heap/live:bytes"

func headroomFor(live uint64) Headroom { return max(ManyLoops, roomFor(leastGarbage, live)) }

func briefHeadroomFor(live uint64) Headroom { return max(goDefault, roomFor(briefGarbage, live)) }

// roomFor returns the headroom that lets a heap grow by so many bytes of garbage.
func roomFor(garbage, live uint64) Headroom {
	// The runtime multiplies its own least heap by the headroom too.
	const leastHeap = 4 << 20
	return Headroom(100 * garbage / max(live, leastHeap))
}

// SurviveBrokenPipe has a write to stderr fail if its reader has exited. By default
// that kills the process, which would leave the lease held.
func SurviveBrokenPipe() {
	// A signal that is ignored would stay so in credential plugins; one that is caught does not.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
}
