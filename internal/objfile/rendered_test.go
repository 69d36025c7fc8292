package objfile

import (
	"slices"
	"strings"
	"testing"
)

func TestRenderedOutputIsDividedAsByHelm(t *testing.T) {
	const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"
	file, duplicates := ParseRendered("t.yaml", []byte("\n# none\n---"+head+"data: {v: 1, v: last}\n--- \n\n"+head+"data:\n  v: |\n    block"))
	if len(file.Errors) > 0 || len(file.Objects) != 2 || !slices.Equal(duplicates, []int{6}) {
		t.Fatalf("it gives %+v, with duplicates at %v", file, duplicates)
	}
	for i, want := range []string{`"v":"last"`, `"v":"block\n"`} {
		if got := string(file.Objects[i].JSON); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	if file, _ = ParseRendered("t.yaml", []byte(head+"---\n\n"+head+"data: {v: *unknown}")); len(file.Errors) != 1 || file.Errors[0].Line != 9 {
		t.Errorf("a fault in line 9 gives %+v", file.Errors)
	}
}
