package compat

// Where the chart of a HelmRelease comes from.

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

const (
	chartLayer      = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
	remedySignature = "signatures are not checked, so verify the chart elsewhere, pin it, and remove it"
)

func (c *conversion) fluxChart(spec chartdoc.Field) {
	switch template, ref := spec.Get("chart"), spec.Get("chartRef"); {
	case template.Present() == ref.Present():
		template.Failf("a HelmRelease needs just one of chart and chartRef; correct that")
	case ref.Present():
		c.source(ref, ociRepository)
	default:
		chart := template.Only("spec", "metadata").Get("spec").Only(
			"chart", "version", "sourceRef", "interval", "reconcileStrategy", "ignoreMissingValuesFiles", "valuesFiles", "verify",
		)
		refuse(chart.Get("valuesFiles"), "copy those values to spec.values, and remove it")
		refuse(chart.Get("verify"), remedySignature)
		c.chart.Ref = chartspec.Ref{Chart: chart.Get("chart").Required(), Version: chart.Get("version").Text()}
		c.source(chart.Get("sourceRef"), helmRepository)
	}
}

// reference returns the key that a name and a namespace stand for.
func (c *conversion) reference(ref chartdoc.Field, kind schema.GroupKind) object.Key {
	ref.Get("name").Required()
	return object.Key{GroupKind: kind, Namespace: cmp.Or(chartdoc.Namespace(ref.Get("namespace")), c.key.Namespace), Name: chartdoc.ObjectName(ref.Get("name"))}
}

// source completes the chart from the source that ref names.
func (c *conversion) source(ref chartdoc.Field, kind string) {
	key := c.reference(ref.Only("apiVersion", "kind", "name", "namespace"), schema.GroupKind{Group: fluxSource, Kind: kind})
	if ref.Get("kind").Required() != kind {
		refuse(ref.Get("kind"), "only the kind "+kind+" is read here; for a chart in git, write a Chart with its path")
		return
	}
	switch spec, found, ok := c.open(key, ref); {
	case ok:
		key.Namespace = cmp.Or(found.Namespace, key.Namespace)
		readSource(&c.chart, key, spec, c.key.Namespace)
	case c.isPart:
		c.chart.Predecessor.Source = key
	default:
		ref.Failf("its %s is not in the files; add it to them", kind)
	}
}

// readSource completes the chart of a HelmRelease in a namespace from the spec of its source.
func readSource(chart *chartspec.Chart, key object.Key, spec chartdoc.Field, namespace string) {
	refuse(spec.Get("insecure"), remedyPlainHTTP)
	refuseUnless(spec.Get("provider"), "put a login in a Secret, name that in secretRef, and remove it", "generic")

	login, certificates := secretName(spec.Get("secretRef")), secretName(spec.Get("certSecretRef"))
	if chart.Credentials = cmp.Or(login, certificates); certificates != chart.Credentials {
		refuse(spec.Get("certSecretRef"), "a chart has one Secret, so move its keys to that of secretRef, and remove it")
	}
	if chart.Credentials != "" && key.Namespace != namespace {
		chart.Predecessor.CredentialsNamespace = key.Namespace
	}
	if key.Kind == ociRepository {
		chart.Ref = ociArtifact(spec)
	} else {
		chart.Ref.Repo = repositoryURL(spec)
	}
}

func repositoryURL(spec chartdoc.Field) string {
	spec.Only("url", "type", "secretRef", "interval", "timeout", "suspend", "accessFrom", "provider", "certSecretRef", "insecure", "passCredentials")
	refuse(spec.Get("passCredentials"), remedyPassLogin)
	if spec.Get("type").OneOf("default", "oci") == "oci" {
		return chartdoc.URL(spec.Get("url"), "oci")
	}
	return chartdoc.URL(spec.Get("url"), "https", "http")
}

func ociArtifact(spec chartdoc.Field) chartspec.Ref {
	spec.Only(
		"url", "ref", "secretRef", "layerSelector", "interval", "timeout", "suspend",
		"provider", "certSecretRef", "insecure", "verify", "serviceAccountName", "proxySecretRef", "ignore",
	)
	refuse(spec.Get("verify"), remedySignature)
	refuse(spec.Get("serviceAccountName"), "name the pull Secret in secretRef, and remove it")
	refuse(spec.Get("proxySecretRef"), "set HTTPS_PROXY for tend, and remove it")
	refuse(spec.Get("ignore"), "a chart is read whole, so remove it")
	refuseUnless(spec.Get("layerSelector").Only("mediaType", "operation").Get("mediaType"), "push the chart with Helm, and remove it", chartLayer)

	url, ref := chartdoc.URL(spec.Get("url"), "oci"), spec.Get("ref").Only("digest", "semver", "semverFilter", "tag")
	switch digest, semver := ref.Get("digest").Text(), ref.Get("semver").Text(); {
	case digest != "":
		return chartspec.Ref{Chart: url + "@" + digest}
	case semver != "":
		refuse(ref.Get("semverFilter"), "narrow the range, or name a tag, and remove it")
		return chartspec.Ref{Chart: url, Version: semver}
	}
	return chartspec.Ref{Chart: url + ":" + cmp.Or(ref.Get("tag").Text(), "latest")}
}

// servesKustomization reports whether a Kustomization of Flux reads the source at an index,
// which then has to stay an object.
func (in input) servesKustomization(source int) bool {
	return slices.ContainsFunc(in.documents, func(d Document) bool {
		ref := fields.StringMap(d.Tree, "spec", "sourceRef")
		key := object.Key{GroupKind: schema.GroupKind{Group: fluxSource, Kind: ref["kind"]}, Namespace: cmp.Or(ref["namespace"], d.Key.Namespace), Name: ref["name"]}
		return d.Key.Kind == kustomization && slices.Contains(in.find(key), source)
	})
}
