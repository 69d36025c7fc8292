package view

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/ui/owned"
)

// The tree from files and charts to their objects, and down to the pods.

func (s *Site) treeOf(ctx context.Context, page *Page, c *Cluster, d apply.Detail, members []*apply.Member) (sources []Source) {
	keys := make([]object.Key, len(members))
	for i, m := range members {
		keys[i] = keyOf(*m)
	}
	family := c.familyOf(ctx, page, keys)
	for _, run := range collections.Runs(members, func(m *apply.Member) string { return m.Source }) {
		source := Source{Name: run[0].Source}
		for _, chart := range d.Charts {
			if chart.Source == source.Name {
				source.Chart = strings.TrimPrefix(source.Chart+", "+chart.Name+" "+chart.Version, ", ")
			}
		}
		for _, m := range run {
			row := s.memberRow(c, d.Set, *m)
			source.Tone = max(source.Tone, row.State.Tone)
			source.Rows = s.appendBelow(append(source.Rows, row), c, d.Set, family, m.UID, row)
		}
		sources = append(sources, source)
	}
	return sources
}

// familyOf returns what is below some objects, and has the page say what cannot be seen of that.
func (c *Cluster) familyOf(ctx context.Context, page *Page, keys []object.Key) owned.Family {
	r := c.pool.Read(ctx)
	family := c.owned.Of(r, keys)
	page.Loading = page.Loading || family.Loading
	for _, kind := range slices.SortedFunc(maps.Keys(family.Unseen), func(a, b schema.GroupKind) int { return cmp.Compare(a.Kind, b.Kind) }) {
		page.notice(c.describe("objects of the kind "+kind.String(), family.Unseen[kind]))
	}
	if len(page.Stale) == 0 {
		page.noteStale(c, r.Staleness)
	}
	return family
}

func (s *Site) memberRow(c *Cluster, set apply.Set, m apply.Member) ObjectRow {
	key := keyOf(m)
	row := ObjectRow{ID: key.String(), Kind: key.Kind, Name: key.Name, URL: s.objectURL(c, set, key), State: stateOfMember(m), Message: m.File}
	if key.Namespace != set.Namespace {
		row.Namespace = key.Namespace
	}
	if m.Held != "" {
		row.Message = m.Held
	} else if !m.Ready {
		row.Message = c.vetted(whyNotReady(m))
	}
	for tag, has := range map[string]bool{"shared": m.Shared, "drifted": len(m.Added) > 0, m.Hook + " hook": m.Hook != ""} {
		if has {
			row.Tags = append(row.Tags, tag)
		}
	}
	slices.Sort(row.Tags)
	return row
}

// appendBelow appends the rows of what an object owns.
func (s *Site) appendBelow(rows []ObjectRow, c *Cluster, set apply.Set, family owned.Family, uid types.UID, above ObjectRow) []ObjectRow {
	if uid == "" || above.Depth == owned.MaxDepth {
		return rows
	}
	below := family.Below(uid)
	for _, o := range below[:min(len(below), maxChildren)] {
		row := ObjectRow{
			ID: above.ID + " " + o.String(), Kind: o.Kind, Name: o.Name, URL: s.objectURL(c, set, o.Key),
			Depth: above.Depth + 1, State: stateOfOwned(o), Message: o.Summary,
		}
		rows = s.appendBelow(append(rows, row), c, set, family, o.UID, row)
	}
	if more := len(below) - maxChildren; more > 0 {
		rows = append(rows, ObjectRow{ID: above.ID + " more", Depth: above.Depth + 1, Name: fmt.Sprintf("and %d more", more)})
	}
	return rows
}
