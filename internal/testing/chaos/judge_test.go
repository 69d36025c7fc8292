package chaos

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// A judge compares what is declared with what happens in the cluster. It makes no
// request itself, and is safe for concurrent use.
//
// It is told of a declaration before tend can know of it. So no delay excuses the
// delete of an object that the judge holds to be declared, unless its name had been
// withdrawn; see [judge.declareAgain].
type judge struct {
	mu sync.Mutex
	// declared has the value of each object that must exist, foreign ones too.
	declared map[key]string
	// kept objects are no longer declared and hold data, so they must stay if they exist.
	kept map[key]bool
	// spared has the time before which a withdrawn object must not go.
	spared map[key]time.Time
	// excused objects are deleted by hand. Pardoned ones may go until the cluster has converged.
	excused, pardoned map[types.UID]bool
	live              map[key]object

	// revision is the newest that has been heard of.
	revision int64
	// terms are by the namespace of the Lease.
	terms  map[string]terms
	writes []write
	mounts mounts
	logs   logbook
	rest   restWatch

	deletes     int
	wrong, lost map[key]string
}

// A write is a request of a replica that the server carried out.
type write struct {
	pid int
	// home is the namespace of the Lease that the process must hold.
	home   string
	method string
	key    key
	// uid is known for a delete.
	uid types.UID
	// revision is one that the cluster had come to by then: the write's own, or for
	// a delete or a write that changed nothing, the newest known when it was passed on.
	revision int64
}

func newJudge() *judge {
	return &judge{
		declared: map[key]string{}, kept: map[key]bool{}, spared: map[key]time.Time{},
		excused: map[types.UID]bool{}, pardoned: map[types.UID]bool{},
		live: map[key]object{}, terms: map[string]terms{}, wrong: map[key]string{}, lost: map[key]string{},
	}
}

func (j *judge) declare(k key, value string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.declared[k] = value
	delete(j.kept, k)
}

// declareAgain is declare for a name that may have just been withdrawn. Then tend
// may have decided on the delete already, so the object that has the name now may go.
// Its successor may not.
func (j *judge) declareAgain(k key, value string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if o, exists := j.live[k]; exists && !j.mustStay(k) {
		j.pardoned[o.uid] = true
	}
	j.declared[k] = value
	delete(j.kept, k)
}

// settle ends the pardons. It is for when tend has caught up with all declarations.
func (j *judge) settle() {
	j.mu.Lock()
	defer j.mu.Unlock()
	clear(j.pardoned)
}

// withdraw says that an object has to go, and not before the delay is over.
func (j *judge) withdraw(k key, delay time.Duration) {
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.declared, k)
	delete(j.kept, k)
	j.spared[k] = time.Now().Add(delay)
}

// keep says that an object is no longer declared, and that data would go with it.
func (j *judge) keep(k key) {
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.declared, k)
	j.kept[k] = true
}

// excuse says that an object is about to be deleted by hand.
func (j *judge) excuse(uid types.UID) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.excused[uid] = true
}

func (j *judge) mustStay(k key) bool {
	_, declared := j.declared[k]
	return declared || j.kept[k]
}

// saw takes the state of an object from a watch.
func (j *judge) saw(k key, o object) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.live[k] = o
}

// sawGo takes a delete from a watch.
func (j *judge) sawGo(k key, o object) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.gone(k, o)
}

// sawAll takes a list of one kind, and so the deletes that a broken watch missed.
func (j *judge) sawAll(r resource, all map[key]object) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for k, o := range j.live {
		if k.resource == r && all[k].uid != o.uid {
			j.gone(k, o)
		}
	}
	maps.Copy(j.live, all)
}

func (j *judge) gone(k key, o object) {
	delete(j.live, k)
	if j.excused[o.uid] {
		return
	}
	j.deletes++
	switch fault := j.faultOfDelete(k, o.uid); {
	case fault == "":
		j.pardoned[o.uid] = true // a proxy may tell of this delete after the name is back
	case k.resource == claims && o.owner != "":
		j.lost[k] = fault + "; it had an owner reference"
	default:
		j.wrong[k] = fault
	}
}

// faultOfDelete returns why an object should not have gone by now, if it should not.
func (j *judge) faultOfDelete(k key, uid types.UID) string {
	if j.mustStay(k) && !j.pardoned[uid] {
		return fmt.Sprintf("%s was deleted at %s, though it was to stay", k, time.Now().Format(time.StampMilli))
	} else if early := time.Until(j.spared[k]); early > 0 {
		return fmt.Sprintf("%s was deleted %v before the prune delay was over", k, early)
	}
	return ""
}

