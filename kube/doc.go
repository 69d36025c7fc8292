// Package kube is a small client of the Kubernetes API, in which the Go type picks
// the resource:
//
//	pod, err := kube.Get[*corev1.Pod](ctx, client, kube.Ref{Namespace: "shop", Name: "web-0"})
//
// # Types
//
// The type of an object is a pointer to one of these:
//
//   - A built-in type, of k8s.io/api, or a CustomResourceDefinition.
//   - A generated type whose scheme is in [Options].
//   - A plain struct that embeds a metav1.TypeMeta, tagged with its group and
//     version, and a metav1.ObjectMeta. The struct's name is the kind, unless the
//     tag gives one, as in kube:"example.com/v2,kind=Backup". It needs no generated
//     code and no list type, and may leave out the fields that it has no use for.
//   - An unstructured.Unstructured, for an object of any kind.
//   - A metav1.PartialObjectMetadata, for the metadata of an object of any kind.
//
// Only the last two need the Kind of a [Ref] or [Query]. Every object that is
// returned has its apiVersion and kind set, and belongs to the caller.
//
// # Errors
//
// What the server refuses satisfies IsNotFound, IsForbidden and the other tests of
// k8s.io/apimachinery/pkg/api/errors. A kind that the server does not have matches
// [ErrNotServed]. Neither that nor an object that does not fit its Go type is ever
// NotFound.
//
// When the server is busy and says when to come back, a request does so, five times
// at most. A read is also repeated if its connection breaks or the server answers a
// plain 500, and after a new discovery if its resource has gone. A server that has just
// started denies every right, so a request that is denied within ten seconds after the
// server was out of reach is repeated until those are over.
package kube
