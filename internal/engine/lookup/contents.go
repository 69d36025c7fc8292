package lookup

// What a Namespace or a CRD holds, for a person who is to confirm its delete.

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/plan/gate"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/words"
)

// maxNamed is how many objects of one kind are named. More are counted.
const maxNamed = 3

// Content is some of what would be deleted along with an object.
type Content []holding

// A holding is the objects of one kind. unseen says that they cannot be listed.
type holding struct {
	kind   string
	keys   []object.Key
	unseen bool
}

// Clause returns what to append to the loss, such as ", including 4 Secrets", or "" if nothing is known.
func (c Content) Clause() (clause string) {
	var seen, unseen []string
	for _, h := range c {
		switch {
		case h.unseen:
			unseen = append(unseen, words.Plural(h.kind))
		case len(h.keys) > maxNamed:
			seen = append(seen, fmt.Sprint(len(h.keys), " ", words.Plural(h.kind)))
		default:
			for _, key := range h.keys {
				seen = append(seen, key.Title())
			}
		}
	}
	if len(seen) > 0 {
		clause = ", including " + strings.Join(seen, ", ")
	}
	if len(unseen) > 0 {
		clause += "; " + words.List(unseen) + " cannot be listed"
	}
	return clause
}

// Contents returns what the Namespaces and the CRDs among some candidates hold. A cluster may serve hundreds
// of kinds, so a Namespace is searched only for those that hold data, and the most common others.
func Contents(ctx context.Context, c *conn.Conn, candidates []*gate.Candidate) map[object.Key]Content {
	contents, namespaces := map[object.Key]Content{}, sets.New[string]()
	served, err := c.Catalog(ctx)
	if err != nil {
		return nil
	}
	for _, candidate := range candidates {
		if candidate.GroupKind == object.CoreKind(object.KindNamespace) {
			namespaces.Insert(candidate.Name)
		} else if candidate.Defines.Empty() {
			continue
		} else if r, err := served.Resource(candidate.Defines.WithVersion("")); err == nil {
			h := holding{kind: r.Kind}
			errs := List(ctx, c, conn.Query{Resource: r, MetadataOnly: true}, sets.New(""), func(o *object.Live) { h.keys = append(h.keys, o.Key) })
			h.unseen = len(errs) > 0
			contents[candidate.Key] = Content{h}
		}
	}

	var resources []object.Resource
	for _, kind := range searchedKinds() {
		if r, err := served.Resource(schema.ParseGroupKind(kind).WithVersion("")); err == nil && r.Namespaced {
			resources = append(resources, r)
		}
	}
	found, errs := make([]map[string][]object.Key, len(resources)), make([]map[string]error, len(resources))
	parallel.Requests(len(resources), func(i int) {
		found[i] = map[string][]object.Key{}
		// Every namespace has that ConfigMap.
		q := conn.Query{Resource: resources[i], Fields: "metadata.name!=kube-root-ca.crt", MetadataOnly: true}
		errs[i] = List(ctx, c, q, namespaces, func(o *object.Live) {
			found[i][o.Namespace] = append(found[i][o.Namespace], object.Key{GroupKind: o.Key.GroupKind, Name: o.Name})
		})
	})
	for namespace := range namespaces {
		key := object.Key{GroupKind: object.CoreKind(object.KindNamespace), Name: namespace}
		for i, r := range resources {
			contents[key] = append(contents[key], holding{r.Kind, found[i][namespace], errs[i][namespace] != nil})
		}
	}
	return contents
}

// searchedKinds has those that hold data first. StatefulSets and Secrets are among them.
func searchedKinds() (kinds []string) {
	for _, k := range quirks.DataKinds() {
		kinds = append(kinds, k.Kind)
	}
	return append(kinds, "Deployment.apps", "DaemonSet.apps", "CronJob.batch", "Service", "ConfigMap")
}
