package chart

import (
	"cmp"
	"context"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// The random strings that no Secret has in a form that can be recognized. One may be the suffix of a
// Job's name, and another a password that is hashed or cut. A run with other strings tells which.

// maxLooseTrials bounds the runs that each try one string.
const maxLooseTrials = 8

// bindLoose keeps the live values that come from loose strings, and gives a new revision new ones for
// those that no Secret depends on.
func (j *job) bindLoose(ctx context.Context, out *output) error {
	loose := out.pass.Loose()
	known := j.Previous != nil && !j.isNewRevision() && j.Previous.Output == j.outputDigest(out) && !j.generator.HasDerived()
	if len(loose) == 0 || known || j.Offline || j.Blind {
		return nil
	}
	trial := j.standInRun(ctx, variant{redrawn: loose})
	if trial.pass == nil || len(trial.secrets()) != len(out.secrets()) {
		j.result.Stable = false // nothing shows what depends on them
		return nil
	} else if trial.digest == out.digest {
		return nil
	}
	if free := j.freeAmong(ctx, loose, out, trial); len(free) > 0 {
		j.generator = j.generator.Without(free...)
		if err := j.resettle(ctx, out); err != nil {
			return err
		}
	}
	return j.bindDerived(ctx, out, trial)
}

func sameSecrets(a, b *output) bool {
	return slices.EqualFunc(a.secrets(), b.secrets(), func(a, b *document) bool { return maps.Equal(credential.Data(a.tree), credential.Data(b.tree)) })
}

// freeAmong returns the loose strings of earlier revisions that this one is to draw anew.
func (j *job) freeAmong(ctx context.Context, loose []string, out, trial *output) []string {
	if !j.isNewRevision() {
		return nil
	} else if loose = collections.Filter(loose, j.generator.IsRecorded); sameSecrets(out, trial) {
		return loose
	}
	// Those of a template that gives a Secret are tried last.
	rank := func(id string) int {
		return slices.IndexFunc(out.secrets(), func(d *document) bool { return strings.HasPrefix(id, d.template+" ") })
	}
	slices.SortStableFunc(loose, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return collections.Filter(loose[:min(len(loose), maxLooseTrials)], func(id string) bool {
		single, err := j.render(ctx, variant{redrawn: []string{id}})
		return err == nil && sameSecrets(out, single)
	})
}

// bindDerived puts the live values in the place of what differs in the Secrets of a trial.
func (j *job) bindDerived(ctx context.Context, out, trial *output) error {
	var slots []stable.Slot
	redrawn, secrets, twins := map[string]string{}, out.secrets(), trial.secrets()
	for i, d := range secrets[:min(len(secrets), len(twins))] {
		other := credential.Data(twins[i].tree)
		more, err := j.secretSlots(ctx, d, func(key, value string) bool {
			redrawn[placeOf(d, key)] = other[key]
			return other[key] != "" && other[key] != value
		})
		if err != nil {
			return err
		}
		slots = append(slots, more...)
	}
	if replacer := out.pass.BindDerived(slots, redrawn); replacer != nil {
		for _, d := range out.rendered() {
			d.replace(replacer)
		}
	}
	return nil
}

// replace edits each string of a document, and the data of a Secret as it is decoded.
func (d *document) replace(replacer *strings.Replacer) {
	for path, leaf := range fields.Leaves(d.rendered) {
		was, _ := leaf.(string)
		encoded := object.IsSecret(d.key.GroupKind) && len(path) == 2 && path[0] == "data"
		if encoded {
			was = string(credential.Value(d.rendered, path[1]))
		}
		if is := replacer.Replace(was); is != was && encoded {
			d.set(path, base64.StdEncoding.EncodeToString([]byte(is)))
		} else if is != was {
			d.set(path, is)
		}
	}
}
