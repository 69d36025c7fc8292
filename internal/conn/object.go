package conn

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/internal/wire"
)

// WriteOptions configure a create, an update or a patch. All three have the
// server refuse unknown fields.
type WriteOptions struct {
	// Manager is the field manager. An apply patch needs one.
	Manager string
	DryRun  bool
	// Once has the request not repeated when the server asks for that.
	Once bool
}

func (o WriteOptions) request(method, contentType string, body []byte) request {
	query := url.Values{"fieldValidation": {metav1.FieldValidationStrict}}
	if o.Manager != "" {
		query.Set("fieldManager", o.Manager)
	}
	if o.DryRun {
		query.Set("dryRun", metav1.DryRunAll)
	}
	return request{method: method, query: query, contentType: contentType, body: body, dryRun: o.DryRun, once: o.Once}
}

// Get returns the latest version of an object, in JSON.
func (c *Conn) Get(ctx context.Context, t object.Ref) (wire.Object, error) {
	return c.sendTo(ctx, t, request{method: http.MethodGet})
}

// Create creates the object in body, which is JSON, and returns what the server
// made of it. The target's name is ignored, unless it has a subresource.
func (c *Conn) Create(ctx context.Context, t object.Ref, body []byte, opts WriteOptions) (wire.Object, error) {
	return c.sendTo(ctx, t, opts.request(http.MethodPost, runtime.ContentTypeJSON, body))
}

// Update replaces an object with body, which is JSON, and returns the result.
func (c *Conn) Update(ctx context.Context, t object.Ref, body []byte, opts WriteOptions) (wire.Object, error) {
	return c.sendTo(ctx, t, opts.request(http.MethodPut, runtime.ContentTypeJSON, body))
}

// Patch patches an object and returns the result, in JSON. An apply patch is
// always forced, and must not repeat a key.
func (c *Conn) Patch(ctx context.Context, t object.Ref, patchType types.PatchType, body []byte, opts WriteOptions) (wire.Object, error) {
	r := opts.request(http.MethodPatch, string(patchType), body)
	if patchType == types.ApplyPatchType {
		r.query.Set("force", "true")
		// An apply refuses unknown fields anyway. All that Strict adds is a second
		// parse of the body, to look for repeated keys.
		r.query.Set("fieldValidation", metav1.FieldValidationIgnore)
		r.body = safeAsYAML(body)
	}
	return c.sendTo(ctx, t, r)
}

// safeAsYAML escapes the characters that JSON allows in a string, and that YAML
// refuses or takes for a line break. The server reads an apply patch as YAML.
func safeAsYAML(body []byte) []byte {
	unsafe := func(r rune) bool {
		return 0x7f <= r && r <= 0x9f || r == 0x2028 || r == 0x2029 || r == 0xfeff || r == 0xfffe || r == 0xffff
	}
	if !bytes.ContainsFunc(body, unsafe) {
		return body
	}
	var safe []byte
	for _, r := range string(body) {
		if unsafe(r) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = utf8.AppendRune(safe, r)
		}
	}
	return safe
}

// DeleteOptions configure a delete.
type DeleteOptions struct {
	// UID and ResourceVersion, where set, make the delete fail with a conflict
	// unless the object has them.
	UID             types.UID
	ResourceVersion string
	// Propagation is by default the kind's own, which for a Job orphans its pods.
	Propagation metav1.DeletionPropagation
	DryRun      bool
}

func nilIfZero[T ~string](value T) *T {
	if value == "" {
		return nil
	}
	return &value
}

// Delete deletes an object. It returns nil if that is gone now, and otherwise
// the terminating object, in JSON.
func (c *Conn) Delete(ctx context.Context, t object.Ref, opts DeleteOptions) (remains *wire.Object, err error) {
	options := metav1.DeleteOptions{
		TypeMeta:          metav1.TypeMeta{APIVersion: "v1", Kind: "DeleteOptions"},
		Preconditions:     &metav1.Preconditions{UID: nilIfZero(opts.UID), ResourceVersion: nilIfZero(opts.ResourceVersion)},
		PropagationPolicy: nilIfZero(opts.Propagation),
	}
	if opts.DryRun {
		options.DryRun = []string{metav1.DryRunAll}
	}
	body, err := json.Marshal(options)
	if err != nil {
		return nil, fmt.Errorf("encode the options of a delete: %w", err)
	}
	answer, err := c.sendTo(ctx, t, request{method: http.MethodDelete, dryRun: opts.DryRun, contentType: runtime.ContentTypeJSON, body: body})
	if err != nil {
		return nil, err
	}
	meta, err := wire.Decode[*metav1.PartialObjectMetadata](answer, t.Resource.GroupVersionKind())
	if err != nil {
		return nil, err
	}
	if terminating(meta.ObjectMeta) {
		remains = &answer
	}
	return remains, nil
}

// terminating reports whether the answer to a delete is an object that still
// exists. One that went at once is answered by a Status, by its last state, or by
// itself with a grace period of zero. A Namespace waits with no grace period at
// all, for finalizers that are not in its metadata.
func terminating(meta metav1.ObjectMeta) bool {
	grace := meta.DeletionGracePeriodSeconds
	return meta.DeletionTimestamp != nil && (len(meta.Finalizers) > 0 || grace == nil || *grace > 0)
}

// sendTo sends r to a target that answers with one object.
func (c *Conn) sendTo(ctx context.Context, t object.Ref, r request) (o wire.Object, err error) {
	if r.method == http.MethodPost && t.Subresource == "" {
		r.path, err = collectionPath(t)
	} else {
		r.path, err = objectPath(t)
	}
	if err != nil {
		return wire.Object{}, err
	}
	r.accept = runtime.ContentTypeJSON
	if r.method != http.MethodGet && !r.dryRun {
		r.changes = &t
	}
	if o, err = c.fetch(ctx, r); r.changes != nil && apierr.NoResource(err) {
		c.doubt(t.Resource)
	}
	return o, err
}

// fetch sends a request whose answer is one JSON object.
func (c *Conn) fetch(ctx context.Context, r request) (o wire.Object, err error) {
	err = c.send(ctx, r, func(resp *transport.Response) (err error) {
		o, err = wire.ReadJSON(resp)
		return err
	})
	return o, err
}
