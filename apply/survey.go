package apply

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/backoff"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/project/record"
	"github.com/kubetend/tend/internal/store"
)

// How a [Monitor] makes the status of all sets of its feeds. Each version of an object is decoded once.

// causesInOverview bounds the sets whose pods are watched for the overview.
const causesInOverview = 20

// A survey is one result of a monitor.
type survey struct {
	Overview
	taken time.Time
	sets  map[object.Set]*surveyed
}

// surveyed is one set of a survey.
type surveyed struct {
	Health
	set     object.Set
	record  inventory.Record
	history []Revision
	// members are in no order. listing has the kinds of which there may be more.
	members []*observed
	listing cluster.Listing
	sorted  func() []*observed
}

// A surveyor is the state of a monitor's goroutine.
type surveyor struct {
	*Monitor
	records  collections.Recent[*store.Item, decodedRecord]
	projects collections.Recent[*store.Item, *record.Record]
	members  collections.Recent[memberVersion, *observed]
	// discovery paces the looks for kinds that records name and the catalog lacks.
	discovery backoff.Retry
}

type decodedRecord struct {
	inventory.SetRecord
	ours    bool
	written time.Time
}

func (s *surveyor) survey(ctx context.Context) *survey {
	// It waits for no list, as the end of each calls for another survey.
	impatient, cancel := context.WithCancel(ctx)
	cancel()
	r, v := s.pool.Read(impatient), &survey{sets: map[object.Set]*surveyed{}}
	v.Version, v.Namespace = s.writes.Load(), s.options.Namespace
	s.records.Age()
	s.projects.Age()
	s.members.Age()

	err := s.readRecords(r, v)
	if apierrors.IsForbidden(err) && v.Namespace == "" && s.options.Fallback != "" {
		v.Namespace = s.options.Fallback
		err = s.readRecords(r, v)
	}
	if v.Loading = errors.Is(err, feeds.ErrLoading); !v.Loading {
		v.Err = err
	}
	s.readMembers(ctx, r, v)
	causes := 0
	for _, set := range slices.SortedFunc(maps.Keys(v.sets), func(a, b object.Set) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	}) {
		one := v.sets[set]
		if worst := one.count(); worst != nil {
			if one.Worst = new(worst.Member); worst.mayHaveCause() && causes < causesInOverview {
				one.Worst.Cause = worst.cause(ctx, r)
				causes++
			}
		}
		v.Sets = append(v.Sets, one.Health)
	}
	v.Stale, v.StaleSince = r.Err, r.Since
	return v
}

func configMaps(namespace, label string) conn.Query {
	return conn.Query{Resource: object.RecordAddress(object.Set{}).Resource, Namespace: namespace, Labels: label}
}

// readRecords gives a survey its projects, and its sets without their members.
func (s *surveyor) readRecords(r *feeds.Reading, v *survey) error {
	projectItems, projectsErr := r.Items(configMaps(v.Namespace, record.LabelProject))
	items, err := r.Items(configMaps(v.Namespace, object.LabelSetID))
	if err = cmp.Or(err, projectsErr); err != nil {
		return err
	}
	projects, elsewhere := s.readProjects(r, v.Namespace, projectItems), sets.New[string]()
	for _, p := range projects {
		for _, entry := range p.Apps {
			if v.Namespace != "" && entry.Namespace != v.Namespace {
				elsewhere.Insert(entry.Namespace)
			}
		}
	}
	unread := map[string]error{}
	for namespace := range elsewhere {
		more, err := r.Items(configMaps(namespace, object.LabelSetID))
		items, unread[namespace] = append(items, more...), err
	}
	records := make(map[object.Set]decodedRecord, len(items))
	for _, item := range items {
		if d := s.records.Get(item, func() decodedRecord { return decodeRecord(item) }); d.ours {
			records[d.Set] = d
		}
	}
	for _, p := range projects {
		status := p.status(func(set object.Set) (inventory.SetRecord, bool) { d, ok := records[set]; return d.SetRecord, ok })
		v.Projects = append(v.Projects, status)
		for _, app := range status.Apps {
			one := v.add(app.Summary, records[app.engine()], status.History)
			if err := unread[app.Namespace]; errors.Is(err, feeds.ErrLoading) {
				one.Loading = true
			} else if err != nil {
				one.Unseen = []schema.GroupKind{object.CoreKind("ConfigMap")}
			}
		}
	}
	for set, d := range records {
		if v.sets[set] != nil || elsewhere.Has(set.Namespace) {
			continue
		}
		p, loading := s.projectOutside(r, v.Namespace, d)
		if entry, ok := p.Find(set); ok {
			v.add(p.summarize(entry, d.SetRecord), d, convert(p.History, newRevision))
		} else {
			v.add(summaryOf(d.SetRecord, s.writing(r, v.Namespace, set.RecordKey())), d, convert(d.History, newRevision)).Loading = loading
		}
	}
	return nil
}

