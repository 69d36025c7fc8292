package wire

import "testing"

func TestLabelsAreEqualByTheirContentWhoeverHasReadThem(t *testing.T) {
	read := func(labels string) Labels {
		var trimmer Trimmer
		trimmer.Trim(Object{Format: JSON, Data: []byte(`{"metadata":{"labels":` + labels + `}}`)})
		return trimmer.Labels()
	}
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{`{"a":"b"}`, `{"a":"b"}`, true},
		{`{}`, `null`, true},
		{`{"a":"b"}`, `{"a":"c"}`, false},
		{`{"a":"bc"}`, `{"ab":"c"}`, false},
		{`{"a":""}`, `{}`, false},
	} {
		if got := read(c.a).Equal(read(c.b)); got != c.want {
			t.Errorf("%s equals %s: %v, want %v", c.a, c.b, got, c.want)
		}
	}
}
