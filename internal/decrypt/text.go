package decrypt

import (
	"bytes"
	"context"
	"unicode/utf8"

	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

// A Text is the plaintext of a file.
type Text struct {
	Content []byte
	// StandIn has a stand-in for each secret value. It is nil if the file was not encrypted.
	StandIn []byte
	// Opaque says that a variable in Content may be a part of a decrypted value.
	Opaque bool
}

// YAML decrypts YAML or JSON that is to be parsed. Each value stays on the line that it
// has in the file, unless that was encrypted as a binary one.
func (s *SOPS) YAML(ctx context.Context, path string, content []byte) (Text, error) {
	f, err := inspect(path, content)
	switch {
	case f == nil:
		return Text{Content: content}, err
	case f.parts != nil:
		return s.inPlace(ctx, f)
	}
	plain, err := s.run(ctx, f.whole, f.text)
	return Text{Content: plain, StandIn: yamlStandIn(plain), Opaque: true}, err
}

// Env decrypts a file of NAME=VALUE lines. Its stand-in has the same names.
func (s *SOPS) Env(ctx context.Context, path string, content []byte) (Text, error) {
	text, err := s.Data(ctx, path, content)
	if text.StandIn != nil {
		text.StandIn = envStandIn(text.Content)
	}
	return text, err
}

// Data decrypts a file of any format, to the very bytes that sops prints.
func (s *SOPS) Data(ctx context.Context, path string, content []byte) (Text, error) {
	f, err := inspect(path, content)
	if f == nil {
		return Text{Content: content}, err
	}
	plain, err := s.run(ctx, f.whole, f.text)
	return Text{Content: plain, StandIn: dataStandIn(plain), Opaque: true}, err
}

func dataStandIn(plain []byte) []byte {
	standIn := []byte(sensitive.StandIn(string(plain)))
	if !utf8.Valid(plain) {
		return append(standIn, 0xFF) // a ConfigMap has a field of its own for what is not text
	}
	return standIn
}

func envStandIn(plain []byte) []byte {
	standIn := make([]byte, 0, len(plain))
	for line := range bytes.Lines(plain) {
		value := bytes.TrimRight(line, "\r\n")
		start := bytes.IndexByte(value, '=') + 1
		if start > 0 {
			standIn = append(append(standIn, line[:start]...), sensitive.StandIn(string(value[start:]))...)
			line = line[len(value):]
		}
		standIn = append(standIn, line...)
	}
	return standIn
}

// yamlStandIn takes each value of a text for secret.
func yamlStandIn(plain []byte) []byte {
	text, err := yamldoc.PlainText(plain)
	var (
		faults yamldoc.Faults
		edits  []yamledit.Edit
	)
	for _, d := range yamledit.Locate(text, "", &faults) {
		for _, s := range d.Scalars {
			if standIn := s.Path.StandIn(s.Node); !s.IsKey && standIn.Text != s.Text {
				edits = append(edits, s.Replace(standIn))
			}
		}
	}
	if err != nil || len(faults.Errors) > 0 {
		return dataStandIn(plain)
	}
	return yamledit.Splice(text, edits)
}
