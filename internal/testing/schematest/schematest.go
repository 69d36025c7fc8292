// Package schematest compares a JSON Schema of schemas/ with the parser that it stands for.
package schematest

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"
)

// A Schema is one of the files in schemas/.
type Schema struct {
	document any
	compiled *jsonschema.Schema
}

// Load returns the schema of a file's name.
func Load(t testing.TB, name string) Schema {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	content, err := os.ReadFile(filepath.Join(filepath.Dir(here), "..", "..", "..", "schemas", name))
	must(t, err)
	var s Schema
	s.document, err = jsonschema.UnmarshalJSON(bytes.NewReader(content))
	must(t, err)
	compiler := jsonschema.NewCompiler()
	must(t, compiler.AddResource(name, s.document))
	s.compiled, err = compiler.Compile(name)
	must(t, err)
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func decode(t testing.TB, text string) (document any) {
	t.Helper()
	must(t, yaml.Unmarshal([]byte(text), &document))
	return document
}

// Agrees checks that the schema and the parser both accept the good texts of YAML, and both refuse the bad ones.
func (s Schema) Agrees(t testing.TB, good, bad []string, parse func(string) error) {
	t.Helper()
	for i, text := range slices.Concat(good, bad) {
		for judge, err := range map[string]error{"schema": s.compiled.Validate(decode(t, text)), "parser": parse(text)} {
			if isGood := i < len(good); isGood != (err == nil) {
				t.Errorf("the %s answers %v for:\n%s", judge, err, text)
			}
		}
	}
}

// knownFields finds the list in a parser's error for an unknown key.
var knownFields = regexp.MustCompile(`to one of ([\w, ]+)`)

// HasFields checks that each mapping has the same keys for the schema as for the parser, and that the
// schema describes them all. The example has every such mapping. The parser's keys are those that it offers for an unknown one.
func (s Schema) HasFields(t testing.TB, example string, parse func(string) error) {
	t.Helper()
	ofSchema, ofParser := sets.New[string](), sets.New[string]()
	eachMapping(s.document, func(m map[string]any) {
		if m["additionalProperties"] != false {
			return
		}
		properties, _ := m["properties"].(map[string]any)
		ofSchema.Insert(strings.Join(slices.Sorted(maps.Keys(properties)), " "))
		for name, property := range properties {
			if fields, _ := property.(map[string]any); fields["description"] == nil {
				t.Errorf("the schema does not describe %s", name)
			}
		}
	})
	document := decode(t, example)
	eachMapping(document, func(m map[string]any) {
		const unknown = "zzzzzzzz"
		m[unknown] = "x"
		text, err := json.Marshal(document)
		delete(m, unknown)
		must(t, err)
		if err := parse(string(text)); err != nil {
			for _, match := range knownFields.FindAllStringSubmatch(err.Error(), -1) {
				ofParser.Insert(strings.Join(slices.Sorted(strings.SplitSeq(match[1], ", ")), " "))
			}
		}
	})
	if !ofSchema.Equal(ofParser) {
		t.Errorf("only the schema has mappings of %q, and only the parser of %q", sets.List(ofSchema.Difference(ofParser)), sets.List(ofParser.Difference(ofSchema)))
	}
}

func eachMapping(value any, visit func(map[string]any)) {
	switch value := value.(type) {
	case map[string]any:
		visit(value)
		for _, child := range value {
			eachMapping(child, visit)
		}
	case []any:
		for _, item := range value {
			eachMapping(item, visit)
		}
	}
}
