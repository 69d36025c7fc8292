package view

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	k8sfields "k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/cause"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/deployers"
	"github.com/kubetend/tend/internal/diff"
	"github.com/kubetend/tend/internal/engine/lookup"
	"github.com/kubetend/tend/internal/feeds"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/managed"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/sensitive"
	"github.com/kubetend/tend/internal/ui/owned"
	"github.com/kubetend/tend/internal/words"
)

// These bound an object's page.
const maxEvents, maxYAMLLines, maxEditPaths = 30, 3000, 12

// An Object is a member, or something that a controller has made for one.
type Object struct {
	Kind, Namespace, Name string
	State                 State
	// Why says why it is not ready, and Place where it is declared.
	Why, Place string
	// Owner is the member above it, if it is none itself.
	Owner      Link
	Created    time.Time
	Held       string
	Loss       Loss
	Conditions []Condition
	Events     []Event
	// EventsUnseen says why there are no events, if that is because they cannot be read.
	EventsUnseen string
	// EventsLoading says that they have yet to be listed.
	EventsLoading bool
	Edits         []Edit
	Added         []string
	Below         []ObjectRow
	YAML          []string
	// YAMLNote says what has been left out of the YAML.
	YAMLNote string
	Log      *Log
	Commands []Command
}

// A Condition is one of an object's status.
type Condition struct {
	Type, Status, Reason, Message string
	Since                         time.Time
}

// An Event is one that the cluster has of an object.
type Event struct {
	ID, Reason, Message string
	Warning             bool
	Count               int32
	Last                time.Time
}

// An Edit is what one tool has set by hand.
type Edit struct {
	Manager string
	Time    time.Time
	Paths   string
}

// A secrecy is what must not be shown of an object, or of what is made from it.
type secrecy struct {
	// guarded says that it has secret values at all. Others than those that it has now may then be anywhere.
	guarded bool
	values  []string
}

// secrecyOf returns that of a member, and of any objects below it, which may have marks of their own.
func secrecyOf(objects ...*object.Live) (s secrecy) {
	for _, o := range objects {
		paths := sensitive.Of(o.Tree)
		s.guarded, s.values = s.guarded || len(paths) > 0 || object.IsSecret(o.Key.GroupKind), append(s.values, lookup.SecretsOf(o.Key.GroupKind, o.Tree)...)
	}
	return s
}

func (s secrecy) mask(text string) string { return words.Escape(lookup.Masked(text, s.values)) }

// Object returns the page of an object, which is named as tend status does.
func (s *Site) Object(ctx context.Context, in string, set apply.Set, name string, query url.Values) Page {
	key, keyErr := object.ParseKey(name)
	page := s.newPage(cmp.Or(key.Name, name))
	c, d, ok := s.detail(ctx, in, set, &page)
	if c != nil {
		page.Trail = []Link{{set.Name, s.setURL(c, set)}}
	}
	if !ok {
		return page
	}
	family := c.familyOf(ctx, &page, []object.Key{key})
	member, below := findMember(d.Members, key, nil)
	if member == nil {
		// Only the workloads between a custom resource and its pods need more watches.
		family = c.familyOf(ctx, &page, ownersIn(d.Members, key.Namespace))
		member, below = findMember(d.Members, key, &family)
	}
	if member == nil || keyErr != nil {
		if len(page.Notices) > 0 {
			page.Missing = name + " is not among the objects of the set " + set.Name + " that can be read."
		} else if !page.Loading {
			page.Missing = "The set " + set.Name + " has no " + name + ". It may have been deleted."
		}
		return page
	}
	page.Object = s.describeObject(ctx, &page, objectView{c, d, *member, below, family}, query)
	return page
}

// ownersIn returns a key for each kind of member in a namespace.
func ownersIn(members []apply.Member, namespace string) []object.Key {
	kinds := sets.New[object.Key]()
	for _, m := range members {
		if m.Namespace == namespace {
			kinds.Insert(object.Key{GroupKind: m.Kind.GroupKind(), Namespace: namespace})
		}
	}
	return kinds.UnsortedList()
}

