package lease

import (
	"fmt"
	"testing"
	"time"
)

func TestASilentMemberStopsCountingBeforeItIsDropped(t *testing.T) {
	g, began := NewGroup(nil, "ns", "op", "group"), time.Now()
	g.token = "b"
	members := map[string]string{"a": "1", "c": "1"}
	for i, step := range []struct {
		after time.Duration
		want  string
	}{
		{0, "{1 3} 3"},
		{absentAfter, "{1 3} 3"},
		{absentAfter + time.Second, "{0 2} 3"},
		{duration + time.Second, "{0 2} 2"},
	} {
		members["c"] = fmt.Sprint(i)
		if got := fmt.Sprint(g.renew(members, began.Add(step.after)), len(members)); got != step.want {
			t.Errorf("after %v: got the rank and the members %s, want %s", step.after, got, step.want)
		}
	}
}
