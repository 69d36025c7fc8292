package chart

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/chart/templates"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/release"
)

// Going on from a release that Helm has installed.

// maxHelmRelease bounds the memory that a stored release can claim.
const maxHelmRelease = 64 << 20

// A helmRelease is the part of Helm's record that matters here.
type helmRelease struct {
	Version int
	Info    struct{ Status string }
	Config  fields.Tree
	Chart   struct {
		Metadata  struct{ Name, Version string }
		Templates []chartspec.File
		Values    fields.Tree
	}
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

// readHelmRelease returns the last revision of the release, or nil if Helm has none.
func (j *job) readHelmRelease(ctx context.Context) (*helmRelease, error) {
	namespace := j.namespace
	if p := j.Chart.Predecessor; p != nil {
		namespace = cmp.Or(p.StorageNamespace, namespace)
	}
	secrets, err := j.Cluster.List(ctx, secretKind(), namespace, "owner=helm,name="+j.name)
	if err != nil || len(secrets) == 0 {
		return nil, err
	}
	revision := func(secret fields.Tree) int {
		n, _ := strconv.Atoi(fields.String(secret, "metadata", "labels", "version"))
		return n
	}
	last := slices.MaxFunc(secrets, func(a, b fields.Tree) int { return cmp.Compare(revision(a), revision(b)) })
	r := &helmRelease{}
	inflated, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(credential.Value(last, "release"))))
	if err != nil || json.NewDecoder(io.LimitReader(inflated, maxHelmRelease)).Decode(r) != nil {
		return nil, fmt.Errorf("Helm's record of the release, the Secret %s/%s, cannot be read", namespace, fields.String(last, "metadata", "name"))
	} else if r.Info.Status == "uninstalled" {
		return nil, nil
	}
	return r, nil
}

// inherit goes on from Helm's revision. If nothing differs from that, this is the same revision, and
// its hooks have run.
func (j *job) inherit(next *release.Record) error {
	r := j.inherited
	var ours fields.Tree
	_ = json.Unmarshal(fields.Encode(j.values.real), &ours) // so that both have numbers of one type
	differences := differencesOf(templates.Merge(r.Chart.Values, r.Config), templates.Merge(r.Chart.Values, ours), "")
	if len(differences) > 0 && !j.NewValues {
		const shown = 20
		if more := len(differences) - shown; more > 0 {
			differences = append(differences[:shown], fmt.Sprintf("%d more", more))
		}
		return fmt.Errorf("its values differ from those that Helm has stored: %s; helm get values %s -n %s prints those; give the same, or accept the change with --new-values",
			strings.Join(differences, ", "), j.name, j.namespace)
	}
	sameTemplates := !slices.ContainsFunc(r.Chart.Templates, func(stored chartspec.File) bool {
		return !slices.ContainsFunc(j.files, func(f chartspec.File) bool { return f.Name == stored.Name && bytes.Equal(f.Data, stored.Data) })
	})
	j.result.Settled = len(differences) == 0 && sameTemplates && r.Info.Status == "deployed" &&
		r.Chart.Metadata.Name == j.result.Name && sameVersion(r.Chart.Metadata.Version, j.result.Version)
	if next.Revision, next.Install = r.Version+1, false; j.result.Settled {
		next.Revision, next.Install = r.Version, r.Version == 1
	}
	return nil
}

// sameVersion ignores the build metadata, which Flux adds.
func sameVersion(a, b string) bool {
	a, _, _ = strings.Cut(a, "+")
	b, _, _ = strings.Cut(b, "+")
	return a == b
}

// differencesOf names the values that differ. It shows none, as any may be a password.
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
