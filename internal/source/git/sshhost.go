package git

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	sshconfig "github.com/kevinburke/ssh_config"
	"github.com/skeema/knownhosts"
	sshagent "github.com/xanzy/ssh-agent"
	"golang.org/x/crypto/ssh"

	"github.com/kubetend/tend/internal/source/remote"
)

// An sshHost is a server, with what the user's ~/.ssh has for it.
type sshHost struct {
	address, user        string
	keyFiles, knownHosts []string
}

func lookUpHost(u *url.URL) sshHost {
	host := sshHost{knownHosts: []string{"/etc/ssh/ssh_known_hosts"}}
	setting := func(string) string { return "" }
	if home, err := os.UserHomeDir(); err == nil {
		dir := filepath.Join(home, ".ssh")
		text, _ := os.ReadFile(filepath.Join(dir, "config")) // Without one, the defaults apply.
		if config, err := sshconfig.Decode(bytes.NewReader(text)); err == nil {
			setting = func(key string) string {
				value, _ := config.Get(u.Hostname(), key)
				return strings.ReplaceAll(value, "%h", u.Hostname())
			}
		}
		if file := setting("IdentityFile"); file != "" {
			host.keyFiles = []string{strings.Replace(file, "~/", home+"/", 1)}
		}
		for _, name := range []string{"id_ed25519", "id_ecdsa", "id_rsa"} {
			host.keyFiles = append(host.keyFiles, filepath.Join(dir, name))
		}
		host.knownHosts = append(host.knownHosts, filepath.Join(dir, remote.KnownHosts))
	}
	host.address = net.JoinHostPort(cmp.Or(setting("HostName"), u.Hostname()), cmp.Or(u.Port(), setting("Port"), "22"))
	host.user = cmp.Or(u.User.Username(), setting("User"), "git")
	return host
}

// trust has config accept only the keys that known_hosts has for the host. That of dir, if
// there is one, takes the place of the user's.
func (h sshHost) trust(config *ssh.ClientConfig, dir string) error {
	missing := func(path string) bool {
		_, err := os.Stat(path)
		return err != nil
	}
	files := slices.DeleteFunc(h.knownHosts, missing)
	if own := filepath.Join(dir, remote.KnownHosts); dir != "" && !missing(own) {
		files = []string{own}
	}
	known, err := knownhosts.NewDB(files...)
	if err != nil {
		return fmt.Errorf("reading known_hosts: %w", err)
	}
	// Left to itself, the server may show a key of a type that the file lacks.
	if config.HostKeyAlgorithms = known.HostKeyAlgorithms(h.address); len(config.HostKeyAlgorithms) == 0 {
		return fmt.Errorf("known_hosts has no key for %s; check the one that ssh-keyscan prints, and add it to known_hosts in --credentials or ~/.ssh",
			knownhosts.Normalize(h.address))
	}
	config.HostKeyCallback = func(name string, address net.Addr, key ssh.PublicKey) error {
		err := known.HostKeyCallback()(name, address, key)
		if knownhosts.IsHostKeyChanged(err) {
			return fmt.Errorf("the host's key %s is not the one in known_hosts; find out why before you replace that", ssh.FingerprintSHA256(key))
		}
		return err
	}
	return nil
}

// signers returns the key in dir, or else those of the agent and of ~/.ssh. They work until release is called.
func (h sshHost) signers(dir string) (signers []ssh.Signer, release func(), err error) {
	release = func() {}
	if dir != "" {
		signer, err := readKey(filepath.Join(dir, remote.PrivateKey))
		if !errors.Is(err, fs.ErrNotExist) {
			return []ssh.Signer{signer}, release, err
		}
	}
	if agent, conn, err := sshagent.New(); err == nil {
		signers, _ = agent.Signers() // An agent that fails has no keys.
		if conn != nil {
			release = func() { _ = conn.Close() }
		}
	}
	for _, file := range h.keyFiles {
		if signer, err := readKey(file); err == nil {
			signers = append(signers, signer)
		}
	}
	return signers, release, nil
}

func readKey(path string) (ssh.Signer, error) {
	pem, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(pem)
	if err != nil {
		return nil, fmt.Errorf("%s is no private key, or has a passphrase; give one without, or use the SSH agent", path)
	}
	return signer, nil
}
