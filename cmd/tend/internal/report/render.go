package report

import (
	"cmp"
	"encoding/json"

	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/cmd/tend/internal/console"
)

// Rendering prints objects as YAML, each under a comment that says where it is from, or as a List in JSON.
func (p Printer) Rendering(r apply.Rendering, err error) {
	p.problems(r.Warnings, r.Errors, err)
	// Whatever reads the output must not take a part of the objects for all.
	if err != nil || len(r.Errors) > 0 {
		return
	}
	if p.JSON {
		p.Out.JSON(struct {
			APIVersion string            `json:"apiVersion"`
			Kind       string            `json:"kind"`
			Items      []json.RawMessage `json:"items"`
		}{"v1", "List", array(r.Objects, func(o apply.Object) json.RawMessage { return o.JSON })})
		return
	}
	for _, o := range r.Objects {
		text, _ := yaml.JSONToYAML(o.JSON) // all JSON is YAML
		p.Out.Line(console.Faint("---"))
		p.Out.Line(console.Faint("# Source: " + cmp.Or(o.File, o.Source)))
		p.Out.Text(string(text))
	}
}
