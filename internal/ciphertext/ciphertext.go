// Package ciphertext recognizes what SOPS, age, PGP or git-crypt has encrypted. Ciphertext
// that was applied would take the place of the live values, so what package decrypt has
// left of it is found and refused.
package ciphertext

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// SOPSPrefix starts every value that SOPS has encrypted.
const SOPSPrefix = "ENC[AES256_GCM,"

const (
	sopsSyntax = `(ENC\[AES256_GCM,data:[\w+/=-]*,iv:[\w+/=-]+,tag:[\w+/=-]+,type:\w+\])`

	// git-crypt decrypts on checkout, so nobody means its ciphertext for a cluster.
	gitCrypt = "git-crypt"
)

var (
	// SOPS writes a value so in each of its formats, and ends each file with one.
	sopsAnywhere = regexp.MustCompile(sopsSyntax)
	// Outside a Secret, a text may well show an example within a sentence.
	sopsAsValue = regexp.MustCompile(`(?m)(?:^|[=:"'-])[ \t]*` + sopsSyntax)
)

// An Error says that a file is encrypted. Its message never shows the ciphertext.
type Error struct {
	Tool   string
	Sample []byte // tells which input of a kustomization it came from
}

func (e *Error) Error() string {
	if e.Tool == "SOPS" {
		return "a value is encrypted with SOPS, but is not in the file that sops wrote, so it cannot be decrypted; give tend that file, or skip this one"
	}
	return "the file is encrypted with " + e.Tool + ", and ciphertext is never applied; decrypt it first, or skip it"
}

// SOPS returns nil unless text has a value that SOPS has encrypted. Outside a Secret,
// that counts only where it stands as a value.
func SOPS(text []byte, inSecret bool) *Error {
	if !bytes.Contains(text, []byte(SOPSPrefix)) {
		return nil
	}
	syntax := sopsAsValue
	if inSecret {
		syntax = sopsAnywhere
	}
	if match := syntax.FindSubmatch(text); match != nil {
		return &Error{"SOPS", match[1]}
	}
	return nil
}

// IsForOperator reports whether objects of a kind are meant to reach the cluster encrypted.
// The operators that decrypt there all name their kinds alike.
func IsForOperator(kind string) bool { return strings.HasSuffix(kind, "SopsSecret") }

// Whole returns nil unless content is one encrypted message.
func Whole(content []byte) *Error {
	content = bytes.TrimLeft(content, " \t\r\n")
	for _, format := range []struct{ start, tool string }{
		{"-----BEGIN AGE ENCRYPTED FILE-----", "age"},
		{"age-encryption.org/v1\n", "age"},
		{"-----BEGIN PGP MESSAGE-----", "PGP"},
		{"\x00GITCRYPT\x00", gitCrypt},
	} {
		if bytes.HasPrefix(content, []byte(format.start)) {
			return &Error{format.tool, content}
		}
	}
	return nil
}

// InEntry checks one key of a Secret or a ConfigMap. A program may decrypt
// age or PGP by itself, so those count only where Kubernetes is the reader.
func InEntry(key string, value []byte, inSecret bool) *Error {
	readByKubernetes := []string{corev1.TLSCertKey, corev1.TLSPrivateKeyKey, corev1.DockerConfigKey, corev1.DockerConfigJsonKey, corev1.SSHAuthPrivateKey}
	if found := Whole(value); found != nil && (found.Tool == gitCrypt || slices.Contains(readByKubernetes, key)) {
		return found
	}
	return SOPS(value, inSecret)
}
