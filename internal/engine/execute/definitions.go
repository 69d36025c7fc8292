package execute

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/crdwait"
	"github.com/kubetend/tend/internal/engine/desired"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/parallel"
)

// crdPatience is how long a pass waits for a CRD to be served.
const crdPatience = 30 * time.Second

// usedDefinitionsFirst splits the writes of a wave into batches. If it creates a CRD that some of all the
// steps will wait for, the other new CRDs go after it. The server establishes CRDs one at a time, in the
// order of their creation, and rewrites each twice for that, which is slow for a large one.
func usedDefinitionsFirst(wave, all []*step.Step) [][]*step.Step {
	isNew := func(s *step.Step) bool { return s.Defines != nil && !s.Present() }
	if !slices.ContainsFunc(wave, isNew) {
		return [][]*step.Step{wave}
	}
	used := sets.New[*desired.Object]()
	for _, s := range all {
		if s.Due {
			used.Insert(s.DefinedBy)
		}
	}
	isUnused := func(s *step.Step) bool { return isNew(s) && !used.Has(s.Object) }
	first, unused := collections.Filter(wave, func(s *step.Step) bool { return !isUnused(s) }), collections.Filter(wave, isUnused)
	if len(unused) == 0 || !slices.ContainsFunc(first, isNew) {
		return [][]*step.Step{wave}
	}
	return [][]*step.Step{first, unused}
}

// awaitDefinitions waits for the CRDs of steps that the server may not serve
// yet, and returns the steps that can go on. served has the earlier results.
func (p *waves) awaitDefinitions(ctx context.Context, steps []*step.Step, served map[*desired.Object]error) []*step.Step {
	var crds []*desired.Object
	for _, s := range steps {
		crd := s.DefinedBy
		if _, known := served[crd]; crd != nil && !known && (p.Wrote(crd) || s.Unserved()) {
			served[crd], crds = nil, append(crds, crd)
		}
	}
	if len(crds) > 0 {
		errs := make([]error, len(crds))
		parallel.Requests(len(crds), func(i int) { errs[i] = p.awaitDefinition(ctx, crds[i]) })
		for i, crd := range crds {
			served[crd] = errs[i]
		}
		// A new CRD has no objects yet, and its first lists would be told to wait.
		if slices.ContainsFunc(crds, func(crd *desired.Object) bool { return !p.Created(crd) }) {
			p.Cache.RetryUnserved(ctx)
		}
	}
	return collections.Filter(steps, func(s *step.Step) bool {
		s.ListErr = p.InformerOf(s.Resource, s.Key.Namespace).Err
		if err := served[s.DefinedBy]; errors.Is(err, errNotServedYet) {
			p.waitFor(s, s.DefinedBy, changeset.ForOthers, obstacle{s.DefinedBy.Key, "is not served yet"})
			p.DueBy(time.Now().Add(p.Options.SlowWrite))
			return false
		} else if err != nil {
			s.FailAndBackOff(err, time.Now())
		}
		return !s.Broken()
	})
}

var errNotServedYet = errors.New("the CRD is not served yet")

// awaitDefinition waits for a CRD to be served. Where slow writes must not hold up a
// pass, it spreads its patience over several, and gives errNotServedYet meanwhile.
func (p *waves) awaitDefinition(ctx context.Context, crd *desired.Object) error {
	state := p.States[crd.Key]
	if state.AwaitedSince.IsZero() {
		state.AwaitedSince = time.Now()
	}
	patience, cancel := context.WithTimeout(ctx, cmp.Or(p.Options.SlowWrite, crdPatience))
	defer cancel()
	err := crdwait.Await(patience, p.Conn, crd.Key.Name)
	if err == nil {
		state.AwaitedSince = time.Time{}
	} else if patience.Err() != nil && ctx.Err() == nil && time.Since(state.AwaitedSince) < crdPatience {
		return errNotServedYet
	}
	return err
}
