package apply

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/engine/plan/write"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/manage"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/readiness"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/kube"
)

// Status is a set as the cluster has it now. Its texts may quote the input or the
// server, so they may hold control characters or markup.
type Status struct {
	// Summary has HeldCount and MissingCount corrected by the live objects.
	Summary
	// Members are sorted by source, kind, group, namespace and name. Of very many
	// missing objects, only the first are among them.
	Members []Member
	// Charts are sorted by namespace and release.
	Charts []Chart
	// Errors are those that the last run recorded.
	Errors []Error
	// Warnings name what could not be listed, so that Members may lack some.
	Warnings []Error
}

// A Chart is one release of a Helm chart in a set.
type Chart struct {
	Namespace, Release string
	// Name and Version are those of the chart that was last rendered, and Source is where it is declared.
	Name, Version, Source string
	Revision              int
	// Succeeded says that this revision has been applied whole, and its hooks have run.
	Succeeded bool
}

// A Member is one object of a set.
type Member struct {
	kube.Ref
	// UID is empty if it does not exist.
	UID types.UID
	// Source is that of the [Object] that declares it, or last did.
	Source string
	// File is as in [Object].
	File string
	// Hook is the event for which it has yet to succeed as a hook, such as "pre-upgrade".
	Hook string
	// Missing says that it is declared, and has yet to be created.
	Missing bool
	// Ready is by the rules in docs/readiness.md.
	Ready bool
	// Message says why it is not ready, or what its deletion waits for.
	Message string
	// Cause says what its pods or events show, if it is not ready, and starts with a reason such as
	// ImagePullBackOff. It has no secret value, and is empty if those may not be read.
	Cause string
	// Failed says that it is not ready, and that waiting will not help.
	Failed bool
	// Paused says that this object is paused. See also [Summary.Paused].
	Paused bool
	// Shared says that the object is somebody else's, and only its declared fields are the set's.
	Shared bool
	// Held says why its delete is held, if it is.
	Held string
	// Added are the paths of the fields that were added with kubectl, such as ".data.extra".
	Added []string
}

// Object returns the object's name in the form Kind[.group]/[namespace/]name, which
// [Pause] and [Prune] take.
func (m Member) Object() string { return keyOf(m.Ref).String() }

// Inspect returns the status of one set. It fails if the set does not exist, or its
// record cannot be read.
//
// It lists the members anew in each call, with the rights to get and list. It needs
// no files, takes no lease and writes nothing, so it works beside any writer.
func Inspect(ctx context.Context, c *kube.Client, set Set) (Status, error) {
	s, err := manage.Inspect(ctx, (*conn.Conn)(c), set.engine())
	if err != nil {
		return Status{}, err
	}
	return statusOf(ctx, s)
}

func statusOf(ctx context.Context, s manage.Snapshot) (Status, error) {
	members, err := membersOf(ctx, s, new(lookup.NewAutoscalers(s.Conn)))
	if err != nil {
		return Status{}, err
	}
	explain(ctx, s, members)
	own := inventory.SetRecord{Set: s.Set, Record: s.Record}
	summary := summarize(ctx, s.Conn, own, projectsOf(ctx, s.Conn, []inventory.SetRecord{own}))
	summary.HeldCount = len(collections.Filter(members, func(m Member) bool { return m.Held != "" }))
	summary.MissingCount = len(collections.Filter(members, func(m Member) bool { return m.Missing })) + s.Record.MoreMissing
	return Status{
		Summary:  summary,
		Members:  members,
		Charts:   chartsOf(s.Record.Charts),
		Errors:   convert(s.Record.Problems(), newError),
		Warnings: convert(s.Listing.Warnings(s.Record.Scope), newError),
	}, nil
}

// membersOf returns the live and the absent members, sorted. Without scalers it leaves out [Member.Added].
func membersOf(ctx context.Context, s manage.Snapshot, scalers *lookup.Autoscalers) ([]Member, error) {
	members, err := liveMembers(ctx, s, scalers)
	known := sets.New[object.Key]()
	for _, member := range s.Members {
		known.Insert(member.Key)
	}
	members = append(members, absentMembers(s.Set, s.Record, known, s.Listing)...)
	slices.SortFunc(members, compareMembers)
	return members, err
}

func compareMembers(a, b Member) int {
	if a.Source != b.Source {
		return cmp.Compare(a.Source, b.Source)
	}
	return keyOf(a.Ref).Compare(keyOf(b.Ref))
}

// explain gives the live members that are not ready their causes.
func explain(ctx context.Context, s manage.Snapshot, members []Member) {
	live := map[object.Key]object.Ref{}
	for _, m := range s.Members {
		if !m.Terminating {
			live[m.Key] = m.Address()
		}
	}
	var unready []*Member
	var addresses []object.Ref
	for i, m := range members {
		if at, ok := live[keyOf(m.Ref)]; ok && !m.Ready {
			unready, addresses = append(unready, &members[i]), append(addresses, at)
		}
	}
	for i, cause := range lookup.Causes(ctx, s.Conn, addresses) {
		unready[i].Cause = cause
	}
}

