package controller

// Parents that have gone and left children behind.

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/daemon"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/store"
	"github.com/kubetend/tend/internal/wire"
	"github.com/kubetend/tend/operator/internal/foreign"
	"github.com/kubetend/tend/operator/internal/status"
)

// deletionIn returns what a change of a parent shows of its delete. The collector
// takes the orphan finalizer off at once, maybe before a worker looks. That there was
// none shows only in the very version that the delete made, which a list may skip.
func (l *loop) deletionIn(c store.Change) (parents.Deletion, bool) {
	deleted := func(item *store.Item) *metav1.PartialObjectMetadata {
		if item == nil {
			return nil
		}
		raw := item.Object()
		if !bytes.Contains(raw.Data, []byte(`"deletionTimestamp"`)) {
			return nil
		}
		meta, err := wire.Decode[*metav1.PartialObjectMetadata](raw, l.parents.Kind)
		if err != nil || meta.DeletionTimestamp == nil {
			return nil
		}
		return meta
	}
	switch meta := deleted(c.New); {
	case meta == nil:
	case slices.Contains(meta.Finalizers, metav1.FinalizerOrphanDependents):
		return parents.Deletion{UID: meta.UID, Cascade: parents.CascadeOrphan}, true
	case c.Old != nil && deleted(c.Old) == nil && l.parents.Store.Version() == meta.ResourceVersion:
		return parents.Deletion{UID: meta.UID, Cascade: parents.CascadeDelete}, true
	}
	return parents.Deletion{}, false
}

func (s *state) seenDeletion() parents.Deletion {
	if seen := s.deletion.Load(); seen != nil {
		return *seen
	}
	return parents.Deletion{}
}

// queueFormerParents queues each parent that children name, and that does not exist.
func (l *loop) queueFormerParents() {
	known := map[string]bool{}
	for _, item := range l.parents.Store.List("") {
		known[l.engine.LabelOf(l.keyOf(nameOf(item)))] = true
	}
	for _, kind := range l.Function.Owns {
		for _, item := range l.informers[kind.GroupVersionKind].Store.List("") {
			label := parents.LabelIn(item.Labels)
			if known[label] {
				continue
			}
			parent, ok := parents.ParentNamedIn(kind.GroupKind(), item.Object())
			if own := l.engine.LabelOf(parent); ok && l.serves(parent) && (label == "" || label == own) {
				known[own] = true
				l.queue.Add(types.NamespacedName{Namespace: parent.Namespace, Name: parent.Name})
			}
		}
	}
}

// sweep cleans up the children of a parent that does not exist, and reports whether it
// is done.
func (l *loop) sweep(ctx context.Context, s *state) (done bool) {
	if s.tornDown {
		return true
	}
	s.history = history{failures: s.failures}
	l.setCounts(s, daemon.Counts{})
	key := l.keyOf(s.name)
	ctx, end := l.metrics.Begin(ctx)
	defer end()
	ctx, writes := l.daemon.LogWrites(ctx, key, slog.String("parent", key.String()))
	defer writes.Close()
	report, err := l.engine.Sweep(ctx, l.parents.State().Resource, key, l.kindCaches(), s.seenDeletion())
	l.endEditsOf(ctx, key, &report)
	writes.Settle(report, ctx.Err() == nil)
	log := l.log.With("parent", key.String())
	for _, o := range report.Outcomes {
		switch {
		case o.Action.Wrote():
			log.Info(string(o.Action), "object", o.String(), "reason", "its parent has gone")
		case o.Action == changeset.Failed:
			log.Error(status.ReasonChildFailed, "object", o.String(), "reason", o.Message)
		case o.Action == changeset.Held && o.Wait == changeset.NoWait:
			log.Warn(reasonDeleteHeld, "object", o.String(), "reason", o.Message)
		}
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, object.ErrOutdated) {
		log.Error("the children of a parent that has gone were not seen to", "error", err)
	}
	if err != nil || !report.Again.IsZero() {
		l.queue.AddAfter(s.name, retryAfter(s.failures))
		s.failures++
		return false
	}
	for _, w := range report.Warnings {
		log.Warn("Warning", "reason", w.Err.Error())
	}
	return true
}

// endEditsOf ends the edits of a parent that does not exist.
func (l *loop) endEditsOf(ctx context.Context, parent object.Key, report *changeset.Report) {
	if l.edited.HaveEditsOf(parent) {
		new(foreign.Editor).Pass(ctx, l.edited, l.engine.FormerParent(l.parents.State().Resource, parent, ""), nil, false, report)
	}
}
