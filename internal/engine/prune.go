package engine

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/internal/conn"
)

// A Hold is why a delete was not done. Records store these words.
type Hold string

// The holds.
const (
	// HoldErrors is for a pass in which something failed. Nothing lifts it.
	HoldErrors Hold = "errors"
	// HoldData is for what takes data with it.
	HoldData Hold = "data"
	// HoldEmpty, HoldRoots and HoldBulk are for an input that looks wrong.
	HoldEmpty Hold = "empty"
	HoldRoots Hold = "roots"
	HoldBulk  Hold = "bulk"
	// HoldOff is for [PruneNone].
	HoldOff Hold = "off"
	// HoldNeeded is for what an object that stays cannot do without.
	HoldNeeded Hold = "needed"
	// HoldLabel is for a prune label that makes no sense.
	HoldLabel Hold = "label"
	// HoldDelay and HoldUnfinished pass by themselves, and are not recorded.
	HoldDelay      Hold = "delay"
	HoldUnfinished Hold = "unfinished"
)

// A delete of more than bulkCount objects, and more than half of a set, is held.
const bulkCount = 10

func (h Hold) doubtful() bool   { return h == HoldEmpty || h == HoldRoots || h == HoldBulk }
func (h Hold) suspicious() bool { return h == HoldErrors || h.doubtful() }
func (h Hold) recorded() bool   { return h != "" && h != HoldDelay && h != HoldUnfinished }

const confirm = "; confirm the delete with tend prune"

// Reason says why an object is held, where no more is known than the hold.
func (h Hold) Reason() string {
	switch h {
	case HoldErrors:
		return "nothing is deleted while a file or an object is at fault"
	case HoldData:
		return "data would go with it" + confirm
	case HoldEmpty:
		return "the input declares nothing" + confirm
	case HoldRoots:
		return "the paths are not those that the set was applied from" + confirm
	case HoldBulk:
		return "more than half of the set would go at once" + confirm
	case HoldOff:
		return "pruning is off" + confirm
	case HoldNeeded:
		return "an object that stays needs it"
	case HoldLabel:
		return fmt.Sprintf("its label %s is neither %q nor %q; mend that", labelPrune, pruneNever, pruneAlways)
	case HoldDelay:
		return "it goes when the prune delay is over"
	case HoldUnfinished:
		return "it goes when the declared objects are in place"
	}
	return string(h)
}

// A leftover is a member that is no longer declared.
type leftover struct {
	dependent
	resource conn.Resource
	uid      types.UID
	version  string
	facts
	references []metav1.OwnerReference
	// lingering is set if it is terminating.
	lingering string
	// defines is the kind of a CRD.
	defines schema.GroupKind
	// phantom marks the record of a Job's run. It goes when a Job would, so that
	// a file that is away for a moment does not run its Job again.
	phantom bool
}

// facts are what the decision on a leftover rests on.
type facts struct {
	source, label string
	paused        bool
	// loss is the data that goes with it.
	loss string
}

func newLeftover(o *liveObject) *leftover {
	l := &leftover{
		dependent: dependentOf(o.key, o.tree), resource: o.resource, uid: o.UID, version: o.ResourceVersion,
		references: o.OwnerReferences,
		facts: facts{
			source: o.Annotations[annotationSource], label: pruneLabel(o.Labels, o.Annotations),
			paused: o.paused(), loss: dataLoss(o.key.GroupKind, o.tree),
		},
	}
	if o.terminating() {
		l.lingering = o.lingering()
	}
	if o.key.GroupKind.String() == kindCRD {
		l.defines = definedKind(o.tree)
	}
	return l
}

func (l *leftover) address() conn.Target {
	return conn.Target{Resource: l.resource, Namespace: l.Namespace, Name: l.Name}
}

// takesData reports whether the leftover is held under [PruneSafe] for its data.
func (f facts) takesData() bool { return f.loss != "" && f.label == "" }

// A removal is what is to become of a leftover.
type removal struct {
	*leftover
	fate    fate
	hold    Hold
	message string
}

type fate int

const (
	// fateLeave is for what is paused, or of a source that is kept.
	fateLeave fate = iota
	fateHold
	fateRelease
	fateDelete
	// fateDying is for what is deleted, and waits on a finalizer.
	fateDying
	fateGone
	// fateLost is for what is no longer ours.
	fateLost
	fateFailed
)

func (r *removal) acts() bool { return r.fate == fateDelete || r.fate == fateRelease }

// pending reports a removal that is to be done now, or once its hold is lifted.
func (r *removal) pending() bool { return r.acts() || r.fate == fateHold }

func (r *removal) holdFor(h Hold) { r.fate, r.hold, r.message = fateHold, h, h.Reason() }

