package compat

// The HelmChart and HelmChartConfig of k3s.

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/strvals"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/sensitive"
)

// escapeOrComma matches an escape as one unit, so that a comma that it matches is a bare one.
var escapeOrComma = regexp.MustCompile(`(?s)\\.|,`)

func (c *conversion) helmChart() {
	c.doc.Get("apiVersion").OneOf(k3sHelm + "/v1")
	chartdoc.ReleaseName(c.doc.Get("metadata", "name"))
	spec := c.doc.Get("spec").Only(
		"chart", "repo", "version", "chartContent", "targetNamespace", "createNamespace",
		"valuesContent", "values", "valuesSecrets", "set", "authSecret", "dockerRegistrySecret",
		"bootstrap", "timeout", "backOffLimit", "failurePolicy", "takeOwnership", "serverSide", "forceConflicts",
		"jobImage", "podSecurityContext", "securityContext", "helmVersion", "driver",
		"repoCA", "repoCAConfigMap", "insecureSkipTLSVerify", "plainHTTP", "authPassCredentials",
	)
	refuseUnless(spec.Get("helmVersion"), "remove it", "v3")
	refuseUnless(spec.Get("driver"), "a release is taken over only from Secrets, so move it to those, and remove it", "secret")
	c.target(spec.Get("targetNamespace"))
	c.chart.CreateNamespace = spec.Get("createNamespace").Bool()
	c.k3sChart(spec)

	c.k3sValues(spec)
	key := c.key
	key.Kind = helmChartConfig
	if config, _, ok := c.open(key, c.doc.Get("metadata", "name")); ok {
		c.k3sValues(config.Only("valuesContent", "values", "valuesSecrets", "failurePolicy", "serverSide", "forceConflicts"))
	}
	c.k3sSet(spec.Get("set"))
	if c.chart.Credentials != "" || slices.ContainsFunc(c.chart.Values, func(v chartspec.Values) bool { return v.Secret != "" }) {
		c.needNamespace()
	}
}

func (c *conversion) k3sChart(spec chartdoc.Field) {
	if content := spec.Get("chartContent"); content.Text() != "" {
		var err error
		if c.chart.Files, err = chartfiles.Archive(base64.NewDecoder(base64.StdEncoding, strings.NewReader(content.Text()))); err != nil {
			content.Failf("it is not a chart's archive in base64: %w", err)
		}
		return
	}
	chart := spec.Get("chart")
	if strings.Contains(chart.Text(), "%{KUBERNETES_API}%") {
		refuse(chart, "name the chart's repository, or write a Chart with the path of the archive")
	}
	c.chart.Ref = chartdoc.Ref(chart, spec.Get("repo"), spec.Get("version"))
	if chartdoc.IsURL(c.chart.Ref.Chart) && !c.chart.Ref.IsOCI() {
		c.chart.Ref.Version = "" // k3s ignores it for an archive
	}
	for _, name := range []string{"repoCA", "repoCAConfigMap", "insecureSkipTLSVerify"} {
		refuse(spec.Get(name), "put the certificate's authority under ca.crt in the Secret of the login, and remove it")
	}
	refuse(spec.Get("plainHTTP"), remedyPlainHTTP)
	refuse(spec.Get("authPassCredentials"), remedyPassLogin)

	if c.chart.Credentials = secretName(spec.Get("authSecret")); c.chart.Ref.IsOCI() {
		c.chart.Credentials = cmp.Or(secretName(spec.Get("dockerRegistrySecret")), c.chart.Credentials)
	}
}

// k3sValues adds the files of values that a HelmChart or its HelmChartConfig gives to Helm.
func (c *conversion) k3sValues(spec chartdoc.Field) {
	c.chart.Values = slices.Concat(c.chart.Values, chartdoc.TextValues(spec.Get("valuesContent")), chartdoc.InlineValues(spec.Get("values")))
	for _, item := range spec.Get("valuesSecrets").Items() {
		for _, key := range item.Only("name", "keys", "ignoreUpdates").Get("keys").Items() {
			// ignoreUpdates also makes the Secret optional.
			c.chart.Values = append(c.chart.Values, chartdoc.ObjectValues("Secret", item.Get("name"), key, chartdoc.Field{}, item.Get("ignoreUpdates")))
		}
	}
}

// k3sSet adds the arguments that k3s makes of a mapping. Helm applies --set before --set-string.
func (c *conversion) k3sSet(set chartdoc.Field) {
	var typed, texts []chartspec.Values
	for _, key := range set.Keys() {
		f := set.Get(key)
		switch value := f.Value().(type) {
		case int64, bool:
			typed = append(typed, setting(f, chartspec.Values{Set: fmt.Sprint(key, "=", value)}))
		case string:
			if slices.Contains([]string{"true", "false", "null"}, strings.ToLower(value)) {
				typed = append(typed, setting(f, chartspec.Values{Set: key + "=" + value}))
			} else {
				texts = append(texts, setting(f, chartspec.Values{SetString: key + "=" + escapeCommas(value)}))
			}
		default:
			f.Failf("it must be a string or a whole number; quote its value")
		}
	}
	c.chart.Values = slices.Concat(c.chart.Values, typed, texts)
}

func escapeCommas(value string) string {
	return escapeOrComma.ReplaceAllStringFunc(value, func(match string) string {
		if match == "," {
			return `\,`
		}
		return match
	})
}

// setting checks one argument. If that is sensitive it becomes a file of values, as only those have stand-ins.
func setting(f chartdoc.Field, v chartspec.Values) chartspec.Values {
	v.Name = "spec.set"
	parsed, err := strvals.Parse(v.Set)
	if v.Set == "" {
		parsed, err = strvals.ParseString(v.SetString)
	}
	switch key := f.Path()[len(f.Path())-1]; {
	case err != nil:
		f.Failf("the --set of Helm cannot read it; correct it, or move it to spec.values")
	case !f.Sensitive():
	case strings.Contains(key, "["):
		// In a file, a list would replace the whole of an earlier one.
		f.Failf("a secret value cannot be masked in the item of a list; move that list to spec.values")
	default:
		return chartspec.Values{Name: v.Name, YAML: chartdoc.YAML(parsed), StandIn: chartdoc.YAML(sensitive.StandInFor(parsed))}
	}
	return v
}
