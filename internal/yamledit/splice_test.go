package yamledit

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubetend/tend/internal/yamldoc"
)

func meaning(text []byte) (documents []yamldoc.Node, ok bool) {
	var f yamldoc.Faults
	for n := range new(yamldoc.Meter).Documents(text, &f) {
		documents = append(documents, n)
	}
	return documents, len(f.Errors) == 0
}

func TestStringsThatAreWrittenAnewKeepTheirMeaningAndAllLines(t *testing.T) {
	for _, source := range []string{
		"a: b # c\nd: 'e''f'\n\"g\\\"\": \"h\\\\\"\n",
		"a: one\n  two\n\n  three # c\nb: \"x\n  y\\\n  z\"\nc: 'p\n\n  q'\nd: 1\n",
		"a: |+ # c\n  one\n   # two\n  \t\n\nb: >-\n  x\n  y\n# c\nc: |2\n    z\nd: |\ne: 1\n",
		"a: &x b\nc: *x\nd: !!str 1\ne: &y # c\n  !!str\n  f\n&z g: ! 2\nh: !!str\ni:\nj: &w\nk: l\n",
		"a: [b, {c: d, e}, 'f', g\n  h, i: j]\n? k\n: l\n",
		"- é: ü😀 x\n  b: \"\\u2028\\x7f\\t\\0\\ufeff\\N\"\n- - c\n  - ${d}\n",
		"a: b\n---\n\ufeffc: d\n--- # e\n\n---\nf: g\n...\n",
		"{\"a\": \"b\\/\", \"c\": [1, true, null, \"\\ud83d\\ude00\", {}],\n\t\"d\":\n\"\"}{\"e\": \"f\"}\n",
		"base: &b {x: y1}\nover:\n  <<: *b\n  z: w\n",
	} {
		text := []byte(source)
		var (
			f     yamldoc.Faults
			edits []Edit
		)
		for _, d := range Locate(text, "", &f) {
			for _, s := range d.Scalars {
				if s.Kind == yamldoc.String && s.Start < s.End && s.Value != "<<" {
					edits = append(edits, s.Replace(s.Node))
				}
			}
		}
		spliced := Splice(text, edits)
		want, valid := meaning(text)
		got, _ := meaning(spliced)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(yamldoc.Node{})); diff != "" || !valid || len(edits) == 0 {
			t.Errorf("%q became %q: %v %s", text, spliced, f.Errors, diff)
		}
	}
}

func FuzzAnyStringComesBackFromItsPlace(f *testing.F) {
	f.Add("a: b\n---\n# \"c\" \\ \x00 \u0085 \U0010FFFF ${d}")
	f.Fuzz(func(t *testing.T, value string) {
		value = string([]rune(value))
		for _, text := range []string{"k: x\n", "{k: x}\n", "k: |\n  x\n", "{\"k\": \"x\"}\n"} {
			s := Locate([]byte(text), "", &yamldoc.Faults{})[0].Find("k")
			got, _ := meaning(Splice([]byte(text), []Edit{s.Replace(yamldoc.Node{Kind: yamldoc.String, Text: value})}))
			if len(got) != 1 || len(got[0].Children) != 1 || got[0].Get("k").Text != value {
				t.Errorf("%q in %q gave %v", value, text, got)
			}
		}
	})
}
