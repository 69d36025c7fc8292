package conn

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/transport"
	"github.com/kubetend/tend/internal/wire"
)

const (
	// Pages spare the server's memory. The first has at most minPage objects, and the
	// others as many as would come to pageBytes if none is larger than those so far.
	minPage, maxPage = 500, 2000
	pageBytes        = 8 << 20
	// maxListAttempts is how often a list is begun.
	maxListAttempts = 3
)

// Query selects objects of one resource.
type Query struct {
	Resource object.Resource
	// Namespace is empty for all, and ignored if the resource has none. Labels
	// and Fields are selectors, in the server's syntax.
	Namespace, Labels, Fields string
	// JSON rules out protobuf, which is otherwise used where the server has it.
	JSON bool
	// MetadataOnly asks for metadata alone. A server may send whole objects anyway.
	MetadataOnly bool
	// MayBeStale lets the server answer a list from its cache as it is, and in one page. It then
	// need not wait until the cache is known to be current, which it checks only ten times a second.
	MayBeStale bool

	unpaged bool // Only [Relisting] sets it.
}

// request returns a GET of the objects. Their metadata alone would come as the
// given kind.
func (q Query) request(metadataKind string) request {
	query := url.Values{}
	if q.Labels != "" {
		query.Set("labelSelector", q.Labels)
	}
	if q.Fields != "" {
		query.Set("fieldSelector", q.Fields)
	}
	var as string
	accept := runtime.ContentTypeJSON
	if q.MetadataOnly {
		as = ";as=" + metadataKind + ";g=meta.k8s.io;v=v1"
		accept = runtime.ContentTypeJSON + as + "," + accept
	}
	if !q.JSON {
		accept = runtime.ContentTypeProtobuf + as + "," + accept
	}
	return request{method: http.MethodGet, path: resourcePath(q.Resource, q.Namespace), query: query, accept: accept}
}

func (q Query) listRequest() request { return q.request("PartialObjectMetadataList") }

// Visit calls each for every object of q, page by page, and returns the version to
// watch from. The objects are one consistent snapshot, by default no older than the
// call. An object's Data is valid only until each returns. An error from each ends the list and
// is returned. The time that each takes counts towards the timeout of its page.
//
// After any error, each has seen only a part of the snapshot. If a continue token
// expires, the error satisfies [apierr.Expired]: begin again, as [Relisting] does. The token
// that the server offers in its place is never used, as it would go on in a different
// snapshot.
func (c *Conn) Visit(ctx context.Context, q Query, each func(wire.Object) error) (resourceVersion string, err error) {
	r := q.listRequest()
	largest, first := 0, true
	for {
		if q.MayBeStale {
			r.query.Set("resourceVersion", "0")
			r.query.Set("resourceVersionMatch", string(metav1.ResourceVersionMatchNotOlderThan))
		} else if !q.unpaged {
			r.query.Set("limit", strconv.Itoa(pageSize(largest)))
		}
		page, err := c.page(ctx, r, func(o wire.Object) error {
			if first {
				first = false
				if err := c.checkScope(ctx, q.Resource, o.Meta); err != nil {
					return err
				}
			}
			if !q.MetadataOnly { // which says nothing of what the server has to load
				largest = max(largest, len(o.Data))
			}
			return each(o)
		})
		if err != nil {
			return "", err
		}
		resourceVersion = cmp.Or(resourceVersion, page.ResourceVersion)
		switch page.Continue {
		case "":
			return resourceVersion, nil
		case r.query.Get("continue"):
			return "", fmt.Errorf("list %s: %w: a page continues with itself", q.Resource.GroupResource(), wire.ErrMalformed)
		}
		r.query.Set("continue", page.Continue)
	}
}

// pageSize returns the limit of the next page, given the size of the largest object so
// far, or 0.
func pageSize(largest int) int {
	if largest == 0 {
		return minPage
	}
	return min(max(pageBytes/largest, minPage), maxPage)
}

func (c *Conn) page(ctx context.Context, r request, each func(wire.Object) error) (page wire.Page, err error) {
	r.streamed = true
	err = c.send(ctx, r, func(resp *transport.Response) (err error) {
		page, err = wire.ReadList(resp, resp.Format, each)
		return err
	})
	return page, err
}

// Relisting calls list with q, and again if a page is cut or a continue token expires.
// Each call has to discard what the last one saw. The next token would likely expire
// too, so after that the query is for the whole list in one piece.
func Relisting(q Query, list func(Query) error) (err error) {
	for range maxListAttempts {
		if err = list(q); apierr.Expired(err) {
			q.unpaged = true
		} else if !apierr.Cut(err) || apierr.Unreachable(err) { // What got no answer has been repeated already.
			break
		}
	}
	return err
}

// ListAll returns the objects of [Conn.Visit], with [Relisting].
func (c *Conn) ListAll(ctx context.Context, q Query) (objects []wire.Object, resourceVersion string, err error) {
	err = Relisting(q, func(q Query) (err error) {
		objects = nil
		resourceVersion, err = c.Visit(ctx, q, func(o wire.Object) error {
			objects = append(objects, o.Clone())
			return nil
		})
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return objects, resourceVersion, nil
}
