package compat

// Flux's HelmRelease.

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

func (c *conversion) helmRelease() {
	c.doc.Get("apiVersion").OneOf(fluxHelm+"/v2", fluxHelm+"/v2beta2", fluxHelm+"/v2beta1")
	spec := c.doc.Get("spec").Only(
		"chart", "chartRef", "releaseName", "targetNamespace", "storageNamespace", "dependsOn", "valuesFrom", "values",
		"postRenderers", "postRenderStrategy", "commonMetadata", "install", "upgrade", "uninstall", "rollback", "test", "driftDetection",
		"interval", "timeout", "suspend", "maxHistory", "persistentClient", "waitStrategy",
		"kubeConfig", "serviceAccountName", "healthCheckExprs",
	)
	refuse(spec.Get("kubeConfig"), "apply it to that cluster, and remove it")
	refuse(spec.Get("serviceAccountName"), "run tend with the rights of that account, and remove it")
	refuse(spec.Get("healthCheckExprs"), "set the annotation "+object.AnnotationReady+" with a patch, and remove it")
	refuse(spec.Get("driftDetection").Only("mode", "ignore").Get("ignore"), "set the annotation "+object.AnnotationIgnore+" with a patch, and remove it")
	refuse(spec.Get("test").Only("enable", "timeout", "ignoreFailures", "filters").Get("enable"), "a chart's tests are never run, so remove it")

	c.fluxNames(spec)
	c.fluxChart(spec)
	c.fluxValues(spec)
	c.fluxPatches(spec)
	c.fluxActions(spec)
	c.fluxControls(spec)
}

func (c *conversion) fluxNames(spec chartdoc.Field) {
	target := spec.Get("targetNamespace")
	c.target(target)
	c.needNamespace()
	// Flux stores a release beside the HelmRelease, wherever its objects go.
	if storage := cmp.Or(chartdoc.Namespace(spec.Get("storageNamespace")), c.key.Namespace); storage != c.chart.Namespace {
		c.chart.Predecessor.StorageNamespace = storage
	}
	release := chartdoc.ReleaseName(spec.Get("releaseName"))
	if release == "" {
		release = shortened(strings.TrimPrefix(target.Text()+"-"+c.key.Name, "-"))
	}
	if release != c.chart.Name {
		c.chart.Release = release
	}
}

