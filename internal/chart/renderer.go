package chart

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/fetch"
	"github.com/kubetend/tend/internal/chart/stable"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/words"
)

// rangeLifetime is how long a range of versions stands for the one that it was resolved to.
const rangeLifetime = 10 * time.Minute

// A Renderer is safe for concurrent use. The zero value is ready.
type Renderer struct {
	fetcher  fetch.Client
	resolved collections.LockedMap[chartspec.Ref, resolution]
	// looping has, by the digest of its inputs, each run that was given up and has yet to end.
	looping collections.LockedMap[string, bool]
}

type resolution struct {
	version string
	until   time.Time
}

// A job is the state of one [Renderer.Render].
type job struct {
	release.Request
	renderer *Renderer
	// namespace and name are those of the release.
	namespace, name string

	files  []chartspec.File
	values values
	record *release.Record
	// inherited is the release of Helm that is being taken over, if there is one.
	inherited *helmRelease
	// existed says that the objects were there before the record.
	existed bool

	generator *stable.Generator
	// own has what lookups that miss are answered with, and unreadable what a preview may not look up.
	own        map[object.Key]fields.Tree
	unreadable sets.Set[object.Key]
	parser     parser
	result     release.Rendering
}

// Render is a [release.RenderFunc].
func (r *Renderer) Render(ctx context.Context, req release.Request) (release.Rendering, error) {
	j := &job{
		Request: req, renderer: r, namespace: req.Chart.Key(req.Set).Namespace, name: req.Chart.ReleaseName(req.Set),
		own: map[object.Key]fields.Tree{}, unreadable: sets.New[object.Key](),
	}
	err := j.run(ctx)
	if j.Blind && errors.Is(err, errUnreadable) {
		return release.Rendering{Incomplete: true, Warnings: []string{"all of it is unknown: " + err.Error()}}, nil
	} else if err != nil {
		return release.Rendering{UsesAPIs: j.result.UsesAPIs}, err
	}
	return j.result, nil
}

func (j *job) run(ctx context.Context) error {
	for _, prepare := range []func(context.Context) error{j.checkPredecessor, j.load, j.checkDiscovery, j.mergeValues, j.revise} {
		if err := prepare(ctx); err != nil {
			return err
		}
	}
	out, err := j.settle(ctx)
	if err == nil {
		out, err = j.asUpgradeIfInstalled(ctx, out)
	}
	if err != nil {
		return err
	}
	out = j.redrawLoose(ctx, out)
	for _, finish := range []func(context.Context, *output) error{j.retainConditional, j.markSensitive, j.keepLiveValues, j.hideUnknown} {
		if err := finish(ctx, out); err != nil {
			return err
		}
	}
	j.warnOfExpiry(out)
	j.conclude(out)
	return nil
}

// load gets the files of the chart and of its dependencies.
func (j *job) load(ctx context.Context) error {
	var login fetch.Login
	if name := j.Chart.Credentials; name != "" {
		login = func(ctx context.Context) (map[string][]byte, error) { return j.credentials(ctx, name) }
	}
	ref, r := j.Chart.Ref, j.renderer
	fetched := fetch.Result{Files: j.Chart.Files}
	if len(fetched.Files) == 0 {
		known := r.resolved.Get(ref)
		if j.Now.Before(known.until) {
			ref.Version = known.version
		}
		var err error
		if fetched, err = r.fetcher.Chart(ctx, ref, login); err != nil {
			return err
		} else if fetched.Floating {
			known = resolution{fetched.Version, j.Now.Add(rangeLifetime)}
			r.resolved.Set(ref, known)
		}
		j.result.Again = known.until
	}
	whole, err := r.fetcher.WithDependencies(ctx, fetched.Files, ref, login)
	if err != nil {
		return err
	} else if whole.Floating {
		j.result.Again = backoff.Sooner(j.result.Again, j.Now.Add(rangeLifetime))
	}
	j.files, j.result.Warnings = whole.Files, slices.Concat(fetched.Warnings, whole.Warnings)
	j.result.Name, j.result.Version = chartfiles.Name(j.files)
	j.result.UsesAPIs = templates.Mention(j.files, "APIVersions")
	return nil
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
		data := dataOf(d.tree)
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
		if len(out.deleteHooks) > 0 {
			j.record.Objects = append(j.record.Objects, d.key.String())
		}
	}
	for _, d := range out.deleteHooks {
		j.record.DeleteHooks = append(j.record.DeleteHooks, fields.Encode(fields.With(d.tree, fields.Setting{Path: fields.Path("metadata", "namespace"), Value: d.key.Namespace})))
	}
	j.record.Secrets = maps.Clone(j.recordedSecrets())
	for _, d := range out.secrets() {
		_, lookedUp := out.lookups[d.key]
		if data := dataOf(d.tree); lookedUp || slices.ContainsFunc(slices.Collect(maps.Values(data)), out.pass.Holds) {
			if j.record.Secrets == nil {
				j.record.Secrets = map[string]map[string]string{}
			}
			j.record.Secrets[secretID(d.key)] = encodeData(data)
		} else {
			delete(j.record.Secrets, secretID(d.key))
		}
	}
	j.result.Record, j.result.TestHooks = j.record, out.testHooks
	j.result.Warnings = append(j.result.Warnings, out.warnings...)
}
