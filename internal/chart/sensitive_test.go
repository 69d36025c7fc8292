package chart_test

import (
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/release"
)

const password = "hunter2hunter2"

// secretSources are expressions for a secret, in a world that [withSecrets] has made.
func secretSources() map[string]string {
	return map[string]string{
		"a value":           `.Values.password`,
		"a number":          `(.Values.pin | int | toString)`,
		"a generated value": `(randAlphaNum 16)`,
		"a key":             `(genPrivateKey "ecdsa")`,
		"a Secret":          `((lookup "v1" "Secret" "shop" "theirs").data.password | b64dec)`,
		"a list of Secrets": `((lookup "v1" "Secret" "shop" "").items | toJson)`,
		"a sensitive field": `(lookup "v1" "ConfigMap" "shop" "theirs").data.password`,
	}
}

func withSecrets(t *testing.T, template string) *world {
	w := newWorld(t, files{"a.yaml": template})
	w.secretValues = "{password: " + password + ", pin: 918273}"
	w.put(secret("theirs", "password: "+password))
	w.put(configMap("theirs\n  annotations: {kubetend.io/sensitive: /data/password}", "password: "+password))
	return w
}

func TestWhatComesFromASecretIsSensitive(t *testing.T) {
	for source, expression := range secretSources() {
		for _, filter := range []string{"toString", "b64enc", "sha256sum", `printf "url=%s" | upper`} {
			t.Run(source+"/"+filter, func(t *testing.T) {
				t.Parallel()
				w := withSecrets(t, configMap("a", "plain: shown", "v: {{ "+expression+" | "+filter+" | quote }}"))
				for range 2 { // the second run has the paths from the record
					r := w.render()
					w.record = r.record
					wantAll(t, masked(r.object("ConfigMap/a")), `"v":"***"`, `"plain":"shown"`)
				}
			})
		}
	}
}

func TestSecretIsMaskedWhereverItLands(t *testing.T) {
	const line = "v: {{ .Values.password }}"
	hook := func(events, line string) string {
		return configMap("a\n  annotations: {helm.sh/hook: "+events+"}", line)
	}
	for name, template := range map[string]string{
		"in a key":                      configMap("a", "{{ .Values.password }}: v"),
		"in a label of a Secret":        secret("a\n  labels: {"+line+" }", "a: b"),
		"in a chart that checks it":     `{{ if ne .Values.password "` + password + `" }}{{ fail "wrong" }}{{ end }}` + configMap("a", line),
		"in an object that it turns on": `{{ if hasPrefix "hunter" .Values.password }}` + configMap("a", line) + "{{ end }}",
		"in a conditional object":       unlessFound("ConfigMap", "a", configMap("a", line)),
		"in a delete hook":              hook("pre-delete", line),
		"in two hooks of one name":      hook("pre-install", line) + hook("pre-delete", "other: {{ .Values.password }}"),
	} {
		t.Run(name, func(t *testing.T) {
			r := withSecrets(t, template).apply()
			var all []string
			for _, o := range r.Objects {
				all = append(all, masked(o.Tree))
			}
			for _, json := range r.Record.DeleteHooks {
				obj, _ := fields.Decode(json)
				all = append(all, masked(obj))
			}
			if text := strings.Join(all, "\n"); text == "" || strings.Contains(text, password) {
				t.Errorf("it shows %s", text)
			}
		})
	}
}

func TestSecretInAPatchIsMaskedAlsoInACRD(t *testing.T) {
	w := newWorld(t, files{"a.yaml": configMap("a", "a: b")})
	w.files["crds/b.yaml"] = configMap("b", "a: b")
	patches := `[{"target": {"kind": "ConfigMap"}, "patch": "[{op: add, path: /data/v, value: ` + password + `}]"}]`
	r := w.render(func(r *release.Request) {
		r.Chart.Patches, r.Chart.StandInPatches = []byte(patches), []byte(strings.Replace(patches, password, "other", 1))
	})
	wantAll(t, masked(r.object("ConfigMap/a")), `"v":"***"`)
	wantAll(t, masked(r.object("ConfigMap/b")), `"v":"***"`)
}

func TestErrorQuotesNoSecret(t *testing.T) {
	for source, expression := range secretSources() {
		for name, template := range map[string]string{
			"fail":     `{{ fail (print "marker" SECRET) }}`,
			"encoded":  `{{ fail (print "marker" (b64enc SECRET)) }}`,
			"tpl":      `{{ tpl (print "{{ marker" (sha1sum SECRET) " }}") . }}`,
			"a parser": `{{ mustToDate "marker" SECRET }}`,
		} {
			t.Run(source+"/"+name, func(t *testing.T) {
				t.Parallel()
				w := withSecrets(t, strings.ReplaceAll(template, "SECRET", expression))
				if text := w.failure([]string{"app/templates/a.yaml:1", "secret value"}); strings.Contains(text, "marker") {
					t.Errorf("the error is %s", text)
				}
			})
		}
	}
}

func TestErrorThatDependsOnNoSecretIsShown(t *testing.T) {
	withSecrets(t, `{{ $_ := print .Values.password (randAlpha 8) }}{{ required "set a host" .Values.host }}`).failure([]string{"set a host"})
}

func TestSchemaErrorQuotesNoValue(t *testing.T) {
	for _, rule := range []string{`"enum": ["a"]`, `"const": "a"`, `"pattern": "^a$"`, `"maxLength": 1`, `"type": "integer"`, `"not": {}`} {
		w := withSecrets(t, "")
		w.files["values.schema.json"] = `{"properties": {"password": {` + rule + `}}}`
		if text := w.failure([]string{"password"}); strings.Contains(text, password) {
			t.Errorf("the error is %s", text)
		}
	}
}