func chartsOf(summaries map[string]release.Summary) (charts []Chart) {
	for _, id := range slices.Sorted(maps.Keys(summaries)) {
		namespace, name, _ := strings.Cut(id, "/")
		s := summaries[id]
		charts = append(charts, Chart{Namespace: namespace, Release: name, Name: s.Name, Version: s.Version, Source: s.Source, Revision: s.Revision, Succeeded: s.Succeeded})
	}
	return charts
}

// dueEvent returns the event for which a Job or a Pod has yet to succeed as a hook, or "".
func dueEvent(r inventory.Record, key object.Key) string {
	run := r.Ran[key.String()]
	if !run.IsHook() || run.Phase == hook.Idle || run.State == readiness.RunCompleted || !hook.Runs(key.GroupKind) {
		return ""
	}
	return string((&hook.Hook{Rollback: r.Pin != nil}).Occasion(run.Phase, run.Install))
}

func liveMembers(ctx context.Context, s manage.Snapshot, scalers *lookup.Autoscalers) ([]Member, error) {
	var members []Member
	holds := s.Record.Holds()
	for _, member := range s.Members {
		live, err := s.Decode(member)
		if err != nil {
			return nil, err
		}
		m, _ := liveMember(ctx, s.Conn, s.Set, s.Record, live, scalers)
		if hold := holds[member.ID]; hold != "" {
			m.Held = hold.Reason()
		}
		members = append(members, m)
	}
	return members, nil
}

// liveMember returns a member that exists, without its hold and its cause. final is false if its readiness
// may change while the object does not.
func liveMember(ctx context.Context, c *conn.Conn, set object.Set, record inventory.Record, live *object.Live, scalers *lookup.Autoscalers) (_ Member, final bool) {
	at := object.Ref{Resource: live.Resource, Namespace: live.Namespace, Name: live.Name}
	r, final := lookup.Readiness(ctx, c, readiness.Of(live), at, live.UID)
	if run := record.Ran[live.Key.String()]; run.UID == live.UID && run.State == readiness.RunCompleted {
		r = readiness.Status{Ready: true}
	}
	m := Member{
		Ref: newRef(live.Key, live.Resource.Version), Source: live.Annotations[object.AnnotationSource], UID: live.UID,
		Ready: r.AtRest(), Failed: r.Failed, Message: r.Reason, Paused: live.Paused(), Shared: object.IsShared(live),
	}
	if m.File, m.Hook = live.Annotations[object.AnnotationFile], dueEvent(record, live.Key); m.Hook != "" {
		if run := record.Ran[live.Key.String()]; !run.IsRunOf(live) {
			m.Ready, m.Failed, m.Message = false, false, "it has yet to run"
		} else if readiness.JobStatusOf(live).State == readiness.RunStarted {
			m.Ready, m.Message = false, "it has not ended"
		}
	} else if hook.Of(live.Annotations) != nil && !hook.Runs(live.Key.GroupKind) && live.Annotations[object.AnnotationReady] == "" {
		m.Ready, m.Failed, m.Message = true, false, ""
	}
	// The other fields of a shared object are its owner's.
	if !m.Shared && scalers != nil {
		m.Added = scalers.Without(ctx, live.Key, write.AddedByHand(live, live.Ownership(set.Manager()), nil))
	}
	if live.Terminating() {
		m.Message = "it " + live.Lingering()
	}
	// The message may be a controller's, which can quote any field.
	if m.Message != "" {
		m.Message = lookup.Masked(m.Message, sensitive.Of(live.Tree).Values(live.Tree))
	}
	return m, final
}

// absentMembers returns the objects that only the record knows of: those that were
// never created, and the Jobs that have not completed. It adds them to known, which has the live ones.
func absentMembers(set object.Set, record inventory.Record, known sets.Set[object.Key], listing cluster.Listing) []Member {
	var absent []Member
	add := func(key object.Key, version string, m Member) {
		if !known.Has(key) && listing.Unknown[key.GroupKind] == nil {
			known.Insert(key)
			m.Ref, m.Hook = newRef(key, version), dueEvent(record, key)
			absent = append(absent, m)
		}
	}
	for _, o := range record.Missing {
		key, _ := object.ParseKey(o.Object)
		add(key, o.Version, Member{Source: o.Source, Missing: true, Message: "it has not been created"})
	}
	for text, run := range record.Ran {
		key, _ := object.ParseKey(text)
		if !hook.Runs(key.GroupKind) {
			continue
		}
		switch run.State {
		case readiness.RunFailed, readiness.RunStarted:
			add(key, object.Jobs().Version, Member{Source: run.Source, Failed: run.State == readiness.RunFailed, Message: run.Readiness(set, key).Reason})
		case readiness.RunDue, readiness.RunCreating:
			add(key, object.Jobs().Version, Member{Source: run.Source, Missing: true, Message: "it has yet to run"})
		case readiness.RunCompleted:
		}
	}
	return absent
}
