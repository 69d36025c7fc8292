package plaintext

import (
	"bytes"
	"regexp"
	"sync/atomic"

	"github.com/kubetend/tend/internal/ciphertext"
)

// Unknown stands for a value that is not known. It is valid as a name, and as base64.
const Unknown = "tend0unknown"

var (
	sealedValue = regexp.MustCompile(regexp.QuoteMeta(ciphertext.SOPSPrefix) + `[^\]\s]*\]`)
	// sopsKey matches the key of what SOPS adds to YAML or JSON, and the prefix of that in a dotenv file.
	sopsKey = regexp.MustCompile(`(?m)^(sops:|\s*"sops":|sops_)`)
)

// NewSealedReader returns a reader that runs no sops, and gives [Unknown] for each encrypted value.
// What it reads shows which objects there are, and must never be applied.
func NewSealedReader() *Reader {
	r := NewReader()
	r.sealed = new(atomic.Int64)
	return r
}

// Sealed returns how often a reader from [NewSealedReader] has met an encrypted file.
func (r *Reader) Sealed() int64 { return r.sealed.Load() }

// withUnknowns keeps every line where it is.
func withUnknowns(content []byte) []byte {
	content = sealedValue.ReplaceAllLiteral(content, []byte(Unknown))
	return sopsKey.ReplaceAllFunc(content, func(key []byte) []byte { return bytes.Replace(key, []byte("sops"), []byte("sealed"), 1) })
}
