// Package logtail follows the logs of containers, and keeps the end of each for as long as somebody reads it.
package logtail

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/conn"
)

const (
	// MaxLines is how many lines are kept of one log, and maxLine how many bytes of each.
	MaxLines, maxLine = 500, 2000
	// idleAfter is how long a log is followed after it was last read.
	idleAfter = 30 * time.Second
	// reopenAfter is the wait before a log that has ended is asked for again.
	reopenAfter = 5 * time.Second
)

// A Container names one run of a container.
type Container struct {
	Namespace, Pod, Name string
	// Run changes when it starts anew.
	Run string
}

// A Tail is the end of a log at one time.
type Tail struct {
	Lines []Line
	// Err is why no more can be read. Loading says that there has been no answer yet.
	Err     error
	Loading bool
}

// A Line is one line of a log. Its number counts from the first that was read.
type Line struct {
	Number int
	Text   string
}

// Tails has the logs of one cluster. It is safe for concurrent use.
type Tails struct {
	conn    *conn.Conn
	changed func()
	start   func(Container, *log)
	stop    context.CancelFunc
	running sync.WaitGroup

	mu   sync.Mutex
	logs map[Container]*log
}

type log struct {
	Tail
	// idle ends it, unless it is read again.
	idle *time.Timer
}

// New returns tails that can be used until ctx ends. changed must not block. Close them after use.
func New(ctx context.Context, c *conn.Conn, changed func()) *Tails {
	ctx, stop := context.WithCancel(ctx)
	t := &Tails{conn: c, changed: changed, stop: stop, logs: map[Container]*log{}}
	t.start = func(of Container, l *log) {
		ctx, stop := context.WithCancel(ctx)
		l.idle = time.AfterFunc(idleAfter, stop)
		t.running.Go(func() { t.follow(ctx, of, l) })
	}
	return t
}

// Close stops following, and waits for that.
func (t *Tails) Close() {
	t.stop()
	t.running.Wait()
}

// Of returns the end of a log as it is now, and follows it from then on.
func (t *Tails) Of(c Container) Tail {
	t.mu.Lock()
	defer t.mu.Unlock()
	l := t.logs[c]
	if l == nil {
		l = &log{Tail: Tail{Loading: true}}
		t.logs[c] = l
		t.start(c, l)
	}
	l.idle.Reset(idleAfter)
	tail := l.Tail
	tail.Lines = slices.Clone(tail.Lines)
	return tail
}

func (t *Tails) follow(ctx context.Context, c Container, l *log) {
	for ctx.Err() == nil {
		err := t.read(ctx, c, l)
		t.edit(func() { l.Err, l.Loading = err, false })
		select {
		case <-ctx.Done():
		case <-time.After(reopenAfter):
		}
	}
	t.edit(func() {
		l.idle.Stop()
		delete(t.logs, c)
	})
}

func (t *Tails) read(ctx context.Context, c Container, l *log) error {
	stream, err := t.conn.FollowLog(ctx, c.Namespace, c.Pod, c.Name, MaxLines)
	if err != nil {
		return err
	}
	defer stream.Close()
	t.edit(func() { l.Err, l.Loading = nil, false })
	lines := bufio.NewReaderSize(stream, maxLine)
	for number := 0; ; number++ {
		start, more, err := lines.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		text := string(start)
		if more {
			// The cut may fall inside a secret value, which could then not be masked.
			text = text[:max(0, strings.LastIndexAny(text, " \t"))] + " …"
		}
		for more && err == nil {
			_, more, err = lines.ReadLine() // The next line meets the same error.
		}
		t.edit(func() {
			// A log that is opened again starts with its last lines.
			if number == 0 {
				l.Lines = nil
			}
			l.Lines = append(l.Lines[max(0, len(l.Lines)+1-MaxLines):], Line{number, text})
		})
	}
}

func (t *Tails) edit(edit func()) {
	t.mu.Lock()
	edit()
	t.mu.Unlock()
	t.changed()
}
