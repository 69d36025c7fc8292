package inputcheck

// The check of standard input, pipes and files for having been cut short.

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/engine/plan"
	"github.com/kubetend/tend/internal/engine/step"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/release"
)

// fileEndingsRoom bounds the bytes that the endings of files take in a record.
const fileEndingsRoom = 32 << 10

// checkStreams says why each source that seems cut short does, and keeps the object at
// the cut from being written. It does so in every prune mode, as those concern only deletes.
func (c *Check) checkStreams(candidates []*plan.Removal) map[string]string {
	if c.Record.Deleted {
		return nil
	}
	left := collections.GroupBy(candidates, func(r *plan.Removal) string { return r.Source })
	cut := map[string]string{}
	check := func(stream origin.Stream, was origin.Ending) {
		if why := c.checkStream(stream, was, left[stream.Source]); why != "" {
			cut[stream.Source] = why
		}
	}
	for _, stream := range c.Input.Origin.Streams {
		check(stream, c.Record.Endings[stream.Source])
	}
	for _, file := range c.Input.Origin.Files {
		was := c.Record.FileEndings[file.Source]
		// A second path puts the name of the first before all of its sources.
		if len(c.Record.Roots) == 1 && len(c.Input.Roots) > 1 {
			if former, ok := strings.CutPrefix(file.Source, c.Record.Roots[0]+"/"); ok {
				was, left[file.Source] = c.Record.FileEndings[former], left[former]
			}
		}
		if len(left[file.Source]) > 0 || was.Newline && !file.Newline {
			check(file, was)
		}
	}
	return cut
}

// checkStream says why one source seems cut short, or returns "". left are the members that have left it.
func (c *Check) checkStream(stream origin.Stream, was origin.Ending, left []*plan.Removal) string {
	o := origin.Observed{
		Declared: func(key object.Key) bool { return c.declaredAs(key) != nil || c.declaresChart(key) },
		Left:     len(left), Protected: len(collections.Filter(left, (*plan.Removal).NeedsConfirming)),
	}
	own := collections.Filter(c.Steps, func(s *step.Step) bool { return s.Document.Source == stream.Source })
	slices.SortFunc(own, func(a, b *step.Step) int {
		return cmp.Or(cmp.Compare(b.Document.Line, a.Document.Line), cmp.Compare(b.Index, a.Index))
	})
	isNew := func(s *step.Step) bool { return s.Due && !s.Present() }
	o.Added = len(collections.Filter(own, isNew))
	for o.New < len(own) && isNew(own[o.New]) {
		o.New++
	}
	why := c.checkEnd(stream, was, o)
	if len(stream.Parts) == len(was.Parts) {
		o.New = o.Added
		// The last part ends where the stream does.
		for i := range len(stream.Parts) - 1 {
			why = cmp.Or(why, c.checkEnd(stream.Parts[i], was.Parts[i], o))
		}
	}
	return cmp.Or(why, was.Gap(stream, o))
}

// checkEnd checks the end of a stream, or of a part of one.
func (c *Check) checkEnd(stream origin.Stream, was origin.Ending, o origin.Observed) string {
	if !stream.Open {
		return was.Cut(stream, o)
	}
	written := stream.Tail[len(stream.Tail)-1].Key
	last := c.StepOf[c.declaredAs(written)]
	if last != nil {
		o.Last, o.Shrunk = c.observeLast(last, stream)
	}
	why := was.Cut(stream, o)
	if why == "" {
		return ""
	}
	if last != nil && last.Due {
		withhold(last, "it")
	}
	for _, id := range c.releasesFrom(written, last) {
		c.withholdRelease(id)
	}
	return why
}

func withhold(s *step.Step, what string) {
	s.Due = false
	s.Outcome = s.Outcome.With(changeset.Skipped, what+` may have been cut short; if it is whole, end the input with a line "..."`)
	s.Outcome.Hold = changeset.HoldCut
}

// releasesFrom returns those whose values may be in the last document of a stream. last is nil if that
// is no declared object.
func (c *Check) releasesFrom(written object.Key, last *step.Step) (ids []string) {
	key := c.Set.KeysOf(written)[0]
	for _, chart := range c.Input.Origin.Charts {
		// Which of the objects of another tool a chart was made of is no longer known.
		if chart.Key(c.Set) == key || chart.Predecessor != nil && c.converted.Has(key) {
			ids = append(ids, release.ID(c.Set, chart))
		}
	}
	for _, r := range c.Input.Releases {
		if last != nil && last.CutShort() && slices.Contains(r.Inputs, last.Key) {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// withholdRelease keeps all of a chart as it is, as any object may differ for want of a value, or be missing.
func (c *Check) withholdRelease(id string) {
	for _, s := range collections.Filter(c.Steps, func(s *step.Step) bool { return s.Chart == id }) {
		if s.Refused = true; s.Due {
			withhold(s, "what its Chart is given")
		}
	}
	for _, r := range c.Removals {
		r.Asked.Cut = r.Asked.Cut || r.Chart == id
	}
}

// observeLast compares the last object of a stream with the live one.
func (c *Check) observeLast(last *step.Step, stream origin.Stream) (_ origin.Value, shrunk bool) {
	in, err := c.InputOf(last)
	switch {
	case err != nil || in.Live == nil:
		return origin.Unknown, false
	case stream.File && !last.Due:
		// A repair may have applied an edit since the ending was recorded.
		return origin.Different, false
	}
	written, _ := fields.Decode(last.JSON)
	shrunk = stream.File && !in.SameHash() && len(in.Differences(in.Live.Ownership(c.Set.Manager()))) == 1
	return compareLastValue(written, in.Live, stream.LastField), shrunk
}

// keepsEnding returns a test for the sources whose last ending stays in place: those
// that are broken, or whose cut holds anything back. Otherwise a run would only have
// to be repeated.
func (c *Check) keepsEnding() func(source string) bool {
	withholds := c.Options.Prune != changeset.PruneAll && slices.ContainsFunc(c.Removals, (*plan.Removal).Pending) ||
		slices.ContainsFunc(c.Steps, func(s *step.Step) bool { return s.Outcome.Hold == changeset.HoldCut || s.Broken() })
	return func(source string) bool { return c.Input.FaultyAt(source) || withholds && c.cut[source] != "" }
}

// endings returns how the streams of the input are to be remembered.
func (c *Check) endings() map[string]origin.Ending {
	endings, keeps := map[string]origin.Ending{}, c.keepsEnding()
	for _, stream := range c.Input.Origin.Streams {
		if endings[stream.Source] = stream.Ending(); keeps(stream.Source) {
			endings[stream.Source] = c.Record.Endings[stream.Source]
		}
	}
	return endings
}

// fileEndings is [Check.endings] for the files that a chart was rendered to. A shell
// empties such a file before the command writes it.
func (c *Check) fileEndings() map[string]origin.Ending {
	endings, keeps := map[string]origin.Ending{}, c.keepsEnding()
	for _, file := range c.Input.Origin.Files {
		if file.Chart && !keeps(file.Source) {
			endings[file.Source] = file.Ending()
		}
	}
	for source, was := range c.Record.FileEndings {
		if _, known := endings[source]; !known && (keeps(source) || len(c.Input.Problems) > 0 || slices.Contains(c.Input.Kept, source)) {
			endings[source] = was
		}
	}
	room := fileEndingsRoom
	for _, source := range slices.Sorted(maps.Keys(endings)) {
		if room -= len(source) + len(fields.Encode(endings[source])); room < 0 {
			delete(endings, source)
		}
	}
	return endings
}
