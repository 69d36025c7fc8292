package changeset

import (
	"testing"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/revision"
)

func TestHookThatIsRemovedWhenDoneCountsAsCreated(t *testing.T) {
	got := new(Tally).Count("v1", []Outcome{
		{Key: object.Key{Name: "hook"}, Action: Deleted, Declared: true},
		{Key: object.Key{Name: "left"}, Action: Deleted},
		{Key: object.Key{Name: "edited"}, Action: Configured, Declared: true},
	})
	if want := (revision.Changes{Created: 1, Changed: 1, Deleted: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
