package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/source/remote"
)

// An sshTransport runs git-upload-pack once for each request, all over one connection.
type sshTransport struct {
	url         *url.URL
	credentials remote.Credentials
	client      *ssh.Client
}

func (t *sshTransport) greet(ctx context.Context) (lines []string, err error) {
	err = t.run(ctx, func(greeting []string, in io.Writer, _ *bufio.Reader) error {
		lines = greeting
		_, _ = io.WriteString(in, flushPacket) // This only says goodbye.
		return nil
	})
	return lines, err
}

func (t *sshTransport) ask(ctx context.Context, request []byte, read func(*bufio.Reader) error) error {
	return t.run(ctx, func(_ []string, in io.Writer, out *bufio.Reader) error {
		// A server that refuses the request may stop reading it, and its answer says why.
		_, _ = in.Write(request)
		return read(out)
	})
}

func (t *sshTransport) hangUp() {
	if t.client != nil {
		_ = t.client.Close() // All that was needed has been read.
		t.client = nil
	}
}

func (t *sshTransport) run(ctx context.Context, talk func(greeting []string, in io.Writer, out *bufio.Reader) error) error {
	if err := t.connect(ctx); err != nil {
		return err
	}
	client := t.client
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	defer func() { _ = session.Close() }() // All that was needed has been read.
	in, inErr := session.StdinPipe()
	stdout, outErr := session.StdoutPipe()
	stderr, errErr := session.StderrPipe()
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		return err
	}
	_ = session.Setenv("GIT_PROTOCOL", "version=2") // A server that refuses this speaks version 0.
	if err := session.Start(service + " " + quote(t.url.Path)); err != nil {
		return err
	}
	out := bufio.NewReader(stdout)
	greeting, err := readLines(out)
	if err == nil {
		err = talk(greeting, in, out)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		const maxComplaint = 1 << 10
		if said, _ := io.ReadAll(io.LimitReader(stderr, maxComplaint)); len(said) > 0 {
			return refusal(strings.TrimSpace(string(said)))
		}
	}
	return err
}

// quote makes a path one word for the server's shell, and no option.
func quote(path string) string {
	if strings.HasPrefix(path, "/~") {
		path = path[1:]
	} else if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

func (t *sshTransport) connect(ctx context.Context) error {
	if t.client != nil {
		return nil
	}
	host := lookUpHost(t.url)
	config := &ssh.ClientConfig{User: host.user}
	dir, meant := t.credentials.DirFor(t.url)
	if err := host.trust(config, dir); err != nil {
		return err
	}
	if !meant {
		dir = ""
	}
	signers, release, err := host.signers(dir)
	if err != nil {
		return err
	}
	defer release()
	config.Auth = []ssh.AuthMethod{ssh.PublicKeys(signers...)}

	conn, err := access.Dial(ctx, "tcp", host.address)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	secured, channels, requests, err := ssh.NewClientConn(conn, host.address, config)
	if err != nil && strings.Contains(err.Error(), "unable to authenticate") {
		return fmt.Errorf("the server accepts none of %d keys for the user %q; add one to the SSH agent, or give %s in --credentials",
			len(signers), host.user, remote.PrivateKey)
	} else if err != nil {
		return err
	}
	t.client = ssh.NewClient(secured, channels, requests)
	return nil
}
