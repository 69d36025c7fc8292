// Package shard divides an operator's parents among its replicas.
//
// A parent's shard follows from its name, so nothing is written to say where it belongs. The replicas hold
// the operator's own Lease jointly. That tells them of each other, and keeps out any replica that divides the
// parents in another way. Each shard has a further Lease, so it has one writer even while the replicas
// disagree on who is present.
package shard

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strconv"

	"github.com/kubetend/tend/internal/lease"
)

// Max is the most shards that an operator can have.
const Max = 64

// Of returns the shard of a parent. Replicas of any age must agree on it.
func Of(namespace, name string, shards int) int {
	sum := sha256.Sum256([]byte(namespace + "/" + name))
	return int(binary.BigEndian.Uint64(sum[:]) % uint64(shards))
}

// LeaseName returns the name of one shard's Lease.
func LeaseName(operator string, shard int) string { return operator + ".shard-" + strconv.Itoa(shard) }

// A Share is some of an operator's shards.
type Share struct {
	shards int
	held   uint64
}

// All is the share of an operator without shards.
func All() Share { return Share{shards: 1, held: 1} }

// shareOf returns the shards that are due to the replica of a rank.
func shareOf(rank lease.Rank, shards int) Share {
	s := Share{shards: shards}
	for shard := rank.Index; shard < shards; shard += rank.Of {
		s = s.with(shard)
	}
	return s
}

func (s Share) with(shard int) Share { return Share{s.shards, s.held | 1<<shard} }

// Includes reports whether the share has a shard.
func (s Share) Includes(shard int) bool { return s.held&(1<<shard) != 0 }

// Len returns how many shards it has.
func (s Share) Len() int { return bits.OnesCount64(s.held) }

// Has reports whether a parent is in one of the shards.
func (s Share) Has(namespace, name string) bool {
	return s.Len() == s.shards || s.Includes(Of(namespace, name, s.shards))
}

// Shards returns the numbers of the shards.
func (s Share) Shards() (all []int) {
	for shard := range s.shards {
		if s.Includes(shard) {
			all = append(all, shard)
		}
	}
	return all
}
