package charttest

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// A HelmRelease is one revision of a release, as Helm has installed it.
type HelmRelease struct {
	Name  string
	Files map[string]string
	// Values is the YAML that Helm was given.
	Values   string
	Revision int
	// Status is empty for "deployed".
	Status string
}

// Secret returns the manifest of the Secret in which Helm stores the revision.
func (r HelmRelease) Secret(t testing.TB) string {
	t.Helper()
	metadata, err := metadataOf(r.Files)
	var defaults, given map[string]any
	check(t, errors.Join(err, yaml.Unmarshal([]byte(r.Files["values.yaml"]), &defaults), yaml.Unmarshal([]byte(r.Values), &given)))
	var templates []map[string]any
	for name, text := range r.Files {
		if strings.HasPrefix(name, "templates/") {
			templates = append(templates, map[string]any{"name": name, "data": []byte(text)})
		}
	}
	status := cmp.Or(r.Status, "deployed")
	var stored bytes.Buffer
	encoded := base64.NewEncoder(base64.StdEncoding, &stored)
	zipped := gzip.NewWriter(encoded)
	check(t, errors.Join(json.NewEncoder(zipped).Encode(map[string]any{
		"name": r.Name, "version": r.Revision, "info": map[string]any{"status": status}, "config": given,
		"chart": map[string]any{"metadata": metadata.fields, "templates": templates, "values": defaults},
	}), zipped.Close(), encoded.Close()))
	return fmt.Sprintf(`apiVersion: v1
kind: Secret
type: helm.sh/release.v1
metadata:
  name: sh.helm.release.v1.%[1]s.v%[2]d
  labels: {owner: helm, name: %[1]s, version: "%[2]d", status: %[3]s}
data: {release: %[4]s}
`, r.Name, r.Revision, status, base64.StdEncoding.EncodeToString(stored.Bytes()))
}
