package rendered

import (
	"encoding/base64"
	"strings"
)

// These start a certificate in PEM, and in PEM and base64.
const pemStart, encodedPEMStart = "-----BEGIN CERTIFICATE", "LS0tLS1CRUdJTi"

// CertificateIn returns a value, decoded if need be, if it has a certificate, and else "".
func CertificateIn(leaf any) string {
	value, _ := leaf.(string)
	if strings.HasPrefix(value, encodedPEMStart) {
		decoded, _ := base64.StdEncoding.DecodeString(value)
		value = string(decoded)
	}
	if !strings.Contains(value, pemStart) {
		return ""
	}
	return value
}
