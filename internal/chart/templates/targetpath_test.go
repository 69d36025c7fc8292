package templates

import (
	"testing"

	"github.com/kubetend/tend/internal/fields"
)

func TestValueAtATargetPathIsLiteralUnlessItIsParsed(t *testing.T) {
	for text, parsed := range map[string]any{"false": false, "3": int64(3), `"3"`: "3", `a\,b`: "a,b", "{a,b}": []any{"a", "b"}, "a=b\n": "a=b\n", "": ""} {
		values := fields.Tree{}
		if err := SetLiteral(values, `literal.a\.b`, text); err != nil || fields.Get(values, "literal", "a.b") != text {
			t.Errorf("the literal %q gives %v and %v", text, values, err)
		}
		if err := SetParsed(values, "parsed", text); err != nil || !fields.Equal(values["parsed"], parsed) {
			t.Errorf("%q is parsed as %v, with %v", text, values, err)
		}
	}
}
