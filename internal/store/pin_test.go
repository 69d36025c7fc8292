package store_test

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
)

// narrowed plays some steps on a store that admits what says "ours". It returns what Get then
// shows of the one name, and all that the store has told.
func narrowed(t *testing.T, script string) string {
	t.Helper()
	var (
		told []string
		pin  *store.Pin
	)
	s := store.New(store.Options{
		Admit:      func(o wire.Object) bool { return bytes.Contains(o.Data, []byte("ours")) },
		PinChanged: func(_, _ string) { told = append(told, "pin") },
	})
	s.Subscribe(func(c store.Change) { told = append(told, map[bool]string{true: "left", false: "kept"}[c.New == nil]) })
	for step := range strings.SplitSeq(script, ", ") {
		words := append(strings.Fields(step), "", "")
		o := wire.Object{
			Meta: wire.Meta{Name: "a", UID: "u", ResourceVersion: words[1]},
			Data: fmt.Appendf(nil, `{"metadata":{"name":"a"},"v":%q}`, words[2]),
		}
		switch words[0] {
		case "put":
			s.Put(o)
		case "remove":
			s.Remove(o)
		case "list":
			list := s.Replace()
			list.Add(o)
			list.Commit(o.ResourceVersion)
		case "pin":
			var known bool
			pin, known = s.Pin("", "a")
			told = append(told, "known="+strconv.FormatBool(known))
		case "fill":
			pin.Fill(&o)
		case "miss":
			pin.Fill(nil)
		case "unpin":
			s.Unpin("", "a")
		}
	}
	shown := "absent"
	if item := s.Get("", "a"); item != nil {
		shown = item.ResourceVersion
	}
	return fmt.Sprint(shown, " of ", s.Len(), " ", told)
}

func TestAStoreKeepsWhatItAdmitsAndWhatIsPinned(t *testing.T) {
	for script, want := range map[string]string{
		"put 1":                               "absent of 0 []",
		"list 1":                              "absent of 0 []",
		"put 1, put 2 ours":                   "2 of 1 [kept]",
		"put 1 ours, put 2":                   "absent of 0 [kept left]",
		"put 1, pin, fill 1, pin":             "1 of 0 [known=false known=true]",
		"pin, miss, put 2":                    "2 of 0 [known=false pin]",
		"pin, fill 1, remove 2":               "absent of 0 [known=false pin]",
		"pin, remove 2, fill 1":               "absent of 0 [known=false pin]",
		"pin, fill 3, put 2":                  "3 of 0 [known=false]",
		"pin, fill 1, put 2 ours, put 3":      "3 of 0 [known=false kept left pin]",
		"pin, fill 1, put 2 ours, remove 3":   "absent of 0 [known=false kept pin left]",
		"pin, fill 1, unpin, put 2":           "absent of 0 [known=false]",
		"pin, list 2, fill 1, pin":            "absent of 0 [known=false pin known=false]",
		"pin, fill 1, list 2, pin, fill 2":    "2 of 0 [known=false pin known=false]",
		"pin, fill 2 ours, put 2 ours, unpin": "2 of 1 [known=false kept]",
	} {
		if got := narrowed(t, script); got != want {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
	}
}
