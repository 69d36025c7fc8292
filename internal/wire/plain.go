package wire

// A decoder for the structs that nearly all resources are, in half the time of the API server's.

import (
	stdjson "encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// isPlain reports whether [unmarshalPlain] fills a type just as [unmarshalJSON] does. They differ
// on numbers that have no Go type yet, and on the options of a tag that only the former knows.
func isPlain(t reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[t] {
		return true
	}
	seen[t] = true
	switch kind := t.Kind(); {
	case kind == reflect.Interface, t == reflect.TypeFor[stdjson.Number]():
		return false
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		return isPlain(t.Elem(), seen)
	case kind != reflect.Struct:
		return true
	}
	for field := range t.Fields() {
		options := strings.Split(field.Tag.Get("json"), ",")
		if options[0] == "-" && len(options) == 1 || !field.IsExported() && !field.Anonymous {
			continue
		}
		if slices.ContainsFunc(options[1:], isUnusualOption) || !isPlain(field.Type, seen) {
			return false
		}
	}
	return true
}

func isUnusualOption(option string) bool {
	return !slices.Contains([]string{"", "omitempty", "omitzero", "inline"}, option)
}

func unmarshalPlain(data []byte, into Typed) error { return json.Unmarshal(data, into, asTheServer()) }

var asTheServer = sync.OnceValue(func() json.Options {
	return json.JoinOptions(jsonv1.DefaultOptionsV1(), json.MatchCaseInsensitiveNames(false), json.WithUnmarshalers(json.UnmarshalFromFunc(readTime)))
})

// readTime is [metav1.Time.UnmarshalJSON], which would start a decoder of its own.
func readTime(d *jsontext.Decoder, t *metav1.Time) error {
	if d.PeekKind() != '"' {
		return errors.ErrUnsupported // The method takes over.
	}
	quoted, err := d.ReadValue()
	if err != nil {
		return err
	}
	parsed, err := time.Parse(time.RFC3339, string(unquote(quoted)))
	t.Time = parsed.Local()
	return err
}
