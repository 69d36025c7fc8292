package compat

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

const (
	inShop   = "name: db, namespace: shop"
	fromRepo = "chart: {spec: {chart: pg, version: 1.x, sourceRef: {kind: HelmRepository, name: db}}}, "
	fromOCI  = "chartRef: {kind: OCIRepository, name: db}"
	httpsURL = "url: 'https://example.com', "
	ociURL   = "url: 'oci://example.com/pg', "
	inRepo   = "chart: pg, repo: 'https://example.com', version: 1.x, "
)

func tree(t *testing.T, text string) fields.Tree {
	t.Helper()
	json, err := kubeyaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	obj, _ := fields.Decode(json)
	return obj
}

func document(kind, metadata, spec string) string {
	version := map[string]string{
		helmRelease: fluxHelm + "/v2", helmRepository: fluxSource + "/v1", ociRepository: fluxSource + "/v1",
		kustomization: fluxKustomize + "/v1", helmChart: k3sHelm + "/v1", helmChartConfig: k3sHelm + "/v1",
	}[kind]
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {%s}, spec: {%s}}", version, kind, metadata, spec)
}

func release(spec string, others ...string) []string {
	return append([]string{document(helmRelease, inShop, fromRepo+spec), document(helmRepository, inShop, httpsURL)}, others...)
}

func artifact(spec string) []string {
	return []string{document(helmRelease, inShop, fromOCI), document(ociRepository, inShop, ociURL+spec)}
}

func k3s(spec string, others ...string) []string {
	return append([]string{document(helmChart, inShop, spec)}, others...)
}

func convert(t *testing.T, texts ...string) []Result {
	t.Helper()
	documents := make([]Document, len(texts))
	for i, text := range texts {
		obj := tree(t, text)
		kind := schema.FromAPIVersionAndKind(fields.String(obj, "apiVersion"), fields.String(obj, "kind")).GroupKind()
		documents[i] = Document{object.Key{GroupKind: kind, Namespace: fields.String(obj, "metadata", "namespace"), Name: fields.String(obj, "metadata", "name")}, obj}
	}
	return Convert(documents, nil)
}

