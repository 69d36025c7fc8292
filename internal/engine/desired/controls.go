package desired

import (
	"maps"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/sensitive"
)

// Controls are what a declared object says of how it is to be treated.
type Controls struct {
	Paused     bool
	CreateOnly bool
	Exact      bool
	Patch      bool
	Replace    bool
	Ignore     []fields.Pointer
	After      []object.Key
	// Ready is the object's own rule of readiness, if it has one.
	Ready string
	// RotateSecrets accepts new values in a Secret that Helm has rendered.
	RotateSecrets bool
	// Sensitive are the fields that are masked, besides the data of a Secret.
	Sensitive sensitive.Paths
}

func parseControls(labels, annotations map[string]string) (Controls, error) {
	var c Controls
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if err := c.parseLabel(key, labels[key]); err != nil {
			return Controls{}, err
		}
	}
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		if err := c.parseAnnotation(key, annotations[key]); err != nil {
			return Controls{}, err
		}
	}
	return c, nil
}

func (c *Controls) parseLabel(key, value string) error {
	path := []string{"metadata", "labels", key}
	switch key {
	case object.LabelPrune:
		return oneOf(path, value, object.PruneNever, object.PruneConfirm, object.PruneAlways)
	case object.LabelPause:
		c.Paused = true
		return oneOf(path, value, "true")
	case object.AnnotationMode, object.AnnotationIgnore, object.AnnotationReplace, object.AnnotationAfter, object.AnnotationReady, object.AnnotationRotateSecrets, object.AnnotationSensitive:
		return changeset.FieldErrorf(path, "%s is an annotation, not a label; move it to metadata.annotations", key)
	}
	return unknownControl(path)
}

func (c *Controls) parseAnnotation(key, value string) (err error) {
	path := object.AnnotationPath(key)
	switch key {
	case object.AnnotationMode:
		c.CreateOnly, c.Exact, c.Patch = value == object.ModeCreateOnly, value == object.ModeExact, value == object.ModePatch
		return oneOf(path, value, object.ModeCreateOnly, object.ModeExact, object.ModePatch)
	case object.AnnotationReplace:
		c.Replace = true
		return oneOf(path, value, "on-immutable")
	case object.AnnotationIgnore:
		if c.Ignore, err = parseList(path, value, fields.ParsePointer); err != nil {
			return err
		}
		if i := slices.IndexFunc(c.Ignore, reserved); i >= 0 {
			return changeset.FieldErrorf(path, "%s: %s cannot be ignored, as tend knows the object by it; name a field beside or below it", key, c.Ignore[i])
		}
		return nil
	case object.AnnotationAfter:
		c.After, err = parseList(path, value, object.ParseKey)
		return err
	case object.AnnotationReady:
		c.Ready = value
		return readiness.CheckRule(value)
	case object.AnnotationChart:
		return nil
	case object.AnnotationSensitive:
		if c.Sensitive, err = sensitive.Parse(value); err != nil {
			return changeset.FieldErrorf(path, "%s: %w", key, err)
		}
		return nil
	case object.AnnotationRotateSecrets:
		c.RotateSecrets = true
		return oneOf(path, value, "true")
	case object.LabelPrune, object.LabelPause:
		return changeset.FieldErrorf(path, "%s is a label, not an annotation; move it to metadata.labels", key)
	}
	return unknownControl(path)
}

func unknownControl(path []string) error {
	key := path[len(path)-1]
	if !strings.HasPrefix(key, object.Prefix) {
		return nil
	}
	return changeset.FieldErrorf(path, "%s is unknown; under %s there are the labels prune and pause, and the annotations mode, ignore, replace, after, ready, sensitive and rotate-secrets", key, object.Prefix)
}

func oneOf(path []string, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return changeset.FieldErrorf(path, `%s cannot be %q; write "%s", or remove it`, path[len(path)-1], value, strings.Join(allowed, `" or "`))
}

// parseList reads items that commas or line breaks divide.
func parseList[T any](path []string, value string, parse func(string) (T, error)) ([]T, error) {
	var items []T
	for text := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' || r == '\n' }) {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		item, err := parse(text)
		if err != nil {
			return nil, changeset.FieldErrorf(path, "%s: %w", path[len(path)-1], err)
		}
		items = append(items, item)
	}
	if len(items) == 0 {
		return nil, changeset.FieldErrorf(path, "%s is empty; fill it in, or remove it", path[len(path)-1])
	}
	return items, nil
}

// reserved reports whether p names or holds the object's identity or our marks.
func reserved(p fields.Pointer) bool {
	if p[0] != "metadata" {
		return p[0] == "apiVersion" || p[0] == "kind"
	}
	if len(p) < 3 {
		return len(p) == 1 || slices.Contains([]string{"name", "namespace", "labels", "annotations"}, p[1])
	}
	return p[2] == object.LabelPartOf || strings.HasPrefix(p[2], object.Prefix)
}

// WithoutPause returns a manifest as it was before it got the pause label.
func WithoutPause(obj fields.Tree) fields.Tree {
	return fields.Without(obj, []fields.Pointer{{"metadata", "labels", object.LabelPause}})
}
