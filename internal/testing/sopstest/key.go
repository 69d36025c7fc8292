package sopstest

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base32"
	"strings"
)

// A Key is one of age.
type Key struct {
	// Identity is what a key file holds, and Recipient what --age takes.
	Identity, Recipient string
}

// NewKey returns a key that sops does not have.
func NewKey() Key {
	private, err := ecdh.X25519().GenerateKey(rand.Reader)
	if err != nil {
		panic(err)
	}
	return Key{strings.ToUpper(bech32("age-secret-key-", private.Bytes())), bech32("age", private.PublicKey().Bytes())}
}

// bech32 is the encoding of BIP 173, in which age writes its keys.
func bech32(prefix string, data []byte) string {
	const alphabet = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"
	sum := 1
	add := func(value int) {
		top := sum >> 25
		sum = sum&0x1ffffff<<5 ^ value
		for i, generator := range []int{0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3} {
			sum ^= generator * (top >> i & 1)
		}
	}
	for _, c := range prefix {
		add(int(c >> 5))
	}
	add(0)
	for _, c := range prefix {
		add(int(c & 31))
	}
	text := base32.NewEncoding(alphabet).WithPadding(base32.NoPadding).EncodeToString(data)
	for _, c := range text {
		add(strings.IndexRune(alphabet, c))
	}
	for _, value := range []int{0, 0, 0, 0, 0, 1} {
		add(value)
	}
	for shift := 25; shift >= 0; shift -= 5 {
		text += string(alphabet[sum>>shift&31])
	}
	return prefix + "1" + text
}
