package chart_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/release"
)

// generators are the ways in which charts make the value of a Secret's key, in base64.
func generators() map[string]string {
	return map[string]string{
		"whole":          `randAlphaNum 16 | b64enc`,
		"short":          `randNumeric 5 | b64enc`,
		"punctuated":     `randAscii 24 | b64enc`,
		"uuid":           `uuidv4 | b64enc`,
		"encoded twice":  `randAlphaNum 16 | b64enc | b64enc`,
		"bytes":          `randBytes 32`,
		"in a URL":       `printf "postgres://app:%s@db/app" (randAlphaNum 16) | b64enc`,
		"in a file":      `printf "[db]\npassword = %s\nport = 1\n" (randAlphaNum 16) | b64enc`,
		"joined":         `print (randAlpha 1) (randAlphaNum 15) | b64enc`,
		"shuffled":       `print (randAlpha 8) (randNumeric 8) | shuffle | b64enc`,
		"hashed":         `randAlphaNum 16 | sha256sum | b64enc`,
		"hashed bytes":   `randAlphaNum 16 | sha256sum`,
		"cut":            `randAlphaNum 32 | trunc 12 | lower | b64enc`,
		"hashed in URL":  `printf "postgres://app:%s@db/app" (randAlphaNum 16 | sha1sum) | b64enc`,
		"hashed in file": `printf "[db]\npassword = %s\nsalt = %s\n" (randAlphaNum 16 | sha1sum) (randAlphaNum 16 | sha1sum) | b64enc`,
		"private key":    `genPrivateKey "ecdsa" | b64enc`,
		"encrypted":      `encryptAES "key" "text" | b64enc`,
	}
}

func generatedSecret(generator string) string {
	return manifest("Secret", "db", "data", "password: {{ "+generator+" }}")
}

// checksummed is a Deployment that restarts when the output of secret.yaml changes.
func checksummed() string {
	return manifest("Deployment", "db", "spec",
		`template: {metadata: {annotations: {checksum: {{ include (print $.Template.BasePath "/secret.yaml") . | sha256sum | quote }} } } }`)
}

func TestGeneratedValueOutlasts(t *testing.T) {
	events := map[string]func(*world){
		"new values":       func(w *world) { w.values = "other: 1" },
		"a lost record":    func(w *world) { w.record = nil },
		"a deleted Secret": func(w *world) { delete(w.objects, "Secret/db") },
		"a renamed template": func(w *world) {
			w.files["templates/renamed.yaml"] = w.files["templates/secret.yaml"]
			delete(w.files, "templates/secret.yaml")
		},
		"another call before it": func(w *world) {
			w.files["templates/secret.yaml"] = strings.Replace(w.files["templates/secret.yaml"], "name: db", "name: other", 1) + w.files["templates/secret.yaml"]
		},
		"being switched off and on": func(w *world) {
			text := w.files["templates/secret.yaml"]
			w.files["templates/secret.yaml"] = ""
			w.apply()
			w.files["templates/secret.yaml"] = text
		},
		"a lost record, and then a deleted Secret": func(w *world) {
			w.record = nil
			w.apply()
			delete(w.objects, "Secret/db")
		},
	}
	for kind, generator := range generators() {
		for event, happen := range events {
			t.Run(kind+"/"+event, func(t *testing.T) {
				t.Parallel()
				w := newWorld(t, files{"secret.yaml": generatedSecret(generator)})
				w.apply()
				before := w.secrets()
				happen(w)
				w.apply()
				w.wantKept(before)
				if other := w.secrets()["other/password"]; other == before["db/password"] {
					t.Errorf("a new key has got the value %q of an old one", other)
				}
				w.values = "later: 1"
				w.apply()
				w.wantKept(before)
			})
		}
	}
}

func TestHashOfAGivenPasswordOutlastsTheRecord(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": secret("db", `line: {{ htpasswd "ann" "one" | quote }}`, `hash: {{ htpasswd "" "two" | trimPrefix ":" | quote }}`)})
	w.apply()
	before := w.secrets()
	w.record = nil
	w.apply()
	w.wantKept(before)
}

