package chart

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/chart/gather"
	"github.com/kubetend/tend/internal/chart/rendered"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/words"
)

// A Renderer is safe for concurrent use. The zero value is ready.
type Renderer struct {
	loader gather.Loader
	// abandoned has, by the digest of its inputs, each run that was given up and has yet to end.
	abandoned collections.LockedMap[string, *run]
}

// NewTenantRenderer returns a renderer that fetches charts with no login but a Chart's own credentials,
// and is given nothing from the cache that was fetched for somebody of another name.
func NewTenantRenderer(tenant string) *Renderer {
	r := &Renderer{}
	r.loader.ConfineTo(tenant)
	return r
}

// A job is the state of one [Renderer.Render].
type job struct {
	release.Request
	renderer *Renderer
	// namespace and name are those of the release.
	namespace, name string
	// abort ends the job's context.
	abort context.CancelCauseFunc

	files  []chartspec.File
	values gather.Values
	record *release.Record
	// existed says that the objects were there before the record.
	existed bool
	// restoresKeys has a lookup of one of its Secrets also find the keys that only the record has.
	restoresKeys bool

	generator *stable.Generator
	// own has what lookups that miss are answered with, and unanswered the first output without that.
	own        map[object.Key]fields.Tree
	unanswered *output
	// unconditional is the output in which the conditional objects are, if there are any.
	unconditional *output
	parser        rendered.Parser
	result        release.Rendering
}

// Render is a [release.RenderFunc].
func (r *Renderer) Render(ctx context.Context, req release.Request) (release.Rendering, error) {
	j := &job{Request: req, renderer: r, namespace: req.Chart.Key(req.Set).Namespace, name: req.Chart.ReleaseName(req.Set), own: map[object.Key]fields.Tree{}}
	ctx, j.abort = context.WithCancelCause(ctx)
	defer j.abort(nil)
	err := j.run(ctx)
	if j.Blind && errors.Is(err, gather.ErrUnreadable) {
		return release.Rendering{Incomplete: true, Warnings: []string{"all of it is unknown: " + err.Error()}}, nil
	} else if err != nil {
		return release.Rendering{UsesAPIs: j.result.UsesAPIs}, err
	}
	return j.result, nil
}

func (j *job) run(ctx context.Context) error {
	for _, prepare := range []func(context.Context) error{j.checkPredecessor, j.bindSource, j.gather, j.checkDiscovery, j.revise, j.awaitAbandoned} {
		if err := prepare(ctx); err != nil {
			return err
		}
	}
	out, err := j.settle(ctx)
	if err != nil {
		return err
	}
	// Some of these make do without a run that has failed, but none may without one that was given up.
	for _, finish := range []func(context.Context, *output) error{
		j.asUpgradeIfInstalled, j.bindLoose, j.retainConditional, j.markSensitive, j.pinLiveValues, j.wakeHooks, j.hideUnknown,
	} {
		if err := finish(ctx, out); err != nil || ctx.Err() != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
	}
	j.warnOfExpiry(out)
	j.conclude(out)
	return nil
}

// checkPredecessor refuses a converted chart while another controller runs its release.
func (j *job) checkPredecessor(ctx context.Context) error {
	p := j.Chart.Predecessor
	if p == nil {
		return nil
	}
	live, err := j.Cluster.Lookup(ctx, p.Kind, cmp.Or(p.Namespace, j.Set.Namespace), p.Name)
	if err != nil || live == nil {
		return err
	}
	return compat.Running(*p, live)
}

func (j *job) gather(ctx context.Context) error {
	c, err := j.renderer.loader.Load(ctx, j.Request)
	if err != nil {
		return err
	}
	j.files = c.Files
	j.result = release.Rendering{Name: c.Name, Version: c.Version, Warnings: c.Warnings, Again: c.Until, Stable: true, UsesAPIs: templates.Mention(c.Files, "APIVersions")}
	j.values, err = gather.MergeValues(ctx, j.Request)
	return err
}

// checkDiscovery sees to it that no object goes because the API that it is gated on is down.
func (j *job) checkDiscovery(context.Context) error {
	if !j.result.UsesAPIs || len(j.DownAPIs) == 0 {
		return nil
	}
	for _, api := range j.DownAPIs {
		if templates.Mention(j.files, api+"/") {
			return fmt.Errorf("it asks which kinds %s has, and that API is unavailable", api)
		}
	}
	j.result.Incomplete, j.result.Again = true, backoff.Sooner(j.result.Again, j.Now.Add(time.Minute))
	j.warn("none of its objects is deleted while %s is unavailable, as its templates ask what is served", words.List(j.DownAPIs))
	return nil
}

func (j *job) warn(format string, args ...any) {
	j.result.Warnings = append(j.result.Warnings, fmt.Sprintf(format, args...))
}

// warnOfExpiry is for a certificate that nothing renews, as the chart looks it up or is given it.
func (j *job) warnOfExpiry(out *output) {
	j.result.Again = backoff.Sooner(j.result.Again, out.pass.NextRenewal())
	for _, d := range out.secrets() {
		data := credential.Data(d.tree)
		for _, key := range slices.Sorted(maps.Keys(data)) {
			// A bundle of many is somebody's list of CAs, of which some are always old.
			certs := stable.Certificates(data[key])
			if len(certs) == 0 || len(certs) > 3 || out.pass.Renews(certs[0]) {
				continue
			}
			if due := stable.Due(certs[0]); j.Now.Before(due) {
				j.result.Again = backoff.Sooner(j.result.Again, due)
				continue
			}
			j.warn("the certificate in the key %s of %s expires on %s, and the chart does not renew it; give it another or, if it has generated that one, "+
				"pass --rotate-secrets %s", key, d.key.Title(), certs[0].NotAfter.Format(time.DateOnly), j.Chart.Key(j.Set).Name)
		}
	}
}

// conclude puts the objects in the result, and in the record what the next render needs.
func (j *job) conclude(out *output) {
	j.record.Generated = out.pass.Results()
	for _, d := range out.members {
		j.result.Objects = append(j.result.Objects, release.Object{Tree: d.tree, Template: d.template, Static: d.static})
		j.record.Objects = append(j.record.Objects, d.key.String())
	}
	for _, d := range out.deleteHooks {
		j.record.DeleteHooks = append(j.record.DeleteHooks, fields.Encode(fields.With(d.tree, fields.Setting{Path: fields.Path("metadata", "namespace"), Value: d.key.Namespace})))
	}
	slices.Sort(j.record.Objects)
	j.recordSecrets(out)
	j.result.Stable = j.Rotate || j.result.Stable && !j.existed && !out.pass.Unsure()
	j.result.Record, j.result.TestHooks = j.record, out.testHooks
	j.result.Warnings = append(j.result.Warnings, out.warnings...)
}