// projectOutside returns the project of an app, if its record is outside the one namespace that is followed.
// It is zero otherwise, and if that record cannot be read.
func (s *surveyor) projectOutside(r *feeds.Reading, scope string, d decodedRecord) (_ liveProject, loading bool) {
	ref := record.ParseRef(d.Project)
	if d.Project == "" || scope == "" || ref.Namespace == scope {
		return liveProject{}, false
	}
	item, err := r.Get(configMaps(ref.Namespace, record.LabelProject), ref.Namespace, ref.Key().Name)
	if item != nil {
		if found := s.readProjects(r, ref.Namespace, []*store.Item{item}); len(found) > 0 {
			return found[0], false
		}
	}
	return liveProject{}, errors.Is(err, feeds.ErrLoading)
}

func decodeRecord(item *store.Item) (d decodedRecord) {
	d.SetRecord, d.ours = inventory.Decode(item.Object())
	if live, err := object.Decode(configMaps("", "").Resource, item.Object()); err == nil {
		for _, entry := range live.ManagedFields {
			if entry.Time != nil && entry.Time.After(d.written) {
				d.written = entry.Time.Time
			}
		}
	}
	return d
}

// readProjects leaves out a record that cannot be read. Its apps then show as sets.
func (s *surveyor) readProjects(r *feeds.Reading, scope string, items []*store.Item) (projects []liveProject) {
	slices.SortFunc(items, store.Compare)
	for _, item := range items {
		ref := record.Ref{Name: item.Labels.Get(record.LabelProject), Namespace: item.Namespace}
		decoded := s.projects.Get(item, func() *record.Record {
			if decoded, err := record.Decode(ref, item.Object()); err == nil && item.Name == ref.Key().Name {
				return &decoded
			}
			return nil
		})
		if decoded != nil {
			projects = append(projects, liveProject{*decoded, ref, s.writing(r, scope, ref.Key())})
		}
	}
	return projects
}

// writing reads the Lease that is named as a record. Those of nodes are most of a cluster's.
func (s *surveyor) writing(r *feeds.Reading, scope string, of object.Key) writing {
	q := conn.Query{Resource: lease.Resource(), Namespace: scope, Fields: "metadata.namespace!=" + corev1.NamespaceNodeLease}
	item, _ := r.Get(q, of.Namespace, of.Name) // Without the right to read it, there is no writer to show.
	if item == nil {
		return writing{}
	}
	return writingOf(lease.StateOf(item.Object()))
}

func (v *survey) add(summary Summary, d decodedRecord, history []Revision) *surveyed {
	one := &surveyed{Health: Health{Summary: summary, Exists: d.ours, Since: d.written}, set: summary.engine(), record: d.Record, history: history}
	if len(history) > 0 {
		one.Since = history[0].Time
	}
	one.sorted = sync.OnceValue(func() []*observed {
		return slices.SortedFunc(slices.Values(one.members), func(a, b *observed) int { return compareMembers(a.Member, b.Member) })
	})
	v.sets[one.set] = one
	return one
}