func TestPasswordThatIsChangedByHandWins(t *testing.T) {
	for _, kind := range []string{"whole", "short", "bytes", "hashed", "cut"} {
		t.Run(kind, func(t *testing.T) {
			w := newWorld(t, files{"secret.yaml": generatedSecret(generators()[kind])})
			w.apply()
			w.edit("set-by-hand")
			w.apply()
			w.wantKept(map[string]string{"db/password": "set-by-hand"})
		})
	}
}

func TestUsersKeepTheirOwnPasswordsAsTheListChanges(t *testing.T) {
	layouts := map[string]string{
		"keys":    secret("users", "{{- range .Values.users }}", "{{ . }}: {{ PASSWORD | quote }}", "{{- end }}"),
		"Secrets": "{{ range .Values.users }}" + secret("{{ . }}", "password: {{ PASSWORD | quote }}") + "{{ end }}",
		"lines":   secret("users", "file: |", "{{- range .Values.users }}", "  {{ . }} = {{ PASSWORD }}", "{{- end }}"),
	}
	passwordOf := func(w *world, user string) string {
		all := w.secrets()
		_, line, _ := strings.Cut(all["users/file"], user+" = ")
		line, _, _ = strings.Cut(line, "\n")
		return all["users/"+user] + all[user+"/password"] + line
	}
	for layout, template := range layouts {
		for _, generator := range []string{"randAlphaNum 16", "randAlphaNum 16 | sha256sum"} {
			t.Run(layout+"/"+generator, func(t *testing.T) {
				w := newWorld(t, files{"users.yaml": strings.ReplaceAll(template, "PASSWORD", generator)})
				owners, passwords := map[string]string{}, map[string]string{}
				for _, list := range []string{"ann,cid", "ann,bob,cid", "cid,bob,ann", "bob,ann", "dan,eve,bob,ann", "dan,fay,bob,ann"} {
					w.values = "users: [" + list + "]"
					w.apply()
					for user := range strings.SplitSeq(list, ",") {
						password := passwordOf(w, user)
						if was := passwords[user]; password == "" || was != "" && was != password {
							t.Fatalf("with %s, the password of %s has changed from %q to %q", list, user, was, password)
						} else if owner := owners[password]; owner != "" && owner != user && (layout != "lines" || user != "fay") {
							// In a file, one line in the place of another cannot be told from a line that was edited.
							t.Fatalf("with %s, %s has the password of %s", list, user, owner)
						}
						passwords[user], owners[password] = password, user
					}
				}
			})
		}
	}
}

func TestPasswordFollowsAKeyThatANewVersionRenames(t *testing.T) {
	for _, kind := range []string{"whole", "hashed"} {
		w := newWorld(t, files{"secret.yaml": generatedSecret(generators()[kind])})
		w.apply()
		password := w.secret("db/password")
		w.files["Chart.yaml"] = metadata("2.0.0")
		w.files["templates/secret.yaml"] = strings.Replace(w.files["templates/secret.yaml"], "password:", "admin-password:", 1)
		w.apply()
		w.wantKept(map[string]string{"db/admin-password": password})
	}
}

func TestNewKeyComesAndHasTheLivePassword(t *testing.T) {
	for _, generator := range []string{"randAlphaNum 16", "randAlphaNum 16 | sha256sum"} {
		for _, lost := range []bool{false, true} {
			t.Run(fmt.Sprint(generator, "/record lost=", lost), func(t *testing.T) {
				w := newWorld(t, files{"secret.yaml": "{{ $p := " + generator + " }}" +
					secret("db", "password: {{ quote $p }}", "{{- with .Values.host }}", "url: postgres://app:{{ $p }}@{{ . }}", "token: {{ randAlphaNum 16 | quote }}", "{{- end }}") +
					configMap("client", "password: {{ quote $p }}", "encoded: {{ b64enc $p | quote }}")})
				w.apply()
				password := w.secret("db/password")
				if lost {
					w.record = nil
				}
				for _, host := range []string{"one", "two"} {
					w.values = "host: " + host
					w.apply()
					w.wantKept(map[string]string{"db/password": password, "db/url": "postgres://app:" + password + "@" + host})
					if w.data("client", "password") != password || w.data("client", "encoded") != encode(password) || w.secret("db/token") == password {
						t.Errorf("the password is %s, the ConfigMap has %v, and the token is %s", password, w.objects["ConfigMap/client"], w.secret("db/token"))
					}
				}
			})
		}
	}
}

