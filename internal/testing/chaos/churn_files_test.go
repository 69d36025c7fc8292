package chaos

import (
	"os"
	"path/filepath"
	"testing"

	"sigs.k8s.io/yaml"
)

// files declare each group as a file in the directory that sync follows.
type files struct {
	judge          *judge
	dir, namespace string
}

func (f files) addon(g *group) key   { return key{addons, f.namespace, g.name + ".yaml"} }
func (f files) path(g *group) string { return filepath.Join(f.dir, f.addon(g).name) }

// text returns the file of a group.
func (g *group) text(t *testing.T) (text []byte) {
	for _, i := range partsOf(g.items...) {
		document, err := yaml.Marshal(i.manifest())
		if err != nil {
			t.Fatal(err)
		}
		text = append(append(text, "---\n"...), document...)
	}
	if g.broken {
		text = append(text[:len(text)/2], "\n\t{[ torn"...)
	}
	return text
}

func (f files) put(t *testing.T, g *group) {
	f.judge.declareAgain(f.addon(g), applied)
	writeWhole(t, f.path(g), g.text(t))
}

func (f files) remove(t *testing.T, g *group) {
	f.judge.withdraw(f.addon(g), 0)
	if err := os.Remove(f.path(g)); err != nil {
		t.Fatal(err)
	}
}

func (f files) rename(t *testing.T, g *group, name string) {
	old := f.path(g)
	f.judge.withdraw(f.addon(g), 0)
	g.name = name
	f.judge.declare(f.addon(g), applied)
	if err := os.Rename(old, f.path(g)); err != nil {
		t.Fatal(err)
	}
}

func (files) vacant(*testing.T, *group) bool { return true }

// flush calls for a new Addon. The judge does not read an Addon's checksum, so the
// write of one may otherwise still be due.
func (f files) flush(t *testing.T, c *churn) { f.rename(t, pick(c.dice, c.groups), c.fresh("group")) }

func (f files) extras(c *churn) []change {
	rename := func(t *testing.T) {
		g := pick(c.dice, c.groups)
		c.reserveForTheRound(g.name)
		f.rename(t, g, c.fresh("group"))
	}
	return []change{rename, c.moveItem(f.put), c.tear, c.mend, c.mend}
}

// moveItem moves an item to another file, which stage writes before the old one is put. So the item
// is declared throughout.
func (c *churn) moveItem(stage func(*testing.T, *group)) change {
	return func(t *testing.T) {
		if from, to := pick(c.dice, c.groups), pick(c.dice, c.groups); from != to && len(from.items) > 1 && len(to.items) < largestGroup {
			to.items, from.items = append(to.items, from.items[0]), from.items[1:]
			stage(t, to)
			c.medium.put(t, from)
		}
	}
}

// tear breaks a file until it is mended.
func (c *churn) tear(t *testing.T) {
	g := pick(c.dice, c.groups)
	g.broken = true
	c.medium.put(t, g)
}
