package report

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/kubetend/tend/apply"
)

// stalenessOf says for how long a sync has not been able to fetch its source, and why. It is empty if it can.
func stalenessOf(w *apply.Writer) string {
	if w == nil || w.StaleCause == "" {
		return ""
	}
	return fmt.Sprintf("last fetched %s ago: %s", duration.HumanDuration(max(0, time.Since(w.StaleSince))), w.StaleCause)
}
