package flux

// Flux's own objects. If the project applied them, Flux would come back, or go on applying and deleting.

import (
	"path"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/omit"
	"github.com/kubetend/tend/internal/project/importer/survey"
)

const (
	groupNotification = "notification.toolkit.fluxcd.io"
	groupImage        = "image.toolkit.fluxcd.io"
	groupOperator     = "fluxcd.controlplane.io"
)

// ownObjects lacks HelmReleases and their sources, which are read as Charts.
func ownObjects() []omit.Selector {
	return []omit.Selector{
		{Group: groupKustomize}, {Group: groupExtensions}, {Group: groupNotification}, {Group: groupImage}, {Group: groupOperator},
		{Group: groupSource, Kind: kindGit}, {Group: groupSource, Kind: "Bucket"}, {Group: groupSource, Kind: "HelmChart"}, {Group: groupSource, Kind: kindArtifact},
		{LabelSelector: "app.kubernetes.io/part-of=flux"},
	}
}

// omitOwnObjects has the app omit those that it has, and says what is lost with them.
func (u *unit) omitOwnObjects() {
	if u.unseen || !u.Absent && len(u.objects) == 0 {
		u.Omit = ownObjects()
	}
	told := map[string]bool{}
	for _, o := range u.objects {
		selector, isOwn := o.Matching(slices.Concat(u.Omit, ownObjects()))
		if u.Absent = u.Absent && isOwn; !isOwn {
			continue
		}
		u.Omit = append(u.Omit, selector)
		if text, gap := lossOf(o.Key); text != "" && (gap || !told[o.Key.Group]) {
			finding := o.Note(text)
			finding.Gap, told[o.Key.Group] = gap, true
			u.Findings = append(u.Findings, finding)
		}
	}
}

func lossOf(key object.Key) (text string, gap bool) {
	switch {
	case key.Group == groupNotification:
		return "Flux's alerts and receivers are omitted; tend sync has --notify and a push hook", false
	case key.Kind == "ImageUpdateAutomation":
		return "it is omitted, and tend writes no commits; have another tool update the images", true
	case key.Group == groupOperator && key.Kind == "ResourceSet":
		return "it is omitted with all that it generates; write apps for that", true
	}
	return "", false
}

// checkReleases reads the HelmReleases of all units together, as the project will.
func (c *cluster) checkReleases() {
	var (
		found     []declaration
		documents []compat.Document
	)
	tools, _ := compat.ParseTools([]string{"flux"}) // It knows that name.
	for _, u := range c.units {
		for _, o := range collections.Filter(u.objects, func(o survey.Object) bool { return tools.Reads(o.Key.GroupKind) && !isKustomization(o) }) {
			// Several apps may declare one source.
			if d := c.declared[o.Key]; d.unit == u || !compat.IsSource(o.Key.GroupKind) {
				found, documents = append(found, declaration{o, u}), append(documents, compat.Document{Key: o.Key, Tree: o.Tree})
			}
		}
	}
	for i, result := range compat.ConvertPart(documents, nil) {
		release := found[i]
		for _, fault := range result.Faults {
			// Without its value, nothing can be said of a field.
			if at := found[fault.Document]; !survey.IsUnknown(fields.Pointer(fault.Path).In(at.Tree)) {
				release.unit.Findings = append(release.unit.Findings, at.Gap(fault.FieldError))
			}
		}
		if result.Chart != nil {
			release.checkChart(result.Chart)
		}
	}
}

func (d declaration) checkChart(chart *chartspec.Chart) {
	u, p := d.unit, chart.Predecessor
	name, _, _ := strings.Cut(strings.ReplaceAll(path.Base(chart.Ref.Chart), "@", ":"), ":")
	if slices.Contains([]string{"flux2", "flux2-sync", "flux-operator", "flux-instance"}, name) {
		u.Omit = append(u.Omit, omit.Selector{Group: d.Key.Group, Namespace: d.Key.Namespace, Name: d.Key.Name})
		u.Findings = append(u.Findings, d.Note("it installs Flux, and is omitted"))
		return
	}
	if p.Source.Name != "" {
		u.Findings = append(u.Findings, d.Note("its "+p.Source.Title()+" is not in these files, so an app of another repository or the cluster has to have it"))
	}
	for _, key := range p.DependsOn {
		u.Findings = append(u.Findings, d.Note("it depends on the "+key.Title()+", which is not in these files, so an app of another repository has to have it"))
	}
}