func archive(t *testing.T) string {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	w := tar.NewWriter(zipper)
	if err := errors.Join(w.WriteHeader(&tar.Header{Name: "pg/Chart.yaml"}), w.Close(), zipper.Close()); err != nil {
		t.Fatal(err)
	}
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func TestReleaseBecomesTheChartThatItsControllerWouldInstall(t *testing.T) {
	type (
		chart  = chartspec.Chart
		values = []chartspec.Values
	)
	long := strings.Repeat("a", 55)
	for name, c := range map[string]struct {
		documents []string
		want      func(*chart)
	}{
		"what only tunes Flux": {
			release("interval: 1m, timeout: 1m, suspend: true, maxHistory: 1, driftDetection: {mode: warn}, test: {enable: false}, rollback: {force: true}, " +
				"install: {remediation: {retries: 3}, crds: Create}, upgrade: {cleanupOnFail: true, crds: CreateReplace}, uninstall: {keepHistory: true}"),
			func(*chart) {},
		},
		"target namespace": {release("targetNamespace: data, install: {createNamespace: true}"), func(c *chart) {
			c.Namespace, c.Release, c.CreateNamespace = "data", "data-db", true
			c.Predecessor.StorageNamespace, c.Predecessor.ValuesNamespace = "shop", "shop"
		}},
		"its own namespace as the target": {release("targetNamespace: shop"), func(c *chart) { c.Release = "shop-db" }},
		"names": {release("targetNamespace: data, storageNamespace: data, releaseName: main"), func(c *chart) {
			c.Namespace, c.Release, c.Predecessor.ValuesNamespace = "data", "main", "shop"
		}},
		"long name": {
			[]string{document(helmRelease, "namespace: shop, name: "+long, fromRepo), document(helmRepository, inShop, httpsURL)},
			func(c *chart) { c.Name, c.Predecessor.Name, c.Release = long, long, long[:40]+"-9f4390f8d30c" },
		},
		"order of values": {release("values: {a: 1}, valuesFrom: [{kind: Secret, name: s, valuesKey: k, targetPath: a}, {kind: ConfigMap, name: c, optional: true}]"), func(c *chart) {
			c.Values = values{
				{Name: "ConfigMap c", ConfigMap: "c", Key: "values.yaml", Optional: true},
				{Name: "spec.values", YAML: []byte(`{"a":1}`)},
				{Name: "Secret s", Secret: "s", Key: "k", TargetPath: "a", Parsed: true},
			}
		}},
		"post-renderers": {release("postRenderers: [{kustomize: {images: [{name: a, newTag: b}], patches: [{target: {kind: Pod}, patch: '[]'}]}}], commonMetadata: {labels: {a: b}}"), func(c *chart) {
			c.Patches = []byte(`[{"patch":"[]","target":{"kind":"Pod"}},{"image":{"name":"a","newTag":"b"}},` +
				`{"patch":"{\"apiVersion\":\"v1\",\"kind\":\"Any\",\"metadata\":{\"labels\":{\"a\":\"b\"},\"name\":\"any\"}}","target":{}}]`)
		}},
		"no CRDs and no hooks": {release("install: {skipCRDs: true, disableHooks: true}, upgrade: {disableHooks: true}"), func(c *chart) { c.SkipCRDs, c.NoHooks = true, true }},
		"dependencies": {
			release("dependsOn: [{name: near}, {name: far, namespace: infra}]", document(helmRelease, "name: far, namespace: infra", "targetNamespace: certs")),
			func(c *chart) {
				c.Annotations = map[string]string{object.AnnotationAfter: "Chart/shop/near,Chart/certs/far"}
			},
		},
		"mark against pruning": {
			[]string{document(helmRelease, inShop+", annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}", fromRepo), document(helmRepository, "name: db", httpsURL)},
			func(c *chart) { c.Labels = map[string]string{object.LabelPrune: "never"} },
		},
		"registry elsewhere": {
			[]string{
				document(helmRelease, inShop, strings.Replace(fromRepo, "name: db", "name: db, namespace: flux", 1)), document(helmRepository, inShop, httpsURL),
				document(helmRepository, "name: db, namespace: flux", ociURL+"type: oci, secretRef: {name: login}"),
			},
			func(c *chart) {
				c.Ref.Repo, c.Credentials, c.Predecessor.CredentialsNamespace = "oci://example.com/pg", "login", "flux"
			},
		},
		"certificates": {
			[]string{release("")[0], document(helmRepository, inShop, httpsURL+"certSecretRef: {name: ca}")},
			func(c *chart) { c.Credentials = "ca" },
		},
		"latest": {artifact(""), func(c *chart) { c.Ref = chartspec.Ref{Chart: "oci://example.com/pg:latest"} }},
		"range":  {artifact("ref: {semver: 1.x, tag: a}"), func(c *chart) { c.Ref = chartspec.Ref{Chart: "oci://example.com/pg", Version: "1.x"} }},
		"digest": {artifact("ref: {digest: 'sha256:ab', semver: 1.x}"), func(c *chart) { c.Ref = chartspec.Ref{Chart: "oci://example.com/pg@sha256:ab"} }},

		"what only tunes k3s": {k3s(inRepo + "bootstrap: true, timeout: 1m, backOffLimit: 1, failurePolicy: abort, jobImage: a, helmVersion: v3, plainHTTP: false"), func(*chart) {}},
		"target of k3s": {k3s(inRepo + "targetNamespace: data, createNamespace: true, authSecret: {name: login}"), func(c *chart) {
			c.Namespace, c.CreateNamespace, c.Credentials, c.Predecessor.ValuesNamespace = "data", true, "login", "shop"
		}},
		"registry of k3s": {k3s("chart: 'oci://example.com/pg', dockerRegistrySecret: {name: login}"), func(c *chart) {
			c.Ref, c.Credentials = chartspec.Ref{Chart: "oci://example.com/pg"}, "login"
		}},
		"content": {k3s(inRepo + "chartContent: " + archive(t)), func(c *chart) {
			c.Ref, c.Files = chartspec.Ref{}, []chartspec.File{{Name: "Chart.yaml", Data: []byte{}}}
		}},
		"values of k3s": {
			k3s(inRepo+`set: {a: 'x,y\,z', b: 1, c: 'True', d: '1'}, valuesSecrets: [{name: s, keys: [k], ignoreUpdates: true}], values: {v: 2}, valuesContent: 'v: 1'`,
				document(helmChartConfig, inShop, "valuesContent: 'v: 3'")),
			func(c *chart) {
				c.Values = values{
					{Name: "spec.valuesContent", YAML: []byte("v: 1")}, {Name: "spec.values", YAML: []byte(`{"v":2}`)},
					{Name: "Secret s", Secret: "s", Key: "k", Optional: true}, {Name: "spec.valuesContent", YAML: []byte("v: 3")},
					{Name: "spec.set", Set: "b=1"}, {Name: "spec.set", Set: "c=True"}, {Name: "spec.set", SetString: `a=x\,y\,z`}, {Name: "spec.set", SetString: "d=1"},
				}
			},
		},
		"secret values of k3s": {
			[]string{document(helmChart, inShop+", annotations: {kubetend.io/sensitive: '/spec/set,/spec/valuesContent'}", inRepo+"set: {a.b: abc}, valuesContent: 'v: abc'")},
			func(c *chart) {
				c.Values = values{
					{Name: "spec.valuesContent", YAML: []byte("v: abc"), StandIn: []byte(`{"v":"bcd"}`)},
					{Name: "spec.set", YAML: []byte(`{"a":{"b":"abc"}}`), StandIn: []byte(`{"a":{"b":"bcd"}}`)},
				}
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			first := tree(t, c.documents[0])
			kind := schema.FromAPIVersionAndKind(fields.String(first, "apiVersion"), fields.String(first, "kind"))
			want := &chart{
				Name: "db", Namespace: "shop", Ref: chartspec.Ref{Chart: "pg", Repo: "https://example.com", Version: "1.x"},
				Predecessor: &chartspec.Predecessor{Kind: kind, Namespace: "shop", Name: "db"},
			}
			c.want(want)
			got := convert(t, c.documents...)[0]
			if diff := cmp.Diff(want, got.Chart); diff != "" {
				t.Errorf("%v (-want +got):\n%s", got.Faults, diff)
			}
		})
	}
}

func TestFieldThatCannotBeHonouredIsAnError(t *testing.T) {
	template := func(spec string) []string {
		return []string{document(helmRelease, inShop, strings.Replace(fromRepo, "chart: pg", "chart: pg, "+spec, 1)), document(helmRepository, inShop, httpsURL)}
	}
	repository := func(spec string) []string { return []string{release("")[0], document(helmRepository, inShop, spec)} }
	for want, documents := range map[string][]string{
		"0 spec.kubeConfig":                              release("kubeConfig: {secretRef: {name: hunter2}}"),
		"0 spec.serviceAccountName":                      release("serviceAccountName: hunter2"),
		"0 spec.healthCheckExprs":                        release("healthCheckExprs: [{}]"),
		"0 spec.driftDetection.ignore":                   release("driftDetection: {ignore: [{paths: [/a]}]}"),
		"0 spec.test.enable":                             release("test: {enable: true}"),
		"0 spec.install.disableHooks":                    release("install: {disableHooks: true}"),
		"0 spec.uninstall.disableHooks":                  release("uninstall: {disableHooks: true}"),
		"0 spec.upgrade.disableSchemaValidation":         release("upgrade: {disableSchemaValidation: true}"),
		"0 spec.upgrade.preserveValues":                  release("upgrade: {preserveValues: true}"),
		"0 spec.upgrade.crds":                            release("install: {crds: Skip}, upgrade: {crds: CreateReplace}"),
		"0 spec.uninstall.deletionPropagation":           release("uninstall: {deletionPropagation: orphan}"),
		"0 spec.dependsOn[0].readyExpr":                  release("dependsOn: [{name: a, readyExpr: hunter2}]"),
		"0 spec.postRenderStrategy":                      release("postRenderStrategy: nohooks, commonMetadata: {labels: {a: b}}"),
		`0 spec.install: the field "future"`:             release("install: {future: hunter2}"),
		"0 spec.chart: a HelmRelease needs":              release(fromOCI),
		"0 spec.chart.spec.valuesFiles":                  template("valuesFiles: [a]"),
		"0 spec.chart.spec.verify":                       template("verify: {provider: cosign}"),
		"0 spec.chart.spec.sourceRef.kind":               {strings.Replace(release("")[0], "HelmRepository", "GitRepository", 1)},
		"0 spec.chartRef: its OCIRepository is not":      artifact("")[:1],
		"0 spec.chartRef: its OCIRepository is declared": append(artifact(""), artifact("")[1]),
		"0 metadata.namespace":                           {document(helmRelease, "name: db", fromRepo+"targetNamespace: data"), release("")[1]},
		"1 spec.url":                                     repository(ociURL),
		"1 spec.provider":                                repository(httpsURL + "provider: aws"),
		"1 spec.certSecretRef":                           repository(httpsURL + "certSecretRef: {name: a}, secretRef: {name: b}"),
		"1 spec.verify":                                  artifact("verify: {provider: cosign}"),
		"1 spec.insecure":                                artifact("insecure: true"),
		"1 spec.ref.semverFilter":                        artifact("ref: {semver: 1.x, semverFilter: a}"),

		"0 spec.chart: nothing says":   k3s("chart: stable/hunter2"),
		"0 spec.chart: tend cannot":    k3s("chart: 'https://%{KUBERNETES_API}%/static/a.tgz'"),
		"0 spec.chartContent":          k3s("chartContent: hunter2"),
		"0 spec.repoCA":                k3s(inRepo + "repoCA: hunter2"),
		"0 spec.insecureSkipTLSVerify": k3s(inRepo + "insecureSkipTLSVerify: true"),
		"0 spec.driver":                k3s(inRepo + "driver: configmap"),
		"0 spec.set.a":                 k3s(inRepo + "set: {a: [hunter2]}"),
		"1 spec.valuesContent":         k3s(inRepo, document(helmChartConfig, inShop, "valuesContent: hunter2")),
	} {
		got := convert(t, documents...)[0]
		if got.Chart != nil || len(got.Faults) != 1 {
			t.Errorf("got %+v, want %s", got, want)
		} else if text := fmt.Sprint(got.Faults[0].Document, " ", got.Faults[0].Err); !strings.HasPrefix(text, want) || strings.Contains(text, "hunter2") {
			t.Errorf("got %s, want %s", text, want)
		}
	}
}

func TestObjectThatServesAnotherControllerIsNotConverted(t *testing.T) {
	for _, c := range []struct {
		documents []string
		converted bool
	}{
		{[]string{document(helmRepository, inShop, "")}, true},
		{[]string{document(ociRepository, inShop, "")}, true},
		{[]string{document(ociRepository, inShop, ""), document(kustomization, inShop, "sourceRef: {kind: OCIRepository, name: db}")}, false},
		{[]string{document(kustomization, inShop, "")}, false},
		{[]string{document(helmChartConfig, inShop, "")}, false},
		{[]string{document(helmChartConfig, inShop, ""), document(helmChart, "name: db, namespace: other", "")}, false},
		{[]string{document(helmChartConfig, inShop, ""), document(helmChart, inShop, "")}, true},
	} {
		if got := convert(t, c.documents...)[0].Converted; got != c.converted {
			t.Errorf("the first of %q is converted: %t", c.documents, got)
		}
	}
}

func TestTakeOverWaitsUntilTheControllerIsStopped(t *testing.T) {
	const (
		suspend  = `kubectl -n shop patch helmreleases.helm.toolkit.fluxcd.io db --field-manager flux-client-side-apply --type merge -p '{"spec":{"suspend":true}}'`
		unmanage = "kubectl -n shop annotate helmcharts.helm.cattle.io db helmcharts.helm.cattle.io/unmanaged=true"
	)
	for live, command := range map[string]string{
		document(helmRelease, inShop, "suspend: false"):                             suspend,
		document(helmRelease, inShop+", deletionTimestamp: now", ""):                suspend,
		document(helmRelease, inShop, "suspend: true"):                              "",
		document(helmChart, inShop, inRepo):                                         unmanage,
		document(helmChart, inShop+", annotations: {"+k3sUnmanaged+": ''}", inRepo): "",
		document(helmChart, inShop, ""):                                             "",
	} {
		obj := tree(t, live)
		p := chartspec.Predecessor{Kind: schema.FromAPIVersionAndKind(fields.String(obj, "apiVersion"), fields.String(obj, "kind")), Name: "db"}
		if err := Running(p, obj); (err == nil) != (command == "") || err != nil && !strings.HasSuffix(err.Error(), command) || Running(p, nil) != nil {
			t.Errorf("%s gives %v, want %s", live, err, command)
		}
	}
}