// findMember returns the member of a key or, given a family, the one above it. No page shows any other object.
func findMember(members []apply.Member, key object.Key, family *owned.Family) (member *apply.Member, below *owned.Object) {
	is := func(m apply.Member) bool { return keyOf(m) == key }
	if family != nil {
		var above []types.UID
		below, above = family.Find(key)
		is = func(m apply.Member) bool { return slices.Contains(above, m.UID) }
	}
	if i := slices.IndexFunc(members, is); i >= 0 {
		return &members[i], below
	}
	return nil, nil
}

// An objectView is what an object's page is made from. below is nil if the object is the member itself.
type objectView struct {
	*Cluster
	detail apply.Detail
	member apply.Member
	below  *owned.Object
	family owned.Family
}

func (s *Site) describeObject(ctx context.Context, page *Page, v objectView, query url.Values) *Object {
	m, set, r := v.member, v.detail.Set, v.pool.Read(ctx)
	o := &Object{Kind: m.Kind.Kind, Namespace: m.Namespace, Name: m.Name, State: stateOfMember(m), Place: v.placeOf(set, m)}
	if v.below == nil {
		o.Held, o.Loss, o.Added, o.Commands = m.Held, lossOf(v.detail, m), m.Added, v.commandsOf(m)
		if !m.Ready {
			o.Why = v.vetted(strings.TrimSuffix(m.Message+"; "+m.Cause, "; "))
		}
	} else {
		o.Kind, o.Name, o.State = v.below.Kind, v.below.Name, stateOfOwned(v.below)
		o.Owner = Link{keyOf(m).Title(), s.objectURL(v.Cluster, set, keyOf(m))}
	}
	live, err := v.fetch(r)
	if errors.Is(err, feeds.ErrLoading) {
		page.Loading = true
	} else if err != nil {
		page.notice(v.describe(keyOf(m).Title(), err))
	}
	if live == nil {
		return o
	}
	secrets := secrecyOf(live)
	derived := v.below != nil && secrets.guarded
	if v.below != nil {
		member := live
		if live, err = object.Decode(v.below.Resource, v.below.Item.Object()); err != nil {
			return o
		}
		if secrets = secrecyOf(member, live); !v.below.Ready {
			o.Why = secrets.mask(v.below.Summary)
		}
	}
	o.Created, o.Conditions, o.Edits = live.CreationTimestamp.Time, conditionsOf(live, secrets), editsOf(live)
	o.Below = s.appendBelow(nil, v.Cluster, set, v.family, live.UID, ObjectRow{Depth: -1})
	v.addEvents(r, o, live, secrets)
	page.Loading = page.Loading || o.EventsLoading
	if live.Key.GroupKind == object.CoreKind("Pod") {
		o.Log = v.logOf(live, query.Get("container"), secrets)
	}
	o.YAML, o.YAMLNote = yamlOf(live, derived)
	if len(page.Stale) == 0 {
		page.noteStale(v.Cluster, r.Staleness)
	}
	return o
}

// fetch returns the member as it is now, or nil.
func (v objectView) fetch(r *feeds.Reading) (*object.Live, error) {
	served := (*conn.Conn)(v.Client).LatestCatalog()
	if v.member.UID == "" || served == nil {
		return nil, nil
	}
	resource, err := served.Resource(v.member.Kind)
	if err != nil {
		return nil, err
	}
	q := conn.Query{Resource: resource, Namespace: v.member.Namespace, Fields: k8sfields.OneTermEqualSelector("metadata.name", v.member.Name).String()}
	item, err := r.Get(q, v.member.Namespace, v.member.Name)
	if item == nil {
		return nil, err
	}
	return object.Decode(resource, item.Object())
}

func (v objectView) commandsOf(m apply.Member) []Command {
	switch set := v.detail.Set; {
	case m.Held != "":
		return []Command{v.command("Delete it, once confirmed", "prune", set, m.Object())}
	case m.Paused:
		return []Command{v.command("It is paused", "resume", set, m.Object())}
	case m.Failed && object.IsJob(m.Kind.GroupKind()):
		return []Command{v.command("Run it again", "rerun", set, m.Object()), v.command("Accept it as completed", "rerun", set, m.Object(), "--done")}
	case m.Missing:
		return nil
	default:
		return []Command{v.command("Keep changes by hand for now", "pause", set, m.Object())}
	}
}

