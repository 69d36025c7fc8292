package crcache

import (
	"errors"
	"iter"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kubetend/tend/cache"
	"github.com/kubetend/tend/internal/handlers"
	"github.com/kubetend/tend/kube"
)

// A part holds the objects of one scope.
type part struct {
	namespace  string // As in a scope.
	syncPeriod time.Duration
	transform  toolscache.TransformFunc // May be nil.
	objects    *cache.Cache[client.Object]
	health     func(error) // Is told when a list or a watch fails, and nil when a watch opens.
	// misindexed says that some object has had the value [unindexed].
	misindexed atomic.Bool
}

func newPart(c *kube.Client, r resource, s scope, health func(error)) *part {
	p := &part{namespace: s.namespace, syncPeriod: *s.SyncPeriod, health: health}
	strip := onlyStripsManagedFields(s.Transform)
	if !strip {
		p.transform = s.Transform
	}
	p.objects = cache.New(c, s.query(r.kind), cache.Options[client.Object]{
		New:               r.empty,
		KeepManagedFields: !strip,
		EveryChange:       true,
		Health:            func(h cache.Health) { health(h.Err) },
	})
	return p
}

func (p *part) source() handlers.Source[client.Object] {
	return handlers.Source[client.Object]{
		Objects: p.objects,
		Failed:  p.health,
		// controller-runtime sets the kind of a typed object only on a read.
		Prepare: func(obj client.Object) (any, error) {
			obj, err := p.transformed(obj, nil)
			if err == nil {
				handlers.ClearKind(obj)
			}
			return obj, err
		},
		// Up to a tenth either way keeps controllers from resyncing in step.
		Resync: func() time.Duration {
			return p.syncPeriod + time.Duration((rand.Float64()-0.5)/5*float64(p.syncPeriod))
		},
	}
}

// list returns the objects that pass filter, transformed.
func (p *part) list(filter cache.Filter) iter.Seq2[client.Object, error] {
	// The labels that count are those that the transform leaves, and the cache
	// knows only the server's.
	var late labels.Selector
	if p.transform != nil {
		late, filter.Labels = filter.Labels, nil
	}
	return func(yield func(client.Object, error) bool) {
		for obj, err := range p.objects.List(filter) {
			if errors.Is(err, cache.ErrNotCached) {
				return // The field selector rules out that namespace.
			}
			obj, err = p.transformed(obj, err)
			if err == nil && late != nil && !late.Matches(labels.Set(obj.GetLabels())) {
				continue
			}
			if !yield(obj, err) {
				return
			}
		}
	}
}

// unindexed is the value of an object for which the transform or the index function
// has failed. It may have any value in truth, so each lookup has to try it again.
const unindexed = "\x00unindexed"

func (p *part) addIndex(name string, valuesOf indexFunc) error {
	return p.objects.AddIndex(name, func(obj client.Object) []string {
		obj, err := p.transformed(obj, nil)
		var values []string
		if err == nil {
			values, err = valuesOf(obj)
		}
		if err != nil {
			p.misindexed.Store(true)
			return []string{unindexed}
		}
		return values
	})
}

// selected returns the objects that pass filter and meet the terms, of which the first
// is looked up in its index.
func (p *part) selected(filter cache.Filter, terms []term) iter.Seq2[client.Object, error] {
	return func(yield func(client.Object, error) bool) {
		scan := func(terms []term) bool {
			for obj, err := range p.list(filter) {
				met := false
				if err == nil {
					met, err = meets(obj, terms)
				}
				if (met || err != nil) && !yield(obj, err) {
					return false
				}
			}
			return true
		}
		if len(terms) == 0 {
			scan(nil)
			return
		}
		filter.Index, filter.Value = terms[0].index, terms[0].value
		if scan(terms[1:]) && p.misindexed.Load() {
			filter.Value = unindexed
			scan(terms)
		}
	}
}
