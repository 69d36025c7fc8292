package chart_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/fields"
)

func unlessFound(kind, name, text string) string {
	return `{{ if not (lookup "v1" "` + kind + `" .Release.Namespace "` + name + `") }}` + text + "{{ end }}"
}

func TestLookupSeesTheCluster(t *testing.T) {
	w := newWorld(t, files{"seen.yaml": configMap("seen",
		`one: {{ (lookup "v1" "Service" "shop" "a").spec.clusterIP }}`,
		`all: {{ range (lookup "v1" "Service" "shop" "").items }}{{ .metadata.name }}{{ end }}`,
		`none: {{ lookup "v1" "Service" "shop" "absent" | toJson | quote }}`)})
	w.put(manifest("Service", "a", "spec", "clusterIP: None"))
	w.put(manifest("Service", "b", "spec", "clusterIP: None"))
	w.apply()
	if got := string(fields.Encode(w.objects["ConfigMap/seen"]["data"])); got != `{"all":"ab","none":"{}","one":"None"}` {
		t.Errorf("it has seen %s", got)
	}
}

func TestLookupThatIsForbiddenIsAnError(t *testing.T) {
	const forbidden = `{{ lookup "v1" "Service" "shop" "a" | len }}`
	for name, template := range map[string]string{
		"of one object":                forbidden,
		"of a list":                    `{{ lookup "v1" "Service" "shop" "" | len }}`,
		"in tpl":                       `{{ tpl ` + "`" + forbidden + "`" + ` . }}`,
		"once its own Secret is found": `{{ if lookup "v1" "Secret" "shop" "db" }}` + forbidden + `{{ end }}` + secret("db", "a: b"),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"a.yaml": "# " + template})
			w.forbidden = "Service"
			w.failure([]string{"app/templates/a.yaml:1", "forbidden"})
		})
	}
}

func TestFirstRunFindsTheChartsOwnSecret(t *testing.T) {
	w := newWorld(t, files{
		"secret.yaml": refusingChart,
		"app.yaml":    checksummed(),
		"client.yaml": secret("client", `password: {{ (lookup "v1" "Secret" "shop" "db").data | default dict | dig "password" "" | b64dec | quote }}`),
	})
	w.apply()
	w.wantKept(map[string]string{"client/password": w.secret("db/password")})
}

func TestConditionalObjectsAreKept(t *testing.T) {
	password := secret("db", "password: {{ quote $p }}")
	for name, tt := range map[string]struct {
		template string
		objects  []string
	}{
		"a Secret":              {unlessFound("Secret", "db", password), []string{"Secret/db"}},
		"whose value is shared": {unlessFound("Secret", "db", password) + secret("client", "password: {{ quote $p }}"), []string{"Secret/db", "Secret/client"}},
		"with others": {
			unlessFound("Secret", "db", password+secret("client", "password: {{ quote $p }}")+configMap("more", "a: b")),
			[]string{"Secret/db", "Secret/client", "ConfigMap/more"},
		},
		"a claim": {password + unlessFound("PersistentVolumeClaim", "data", manifest("PersistentVolumeClaim", "data", "spec", "volumeMode: Block")), []string{"PersistentVolumeClaim/data"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"a.yaml": "{{ $p := randAlphaNum 16 }}" + tt.template})
			w.apply()
			before := w.secrets()
			if client, ok := before["client/password"]; ok && client != before["db/password"] {
				t.Errorf("one password has become two: %v", before)
			}
			for _, happen := range []func(){
				func() { w.values = "other: 1" },
				func() { delete(w.objects, tt.objects[0]) },
				func() { w.record = nil },
			} {
				happen()
				r := w.apply()
				w.wantKept(before)
				for _, id := range tt.objects {
					if r.object(id) == nil {
						t.Fatalf("%s is not declared", id)
					}
				}
			}
		})
	}
}

