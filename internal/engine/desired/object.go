package desired

import (
	"crypto/sha256"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/words"
)

// An Object is a declared object with its place in the cluster and in the order.
type Object struct {
	*Declaration
	Document changeset.Document
	// Index is that of its document in the input.
	Index    int
	Key      object.Key
	Resource object.Resource
	// Fault is why it cannot be applied, known before any request.
	Fault error
	// autoscaled says that an autoscaler in the set decides its replicas.
	autoscaled bool
	// eventScaled says the same of a ScaledObject of KEDA. Replicas stay in the hash
	// then, so that adding the scaler is no cause to write the workload.
	eventScaled bool
	// Rendered says that it is from the output of Helm.
	Rendered bool
	// claims are the values of the annotations that relate a rendered Secret to data.
	claims claimMarks

	// Release is nil unless a chart of the input has rendered it.
	Release *changeset.Release
	// Hook is nil unless it is one. Trigger then changes whenever it is to run.
	Hook    *hook.Hook
	Trigger string
	// Sequenced says that it is in a [Rollout], or among objects that have sync waves.
	Sequenced bool
	// RunsOnce marks a Job that is no hook, and whose run is recorded, as the cluster removes
	// it when it has finished.
	RunsOnce bool
	// follows is the hook before this one.
	follows *Object
	// waveless marks a pre hook, a post hook, and what has to come before the one or after the other.
	waveless bool
	// Needs must be applied before it, and Awaits, which [Controls.After] names, must be ready.
	Needs, Awaits []*Object
	// DefinedBy is the CRD of its kind, if the set declares that too.
	DefinedBy *Object
	// Wave is its place in the order. Objects of one wave are applied at once.
	Wave int
}

// An Intent is all that decides what is sent for an object. Equal intents of one
// key send the same.
type Intent struct {
	sum                           [sha256.Size]byte
	autoscaled, eventScaled, held bool
	claims                        claimMarks
}

// Intent returns what decides the content of the object's writes.
func (o *Object) Intent() Intent { return Intent{o.Sum, o.autoscaled, o.eventScaled, o.Held, o.claims} }

// Outcome returns an outcome that names the object, and has no action yet.
func (o *Object) Outcome() changeset.Outcome {
	return changeset.Outcome{
		Key: o.Key, Version: o.GVK.Version, Source: o.Document.Source, Line: o.Document.Line,
		Declared: true, Digest: o.Digest,
	}
}

// Place returns the object's file and line, for messages.
func (o *Object) Place() string { return words.Place(o.Document.Source, o.Document.Line) }

// Address returns where the server has the object.
func (o *Object) Address() object.Ref {
	return object.Ref{Resource: o.Resource, Namespace: o.Key.Namespace, Name: o.Key.Name}
}

// Ignored returns the fields that are set at creation and then left to others.
func (o *Object) Ignored() []fields.Pointer {
	if o.eventScaled && !o.autoscaled {
		return append(o.unhashed(), object.ReplicasField())
	}
	return o.unhashed()
}

// unhashed returns the ignored fields that are no part of the hash.
func (o *Object) unhashed() []fields.Pointer {
	unhashed := slices.Concat(o.Ignore, o.injected)
	if o.autoscaled {
		unhashed = append(unhashed, object.ReplicasField())
	}
	return unhashed
}

// A Body is an object as it is sent, with its marks.
type Body struct {
	Whole fields.Tree
	// Kept is what is compared: Whole without the ignored fields.
	Kept fields.Tree
	Hash string
}

// Marked returns obj, which is what [Object.Placed] gave, with the marks of a set.
func (o *Object) Marked(set object.Set, obj fields.Tree) Body {
	fields.Ensure(obj, "metadata", "labels")[object.LabelPartOf] = set.Label()
	annotations := fields.Ensure(obj, "metadata", "annotations")
	annotations[object.AnnotationID] = set.IDOf(o.Key)
	if o.Document.Source != "" {
		annotations[object.AnnotationSource] = o.Document.Source
	}
	o.claims.addTo(annotations)
	hash := HashOf(o.Key.GroupKind, fields.Without(obj, o.unhashed()))
	annotations[object.AnnotationHash] = hash
	body := Body{Whole: obj, Kept: fields.Without(obj, o.Ignored()), Hash: hash}
	// This is only for people, so its lack is no reason to write.
	if o.Document.File != "" {
		body.Whole = fields.With(obj, fields.Setting{Path: fields.Path(object.AnnotationPath(object.AnnotationFile)...), Value: o.Document.File})
	}
	return body
}

// Placed returns the object in the namespace that it really goes to.
func (o *Object) Placed() fields.Tree {
	obj := o.Tree()
	meta := fields.Map(obj, "metadata")
	if meta["namespace"] = o.Key.Namespace; o.Key.Namespace == "" {
		delete(meta, "namespace")
	}
	return obj
}

// AsAutoscaled returns a copy whose replicas are left to an autoscaler.
func (o *Object) AsAutoscaled() *Object {
	autoscaled := *o
	autoscaled.autoscaled = true
	return &autoscaled
}
