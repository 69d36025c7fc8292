package chart

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// One run of the templates, and the runs that it takes until their output is stable.

const (
	// renderLimit is how long one run may take. The largest public charts take a second or two.
	renderLimit = 30 * time.Second
	// maxRuns bounds the runs until two agree.
	maxRuns = 10
)

var errLooping = fmt.Errorf("its templates have not ended within %v; one of them may loop", renderLimit)

// A variant says how a run departs from the real one.
type variant struct {
	// mode is for the generated values, and from [stable.StandInSecrets] on for the Secrets that are looked up.
	mode stable.Mode
	// standInValues is for the values and the patches.
	standInValues bool
	asInstall     bool
	// hidden are objects that no lookup finds.
	hidden sets.Set[object.Key]
}

// render runs the templates once.
func (j *job) render(ctx context.Context, v variant) (*output, error) {
	if j.renderer.looping.Get(j.record.Inputs) {
		return nil, errLooping
	}
	ctx, cancel := context.WithTimeoutCause(ctx, renderLimit, errLooping)
	defer cancel()
	out := &output{pass: j.generator.NewPass(v.mode, ctx.Err), lookups: map[object.Key]fields.Tree{}}
	in := templates.Input{
		Files: j.files, Values: j.values.real, Release: j.name, Namespace: j.namespace, Revision: j.record.Revision, Install: j.record.Install || v.asInstall,
		KubeVersion: j.KubeVersion, APIVersions: j.APIVersions, Offline: j.Offline, OwnAPIs: j.ownAPIs,
		Funcs: out.pass.Funcs(), Enter: out.pass.Enter, Leave: out.pass.Leave, Unchecked: v.mode != stable.Real,
	}
	patches := j.Chart.Patches
	if v.standInValues && j.values.standIn != nil {
		in.Values = j.values.standIn
	}
	if v.standInValues && j.Chart.StandInPatches != nil {
		patches = j.Chart.StandInPatches
	}
	if !j.Offline {
		in.Funcs["lookup"] = (&lookup{job: j, variant: v, out: out, ctx: ctx}).call
	}
	// A template cannot be interrupted, so it runs apart, and is left behind if it does not end.
	var texts templates.Output
	ended, abandoned := make(chan error, 1), j.record.Inputs
	go func() {
		var err error
		texts, err = templates.Run(ctx, in)
		ended <- err
	}()
	select {
	case err := <-ended:
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		} else if err != nil {
			return out, err
		}
	case <-ctx.Done():
		j.renderer.looping.Set(abandoned, true)
		go func() {
			<-ended
			j.renderer.looping.Delete(abandoned)
		}()
		return nil, context.Cause(ctx)
	}
	out.digest = digestOf(texts)
	return out, j.collect(out, texts, patches)
}

func digestOf(texts templates.Output) string {
	sum := sha256.New()
	for _, f := range texts.Manifests {
		fmt.Fprintf(sum, "%q %d\n%s", f.Name, len(f.Data), f.Data)
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// settle renders the chart until its generated values agree with the cluster, and its lookups with its
// own output. A second run of tend then finds nothing to change.
func (j *job) settle(ctx context.Context) (*output, error) {
	// Many charts refuse to be upgraded without their Secrets, which these renders do not get to see.
	if !j.record.Install && (j.Rotate || j.Blind) {
		if out, err := j.render(ctx, variant{asInstall: true}); err == nil {
			j.answerOwn(out)
		}
	}
	var unanswered *output
	for range maxRuns {
		out, err := j.render(ctx, variant{})
		switch {
		case out != nil && out.pass.Retry:
			continue
		case err != nil && out != nil && unanswered != nil:
			return unanswered, nil // it cannot take an object that the server has not filled in
		case err != nil:
			return nil, j.withoutSecrets(ctx, out, err)
		case j.Offline:
			return out, nil
		}
		slots, err := j.slotsOf(ctx, out)
		if err != nil {
			return nil, err
		}
		if out.pass.Bind(slots) {
			continue
		} else if !j.answerOwn(out) {
			return out, nil
		}
		unanswered = cmp.Or(unanswered, out)
	}
	if unanswered == nil {
		return nil, errors.New("its generated values do not settle on the live ones")
	}
	j.warn("its output depends on itself through lookup, so each run may change it")
	return unanswered, nil
}

// withoutSecrets returns the error of a run as it may be shown. A template can put any value in
// that, so it is shown whole only if a run on stand-ins fails in the same words. out may be nil.
func (j *job) withoutSecrets(ctx context.Context, out *output, err error) error {
	failure, isTemplate := errors.AsType[templates.Error](err)
	if out != nil && out.lookupErr != nil {
		return fmt.Errorf("in %s: %w", failure.Place, out.lookupErr)
	}
	_, isSchema := errors.AsType[templates.SchemaError](err)
	if out == nil || isSchema || !j.hasSecrets(out) {
		return err
	}
	if _, other := j.render(ctx, variant{mode: stable.StandInSecrets, standInValues: true}); other != nil && other.Error() == err.Error() {
		return err
	}
	if faulty, ok := errors.AsType[outputError](err); ok {
		failure.Place, isTemplate = faulty.template, true
	}
	where := "it"
	if isTemplate && failure.Place != "" {
		where = failure.Place
	}
	return fmt.Errorf("%s cannot be rendered, for a reason that is left out as it depends on a secret value", where)
}

// hasSecrets reports whether anything secret has gone into a run.
func (j *job) hasSecrets(out *output) bool {
	return j.values.standIn != nil || j.Chart.StandInPatches != nil || out.pass.Generates() || out.sawSecrets
}
