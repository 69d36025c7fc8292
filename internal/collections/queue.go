package collections

import "iter"

// A Queue is first in, first out. Unlike a slice it grows without leaving garbage,
// and gives back its memory as it empties. The zero value is empty.
type Queue[T any] struct{ chunks [][]T }

// IsEmpty reports whether there is nothing to pop.
func (q *Queue[T]) IsEmpty() bool { return len(q.chunks) == 0 }

// Push adds a value at the end.
func (q *Queue[T]) Push(v T) {
	const chunkSize = 512
	if q.IsEmpty() {
		q.chunks = [][]T{nil}
	} else if len(q.chunks[len(q.chunks)-1]) == chunkSize {
		q.chunks = append(q.chunks, make([]T, 0, chunkSize))
	}
	last := &q.chunks[len(q.chunks)-1]
	*last = append(*last, v)
}

// Drain pops and yields each value, until the queue is empty or the loop ends.
func (q *Queue[T]) Drain() iter.Seq[T] {
	return func(yield func(T) bool) {
		for !q.IsEmpty() {
			if !yield(q.pop()) {
				return
			}
		}
	}
}

func (q *Queue[T]) pop() T {
	first := q.chunks[0]
	v := first[0]
	clear(first[:1])
	if q.chunks[0] = first[1:]; len(first) == 1 {
		q.chunks[0], q.chunks = nil, q.chunks[1:]
	}
	return v
}
