package write

// Whether an existing object that is not a member may be adopted.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

func (in Input) wantsReference() bool {
	return slices.ContainsFunc(fields.Maps(in.Body.Whole, "metadata", "ownerReferences"), func(r fields.Tree) bool {
		return fields.String(r, "uid") == string(in.Set.Parent.Reference.UID)
	})
}

// ReferenceDiffers reports whether a live child lacks the reference to its parent,
// or has one that it should not.
func (in Input) ReferenceDiffers() bool {
	return in.Set.Parent != nil && in.wantsReference() != slices.ContainsFunc(in.Live.OwnerReferences, in.Set.Parent.IsReference)
}

// DecideChildAdoption decides on an object that has a child's name and not its marks. An
// operator takes only what is surely its own: whoever may create a parent could
// otherwise have it overwrite any object.
func (in Input) DecideChildAdoption() Decision {
	var (
		live       = in.Live
		controller = metav1.GetControllerOfNoCopy(live)
		label      = live.Labels[object.LabelPartOf]
		named      = live.Annotations[object.AnnotationID] == in.Set.IDOf(in.Key)
		released   = live.Annotations[object.AnnotationReleased] == in.Set.ReleaseOf(in.Key)
		inherited  = label == in.Set.Label() && object.IsChild(live)
		written    = live.WrittenBy(in.Set.Manager())
	)
	switch {
	case controller != nil && !in.Set.Parent.IsReference(*controller):
		if inherited {
			return Decision{Action: changeset.Skipped, Vacancy: "belongs to an earlier parent of this name; it is created again once it is gone"}
		}
	case inherited:
		return Decision{Action: changeset.Adopted, Message: "left by an earlier parent of this name"}
	case written && (named || controller != nil || label == in.Set.Label()):
		return Decision{Action: changeset.Configured, Message: "put back its marks", Repairs: true}
	case label == "" && (named || controller != nil || released):
		return Decision{Action: changeset.Adopted}
	case named && !written:
		return Decision{Action: changeset.Failed, Err: errors.New("an operator of another name has made it for this parent, so it is left alone; " +
			"if that was this operator, give it its old name back")}
	}
	other := cmp.Or(claimant(live, in.Set), "somebody else")
	return Decision{Action: changeset.Failed, Err: fmt.Errorf("it exists and belongs to %s, so it is left alone; it is created once that one is gone", other)}
}

// inOtherSet reports whether an object is a member of another set of files. With the
// id of another object, the marks are a controller's copy.
func inOtherSet(o *object.Live, set object.Set) bool {
	id := o.Labels[object.LabelPartOf]
	return id != "" && id != set.Label() && o.Annotations[object.AnnotationID] == o.Key.String()
}

// claimant names whoever claims an object that is not ours, if anyone does.
func claimant(o *object.Live, set object.Set) string {
	if other := setOf(o, set); other != "" {
		return other
	}
	if o.Labels[deployers.LabelK3sHash] != "" {
		return fmt.Sprintf("k3s, for %s/%s", o.Annotations[deployers.K3sPrefix+"owner-namespace"], o.Annotations[deployers.K3sPrefix+"owner-name"])
	}
	if deployer := deployers.Of(o); deployer != "" {
		return deployer
	}
	if owner := metav1.GetControllerOf(o); owner != nil {
		return fmt.Sprintf("its controller, %s %s", owner.Kind, owner.Name)
	}
	return ""
}

// setOf names the other set, ApplySet or parent whose member an object is.
func setOf(o *object.Live, set object.Set) string {
	id := o.Labels[object.LabelPartOf]
	switch _, marked := o.Annotations[object.AnnotationID]; {
	case id == "" || id == set.Label():
	case !marked:
		return "the ApplySet " + id
	case inOtherSet(o, set):
		return otherSet(o, set, id)
	case object.IsChild(o):
		return "its parent, " + o.Annotations[object.AnnotationSource]
	}
	return ""
}

// otherSet describes the set with an id, as it is seen from set.
func otherSet(o *object.Live, set object.Set, id string) string {
	switch owner := ownerOf(o, set); {
	case owner.Name == "":
		return "the set with the id " + id
	case owner.Namespace == "":
		return "the set " + owner.Name + " of another namespace"
	case owner.Namespace != set.Namespace:
		return "the set " + owner.Name + " of the namespace " + owner.Namespace
	default:
		return "the set " + owner.Name
	}
}

// ownerOf returns as much as can be told of the set whose label an object has. The label is
// a hash, so the name comes from its field manager, and the hash confirms a guess at the namespace.
func ownerOf(o *object.Live, set object.Set) object.Set {
	for _, manager := range o.Ownership("").Owners(fields.Path("metadata", "labels", object.LabelPartOf)) {
		name, ok := strings.CutPrefix(manager, object.ManagerPrefix)
		if !ok {
			continue
		}
		for _, namespace := range []string{o.Key.Namespace, set.Namespace, o.Key.Name, name, metav1.NamespaceDefault} {
			if owner := (object.Set{Name: name, Namespace: namespace}); owner.Label() == o.Labels[object.LabelPartOf] {
				return owner
			}
		}
		return object.Set{Name: name}
	}
	return object.Set{}
}

func (in Input) decideAdoption() Decision {
	if giver, twin := in.sibling(); giver != "" {
		return Decision{Action: changeset.Adopted, Message: "moved from the app " + giver}
	} else if twin != "" {
		return KeptBy(twin)
	}
	other := claimant(in.Live, in.Set)
	if in.Patch || object.IsShared(in.Live) && !in.TakeOver {
		// Its owner keeps it. But it has room for the label of only one set.
		other = setOf(in.Live, in.Set)
	}
	switch {
	case other == "":
		return Decision{Action: changeset.Adopted}
	case in.TakeOver:
		return Decision{Action: changeset.Adopted, Message: "taken over from " + other}
	case in.Asks && MayAskFor(in.Live, in.Set, in.Patch):
		return Decision{Action: changeset.Failed, Err: AwaitedError{other}}
	case inOtherSet(in.Live, in.Set) && ownerOf(in.Live, in.Set).Name == in.Set.Name:
		// Most likely that is the user's own set, and -n was forgotten.
		namespace := cmp.Or(ownerOf(in.Live, in.Set).Namespace, "NAMESPACE")
		return Decision{Action: changeset.Failed, Err: fmt.Errorf("it belongs to %s, and this run is for the namespace %s; if you mean that set, pass -n %s", other, in.Set.Namespace, namespace)}
	default:
		return Decision{Action: changeset.Failed, Err: fmt.Errorf("it belongs to %s; take it out of the files, or take it with --take-over", other)}
	}
}
