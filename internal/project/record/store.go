package record

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/engine/cluster"
	"github.com/kubetend/tend/internal/engine/inventory"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/wire"
)

// manager writes the records of all projects.
const manager = "tend"

// A Store reads and writes the record of one project. It is for one goroutine at a time.
type Store struct {
	conn *conn.Conn
	Ref
	// Record is as it was last read or written.
	Record Record
}

// Open reads the record of a project, which need not exist.
func Open(ctx context.Context, c *conn.Conn, ref Ref) (*Store, error) {
	s := &Store{conn: c, Ref: ref}
	return s, s.Load(ctx)
}

// Load reads the record again. If somebody has deleted it, what was known stays, so that it is written again whole.
func (s *Store) Load(ctx context.Context) error {
	raw, err := s.conn.Get(ctx, s.Address())
	if apierrors.IsNotFound(err) {
		s.Record.Meta, s.Record.Paused = wire.Meta{}, false
		return nil
	} else if err != nil {
		return fmt.Errorf("read the record of the project: %w", err)
	}
	return s.learn(raw)
}

// CatchUp takes in the record as a watch has shown it, unless the store has that version or a later one.
func (s *Store) CatchUp(ctx context.Context, watched Record) error {
	if watched.Meta == s.Record.Meta {
		return nil
	}
	order, err := resourceversion.CompareResourceVersion(watched.Meta.ResourceVersion, s.Record.Meta.ResourceVersion)
	if err != nil {
		// One of the two is of a time without a record, and only the server can tell which is the later.
		return s.Load(ctx)
	} else if order > 0 {
		s.Record = watched
	}
	return nil
}

func (s *Store) learn(raw wire.Object) error {
	r, err := Decode(s.Ref, raw)
	if err == nil {
		s.Record = r
	}
	return err
}

// Pause returns what the apps need to heed a pause of the project, as the record was last read.
func (s *Store) Pause() *inventory.Project {
	p := &inventory.Project{Record: s.Address(), Paused: &atomic.Bool{}}
	p.Paused.Store(s.Record.Paused)
	return p
}

// Changes reports whether saving edit would write.
func (s *Store) Changes(edit func(*State)) bool {
	edited := s.Record.State
	edit(&edited)
	return !s.Record.Exists() || !edited.Equal(s.Record.State)
}

// Save writes the record as edit leaves it, unless that is as it was. edit gets a shallow copy, and
// again if somebody else has written in between.
func (s *Store) Save(ctx context.Context, edit func(*State)) error {
	for range cluster.MaxConflicts {
		edited, expect := s.Record.State, cluster.Absent()
		if edit(&edited); s.Record.Exists() {
			if edited.Equal(s.Record.State) {
				return nil
			}
			expect = cluster.Preconditions{Version: s.Record.Meta.ResourceVersion}
		}
		raw, err := s.conn.Patch(ctx, s.Address(), types.ApplyPatchType, fields.Encode(expect.On(s.manifest(edited))), conn.WriteOptions{Manager: manager})
		if err == nil {
			return s.learn(raw)
		} else if !apierrors.IsConflict(err) {
			return fmt.Errorf("write the record of the project: %w", err)
		}
		if err := s.Load(ctx); err != nil {
			return err
		}
	}
	return fmt.Errorf("write the record of the project: %w", apierr.ErrChanged)
}

func (s *Store) manifest(state State) fields.Tree {
	return fields.Tree{
		"apiVersion": "v1",
		"kind":       "ConfigMap",
		"metadata": fields.Tree{
			"namespace":   s.Namespace,
			"name":        s.Key().Name,
			"labels":      fields.Tree{LabelProject: s.Name},
			"annotations": fields.Tree{object.AnnotationTooling: object.ToolingV2},
		},
		"data": fields.Tree{object.StateKey: inventory.Compact(fields.Encode(state))},
	}
}

// ErrUnusable is in the error for a ConfigMap that has been read, and cannot serve as the record.
var ErrUnusable = errors.New("where the project is recorded")

// Decode returns the record of a project as the server has sent it.
func Decode(ref Ref, raw wire.Object) (Record, error) {
	live, err := object.Decode(ref.Address().Resource, raw)
	if err != nil {
		return Record{}, err
	}
	fail := func(why string) (Record, error) {
		return Record{}, fmt.Errorf("%s, %w, %s", ref.Key().Title(), ErrUnusable, why)
	}
	switch tool := live.Annotations[object.AnnotationTooling]; {
	case live.Labels[LabelProject] != ref.Name || !strings.HasPrefix(tool, "tend/"):
		return fail("exists and is not tend's; choose another name for the project")
	case tool != object.ToolingV2:
		return fail("was written by a newer tend; upgrade this one")
	}
	r := Record{Meta: raw.Meta, Paused: live.Paused()}
	plain, err := inventory.Expand(fields.String(live.Tree, "data", object.StateKey))
	if err != nil || json.Unmarshal(plain, &r.State) != nil {
		return fail("is damaged; restore it, or delete it, and the next run will write it anew without its history and the apps that have left")
	}
	return r, nil
}
