package addonstatus

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/source"
	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/manifest"
)

// labelSet finds the Addons of a set.
const labelSet = "kubetend.io/set"

// An addon is one file, as people see it with kubectl.
type addon struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              spec   `json:"spec"`
	Status            status `json:"status"`
}

type spec struct {
	Set      string `json:"set"`
	Source   string `json:"source"`
	Checksum string `json:"checksum,omitempty"`
}

type status struct {
	Objects    int                `json:"objects"`
	Kinds      []string           `json:"kinds,omitempty"`
	Conditions []metav1.Condition `json:"conditions"`
}

// A state is the reason of an Addon's Ready condition. A later one outweighs an
// earlier one.
type state int

const (
	applied state = iota
	skipped
	held
	waiting
	paused
	failed
)

func (s state) String() string {
	return [...]string{"Applied", "Skipped", "Held", "Waiting", "Paused", "Failed"}[s]
}

// A pass is the files, and what the engine made of them.
type pass struct {
	tree   manifest.Tree
	report changeset.Report
}

// addons returns an Addon for each file, and for each that is gone and still has
// objects, by name.
func (p pass) addons(set object.Set) map[string]*addon {
	bySource := make(map[string][]*changeset.Outcome, len(p.tree.Files))
	for i := range p.report.Outcomes {
		if o := &p.report.Outcomes[i]; o.Declared || o.Action != changeset.Deleted && !o.Released {
			bySource[o.Source] = append(bySource[o.Source], o)
		}
	}
	declared := sync.OnceValue(p.declared) // few sets declare an object twice
	all := make(map[string]*addon, len(p.tree.Files))
	add := func(file manifest.File) {
		own := bySource[file.Source]
		a := p.addon(set, file, append(own, repeated(set, file, own, declared)...))
		all[a.Name] = a
		delete(bySource, file.Source)
	}
	for _, file := range p.tree.Files {
		add(file)
	}
	for gone := range bySource {
		add(manifest.File{Source: gone})
	}
	return all
}

// revised returns the Addons of the files that a repair has applied an edit of.
func (p pass) revised(set object.Set) map[string]*addon {
	if len(p.report.Revised) == 0 {
		return nil
	}
	revised := sets.New(p.report.Revised...)
	p.tree.Files = collections.Filter(p.tree.Files, func(f manifest.File) bool { return revised.Has(f.Source) })
	p.report.Outcomes = collections.Filter(p.report.Outcomes, func(o changeset.Outcome) bool { return revised.Has(o.Source) })
	return p.addons(set)
}

func (p pass) declared() map[object.Key]*changeset.Outcome {
	declared := map[object.Key]*changeset.Outcome{}
	for i, o := range p.report.Outcomes {
		if o.Declared {
			declared[o.Key] = &p.report.Outcomes[i]
		}
	}
	return declared
}

// repeated returns the outcomes of a file's objects that are reported under
// another file, which declares them too.
func repeated(set object.Set, file manifest.File, own []*changeset.Outcome, declared func() map[object.Key]*changeset.Outcome) []*changeset.Outcome {
	unreported := len(file.Objects)
	for _, o := range own {
		if o.Declared {
			unreported--
		}
	}
	if unreported == 0 && !source.HasCharts(file) {
		return nil
	}
	var outcomes []*changeset.Outcome
	for _, object := range file.Objects {
		for _, key := range set.KeysOf(source.KeyOf(set.Namespace, object)) {
			if o := declared()[key]; o != nil && o.Source != file.Source {
				outcomes = append(outcomes, o)
			}
		}
	}
	return outcomes
}

