package fields

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"
)

// Stored hashes are of what encoding/json writes, so one byte's difference would rewrite every such object.
func TestEncodeWritesWhatEncodingJSONDoes(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.StringMatching(`[ -~\n]{0,6}`), rapid.StringMatching(`[a"\\\n]{0,6}`), rapid.SampledFrom([]string{"\xff", "\u2028", "\x7f", "<&>"}))
	var value *rapid.Generator[any]
	inner := rapid.Deferred(func() *rapid.Generator[any] { return value })
	value = rapid.OneOf(
		text.AsAny(), rapid.Int64().AsAny(), rapid.Bool().AsAny(), rapid.Float64Range(-1e30, 1e30).AsAny(),
		rapid.SampledFrom([]any{nil, Tree(nil), []any(nil), []string{"a"}, 1}),
		rapid.SliceOfN(inner, 0, 3).AsAny(), rapid.MapOfN(text, inner, 0, 3).AsAny(),
	)
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.MapOf(text, value).Draw(t, "tree")
		if want, err := json.Marshal(v); err != nil || string(Encode(v)) != string(want) {
			t.Fatalf("got %s, want %s (%v)", Encode(v), want, err)
		}
	})
}
