// Package omit chooses the objects that are in an app's files but must not be applied, such as
// those by which Flux or Argo CD would go on deploying.
package omit

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// A Selector chooses the objects that have all of its fields that are not empty.
type Selector struct {
	Group         string `yaml:"group,omitempty"`
	Kind          string `yaml:"kind,omitempty"`
	Namespace     string `yaml:"namespace,omitempty"`
	Name          string `yaml:"name,omitempty"`
	LabelSelector string `yaml:"labelSelector,omitempty"`
}

// Check returns an error for a selector that is not valid, or that would choose everything.
func (s Selector) Check() error {
	if strings.TrimSpace(s.Group+s.Kind+s.Namespace+s.Name+s.LabelSelector) == "" {
		return errors.New("an empty selector would omit every object; give it a group, a kind, a namespace, a name or a labelSelector")
	} else if _, err := labels.Parse(s.LabelSelector); err != nil {
		return errors.New(`its labelSelector is not valid; write one like "app=web,tier!=cache"`)
	}
	return nil
}

// Matches reports whether it chooses an object, which is given as JSON.
func (s Selector) Matches(key object.Key, json []byte) bool {
	for _, pair := range [...][2]string{{s.Group, key.Group}, {s.Kind, key.Kind}, {s.Namespace, key.Namespace}, {s.Name, key.Name}} {
		if pair[0] != "" && pair[0] != pair[1] {
			return false
		}
	}
	if s.LabelSelector == "" {
		return true
	}
	selector, err := labels.Parse(s.LabelSelector)
	tree, _ := fields.Decode(json) // What is no object has no labels.
	return err == nil && selector.Matches(labels.Set(fields.StringMap(tree, "metadata", "labels")))
}