func TestConditionalSecretGoesOnceItIsSwitchedOff(t *testing.T) {
	w := newWorld(t, files{"a.yaml": unlessFound("Secret", "db", "{{ if not .Values.external }}"+secret("db", "a: b")+"{{ end }}")})
	w.apply()
	w.values = "external: true"
	if r := w.apply(); len(r.Objects) > 0 {
		t.Errorf("it declares %v", r.Objects)
	}
}

func TestSecretOfSomebodyElseIsNotTakenForAConditionalOne(t *testing.T) {
	w := newWorld(t, files{"a.yaml": unlessFound("Secret", "db", secret("db", "password: ours"))})
	w.put(secret("db", "password: theirs"))
	for _, options := range [][]option{nil, {rotating}} {
		if r := w.apply(options...); len(r.Objects) > 0 {
			t.Errorf("it declares %v", r.Objects)
		}
	}
}

func TestJobForAMissingSecretIsOnlyInTheRevisionThatMakesIt(t *testing.T) {
	password, job := secret("db", "password: {{ randAlphaNum 16 | quote }}"), hookJob("init", "post-install,post-upgrade")
	for name, template := range map[string]string{
		"the Secret is conditional too": unlessFound("Secret", "db", password+job),
		"it is not":                     password + unlessFound("Secret", "db", job),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"a.yaml": template})
			installed := w.apply().object("Job/init") != nil
			w.values = "other: 1"
			upgraded := w.apply().object("Job/init") != nil
			if rotated := w.apply(rotating).object("Job/init") != nil; !installed || upgraded || !rotated {
				t.Errorf("it is in the install: %v, in the upgrade: %v, in the rotation: %v", installed, upgraded, rotated)
			}
		})
	}
}

func TestPreviewThatMayNotReadSecretsShowsNoFalseChange(t *testing.T) {
	for name, tt := range map[string]struct {
		templates files
		unknown   string
	}{
		"a checksum":   {files{"secret.yaml": generatedSecret(generators()["hashed"]), "app.yaml": checksummed()}, "annotations/checksum of Deployment"},
		"a refusal":    {files{"secret.yaml": refusingChart, "app.yaml": checksummed()}, "annotations/checksum of Deployment"},
		"a caBundle":   {files{"a.yaml": genCA + genCert + tlsSecret() + caBundle()}, "/data/caBundle of ConfigMap"},
		"a number":     {files{"a.yaml": manifest("Service", "a", "spec", "port: {{ randInt 1000 2000000000 }}")}, "/spec/port of Service"},
		"a Job's name": {files{"a.yaml": manifest("Job", "a-{{ randAlpha 8 | lower }}", "spec", "backoffLimit: 0")}, "app/templates/a.yaml"},
		"a conditional Secret": {
			files{"a.yaml": unlessFound("Secret", "db", generatedSecret(generators()["whole"])+configMap("more", "a: b")+hookJob("init", "pre-install,pre-upgrade"))}, "new revision",
		},
		"another's Secret": {files{"a.yaml": configMap("copy", `v: {{ (lookup "v1" "Secret" "shop" "theirs").data | toJson | quote }}`)}, "Secret shop/theirs"},
		"one that is required": {
			files{"a.yaml": configMap("copy", `v: {{ (lookup "v1" "Secret" "shop" "theirs").data | required "no Secret" | toJson | quote }}`)}, "Secret shop/theirs",
		},
	} {
		t.Run(name, func(t *testing.T) {
			tt.templates["plain.yaml"] = configMap("plain", "v: {{ .Values.v }}")
			w := newWorld(t, tt.templates)
			w.put(secret("theirs", "a: b"))
			for _, w.values = range []string{"v: first", "v: second"} {
				w.apply()
			}
			w.forbidden, w.values = "Secret", "v: third"
			r := w.render()
			wantAll(t, r.warnings(), "unknown", tt.unknown)
			writes := slices.DeleteFunc(w.write(r), func(id string) bool { return strings.HasPrefix(id, "Secret/") })
			if r.Record != nil && !slices.Equal(writes, []string{"ConfigMap/plain"}) || r.Record == nil && len(writes) > 0 {
				t.Errorf("it shows %v", writes)
			}
		})
	}
}
