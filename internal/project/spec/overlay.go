package spec

// The fields of an app that say what another deployer would have done to its files.

import (
	"encoding/json"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/omit"
	"github.com/kubetend/tend/internal/yamldoc"
)

// overlay returns the JSON of an app's kustomize, or nil.
func (f field) overlay() []byte {
	f.only("namespace", "namePrefix", "nameSuffix", "components", "patches", "images", "replicas", "labels", "commonAnnotations", "outsideFiles")
	f.get("namespace").label()
	f.get("namePrefix").text()
	f.get("nameSuffix").text()
	f.get("components").each(field.path)
	for _, patch := range f.get("patches").items() {
		patch.only("patch", "path", "target", "options")
		if patch.get("patch").present == patch.get("path").present {
			patch.failf("it needs just one of patch and path; write the patch inline, or name its file")
		}
		patch.get("patch").text()
		patch.get("path").path()
		patch.get("target").only("group", "version", "kind", "name", "namespace", "labelSelector", "annotationSelector").strings()
		for _, option := range patch.get("options").only("allowNameChange", "allowKindChange").pairs() {
			option.fixed().boolean()
		}
	}
	for _, image := range f.get("images").items() {
		image.only("name", "newName", "newTag", "digest").strings()
		image.get("name").required()
	}
	for _, replica := range f.get("replicas").items() {
		replica.only("name", "count").get("name").required().text()
		replica.get("count").required().is(yamldoc.Int, "a whole number")
	}
	for _, label := range f.get("labels").items() {
		label.only("pairs", "includeSelectors", "includeTemplates").get("pairs").required().strings()
		label.get("includeSelectors").fixed().boolean()
		label.get("includeTemplates").fixed().boolean()
	}
	f.get("commonAnnotations").strings()
	f.get("outsideFiles").fixed().boolean()
	if f.Kind != yamldoc.Object {
		return nil
	}
	return fields.Encode(f.value())
}

// strings notes a fault for each value of a mapping that is not a string.
func (f field) strings() {
	for _, pair := range f.pairs() {
		pair.is(yamldoc.String, "a string; quote its value")
	}
}

// mapping returns the JSON of a mapping that may hold anything, or nil.
func (f field) mapping() []byte {
	if len(f.pairs()) == 0 {
		return nil
	}
	return fields.Encode(f.value())
}

// value returns the field as decoded JSON, with the variables of its strings filled in.
func (f field) value() any {
	switch f.Kind {
	case yamldoc.Object:
		tree := fields.Tree{}
		for _, pair := range f.pairs() {
			tree[pair.Key] = pair.value()
		}
		return tree
	case yamldoc.Array:
		list := []any{}
		for _, item := range f.items() {
			list = append(list, item.value())
		}
		return list
	case yamldoc.String:
		text, _ := f.filled()
		return text
	case yamldoc.Null:
		return nil
	default:
		return json.RawMessage(f.Text)
	}
}

func (f field) selectors() (all []omit.Selector) {
	for _, item := range f.items() {
		text := func(key string) string { return item.get(key).fixed().text() }
		item.only("group", "kind", "namespace", "name", "labelSelector")
		s := omit.Selector{Group: text("group"), Kind: text("kind"), Namespace: text("namespace"), Name: text("name"), LabelSelector: text("labelSelector")}
		if err := s.Check(); err != nil {
			item.failf("%w", err)
		}
		all = append(all, s)
	}
	return all
}

func (f field) releaseName() string {
	name := f.objectName()
	if len(name) > chartdoc.MaxReleaseName {
		f.failf("it is too long for a release; use at most %d characters", chartdoc.MaxReleaseName)
	}
	return name
}
