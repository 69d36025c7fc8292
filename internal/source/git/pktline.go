package git

// The framing of git's protocol, as gitprotocol-common(5) and gitprotocol-pack(5) give it.

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

const (
	flushPacket     = "0000"
	delimiterPacket = "0001"
	lengthSize      = 4

	bandData, bandProgress, bandError = 1, 2, 3
)

var errNotGit = errors.New("the answer is not in git's protocol; check the URL")

// A refusal is what a server says in place of a pack.
type refusal string

func (r refusal) Error() string { return fmt.Sprintf("the server says %.200q", string(r)) }

// A message is a request that is being written.
type message struct{ bytes.Buffer }

func (m *message) line(words ...string) {
	text := strings.Join(words, " ") + "\n"
	fmt.Fprintf(m, "%04x%s", len(text)+lengthSize, text)
}

// readPacket returns the next packet, which is nil for a flush or a delimiter.
func readPacket(r *bufio.Reader) ([]byte, error) {
	var head [lengthSize]byte
	if _, err := io.ReadFull(r, head[:]); err != nil {
		return nil, brokeOff(err)
	}
	length, err := strconv.ParseUint(string(head[:]), 16, 16)
	if err != nil {
		return nil, errNotGit
	}
	if length < lengthSize {
		return nil, nil
	}
	packet := make([]byte, length-lengthSize)
	if _, err := io.ReadFull(r, packet); err != nil {
		return nil, brokeOff(err)
	}
	if text, ok := bytes.CutPrefix(packet, []byte("ERR ")); ok {
		return nil, refusal(bytes.TrimSpace(text))
	}
	return packet, nil
}

func brokeOff(err error) error {
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return fmt.Errorf("the answer broke off: %w", err)
}

// readLines returns the packets up to the next flush, as text.
func readLines(r *bufio.Reader) (lines []string, _ error) {
	const maxSize = 64 << 20
	for size := 0; size < maxSize; {
		packet, err := readPacket(r)
		if packet == nil {
			return lines, err
		}
		size += lengthSize + len(packet)
		lines = append(lines, strings.TrimSuffix(string(packet), "\n"))
	}
	return nil, fmt.Errorf("the list of its refs is larger than the limit of %d MiB", maxSize>>20)
}

// A packReader gives the pack in the answer to a fetch. It passes over the lines before that,
// which acknowledge commits and name the shallow ones, in either version of the protocol.
type packReader struct {
	r    *bufio.Reader
	rest []byte
	// began is set by the first data, and bare if that came without a side band.
	began, bare bool
}

func (p *packReader) Read(to []byte) (int, error) {
	for len(p.rest) == 0 {
		if !p.began {
			head, _ := p.r.Peek(lengthSize) // The read below meets the same error.
			p.bare = string(head) == "PACK"
			p.began = p.bare
		}
		if p.bare {
			return p.r.Read(to)
		}
		switch packet, err := readPacket(p.r); {
		case err != nil:
			return 0, err
		case packet == nil && p.began:
			return 0, io.EOF
		case len(packet) == 0, packet[0] == bandProgress:
		case packet[0] == bandData:
			p.rest, p.began = packet[1:], true
		case packet[0] == bandError:
			return 0, refusal(bytes.TrimSpace(packet[1:]))
		}
	}
	n := copy(to, p.rest)
	p.rest = p.rest[n:]
	return n, nil
}
