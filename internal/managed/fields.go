package managed

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kubetend/tend/internal/fields"
)

// An Entry is one entry of managedFields.
type Entry = metav1.ManagedFieldsEntry

// Fields are an object's managedFields, seen by one manager that applies. Its
// methods call that manager "we".
//
// The server removes a field when the last manager that applied it applies
// without it. So to take a field into our entry and then apply removes it, and
// to yield a field and then apply leaves it as it is.
type Fields struct {
	owners []*owner // ours first, even if the object has no such entry
	union  *fieldpath.Set
	edited bool
}

// An owner is one entry, with its fields parsed.
type owner struct {
	Entry
	set *fieldpath.Set // parsed on demand
}

// fields takes a set that cannot be parsed for an empty one, as the server does.
func (o *owner) fields() *fieldpath.Set {
	if o.set == nil {
		o.set = fieldpath.NewSet()
		if o.FieldsV1 != nil && o.set.FromJSON(o.FieldsV1.GetRawReader()) != nil {
			o.set = fieldpath.NewSet()
		}
	}
	return o.set
}

func newOwner(manager, apiVersion string) *owner {
	return &owner{Entry: Entry{
		Manager: manager, Operation: metav1.ManagedFieldsOperationApply, APIVersion: apiVersion, FieldsType: "FieldsV1",
	}}
}

// NewFields reads entries for a manager that applies in apiVersion.
func NewFields(entries []Entry, manager, apiVersion string) *Fields {
	ours := newOwner(manager, apiVersion)
	m := &Fields{owners: []*owner{ours}}
	for _, e := range entries {
		if e.Manager == manager && e.Operation == metav1.ManagedFieldsOperationApply && e.Subresource == "" {
			ours.Entry = e
		} else {
			m.owners = append(m.owners, &owner{Entry: e})
		}
	}
	return m
}

func (m *Fields) ours() node { return node{below: m.owners[0].fields()} }

// anyones returns the fields that had any owner before any edit.
func (m *Fields) anyones() node {
	if m.union == nil {
		m.union = m.owners[0].fields().Union(m.Others(anyEntry))
	}
	return node{below: m.union}
}

// Others returns the fields of the entries that from picks, never ours.
func (m *Fields) Others(from func(Entry) bool) *fieldpath.Set {
	set := fieldpath.NewSet()
	for _, o := range m.owners[1:] {
		if from(o.Entry) {
			set = set.Union(o.fields())
		}
	}
	return set
}

// Applied reports whether we own any field.
func (m *Fields) Applied() bool { return !m.owners[0].fields().Empty() }

// Owns reports whether we own the field at path, or any below it.
func (m *Fields) Owns(path fieldpath.Path) bool { return m.ours().at(path).present() }

// Has reports whether we own the very field at path.
func (m *Fields) Has(path fieldpath.Path) bool { return m.ours().at(path).member }

// OwnsWhole reports whether we own the field at path as one value, and not part by part.
func (m *Fields) OwnsWhole(path fieldpath.Path) bool { return m.ours().at(path).leaf() }

// Owners returns the other managers that own the field at path, one below it,
// or a list or map that holds it and is owned as a whole.
func (m *Fields) Owners(path fieldpath.Path) []string {
	var names []string
	for _, o := range m.owners[1:] {
		n := node{below: o.fields()}
		for _, e := range path {
			if !n.leaf() {
				n = n.child(e)
			}
		}
		if n.present() && !slices.Contains(names, o.Manager) {
			names = append(names, o.Manager)
		}
	}
	return names
}

// Take moves into our entry the fields that pick chooses, from the entries that
// from chooses.
func (m *Fields) Take(from func(Entry) bool, pick func(fieldpath.Path) bool) {
	for _, o := range m.owners[1:] {
		if !from(o.Entry) {
			continue
		}
		if taken := filter(o.fields(), pick); !taken.Empty() {
			m.replace(o, o.fields().Difference(taken))
			m.replace(m.owners[0], m.owners[0].fields().Union(taken))
		}
	}
}

// Seize makes us the only owner of the field at path, and of those below it.
func (m *Fields) Seize(path fieldpath.Path) {
	m.Take(anyEntry, func(p fieldpath.Path) bool { return fields.HasPrefix(p, path) })
	if !m.Owns(path) {
		m.replace(m.owners[0], m.owners[0].fields().Union(fieldpath.NewSet(path)))
	}
}