func TestPasswordThatIsGivenTakesThePlaceOfTheGeneratedOne(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": `{{ $p := .Values.password | default (randAlphaNum 16) }}` + secret("db", "password: {{ quote $p }}", `htpasswd: {{ htpasswd "app" $p | quote }}`)})
	w.apply()
	hash := w.secret("db/htpasswd")
	w.values = "password: given"
	if r := w.apply(); !r.Stable || w.secret("db/password") != "given" || w.secret("db/htpasswd") == hash {
		t.Errorf("stable is %v, with %v", r.Stable, w.secrets())
	}
	before := w.secrets()
	w.values = ""
	w.apply()
	w.wantKept(before)
}

// A result that is not stable has the engine refuse the chart if a live credential would be lost.
func TestResultIsNotStableIfALiveValueCannotBeKept(t *testing.T) {
	rename := func(w *world) {
		w.files["templates/renamed.yaml"], w.values = w.files["templates/secret.yaml"], "host: other"
		delete(w.files, "templates/secret.yaml")
	}
	for name, tt := range map[string]struct {
		line   string
		change func(*world)
	}{
		"its line has changed too":      {`url: "app:{{ randAlphaNum 16 }}@{{ .Values.host }}"`, rename},
		"that of a hashed one has":      {`url: "app:{{ randAlphaNum 16 | sha1sum }}@{{ .Values.host }}"`, rename},
		"a key is indented in a file":   {`file: {{ genPrivateKey "ecdsa" | nindent 2 | print "key: |" | quote }}`, rename},
		"that of a certificate is":      {`file: {{ (genCA "ca" 365).Key | nindent 2 | print "key: |" | quote }}`, rename},
		"it is hashed with a new value": {`hash: {{ print (randAlphaNum 8) .Values.host | sha256sum | quote }}`, func(w *world) { w.values = "host: other" }},
		"the template would garble it":  {`password: {{ randAlpha 16 }}`, func(w *world) { w.edit("with #comment") }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, files{"secret.yaml": secret("db", tt.line)})
			w.values = "host: db"
			w.apply()
			if tt.change(w); w.render().Stable {
				t.Error("it is stable")
			}
		})
	}
}

func TestChecksumIsThatOfWhatIsApplied(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": secret("db", `password: {{ randAlphaNum 16 | quote }}`, `hash: {{ bcrypt "x" | quote }}`), "app.yaml": checksummed()})
	w.apply()
	w.values, w.record = "other: 1", nil
	if writes := w.write(w.render()); !slices.Equal(writes, []string{"the record"}) {
		t.Errorf("it writes %v", writes)
	}
	w.edit("another")
	if writes := w.write(w.render()); !slices.Contains(writes, "Deployment/db") {
		t.Errorf("with another password it writes %v", writes)
	}
}

func TestSuffixOfAJobIsDrawnAnewForEachRevision(t *testing.T) {
	w := newWorld(t, files{
		"job.yaml":    manifest("Job", "migrate-{{ randAlphaNum 8 | lower }}", "spec", "backoffLimit: 0"),
		"secret.yaml": secret("db", "plain: {{ randAlphaNum 8 | quote }}", "hashed: {{ randAlphaNum 8 | sha256sum | quote }}"),
	})
	w.apply()
	before, jobs := w.secrets(), map[string]bool{}
	for revision := range 3 {
		w.values = fmt.Sprint("revision: ", revision)
		jobs[idOf(w.apply().Objects[0].Tree)] = true
		w.wantKept(before)
	}
	if len(jobs) != 3 {
		t.Errorf("three revisions have had %v", jobs)
	}
}

