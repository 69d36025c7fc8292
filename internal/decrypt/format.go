package decrypt

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/yamldoc"
	"github.com/kubetend/tend/internal/yamledit"
)

// A format is a type of file, as sops names it.
type format string

const (
	formatYAML   format = "yaml"
	formatJSON   format = "json"
	formatDotenv format = "dotenv"
	formatINI    format = "ini"
	formatBinary format = "binary"
)

// metadataKey is where SOPS keeps the data key and the MAC, in each document.
const metadataKey = "sops"

var (
	dotenvMAC = regexp.MustCompile(`(?m)^sops_mac=ENC\[`)
	iniMAC    = regexp.MustCompile(`(?ms)^\[sops\]$.*^mac *= *ENC\[`)
)

// Suspected reports whether content may be encrypted. It costs one search.
func Suspected(content []byte) bool { return yamldoc.Contains(content, ciphertext.SOPSPrefix) }

// A file is an encrypted text.
type file struct {
	text []byte
	// whole is the format in which sops is given all of the text.
	whole format
	// parts are those of YAML or JSON.
	parts []part
}

// A part is the documents that were encrypted as one file, and so share a MAC. A text has
// several if files were joined.
type part []yamledit.Document

// inspect returns nil for content that is not to be decrypted. Ciphertext without a MAC is
// left for package ciphertext to refuse.
func inspect(path string, content []byte) (*file, error) {
	if !Suspected(content) {
		return nil, nil
	}
	// sops takes a carriage return or a byte-order mark for a part of a dotenv file's values.
	text, err := yamldoc.PlainText(content)
	switch {
	case err != nil:
		return nil, err
	case dotenvMAC.Match(text):
		return &file{text: text, whole: formatDotenv}, nil
	case iniMAC.Match(text):
		return &file{text: text, whole: formatINI}, nil
	}
	var faults yamldoc.Faults
	parts := partsOf(yamledit.Locate(text, ciphertext.SOPSPrefix, &faults))
	switch {
	case len(parts) == 0:
		return nil, nil
	case len(faults.Errors) > 0:
		return nil, faults.Err() // rather than the wrong MAC that they would cause
	case len(parts) == 1 && isEnvelope(parts[0][0]) && !IsNamedJSON(path):
		return &file{text: text, whole: formatBinary}, nil
	}
	return &file{text: text, whole: parts[0].format(), parts: parts}, nil
}

// IsNamedJSON is all that a path decides: a binary file is encrypted to JSON with the one
// field "data", which a file of JSON may have too.
func IsNamedJSON(path string) bool { return strings.HasSuffix(path, ".json") }

func isEnvelope(d yamledit.Document) bool {
	return d.IsJSON && d.Find("data").Kind == yamldoc.String &&
		!slices.ContainsFunc(d.Scalars, func(s yamledit.Scalar) bool { return !s.Path.Is("data") && !isMetadata(s) })
}

func isMetadata(s yamledit.Scalar) bool { return s.Path.Top() == metadataKey }

func partsOf(documents []yamledit.Document) (parts []part) {
	byMAC := map[string]int{}
	for _, d := range documents {
		mac := d.Find(metadataKey, "mac").Text
		if !strings.HasPrefix(mac, ciphertext.SOPSPrefix) {
			continue
		}
		if _, ok := byMAC[mac]; !ok {
			byMAC[mac], parts = len(parts), append(parts, nil)
		}
		parts[byMAC[mac]] = append(parts[byMAC[mac]], d)
	}
	return slices.DeleteFunc(parts, func(p part) bool {
		return slices.ContainsFunc(p, func(d yamledit.Document) bool { return ciphertext.IsForOperator(d.Find("kind").Text) })
	})
}

func (p part) format() format {
	if len(p) == 1 && p[0].IsJSON {
		return formatJSON
	}
	return formatYAML
}
