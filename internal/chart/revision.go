package chart

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/chart/helmrelease"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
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
	next := &release.Record{
		Revision: 1, Install: true, Inputs: j.inputsDigest(), Now: j.Now.Truncate(time.Second).UTC(),
		Secrets: map[string]fields.Tree{}, Rotated: map[string]string{},
		HasValues: len(j.Chart.Values) > 0 && j.Chart.Name == "",
	}
	var generated map[string]release.Generated
	switch last := j.Previous; {
	// Helm reuses the last values if it is given none, so its users may well leave them out.
	case last != nil && last.HasValues && !next.HasValues && j.Chart.Name == "" && last.Uninstall == "" && !j.NewValues:
		return errors.New("its last revision had values, and now none are given; give them again, or accept the chart's defaults with --new-values")
	case last != nil:
		if !j.Rotate {
			generated, next.Pins = last.Generated, last.Pins
			maps.Copy(next.Secrets, last.Secrets)
		}
		same := next.Inputs == last.Inputs && !j.Rotate
		if same || j.isUnfinished() {
			maps.Copy(next.Rotated, last.Rotated)
		}
		switch {
		// Until the pre-delete hooks have succeeded, nothing is deleted.
		case last.Uninstall.Passed(hook.PreDelete):
			// Only the time tells this install from the last.
			next.Now = slices.MaxFunc([]time.Time{next.Now, last.Now.Add(time.Second)}, time.Time.Compare)
		case same && last.Uninstall == "":
			next.Revision, next.Install, next.Now, next.Absent = last.Revision, last.Install, last.Now, last.Absent
		default:
			next.Revision, next.Install = last.Revision+1, last.Install && j.Known.Install && !j.Known.Succeeded
		}
	case j.Blind && j.Known.Revision > 0:
		next.Revision, next.Install, next.Now = j.Known.Revision, j.Known.Install, j.Known.Since
	case j.TakeOver && !j.Offline && !j.Blind:
		err = j.inherit(ctx, next)
	}
	j.record, j.generator = next, stable.New(generated, next.Now, j.Now)
	j.generator.NewVersion = j.Known.Version != j.result.Version
	return err
}

// isUnfinished reports whether the chart has a record whose revision has yet to be applied whole.
func (j *job) isUnfinished() bool {
	return j.Previous != nil && (!j.Known.Succeeded || j.Known.Revision < j.Previous.Revision)
}

// inherit goes on from Helm's release, if there is one. If nothing differs from that, this is the same
// revision, and its hooks have run.
func (j *job) inherit(ctx context.Context, next *release.Record) error {
	namespace := j.namespace
	if p := j.Chart.Predecessor; p != nil {
		namespace = cmp.Or(p.StorageNamespace, namespace)
	}
	r, err := helmrelease.Read(ctx, j.Cluster, namespace, j.name)
	if r == nil || r.Revision < j.Known.Revision { // then it was taken over long ago
		return err
	}
	differences := r.Differences(j.values.Real)
	if len(differences) > 0 && !j.NewValues {
		return fmt.Errorf("its values differ from those that Helm has stored: %s; helm get values %s -n %s prints those; give the same, or accept the change with --new-values",
			strings.Join(differences, ", "), j.name, namespace)
	}
	j.existed, j.result.Settled = true, len(differences) == 0 && !j.Rotate && r.HasDeployed(j.result.Name, j.result.Version, j.files)
	if next.Revision, next.Install = r.Revision+1, false; j.result.Settled {
		next.Revision, next.Install = r.Revision, r.Revision == 1
	}
	return nil
}

func (j *job) inputsDigest() string {
	sum := sha256.New()
	for _, f := range j.files {
		fmt.Fprintf(sum, "%q %d\n", f.Name, len(f.Data))
		sum.Write(f.Data)
	}
	fmt.Fprintf(sum, "%s %q", fields.Encode(j.values.Real), j.Chart.Patches)
	// Hooks that are switched on later meet a release that is installed.
	if j.Chart.NoHooks {
		fmt.Fprint(sum, " without hooks")
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// isNewRevision reports whether the chart has a record, and this is not its revision.
func (j *job) isNewRevision() bool {
	return j.Previous != nil && (j.Previous.Revision != j.record.Revision || j.Previous.Uninstall != "")
}

// asUpgradeIfInstalled renders a chart again, as an upgrade, if it has no record and its objects
// exist: the record was lost, or they were applied in another way.
func (j *job) asUpgradeIfInstalled(ctx context.Context, out *output) error {
	if j.Previous != nil || j.existed || j.Offline || j.Blind && j.Known.Revision > 0 {
		return nil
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
		return nil
	}
	if err := j.checkRecoverable(ctx, out); err != nil {
		return err
	}
	j.result.Recovered = j.Known.Succeeded && j.Known.Version == j.result.Version && !j.Rotate
	j.record.Revision, j.record.Install = max(j.Known.Revision, 1)+1, j.Known.Install && !j.Known.Succeeded
	return j.resettle(ctx, out)
}

// checkRecoverable refuses a running chart that has lost both its record and a Secret with generated
// values. Its data is still under the old ones, which its pods may be the last to know.
func (j *job) checkRecoverable(ctx context.Context, out *output) error {
	if !j.Known.Succeeded || j.Rotate {
		return nil
	}
	for _, d := range out.secrets() {
		generated := slices.Contains(out.answered, d.key) || slices.ContainsFunc(slices.Collect(maps.Values(credential.Data(d.tree))), out.pass.Holds)
		if d.hook != nil || !generated {
			continue
		}
		if live, err := j.live(ctx, d); err != nil {
			return err
		} else if live == nil {
			return fmt.Errorf("%s and the chart's record are both gone, and with them the generated values that its workloads use; "+
				"restore that Secret, or have new values drawn with --rotate-secrets %s", d.key.Title(), j.Chart.Key(j.Set).Name)
		}
	}
	return nil
}
