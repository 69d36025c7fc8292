package apierr

// The reason and the fields that the text of a refusal gives.

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/object"
)

var (
	misfitPreamble = regexp.MustCompile(`^.*?failed to create typed patch object \(.*?\): (?:errors:\s+)?`)
	duplicateKey   = regexp.MustCompile(`^(\S+): duplicate entries for key (\[.*\])`)
	// dumpedValue is a whole struct that a cause quotes, often pages of it.
	dumpedValue = regexp.MustCompile(`(?s)^Invalid value: (?:[\w.&*\[\]]*\{.*\}|\[.*\]|null): `)
)

var unknownField = regexp.MustCompile(`unknown field "((?:[^"\\]|\\.)*)"`)

// quotedPatch matches the whole patched object, which the server quotes when a merge
// patch has a field that is unknown or of the wrong type.
var quotedPatch = regexp.MustCompile(`patch: Invalid value: "(?:[^"\\]|\\.)*": `)

// ServerText returns the server's reason on one line, without the object's name and the
// values that it dumps. An error about an object with sensitive fields has to have
// been through [RedactStatus].
func ServerText(kind schema.GroupKind, err error) string {
	switch all := Causes(err); {
	case IsSchemaMismatch(err):
		return strings.ReplaceAll(misfitPreamble.ReplaceAllString(err.Error(), ""), "\n  ", "; ")
	case IsInvalid(err) && len(all) > 0:
		var parts []string
		for _, c := range all {
			part := dumpedValue.ReplaceAllString(c.Message, "")
			if c.Field != "" && c.Field != "<nil>" {
				part = c.Field + ": " + part
			}
			parts = append(parts, part)
		}
		if object.IsSecret(kind) {
			parts = append(parts, "no more is shown, as it may quote the "+kind.Kind)
		}
		return strings.Join(slices.Compact(parts), "; ")
	}
	return err.Error()
}

// PatchRefusal is [ServerText] for a merge patch, less the object that the server quotes.
func PatchRefusal(key object.Key, err error) string {
	return quotedPatch.ReplaceAllString(ServerText(key.GroupKind, err), "")
}

// FaultyField returns the path of the first field that err is about, as the
// server writes it.
func FaultyField(err error) string {
	if IsSchemaMismatch(err) {
		first := misfitPreamble.ReplaceAllString(err.Error(), "")
		if m := duplicateKey.FindStringSubmatch(first); m != nil {
			return m[1] + m[2]
		}
		path, _, _ := strings.Cut(first, ": ")
		return path
	}
	if all := Causes(err); len(all) > 0 {
		return all[0].Field
	}
	return ""
}

// UnknownFields returns the paths that the server's strict decoding complains of.
func UnknownFields(err error) (paths []string) {
	const opening = "strict decoding error"
	if IsAdmissionDenial(err) || !Says(err, opening) {
		return nil
	}
	// The refusal of a patch first quotes the whole object.
	complaint := err.Error()[strings.LastIndex(err.Error(), opening):]
	for _, m := range unknownField.FindAllStringSubmatch(complaint, -1) {
		paths = append(paths, m[1])
	}
	return paths
}
