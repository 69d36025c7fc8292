// Package helmrelease reads what Helm has stored of a release, and compares a chart and its values with that.
package helmrelease

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
)

// maxSize bounds the memory that a stored release can claim.
const maxSize = 64 << 20

// A Release is the part of Helm's record that a take-over needs.
type Release struct {
	Revision int `json:"version"`
	Info     struct{ Status string }
	Config   fields.Tree
	Chart    struct {
		Metadata  struct{ Name, Version string }
		Templates []chartspec.File
		Values    fields.Tree
	}
}

// Read returns the last revision of a release, or nil if Helm has none.
func Read(ctx context.Context, c release.Cluster, namespace, name string) (*Release, error) {
	secrets, err := c.List(ctx, object.CoreKind(object.KindSecret).WithVersion("v1"), namespace, "owner=helm,name="+name)
	if err != nil || len(secrets) == 0 {
		return nil, err
	}
	revision := func(secret fields.Tree) int {
		n, _ := strconv.Atoi(fields.String(secret, "metadata", "labels", "version"))
		return n
	}
	last := slices.MaxFunc(secrets, func(a, b fields.Tree) int { return cmp.Compare(revision(a), revision(b)) })
	r := &Release{}
	inflated, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(credential.Value(last, "release"))))
	if err != nil || json.NewDecoder(io.LimitReader(inflated, maxSize)).Decode(r) != nil {
		return nil, fmt.Errorf("the Secret %s/%s, in which Helm has stored the release, cannot be read", namespace, fields.String(last, "metadata", "name"))
	} else if r.Info.Status == "uninstalled" {
		return nil, nil
	}
	return r, nil
}

// Differences names the first values that are not those of the release. It shows none, as any may be a password.
func (r *Release) Differences(values fields.Tree) []string {
	const shown = 20
	all := differencesOf(templates.Merge(r.Chart.Values, r.Config), templates.Merge(r.Chart.Values, values), "")
	if more := len(all) - shown; more > 0 {
		return append(all[:shown], fmt.Sprintf("%d more", more))
	}
	return all
}

// HasDeployed reports whether the release has succeeded with that very chart. Helm does not store its dependencies.
func (r *Release) HasDeployed(name, version string, files []chartspec.File) bool {
	texts := func(files []chartspec.File) map[string]string {
		all := map[string]string{}
		for _, f := range files {
			if strings.HasPrefix(f.Name, "templates/") {
				all[f.Name] = string(f.Data)
			}
		}
		return all
	}
	return r.Info.Status == "deployed" && r.Chart.Metadata.Name == name && sameVersion(r.Chart.Metadata.Version, version) &&
		maps.Equal(texts(r.Chart.Templates), texts(files))
}

// sameVersion ignores the build metadata, which Flux adds.
func sameVersion(a, b string) bool {
	a, _, _ = strings.Cut(a, "+")
	b, _, _ = strings.Cut(b, "+")
	return a == b
}

func differencesOf(helms, ours fields.Tree, prefix string) (all []string) {
	for _, key := range sets.List(sets.KeySet(helms).Union(sets.KeySet(ours))) {
		was, is := helms[key], ours[key]
		wasMap, _ := was.(fields.Tree)
		isMap, _ := is.(fields.Tree)
		switch {
		case (wasMap != nil || was == nil) && (isMap != nil || is == nil):
			all = append(all, differencesOf(wasMap, isMap, prefix+key+".")...)
		case fields.Equal(was, is):
		case was == nil:
			all = append(all, prefix+key+" is new")
		case is == nil:
			all = append(all, prefix+key+" is missing")
		default:
			all = append(all, prefix+key+" is changed")
		}
	}
	return all
}
