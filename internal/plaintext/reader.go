// Package plaintext gives the text that a file stands for: decrypted, and with its variables
// filled in. Every file is read through it. One that needs neither costs two searches, and
// of the others the result is kept, in memory only, by their content.
package plaintext

import (
	"bytes"
	"context"
	"crypto/sha256"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/vars"
)

// large is the size from which texts are filled in one at a time, as a syntax tree takes
// many times the room of its text.
const large = 1 << 20

// Text is what a file says. It is shared, and must not be changed.
type Text struct {
	// Content is decrypted, and has its variables filled in.
	Content []byte
	// StandIn is nil unless something in Content is secret. Otherwise it is the same text
	// with a stand-in for each secret value, but never for a document's apiVersion, kind,
	// metadata.name or metadata.namespace.
	StandIn []byte
}

// A Reader reads the files of one set. It is safe for concurrent use.
//
// Its errors quote no value, and do not name the file. [yamldoc.Problems] gives their lines.
type Reader struct {
	sops      *decrypt.SOPS // nil leaves ciphertext as it is
	sealed    *atomic.Int64 // nil unless it is from [NewSealedReader]
	shared    bool          // somebody else resumes sops
	variables atomic.Pointer[variables]
	decrypted memo[decrypt.Text]
	filled    memo[Text]
	largeTurn sync.Mutex
}

// NewReader returns a reader that has no variables yet.
func NewReader() *Reader {
	r := &Reader{sops: decrypt.New()}
	r.variables.Store(&variables{})
	return r
}

// NewReaderWith is [NewReader] for a runner that other readers may have too. The caller resumes
// it, so that a key service which hangs does not cost each of them its timeouts.
func NewReaderWith(sops *decrypt.SOPS) *Reader {
	r := &Reader{sops: sops, shared: true}
	r.variables.Store(&variables{})
	return r
}

// WithoutKeys returns a reader with the same variables that decrypts nothing.
func (r *Reader) WithoutKeys() *Reader {
	other := &Reader{}
	other.variables.Store(r.variables.Load())
	return other
}

// Begin starts a read of the files, in which the failures that are due by now are tried
// again. None is until the next call, so that the scans of one read can agree.
func (r *Reader) Begin(now time.Time) {
	if !r.shared {
		r.sops.Resume()
	}
	r.decrypted.begin(now)
}

// Forget drops the texts that nobody has asked for since the last call.
func (r *Reader) Forget() {
	r.decrypted.sweep()
	r.filled.sweep()
}

// A syntax is how a file is going to be read.
type syntax struct {
	name    string
	decrypt func(*decrypt.SOPS, context.Context, string, []byte) (decrypt.Text, error)
	fill    func(vars.Set, []byte, vars.Mode) ([]byte, error) // nil if it has no variables
}

// YAML returns the text of YAML or JSON, in which everything is on the line that it has in
// content. The path only tells the format, and need not exist.
func (r *Reader) YAML(ctx context.Context, path string, content []byte) (Text, error) {
	return r.read(ctx, syntax{"yaml", (*decrypt.SOPS).YAML, vars.Set.YAML}, path, content)
}

// Env is [Reader.YAML] for a file of NAME=VALUE lines.
func (r *Reader) Env(ctx context.Context, path string, content []byte) (Text, error) {
	return r.read(ctx, syntax{"env", (*decrypt.SOPS).Env, vars.Set.Env}, path, content)
}

// Data is [Reader.YAML] for a file that may hold anything. It is only decrypted.
func (r *Reader) Data(ctx context.Context, path string, content []byte) (Text, error) {
	return r.read(ctx, syntax{"data", (*decrypt.SOPS).Data, nil}, path, content)
}

func (r *Reader) read(ctx context.Context, s syntax, path string, content []byte) (Text, error) {
	plain, err := r.decrypt(ctx, s, path, content)
	if err != nil {
		return Text{}, err
	} else if s.fill == nil || plain.Opaque || !vars.Mentioned(plain.Content) {
		return newText(plain.Content, plain.StandIn), nil
	}
	v := r.variables.Load()
	return r.filled.get(ctx, key{s.name, sha256.Sum256(content), v.checksum}, func() (Text, error) { return r.fill(s, v, plain) })
}

func (r *Reader) decrypt(ctx context.Context, s syntax, path string, content []byte) (decrypt.Text, error) {
	if r.sops == nil || !decrypt.Suspected(content) {
		return decrypt.Text{Content: content}, nil
	} else if r.sealed != nil {
		r.sealed.Add(1)
		return decrypt.Text{Content: withUnknowns(content)}, nil
	}
	k := key{syntax: s.name, content: sha256.Sum256(content)}
	if decrypt.IsNamedJSON(path) {
		k.variant = "json"
	}
	return r.decrypted.get(ctx, k, func() (decrypt.Text, error) { return s.decrypt(r.sops, ctx, path, content) })
}

func (r *Reader) fill(s syntax, v *variables, plain decrypt.Text) (Text, error) {
	if len(plain.Content) >= large {
		r.largeTurn.Lock()
		defer r.largeTurn.Unlock()
	}
	content, err := s.fill(v.Set, plain.Content, vars.Real)
	if err != nil || plain.StandIn == nil && !v.hasSecret {
		return Text{Content: content}, err
	}
	if plain.StandIn == nil {
		plain.StandIn = plain.Content
	}
	standIn, err := s.fill(v.Set, plain.StandIn, vars.StandIn)
	if err != nil {
		return Text{}, err
	}
	return newText(content, standIn), nil
}

func newText(content, standIn []byte) Text {
	if bytes.Equal(content, standIn) {
		standIn = nil
	}
	return Text{content, standIn}
}
