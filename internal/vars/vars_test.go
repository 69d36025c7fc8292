package vars

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

func setOf(value string) Set { return Set{Values: map[string]Value{"X": {Text: value}}} }

func asJSON(t *testing.T, text []byte, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	json, err := yaml.YAMLToJSON(text)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return string(json)
}

func TestValueKeepsItsTextAndAddsNoStructure(t *testing.T) {
	for _, c := range []struct{ text, value, want string }{
		{"a: ${tend.X}", "3", `{"a":3}`},
		{"a: ${tend.X}", "-1.5", `{"a":-1.5}`},
		{"a: ${tend.X}", "true", `{"a":true}`},
		{"a: ${tend.X}", "004", `{"a":"004"}`},
		{"a: ${tend.X}", "1.10", `{"a":"1.10"}`},
		{"a: ${tend.X}", "1e3", `{"a":"1e3"}`},
		{"a: ${tend.X}", "12345678901234567890", `{"a":"12345678901234567890"}`},
		{"a: ${tend.X}", "yes", `{"a":"yes"}`},
		{"a: ${tend.X}", "null", `{"a":"null"}`},
		{"a: ${tend.X}", ".inf", `{"a":".inf"}`},
		{"a: ${tend.X}", "", `{"a":""}`},
		{"a: ${tend.X}", "b: c", `{"a":"b: c"}`},
		{"a: ${tend.X}", "b\n---\nc: d\n", `{"a":"b\n---\nc: d\n"}`},
		{"a: ${tend.X}", "${tend.X}", `{"a":"${tend.X}"}`},
		{"a: '${tend.X}'", "3", `{"a":"3"}`},
		{"a: !!str ${tend.X}", "3", `{"a":"3"}`},
		{"a: ${tend.X}${tend.X}", "3", `{"a":"33"}`},
		{`a: "<\t${tend.X}"`, `"\`, `{"a":"\u003c\t\"\\"}`},
		{"a: [--b=${tend.X}, {c: ${tend.X}}]", "d, e]", `{"a":["--b=d, e]",{"c":"d, e]"}]}`},
		{"a: |\n  b ${tend.X}\n  c\nd: e\n", "1\nf: 2", `{"a":"b 1\nf: 2\nc\n","d":"e"}`},
		{"a: &b ${tend.X}\nc: *b", "3", `{"a":3,"c":3}`},
		{"${tend.X}: a", "b: c", `{"b: c":"a"}`},
		{`{"a": "${tend.X}", "b": ${tend.X}}`, "3", `{"a":"3","b":3}`},
		{"\ufeffa: |\r\n  ${tend.X}\r\nb: c\r\n", "d", `{"a":"d\n","b":"c"}`},
		{"\xff\xfea\x00:\x00 \x00$\x00{\x00t\x00e\x00n\x00d\x00.\x00X\x00}\x00", "3", `{"a":3}`},
		{"a: $${tend.X} $${tend.Y:-z}", "3", `{"a":"${tend.X} ${tend.Y:-z}"}`},
		{"a: $$ ${X} $tend.X ${tendX} ${tend.X} # ${tend.UNSET}", "3", `{"a":"$$ ${X} $tend.X ${tendX} 3"}`},
		{"patches:\n- patch: |\n    a: ${tend.X} # ${tend.UNSET}\n", "b: c", `{"patches":[{"patch":"a: \"b: c\" # ${tend.UNSET}\n"}]}`},
		{"patchesStrategicMerge: [${tend.X}.yaml]", "a", `{"patchesStrategicMerge":["a.yaml"]}`},
	} {
		filled, err := setOf(c.value).YAML([]byte(c.text), Real)
		if got := asJSON(t, filled, err); got != c.want {
			t.Errorf("%q with %q: got %s, want %s", c.text, c.value, got, c.want)
		}
		if got, want := strings.Count(string(filled), "\n"), strings.Count(c.text, "\n"); got != want {
			t.Errorf("%q with %q has %d line breaks, want %d", c.text, c.value, got, want)
		}
	}
}

func TestStandInReplacesSecretValuesButNoIdentity(t *testing.T) {
	set := Set{Values: map[string]Value{"S": {"abc", true}, "N": {"19", true}, "Z": {"007", true}, "P": {"abc", false}}}
	filled, err := set.YAML([]byte("metadata: {name: x-${tend.S}, namespace: ${tend.S}}\nv:\n- ${tend.S}\n- ${tend.P}:${tend.S}\n- ${tend.N}\n- ${tend.Z}\n"), StandIn)
	if got, want := asJSON(t, filled, err), `{"metadata":{"name":"x-abc","namespace":"abc"},"v":["bcd","abc:bcd",21,"118"]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFaultsHaveTheirLinesAndQuoteNoValue(t *testing.T) {
	set := Set{Values: map[string]Value{"S": {"hunter2\n", true}, "BIG": {Text: strings.Repeat("x", 1<<20)}}}
	for text, want := range map[string]string{
		"a: |\n  b\n  ${tend.Y}\n---\nc: ${tend.Z}":  "line 3: the variable Y is not set; give --var Y=VALUE or --vars FILE, or write $${tend.Y} for that text itself; and line 5: the variable Z",
		"a:\n  b: ${tend.S:-c}":                      "line 2: a variable is written as ${tend.NAME}",
		"a: ${tend.S":                                "line 1: a variable is written as",
		"${tend.S}: a":                               "line 1: the variable S is secret",
		"a: ${tend.S}\n b: c: d\n":                   "line 2: invalid YAML",
		"a: " + strings.Repeat("${tend.BIG}", 9999):  "larger than the limit",
		"a: " + strings.Repeat("${tend.S}", 100_001): "more often than the limit",
	} {
		if _, err := set.YAML([]byte(text), Real); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestEnvFileGetsValuesOfOneLine(t *testing.T) {
	const text = "# A=${tend.UNSET}\nA=${tend.X}-$${tend.X}-$B\n"
	if got, err := setOf("c=d").Env([]byte(text), Real); string(got) != "# A=${tend.UNSET}\nA=c=d-${tend.X}-$B\n" {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := setOf("c\nD=e").Env([]byte(text), Real); err == nil || !strings.Contains(err.Error(), "line 2: the variable X has a line break") {
		t.Errorf("got %v", err)
	}
}

func TestFileSetsVariablesAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]map[string]string{
		"A: 004\nB: 1.10\nN: no\nC:\nD: |\n  x\n  y\nE: a=b # c\n": {"A": "004", "B": "1.10", "N": "no", "C": "", "D": "x\ny\n", "E": "a=b"},
		`{"A": 1.10, "B": "c"}`: {"A": "1.10", "B": "c"},
		"\ufeff# c\r\nA=b: c # d\r\n\r\nexport B='\\n' # e\r\nC=\"x\\n\\\"\"\r\nD=\r\n": {"A": "b: c # d", "B": `\n`, "C": "x\n\"", "D": ""},
		"# none\n": {},
		"---\n{}":  {},
	} {
		if got, err := Parse([]byte(text)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestFaultOfAFileQuotesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "zero bytes",
		"hunter2":                   "line 1: not a file of variables",
		"- hunter2":                 "line 1: not a file of variables",
		"A: b\nC: [hunter2]":        "line 2: a variable is a text",
		"A: {}\nC: d":               "line 1: a variable is a text",
		"A: &x b\nC: *x":            "line 2: a variable is a text",
		"A: b\nA: hunter2":          "line 2: this variable is already set at line 1",
		"A=b\nhunter2":              "line 2: not a variable",
		"A=b\nhunter2+=":            "line 2: the name of a variable",
		"A=\"hunter2\nb\"":          "line 1: the quote",
		"A: 'hunter2":               "line 1: invalid YAML",
		"age-encryption.org/v1\n->": "encrypted with age",
		"A=ENC[AES256_GCM,data:hunter2,iv:aXY=,tag:dGFn,type:str]": "line 1: a value is encrypted with SOPS",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
