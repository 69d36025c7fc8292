package gittest

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"
)

// An SSH is a second door to the repositories of a [Server].
type SSH struct {
	// Key is the one that the server accepts, and PrivateKey the same in PEM.
	Key        ed25519.PrivateKey
	PrivateKey string
	// KnownHosts has a line of known_hosts for each of the host's two keys.
	KnownHosts []string

	server  *Server
	address string
}

// SSH starts to serve the repositories over SSH too, until the test ends.
func (s *Server) SSH() *SSH {
	s.t.Helper()
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	check(s.t, err)
	door := &SSH{server: s, address: listener.Addr().String()}
	signerOf := func(key crypto.Signer, err error) ssh.Signer {
		check(s.t, err)
		signer, err := ssh.NewSignerFromSigner(key)
		check(s.t, err)
		return signer
	}
	_, door.Key, err = ed25519.GenerateKey(nil)
	user := signerOf(door.Key, err).PublicKey().Marshal()
	block, err := ssh.MarshalPrivateKey(door.Key, "")
	check(s.t, err)
	door.PrivateKey = string(pem.EncodeToMemory(block))

	config := &ssh.ServerConfig{PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if !bytes.Equal(key.Marshal(), user) {
			return nil, errors.New("unknown key")
		}
		return &ssh.Permissions{}, nil
	}}
	_, edKey, err := ed25519.GenerateKey(nil)
	for _, host := range []ssh.Signer{signerOf(edKey, err), signerOf(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))} {
		config.AddHostKey(host)
		door.KnownHosts = append(door.KnownHosts, knownhosts.Line([]string{door.address}, host.PublicKey())+"\n")
	}

	var wg sync.WaitGroup
	s.t.Cleanup(func() {
		_ = listener.Close()
		wg.Wait()
	})
	wg.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			wg.Go(func() { door.serve(conn, config, &wg) })
		}
	})
	return door
}

// URL returns that of a repository.
func (s *SSH) URL(r *Repo) string { return "ssh://git@" + s.address + "/" + r.name }

func (s *SSH) serve(conn net.Conn, config *ssh.ServerConfig, wg *sync.WaitGroup) {
	defer func() { _ = conn.Close() }()
	_, channels, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	wg.Go(func() { ssh.DiscardRequests(requests) })
	for opening := range channels {
		if channel, requests, err := opening.Accept(); err == nil {
			wg.Go(func() { s.session(channel, requests, wg) })
		}
	}
}

// session runs git-upload-pack, whatever the command.
func (s *SSH) session(channel ssh.Channel, requests <-chan *ssh.Request, wg *sync.WaitGroup) {
	defer func() { _ = channel.Close() }()
	env := isolation()
	for request := range requests {
		wantsVersion2 := request.Type == "env" && !s.server.speaksVersion0()
		_ = request.Reply(wantsVersion2 || request.Type == "exec", nil)
		if wantsVersion2 {
			env = append(env, "GIT_PROTOCOL=version=2")
		}
		var payload struct{ Command string }
		if request.Type != "exec" || ssh.Unmarshal(request.Payload, &payload) != nil {
			continue
		}
		_, path, _ := strings.Cut(payload.Command, " ")
		cmd := exec.CommandContext(s.server.t.Context(), s.server.git, "upload-pack", filepath.Join(s.server.root, strings.Trim(path, "'")))
		cmd.Env, cmd.Stdout, cmd.Stderr = env, channel, channel.Stderr()
		if in, err := cmd.StdinPipe(); err == nil {
			wg.Go(func() {
				_, _ = io.Copy(in, channel)
				_ = in.Close()
			})
			_ = cmd.Run() // The client hears of a failure on stderr.
		}
		return
	}
}
