package pushhook

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"net/http"
	"strings"
)

// isSigned reports whether a request proves that its sender has the secret, in the way of GitHub,
// Bitbucket, Gitea, Forgejo or GitLab. It reads the body only to check a signature.
func isSigned(header http.Header, body io.Reader, secret []byte) bool {
	if token := header.Get("X-Gitlab-Token"); token != "" {
		// Their hashes are compared, so that the time does not tell the secret's length.
		given, wanted := sha256.Sum256([]byte(token)), sha256.Sum256(secret)
		return hmac.Equal(given[:], wanted[:])
	}
	text := cmp.Or(header.Get("X-Hub-Signature-256"), header.Get("X-Forgejo-Signature"), header.Get("X-Gitea-Signature"), header.Get("X-Hub-Signature"))
	signature, err := hex.DecodeString(strings.TrimPrefix(text, "sha256="))
	if err != nil || len(signature) != sha256.Size {
		return false
	}
	mac := hmac.New(sha256.New, secret)
	_, err = io.Copy(mac, body)
	return err == nil && hmac.Equal(signature, mac.Sum(nil))
}
