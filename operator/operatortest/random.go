package operatortest

// Random values that fit a schema.

import (
	"encoding/base64"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubetend/tend/internal/fields"
)

type props = apiextensionsv1.JSONSchemaProps

type generator struct{ *rand.Rand }

// variants returns an object with one field at a time, at any depth, set to each of some values.
func (g generator) variants(base fields.Tree, s *props, root bool) (all []fields.Tree) {
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		if root && (name == "apiVersion" || name == "kind" || name == "metadata") {
			continue
		}
		property := s.Properties[name]
		values := g.values(&property)
		inner := fields.Map(base, name)
		if inner == nil {
			inner = g.required(&property)
		}
		for _, variant := range g.variants(inner, &property, false) {
			values = append(values, variant)
		}
		for _, value := range values {
			variant := maps.Clone(base)
			variant[name] = value
			all = append(all, variant)
		}
	}
	return all
}

// required returns an object with just the fields that it must have.
func (g generator) required(s *props) fields.Tree {
	object := fields.Tree{}
	for _, name := range s.Required {
		if property := s.Properties[name]; len(property.Properties) > 0 {
			object[name] = g.required(&property)
		} else if value := g.value(&property); value != nil {
			object[name] = value
		}
	}
	return object
}

// values returns all that a field can have if those are few, and else some, with the least among them.
func (g generator) values(s *props) (all []any) {
	switch {
	case len(s.Enum) > 0:
		for _, choice := range s.Enum {
			var value any
			if utiljson.Unmarshal(choice.Raw, &value) == nil {
				all = append(all, value)
			}
		}
	case s.Type == "boolean":
		all = []any{false, true}
	case s.Type == "integer", s.Type == "number", s.XIntOrString:
		low, high := bounds(s)
		all = []any{low, low + g.Int64N(high-low+1), high}
		if s.Type == "number" && low < high {
			all = append(all, float64(low)+0.5)
		}
	case s.Type == "string":
		all = g.texts(s)
	default:
		all = []any{g.compound(s), g.compound(s)}
	}
	return all
}

// value returns nil if it finds none that fits.
func (g generator) value(s *props) any {
	if len(s.Enum) == 0 && (s.Type == "object" || s.Type == "array") {
		return g.compound(s)
	}
	if all := g.values(s); len(all) > 0 {
		return all[g.IntN(len(all))]
	}
	return nil
}

// bounds returns a range of at most a hundred numbers, as near to zero as the schema allows.
func bounds(s *props) (low, high int64) {
	const span = 100
	least, most := math.Inf(-1), math.Inf(1)
	if s.Minimum != nil {
		if least = math.Ceil(*s.Minimum); s.ExclusiveMinimum {
			least = math.Floor(*s.Minimum) + 1
		}
	}
	if s.Maximum != nil {
		if most = math.Floor(*s.Maximum); s.ExclusiveMaximum {
			most = math.Ceil(*s.Maximum) - 1
		}
	}
	from := max(least, min(0, most))
	return int64(from), int64(max(from, min(most, from+span)))
}

func (g generator) word(length int) string {
	letters := make([]byte, length)
	for i := range letters {
		letters[i] = 'a' + byte(g.IntN(26))
	}
	return string(letters)
}

// texts does not follow a pattern. It tries the forms that patterns mostly ask for.
func (g generator) texts(s *props) (all []any) {
	length := 6
	if s.MinLength != nil {
		length = max(length, int(*s.MinLength))
	}
	if s.MaxLength != nil {
		length = min(length, int(*s.MaxLength))
	}
	candidates := []string{g.word(length), g.word(length)}
	switch {
	case s.Format == "date-time":
		candidates = []string{"2031-05-06T07:08:09Z", "2031-05-06T07:08:09.123456Z"}
	case s.Format == "byte":
		candidates = []string{base64.StdEncoding.EncodeToString([]byte(g.word(length / 4 * 3)))}
	case s.Pattern != "":
		candidates = append(candidates, "1h30m0s", "17", "500Mi", "1.2.3", "example.com", "https://example.com/a", "/a", "A")
	}
	for _, text := range candidates {
		if fits, _ := regexp.MatchString(s.Pattern, text); fits { // The server has refused a pattern that does not compile.
			all = append(all, text)
		}
	}
	return all
}

// compound returns a list, a map or an object with every field set.
func (g generator) compound(s *props) any {
	if s.Items != nil && s.Items.Schema != nil {
		count := int64(1 + g.IntN(2))
		if s.MinItems != nil {
			count = max(count, *s.MinItems)
		}
		if s.MaxItems != nil {
			count = min(count, *s.MaxItems)
		}
		list := []any{}
		for range count {
			if item := g.value(s.Items.Schema); item != nil {
				list = append(list, item)
			}
		}
		return list
	}
	object := fields.Tree{}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		property := s.Properties[name]
		object[name] = g.value(&property)
	}
	if more := s.AdditionalProperties; more != nil && more.Schema != nil {
		object[g.word(6)] = g.value(more.Schema)
	} else if len(s.Properties) == 0 && s.XPreserveUnknownFields != nil && *s.XPreserveUnknownFields {
		object[g.word(6)] = g.word(6)
	}
	maps.DeleteFunc(object, func(_ string, value any) bool { return value == nil })
	return object
}
