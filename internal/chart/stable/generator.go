// Package stable makes a chart render the same each time.
//
// Helm's functions for passwords and certificates call crypto/rand themselves, so no seed would
// do. A [Generator] takes their place. It records each result, and gives it again for the same
// call: the same template file, function, arguments and ordinal. As a template may change so
// that calls swap places, [Pass.Bind] then ties each result to the key of the Secret in which it
// has landed, and lets the live value of that key win.
package stable

import (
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

// maxUnused bounds the results that are kept although the last render had no use for them.
const maxUnused = 500

// A Generator has the generated values of one chart.
type Generator struct {
	results map[string]release.Generated
	// fresh are the results that were drawn now. Of those, renewed take the place of one that was due.
	fresh, renewed sets.Set[string]
	// adopted are the certificates that were just taken from the cluster.
	adopted sets.Set[string]
	// frozen is the time that templates see, and now that by which certificates age.
	frozen, now time.Time
	sprig       template.FuncMap
}

// New returns a generator that goes on from some recorded results, which it does not change.
func New(recorded map[string]release.Generated, frozen, now time.Time) *Generator {
	g := &Generator{
		results: map[string]release.Generated{}, fresh: sets.New[string](), renewed: sets.New[string](), adopted: sets.New[string](),
		frozen: frozen.UTC(), now: now, sprig: sprig.TxtFuncMap(),
	}
	maps.Copy(g.results, recorded)
	return g
}

// A Mode says which results a pass gets a stand-in for.
type Mode int

// The modes.
const (
	// Real is the only mode that draws values.
	Real Mode = iota
	// StandInFresh is for the strings that were drawn now.
	StandInFresh
	// StandInSecrets is for all results, and StandInAll for the time too.
	StandInSecrets
	StandInAll
)

// A Pass is one run of a chart's templates. It is for one goroutine.
type Pass struct {
	*Generator
	mode    Mode
	stopped func() error
	// files are the templates that are running, the innermost last.
	files []file
	calls []*call
	byID  map[string]*call
	// Retry says that the pass has failed for a reason that the next will not meet.
	Retry bool
}

type file struct {
	name     string
	ordinals map[string]int
}

// A call is one whose result was recorded.
type call struct {
	id string
	// random says that any string may stand for its result. Otherwise fits tells which may.
	random bool
	fits   func(result string) bool
	// certificate is set if it has given one. issuer is then the call of its CA, if that is generated too.
	certificate bool
	issuer      *call
}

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

// begin returns the next call of a function in the running template.
func (p *Pass) begin(function string, args ...any) *call {
	f := p.files[len(p.files)-1]
	signature := function + " " + digest(string(fields.Encode(args)))
	f.ordinals[signature]++
	id := fmt.Sprintf("%s %s %d", f.name, signature, f.ordinals[signature])
	if p.byID[id] == nil {
		p.byID[id] = &call{id: id}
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

// DrewStrings reports whether one of those is a string that was drawn now.
func (p *Pass) DrewStrings() bool {
	return slices.ContainsFunc(p.calls, func(c *call) bool { return !c.certificate && p.fresh.Has(c.id) })
}

// Landed reports whether a string of the pass is literally in the key of a Secret.
func (p *Pass) Landed(place string) bool {
	return slices.ContainsFunc(p.calls, func(c *call) bool { return p.results[c.id].Place == place })
}

// Loose returns the random strings of earlier revisions that were never seen in a Secret.
func (p *Pass) Loose() (ids []string) {
	for _, c := range p.calls {
		if c.random && !p.fresh.Has(c.id) && p.results[c.id].Place == "" {
			ids = append(ids, c.id)
		}
	}
	return ids
}

// Redraw has the next pass draw some results anew, unless undo is called.
func (g *Generator) Redraw(ids []string) (undo func()) {
	results, fresh := maps.Clone(g.results), g.fresh.Clone()
	for _, id := range ids {
		delete(g.results, id)
	}
	return func() { g.results, g.fresh = results, fresh }
}

// Results returns what is to be recorded after the last pass. That includes the earlier results which
// it did not use, as a value may switch their template on again.
func (p *Pass) Results() map[string]release.Generated {
	results, unused := map[string]release.Generated{}, 0
	for _, id := range slices.Sorted(maps.Keys(p.results)) {
		if p.byID[id] == nil {
			if unused++; unused > maxUnused {
				continue
			}
		}
		results[id] = p.results[id]
	}
	return results
}
