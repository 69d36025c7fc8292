package chaos

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A hold is a version of a Lease that names a holder.
type hold struct {
	revision int64
	pid      int
}

// terms are the holds of one Lease, in the order of their revisions.
type terms []hold

func (t terms) find(revision int64) (int, bool) {
	return slices.BinarySearchFunc(t, revision, func(h hold, r int64) int { return cmp.Compare(h.revision, r) })
}

// holderAt returns the last process to have held the Lease by a revision, or 0.
func (t terms) holderAt(revision int64) int {
	if after, _ := t.find(revision + 1); after > 0 {
		return t[after-1].pid
	}
	return 0
}

func (t terms) handovers() (count int) {
	for i := 1; i < len(t); i++ {
		if t[i].pid != t[i-1].pid {
			count++
		}
	}
	return count
}

// termsOf returns under what a judge has the terms of a Lease. A namespace has only one, but for those of shards.
func termsOf(home, lease string) string {
	if _, shard, ok := strings.Cut(lease, ".shard-"); ok {
		return home + "/" + shard
	}
	return home
}

// sawLease takes a version of the Lease of a namespace, in any order. An identity
// has the form command/host/pid/token, and is empty while the Lease is free.
func (j *judge) sawLease(home string, revision int64, identity string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.revision = max(j.revision, revision)
	if identity == "" {
		return
	}
	h := hold{revision: revision}
	if parts := strings.Split(identity, "/"); len(parts) == 4 {
		h.pid, _ = strconv.Atoi(parts[2]) // a stranger is 0, which no replica is
	}
	if i, known := j.terms[home].find(revision); !known {
		j.terms[home] = slices.Insert(j.terms[home], i, h)
	}
}

// leader returns the last process to have held the Lease of a namespace, or 0.
func (j *judge) leader(home string) int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.terms[home].holderAt(j.revision)
}

// present returns a revision that the cluster has come to.
func (j *judge) present() int64 {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.revision
}