// shortened ends a name that is too long for Helm in a hash of it, as Flux does.
func shortened(name string) string {
	if len(name) <= chartdoc.MaxReleaseName {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	hash := fmt.Sprintf("-%x", sum[:6])
	return name[:chartdoc.MaxReleaseName-len(hash)] + hash
}

// fluxValues puts the references with a targetPath last, as in Flux they win over inline values.
func (c *conversion) fluxValues(spec chartdoc.Field) {
	var targeted []chartspec.Values
	for _, item := range spec.Get("valuesFrom").Items() {
		item.Only("kind", "name", "valuesKey", "targetPath", "optional", "literal").Get("kind").Required()
		v := chartdoc.ObjectValues(item.Get("kind").OneOf("Secret", "ConfigMap"), item.Get("name"), item.Get("valuesKey"), item.Get("targetPath"), item.Get("optional"))
		if v.TargetPath == "" {
			c.chart.Values = append(c.chart.Values, v)
			continue
		}
		v.Parsed = !item.Get("literal").Bool()
		targeted = append(targeted, v)
	}
	c.chart.Values = append(append(c.chart.Values, chartdoc.InlineValues(spec.Get("values"))...), targeted...)
}

func (c *conversion) fluxPatches(spec chartdoc.Field) {
	var patches chartdoc.Patches
	for _, renderer := range spec.Get("postRenderers").Items() {
		kustomize := renderer.Only("kustomize").Get("kustomize").Only("patches", "images")
		for _, item := range kustomize.Get("patches").Items() {
			patches.Add(item, nil)
		}
		for _, item := range kustomize.Get("images").Items() {
			patches.AddImage(item)
		}
	}
	patches.AddMetadata(spec.Get("commonMetadata"))
	if c.chart.Patches, c.chart.StandInPatches = patches.Encode(); c.chart.Patches != nil {
		refuseUnless(spec.Get("postRenderStrategy"), "patches apply to hooks too, so narrow their targets, and remove it", "combined", "separate")
	}
}

// fluxActions reads how Flux installs, upgrades and uninstalls. A Chart has one setting for all three.
func (c *conversion) fluxActions(spec chartdoc.Field) {
	both := []string{
		"crds", "disableHooks", "disableSchemaValidation", "disableOpenAPIValidation", "disableTakeOwnership",
		"disableWait", "disableWaitForJobs", "remediation", "serverSideApply", "strategy", "timeout",
	}
	install := spec.Get("install").Only(append([]string{"createNamespace", "skipCRDs", "replace"}, both...)...)
	upgrade := spec.Get("upgrade").Only(append([]string{"preserveValues", "chartNameChangeStrategy", "force", "cleanupOnFail"}, both...)...)
	uninstall := spec.Get("uninstall").Only("disableHooks", "deletionPropagation", "disableWait", "keepHistory", "timeout")
	c.chart.CreateNamespace = install.Get("createNamespace").Bool()

	c.chart.NoHooks = install.Get("disableHooks").Bool() && upgrade.Get("disableHooks").Bool()
	for _, action := range []chartdoc.Field{install, upgrade, uninstall} {
		if !c.chart.NoHooks {
			refuse(action.Get("disableHooks"), "hooks are on or off as a whole, so set it for both install and upgrade, or remove it")
		}
		refuse(action.Get("disableSchemaValidation"), "make the values fit the chart's schema, and remove it")
	}

	policy := install.Get("crds").OneOf("Skip", "Create", "CreateReplace")
	if c.chart.SkipCRDs = policy == "Skip" || policy == "" && install.Get("skipCRDs").Bool(); c.chart.SkipCRDs {
		refuseUnless(upgrade.Get("crds"), "CRDs are skipped always or never, so give install and upgrade the same policy", "Skip")
	} else {
		refuseUnless(upgrade.Get("crds"), `CRDs that are installed are upgraded too, so write "CreateReplace", or "Skip" for both install and upgrade`, "CreateReplace")
	}

	refuse(upgrade.Get("preserveValues"), "write all the values in the files, and remove it")
	refuseUnless(upgrade.Get("chartNameChangeStrategy"), "objects are updated in place, so remove it", "InPlaceUpdate")
	refuseUnless(uninstall.Get("deletionPropagation"), "to keep objects use the label "+object.LabelPrune+", and remove it", "background", "foreground")
}

// fluxControls turns dependsOn, and Flux's mark against pruning, into controls.
func (c *conversion) fluxControls(spec chartdoc.Field) {
	var after []string
	if own := c.chart.Annotations[object.AnnotationAfter]; own != "" {
		after = append(after, own)
	}
	for _, item := range spec.Get("dependsOn").Items() {
		refuse(item.Only("name", "namespace", "readyExpr").Get("readyExpr"), "a chart is ready when its objects are, so remove it")
		key := c.reference(item, c.key.GroupKind)
		// The Chart of a release is in its target namespace.
		if found := c.find(key); len(found) == 1 {
			other := c.documents[found[0]]
			key.Namespace = cmp.Or(fields.String(other.Tree, "spec", "targetNamespace"), other.Key.Namespace)
		} else if len(found) == 0 && c.isPart && !c.isUnread(key) {
			c.chart.Predecessor.DependsOn = append(c.chart.Predecessor.DependsOn, key)
			continue
		}
		key.GroupKind = object.CoreKind(chartspec.Kind().Kind)
		after = append(after, key.String())
	}
	if len(after) > 0 {
		c.chart.Annotations = with(c.chart.Annotations, object.AnnotationAfter, strings.Join(after, ","))
	}
	for _, part := range []string{"labels", "annotations"} {
		if strings.EqualFold(c.doc.Get("metadata", part, deployers.MarkFluxPrune).Text(), "disabled") && c.chart.Labels[object.LabelPrune] == "" {
			c.chart.Labels = with(c.chart.Labels, object.LabelPrune, object.PruneNever)
		}
	}
}

func with(pairs map[string]string, key, value string) map[string]string {
	if pairs == nil {
		pairs = map[string]string{}
	}
	pairs[key] = value
	return pairs
}
