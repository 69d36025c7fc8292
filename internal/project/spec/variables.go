package spec

import (
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
)

// The built-in variables, which nothing else may set.
const (
	VarProject = "project"
	VarCluster = "cluster"
	VarApp     = "app"
)

// IsBuiltIn reports whether tend itself sets the variable of that name.
func IsBuiltIn(name string) bool { return name == VarProject || name == VarCluster || name == VarApp }

// Variables are the vars and varsFrom of a project, a cluster or an app, as they are written.
// Both may use variables. The zero value sets none.
type Variables struct {
	file         string
	inline, from field
}

// A From is one item of varsFrom. It has just one of File, ConfigMap and Secret.
type From struct {
	Line int
	// File is relative to the project's folder.
	File              string
	ConfigMap, Secret string
	// Namespace is empty for that of the app that has the item, or else of the project.
	Namespace string
	// Optional says that it sets nothing if it does not exist.
	Optional bool
}

// variablesOf checks the vars and varsFrom of a mapping.
func variablesOf(owner field) Variables {
	v := Variables{owner.decoder.Source, owner.get("vars"), owner.get("varsFrom")}
	inlineOf(v.inline)
	fromOf(v.from)
	return v
}

// Inline returns the values of vars, filled in from a set.
func (v Variables) Inline(set vars.Set) (map[string]vars.Value, error) {
	d := newDecoder(v.file)
	d.variables = &set
	return inlineOf(v.inline.in(d)), d.err()
}

// HasFrom reports whether varsFrom has any item.
func (v Variables) HasFrom() bool { return len(v.from.Children) > 0 }

// From returns the items of varsFrom, filled in from a set. A later one prevails.
func (v Variables) From(set vars.Set) ([]From, error) {
	d := newDecoder(v.file)
	d.variables = &set
	return fromOf(v.from.in(d)), d.err()
}

func inlineOf(all field) map[string]vars.Value {
	values := map[string]vars.Value{}
	for _, f := range all.pairs() {
		switch {
		case !vars.IsName(f.Key):
			f.failf(`it cannot name a variable; use letters, digits, "_" and "-", and start with a letter or "_"`)
		case IsBuiltIn(f.Key):
			f.failf("tend sets this variable itself; use another name")
		case f.Kind == yamldoc.Object || f.Kind == yamldoc.Array:
			f.failf("a variable is a text, and not a list or a mapping; quote its value")
		case f.Kind == yamldoc.Null:
			values[f.Key] = vars.Value{}
		default:
			if text, known := f.filled(); known {
				values[f.Key] = vars.Value{Text: text}
			}
		}
	}
	return values
}

func fromOf(list field) (all []From) {
	for _, item := range list.items() {
		item.only("file", "configMap", "secret", "namespace", "optional")
		file, configMap, secret, namespace := item.get("file"), item.get("configMap"), item.get("secret"), item.get("namespace")
		if len(collections.Filter([]field{file, configMap, secret}, func(f field) bool { return f.present })) != 1 {
			item.failf("it needs just one of file, configMap and secret; give each an item of its own")
		} else if file.present && namespace.present {
			namespace.failf("it is only for a configMap or a secret; remove it")
		}
		all = append(all, From{
			Line: item.Line, File: file.path(), ConfigMap: configMap.objectName(), Secret: secret.objectName(),
			Namespace: namespace.label(), Optional: item.get("optional").boolean(),
		})
	}
	return all
}
