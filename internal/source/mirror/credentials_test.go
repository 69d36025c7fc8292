package mirror_test

import (
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh/agent"

	"github.com/kubetend/tend/internal/source/mirror"
	"github.com/kubetend/tend/internal/testing/gittest"
)

func login(t *testing.T) mirror.Options {
	return mirror.Options{Credentials: write(t, t.TempDir(), files{"username": "ann", "password": "hunter2\n"})}
}

func refuseLogins(t *testing.T, gate *gittest.Gate) {
	gate.Intercept(func(_ http.ResponseWriter, req *http.Request) bool {
		if req.Header.Get("Authorization") != "" {
			t.Errorf("%s has a login", req.URL)
		}
		return false
	})
}

func TestARotatedTokenIsReadByTheNextFetch(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	registry := gittest.NewRegistry(t)
	for _, tc := range []struct {
		gate          *gittest.Gate
		url, revision string
	}{
		{&server.Gate, repo.URL, repo.Commit(files{"a": "a"})},
		{&registry.Gate, registry.URL + "/shop:v1", registry.PushFlux("shop", "v1", files{"a": "a"})},
	} {
		o := login(t)
		m := open(t, tc.url, o)
		tc.gate.RequireLogin("ann", "hunter2")
		wantUpdate(t, m, "", tc.revision)
		tc.gate.RequireLogin("ann", "hunter3")
		wantFailure(t, m, "401")
		write(t, o.Credentials, files{"password": "hunter3"})
		wantUpdate(t, m, "", tc.revision)
	}
}

func TestCredentialsGoOnlyToTheirOwnHost(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	foreign, other := gittest.NewRepo(t, "shop")
	commit := foreign.Commit(files{"a": "a"})
	server.RequireLogin("ann", "hunter2")
	refuseLogins(t, &other.Gate)

	wantUpdate(t, open(t, repo.URL, login(t)), "", repo.Submodule("lib", foreign.URL, commit))

	o := login(t)
	o.Named, o.CredentialsFor = true, repositoryAt(t, repo.URL)
	wantUpdate(t, open(t, foreign.URL, o), "", commit)

	server.Intercept(func(w http.ResponseWriter, req *http.Request) bool {
		http.Redirect(w, req, other.URL+req.URL.RequestURI(), http.StatusFound)
		return true
	})
	wantUpdate(t, open(t, repo.URL, login(t)), "", commit)

	other.Intercept(nil)
	other.RequireLogin("bob", "hunter4")
	write(t, filepath.Join(o.Credentials, strings.TrimPrefix(other.URL, "http://")), files{"username": "bob", "password": "hunter4"})
	wantUpdate(t, open(t, foreign.URL, o), "", commit)
}

func TestGitsCredentialHelperIsAsked(t *testing.T) {
	repo, server := gittest.NewRepo(t, "shop")
	server.RequireLogin("ann", "hunter2")
	home := write(t, t.TempDir(), files{
		"config":           "[credential]\n\thelper = store\n",
		".git-credentials": strings.Replace(server.URL, "://", "://ann:hunter2@", 1) + "\n",
	})
	t.Setenv("HOME", home)
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(home, "config"))
	wantUpdate(t, open(t, repo.URL, mirror.Options{}), "", repo.Commit(files{"a": "a"}))
}

func TestDockersStoreIsAsked(t *testing.T) {
	registry := gittest.NewRegistry(t)
	registry.RequireLogin("ann", "hunter2")
	host := strings.TrimPrefix(registry.URL, "oci://")
	t.Setenv("DOCKER_CONFIG", write(t, t.TempDir(), files{"config.json": `{"auths":{"` + host + `":{"username":"ann","password":"hunter2"}}}`}))
	wantUpdate(t, open(t, registry.URL+"/shop:v1", mirror.Options{}), "", registry.PushFlux("shop", "v1", files{"a": "a"}))
}

func TestAHostIsCheckedByAnyOneOfItsKeys(t *testing.T) {
	t.Parallel()
	repo, server := gittest.NewRepo(t, "shop")
	commit, door, stranger := repo.Commit(files{"a": "a"}), server.SSH(), server.SSH()
	with := func(key, knownHosts string) *mirror.Mirror {
		return open(t, door.URL(repo), mirror.Options{Credentials: write(t, t.TempDir(), files{"ssh-privatekey": key, "known_hosts": knownHosts})})
	}
	for _, line := range door.KnownHosts {
		wantUpdate(t, with(door.PrivateKey, line), "", commit)
	}
	wantFailure(t, with(door.PrivateKey, stranger.KnownHosts[0]), "known_hosts has no key for")
	host, _, _ := strings.Cut(door.KnownHosts[0], " ")
	_, otherKey, _ := strings.Cut(stranger.KnownHosts[0], " ")
	wantFailure(t, with(door.PrivateKey, host+" "+otherKey), "is not the one in known_hosts")
	wantFailure(t, with(stranger.PrivateKey, door.KnownHosts[0]), "accepts none")
}

func TestTheSSHAgentIsAsked(t *testing.T) {
	repo, server := gittest.NewRepo(t, "shop")
	door, keys := server.SSH(), agent.NewKeyring()
	check(t, keys.Add(agent.AddedKey{PrivateKey: door.Key}))
	home := write(t, t.TempDir(), files{".ssh/known_hosts": door.KnownHosts[0]})
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", filepath.Join(home, "agent"))
	check(t, err)
	var wg sync.WaitGroup
	defer wg.Wait()
	defer func() { check(t, listener.Close()) }()
	wg.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = agent.ServeAgent(keys, conn) // It ends with the connection.
		}
	})
	t.Setenv("HOME", home)
	t.Setenv("SSH_AUTH_SOCK", listener.Addr().String())
	wantUpdate(t, open(t, door.URL(repo), mirror.Options{}), "", repo.Commit(files{"a": "a"}))
}
