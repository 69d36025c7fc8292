package pushhook

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const body = `{"ref": "refs/heads/other"}`

func sign(secret, body string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	return hex.EncodeToString(mac.Sum(nil))
}

func withSecret(t *testing.T, secret string) (*Hook, error) {
	file := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(file, []byte(secret), 0o600); err != nil {
		t.Fatal(err)
	}
	return New(file, ":0")
}

func post(t *testing.T, h *Hook, header, value string) int {
	req, answer := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/hook", strings.NewReader(body)), httptest.NewRecorder()
	req.Header.Set(header, value)
	h.Handler().ServeHTTP(answer, req)
	return answer.Code
}

func TestOnlyASignedHookLeadsToAFetch(t *testing.T) {
	for _, tc := range []struct {
		header, value string
		accepted      bool
	}{
		{"X-Hub-Signature-256", "sha256=" + sign("s3", body), true},
		{"X-Gitea-Signature", sign("s3", body), true},
		{"X-Forgejo-Signature", sign("s3", body), true},
		{"X-Gitlab-Token", "s3", true},
		{"X-Gitlab-Token", "s", false},
		{"X-Gitlab-Token", "", false},
		{"X-Hub-Signature-256", "sha256=" + sign("other", body), false},
		{"X-Hub-Signature-256", "sha256=" + sign("s3", "other"), false},
		{"X-Hub-Signature-256", "sha256=", false},
	} {
		h, _ := withSecret(t, "s3\n")
		if code := post(t, h, tc.header, tc.value); (code == http.StatusAccepted) != tc.accepted || (len(h.toFetch) > 0) != tc.accepted {
			t.Errorf("%s: %s got %d, and %d fetches", tc.header, tc.value, code, len(h.toFetch))
		}
	}
}

func TestAnEmptySecretIsRefused(t *testing.T) {
	if _, err := withSecret(t, "\n"); err == nil {
		t.Error("it is accepted")
	}
}

type countedReplicas struct{ nudges atomic.Int32 }

func (r *countedReplicas) Nudge(context.Context) error {
	r.nudges.Add(1)
	return nil
}

func (*countedReplicas) OnNudge(context.Context, func()) {}

func TestAHundredHooksMakeOneFetchAtOnceAndOneForTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := withSecret(t, "s3")
		var fetches atomic.Int32
		var replicas countedReplicas
		defer h.Start(t.Context(), &replicas, slog.New(slog.DiscardHandler), func() { fetches.Add(1) })()
		want := func(n int32) {
			t.Helper()
			if synctest.Wait(); fetches.Load() != n || replicas.nudges.Load() != n {
				t.Fatalf("got %d fetches and %d nudges, want %d", fetches.Load(), replicas.nudges.Load(), n)
			}
		}
		for range 100 {
			post(t, h, "X-Gitlab-Token", "s3")
			want(1)
		}
		time.Sleep(time.Hour)
		want(2)
	})
}
