package inventory

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/lease"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// IsRecordRefusal reports that the server has answered a write of the record with an error.
func IsRecordRefusal(err error) bool {
	return errors.Is(err, errRecordNotWritten) && apierr.Code(err) != 0 && !apierrors.IsConflict(err)
}

// ErrPaused says that the set was paused while it was being pruned.
var ErrPaused = errors.New("the set has been paused, so nothing more is deleted; tend resume undoes that")

// A Project is what pauses a set along with others.
type Project struct {
	Record object.Ref
	// Paused is what is known of that record. All its apps share it.
	Paused *atomic.Bool
}

// IsPaused is false for a nil project.
func (p *Project) IsPaused() bool { return p != nil && p.Paused.Load() }

// CheckNotPaused returns [ErrPaused] if the set or its project is paused. It asks the server, as a watch of
// the record may be behind, and most commands have none.
func (m *ConfigMap) CheckNotPaused(ctx context.Context) error {
	if err := m.checkNotPaused(ctx, object.RecordAddress(m.Set)); err != nil || m.Project == nil {
		return err
	}
	return m.checkNotPaused(ctx, m.Project.Record)
}

func (m *ConfigMap) checkNotPaused(ctx context.Context, at object.Ref) error {
	q := conn.Query{Resource: at.Resource, Namespace: at.Namespace, Fields: "metadata.name=" + at.Name, JSON: true, MetadataOnly: true}
	records, _, err := m.Conn.ListAll(ctx, q)
	if err != nil {
		return fmt.Errorf("read the record of the set: %w", err)
	} else if len(records) == 0 {
		return nil
	}
	record, err := object.Decode(q.Resource, records[0])
	if err == nil && record.Paused() {
		return ErrPaused
	}
	return err
}

// OtherRecords returns the records of the other sets in some namespaces, as far as they may be
// read.
func OtherRecords(ctx context.Context, c *cluster.Cluster, namespaces []string) ([]SetRecord, error) {
	var all []SetRecord
	for _, namespace := range namespaces {
		records, err := ListRecords(ctx, c.Conn, namespace)
		if err != nil && !apierr.IsRBACDenial(err) {
			return nil, err
		}
		all = append(all, collections.Filter(records, func(r SetRecord) bool { return r.Set != c.Set })...)
	}
	return all, nil
}

// A ConfigMap keeps the record of a set of files.
type ConfigMap struct {
	*cluster.Cluster
	Record Record
	// Unsaved says that Record has been edited in place, so that the next Save has to write.
	Unsaved bool
	// Project is nil for a set alone. While it is paused, so is Record.
	Project *Project
	// labelled says that the record itself has the pause label.
	labelled bool
}

// NewConfigMap returns the ConfigMap of a set, which it has yet to read.
func NewConfigMap(c *conn.Conn, set object.Set) (*ConfigMap, error) {
	if err := set.Validate(); err != nil {
		return nil, err
	}
	set = set.Resolved()
	return &ConfigMap{Cluster: cluster.New(c, set), Record: Record{Scope: cluster.NewScope(set)}}, nil
}

// Lease returns the lease that the one writer of a set holds.
func Lease(c *conn.Conn, set object.Set) *lease.Lease {
	return lease.New(c, set.Resolved().Namespace, set.Manager())
}

// Load brings m.Record up to the cache. If somebody has deleted the record, what was known of
// it stays, so that it is written again whole.
func (m *ConfigMap) Load(ctx context.Context) error {
	m.Cache.Ensure(ctx, m.RecordQuery())
	informer := m.Cache.Informers[m.RecordQuery()]
	if informer.Err != nil {
		m.Cache.Drop(m.RecordQuery())
		return fmt.Errorf("read the record of the set: %w", informer.Err)
	}
	item := informer.Get(m.Set.Namespace, m.Set.Manager())
	if item == nil {
		m.Record.Meta, m.labelled = wire.Meta{}, false
	} else if item.Meta != m.Record.Meta {
		return m.learnRecord(item.Object())
	}
	m.Record.Paused = m.labelled || m.Project.IsPaused()
	return nil
}

