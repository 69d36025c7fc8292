package templates

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/words"
)

// The check of values.schema.json. Helm's own would fetch each $ref, and quote the values.

const schemaURL = "file:///values.schema.json"

// A SchemaError says where values do not fit, and quotes none of them.
type SchemaError struct{ faults []string }

func (e SchemaError) Error() string {
	return "the values do not fit its schema: " + words.List(e.faults)
}

// checkSchemas checks the values of a chart and its dependencies. prefix leads to those in the whole.
func checkSchemas(chart *helmchart.Chart, values map[string]any, prefix string) (warnings []string, err error) {
	if chart.Schema != nil {
		if warnings, err = checkSchema(chart, values, prefix); err != nil {
			return nil, err
		}
	}
	for _, sub := range chart.Dependencies() {
		if own, ok := values[sub.Name()].(map[string]any); ok {
			more, err := checkSchemas(sub, own, prefix+sub.Name()+".")
			if err != nil {
				return nil, err
			}
			warnings = append(warnings, more...)
		}
	}
	slices.Sort(warnings)
	return warnings, nil
}

func checkSchema(chart *helmchart.Chart, values map[string]any, prefix string) (warnings []string, _ error) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(chart.Schema))
	if dropRemoteRefs(document) {
		warnings = append(warnings, fmt.Sprintf("the schema of %s has a $ref to another document, which is not fetched; the rest of it is checked", chart.Name()))
	}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	if err == nil {
		err = compiler.AddResource(schemaURL, document)
	}
	var schema *jsonschema.Schema
	if err == nil {
		schema, err = compiler.Compile(schemaURL)
	}
	if err != nil {
		return nil, fmt.Errorf("the values.schema.json of %s is not valid: %s", chart.Name(), strings.Join(strings.Fields(err.Error()), " "))
	}
	if failure, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(values)); ok {
		faults := faultsOf(failure, prefix)
		slices.Sort(faults)
		return nil, SchemaError{slices.Compact(faults)}
	}
	return warnings, nil
}

// dropRemoteRefs makes each part of a schema that refers to another document accept anything.
func dropRemoteRefs(part any) (dropped bool) {
	switch v := part.(type) {
	case map[string]any:
		if ref, ok := v["$ref"].(string); ok && !strings.HasPrefix(ref, "#") {
			delete(v, "$ref")
			dropped = true
		}
		if dialect, ok := v["$schema"].(string); ok && !strings.Contains(dialect, "://json-schema.org/") {
			delete(v, "$schema")
			dropped = true
		}
		for _, keyword := range slices.Collect(maps.Keys(v)) {
			if !dropRemoteRefs(v[keyword]) {
				continue
			}
			// Below these, a part that accepts anything would have values refused.
			if dropped = true; keyword == "not" || keyword == "if" || keyword == "oneOf" {
				delete(v, keyword)
			}
		}
	case []any:
		for _, inner := range v {
			dropped = dropRemoteRefs(inner) || dropped
		}
	}
	return dropped
}

func faultsOf(failure *jsonschema.ValidationError, prefix string) (faults []string) {
	for _, cause := range failure.Causes {
		faults = append(faults, faultsOf(cause, prefix)...)
	}
	if len(faults) > 0 {
		return faults
	}
	at := cmp.Or(strings.TrimSuffix(prefix+strings.Join(failure.InstanceLocation, "."), "."), "the top")
	switch k := failure.ErrorKind.(type) {
	case *kind.Required:
		return []string{at + " lacks " + strings.Join(k.Missing, ", ")}
	case *kind.AdditionalProperties:
		return []string{at + " may not have " + strings.Join(k.Properties, ", ")}
	case *kind.Type:
		return []string{fmt.Sprintf("%s is of type %s, not %s", at, k.Got, strings.Join(k.Want, " or "))}
	case *kind.Enum:
		return []string{fmt.Sprintf("%s is none of %s", at, fields.Encode(k.Want))}
	case *kind.Pattern:
		return []string{fmt.Sprintf("%s does not match %s", at, k.Want)}
	}
	return []string{fmt.Sprintf("%s fails the rule %s", at, strings.Join(failure.ErrorKind.KeywordPath(), "."))}
}
