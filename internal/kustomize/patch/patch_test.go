package patch

import (
	"fmt"
	"strings"
	"testing"

	kubeyaml "sigs.k8s.io/yaml"
)

func toJSON(t *testing.T, text string) []byte {
	t.Helper()
	json, err := kubeyaml.YAMLToJSON([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return json
}

func configMap(metadata, more string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {" + metadata + "}, " + more + "}"
}

func pod(containers string) string {
	return "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [" + containers + "]}}"
}

func patched(t *testing.T, objects []string, patches string) ([][]byte, error) {
	t.Helper()
	texts := make([][]byte, len(objects))
	for i, o := range objects {
		texts[i] = toJSON(t, o)
	}
	return Apply(texts, toJSON(t, "["+patches+"]"))
}

func TestPatchKeepsEachObjectInItsPlace(t *testing.T) {
	const (
		data   = "data: {k: v}"
		add    = "patch: '[{op: add, path: /data, value: {k: v}}]'"
		inShop = "name: a, namespace: shop"
		exact  = `big: 9007199254740993, round: 10000000, texts: ["yes", "1e3", " a\n\nb ", "\n c", "2020-01-01"]`
	)
	a, b := configMap("name: a", ""), configMap("name: b", "")
	for name, c := range map[string]struct {
		objects []string
		patches string
		want    []string
	}{
		"no patch":          {[]string{a}, "", []string{a}},
		"target of nothing": {[]string{a}, "{target: {name: z}, " + add + "}", []string{a}},
		"twice":             {[]string{a, b, a}, "{target: {name: a}, " + add + "}", []string{configMap("name: a", data), b, configMap("name: a", data)}},
		"by label": {
			[]string{a, configMap("name: b, labels: {x: z}", "")}, "{target: {labelSelector: x=z}, " + add + "}",
			[]string{a, configMap("name: b, labels: {x: z}", data)},
		},
		"deleted": {
			[]string{a, b}, "{patch: '" + configMap("name: a", "$patch: delete") + "'}, {target: {}, " + add + "}",
			[]string{"", configMap("name: b", data)},
		},
		"deleted by target": {[]string{a, pod("")}, "{target: {kind: Pod}, patch: '{kind: Any, metadata: {name: any}, $patch: delete}'}", []string{a, ""}},
		"merged by key":     {[]string{pod("{name: a, image: a}, {name: b}")}, "{patch: '" + pod("{name: a, tty: true}") + "'}", []string{pod("{name: a, image: a, tty: true}, {name: b}")}},
		"values stay exact": {[]string{configMap("name: a", exact)}, "{patch: '" + configMap("name: a", data) + "'}", []string{configMap("name: a", exact+", "+data)}},
		"first annotation": {
			[]string{a}, "{target: {}, patch: '- {op: add, path: /metadata/annotations/k, value: v}'}",
			[]string{configMap("name: a, annotations: {k: v}", "")},
		},
		"any kind": {
			[]string{a}, `{target: {}, patch: '{"apiVersion":"v1","kind":"Any","metadata":{"labels":{"k":"true"},"name":"any"}}'}`,
			[]string{configMap("name: a, labels: {k: 'true'}", "")},
		},
		"renamed": {
			[]string{a}, "{target: {name: a}, options: {allowNameChange: true}, patch: '" + b + "'}, {target: {name: a}, " + add + "}",
			[]string{configMap("name: b", data)},
		},
		"patch without a namespace":  {[]string{configMap(inShop, "")}, "{patch: '" + configMap("name: a", data) + "'}", []string{configMap(inShop, data)}},
		"object without a namespace": {[]string{a}, "{patch: '" + configMap(inShop, data) + "'}", []string{configMap("name: a", data)}},
		"target with a namespace":    {[]string{a, b}, "{target: {" + inShop + "}, " + add + "}", []string{configMap("name: a", data), b}},
		"only a namespace":           {[]string{a}, "{target: {namespace: shop}, " + add + "}", []string{a}},
		"namespace that fits":        {[]string{a, configMap(inShop, "")}, "{target: {" + inShop + "}, " + add + "}", []string{a, configMap(inShop, data)}},
		"image":                      {[]string{a, pod("{name: a, image: 'web:1'}")}, "{image: {name: web, newTag: '2'}}", []string{a, pod("{name: a, image: 'web:2'}")}},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := patched(t, c.objects, c.patches)
			if err != nil || len(got) != len(c.want) {
				t.Fatalf("got %s and %v", got, err)
			}
			for i, want := range c.want {
				if want == "" && got[i] != nil || want != "" && string(got[i]) != string(toJSON(t, want)) {
					t.Errorf("got %s, want %s", got[i], want)
				}
			}
		})
	}
}

func TestFailedPatchIsNamedWithItsPathAndNoValue(t *testing.T) {
	operation := func(fields string) string { return "{target: {name: a}, patch: '- {" + fields + "}'}" }
	for patch, want := range map[string]string{
		operation("op: add, path: /a/b, value: hunter2"):                  "ConfigMap a: the add operation of a JSON patch has the path /a/b",
		operation("op: remove, path: /data/x"):                            "the path /data/x",
		operation("op: test, path: /data/k, value: hunter23"):             "failed at /data/k",
		operation("op: hunter2, path: /a"):                                "left out",
		"{patch: '- {op: remove, path: /a}'}":                             "needs a target",
		"{patch: 'a: hunter2: b'}":                                        "line 1",
		"{patch: 'a: hunter2'}":                                           "neither",
		"{target: {name: '('}, patch: '[]'}":                              "not a valid selector",
		"{patch: '" + configMap("name: z", "data: {k: hunter2}") + "'}":   "ConfigMap z, which the chart does not render",
		"{patch: '" + configMap("name: a", "data: {k: [hunter2]}") + "'}": "gives /data/k a value of another type",
		"{patch: '" + pod("{name: a, env: {k: hunter2}}") + "'}":          "gives /spec/containers/0/env a value",
	} {
		_, err := patched(t, []string{configMap("name: a", "data: {k: hunter2}"), pod("{name: a, env: [{name: k}]}")}, "{target: {name: none}, patch: '[]'}, "+patch)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "patches[1]: ") || !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%s gives %s, want %s", patch, got, want)
		}
	}
}