func (m *ConfigMap) learnRecord(raw wire.Object) error {
	r, err := decodeRecord(m.Set, raw)
	if err == nil {
		m.Record, m.Unsaved, m.labelled = r, false, r.Paused
		m.Record.Paused = r.Paused || m.Project.IsPaused()
		m.Cache.Informers[m.RecordQuery()].Wrote(raw)
	}
	return err
}

// Changes reports whether saving edit would write.
func (m *ConfigMap) Changes(edit func(*Record)) bool {
	edited := m.Record
	edit(&edited)
	return m.Unsaved || !m.Record.Exists() || !edited.sameAs(m.Record)
}

// Save writes the record as edit leaves it, unless that is as it was. edit
// gets a shallow copy, and again if somebody else has written in between.
func (m *ConfigMap) Save(ctx context.Context, edit func(*Record)) error {
	address := object.RecordAddress(m.Set)
	var err error
	for range cluster.MaxConflicts {
		if !m.Changes(edit) {
			return nil
		}
		edited := m.Record
		edit(&edited)
		expect := cluster.Absent()
		if m.Record.Exists() {
			expect = cluster.Preconditions{Version: m.Record.Meta.ResourceVersion}
		}
		var raw wire.Object
		if raw, err = m.Apply(ctx, address, edited.manifest(m.Set), expect, false); err == nil {
			return m.learnRecord(raw)
		}
		if !apierrors.IsConflict(err) {
			break
		}
		if raw, getErr := m.Conn.Get(ctx, address); getErr != nil {
			break
		} else if err := m.learnRecord(raw); err != nil {
			return err
		}
	}
	return fmt.Errorf("%w: %w", errRecordNotWritten, err)
}

var errRecordNotWritten = errors.New("write the record of the set")

// DeleteRecord deletes the record, unless somebody has written it since it was read, and reports whether it is gone.
// left says that the set is an app that has left its project. A sync loop and tend prune may both be clearing
// that, so such a write is then no error, and the record stays for whoever looks next.
func (m *ConfigMap) DeleteRecord(ctx context.Context, left bool) (gone bool, _ error) {
	address := object.RecordAddress(m.Set)
	_, err := m.Conn.Delete(ctx, address, conn.DeleteOptions{UID: m.Record.Meta.UID, ResourceVersion: m.Record.Meta.ResourceVersion})
	if apierrors.IsConflict(err) {
		// The other writer may have gone on to delete it.
		if _, again := m.Conn.Get(ctx, address); apierrors.IsNotFound(again) || left {
			return apierrors.IsNotFound(again), nil
		}
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return false, fmt.Errorf("delete the record of the set: %w", err)
	}
	return true, nil
}

// A SetRecord is a record as a list finds it. It is empty if it is damaged.
type SetRecord struct {
	Record
	Set    object.Set
	Damage error
}

// ListRecords returns the records of a namespace or, if that is empty, of all.
func ListRecords(ctx context.Context, c *conn.Conn, namespace string) ([]SetRecord, error) {
	records, _, err := c.ListAll(ctx, conn.Query{Resource: object.RecordAddress(object.Set{}).Resource, Namespace: namespace, Labels: object.LabelSetID, JSON: true})
	if err != nil {
		return nil, err
	}
	var all []SetRecord
	for _, raw := range records {
		if r, ours := Decode(raw); ours {
			all = append(all, r)
		}
	}
	return all, nil
}

// Decode returns what a ConfigMap with the label of a record says, and reports whether it is one.
// Any other is kubectl's, or a copy that a controller has made.
func Decode(raw wire.Object) (_ SetRecord, ours bool) {
	name, ours := strings.CutPrefix(raw.Name, object.ManagerPrefix)
	set := object.Set{Name: name, Namespace: raw.Namespace}
	r, err := decodeRecord(set, raw)
	return SetRecord{r, set, err}, ours && !errors.Is(err, errForeignRecord)
}
