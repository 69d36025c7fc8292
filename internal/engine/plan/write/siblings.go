package write

import (
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/object"
)

// Siblings says what other apps of a project have to do with a declared object. Both maps
// have the names of apps, by the labels of their sets.
type Siblings struct {
	// Givers no longer declare the object, so it is taken from them.
	Givers map[string]string
	// Twins declare it in the same way, so it is left to them.
	Twins map[string]string
}

// sibling names the app that the live object moves from, or the one that keeps it.
func (in Input) sibling() (giver, twin string) {
	if in.Siblings == nil || !MayAskFor(in.Live, in.Set, in.Patch) {
		return "", ""
	}
	label := in.Live.Labels[object.LabelPartOf]
	return in.Siblings.Givers[label], in.Siblings.Twins[label]
}

// KeptBy is the decision on an object that another app declares in the same way, and has.
func KeptBy(app string) Decision {
	return Decision{Action: changeset.Unchanged, Message: "the app " + app + " declares it too, and keeps it"}
}
