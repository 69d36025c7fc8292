package apply

import (
	"context"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/kube"
)

// Pause has [Apply] and sync loops leave alone the objects given as
// Kind[.group]/[namespace/]name or, with none given, the whole set. The result
// lists those objects, or the set's record.
func Pause(ctx context.Context, c *kube.Client, set Set, objects ...string) (Result, error) {
	report, err := manage.SetPaused(ctx, (*conn.Conn)(c), set.engine(), objects, true)
	return newResult(report), err
}

// Resume undoes a [Pause] with the same arguments. For a whole set that is not paused, it lifts the
// pin of a rollback.
func Resume(ctx context.Context, c *kube.Client, set Set, objects ...string) (Result, error) {
	report, err := manage.SetPaused(ctx, (*conn.Conn)(c), set.engine(), objects, false)
	return newResult(report), err
}