// readMembers goes once through each feed that some set needs.
func (s *surveyor) readMembers(ctx context.Context, r *feeds.Reading, v *survey) {
	byLabel, queries, kinds := make(map[string]*surveyed, len(v.sets)), sets.New[conn.Query](), map[schema.GroupKind]watched{}
	for _, one := range v.sets {
		byLabel[one.set.Label()] = one
		for kind := range one.record.Kinds {
			w, ok := kinds[kind]
			if !ok {
				w = s.watch(ctx, r, kind)
				kinds[kind] = w
			}
			one.note(kind, w.add(r, one.record.Namespaces, queries))
		}
	}
	scalers := lookup.NewAutoscalers(s.conn)
	for q := range queries {
		items, _ := r.Items(q) // Its sets have noted the error.
		for _, item := range items {
			one := byLabel[item.Labels.Get(object.LabelPartOf)]
			if one == nil {
				continue
			}
			version := one.versionOf(q.Resource, item)
			observe := func() *observed { return one.observe(ctx, s.conn, q.Resource, item, &scalers) }
			o := s.members.Get(version, observe)
			if o != nil && !o.expires.IsZero() && time.Now().After(o.expires) {
				s.members.Forget(version)
				o = s.members.Get(version, observe)
			}
			if o != nil {
				one.members = append(one.members, o)
			}
		}
	}
}

// watched is the query for the members of a kind in all namespaces, and its error. It is zero if the kind is not served.
type watched struct {
	query conn.Query
	err   error
}

func (s *surveyor) watch(ctx context.Context, r *feeds.Reading, kind schema.GroupKind) watched {
	find := func(served *conn.Catalog, err error) (object.Resource, error) {
		if err != nil {
			return object.Resource{}, err
		}
		return served.Resource(kind.WithVersion(""))
	}
	resource, err := find(s.conn.Catalog(ctx))
	if now := time.Now(); err != nil && s.discovery.Due(now) {
		s.discovery.Fail(now, backoff.ForDiscovery())
		resource, err = find(s.conn.Rediscover(ctx))
	}
	if errors.Is(err, apierr.ErrNotServed) {
		return watched{}
	} else if err != nil {
		return watched{err: err}
	}
	q := conn.Query{Resource: resource, Labels: object.LabelPartOf}
	return watched{q, r.Check(q)}
}

// add adds the queries that show the members in some namespaces, and returns why some cannot be seen.
func (w watched) add(r *feeds.Reading, namespaces sets.Set[string], queries sets.Set[conn.Query]) (err error) {
	if w.query == (conn.Query{}) {
		return w.err
	} else if !apierrors.IsForbidden(w.err) || !w.query.Resource.Namespaced {
		queries.Insert(w.query)
		return w.err
	}
	for namespace := range namespaces {
		w.query.Namespace = namespace
		queries.Insert(w.query)
		err = cmp.Or(err, r.Check(w.query))
	}
	return err
}

func (s *surveyed) note(kind schema.GroupKind, err error) {
	switch {
	case errors.Is(err, feeds.ErrLoading):
		s.Loading = true
	case err != nil:
		if s.listing.Unknown == nil {
			s.listing.Unknown = map[schema.GroupKind]error{}
		}
		s.listing.Unknown[kind], s.Unseen = err, append(s.Unseen, kind)
	}
}

// count adds the members that only the record knows of, counts them all, and returns the worst.
func (s *surveyed) count() (worst *observed) {
	slices.SortFunc(s.Unseen, func(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) })
	if s.Loading {
		return nil
	}
	if len(s.record.Missing)+len(s.record.Ran) > 0 {
		known := sets.New[object.Key]()
		for _, o := range s.members {
			known.Insert(keyOf(o.Ref))
		}
		for _, m := range absentMembers(s.set, s.record, known, s.listing) {
			s.members = append(s.members, &observed{Member: m})
		}
	}
	holds := s.record.Holds()
	s.Objects, s.HeldCount, s.MissingCount = len(s.members), 0, s.record.MoreMissing
	for _, o := range s.members {
		s.Drifted += min(len(o.Added), 1)
		switch {
		case holds[o.id] != "":
			s.HeldCount++
		case o.Paused:
			s.PausedObjects++
		case !o.Ready:
			if s.NotReady++; o.Missing {
				s.MissingCount++
			}
			if worst == nil || o.worseThan(worst) {
				worst = o
			}
		}
	}
	return worst
}
