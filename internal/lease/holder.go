package lease

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
)

// These carry the fields of a [Holder] that it announces.
const (
	annotationChecksum   = "kubetend.io/checksum"
	annotationStaleSince = "kubetend.io/stale-since"
	annotationStaleCause = "kubetend.io/stale-cause"
)

// A Holder is the process that holds a lease.
type Holder struct {
	// Command is what it does, such as "sync".
	Command string
	Host    string
	PID     int
	Since   time.Time
	// Checksum is what it has announced, if anything.
	Checksum string
	// StaleCause is why it cannot fetch its files, if so. StaleSince is when it last could.
	StaleCause string
	StaleSince time.Time
}

// String says who the holder is and where to find it.
func (h Holder) String() string {
	if h.Command == "" {
		return h.Host
	}
	return fmt.Sprintf("tend %s on %s (pid %d)", h.Command, h.Host, h.PID)
}

// identity returns "command/host/pid/token". The token tells apart two holders
// in one process, and two containers with one host name.
func identity(command, token string) string {
	host, err := os.Hostname()
	if err != nil {
		host = "an unknown host"
	}
	return fmt.Sprintf("%s/%s/%d/%s", command, host, os.Getpid(), token)
}

// holderOf returns nil for a lease that is free. An identity in another form
// than ours is given whole as the host.
func holderOf(object *coordinationv1.Lease) *Holder {
	spec := object.Spec
	if spec.HolderIdentity == nil || *spec.HolderIdentity == "" {
		return nil
	}
	h := &Holder{Host: *spec.HolderIdentity}
	if parts := strings.Split(h.Host, "/"); len(parts) == 4 {
		if pid, err := strconv.Atoi(parts[2]); err == nil {
			h.Command, h.Host, h.PID = parts[0], parts[1], pid
			h.Checksum, h.StaleCause = object.Annotations[annotationChecksum], object.Annotations[annotationStaleCause]
			h.StaleSince, _ = time.Parse(time.RFC3339, object.Annotations[annotationStaleSince]) // Without one, it is zero.
		}
	}
	if spec.AcquireTime != nil {
		h.Since = spec.AcquireTime.Time
	}
	return h
}
