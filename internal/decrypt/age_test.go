package decrypt

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/testing/sopstest"
)

func TestOwnKeysDecryptEveryFormatAndNothingElse(t *testing.T) {
	key := sopstest.NewKey()
	own := New().WithOnly([]string{key.Identity})
	for name, plain := range map[string]string{"a.yaml": "a: secret\n", "a.json": `{"a": "secret"}`, "a.env": "a=secret\n", "a.ini": "[x]\na = secret\n", "a.bin": "secret"} {
		if got, err := own.Data(t.Context(), name, []byte(sopstest.Encrypt(t, name, plain, "--age", key.Recipient))); err != nil || !strings.Contains(string(got.Content), "secret") {
			t.Errorf("%s: got %q, %v", name, got.Content, err)
		}
		forProcess := []byte(sopstest.Encrypt(t, name, plain))
		if _, err := own.Data(t.Context(), name, forProcess); !errors.Is(err, ErrWrongOwnKey) {
			t.Errorf("%s: with another key, got %v", name, err)
		}
		if _, err := New().WithOnly(nil).Data(t.Context(), name, forProcess); !errors.Is(err, ErrNoOwnKey) {
			t.Errorf("%s: with no key, got %v", name, err)
		}
	}
}

func TestOwnKeysAskNoKeyService(t *testing.T) {
	vault := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("sops has asked for %s", r.URL)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer vault.Close()
	entry := map[string]string{"vault_address": vault.URL, "engine_path": "sops", "key_name": "a", "created_at": "2020-01-01T00:00:00Z", "enc": "vault:v1:AAAA"}
	list, _ := json.Marshal([]any{entry})
	var dotenv, ini string
	for name, value := range entry {
		dotenv += fmt.Sprintf("sops_hc_vault__list_0__map_%s=%s\n", name, value)
		ini += fmt.Sprintf("hc_vault__list_0__map_%s = %s\n", name, value)
	}
	for name, text := range map[string]string{
		"a.yaml":     strings.Replace(sopstest.Encrypt(t, "a.yaml", "a: b\n"), "sops:\n", fmt.Sprintf("sops:\n    hc_vault: %s\n", list), 1),
		"group.yaml": strings.Replace(sopstest.Encrypt(t, "a.yaml", "a: b\n"), "sops:\n", fmt.Sprintf("sops:\n    key_groups: [{hc_vault: %s}]\n", list), 1),
		"a.json":     strings.Replace(sopstest.Encrypt(t, "a.json", `{"a": "b"}`), `"sops": {`, fmt.Sprintf(`"sops": {"hc_vault": %s,`, list), 1),
		"a.env":      sopstest.Encrypt(t, "a.env", "a=b\n") + dotenv,
		"a.ini":      sopstest.Encrypt(t, "a.ini", "[x]\na = b\n") + ini,
	} {
		if _, err := New().WithOnly([]string{sopstest.NewKey().Identity}).Data(t.Context(), name, []byte(text)); err == nil || !strings.Contains(text, vault.URL) {
			t.Errorf("%s: got %v for\n%s", name, err, text)
		}
	}
}

func TestAgeIdentitiesLeaveOutCommentsAndPlugins(t *testing.T) {
	got := AgeIdentities("# AGE-SECRET-KEY-1OLD\r\nAGE-SECRET-KEY-1A\r\nAGE-PLUGIN-YUBIKEY-1B\nAGE-SECRET-KEY-1C\nAGE-SECRET-KEY-1D")
	if want := []string{"AGE-SECRET-KEY-1A", "AGE-SECRET-KEY-1C", "AGE-SECRET-KEY-1D"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
