package credential

import (
	"encoding/base64"
	"maps"

	"github.com/kubetend/tend/internal/fields"
)

// Data returns the decoded values of a Secret, which may be nil, with those of its stringData.
func Data(secret fields.Tree) map[string]string {
	data := map[string]string{}
	for key := range fields.Map(secret, "data") {
		data[key] = string(Value(secret, key))
	}
	maps.Copy(data, fields.StringMap(secret, "stringData"))
	return data
}

// WithData returns a Secret with other values, all in its data. It shares the rest with the given one.
func WithData(secret fields.Tree, data map[string]string) fields.Tree {
	secret, encoded := maps.Clone(secret), fields.Tree{}
	for key, value := range data {
		encoded[key] = base64.StdEncoding.EncodeToString([]byte(value))
	}
	delete(secret, "stringData")
	secret["data"] = encoded
	return secret
}
