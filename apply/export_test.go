package apply

import (
	"context"
	"time"

	"github.com/kubetend/tend/internal/applyset/once"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/kube"
)

// WithHookPatience is [Apply] for a test that cannot wait as long as a post hook does.
func WithHookPatience(ctx context.Context, c *kube.Client, set Set, in Input, o Options, patience time.Duration) (Result, error) {
	options := o.engine()
	options.HookPatience = patience
	report, err := once.Apply(ctx, (*conn.Conn)(c), set.engine(), in.engine(o.Revision), options)
	return newResult(report), err
}
