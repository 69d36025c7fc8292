package objfile

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/yamldoc"
)

// FindCiphertext returns the first ciphertext of a document, with its line, or nil.
func FindCiphertext(document yamldoc.Node) (int, *ciphertext.Error) {
	kind := document.StringAt("kind")
	if ciphertext.IsForOperator(kind) {
		return 0, nil
	}
	inSecret, encoded := kind == "Secret", document.Get("binaryData")
	if inSecret {
		encoded = document.Get("data")
	}
	var found *ciphertext.Error
	line := document.LineWhere(func(n yamldoc.Node) bool {
		if strings.Contains(n.Text, ciphertext.SOPSPrefix) {
			found = ciphertext.SOPS([]byte(n.Text), inSecret)
		}
		return found != nil
	})
	if found != nil {
		return line, found
	}
	for _, entry := range encoded.Children {
		value, _ := base64.StdEncoding.DecodeString(entry.Text) // the server refuses what is malformed
		if found := ciphertext.InEntry(entry.Key, value, inSecret); found != nil {
			return entry.Line, found
		}
	}
	for _, entry := range slices.Concat(document.Get("stringData").Children, document.Get("data").Children) {
		if found := ciphertext.InEntry(entry.Key, []byte(entry.Text), inSecret); found != nil {
			return entry.Line, found
		}
	}
	return 0, nil
}
