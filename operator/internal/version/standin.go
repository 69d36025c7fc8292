package version

// The server fails a whole list if one object in it cannot be converted, and with it the
// caches of the operator, the garbage collector and everybody else. So such an object is
// answered with a stand-in, which carries the original, and may be stored without loss.

import (
	"errors"
	"strings"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/internal/words"
)

var errDamaged = errors.New("its annotation " + wire.AnnotationOriginal + " is damaged")

// ConvertOrStandIn is [Set.Convert], but returns a stand-in if the object is at fault.
func (s *Set) ConvertOrStandIn(object fields.Tree, to string) (fields.Tree, error) {
	if err := s.check(KindOf(object).Version, to); err != nil {
		return nil, err
	}
	converted, cause := s.Convert(object, to)
	if cause == nil {
		return converted, nil
	}
	original := annotation(object, wire.AnnotationOriginal)
	if original == "" {
		original = string(fields.Encode(with(object, fields.Tree{"metadata": nil})))
	}
	standIn := header(object, s.Hub.GroupKind().WithVersion(to))
	// The server lets a spec that is unchanged lack what it requires, but not the root.
	for _, name := range s.Schema(to).Required {
		if standIn[name] == nil && s.Schema(to).Properties[name].Type == "object" {
			standIn[name] = fields.Tree{}
		}
	}
	standIn = annotated(standIn, fields.Tree{wire.AnnotationOriginal: original, wire.AnnotationConversionError: words.Clipped(cause.Error())})
	return s.WithDefaults(withReadiness(standIn, object)), nil
}

// IsStandIn reports whether an object is one.
func IsStandIn(object fields.Tree) bool { return annotation(object, wire.AnnotationOriginal) != "" }

// CheckNoStandIn returns an error if an object has an annotation of a stand-in.
func CheckNoStandIn(object fields.Tree) error {
	for key := range fields.Map(object, "metadata", "annotations") {
		if strings.HasPrefix(key, wire.StandInPrefix) {
			return errors.New("this stands in for an object that cannot be converted; change that in the version that it was written in, " +
				"or give it whole and remove the annotations under " + wire.StandInPrefix)
		}
	}
	return nil
}

// restored returns the original of a stand-in, with the metadata and the readiness that
// the stand-in has by now. It returns any other object as it is.
func restored(object fields.Tree) (fields.Tree, error) {
	if !IsStandIn(object) {
		return object, nil
	}
	original, err := fields.Decode([]byte(annotation(object, wire.AnnotationOriginal)))
	if err != nil || KindOf(original).GroupKind() != KindOf(object).GroupKind() {
		return nil, errDamaged
	}
	original["metadata"] = object["metadata"]
	return withReadiness(annotated(original, fields.Tree{wire.AnnotationOriginal: nil, wire.AnnotationConversionError: nil}), object), nil
}

func annotation(object fields.Tree, key string) string {
	return fields.String(object, "metadata", "annotations", key)
}

func annotated(object, entries fields.Tree) fields.Tree {
	meta := fields.Map(object, "metadata")
	annotations := with(fields.Map(meta, "annotations"), entries)
	if meta = with(meta, fields.Tree{"annotations": annotations}); len(annotations) == 0 {
		delete(meta, "annotations")
	}
	return with(object, fields.Tree{"metadata": meta})
}
