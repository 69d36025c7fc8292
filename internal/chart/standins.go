package chart

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/words"
)

// What runs on stand-ins tell: which fields are sensitive, and which come from generated values.

// markSensitive gives each object the paths of the fields that depend on a secret. The record has them
// for as long as the output stays the same, which spares the run.
func (j *job) markSensitive(ctx context.Context, out *output) error {
	if !j.hasSecrets(out) {
		return nil
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s %q", out.digest, j.record.Inputs, fields.Encode(j.values.standIn), j.Chart.StandInPatches))
	j.record.Output = hex.EncodeToString(sum[:])
	if j.Previous != nil && j.Previous.Output == j.record.Output {
		j.record.Sensitive = j.Previous.Sensitive
	} else {
		j.record.Sensitive = map[string]string{}
		standIn := j.standInRun(ctx, variant{mode: stable.StandInSecrets, standInValues: true})
		for _, d := range out.templated() {
			if paths := sensitive.Between(d.tree, standIn.twinOf(d)); len(paths) > 0 {
				j.record.Sensitive[d.key.String()] = paths.String()
			}
		}
	}
	for _, d := range out.templated() {
		if paths, err := sensitive.Parse(j.record.Sensitive[d.key.String()]); err == nil {
			d.edit()
			paths.Mark(d.tree)
		}
	}
	return ctx.Err()
}

// standInRun returns an output without objects if the run fails.
func (j *job) standInRun(ctx context.Context, v variant) *output {
	out, err := j.render(ctx, v)
	if err != nil {
		return &output{}
	}
	return out
}

// dependent yields the strings of a document that are others in a run on stand-ins, each with the live
// one in its place. It skips those that are not live.
func (j *job) dependent(ctx context.Context, d *document, standIn *output, failed *error) iter.Seq2[fields.Pointer, string] {
	return func(yield func(fields.Pointer, string) bool) {
		twin := standIn.twinOf(d)
		if twin == nil || fields.Equal(twin, d.rendered) {
			return
		}
		live, err := j.live(ctx, d)
		if *failed = cmp.Or(*failed, err); live == nil {
			return
		}
		if object.IsSecret(d.key.GroupKind) {
			for key, value := range dataOf(live) {
				fields.Ensure(live, "stringData")[key] = value
			}
		}
		for path, value := range stringsIn(d.rendered) {
			there, _ := path.In(live).(string)
			if path.In(twin) != value && there != "" && there != value && !yield(path, there) {
				return
			}
		}
	}
}

// keepLiveValues pins the live values that come from generated ones, and that no render can reproduce: a
// password that the chart has hashed or cut, and after a take-over the checksums that Helm made of its own
// random values. It also decides whether the result is stable.
func (j *job) keepLiveValues(ctx context.Context, out *output) (err error) {
	j.record.Pins = collections.Filter(j.record.Pins, func(pin release.Pin) bool {
		key, _ := object.ParseKey(pin.Object)
		return out.byKey[key] != nil && pin.Path.In(out.byKey[key].rendered) == pin.Rendered
	})
	pin := func(d *document, path fields.Pointer, live string) {
		rendered, _ := path.In(d.rendered).(string)
		j.record.Pins = append(j.record.Pins, release.Pin{Object: d.key.String(), Path: path, Live: live, Rendered: rendered})
	}
	j.result.Stable = j.Rotate || !j.existed
	switch {
	case j.result.Settled:
		standIn := j.standInRun(ctx, variant{mode: stable.StandInAll})
		for _, d := range collections.Filter(out.templated(), func(d *document) bool { return d.hook == nil || !hook.Runs(d.key.GroupKind) }) {
			for path, live := range j.dependent(ctx, d, standIn, &err) {
				pin(d, path, live)
			}
		}
	case out.pass.DrewStrings() && !j.Rotate && !j.Offline && j.hasLiveSecrets(ctx, out):
		standIn := j.standInRun(ctx, variant{mode: stable.StandInFresh})
		for _, d := range collections.Filter(out.secrets(), func(d *document) bool { return !d.retained }) {
			j.result.Stable = j.result.Stable && standIn.twinOf(d) != nil
			for path, live := range j.dependent(ctx, d, standIn, &err) {
				// In a file or a URL, the rest may have changed on purpose. A person has to look at that.
				key := path[len(path)-1]
				if value := dataOf(d.rendered)[key]; strings.ContainsAny(strings.TrimSpace(value), "\n@") || out.pass.Landed(secretID(d.key)+"/"+key) {
					j.result.Stable = false
				} else {
					pin(d, path, live)
				}
			}
		}
	}
	for _, pin := range j.record.Pins {
		key, _ := object.ParseKey(pin.Object)
		out.byKey[key].set(pin.Path, pin.Live)
	}
	return err
}

func (j *job) hasLiveSecrets(ctx context.Context, out *output) bool {
	return slices.ContainsFunc(out.secrets(), func(d *document) bool {
		live, err := j.live(ctx, d)
		return live != nil || err != nil
	})
}

// hideUnknown is for a preview that may not read the record. The fields that come from generated values
// are shown as they are live, and named in a warning.
func (j *job) hideUnknown(ctx context.Context, out *output) (err error) {
	if !j.Blind {
		return nil
	}
	if j.Known.Revision > 0 {
		j.warn("you may not read its record, so it is unknown whether this is a new revision, and whether its hooks would run")
	}
	for _, key := range slices.SortedFunc(maps.Keys(j.unreadable), object.Key.Compare) {
		if j.own[key] == nil {
			j.result.Incomplete = true
			j.warn("what it makes of %s is unknown, as you may not read that", strings.TrimSuffix(key.Title(), "/"))
		}
	}
	if !out.pass.Generates() && !out.sawSecrets {
		return nil
	}
	standIn := j.standInRun(ctx, variant{mode: stable.StandInSecrets})
	for _, d := range out.templated() {
		var unknown []string
		for path, live := range j.dependent(ctx, d, standIn, &err) {
			d.set(path, live)
			unknown = append(unknown, path.String())
		}
		if len(unknown) > 0 {
			j.warn("%s of %s is unknown, as it comes from a generated value", words.List(unknown), d.key.Title())
		}
	}
	return err
}

// stringsIn yields each string of an object with its path, in order.
func stringsIn(obj fields.Tree) iter.Seq2[fields.Pointer, string] {
	return func(yield func(fields.Pointer, string) bool) { walk(obj, nil, yield) }
}

func walk(value any, at fields.Pointer, yield func(fields.Pointer, string) bool) bool {
	switch v := value.(type) {
	case string:
		return yield(slices.Clone(at), v)
	case fields.Tree:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if !walk(v[key], append(at, key), yield) {
				return false
			}
		}
	case []any:
		for i, item := range v {
			if !walk(item, append(at, strconv.Itoa(i)), yield) {
				return false
			}
		}
	}
	return true
}
