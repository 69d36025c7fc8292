package webhook

// Webhooks that are not behind a Service, as with go run.

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/crdmark"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/operator/internal/admit"
)

const (
	// probeName is that of the probe's webhook, and its field manager.
	probeName   = "probe" + domain
	probeLabel  = "kubetend.io/webhook-probe"
	probePath   = "/probe"
	probeAnswer = "the probe has arrived"
	// patience bounds the probe, and the removal of the webhooks.
	patience = 30 * time.Second
)

// refuseIfDeployed keeps a developer's run from taking the place of the webhooks that a
// cluster depends on, and from removing them at its end.
func (s *Server) refuseIfDeployed(ctx context.Context) error {
	for _, p := range phasesOf(s.spec) {
		live, err := get[configuration](ctx, s.conn, p.ref)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(live.Webhooks, func(h hook) bool { return h.ClientConfig.Service != nil }) {
			return fmt.Errorf("the operator is deployed in this cluster, as %s calls a Service; to run it from here, stop its pods and delete that", title(p.ref))
		}
	}
	for _, k := range convertedKinds(s.spec) {
		live, err := get[definition](ctx, s.conn, crdRef(k))
		if err != nil {
			return err
		}
		// It may be deployed in another namespace, or be a program that this one is to replace.
		if w := crdmark.Webhook(&live.Spec); w != nil && w.ClientConfig != nil && w.ClientConfig.Service != nil && len(w.ClientConfig.CABundle) > 0 {
			return fmt.Errorf("an operator is deployed in this cluster, as %s calls the Service %s/%s; to run this one from here, stop its pods and remove spec.conversion.webhook.clientConfig.caBundle",
				title(crdRef(k)), w.ClientConfig.Service.Namespace, w.ClientConfig.Service.Name)
		}
	}
	return nil
}

// probe has the API server call this process, by a webhook that matches nothing but one dry
// run. A server on loopback may well be in a container, or at the end of a tunnel.
func (s *Server) probe(ctx context.Context, bundle []byte) (err error) {
	p := phasesOf(s.spec)[0]
	leases := object.Ref{Resource: object.V1Resource(coordinationv1.GroupName, "leases", "Lease", true), Namespace: s.spec.Namespace}
	labels := map[string]string{probeLabel: rand.Text()}
	h := newHook(probeName, s.address.client(probePath, bundle),
		admissionv1.Rule{APIGroups: []string{leases.Resource.Group}, APIVersions: []string{leases.Resource.Version}, Resources: []string{leases.Resource.Resource}})
	h.ObjectSelector.MatchLabels = labels
	lease := fields.Encode(coordinationv1.Lease{TypeMeta: typeMetaOf(leases), ObjectMeta: metav1.ObjectMeta{GenerateName: "probe-", Labels: labels}})

	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
		defer cancel()
		if _, left := s.applyHooks(ctx, p, probeName); err == nil {
			err = left
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	backoff.Poll(ctx, func() bool {
		// Another run may have put its own probe there, or have ended and removed all.
		if _, err = s.applyHooks(ctx, p, probeName, h); err == nil {
			// This succeeds until the server has seen the webhook.
			_, err = s.conn.Create(ctx, leases, lease, conn.WriteOptions{DryRun: true})
		}
		return err != nil
	})
	switch {
	case apierr.Says(err, probeAnswer):
		return nil
	case apierr.Says(err, "failed calling webhook"):
		// It does not wrap the server's error, which might pass for one that goes away.
		return fmt.Errorf("the API server cannot reach the webhooks at %s, so none is installed; if it runs in a container or on another machine, "+
			"give --webhook-url an address of this machine that it can reach, or use the command deploy: %s", s.address, err.Error())
	case err == nil:
		return fmt.Errorf("the API server has not called a webhook within %v; is its admission of webhooks turned off?", patience)
	}
	return fmt.Errorf("try whether the API server reaches the webhooks: %w", err)
}

// withdraw removes the webhooks that lead to this process.
func (s *Server) withdraw(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	try := func(remove func() error) {
		if err := retry.RetryOnConflict(retry.DefaultRetry, remove); err != nil {
			s.log.Warn("a webhook is left behind, and fails until the operator runs again", "error", err)
		}
	}
	for _, p := range phasesOf(s.spec) {
		try(func() error {
			return s.remove(ctx, p, func(h hook) bool { return !s.address.isURL(h.ClientConfig.URL) })
		})
	}
	for _, k := range convertedKinds(s.spec) {
		try(func() error { return s.withdrawConversion(ctx, k) })
	}
}

// withdrawConversion leaves only the stored version served, as the others would be
// relabelled without being converted. The next start installs the CRD as it was.
func (s *Server) withdrawConversion(ctx context.Context, k *admit.Kind) error {
	live, err := get[definition](ctx, s.conn, crdRef(k))
	if w := crdmark.Webhook(&live.Spec); err != nil || w == nil || w.ClientConfig == nil || !s.address.isURL(w.ClientConfig.URL) {
		return err
	}
	switch {
	case len(live.Status.StoredVersions) > 1:
		return fmt.Errorf("%s needs its conversion, as its migration has not finished", title(crdRef(k)))
	case len(crdmark.List(&live.ObjectMeta, crdmark.Installed)) == 0:
		return fmt.Errorf("%s keeps its conversion, as the operator has not installed it", title(crdRef(k)))
	}
	for i := range live.Spec.Versions {
		v := &live.Spec.Versions[i]
		v.Served = v.Served && v.Storage
	}
	return s.patchSpec(ctx, live, fields.Tree{"versions": live.Spec.Versions, "conversion": fields.Tree{"strategy": apiextensionsv1.NoneConverter, "webhook": nil}})
}
