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

	"github.com/kubetend/tend/internal/chart/gather"
	"github.com/kubetend/tend/internal/chart/rendered"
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
	// redrawn are the IDs of generated values that are drawn anew, for this run alone.
	redrawn []string
	// hidden are objects that no lookup finds.
	hidden sets.Set[object.Key]
}

// A run is one of the templates. They cannot be interrupted, so it is left behind if it does not end.
type run struct {
	deadline time.Time
	// ended is closed once texts and err are set.
	ended chan struct{}
	texts templates.Output
	err   error
}

func start(ctx context.Context, in templates.Input) *run {
	r := &run{deadline: time.Now().Add(renderLimit), ended: make(chan struct{})}
	go func() {
		defer close(r.ended)
		defer func() {
			if cause := recover(); cause != nil {
				r.err = fmt.Errorf("it makes Helm's engine fail: %v", cause)
			}
		}()
		r.texts, r.err = templates.Run(ctx, in)
	}()
	return r
}

// await returns nil once the run has ended.
func (r *run) await(ctx context.Context) error {
	select {
	case <-r.ended:
		return nil
	case <-time.After(time.Until(r.deadline)):
		return errLooping
	case <-ctx.Done():
		return fmt.Errorf("its templates were still running: %w", context.Cause(ctx))
	}
}

// awaitAbandoned sees to it that a template which loops takes one goroutine, and not one for each try.
func (j *job) awaitAbandoned(ctx context.Context) error {
	if r := j.renderer.abandoned.Get(j.record.Inputs); r != nil {
		return r.await(ctx)
	}
	return nil
}

// render runs the templates once. After an error, the output is nil unless they have failed by themselves.
func (j *job) render(ctx context.Context, v variant) (*output, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	generator := j.generator
	if v.redrawn != nil {
		generator = generator.Without(v.redrawn...)
	}
	out := &output{pass: generator.NewPass(v.mode, ctx.Err), lookups: map[object.Key]fields.Tree{}}
	in := templates.Input{
		Files: j.files, Values: j.values.Real, Release: j.name, Namespace: j.namespace, Revision: j.record.Revision, Install: j.record.Install || v.asInstall,
		KubeVersion: j.KubeVersion, APIVersions: j.APIVersions, Offline: j.Offline, OwnAPIs: j.ownAPIs,
		Funcs: out.pass.Funcs(), Enter: out.pass.Enter, Leave: out.pass.Leave, Unchecked: v.mode != stable.Real,
	}
	patches := j.Chart.Patches
	if v.standInValues && j.values.StandIn != nil {
		in.Values = j.values.StandIn
	}
	if v.standInValues && j.Chart.StandInPatches != nil {
		patches = j.Chart.StandInPatches
	}
	if !j.Offline {
		in.Funcs["lookup"] = (&lookup{job: j, variant: v, out: out, ctx: ctx}).call
	}
	r := start(ctx, in)
	if err := r.await(ctx); err != nil {
		j.abort(err)
		abandoned, inputs := &j.renderer.abandoned, j.record.Inputs
		abandoned.Set(inputs, r)
		go func() {
			<-r.ended
			abandoned.Delete(inputs)
		}()
		return nil, err
	} else if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if r.err != nil {
		return out, r.err
	}
	out.digest = digestOf(r.texts)
	return out, j.collect(out, r.texts, patches)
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
	if !j.record.Install && (j.Rotate || j.Blind) && len(j.own) == 0 {
		if out, err := j.render(ctx, variant{asInstall: true}); err == nil {
			j.answerOwn(out)
		}
	}
	var fallback *output
	for range maxRuns {
		out, err := j.render(ctx, variant{})
		switch {
		case err != nil && out != nil && out.lookupErr == nil && fallback != nil:
			clear(j.own) // it cannot take an object that the server has not filled in
			return fallback, nil
		// Some charts refuse a Secret that lacks a key, which an earlier revision may have dropped.
		case err != nil && out != nil && out.lookupErr == nil && len(j.record.Secrets) > 0 && !j.restoresKeys:
			j.restoresKeys = true
			continue
		case err != nil:
			return nil, j.explain(ctx, out, err)
		case j.Offline:
			return out, nil
		}
		slots, err := j.slotsOf(ctx, out)
		if err != nil {
			return nil, err
		}
		if out.pass.Bind(slots, j.reusedBy(out)) {
			continue
		} else if !j.answerOwn(out) {
			return out, nil
		}
		fallback = cmp.Or(fallback, out)
	}
	if fallback == nil {
		return nil, errors.New("its generated values do not settle on the live ones")
	}
	j.warn("its output depends on itself through lookup, so each run may change it")
	return fallback, nil
}

// resettle replaces an output after a change to the revision or to the generator.
func (j *job) resettle(ctx context.Context, out *output) error {
	next, err := j.settle(ctx)
	if err == nil {
		*out = *next
	}
	return err
}

// explain returns the error of a run as it may be shown. out may be nil.
func (j *job) explain(ctx context.Context, out *output, err error) error {
	if out == nil {
		return err
	} else if failure, _ := errors.AsType[templates.Error](err); out.lookupErr != nil {
		return fmt.Errorf("in %s: %w", failure.Place, out.lookupErr)
	}
	err = j.withoutSecrets(ctx, out, err)
	if unknown := j.unknownTo(out); len(unknown) > 0 {
		return fmt.Errorf("%w %s, and without that: %w", gather.ErrUnreadable, unknown[0].title(), err)
	}
	return err
}

// withoutSecrets is for the failure of a template, which can put any value in its error. That is shown
// whole only if a run on stand-ins fails in the same words.
func (j *job) withoutSecrets(ctx context.Context, out *output, err error) error {
	if errors.As(err, new(templates.SchemaError)) || !j.hasSecrets(out) {
		return err
	}
	if _, other := j.render(ctx, variant{mode: stable.StandInSecrets, standInValues: true}); other != nil && other.Error() == err.Error() {
		return err
	}
	failure, _ := errors.AsType[templates.Error](err)
	faulty, _ := errors.AsType[rendered.Error](err)
	return fmt.Errorf("%s cannot be rendered, for a reason that is left out as it depends on a secret value", cmp.Or(faulty.Template, failure.Place, "it"))
}

// hasSecrets reports whether anything secret has gone into a run.
func (j *job) hasSecrets(out *output) bool {
	return j.values.StandIn != nil || j.Chart.StandInPatches != nil || out.pass.Generates() || out.sawSecrets
}