func conditionsOf(live *object.Live, secrets secrecy) (conditions []Condition) {
	for _, c := range fields.Maps(live.Tree, "status", "conditions") {
		since, _ := time.Parse(time.RFC3339, fields.String(c, "lastTransitionTime")) // It may have none.
		condition := Condition{Type: fields.String(c, "type"), Status: fields.String(c, "status"), Reason: secrets.mask(fields.String(c, "reason")), Since: since}
		if !secrets.guarded {
			condition.Message = words.Clipped(fields.String(c, "message"))
		}
		conditions = append(conditions, condition)
	}
	return conditions[:min(len(conditions), maxEvents)]
}

func editsOf(live *object.Live) (edits []Edit) {
	for _, entry := range collections.Filter(live.ManagedFields, deployers.IsHandEdit) {
		var paths []string
		for path := range live.Ownership("").Others(func(e managed.Entry) bool { return e.Manager == entry.Manager && e.Subresource == entry.Subresource }).Leaves().All() {
			paths = append(paths, path.String())
		}
		if slices.Sort(paths); len(paths) > maxEditPaths {
			paths = append(paths[:maxEditPaths], fmt.Sprintf("and %d more", len(paths)-maxEditPaths))
		}
		edit := Edit{Manager: entry.Manager, Paths: lookup.Masked(strings.Join(paths, ", "), sensitive.Of(live.Tree).Values(live.Tree))}
		if entry.Time != nil {
			edit.Time = entry.Time.Time
		}
		edits = append(edits, edit)
	}
	return edits
}

func (v objectView) addEvents(r *feeds.Reading, o *Object, live *object.Live, secrets secrecy) {
	items, err := r.Items(conn.Query{
		Resource: object.CoreResource("events", "Event", true), Namespace: cmp.Or(live.Namespace, metav1.NamespaceDefault), Fields: "involvedObject.uid=" + string(live.UID),
	})
	if o.EventsLoading = errors.Is(err, feeds.ErrLoading); err != nil && !o.EventsLoading {
		o.EventsUnseen = v.describe("its events", err)
	}
	for _, item := range items {
		var e corev1.Event
		if json.Unmarshal(item.Object().Data, &e) != nil {
			continue
		}
		if secrets.guarded {
			e.Message = cause.Harmless(e.Message)
		}
		o.Events = append(o.Events, Event{e.Name, secrets.mask(e.Reason), words.Clipped(secrets.mask(e.Message)), e.Type == corev1.EventTypeWarning, e.Count, cause.LastSeen(e)})
	}
	slices.SortFunc(o.Events, func(a, b Event) int { return cmp.Or(b.Last.Compare(a.Last), cmp.Compare(b.ID, a.ID)) })
	o.Events = o.Events[:min(len(o.Events), maxEvents)]
}

// yamlOf returns an object without its bookkeeping and its secret values. derived says that a controller has made
// it from an object with such values, and nothing tells where in it those are.
func yamlOf(live *object.Live, derived bool) (lines []string, note string) {
	tree := fields.Without(live.Tree, []fields.Pointer{{"metadata", "managedFields"}, object.AnnotationPath(corev1.LastAppliedConfigAnnotation)})
	switch tree = runtime.DeepCopyJSON(tree); {
	case derived:
		tree = fields.Tree{"apiVersion": tree["apiVersion"], "kind": tree["kind"], "metadata": fields.Tree{"name": live.Name, "namespace": live.Namespace, "uid": string(live.UID)}}
		note = "The rest is left out, as it is made from an object with secret values."
	case len(sensitive.Of(tree)) > 0:
		delete(tree, "status")
		note = "Secret values are masked, and the status is left out, as it may repeat them."
	case object.IsSecret(live.Key.GroupKind):
		note = "Secret values are masked."
	}
	diff.Mask(live.Key.GroupKind, nil, tree, nil)
	text, _ := yaml.JSONToYAML(fields.Encode(tree)) // All JSON is YAML.
	for line := range strings.Lines(string(text)) {
		if len(lines) == maxYAMLLines {
			return lines, strings.TrimSpace(fmt.Sprintf("%s Only the first %d lines are shown.", note, maxYAMLLines))
		}
		lines = append(lines, words.Clipped(strings.TrimSuffix(line, "\n")))
	}
	return lines, note
}