func TestClockStandsStillWithinARevision(t *testing.T) {
	for _, expression := range []string{
		`now`, `now | unixEpoch`, `date "2006-01-02 15:04 MST" now`, `htmlDate "no date"`, `ago 0`, `dateInZone "2006-01-02 15:04" "no date" "UTC"`,
		`htmlDateInZone "no date" "Local"`, `durationRound (toDate "2006-01-02" "1999-12-31")`,
	} {
		t.Run(expression, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, files{"time.yaml": configMap("time", "v: {{ "+expression+" | quote }}")})
				w.apply()
				first := w.data("time", "v")
				time.Sleep(50 * time.Hour)
				if writes := w.write(w.render()); len(writes) > 0 {
					t.Errorf("two days later it writes %v", writes)
				}
				w.values = "other: 1"
				if w.apply(); w.data("time", "v") == first {
					t.Errorf("the next revision still has %s", first)
				}
			})
		})
	}
}

func TestKeysAndValuesAreInOrder(t *testing.T) {
	w := newWorld(t, files{"order.yaml": configMap("order", `v: {{ keys .Values | join "" }}{{ values .Values | join "" }}{{ tpl "{{ keys .Values | join \"\" }}" . }}`)})
	w.values = "{h: 8, b: 2, f: 6, a: 1, e: 5, c: 3, g: 7, d: 4}"
	if w.apply(); w.data("order", "v") != "abcdefgh12345678abcdefgh" {
		t.Errorf("it gives %s", w.data("order", "v"))
	}
}

func TestUnusedValuesDoNotFillTheRecord(t *testing.T) {
	w := newWorld(t, files{
		"secret.yaml": "{{ if not .Values.off }}" + generatedSecret(generators()["whole"]) + "{{ end }}",
		"large.yaml":  `{{ $_ := randBytes (add 100000 .Release.Revision | int) }}`,
	})
	w.apply()
	before := w.secrets()
	for revision := range 12 {
		w.values = fmt.Sprintf("{'off': true, revision: %d}", revision)
		w.write(w.render())
	}
	w.values = ""
	w.apply()
	w.wantKept(before)
}

// refusingChart is like those that refuse to be upgraded unless they find their Secret.
const refusingChart = `{{ $old := (lookup "v1" "Secret" .Release.Namespace "db").data }}
{{ if and .Release.IsUpgrade (not $old) }}{{ fail "give the current password" }}{{ end }}
apiVersion: v1
kind: Secret
metadata: {name: db}
data:
  password: {{ if $old }}{{ $old.password }}{{ else }}{{ randAlphaNum 16 | b64enc }}{{ end }}
`

func rotatedCharts() map[string]string {
	charts := map[string]string{
		"refusing an upgrade": refusingChart,
		"conditional":         unlessFound("Secret", "db", generatedSecret(generators()["whole"])),
		"listing its Secret":  `{{ $p := randAlphaNum 16 | b64enc }}{{ range (lookup "v1" "Secret" .Release.Namespace "").items }}{{ $p = .data.password | default $p }}{{ end }}` + generatedSecret("$p"),
	}
	for _, kind := range []string{"whole", "hashed", "private key"} {
		charts[kind] = generatedSecret(generators()[kind])
	}
	return charts
}

func TestRotationDrawsEveryValueAnew(t *testing.T) {
	for name, template := range rotatedCharts() {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"secret.yaml": template})
			w.apply()
			before := w.secrets()
			if r := w.apply(rotating); !r.Stable || r.Record.Revision != 2 || r.Record.Install || maps.Equal(before, w.secrets()) {
				t.Errorf("stable is %v in revision %d, and the Secret has gone from %v to %v", r.Stable, r.Record.Revision, before, w.secrets())
			}
		})
	}
}

func TestRotationGoesOnAfterARunThatWroteOnlyTheRecord(t *testing.T) {
	for name, template := range rotatedCharts() {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, files{"secret.yaml": template})
			w.apply()
			r := w.render(rotating)
			w.record = r.record
			w.apply()
			if want := w.sent(r.object("Secret/db"))["data"]; !fields.Equal(w.objects["Secret/db"]["data"], want) {
				t.Errorf("the Secret has %v, and the rotation had drawn %v", w.objects["Secret/db"]["data"], want)
			}
		})
	}
}

