package chart

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/release"
)

// Which revision a render is. An install is the first, and each change of the chart or of its
// values adds one. It stays an install until one has succeeded.

// maxExistenceChecks bounds the objects that are read to tell whether a chart without a record is new.
const maxExistenceChecks = 8

// revise starts the next record.
func (j *job) revise(ctx context.Context) (err error) {
	next := &release.Record{Revision: 1, Install: true, Inputs: j.inputsDigest(), Now: j.Now.Truncate(time.Second).UTC()}
	var generated map[string]release.Generated
	switch last := j.Previous; {
	case last != nil:
		if !j.Rotate {
			generated, next.Pins = last.Generated, last.Pins
		}
		// Until the pre-delete hooks have succeeded, nothing is deleted.
		if last.Uninstall.Passed(hook.PreDelete) {
			// Only the time tells this install from the last.
			next.Now = slices.MaxFunc([]time.Time{next.Now, last.Now.Add(time.Second)}, time.Time.Compare)
		} else if next.Inputs == last.Inputs && !j.Rotate && last.Uninstall == "" {
			next.Revision, next.Install, next.Now = last.Revision, last.Install, last.Now
		} else {
			next.Revision, next.Install = last.Revision+1, last.Install && j.Known.Install && !j.Known.Succeeded
		}
	case j.Blind && j.Known.Revision > 0:
		next.Revision, next.Install, next.Now = j.Known.Revision, j.Known.Install, j.Known.Since
	case j.TakeOver && !j.Offline && !j.Blind:
		if j.inherited, err = j.readHelmRelease(ctx); j.inherited != nil {
			err = j.inherit(next)
		}
	}
	j.record, j.generator = next, stable.New(generated, next.Now, j.Now)
	return err
}

func (j *job) inputsDigest() string {
	sum := sha256.New()
	for _, f := range j.files {
		fmt.Fprintf(sum, "%q %d\n", f.Name, len(f.Data))
		sum.Write(f.Data)
	}
	fmt.Fprintf(sum, "%s %q", fields.Encode(j.values.real), j.Chart.Patches)
	return hex.EncodeToString(sum.Sum(nil))
}

// isNewRevision reports whether the chart has a record, and this is not its revision.
func (j *job) isNewRevision() bool {
	return j.Previous != nil && (j.Previous.Revision != j.record.Revision || j.Previous.Uninstall != "")
}

// asUpgradeIfInstalled renders a chart again, as an upgrade, if it has no record and its objects
// exist: the record was lost, or they were applied in another way.
func (j *job) asUpgradeIfInstalled(ctx context.Context, out *output) (*output, error) {
	if j.existed = j.inherited != nil; j.Previous != nil || j.existed || j.Offline || j.Blind && j.Known.Revision > 0 {
		return out, nil
	}
	// A Namespace, a CRD or a claim may well be there before an install.
	telling := collections.Filter(out.members, func(d *document) bool {
		return d.hook == nil && quirks.StageOf(d.key.GroupKind) != quirks.StageContainers && d.key.Kind != object.KindClaim
	})
	if workloads := collections.Filter(telling, func(d *document) bool { return quirks.PodSpecPath(d.key.GroupKind) != nil }); len(workloads) > 0 {
		telling = workloads
	}
	found := make([]bool, min(len(telling), maxExistenceChecks))
	parallel.Requests(len(found), func(i int) {
		live, _ := j.live(ctx, telling[i]) // the pass reports what cannot be read
		found[i] = live != nil
	})
	if j.existed = slices.Contains(found, true); !j.existed {
		return out, nil
	}
	j.record.Revision, j.record.Install = max(j.Known.Revision, 1)+1, j.Known.Install && !j.Known.Succeeded
	return j.settle(ctx)
}

// redrawLoose gives a new revision new values for the random strings that no Secret depends on, such as
// the suffix of a Job's name. A Secret may have one in a form that cannot be recognized, so this tries it.
func (j *job) redrawLoose(ctx context.Context, out *output) *output {
	const maxTries = 8
	loose := out.pass.Loose()
	if !j.isNewRevision() || len(loose) == 0 {
		return out
	}
	try := func(ids ...string) bool {
		undo := j.generator.Redraw(ids)
		trial, err := j.render(ctx, variant{})
		if err != nil || !slices.EqualFunc(out.secrets(), trial.secrets(), func(a, b *document) bool { return maps.Equal(dataOf(a.tree), dataOf(b.tree)) }) {
			undo()
			return false
		}
		out = trial
		return true
	}
	if !try(loose...) && len(loose) > 1 {
		for _, id := range loose[:min(len(loose), maxTries)] {
			try(id)
		}
	}
	return out
}
