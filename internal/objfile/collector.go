package objfile

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/ending"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/yamldoc"
)

var errItems = errors.New("the items of a List must be a list; write \"items: []\" for none")

// A collector finds the objects in the documents of one source, and checks that
// each can be named.
type collector struct {
	*yamldoc.Faults
	skippable bool // errors may advise skipping the source
	ofChart   bool // the text is the output of a template
	unnamed   int  // counts the hooks that were given a name
	encoder   encoder
	headings  Headings
	inputs    RenderedInputs // of a kustomization
	objects   []Object
	ending    ending.Tracker
	hooks     []object.Key // that are dropped
	rollback  []Object     // those of them that a rollback runs
}

func (c *collector) collect(n yamldoc.Node) {
	c.nameHook(&n)
	switch {
	case n.Kind != yamldoc.Object:
		c.stray(n.Line, "not a Kubernetes object", "write a mapping with apiVersion, kind and metadata")
	case yamldoc.IsList(n):
		c.flatten(n)
	case !c.ofChart && isIdleHook(n):
		c.hooks = append(c.hooks, yamldoc.KeyOf(n))
		c.keepForRollback(n)
	case c.checkPlaintext(n) && c.checkIdentity(n):
		c.checkMetadata(&n)
		template := c.headings.At(n.Line)
		o := Object{Line: n.Line, Rendered: template != "" || len(c.inputs) > 0 && c.inputs.has(yamldoc.KeyOf(n))}
		o.Key = yamldoc.KeyOf(n)
		o.JSON, o.Lines = c.encoder.encode(n)
		c.objects = append(c.objects, o)
		c.ending.Add(n, template)
	}
}

// keepForRollback sets aside a hook that a rollback runs. Its faults are the file's, as by the
// time of a rollback that revision can no longer be mended.
func (c *collector) keepForRollback(n yamldoc.Node) {
	if hookOf(n).InRollback() {
		aside := collector{Faults: c.Faults, ofChart: true, headings: c.headings, inputs: c.inputs}
		aside.collect(n)
		c.rollback = append(c.rollback, aside.objects...)
	}
}

// checkPlaintext reports whether n is free of ciphertext.
func (c *collector) checkPlaintext(n yamldoc.Node) bool {
	line, err := FindCiphertext(n)
	if err != nil {
		c.Stop(line, err)
	}
	return err == nil
}

func (c *collector) flatten(list yamldoc.Node) {
	items := list.Get("items")
	if _, ok := list.Search("items"); !ok || items.Kind != yamldoc.Array && items.Kind != yamldoc.Null {
		c.Add(cmp.Or(items.Line, list.Line), errItems)
		return
	}
	for _, item := range items.Children {
		// The server leaves the type out of the items of a typed list.
		if item.Kind == yamldoc.Object && item.Get("kind").Text == "" && item.Get("apiVersion").Text == "" {
			item.SetString("apiVersion", list.StringAt("apiVersion"))
			item.SetString("kind", strings.TrimSuffix(list.StringAt("kind"), "List"))
		}
		c.collect(item)
	}
}

// checkIdentity reports whether n has a type and a name.
func (c *collector) checkIdentity(n yamldoc.Node) bool {
	var missing []string
	ok := true
	for _, name := range []string{"apiVersion", "kind", "metadata.name"} {
		switch field := n.Get(strings.Split(name, ".")...); {
		case field.Kind != yamldoc.String && field.Kind != yamldoc.Null:
			c.Add(field.Line, notAString(name, field))
			ok = false
		case field.Text == "":
			missing = append(missing, name)
		}
	}
	generated := n.Get("metadata", "generateName")
	switch {
	case len(missing) == 0:
		return ok
	case slices.Equal(missing, []string{"metadata.name"}) && generated.Text != "":
		c.stray(generated.Line, "generateName would make a new object on every run", "set metadata.name")
	default:
		c.stray(n.Line, "the object has no "+strings.Join(missing, " and no "), "add what is missing")
	}
	return false
}

// stray notes a fault that may mean that the file is not meant for a cluster.
func (c *collector) stray(line int, cause, remedy string) {
	if c.skippable {
		name := path.Base(c.Source)
		remedy += fmt.Sprintf(", or skip the file with an empty %s beside it or with --skip %s", name+".skip", name)
	}
	c.Add(line, fmt.Errorf("%s; %s", cause, remedy))
}

// checkMetadata sees to it that the namespace, labels and annotations are strings.
func (c *collector) checkMetadata(n *yamldoc.Node) {
	at, _ := n.Search("metadata")
	metadata := &n.Children[at]
	title := n.StringAt("kind") + " " + metadata.StringAt("name")

	if i, ok := metadata.Search("namespace"); ok {
		if namespace := metadata.Children[i]; namespace.Kind == yamldoc.Null {
			metadata.Children = slices.Delete(metadata.Children, i, i+1)
		} else if namespace.Kind != yamldoc.String {
			c.Add(namespace.Line, notAString(title+": metadata.namespace", namespace))
		}
	}
	c.checkLabels(title, *metadata)

	// In other groups a template may be anything.
	switch n.StringAt("apiVersion") {
	case "v1", "apps/v1", "batch/v1":
		c.checkLabels(title, n.Get("spec", "template", "metadata"))
		c.checkLabels(title, n.Get("spec", "jobTemplate", "spec", "template", "metadata"))
	}
}

// checkLabels checks labels and annotations. It turns a null value into the
// empty string, as Kubernetes does.
func (c *collector) checkLabels(title string, metadata yamldoc.Node) {
	for _, noun := range []string{"annotation", "label"} {
		pairs := metadata.Get(noun + "s")
		if pairs.Kind != yamldoc.Object && pairs.Kind != yamldoc.Null {
			c.Add(pairs.Line, fmt.Errorf(`%s: the %ss are not a mapping; write each as "key: value"`, title, noun))
			continue
		}
		for i, pair := range pairs.Children {
			if pair.Kind == yamldoc.Null {
				pairs.Children[i].Kind = yamldoc.String
			} else if pair.Kind != yamldoc.String {
				c.Add(pair.Line, notAString(fmt.Sprintf("%s: the %s %.100q", title, noun, pair.Key), pair))
			}
		}
	}
}

func notAString(what string, n yamldoc.Node) error {
	found := "a number"
	switch n.Kind {
	case yamldoc.Bool:
		found = "a boolean"
	case yamldoc.Object:
		found = "a mapping"
	case yamldoc.Array:
		found = "a list"
	default:
	}
	return fmt.Errorf("%s is %s, not a string; quote its value", what, found)
}
