package ui

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/backoff"
)

const (
	eventStream = "text/event-stream"
	// heartbeat is how often a page hears from the server, even if nothing changes. Its script counts on that.
	heartbeat = 3 * time.Second
	// gather is how long changes gather before a page is rendered again, at least.
	gather = 40 * time.Millisecond
	// renderPatience is how long one render waits for the cluster. What comes later is a change.
	renderPatience = 200 * time.Millisecond
)

// changes tells any number of pages that something has changed. The zero value is ready.
type changes struct {
	mu      sync.Mutex
	pending chan struct{}
}

// next is closed with the next change.
func (c *changes) next() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pending == nil {
		c.pending = make(chan struct{})
	}
	return c.pending
}

func (c *changes) announce() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pending != nil {
		close(c.pending)
		c.pending = nil
	}
}

// stream sends the body of a page, and then each change of it, until the request ends.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, render renderer) {
	w.Header().Set("Content-Type", eventStream)
	var (
		sent     []string
		lastSent time.Time
	)
	for r.Context().Err() == nil {
		changed, began := s.changes.next(), time.Now()
		patience, cancel := context.WithTimeout(r.Context(), renderPatience)
		body, err := render(patience, r).Body()
		if cancel(); err != nil {
			return
		}
		if lines := strings.Split(body, "\n"); !slices.Equal(lines, sent) || time.Since(lastSent) >= heartbeat {
			message, _ := json.Marshal(delta(sent, lines)) // It has only strings and numbers.
			if _, err := fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", message); err != nil || http.NewResponseController(w).Flush() != nil {
				return
			}
			sent, lastSent = lines, time.Now()
		}
		pause := max(gather, min(time.Since(began), 4*gather))
		select {
		case <-r.Context().Done():
		case <-time.After(time.Until(lastSent.Add(heartbeat))):
		case <-changed:
			backoff.Policy{First: pause, Longest: pause}.Wait(r.Context(), 1, nil)
		}
	}
}

// A piece of a new text is either so many lines of the old one from an index on, or a new line.
type piece struct {
	From  int    `json:"from,omitempty"`
	Count int    `json:"count,omitempty"`
	Line  string `json:"line,omitempty"`
}

// delta returns the pieces that make one text of another. It takes time in proportion to their length.
func delta(old, lines []string) (pieces []piece) {
	index := make(map[string]int, len(old))
	for i, line := range slices.Backward(old) {
		index[line] = i
	}
	for _, line := range lines {
		if n := len(pieces); n > 0 && pieces[n-1].Count > 0 {
			if next := pieces[n-1].From + pieces[n-1].Count; next < len(old) && old[next] == line {
				pieces[n-1].Count++
				continue
			}
		}
		if i, ok := index[line]; ok {
			pieces = append(pieces, piece{From: i, Count: 1})
		} else {
			pieces = append(pieces, piece{Line: line})
		}
	}
	return pieces
}
