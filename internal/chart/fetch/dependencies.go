package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/chart/chartfiles"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/fetch/access"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/parallel"
)

// maxDownloads also bounds the charts that are in memory before they count towards the limits.
const maxDownloads = 4

// WithDependencies returns files with the dependencies that are not vendored put below charts/,
// by the chart's lock if it has one. With none missing it makes no request. ref is where the
// files are from, and is zero for a local chart, whose subcharts get their dependencies too.
//
// The result has the chart's own Version. Its Digest stands for the archives that were added,
// and is empty if none was. It is Floating if any of them is.
//
// The login's password and client certificate go only to the origin of ref. For a local chart
// they go to the origin of the missing dependencies if all have the same one, and else to none.
// A .dockerconfigjson serves each host that it names.
func (c *Client) WithDependencies(ctx context.Context, files []chartspec.File, ref chartspec.Ref, login Login) (Result, error) {
	needs, warnings, err := needsOf(files, ref == chartspec.Ref{})
	if err != nil {
		return Result{}, access.Redacted(err)
	}
	result := Result{Files: files, Warnings: warnings}
	_, result.Version = chartfiles.Name(files)
	if len(needs) == 0 {
		return result, nil
	}
	owner, err := ownerOf(ref, needs)
	if err != nil {
		return Result{}, access.Redacted(err)
	}
	keys := newKeyring(ctx, login, owner)
	added := map[placement]bool{}
	for batch := range slices.Chunk(needs, maxDownloads) {
		fetched, errs := make([]Result, len(batch)), make([]error, len(batch))
		parallel.Each(len(batch), maxDownloads, func(i int) { fetched[i], errs[i] = c.fetch(ctx, batch[i].source, keys) })
		for i, n := range batch {
			if errs[i] == nil {
				errs[i] = result.add(fetched[i], n.dirs, added)
			}
			if errs[i] != nil {
				return Result{}, access.Redacted(fmt.Errorf("%sChart.yaml: dependency %s: %w", n.dirs[0], n.name, errs[i]))
			}
		}
	}
	return result, nil
}

// A need is a chart to fetch, and the directories of the charts that depend on it.
type need struct {
	name   string
	source source
	dirs   []string
}

// A placement is an archive in the charts/ of one chart.
type placement struct{ dir, digest string }

// add vendors a dependency. Two aliases whose ranges have chosen one version share it.
func (r *Result) add(dependency Result, dirs []string, added map[placement]bool) (err error) {
	r.Floating = r.Floating || dependency.Floating
	r.Warnings = append(r.Warnings, dependency.Warnings...)
	r.Digest = disk.Checksum([]byte(r.Digest + dependency.Digest))
	for _, dir := range dirs {
		if p := (placement{dir, dependency.Digest}); !added[p] {
			added[p] = true
			if r.Files, err = chartfiles.Vendor(r.Files, dir, dependency.Files); err != nil {
				return err
			}
		}
	}
	return nil
}

// needsOf returns what a chart lacks, each source once.
func needsOf(files []chartspec.File, isLocal bool) (needs []need, warnings []string, err error) {
	places := map[chartspec.Ref]int{}
	for dir, chart := range chartfiles.Charts(files) {
		// Helm renders the subcharts of a packaged chart as they are.
		if dir != "" && !isLocal {
			break
		}
		missing, err := chartfiles.MissingByLock(chart)
		if err != nil {
			return nil, nil, fmt.Errorf("%s%w", dir, err)
		}
		for _, d := range missing {
			src, err := sourceOf(d)
			if err != nil {
				err = fmt.Errorf("%sChart.yaml: dependency %s: %w", dir, d.Name, err)
				// Helm does without, and the subchart may be somebody else's.
				if dir != "" && errors.Is(err, errNotFetchable) {
					warnings = append(warnings, access.Redact(err.Error()))
					continue
				}
				return nil, nil, err
			}
			ref := chartspec.Ref{Chart: d.Name, Repo: d.Repository, Version: d.Version}
			if _, ok := places[ref]; !ok {
				places[ref] = len(needs)
				needs = append(needs, need{name: d.Name, source: src})
			}
			needs[places[ref]].dirs = append(needs[places[ref]].dirs, dir)
		}
	}
	return needs, warnings, nil
}

var errNotFetchable = errors.New("it is not in charts/, and has no repository to fetch it from; put it there, as `helm dependency build` does")

func sourceOf(d chartfiles.Dependency) (source, error) {
	if _, isLocal := d.Path(); isLocal || d.Repository == "" {
		return source{}, errNotFetchable
	}
	if name, ok := d.RepositoryName(); ok {
		return parseNamed(name, d.Name, d.Version)
	}
	return parse(chartspec.Ref{Chart: d.Name, Repo: d.Repository, Version: d.Version})
}

// ownerOf returns the origin that a chart's login is for, or "" if that is in doubt.
func ownerOf(ref chartspec.Ref, needs []need) (access.Origin, error) {
	if ref != (chartspec.Ref{}) {
		src, err := parse(ref)
		if err != nil {
			return "", err
		}
		return access.OriginOf(src.url), nil
	}
	owner := access.OriginOf(needs[0].source.url)
	if slices.ContainsFunc(needs, func(n need) bool { return access.OriginOf(n.source.url) != owner }) {
		return "", nil
	}
	return owner, nil
}
