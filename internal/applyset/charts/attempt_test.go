package charts

import (
	"testing"
	"time"

	"github.com/kubetend/tend/internal/backoff"
)

func TestOnlyAChartThatNeverRestsIsSlowedDown(t *testing.T) {
	for name, c := range map[string]struct {
		why   cause
		every time.Duration
		want  time.Duration
	}{
		"it reads its own output": {observed, 0, 30 * time.Second},
		"it reads a Lease":        {observed, 2 * time.Second, 30 * time.Second},
		"it reads what is edited": {observed, time.Minute, 0},
		"its files are edited":    {edited, 0, 0},
	} {
		var pace backoff.Retry
		now := time.Unix(0, 0)
		for range 50 {
			if pace.Until.After(now) {
				now = pace.Until
			}
			now = now.Add(c.every)
			pace = nextPace(pace, c.why, now)
		}
		if got := pace.Until.Sub(now); got != c.want {
			t.Errorf("%s: the next render waits %v, want %v", name, got, c.want)
		}
	}
}
