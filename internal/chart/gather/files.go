// Package gather gets what a Chart names: the files of the chart, wherever those are, and its values.
package gather

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/fetch"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/release"
)

// rangeLifetime is how long a range of versions stands for the one that it was resolved to.
const rangeLifetime = 10 * time.Minute

// A Loader is safe for concurrent use. The zero value is ready.
type Loader struct {
	fetcher  fetch.Client
	resolved collections.LockedMap[chartspec.Ref, resolution]
}

// ConfineTo makes a new loader that of a [fetch.Client.Tenant].
func (l *Loader) ConfineTo(tenant string) { l.fetcher.Tenant = tenant }

type resolution struct {
	version string
	until   time.Time
}

// A Chart has the files of a chart and of its dependencies.
type Chart struct {
	Files         []chartspec.File
	Name, Version string
	Warnings      []string
	// Until is when a range of versions may stand for another; zero for never.
	Until time.Time
}

// Load returns the chart of a request.
func (l *Loader) Load(ctx context.Context, req release.Request) (c Chart, err error) {
	var login fetch.Login
	if req.Chart.Credentials != "" {
		login = reader{req}.credentials
	}
	ref, fetched := req.Chart.Ref, fetch.Result{Files: req.Chart.Files}
	switch {
	case len(fetched.Files) > 0:
	case req.PinnedVersion != "":
		if fetched, err = l.fetcher.ChartAt(ctx, ref, req.PinnedVersion, login); err != nil {
			return Chart{}, err
		}
	default:
		known := l.resolved.Get(ref)
		if req.Now.Before(known.until) {
			ref.Version = known.version
		}
		if fetched, err = l.fetcher.Chart(ctx, ref, login); err != nil {
			return Chart{}, err
		} else if fetched.Floating {
			known = resolution{fetched.Version, req.Now.Add(rangeLifetime)}
			l.resolved.Set(ref, known)
		}
		c.Until = known.until
	}
	whole, err := l.fetcher.WithDependencies(ctx, fetched.Files, ref, login)
	if err != nil {
		return Chart{}, err
	} else if whole.Floating {
		c.Until = backoff.Sooner(c.Until, req.Now.Add(rangeLifetime))
	}
	c.Files, c.Warnings = whole.Files, slices.Concat(fetched.Warnings, whole.Warnings)
	c.Name, c.Version = chartfiles.Name(c.Files)
	if req.PinnedVersion != "" && c.Version != req.PinnedVersion {
		return Chart{}, fmt.Errorf("the rollback needs its version %s, and its reference now gives %s; lift the pin with tend resume, and name that version in the files", req.PinnedVersion, c.Version)
	}
	return c, nil
}
