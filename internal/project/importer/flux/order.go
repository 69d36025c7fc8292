package flux

import (
	"cmp"
	"slices"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/importer/draft"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

// order gives each app its needs. A link that Flux only implies is left out where it would close a cycle.
func (c *cluster) order() {
	for _, u := range c.units {
		if u.parent != nil {
			u.Need(u.parent.App) // That has made its namespace and its account.
		}
	}
	for _, u := range c.units {
		for _, item := range u.doc.Get("spec", "dependsOn").Items() {
			c.depend(u, item)
		}
	}
	for _, u := range c.units {
		for _, key := range inputsOf(u.doc) {
			if owner := c.declared[key].unit; owner == u {
				u.doc.Get("spec", "postBuild", "substituteFrom").Failf("the app itself declares the %s, and cannot be read until that exists; move it to another app", key.Title())
			} else if owner != nil {
				u.Need(owner.App)
			}
		}
		u.checkHealthChecks()
	}
}

func (c *cluster) depend(u *unit, item chartdoc.Field) {
	survey.Refuse(item.Only("name", "namespace", "readyExpr").Get("readyExpr"), "an app is ready when its objects are")
	other := c.byKey[object.Key{GroupKind: kustomizationKind(), Namespace: cmp.Or(item.Get("namespace").Text(), u.doc.Key.Namespace), Name: item.Get("name").Text()}]
	switch {
	case other == nil:
		item.Failf("that Kustomization was not found, so the app does not wait for it; add its app, and name that in after")
	case !u.Need(other.App):
		item.Failf("that Kustomization waits for this one, so the app does not wait for it; break the cycle")
	default:
		u.needAwaited(other)
		if spec := other.doc.Get("spec"); !spec.Get("wait").Bool() && !spec.Get("healthChecks").Present() {
			c.project.Findings = append(c.project.Findings, draft.Finding{Text: "after waits until an app is ready, even where its Kustomization had no wait"})
		}
	}
}

// needAwaited puts the app after the Kustomizations that another is not ready without.
func (u *unit) needAwaited(other *unit) {
	for _, child := range other.children {
		named := slices.ContainsFunc(fields.Maps(other.doc.Tree, "spec", "healthChecks"), func(check fields.Tree) bool {
			return check["kind"] == child.doc.Key.Kind && check["name"] == child.doc.Key.Name
		})
		if (named || other.doc.Get("spec", "wait").Bool()) && u.Need(child.App) {
			u.needAwaited(child)
		}
	}
}

// checkHealthChecks notes those of objects that the app does not declare.
func (u *unit) checkHealthChecks() {
	for _, item := range u.doc.Get("spec", "healthChecks").Items() {
		isNamed := func(o survey.Object) bool {
			return o.Key.Kind == item.Get("kind").Text() && o.Key.Name == item.Get("name").Text()
		}
		if u.Path != "" && !slices.ContainsFunc(u.objects, isNamed) {
			u.doc.Notef(item, "the app waits for that object only if it declares it, as by a chart")
		}
	}
}
