package plaintext

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/testing/sopstest"
	"github.com/kubetend/tend/internal/vars"
)

func TestOrdinaryFileCostsNoAllocation(t *testing.T) {
	r, content := NewReader(), []byte("script: echo ${HOME} $$ ENC[x]\n")
	if n := testing.AllocsPerRun(10, func() {
		if text, err := r.YAML(t.Context(), "a.yaml", content); err != nil || &text.Content[0] != &content[0] || text.StandIn != nil {
			t.Errorf("got %q, %v", text, err)
		}
	}); n > 0 {
		t.Errorf("got %v allocations", n)
	}
}

func TestKeyThatAppearsIsUsedOnceARetryIsDueAndThenNoLongerNeeded(t *testing.T) {
	key, keyFile := sopstest.NewKey(), filepath.Join(t.TempDir(), "keys.txt")
	content := []byte(sopstest.Encrypt(t, "a.yaml", "a: b\nc_unencrypted: ${tend.X}", "--age", key.Recipient))
	t.Setenv("SOPS_AGE_KEY_FILE", keyFile)
	r, now := NewReader(), time.Now()
	read := func(after time.Duration, value string, want error) {
		t.Helper()
		now = now.Add(after)
		r.Begin(now)
		r.SetVariables(vars.Set{Values: map[string]vars.Value{"X": {Text: value}}})
		if _, err := r.YAML(t.Context(), "a.yaml", content); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
		r.Forget()
	}
	read(0, "1", decrypt.ErrNoKey)
	read(time.Second, "1", decrypt.ErrNoKey)
	if err := os.WriteFile(keyFile, []byte(key.Identity), 0o600); err != nil {
		t.Fatal(err)
	}
	read(time.Second, "1", decrypt.ErrNoKey)
	read(time.Second, "1", nil)
	if err := os.Remove(keyFile); err != nil {
		t.Fatal(err)
	}
	read(time.Hour, "2", nil)
	r.Forget()
	read(0, "2", decrypt.ErrNoKey)
}

func TestResultIsWorkedOutOnceHoweverManyAsk(t *testing.T) {
	var (
		m     memo[int32]
		calls atomic.Int32
		wg    sync.WaitGroup
	)
	for range 8 {
		wg.Go(func() {
			if got, _ := m.get(t.Context(), key{}, func() (int32, error) { return calls.Add(1), nil }); got != 1 {
				t.Errorf("got the result of call %d", got)
			}
		})
	}
	wg.Wait()
}
