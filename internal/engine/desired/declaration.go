package desired

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/normalize"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/sensitive"
)

// A Declaration is what can be known of a document without a cluster. It keeps
// the object as JSON, which is a tenth the size of a decoded one.
type Declaration struct {
	JSON []byte
	// Sum is the checksum of the document and its source.
	Sum             [sha256.Size]byte
	GVK             schema.GroupVersionKind
	namespace, name string
	// Digest is the [DigestOf] the object as it is sent, less its marks.
	Digest string
	Controls
	Traits
	// Held says that the document only names an operator's child, which is to stay as it is.
	Held bool
	// Warnings are given whenever the object is written.
	Warnings []string
	err      error
}

// Parser remembers parsed documents by their content and source.
type Parser map[[sha256.Size]byte]*Declaration

// Of returns the declaration of each document, and parses those that are not known.
func (known Parser) Of(documents []changeset.Document) []*Declaration {
	parsed := make([]*Declaration, len(documents))
	parallel.Compute(len(documents), func(i int) {
		sum := sha256.Sum256(slices.Concat([]byte(documents[i].Source), []byte{0}, documents[i].JSON))
		if parsed[i] = known[sum]; parsed[i] == nil {
			parsed[i] = &Declaration{JSON: documents[i].JSON, Sum: sum}
			parsed[i].err = parsed[i].parse()
		}
	})
	return parsed
}

// Parse is [Parser.Of], and then forgets all other documents.
func (known *Parser) Parse(documents []changeset.Document) []*Declaration {
	parsed := known.Of(documents)
	*known = make(Parser, len(documents))
	for _, d := range parsed {
		(*known)[d.Sum] = d
	}
	return parsed
}

func (d *Declaration) parse() error {
	obj, err := fields.Decode(d.JSON)
	if err != nil {
		return err
	}
	version, err := schema.ParseGroupVersion(fields.String(obj, "apiVersion"))
	d.GVK = version.WithKind(fields.String(obj, "kind"))
	d.namespace, d.name = fields.String(obj, "metadata", "namespace"), fields.String(obj, "metadata", "name")
	switch {
	case err != nil || d.GVK.Version == "":
		return changeset.FieldErrorf([]string{"apiVersion"}, "apiVersion %q is not VERSION or GROUP/VERSION", fields.String(obj, "apiVersion"))
	case d.GVK.Kind == "" || d.name == "":
		return errors.New("an object needs a kind and a metadata.name")
	case len(content.IsPathSegmentName(d.name)) > 0:
		return changeset.FieldErrorf([]string{"metadata", "name"}, `a name cannot be "." or "..", nor hold "/" or "%%"`)
	case d.namespace != "" && len(validation.IsDNS1123Label(d.namespace)) > 0:
		return changeset.FieldErrorf([]string{"metadata", "namespace"}, "a namespace has at most 63 lower-case letters, digits and inner dashes")
	}
	// A hook that is at fault still has to hold back what comes after it.
	d.Traits = placeOf(obj)
	if err := normalize.Object(d.GVK.GroupKind(), obj); err != nil {
		return err
	}
	if d.Warnings, err = normalize.FoldDuplicates(d.GVK.GroupKind(), obj); err != nil {
		return err
	}
	labels, annotations := fields.StringMap(obj, "metadata", "labels"), fields.StringMap(obj, "metadata", "annotations")
	if _, ok := labels[object.LabelSetID]; ok {
		return changeset.FieldErrorf([]string{"metadata", "labels", object.LabelSetID}, "this is the record of a set, which only its own tool may write; take it out of the files")
	}
	if d.Controls, err = parseControls(labels, annotations); err != nil {
		return unquoted(err, obj)
	}
	d.Traits = TraitsOf(d.GVK.GroupKind(), obj)
	// Helm deletes a hook before it creates the next, so no field of one is immutable.
	d.Replace = d.Replace || d.hook != nil && d.Chart != "" && !hook.Runs(d.GVK.GroupKind())
	d.Digest = DigestOf(d.GVK.GroupKind(), obj)
	return nil
}

// unquoted returns the fault of a control without its value, if that is sensitive.
func unquoted(err error, obj fields.Tree) error {
	fault, ok := errors.AsType[*changeset.FieldError](err)
	if !ok || !slices.Contains(sensitive.Of(obj).Values(obj), fields.String(obj, fault.Path...)) {
		return err
	}
	return changeset.FieldErrorf(fault.Path, "%s is not valid, for a reason that is left out as it has a secret value", fault.Path[len(fault.Path)-1])
}

// Tree returns a private copy of the object, as it is sent, less its marks. It
// is for a declaration that parsed.
func (d *Declaration) Tree() fields.Tree {
	obj, _ := fields.Decode(d.JSON)
	_ = normalize.Object(d.GVK.GroupKind(), obj)
	if len(d.Warnings) > 0 {
		_, _ = normalize.FoldDuplicates(d.GVK.GroupKind(), obj)
	}
	return obj
}

// HashOf returns the hash of an object. It leaves out a Secret's values: anyone who may read
// the hash could guess at them, and they are compared anyway. It also leaves out the annotations
// that only say where the object is from, so that a move into a chart is no new manifest.
func HashOf(kind schema.GroupKind, obj fields.Tree) string {
	if a := fields.Map(obj, "metadata", "annotations"); a[object.AnnotationChart] != nil || a[object.AnnotationSensitive] != nil {
		obj = fields.Without(obj, []fields.Pointer{object.AnnotationPath(object.AnnotationChart), object.AnnotationPath(object.AnnotationSensitive)})
	}
	if object.IsSecret(kind) {
		obj = maps.Clone(obj)
		obj["data"] = slices.Sorted(maps.Keys(fields.Map(obj, "data")))
	}
	sum := sha256.Sum256(fields.Encode(obj))
	return "1:" + base64.RawURLEncoding.EncodeToString(sum[:18])
}

// DigestOf is [HashOf] for a hash that is kept apart from the object, and so must not depend on
// any of its sensitive values.
func DigestOf(kind schema.GroupKind, obj fields.Tree) string {
	if paths := sensitive.Of(obj); paths != nil {
		obj = runtime.DeepCopyJSON(obj)
		paths.Replace(obj, nil, func(_, _ any) (_, _ any) { return "", nil })
	}
	return HashOf(kind, obj)
}

// SameRole reports whether d is the same object as was, with the same place in the
// order and the same treatment.
func (d *Declaration) SameRole(was *Declaration) bool {
	return d.err == nil && d.GVK == was.GVK && d.namespace == was.namespace && d.name == was.name &&
		reflect.DeepEqual(d.Controls, was.Controls) && reflect.DeepEqual(d.Traits, was.Traits)
}

// FirstRunCounts reports whether it is a Job for which a new manifest is no reason to run
// again, unless it has failed.
func (d *Declaration) FirstRunCounts() bool {
	return d.CreateOnly && object.IsJob(d.GVK.GroupKind())
}
