package spec

import (
	"github.com/kubetend/tend/internal/yamldoc"
)

// Parse returns the project that the content of a file declares, or all its faults.
func Parse(file string, content []byte) (*Project, error) { return parse(file, content, true) }

// ParseHead is [Parse] for a command that needs only the project's name and its clusters. The project
// then has no apps, and a fault in those is none.
func ParseHead(file string, content []byte) (*Project, error) { return parse(file, content, false) }

func parse(file string, content []byte, withApps bool) (*Project, error) {
	d := newDecoder(file)
	text, err := yamldoc.PlainText(content)
	if err != nil {
		d.Add(0, err)
		return nil, d.err()
	}
	top := d.document(text)
	if !top.present || !isProject(top) {
		return nil, d.err()
	}
	top.only("apiVersion", "kind", "metadata", "spec")
	metadata := top.get("metadata").only("name", "namespace")
	spec := top.get("spec").only("vars", "varsFrom", "clusters", "apps")
	p := &Project{
		Name:      metadata.get("name").required().fixed().label(),
		Namespace: metadata.get("namespace").fixed().label(),
		File:      file,
		Unended:   isUnended(content),
		Variables: variablesOf(spec),
		Clusters:  clustersOf(spec.get("clusters")),
	}
	if withApps {
		if p.entries = entriesOf(spec.get("apps"), p.Clusters); len(d.Errors) == 0 {
			p.checkOrder()
		}
	}
	if err := d.err(); err != nil {
		return nil, err
	}
	return p, nil
}

// isProject notes one fault for a document of another kind, whose fields would all be unknown.
func isProject(top field) bool {
	if top.Kind != yamldoc.Object {
		top.failf("it is not a Project; begin it with apiVersion: %s and kind: %s", APIVersion, Kind)
		return false
	}
	kind := top.get("kind")
	if kind.required().fixed().oneOf(Kind) == "" && kind.present {
		return false
	}
	top.get("apiVersion").required().fixed().oneOf(APIVersion)
	return true
}

// Declares reports whether the content of a file is meant to be a Project, and so is no manifest.
func Declares(content []byte) bool {
	text, err := yamldoc.PlainText(content)
	if err != nil {
		return false
	}
	top := newDecoder("").document(text)
	return top.StringAt("apiVersion") == APIVersion && top.StringAt("kind") == Kind
}