// Yield hands what we own at and below paths to the manager keeper, and takes from
// that one whatever else it had. The keeper also gets a share in the maps that
// hold those fields, or they would go with the map when we leave that out.
func (m *Fields) Yield(paths []fieldpath.Path, keeper string) {
	ours := m.owners[0]
	i := slices.IndexFunc(m.owners, func(o *owner) bool { return o.Manager == keeper })
	if i < 0 && len(paths) == 0 {
		return
	} else if i < 0 {
		i, m.owners = len(m.owners), append(m.owners, newOwner(keeper, ours.APIVersion))
	}
	yielded := func(p fieldpath.Path) bool { return fields.Within(p, paths) }
	holds := func(p fieldpath.Path) bool {
		return slices.ContainsFunc(paths, func(inner fieldpath.Path) bool {
			inList := func(e fieldpath.PathElement) bool { return e.FieldName == nil }
			return fields.HasPrefix(inner, p) && !slices.ContainsFunc(inner[len(p)-1:], inList)
		})
	}
	both := ours.fields().Union(m.owners[i].fields())
	m.replace(m.owners[i], filter(both, func(p fieldpath.Path) bool { return yielded(p) || holds(p) }))
	m.replace(ours, filter(ours.fields(), func(p fieldpath.Path) bool { return !yielded(p) }))
}

// Ours returns the fields that we own, which must not be changed.
func (m *Fields) Ours() *fieldpath.Set { return m.owners[0].fields() }

// Share gives the manager keeper a share in exactly those of some fields that are ours, so that
// they stay when we apply without them.
func (m *Fields) Share(shared *fieldpath.Set, keeper string) {
	i := slices.IndexFunc(m.owners, func(o *owner) bool { return o.Manager == keeper })
	if i < 0 {
		i, m.owners = len(m.owners), append(m.owners, newOwner(keeper, m.owners[0].APIVersion))
	}
	m.replace(m.owners[i], m.owners[i].fields().Union(shared.Intersection(m.Ours())))
}

// Rename gives another manager's name to the entries that from chooses.
func (m *Fields) Rename(from func(Entry) bool, manager string) {
	for _, o := range m.owners[1:] {
		if from(o.Entry) {
			o.Manager, m.edited = manager, true
		}
	}
}

// Drop removes the fields that pick chooses from the entries that from chooses.
// They stay in the object.
func (m *Fields) Drop(from func(Entry) bool, pick func(fieldpath.Path) bool) {
	for _, o := range m.owners[1:] {
		if from(o.Entry) {
			m.replace(o, o.fields().Difference(filter(o.fields(), pick)))
		}
	}
}

// Every picks all fields.
func Every(fieldpath.Path) bool { return true }

func anyEntry(Entry) bool { return true }

// Relabel gives apiVersion to the entries whose version is gone.
func (m *Fields) Relabel(gone func(apiVersion string) bool, apiVersion string) {
	for _, o := range m.owners {
		if gone(o.APIVersion) {
			o.APIVersion, m.edited = apiVersion, true
		}
	}
}

func (m *Fields) replace(o *owner, set *fieldpath.Set) {
	if !set.Equals(o.fields()) {
		m.anyones() // the shape of the object outlasts the edit
		o.set, m.edited = set, true
	}
}

// Edited reports whether the entries differ from those that were read.
func (m *Fields) Edited() bool { return m.edited }

// Entries returns the managedFields to write, with all edits.
func (m *Fields) Entries() ([]Entry, error) {
	entries := []Entry{}
	for _, o := range m.owners {
		if o.fields().Empty() {
			continue
		}
		raw, err := o.fields().ToJSON()
		if err != nil {
			return nil, fmt.Errorf("encode the fields of manager %q: %w", o.Manager, err)
		}
		e := o.Entry
		e.FieldsV1 = metav1.NewFieldsV1(string(raw))
		entries = append(entries, e)
	}
	return entries, nil
}

// Added returns the outermost fields that the entries chosen by from own, and
// of which we own nothing.
func (m *Fields) Added(from func(Entry) bool, pick func(fieldpath.Path) bool) []fieldpath.Path {
	var added []fieldpath.Path
	for path := range filter(m.Others(from), pick).All() {
		if !m.Owns(path) && !fields.Within(path, added) {
			added = append(added, path.Copy())
		}
	}
	return added
}

func filter(set *fieldpath.Set, keep func(fieldpath.Path) bool) *fieldpath.Set {
	kept := fieldpath.NewSet()
	for path := range set.All() {
		if keep(path) {
			kept.Insert(path.Copy())
		}
	}
	return kept
}
