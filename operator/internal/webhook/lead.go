package webhook

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/migrate"
)

// settling is how long after a change to a CRD or a configuration every API server is taken
// to have seen it, and to have ended the requests from before. No sign shows that.
const settling = time.Minute

type settlingKey struct{}

// WithSettling returns a context under which changes count as settled sooner. It is for
// tests, which cannot wait for minutes.
func WithSettling(ctx context.Context, d time.Duration) context.Context {
	return context.WithValue(ctx, settlingKey{}, d)
}

// Lead keeps the configurations, renews the certificate and migrates what is stored, until
// ctx ends. Only one replica at a time may call it, within the work of [Server.Run]. It calls
// requestInstall when the CRDs are to be installed again.
func (s *Server) Lead(ctx context.Context, requestInstall func()) {
	if !Needed(s.spec) {
		return
	}
	settle, _ := ctx.Value(settlingKey{}).(time.Duration)
	l := &leader{Server: s, settling: cmp.Or(settle, settling), requestInstall: requestInstall}

	var wg sync.WaitGroup
	defer wg.Wait()
	refs := []object.Ref{secretRef(s.spec)}
	for _, p := range phasesOf(s.spec) {
		refs = append(refs, p.ref)
	}
	for _, p := range unusedPhases(s.spec) {
		wg.Go(func() {
			s.keep(ctx, "remove the webhooks of an earlier release", func(ctx context.Context) (time.Time, error) {
				return time.Time{}, s.remove(ctx, p, func(hook) bool { return false })
			}, p.ref)
		})
	}
	for _, k := range convertedKinds(s.spec) {
		refs = append(refs, crdRef(k))
		m := &migrate.Migration{Conn: s.conn, Log: s.log, Versions: k.Set, Manager: s.spec.Name, Settling: l.settling}
		wg.Go(func() { s.keep(ctx, "finish the migration of "+k.CRD.Name, m.Step, crdRef(k)) })
	}
	s.keep(ctx, "keep the webhooks", l.step, refs...)
}

// A leader is the state of one call of [Server.Lead].
type leader struct {
	*Server
	settling       time.Duration
	requestInstall func()
	// bundle has been installed everywhere, and counts as trusted from that time on.
	bundle  []byte
	trusted time.Time
}

func (l *leader) step(ctx context.Context) (due time.Time, _ error) {
	c, err := l.load(ctx)
	if err != nil {
		return time.Time{}, err
	}
	bundle := c.data.Bundle()
	if err := cmp.Or(l.configure(ctx, bundle, asWanted), l.directConversions(ctx, bundle, l.requestInstall)); err != nil {
		return time.Time{}, err
	}
	if !slices.Equal(bundle, l.bundle) {
		l.bundle, l.trusted = bundle, time.Now().Add(l.settling)
	}
	renewed, due, err := c.data.Renewed(l.address.host, time.Now(), l.trusted)
	if renewed != nil {
		_, err = l.store(ctx, renewed, c.version)
	}
	return due, err
}
