package console

import (
	"encoding/json"
	"io"
	"log/slog"
	"strings"

	"github.com/kubetend/tend/internal/words"
)

// A Device is what is at the far end of a [Stream]. Each can do all that the
// one before it can.
type Device int

const (
	// Pipe is a program or a file.
	Pipe Device = iota
	// Dumb is a terminal that knows no escape sequences.
	Dumb
	// Monochrome is a terminal that can redraw a line.
	Monochrome
	// Color is a terminal on which colour is welcome too.
	Color
)

// A Stream is an output that takes whole lines, and escapes them. It is for one
// goroutine at a time.
type Stream struct {
	w      io.Writer
	device Device
	err    error
}

// NewStream returns a stream that writes to w, as suits the device.
func NewStream(w io.Writer, d Device) *Stream { return &Stream{w: w, device: d} }

// Terminal reports whether a person reads the stream, rather than a program.
func (s *Stream) Terminal() bool { return s.device != Pipe }

// Err returns the first failure to write. Nothing is written after it.
func (s *Stream) Err() error { return s.err }

// Line writes the spans as one line.
func (s *Stream) Line(spans ...Span) { s.write(s.render(spans...) + "\n") }

// Text writes whole lines that a program may read, so that only a terminal gets them escaped.
func (s *Stream) Text(text string) {
	if !s.Terminal() {
		s.write(text)
		return
	}
	for line := range strings.Lines(text) {
		s.Line(Plain(strings.TrimSuffix(line, "\n")))
	}
}

// JSON writes v, indented.
func (s *Stream) JSON(v any) {
	var encoded, escaped strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(v); err != nil {
		s.err = err
		return
	}
	for line := range strings.Lines(encoded.String()) {
		escaped.WriteString(words.EscapeJSON(strings.TrimSuffix(line, "\n")) + "\n")
	}
	s.write(escaped.String())
}

// A LogFormat is how a log record is spelled.
type LogFormat int

// The formats, which are those of package slog.
const (
	TextLog LogFormat = iota
	JSONLog
)

// Logger returns a logger that writes a line for each record. It is safe for
// concurrent use, as long as nothing else uses the stream.
func (s *Stream) Logger(format LogFormat) *slog.Logger {
	if format == JSONLog {
		return slog.New(slog.NewJSONHandler(records{s.w, words.EscapeJSON}, nil))
	}
	return slog.New(slog.NewTextHandler(records{s.w, words.Escape}, nil))
}

// records escapes the output of a slog handler, which writes one whole record at a time. A
// failure costs only that record, as a disk that is full may have room again.
type records struct {
	w      io.Writer
	escape func(string) string
}

func (r records) Write(record []byte) (int, error) {
	_, err := io.WriteString(r.w, r.escape(strings.TrimSuffix(string(record), "\n"))+"\n")
	return len(record), err
}

func (s *Stream) render(spans ...Span) string {
	var b strings.Builder
	for _, span := range spans {
		text := words.Escape(span.text)
		if s.device == Color && span.style != "" && text != "" {
			text = "\x1b[" + span.style + "m" + text + "\x1b[0m"
		}
		b.WriteString(text)
	}
	return b.String()
}

func (s *Stream) write(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.w, text)
	}
}