func (p pass) addon(set object.Set, file manifest.File, outcomes []*changeset.Outcome) *addon {
	a := &addon{
		TypeMeta:   metav1.TypeMeta{APIVersion: addons().GroupVersion().String(), Kind: addons().Kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: set.Namespace, Name: nameOf(set, file.Source), Labels: map[string]string{labelSet: set.Name}},
		Spec:       spec{Set: set.Name, Source: words.Escape(file.Source)},
	}
	// What a Chart comes to shows only in the outcomes. Any of its objects may have a digest of its passwords.
	hasCharts := source.HasCharts(file)
	if !hasCharts {
		a.Spec.Checksum, a.Status.Objects = checksumOf(file, outcomes), len(file.Objects)
	}
	if p.report.Record != "" {
		a.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: set.Manager(), UID: p.report.Record}}
	}
	for _, o := range outcomes {
		a.Status.Kinds = append(a.Status.Kinds, words.Escape(o.GroupKind.String()))
		if hasCharts || !o.Declared || len(file.Errors) > 0 || len(file.Objects) == 0 {
			a.Status.Objects++
		}
	}
	slices.Sort(a.Status.Kinds)
	a.Status.Kinds = slices.Compact(a.Status.Kinds)

	s, message := p.stateOf(file, outcomes)
	ready := metav1.Condition{Type: "Ready", Status: metav1.ConditionFalse, Reason: s.String(), Message: words.Message(message)}
	if s == applied {
		ready.Status = metav1.ConditionTrue
	}
	a.Status.Conditions = []metav1.Condition{ready}
	return a
}

func (p pass) stateOf(file manifest.File, outcomes []*changeset.Outcome) (worst state, message string) {
	// A file that reads well may still be refused, as a former base is, or have a Chart that cannot be rendered.
	refusal := slices.IndexFunc(p.report.Problems, func(e changeset.Problem) bool { return e.Source == file.Source })
	switch {
	case source.IsBuilding(file):
		return waiting, file.Errors[0].Error()
	case len(file.Errors) > 0:
		return failed, file.Errors[0].Error()
	case refusal >= 0 && errors.Is(p.report.Problems[refusal], origin.ErrBuilding):
		return waiting, p.report.Problems[refusal].Error()
	case refusal >= 0:
		return failed, p.report.Problems[refusal].Error()
	case p.report.Paused:
		return paused, "the set is paused"
	case file.Keep && len(file.Objects) == 0:
		return skipped, "the file is skipped or empty; its objects stay as they are"
	}
	var blocked bool
	for _, outcome := range outcomes {
		o, s := *outcome, applied
		switch state := o.State(); {
		case state == changeset.StateFailed || state == changeset.StateBlocked:
			s = failed
		case state == changeset.StateWaiting:
			s, o.Message = waiting, "it "+o.WaitReason
		case state == changeset.StateHeld:
			s = held
		case state == changeset.StateSkipped || o.Released:
			s = skipped
		case o.Declared && len(file.Objects) == 0:
			s, o.Message = held, "its directory cannot be read, so it is kept as the file last declared it"
		}
		// A failure says more than what it has blocked, which may come before it.
		if s > worst || blocked && o.Action == changeset.Failed {
			worst, message, blocked = s, o.Problem().Error(), o.Blocked
		}
	}
	return worst, message
}

// checksumOf never depends on a Secret's values, as whoever may read the Addon
// could try guesses against it. An object that the server has not accepted may
// be a Secret with a misspelt kind or field, so its file has no checksum.
func checksumOf(file manifest.File, outcomes []*changeset.Outcome) string {
	declared, secret, digests := 0, file.Private, sha256.New()
	for _, o := range outcomes {
		if !o.Declared {
			continue
		}
		if o.Action == changeset.Failed || o.Action == changeset.Skipped {
			return ""
		}
		declared++
		secret = secret || o.Kind == "Secret"
		digests.Write([]byte(o.Digest))
	}
	switch {
	case declared == 0, len(file.Errors) > 0:
		return ""
	case secret || declared < len(file.Objects):
		return fmt.Sprintf("sha256:%x", digests.Sum(nil))
	}
	return file.Checksum
}

// nameOf returns a name that a person can tell the file by. Its end is a hash,
// since many paths have the same letters.
func nameOf(set object.Set, path string) string {
	const maxStem = 48
	stem := path
	if dot := strings.LastIndexByte(path, '.'); dot > 0 {
		stem = path[:dot]
	}
	stem = strings.Join(strings.FieldsFunc(strings.ToLower(stem), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
	stem = strings.Trim(stem[max(0, len(stem)-maxStem):], "-")
	sum := sha256.Sum256([]byte(path))
	return set.Name + "." + strings.TrimPrefix(fmt.Sprintf("%s-%x", stem, sum[:5]), "-")
}
