// Package stable makes a chart render the same each time.
//
// Helm's functions for passwords and certificates call crypto/rand themselves, so no seed would
// do. A [Generator] takes their place. It records each result, and gives it again for the same
// call: the same template file, function, arguments and ordinal. As a template may change so
// that calls swap places, [Pass.Bind] then ties each result to the key of the Secret in which it
// has landed, and lets the live value of that key win. [Pass.BindDerived] does the same for what a
// template has made of a result, such as its hash.
package stable

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/release"
)

// maxUnused bounds the bytes of the results that are kept although the last render had no use for them.
const maxUnused = 256 << 10

// A Generator has the generated values of one chart, by the ID of their call.
type Generator struct {
	// NewVersion says that the chart has another version than last time, which may have renamed keys.
	NewVersion bool

	recorded, results map[string]release.Generated
	// discarded are the results that are to be drawn anew.
	discarded map[string]string
	// states has what has become of each result since it was recorded.
	states map[string]state
	// unsure says that a result was not found in the live value of its key.
	unsure bool
	// frozen is the time that templates see, and now that by which certificates age.
	frozen, now time.Time
	sprig       template.FuncMap
}

type state int

const (
	replayed state = iota
	// drawn gives way to a live value. adopted is such a value.
	drawn
	adopted
	// renewed takes the place of a certificate that was due, and reissued of one that did not match.
	renewed
	reissued
	// overdue is a certificate that is due, and that the chart would go on using beside a new one.
	overdue
)

// New returns a generator that goes on from some recorded results, which it does not change.
func New(recorded map[string]release.Generated, frozen, now time.Time) *Generator {
	g := &Generator{
		recorded: recorded, results: map[string]release.Generated{}, states: map[string]state{},
		frozen: frozen.UTC(), now: now, sprig: sprig.TxtFuncMap(),
	}
	maps.Copy(g.results, recorded)
	return g
}

// Without returns a copy that draws some results anew.
func (g *Generator) Without(ids ...string) *Generator {
	other := *g
	other.results, other.states, other.discarded = maps.Clone(g.results), maps.Clone(g.states), map[string]string{}
	for _, id := range ids {
		other.discarded[id] = g.results[id].Value
		delete(other.results, id)
	}
	return &other
}

// IsRecorded reports whether an earlier render has made a call too.
func (g *Generator) IsRecorded(id string) bool {
	_, ok := g.recorded[id]
	return ok
}

// A Mode says which results a pass gets a stand-in for.
type Mode int

// The modes.
const (
	// Real is the only mode that draws values.
	Real Mode = iota
	// StandInSecrets is for all results, and StandInAll for the time too.
	StandInSecrets
	StandInAll
)

// A Pass is one run of a chart's templates. It is for one goroutine.
type Pass struct {
	*Generator
	mode    Mode
	stopped func() error
	// files are the templates that are running, the innermost last. The first stands for none.
	files []file
	calls []*call
	byID  map[string]*call
}

type file struct {
	name     string
	ordinals map[string]int
}

// A call is one whose result was recorded.
type call struct {
	id   string
	kind kind
	// text is what the pass has got from it, and key the private key of a certificate.
	text, key string
	// fits tells which live values could be its result. It is nil if any could.
	fits func(live string) bool
	// landed says that [Pass.Bind] has found the text in a slot.
	landed bool

	// ca and givenKey are the arguments for a certificate. issuer is the call of that CA, if it has one.
	ca, givenKey string
	issuer       *call
}

type kind int

const (
	random kind = iota
	number
	privateKey
	// salted is a hash or a ciphertext of the call's arguments.
	salted
	certificate
	// derived is no call of a function, but what a template has made of a random string.
	derived
)

// NewPass returns a pass whose functions fail once stopped returns an error.
func (g *Generator) NewPass(mode Mode, stopped func() error) *Pass {
	return &Pass{Generator: g, mode: mode, stopped: stopped, files: []file{{ordinals: map[string]int{}}}, byID: map[string]*call{}}
}

// Enter notes the start of a template file. One that another includes, as for a checksum, thus gets
// the values that it has by itself.
func (p *Pass) Enter(name string) (string, error) {
	p.files = append(p.files, file{name, map[string]int{}})
	return "", p.stopped()
}

// Leave notes its end.
func (p *Pass) Leave() string {
	p.files = p.files[:len(p.files)-1]
	return ""
}

// Template returns the file whose output is being made.
func (p *Pass) Template() string { return p.files[min(1, len(p.files)-1)].name }

// begin returns the next call of a function in the running template.
func (p *Pass) begin(k kind, function string, args ...any) *call {
	f := p.files[len(p.files)-1]
	signature := function + " " + digest(string(fields.Encode(args)))
	f.ordinals[signature]++
	return p.call(k, fmt.Sprintf("%s %s %d", f.name, signature, f.ordinals[signature]))
}

func (p *Pass) call(k kind, id string) *call {
	if p.byID[id] == nil {
		p.byID[id] = &call{id: id, kind: k}
		p.calls = append(p.calls, p.byID[id])
	}
	return p.byID[id]
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Generates reports whether the pass has used a generated value.
func (p *Pass) Generates() bool { return len(p.calls) > 0 }

// Unsure reports whether a value of the pass may be new by accident, and take the place of a live one.
func (p *Pass) Unsure() bool {
	return p.unsure || slices.ContainsFunc(p.calls, func(c *call) bool {
		// A template has changed the value, so it is unknown which live one it would replace.
		newKey := (c.kind == privateKey || c.kind == certificate) && !p.IsRecorded(c.id)
		return !c.landed && (newKey || c.kind == random && p.states[c.id] == adopted)
	})
}

// Results returns what is to be recorded after the last pass. That includes the earlier results which
// it did not use, as a value may switch their template on again.
func (p *Pass) Results() map[string]release.Generated {
	results, inUse := map[string]release.Generated{}, sets.New[release.Generated]()
	for _, c := range p.calls {
		results[c.id] = p.results[c.id]
		inUse.Insert(results[c.id])
	}
	// Those that were in a Secret come first.
	ids := slices.SortedFunc(maps.Keys(p.results), func(a, b string) int {
		return cmp.Or(cmp.Compare(p.results[b].Place, p.results[a].Place), cmp.Compare(a, b))
	})
	room := maxUnused
	for _, id := range ids {
		// A result that another call has taken over would be given twice.
		result := p.results[id]
		if size := len(id) + len(result.Value) + len(result.Key); p.byID[id] == nil && size <= room && (isDerived(id) || !inUse.Has(result)) {
			results[id], room = result, room-size
		}
	}
	return results
}
