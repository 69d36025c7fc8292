package parallel

import "sync"

// A Signal tells any number of goroutines that something has happened. The zero value is ready.
type Signal struct {
	mu      sync.Mutex
	waiting chan struct{}
}

// Next returns a channel that the next call of Notify closes.
func (s *Signal) Next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting == nil {
		s.waiting = make(chan struct{})
	}
	return s.waiting
}

// Notify wakes all that wait. It does not block.
func (s *Signal) Notify() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting != nil {
		close(s.waiting)
		s.waiting = nil
	}
}
