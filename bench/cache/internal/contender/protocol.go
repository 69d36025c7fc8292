// Package contender runs one cache in a process of its own, which measures itself.
//
// The process is this same program, so both contenders carry the same code and data.
// It reads a [Spec] and then requests from its standard input, and answers each
// request with a [Reading].
package contender

import (
	"time"

	"k8s.io/client-go/rest"
)

// Command is the only argument of a contender's process.
const Command = "contender"

// MarkerNamespace holds the pods that show how far a subscriber has come. Counting
// events would not, as a cache may merge them.
const MarkerNamespace = "markers"

// Library is whose cache is run.
type Library string

// The libraries.
const (
	Tend     Library = "tend"
	ClientGo Library = "client-go"
)

// Kind is what is cached, and as which Go type.
type Kind string

// The kinds.
const (
	Pods                  Kind = "pods"
	KeptPods              Kind = "kept" // Pods of which only keptFields are stored.
	Secrets               Kind = "secrets"
	TypedDatabases        Kind = "typed"
	UnstructuredDatabases Kind = "unstructured"
)

// A Spec says what a process is to run.
type Spec struct {
	Library Library
	Kind    Kind
	Objects int // How many the cache must hold once it has synced.
	Server  Server
	Profile string // Where to write a CPU profile, if anywhere.
}

// A Server is the part of a rest.Config that crosses to the process.
type Server struct {
	Host, Token string
	TLS         rest.TLSClientConfig
	Compression bool
}

func (s Server) config() *rest.Config {
	return &rest.Config{Host: s.Host, BearerToken: s.Token, TLSClientConfig: s.TLS, DisableCompression: !s.Compression, QPS: -1}
}

// An Op is something that a process can be asked to do.
type Op string

// The operations. Sync comes first. Those that read do so again and again for half
// a second; those that are shared leave out client-go's DeepCopy.
const (
	Sync       Op = "sync"    // Start the cache, and wait until its subscriber has seen every object.
	Collect    Op = "collect" // Collect the garbage.
	Get        Op = "get"
	GetShared  Op = "get shared"
	GetOften   Op = "get often" // Of a hundred objects only.
	List       Op = "list"
	ListShared Op = "list shared"
	await      Op = "await"
)

type request struct {
	Op     Op
	Marker string // For await.
}

// A Reading is the state of a process at the end of an operation.
type Reading struct {
	// CPU is user and system time on all threads, the collector's too. Like Wall,
	// it counts from just before the cache was made.
	CPU, Wall time.Duration
	// Heap is what has been allocated since then and not freed. Only after
	// Collect is all of it live.
	Heap int64
	// PeakRSS is the most that the whole process has had resident, and IdleRSS
	// what that was before the cache was made.
	PeakRSS, IdleRSS int64
	// ReadCPU is the nanoseconds of CPU for each object, if the operation reads.
	ReadCPU float64
}
