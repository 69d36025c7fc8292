package chartdoc

import (
	"bytes"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/sensitive"
)

// Patches gathers the patches of a chart. The zero value has none.
type Patches struct{ entries, standIns []fields.Tree }

// Add reads one item of a list like a kustomization's "patches". Without files, it must be inline.
func (p *Patches) Add(item Field, files Files) {
	if files == nil {
		item.Only("patch", "target")
	} else {
		item.Only("patch", "path", "target", "options")
	}
	entry := fields.Tree{}
	if target := item.Get("target"); target.Present() {
		entry["target"] = selector(target)
	}
	if options := item.Get("options").Only("allowNameChange", "allowKindChange"); options.Present() {
		entry["options"] = fields.Tree{"allowNameChange": options.Get("allowNameChange").Bool(), "allowKindChange": options.Get("allowKindChange").Bool()}
	}
	text := patchText(item, files)
	standIn := maps.Clone(entry)
	entry["patch"], standIn["patch"] = string(text.Content), string(text.Content)
	if text.StandIn != nil {
		standIn["patch"] = string(text.StandIn)
	}
	p.entries, p.standIns = append(p.entries, entry), append(p.standIns, standIn)
}

// AddImage reads one item of a list like a kustomization's "images".
func (p *Patches) AddImage(item Field) {
	item.Only("name", "newName", "newTag", "digest").Get("name").Required()
	for _, key := range item.Keys() {
		item.Get(key).Text()
	}
	standIn, _ := item.standIn.(fields.Tree)
	if standIn = maps.Clone(standIn); standIn != nil {
		standIn["name"] = item.Get("name").value
	}
	p.entries, p.standIns = append(p.entries, fields.Tree{"image": item.value}), append(p.standIns, fields.Tree{"image": standIn})
}

// AddMetadata reads labels and annotations that every object is to get.
func (p *Patches) AddMetadata(f Field) {
	if len(f.Only("labels", "annotations").Map()) == 0 {
		return
	}
	patch := func(pick func(Field) any) fields.Tree {
		metadata := fields.Tree{"name": "any"}
		for _, part := range f.Keys() {
			for _, key := range f.Get(part).Keys() {
				fields.Ensure(metadata, part)[key] = pick(f.Get(part, key))
			}
		}
		return fields.Tree{"target": fields.Tree{}, "patch": string(YAML(fields.Tree{"apiVersion": "v1", "kind": "Any", "metadata": metadata}))}
	}
	p.entries = append(p.entries, patch(func(f Field) any { return f.Text() }))
	p.standIns = append(p.standIns, patch(func(f Field) any { return f.standIn }))
}

// Encode returns the Patches and the StandInPatches of a chart.
func (p *Patches) Encode() (patches, standIns []byte) {
	if len(p.entries) == 0 {
		return nil, nil
	}
	if patches, standIns = fields.Encode(p.entries), fields.Encode(p.standIns); bytes.Equal(patches, standIns) {
		return patches, nil
	}
	return patches, standIns
}

func selector(target Field) fields.Tree {
	found := fields.Tree{}
	for _, key := range target.Only("group", "version", "kind", "name", "namespace", "labelSelector", "annotationSelector").Keys() {
		f := target.Get(key)
		found[key] = f.Text()
		if key == "labelSelector" || key == "annotationSelector" {
			if _, err := labels.Parse(f.Text()); err != nil {
				f.Failf(`it is not a selector; write one like "app=web,tier!=cache"`)
			}
		} else if _, err := regexp.Compile(f.Text()); err != nil {
			f.Failf("it is not a valid regular expression; correct it")
		}
	}
	return found
}

// patchText returns the patch of an item, and checks what can be checked without the objects.
func patchText(item Field, files Files) (text Text) {
	at, path := item.Get("patch"), item.Get("path")
	switch {
	case at.Present() == path.Present():
		item.Failf("it needs just one of patch and path; write the patch inline, or name its file")
		return Text{}
	case at.Present():
		text.Content = []byte(at.Text())
	case files == nil, path.Required() == "":
		return Text{}
	default:
		var err error
		if text, err = files.Patch(path.Text(), path.path); err != nil {
			path.Failf("%w", err)
		}
		at = path
	}
	documents, err := parse[any](string(text.Content))
	switch targeted := item.Get("target").Present(); {
	case err != nil:
		at.Failf("the patch is not valid YAML; correct it")
	case len(documents) == 1 && isOperations(documents[0]):
		if !targeted {
			at.Failf("a JSON patch needs a target; add one beside it")
		}
	case len(documents) == 0 || slices.ContainsFunc(documents, func(d any) bool { return !isNamed(d) }):
		at.Failf("the patch is neither an object with a kind and a name nor a list of operations; correct it")
	case len(documents) > 1 && targeted:
		at.Failf("a patch with a target is one document; give each an item of its own")
	}
	if item.Get("patch").Sensitive() {
		text.StandIn = join(documents, patchStandIn)
	}
	return text
}

func isOperations(document any) bool {
	list, ok := document.([]any)
	return ok && !slices.ContainsFunc(list, func(item any) bool {
		operation, _ := item.(fields.Tree)
		return fields.String(operation, "op") == "" || operation["path"] == nil
	})
}

func isNamed(document any) bool {
	obj, _ := document.(fields.Tree)
	return fields.String(obj, "kind") != "" && fields.String(obj, "metadata", "name") != ""
}

// patchStandIn returns a patch that sets other values, in the same places of the same objects.
func patchStandIn(document any) any {
	if obj, ok := document.(fields.Tree); ok {
		standIn, _ := valueStandIn(obj, false).(fields.Tree)
		restore(standIn, obj, "apiVersion", "kind")
		restore(fields.Map(standIn, "metadata"), fields.Map(obj, "metadata"), "name", "namespace")
		return standIn
	}
	list, _ := document.([]any)
	operations := make([]any, len(list))
	for i, item := range list {
		operation, _ := item.(fields.Tree)
		operation = maps.Clone(operation)
		if value, ok := operation["value"]; ok && operation["op"] != "test" {
			operation["value"] = valueStandIn(value, false)
		}
		operations[i] = operation
	}
	return operations
}

// valueStandIn is [sensitive.StandInFor], but keeps what a merge goes by: its directives, and
// the name of a list's item.
func valueStandIn(value any, isItem bool) any {
	switch v := value.(type) {
	case fields.Tree:
		standIn := make(fields.Tree, len(v))
		for key, inner := range v {
			standIn[key] = valueStandIn(inner, false)
		}
		if restore(standIn, v, "$patch"); isItem {
			restore(standIn, v, "name")
		}
		return standIn
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = valueStandIn(item, true)
		}
		return items
	}
	return sensitive.StandInFor(value)
}

func restore(standIn, original fields.Tree, keys ...string) {
	for _, key := range keys {
		if value, ok := original[key]; ok {
			standIn[key] = value
		}
	}
}
