package flux

import (
	"maps"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/postbuild"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/vars"
)

func (u *unit) setVariables(postBuild chartdoc.Field) {
	postBuild.Only("substitute", "substituteFrom", "substituteStrategy")
	u.Vars = map[string]string{}
	for _, name := range postBuild.Get("substitute").Keys() {
		if f := postBuild.Get("substitute", name); spec.IsBuiltIn(name) {
			f.Failf("tend sets this variable itself; rename it here and in the files")
		} else {
			u.Vars[name] = f.Text()
		}
	}
	for _, item := range postBuild.Get("substituteFrom").Items() {
		from := draft.From{Namespace: u.doc.Key.Namespace, Optional: item.Only("kind", "name", "optional").Get("optional").Bool()}
		if item.Get("kind").OneOf(object.KindSecret, "ConfigMap") == object.KindSecret {
			from.Secret = item.Get("name").Required()
		} else {
			from.ConfigMap = item.Get("name").Required()
		}
		u.VarsFrom = append(u.VarsFrom, from)
	}
	// Without a variable, Flux leaves even the defaults and the escapes as they are.
	u.Substitute = len(postBuild.Get("substitute").Keys())+len(u.VarsFrom) > 0 || postBuild.Get("substituteStrategy").Text() == "Always"
}

// inputsOf returns the ConfigMaps and Secrets that a Kustomization has its variables from.
func inputsOf(doc *survey.Doc) (keys []object.Key) {
	for _, from := range fields.Maps(doc.Tree, "spec", "postBuild", "substituteFrom") {
		keys = append(keys, object.Key{GroupKind: object.CoreKind(fields.String(from, "kind")), Namespace: doc.Key.Namespace, Name: fields.String(from, "name")})
	}
	return keys
}

// variablesOf returns those that the files tell, and whether the cluster may have more.
func (c *cluster) variablesOf(u *unit) (values map[string]vars.Value, open bool) {
	values = map[string]vars.Value{}
	for _, key := range inputsOf(u.doc) {
		d, ok := c.declared[key]
		open = open || !ok
		if key.Kind == object.KindSecret {
			// Even one that is not encrypted must not reach the project's file.
			for name := range credential.Data(d.Tree) {
				values[name] = vars.Value{Text: plaintext.Unknown}
			}
			continue
		}
		for name, text := range fields.StringMap(d.Tree, "data") {
			values[name] = vars.Value{Text: text}
		}
	}
	for name, text := range u.Vars {
		values[name] = vars.Value{Text: text}
	}
	return values, open
}

// substitute returns the objects of a unit with its variables filled in, as far as those are known.
func (c *cluster) substitute(u *unit, objects []survey.Object) []survey.Object {
	if !u.Substitute {
		return objects
	}
	known, open := c.variablesOf(u)
	for i, o := range objects {
		set := vars.Set{Values: known}
		if open {
			set.Values = map[string]vars.Value{}
			// What a Kustomization comes to is written down, so a default must not pass for its value.
			for _, name := range postbuild.Names(o.JSON, isKustomization(o)) {
				set.Values[name] = vars.Value{Text: plaintext.Unknown}
			}
			maps.Copy(set.Values, known)
		}
		filled, changed, err := postbuild.Substitute(o.JSON, set)
		if _, isOwn := o.Matching(ownObjects()); changed {
			objects[i] = o.With(filled.JSON)
		} else if err != nil && (!isOwn || isKustomization(o)) {
			u.Findings = append(u.Findings, o.Gap(&changeset.FieldError{Err: err}))
		}
	}
	return objects
}
