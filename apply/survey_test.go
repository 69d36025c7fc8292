package apply

import (
	"testing"
	"time"
)

func TestASurveyThatIsNotRenewedIsStale(t *testing.T) {
	s := &survey{taken: time.Unix(1000, 0)}
	for age, stale := range map[time.Duration]bool{0: false, overdue: false, overdue + time.Second: true} {
		if o := s.overviewAt(s.taken.Add(age)); (o.Stale != nil) != stale || stale && !o.StaleSince.Equal(s.taken) {
			t.Errorf("at the age of %s it is stale since %s: %v", age, o.StaleSince, o.Stale)
		}
	}
}