// doubts are why deletes are held on suspicion. They outlast the run in which
// they arose, or a wrong command would only have to be repeated.
type doubts struct {
	// NewRoots says that members of other roots are left.
	NewRoots bool `json:"newRoots,omitempty"`
	// Size is how many members the set had when a bulk delete came up. Objects
	// that were created since do not make that delete look smaller.
	Size int `json:"size,omitempty"`
}

// pruning is all that the decision on a set's leftovers rests on.
type pruning struct {
	mode      PruneMode
	leftovers []*leftover
	// declared and members count the objects of the input and of the cluster.
	declared, members int
	doubts
	// kept and broken are sources. faulty says that the input has errors.
	kept, broken []string
	faulty       bool
	// confirmed says that a person has seen the list, which lifts all doubts.
	confirmed bool
	// children says that the set is a parent's. Only a person's input is doubted,
	// and tend prune does not know such a set.
	children bool
	// delayed reports a leftover that has not been gone for long enough.
	delayed func(types.UID) bool
	needs   needs
}

// plan decides on each leftover, and returns the doubts that hold now.
func (p pruning) plan() ([]*removal, doubts) {
	removals := make([]*removal, len(p.leftovers))
	deletes := 0
	for i, l := range p.leftovers {
		r := p.start(l)
		if r.fate == fateDelete && !l.phantom {
			deletes++
		}
		removals[i] = r
	}

	d := doubts{NewRoots: p.NewRoots}
	size := p.members
	if p.Size > 0 {
		size = min(size, p.Size)
	}
	if deletes > bulkCount && deletes*2 > size {
		d.Size = size
	}
	for _, r := range removals {
		if r.acts() {
			p.restrain(r, d)
		}
	}
	p.needs.protect(removals)
	p.delay(removals)
	return removals, d
}

// delay comes after all other holds. One that showed only when the delay was over
// would start it again, without end.
func (p pruning) delay(removals []*removal) {
	early := filter(removals, func(r *removal) bool { return r.acts() && p.delayed != nil && p.delayed(r.uid) })
	for _, r := range early {
		r.holdFor(HoldDelay)
	}
	if len(early) > 0 {
		p.needs.protect(removals)
	}
}

// start gives a leftover the fate that it has if nothing holds it back.
func (p pruning) start(l *leftover) *removal {
	r := &removal{leftover: l}
	switch {
	case l.lingering != "":
		r.fate, r.message = fateDying, "it "+l.lingering
	case l.paused:
		r.message = "it is paused"
	case p.among(p.broken, l.source):
		r.holdFor(HoldErrors)
	case p.among(p.kept, l.source):
		r.message = "its file is skipped or empty"
	case l.label == pruneNever:
		r.fate = fateRelease
	case spares(l.label):
		r.holdFor(HoldLabel)
	default:
		r.fate = fateDelete
	}
	return r
}

// restrain applies the rules of deleting to a removal that would act.
func (p pruning) restrain(r *removal, d doubts) {
	safe := p.mode != PruneAll
	switch {
	case p.faulty:
		r.holdFor(HoldErrors)
	case p.mode == PruneNone:
		r.holdFor(HoldOff)
	case safe && r.takesData():
		r.holdFor(HoldData)
		r.message = r.loss + " would go with it" + confirm
		if p.children {
			r.message = fmt.Sprintf("%s would go with it; the label %s: %s allows that", r.loss, labelPrune, pruneAlways)
		}
	case p.confirmed, p.children:
	case safe && p.declared == 0:
		r.holdFor(HoldEmpty)
	case safe && d.NewRoots:
		r.holdFor(HoldRoots)
	case safe && d.Size > 0:
		r.holdFor(HoldBulk)
	}
}

// among reports whether source is one of sources, or lies below one. With other
// roots a source may have gained or lost the root's name, so its end decides.
func (p pruning) among(sources []string, source string) bool {
	return slices.ContainsFunc(sources, func(s string) bool {
		if s == "." || strings.HasPrefix(source+"/", s+"/") {
			return true
		}
		_, unrooted, _ := strings.Cut(s, "/")
		return p.NewRoots && (strings.Contains("/"+source+"/", "/"+s+"/") ||
			unrooted != "" && strings.HasPrefix(source+"/", unrooted+"/"))
	})
}

// remaining returns the doubts that still concern something, after the removals.
func (d doubts) remaining(removals []*removal) doubts {
	concerned := func(r *removal) bool {
		waits := r.pending() || r.fate == fateFailed || r.fate == fateLeave && r.paused
		return waits && !r.phantom && !r.takesData()
	}
	if !slices.ContainsFunc(removals, concerned) {
		return doubts{}
	}
	return d
}
