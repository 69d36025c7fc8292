package conn

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
)

// aboutSecrets reports whether r is for Secrets: one, those of a namespace, or all.
func (r request) aboutSecrets() bool {
	if len(r.path) < 3 || r.path[0] != "api" {
		return false
	}
	return r.path[2] == "secrets" || len(r.path) > 4 && r.path[2] == "namespaces" && r.path[4] == "secrets"
}

type sensitiveKey struct{}

// WithSensitive returns a context for requests about an object that has secret values. The
// server's errors and warnings are then treated like those about a Secret.
func WithSensitive(ctx context.Context) context.Context {
	return context.WithValue(ctx, sensitiveKey{}, true)
}

// quotesSecrets reports whether the server's words about r may have a secret value in them.
func (r request) quotesSecrets(ctx context.Context) bool {
	return r.aboutSecrets() || ctx.Value(sensitiveKey{}) != nil
}

// redact leaves of a failure only what is safe to show, if it may quote a secret.
func redact(secret bool, err error) error {
	failure, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || !secret {
		return err
	}
	return &apierrors.StatusError{ErrStatus: apierr.RedactStatus(failure.ErrStatus)}
}
