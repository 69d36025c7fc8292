package source

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/manifest"
)

// Checksums gives replicas a way to compare their files, without a cluster. It
// remembers the digest of each file's objects by the file's own checksum.
//
// Whoever may read the lease sees the result, and could try guesses against it.
// So it never depends on a Secret's or a Chart's values, on a sensitive field, or on the
// text of a broken file.
type Checksums map[string][]byte

// Of returns the checksum of a tree, and forgets the files of all others.
func (known *Checksums) Of(tree manifest.Tree) string {
	sum, next := sha256.New(), make(Checksums, len(tree.Files))
	for _, file := range tree.Files {
		fmt.Fprintf(sum, "%q %t %t %d\n", file.Source, file.Keep, len(file.Errors) > 0, len(file.Objects))
		if len(file.Objects) == 0 {
			continue
		}
		digest := (*known)[file.Checksum]
		if digest == nil {
			objects, unhash := sha256.New(), withoutHashes(file)
			in := manifest.Tree{Files: []manifest.File{file}}.Input()
			for _, o := range in.Objects {
				writePublic(objects, withoutSensitive([]byte(unhash.Replace(string(o.JSON)))))
			}
			for _, chart := range origin.Sealed(in.Origin).Open().Charts {
				writeChart(objects, chart)
			}
			digest = objects.Sum(nil)
		}
		next[file.Checksum] = digest
		sum.Write(digest)
	}
	*known = next
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

// writeChart writes which chart a release is of. Its values and patches, and the files of a
// local chart, may all have passwords in them, and so may a URL.
func writeChart(w io.Writer, c *chartspec.Chart) {
	fmt.Fprintf(w, "%q %q %q %q %d\n", c.Namespace, c.Name, c.Release, c.Ref.Version, len(c.Values))
	for _, file := range c.Files {
		fmt.Fprintf(w, "%q\n", file.Name)
	}
}

// withoutHashes takes the hashes of their values off the names that kustomize has generated
// for Secrets and other sensitive objects.
func withoutHashes(file manifest.File) *strings.Replacer {
	var pairs []string
	for _, o := range file.Objects {
		if isBuilt := o.Line == 0; !isBuilt {
			break
		}
		key := KeyOf("", o)
		if stem := objfile.WithoutHash(key.Name); stem != key.Name && (key.Kind == object.KindSecret || isMarked(o.JSON)) {
			pairs = append(pairs, key.Name, stem)
		}
	}
	return strings.NewReplacer(pairs...)
}

func isMarked(json []byte) bool { return bytes.Contains(json, []byte(object.AnnotationSensitive)) }

// withoutSensitive returns an object with null for each field that it names as sensitive.
func withoutSensitive(json []byte) []byte {
	if !isMarked(json) {
		return json
	}
	tree, err := fields.Decode(json)
	if err != nil {
		return nil
	}
	sensitive.Of(tree).Replace(tree, nil, func(_, _ any) (_, _ any) { return nil, nil })
	return fields.Encode(tree)
}

// writePublic writes an object or, of one that may be a Secret, just its name and
// keys. No server has judged it, so its kind or a field may be misspelt.
func writePublic(w io.Writer, object []byte) {
	var head struct {
		Kind             string
		Metadata         struct{ Namespace, Name string }
		Data, StringData json.RawMessage
	}
	err := json.Unmarshal(object, &head)
	if strings.EqualFold(head.Kind, chartspec.Kind().Kind) {
		return // Its apiVersion may be misspelt.
	}
	hasData := head.Data != nil || head.StringData != nil
	if err == nil && !strings.EqualFold(head.Kind, "Secret") && (!hasData || head.Kind == "ConfigMap" && head.StringData == nil) {
		fmt.Fprintf(w, "%s\n", object)
		return
	}
	fmt.Fprintf(w, "%q %q %q %q\n", head.Kind, head.Metadata, keysOf(head.Data), keysOf(head.StringData))
}

// keysOf leaves out a key without a value: YAML makes one of {password:hunter2}.
func keysOf(data json.RawMessage) []string {
	var values map[string]*json.RawMessage
	_ = json.Unmarshal(data, &values) // what is no map has no keys
	maps.DeleteFunc(values, func(_ string, value *json.RawMessage) bool { return value == nil })
	return slices.Sorted(maps.Keys(values))
}
