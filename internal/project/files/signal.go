package files

import "sync"

// A signal tells any number of goroutines that something has happened. The zero value is ready.
type signal struct {
	mu      sync.Mutex
	waiting chan struct{}
}

// next returns a channel that the next call of notify closes.
func (s *signal) next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting == nil {
		s.waiting = make(chan struct{})
	}
	return s.waiting
}

func (s *signal) notify() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.waiting != nil {
		close(s.waiting)
		s.waiting = nil
	}
}
