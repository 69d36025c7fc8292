package git

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-git/go-git/v5/plumbing"
)

// A transport reaches git-upload-pack on a server.
type transport interface {
	// greet returns the lines that the server starts with.
	greet(ctx context.Context) ([]string, error)
	// ask sends a request, and hands the answer to read.
	ask(ctx context.Context, request []byte, read func(*bufio.Reader) error) error
	// hangUp drops the connections and the credentials. The transport can be used again.
	hangUp()
}

// A client is a [server] across the network. It speaks version 2 of the protocol, in which any commit
// can be asked for and only the wanted refs are listed, or else version 0.
type client struct {
	transport
	// capabilities are nil until the server has greeted, and again after a failure. As they are
	// kept, a poll in version 2 is one request.
	capabilities []string
	version2     bool
}

// greet learns the capabilities, and in version 0 the refs too.
func (c *client) greet(ctx context.Context) (refs, error) {
	c.capabilities = nil
	lines, err := c.transport.greet(ctx)
	if err != nil {
		return nil, err
	}
	if len(lines) > 0 && lines[0] == "version 1" {
		lines = lines[1:]
	}
	capabilities := []string{}
	if c.version2 = len(lines) > 0 && lines[0] == "version 2"; c.version2 {
		for _, line := range lines[1:] {
			capabilities = append(capabilities, strings.Fields(strings.TrimPrefix(line, "fetch="))...)
		}
		lines = nil
	} else if len(lines) > 0 {
		first, rest, _ := strings.Cut(lines[0], "\x00")
		lines[0], capabilities = first, append(capabilities, strings.Fields(rest)...)
	}
	if slices.Contains(capabilities, "object-format=sha256") {
		return nil, errors.New("it names its objects by SHA-256, which tend cannot read; use a repository with SHA-1")
	}
	c.capabilities = capabilities
	return parseRefs(lines)
}

func (c *client) can(capability string) bool { return slices.Contains(c.capabilities, capability) }

func (c *client) list(ctx context.Context, prefixes []string) (found refs, err error) {
	if c.capabilities != nil && c.version2 {
		// A server that has been moved or replaced has to be greeted again.
		if found, err = c.listRefs(ctx, prefixes); err == nil || ctx.Err() != nil {
			return found, err
		}
	}
	if found, err = c.greet(ctx); err != nil || !c.version2 {
		return found, err
	}
	return c.listRefs(ctx, prefixes)
}

func (c *client) listRefs(ctx context.Context, prefixes []string) (refs, error) {
	var m message
	m.line("command=ls-refs")
	m.WriteString(delimiterPacket)
	m.line("peel")
	for _, prefix := range prefixes {
		m.line("ref-prefix", prefix)
	}
	m.WriteString(flushPacket)
	var lines []string
	err := c.ask(ctx, m.Bytes(), func(r *bufio.Reader) (err error) {
		lines, err = readLines(r)
		return err
	})
	if err != nil {
		c.capabilities = nil
		return nil, err
	}
	return parseRefs(lines)
}

func (c *client) fetch(ctx context.Context, req request, into *objects) error {
	if c.capabilities == nil {
		if _, err := c.greet(ctx); err != nil {
			return err
		}
	}
	err := c.fetchPack(ctx, req, into)
	if _, refused := errors.AsType[refusal](err); refused && !c.version2 {
		err = c.fetchHistory(ctx, req, into, err)
	}
	if err != nil {
		c.capabilities = nil
	}
	return err
}

// fetchHistory is for a server that gives only the tips of its refs. The wanted commit may lie below those.
func (c *client) fetchHistory(ctx context.Context, req request, into *objects, refused error) error {
	const depth = 1000
	found, err := c.greet(ctx)
	if err != nil {
		return err
	}
	tips := found.tips()
	if len(tips) == 0 {
		return refused
	}
	if err := c.fetchPack(ctx, request{wants: tips, depth: depth, onlyCommits: req.onlyCommits}, into); err != nil {
		return err
	}
	if _, err := into.commit(req.wants[0]); err != nil {
		return refused
	}
	return nil
}

func (c *client) fetchPack(ctx context.Context, req request, into *objects) error {
	return c.ask(ctx, c.encode(req), func(r *bufio.Reader) error {
		// The limit is on the wire too, where progress and objects that are passed over would escape it.
		answer := bufio.NewReader(io.LimitReader(r, 2*into.files.Limits.TotalSize))
		return into.readPack(&packReader{r: answer}, req.onlyCommits)
	})
}

// encode writes a whole negotiation at once, since all that the client has is one commit.
func (c *client) encode(req request) []byte {
	features := []string{"ofs-delta", "no-progress"}
	if req.checkedOut {
		// Only for a thin pack does git leave out the files of a shallow commit.
		features = append(features, "thin-pack")
	}
	filters := req.onlyCommits && c.can("filter")

	var m message
	wants := req.wants
	if c.version2 {
		m.line("command=fetch")
		m.WriteString(delimiterPacket)
		for _, feature := range features {
			m.line(feature)
		}
	} else {
		// Azure DevOps refuses a client without multi_ack.
		features = append(features, "multi_ack", "multi_ack_detailed", "side-band-64k", "shallow")
		if filters {
			features = append(features, "filter")
		}
		features = slices.DeleteFunc(features, func(f string) bool { return !c.can(f) })
		m.line(append([]string{"want", wants[0].String()}, features...)...)
		wants = wants[1:]
	}
	for _, want := range wants {
		m.line("want", want.String())
	}
	if c.can("shallow") {
		if req.checkedOut {
			m.line("shallow", req.have.String())
		}
		m.line("deepen", strconv.Itoa(req.depth))
	}
	if filters {
		m.line("filter", "blob:none")
	}
	if !c.version2 {
		m.WriteString(flushPacket)
	}
	if req.have != plumbing.ZeroHash {
		m.line("have", req.have.String())
	}
	m.line("done")
	if c.version2 {
		m.WriteString(flushPacket)
	}
	return m.Bytes()
}
