package chart

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// The Secrets of a chart, beside the live ones.

func secretKind() schema.GroupVersionKind {
	return schema.GroupVersionKind{Version: "v1", Kind: object.KindSecret}
}

func secretID(key object.Key) string { return key.Namespace + "/" + key.Name }

// dataOf returns the values of a Secret, decoded.
func dataOf(secret fields.Tree) map[string]string {
	data := map[string]string{}
	for key := range fields.Map(secret, "data") {
		data[key] = string(credential.Value(secret, key))
	}
	maps.Copy(data, fields.StringMap(secret, "stringData"))
	return data
}

func encodeData(data map[string]string) map[string]string {
	encoded := make(map[string]string, len(data))
	for key, value := range data {
		encoded[key] = base64.StdEncoding.EncodeToString([]byte(value))
	}
	return encoded
}

// withData returns a Secret with other values.
func withData(secret fields.Tree, data map[string]string) fields.Tree {
	secret, encoded := maps.Clone(secret), fields.Tree{}
	for key, value := range encodeData(data) {
		encoded[key] = value
	}
	delete(secret, "stringData")
	secret["data"] = encoded
	return secret
}

// recordedSecrets returns the Secrets of the last record, unless their values are to be drawn anew.
func (j *job) recordedSecrets() map[string]map[string]string {
	if j.Previous == nil || j.Rotate {
		return nil
	}
	return j.Previous.Secrets
}

// live returns the live version of a document, or nil.
func (j *job) live(ctx context.Context, d *document) (fields.Tree, error) {
	live, err := j.Cluster.Live(ctx, d.key.WithVersion(d.version), d.key.Namespace, d.key.Name)
	if j.Blind && apierr.IsRBACDenial(err) {
		return nil, nil
	}
	return live, err
}

// liveData returns the values that a Secret of the chart has in the cluster, and those that it last had.
func (j *job) liveData(ctx context.Context, d *document) (map[string]string, error) {
	if j.Rotate {
		return nil, nil
	}
	live, err := j.live(ctx, d)
	data := map[string]string{}
	for key, value := range j.recordedSecrets()[secretID(d.key)] {
		decoded, _ := base64.StdEncoding.DecodeString(value)
		data[key] = string(decoded)
	}
	for key, value := range dataOf(live) {
		data[key] = cmp.Or(value, data[key])
	}
	return data, err
}

// slotsOf returns the values of the output that have something generated in them.
func (j *job) slotsOf(ctx context.Context, out *output) (slots []stable.Slot, _ error) {
	if !out.pass.Generates() {
		return nil, nil
	}
	for _, d := range out.members {
		more, err := j.certificateSlots(ctx, out, d)
		if object.IsSecret(d.key.GroupKind) {
			more, err = j.secretSlots(ctx, out, d)
		}
		if err != nil {
			return nil, fmt.Errorf("read the generated values in %s: %w", d.key.Title(), err)
		}
		slots = append(slots, more...)
	}
	return slots, nil
}

func (j *job) secretSlots(ctx context.Context, out *output, d *document) (slots []stable.Slot, _ error) {
	data := dataOf(d.tree)
	keys := collections.Filter(slices.Sorted(maps.Keys(data)), func(key string) bool { return out.pass.Holds(data[key]) })
	if len(keys) == 0 {
		return nil, nil
	}
	live, err := j.liveData(ctx, d)
	for _, key := range keys {
		slots = append(slots, stable.Slot{Place: secretID(d.key) + "/" + key, Value: data[key], Live: live[key]})
	}
	return slots, err
}

// certificateSlots returns the generated certificates in an object that is no Secret, such as a caBundle.
func (j *job) certificateSlots(ctx context.Context, out *output, d *document) (slots []stable.Slot, _ error) {
	if !d.hasCertificate || j.Rotate || object.IsSecret(d.key.GroupKind) {
		return nil, nil
	}
	for path, value := range stringsIn(d.tree) {
		if value = certificateIn(value); value == "" || !out.pass.Holds(value) {
			continue
		}
		live, err := j.live(ctx, d)
		if err != nil {
			return nil, err
		}
		there, _ := path.In(live).(string)
		slots = append(slots, stable.Slot{Value: value, Live: certificateIn(there)})
	}
	return slots, nil
}

// These start a certificate in PEM, and in PEM and base64.
const pemStart, encodedPEMStart = "-----BEGIN CERTIFICATE", "LS0tLS1CRUdJTi"

// certificateIn returns a value, decoded if need be, if it has a certificate, and else "".
func certificateIn(value string) string {
	if strings.HasPrefix(value, encodedPEMStart) {
		decoded, _ := base64.StdEncoding.DecodeString(value)
		value = string(decoded)
	}
	if !strings.Contains(value, pemStart) {
		return ""
	}
	return value
}
