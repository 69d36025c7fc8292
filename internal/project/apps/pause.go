package apps

import (
	"context"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/reflector"
	"github.com/kubetend/tend/internal/store"
)

// FollowPause watches the project's record until ctx ends, and tells the apps when that is paused or resumed.
func (g *Group) FollowPause(ctx context.Context) {
	at, seen := g.Address(), store.New(store.Options{})
	defer seen.Subscribe(func(c store.Change) {
		paused := false
		if c.New != nil {
			live, err := object.Decode(at.Resource, c.New.Object())
			paused = err == nil && live.Paused()
		}
		if g.pause.Paused.Swap(paused) != paused {
			g.index.WakeAll()
		}
	})()
	query := conn.Query{Resource: at.Resource, Namespace: at.Namespace, Fields: "metadata.name=" + at.Name, MetadataOnly: true, JSON: true}
	_ = reflector.New(g.Conn, query, seen, reflector.Options{}).Run(ctx) // It fails only if it is running already.
}
