package clustertest

import (
	"path"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"
)

// The numbers of the fields of etcd's PutRequest.
const (
	putKey   protowire.Number = 1
	putValue protowire.Number = 2
)

// Restore puts an object into the cluster's etcd, as restoring a backup does. So it
// keeps what a create would not: its UID, generation, managedFields and status.
//
// The server shows it a moment later. It never shows one of a kind that has an
// irregular plural or, Services apart, an irregular key in etcd.
func (c *Cluster) Restore(t testing.TB, object *unstructured.Unstructured) {
	t.Helper()
	value, err := object.MarshalJSON()
	if err == nil {
		put := protowire.AppendString(protowire.AppendTag(nil, putKey, protowire.BytesType), etcdKey(object))
		put = protowire.AppendBytes(protowire.AppendTag(put, putValue, protowire.BytesType), value)
		_, err = c.callEtcd(t.Context(), "Put", put)
	}
	if err != nil {
		t.Fatalf("restore %s %s: %v", object.GetKind(), object.GetName(), err)
	}
}

func etcdKey(object *unstructured.Unstructured) string {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	collection := resource.Resource
	switch {
	// Helm adds the group of CRDs to the scheme of any program that links it.
	case !scheme.Scheme.IsGroupRegistered(resource.Group), resource.Group == "apiextensions.k8s.io":
		collection = path.Join(resource.Group, collection)
	case collection == "services":
		collection = "services/specs"
	}
	return path.Join("/registry", collection, object.GetNamespace(), object.GetName())
}