func TestChartThatRefusesAnUpgradeGetsItsDeletedSecretBack(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": refusingChart})
	w.apply()
	w.edit("set-by-hand")
	w.apply()
	delete(w.objects, "Secret/db")
	w.values = "other: 1"
	w.apply()
	w.wantKept(map[string]string{"db/password": "set-by-hand"})
}

// strict is a Secret as charts have it that refuse an upgrade without the passwords that it should have.
const strict = `{{ $live := (lookup "v1" "Secret" .Release.Namespace "db").data | default dict }}
apiVersion: v1
kind: Secret
metadata: {name: db}
data:
  admin: {{ $live.admin | default (randAlphaNum 20 | b64enc) }}
  {{- if .Values.user }}
  {{- if and .Release.IsUpgrade (not $live.password) }}{{ fail "the password is missing" }}{{ end }}
  password: {{ $live.password | default (randAlphaNum 20 | b64enc) }}
  {{- end }}
`

func TestAKeyThatAChangeOfValuesHasDroppedComesBackWithTheRevert(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": strict})
	w.values = "user: shop"
	w.apply()
	before := w.secrets()
	w.values = "{}"
	if w.apply(); len(w.secrets()) != 1 {
		t.Fatalf("the Secret has %d keys", len(w.secrets()))
	}
	w.values = "user: shop"
	w.apply()
	w.wantKept(before)
}

func TestARunningChartThatHasLostItsRecordAndItsSecretIsRefused(t *testing.T) {
	w := newWorld(t, files{"secret.yaml": secret("db", "password: {{ randAlphaNum 20 }}"), "db.yaml": checksummed()})
	w.apply()
	w.record = nil
	delete(w.objects, "Secret/db")
	w.failure([]string{"are both gone", "--rotate-secrets db"})
	if w.apply(rotating); len(w.secrets()) != 1 {
		t.Errorf("the Secret has %d keys", len(w.secrets()))
	}
}

func TestAChartAsThePathIsNotResetByForgettingItsValues(t *testing.T) {
	w := newWorld(t, files{"settings.yaml": configMap("db", "size: {{ .Values.size | default 1 | quote }}")})
	asPath := func(r *release.Request) { r.Chart.Name, r.Chart.Release = "", "db" }
	forgetting := func(r *release.Request) { r.Chart.Values = nil }
	w.values = "size: 5"
	w.write(w.render(asPath))
	w.failure([]string{"now none are given", "--new-values"}, asPath, forgetting)
	w.write(w.render(asPath, forgetting, func(r *release.Request) { r.NewValues = true }))
	if w.write(w.render(asPath, forgetting)); w.data("db", "size") != "1" {
		t.Errorf("the size is %s", w.data("db", "size"))
	}
}

func TestSwitchingHooksOnIsAnUpgrade(t *testing.T) {
	w := newWorld(t, files{"settings.yaml": configMap("db", "size: small"), "init.yaml": hookJob("init", "pre-install")})
	w.write(w.render(func(r *release.Request) { r.Chart.NoHooks = true }))
	if r := w.render().Record; r.Revision != 2 || r.Install {
		t.Errorf("it is revision %d, and as an install: %t", r.Revision, r.Install)
	}
}

func TestValuesThatLeadToThemselvesThroughTplAreRefused(t *testing.T) {
	for values, refused := range map[string]bool{
		`a: "{{ tpl .Values.a . }}"`:                                                  true,
		`{a: "{{ tpl $.Values.b.c $ }}", b: {c: "{{ tpl .Values.a . }}"}}`:            true,
		`{a: "{{ tpl (toYaml .Values.b) . }}", b: [{c: "{{ tpl .Values.a . }}"}]}`:    true,
		`{a: "{{ tpl .Values.b . }}{{ tpl .Values.b . }}", b: "{{ .Release.Name }}"}`: false,
	} {
		w := newWorld(t, files{"settings.yaml": configMap("db", "a: {{ tpl .Values.a . | quote }}")})
		if w.values = values; refused {
			w.failure([]string{"leads to itself through tpl"})
		} else if w.apply(); w.data("db", "a") != "dbdb" {
			t.Errorf("%s gives %q", values, w.data("db", "a"))
		}
	}
}
