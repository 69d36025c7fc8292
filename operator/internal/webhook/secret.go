package webhook

// The Secret with the certificate.

import (
	"context"
	"crypto/tls"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/operator/internal/certs"
)

// absent is a resource version that no object has, so an apply with it can only create.
const absent = "1"

// credentials are one version of the Secret, whose certificate is good.
type credentials struct {
	data        certs.Data
	version     string
	certificate *tls.Certificate
}

// load has the replica serve with the certificate of the Secret, which it first mends if
// need be. Of the replicas that try that at once, one succeeds and the others get a conflict.
func (s *Server) load(ctx context.Context) (*credentials, error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	secret, err := get[corev1.Secret](ctx, s.conn, secretRef(s.spec))
	if err != nil {
		return nil, err
	}
	data, version, host, now := certs.Data(secret.Data), secret.ResourceVersion, s.address.host, time.Now()
	if data.Serving(host, now) == nil {
		if last := s.credentials.Load(); data.Bundle() == nil && last != nil && last.data.Serving(host, now) != nil {
			// The API server trusts this one already, so no request fails.
			data = last.data
		} else if data, err = data.Replaced(host, now); err != nil {
			return nil, err
		}
		if version, err = s.store(ctx, data, version); err != nil {
			return nil, err
		}
	}
	c := &credentials{data, version, data.Serving(host, now)}
	s.credentials.Store(c)
	return c, nil
}

// store writes the Secret if it has a version, or is absent if that is empty.
func (s *Server) store(ctx context.Context, data certs.Data, version string) (written string, _ error) {
	ref := secretRef(s.spec)
	if version == "" {
		version = absent
	}
	body := fields.Encode(corev1.Secret{
		TypeMeta: typeMetaOf(ref), ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name, ResourceVersion: version}, Data: data,
	})
	answer, err := s.conn.Patch(ctx, ref, types.ApplyPatchType, body, conn.WriteOptions{Manager: s.spec.Name})
	if err == nil {
		s.log.Info("wrote the certificates of the webhooks", "object", title(ref))
	}
	return answer.ResourceVersion, failed("write", ref, err)
}