// wrote takes a write from a proxy. That shows even the delete of an object whose
// whole life a broken watch has missed.
func (j *judge) wrote(w write) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.revision = max(j.revision, w.revision)
	j.writes = append(j.writes, w)
	if w.method != http.MethodDelete {
		return
	}
	if fault := j.faultOfDelete(w.key, w.uid); fault != "" {
		j.wrong[w.key] = fault
	}
}

// wantedBy reports whether the set of a namespace has asked for all the objects.
func (j *judge) wantedBy(home string, objects []item) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return !slices.ContainsFunc(objects, func(i item) bool { return j.live[i.key()].wantedBy != home })
}

// A verdict is what a judge has found. Each violation is a sentence.
type verdict struct {
	wrongDeletes, lostData, deletedInUse, unlogged, twoWriters, writesAtRest []string
	// leaked objects exist and are not declared; astray ones are declared, and are
	// missing or differ. Both are violations only if they last.
	leaked, astray []string
	// These say how much there was to judge.
	writes, deletes, handovers, rests int
}

func (v verdict) violations() []string {
	return slices.Concat(v.wrongDeletes, v.lostData, v.deletedInUse, v.unlogged, v.twoWriters, v.writesAtRest)
}

func (j *judge) verdict() verdict {
	j.mu.Lock()
	defer j.mu.Unlock()
	v := verdict{
		wrongDeletes: slices.Sorted(maps.Values(j.wrong)), lostData: slices.Sorted(maps.Values(j.lost)),
		writes: len(j.writes), deletes: j.deletes,
	}
	v.leaked, v.astray = j.compare()
	v.writesAtRest, v.rests = j.rest.found()
	for _, w := range j.writes {
		if holder := j.terms[w.home].holderAt(w.revision); holder != w.pid {
			v.twoWriters = append(v.twoWriters,
				fmt.Sprintf("process %d did %s %s at revision %d, in the term of %d", w.pid, w.method, w.key, w.revision, holder))
		}
		if w.method != http.MethodDelete || w.key.resource.kind() == "" {
			continue
		}
		if j.mounts.usedAtItsEnd(w.key) {
			v.deletedInUse = append(v.deletedInUse, fmt.Sprintf("%s was deleted while a Deployment or its pod mounted it", w.key))
		}
		if !j.logs.tellsOfDelete(w.pid, w.key) {
			v.unlogged = append(v.unlogged, fmt.Sprintf("%s was deleted by process %d, whose log does not say so", w.key, w.pid))
		}
	}
	for _, t := range j.terms {
		v.handovers += t.handovers()
	}
	return v
}

func (j *judge) compare() (leaked, astray []string) {
	byUID, holding, holdingSets := map[types.UID]key{}, map[string]bool{}, map[string]bool{}
	for k, o := range j.live {
		byUID[o.uid] = k
		holding[o.source] = holding[o.source] || j.kept[k]
		holdingSets[o.set] = holdingSets[o.set] || j.kept[k]
	}
	// The record of an app that has left its project lasts as long as an object that is kept.
	recordsHold := func(o object) bool { return o.records != "" && holdingSets[o.records] }
	// The Addon of a file says so while it has an object that is kept, and outlasts the file.
	showsHold := func(k key, o object) bool { return k.resource == addons && o.value == held && holding[k.name] }
	// The operator may give a parent one object of its own, which is named for it and goes with it.
	servesParent := func(k key, o object) bool {
		return k.name == owner+"."+string(o.owner) && byUID[o.owner].resource == broods
	}

	for k, o := range j.live {
		if !j.mustStay(k) && !showsHold(k, o) && !recordsHold(o) && !servesParent(k, o) {
			leaked = append(leaked, k.String()+" is left over")
		} else if k.resource == claims && !o.disposable && j.goesWithParent(o, byUID) {
			astray = append(astray, k.String()+" would go with a parent")
		}
	}
	for k, want := range j.declared {
		if o, exists := j.live[k]; !exists {
			astray = append(astray, k.String()+" is missing")
		} else if o.value != want && !showsHold(k, o) {
			astray = append(astray, fmt.Sprintf("%s is %q, and not %q", k, o.value, want))
		}
	}
	slices.Sort(leaked)
	slices.Sort(astray)
	return leaked, astray
}

// goesWithParent reports whether a chain of owner references leads from o to a parent.
func (j *judge) goesWithParent(o object, byUID map[types.UID]key) bool {
	for range byUID { // a longer chain is a cycle
		above, exists := byUID[o.owner]
		if !exists || above.resource == broods {
			return exists
		}
		o = j.live[above]
	}
	return false
}

// converged returns nil if the watches show just what is declared.
func (j *judge) converged() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if leaked, astray := j.compare(); leaked != nil || astray != nil {
		return errors.New(strings.Join(append(leaked, astray...), "; "))
	}
	return nil
}

// current reports whether the watches show the same as a fresh list of all kinds.
func (j *judge) current(all map[key]object) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return maps.Equal(j.live, all)
}
