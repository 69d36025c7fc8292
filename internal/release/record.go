// Package release has what tend keeps of a chart between runs, and the terms in which the engine
// asks for one to be rendered. It does not import Helm, so neither does the engine.
package release

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/hook"
	"github.com/kubetend/tend/internal/object"
)

const (
	// format is the version of [Record].
	format = 1
	// recordKey is the key of the Secret's data.
	recordKey = "record"
	// maxSize is what a Secret holds, and maxInflated bounds the memory that a record can claim.
	maxSize, maxInflated = 1000 << 10, 32 << 20
)

// A Summary is what the record of the set says of a chart. Anyone who may view the set may read that.
type Summary struct {
	Name     string `json:"name"`
	Version  string `json:"version"`
	Source   string `json:"source,omitempty"`
	Revision int    `json:"revision"`
	// Since is when the revision was first rendered.
	Since time.Time `json:"since"`
	// Install says that the revision is rendered as an install, and Succeeded that it has been rolled out.
	Install   bool `json:"install,omitempty"`
	Succeeded bool `json:"succeeded,omitempty"`
}

// A Record is what makes the next render of a chart equal the last. It has keys and passwords, so
// it is stored in a Secret, which is a member of the set.
type Record struct {
	Format   int  `json:"format"`
	Revision int  `json:"revision"`
	Install  bool `json:"install,omitempty"`
	// Inputs is the digest of the chart and the values of this revision.
	Inputs string `json:"inputs"`
	// HasValues says that it is a chart from the command line, and was given values.
	HasValues bool `json:"hasValues,omitempty"`
	// Now is the time that the templates of this revision see.
	Now time.Time `json:"now"`
	// Generated has the results of the functions that differ from call to call.
	Generated map[string]Generated `json:"generated,omitempty"`
	// Secrets has, by NAMESPACE/NAME, the data of the chart's Secrets that it looks up, or that have a
	// generated value. It stands in for one that somebody has deleted.
	Secrets map[string]fields.Tree `json:"secrets,omitempty"`
	// Rotated has, by NAMESPACE/NAME, the resource version of each Secret whose values a rotation replaces.
	Rotated map[string]string `json:"rotated,omitempty"`
	// Absent are the keys of objects that the chart looks up, and that this revision has had to create.
	// What it renders only in their absence is a part of the revision.
	Absent []string `json:"absent,omitempty"`
	Pins   []Pin    `json:"pins,omitempty"`
	// Sensitive has, by key, the sensitive paths of each object in the output with the digest Output. Both
	// only spare a run of the templates.
	Output    string            `json:"output,omitempty"`
	Sensitive map[string]string `json:"sensitive,omitempty"`
	// Objects are the keys of its objects, and DeleteHooks the manifests to run around their deletes.
	Objects     []string          `json:"objects,omitempty"`
	DeleteHooks []json.RawMessage `json:"deleteHooks,omitempty"`

	// Uninstall is from [AnnotationUninstall].
	Uninstall Stage `json:"-"`
	// stored is the record as it was read, and plain that inflated.
	stored string
	plain  []byte
}

// Trigger tells the revision from any other, also of an earlier install.
func (r *Record) Trigger() string { return fmt.Sprintf("%d-%d", r.Revision, r.Now.Unix()) }

// A Generated is the result of one call.
type Generated struct {
	// Value is the result, or a certificate. Key is that of a certificate, if it is known.
	Value string `json:"value"`
	Key   string `json:"key,omitempty"`
	// Issuer is the digest of the certificate that was asked to sign it.
	Issuer string `json:"issuer,omitempty"`
	// Place is the key of a Secret in which it has landed, as NAMESPACE/NAME/KEY.
	Place string `json:"place,omitempty"`
}

// A Pin keeps a live value that no render can reproduce, for as long as the render gives the same for it.
type Pin struct {
	Object   string         `json:"object"`
	Path     fields.Pointer `json:"path"`
	Live     any            `json:"live"`
	Rendered any            `json:"rendered"`
}

// AnnotationUninstall is on the record of a chart whose objects are being deleted, or have been.
const AnnotationUninstall = object.Prefix + "uninstall"

// A Stage says how far an uninstall is. It is empty before one.
type Stage string

// The first stage and the last. Between them are those of [StageAfter].
const (
	UninstallBegun Stage = "begun"
	UninstallDone  Stage = "done"
)

// StageAfter returns the stage at which the hooks of an event have succeeded.
func StageAfter(event hook.Event) Stage { return Stage("after-" + event) }

// Reached reports whether an uninstall is at a stage, or beyond it.
func (s Stage) Reached(stage Stage) bool {
	order := []Stage{UninstallBegun, StageAfter(hook.PreDelete), StageAfter(hook.PostDelete), UninstallDone}
	return slices.Index(order, s) >= slices.Index(order, stage)
}

// Passed reports whether the hooks of an event have succeeded.
func (s Stage) Passed(event hook.Event) bool { return s.Reached(StageAfter(event)) }

// UnderWay reports whether an uninstall has begun, and is not done.
func (s Stage) UnderWay() bool { return s != "" && s != UninstallDone }

// ID returns the [object.AnnotationChart] of a chart's objects.
func ID(set object.Set, c *chartspec.Chart) string {
	return c.Key(set).Namespace + "/" + c.ReleaseName(set)
}

// Address returns where the record of a release is: beside that of its set, whose namespace exists
// before any of the chart's objects do.
func Address(set object.Set, id string) object.Ref {
	name := set.Manager() + "." + strings.ReplaceAll(id, "/", ".")
	return object.Ref{Resource: object.CoreResource("secrets", object.KindSecret, true), Namespace: set.Namespace, Name: name}
}

// Decode reads a record from its Secret.
func Decode(secret fields.Tree) (*Record, error) {
	r := &Record{
		stored:    fields.String(secret, "data", recordKey),
		Uninstall: Stage(fields.String(secret, object.AnnotationPath(AnnotationUninstall)...)),
	}
	inflated, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(r.stored)))
	if err == nil {
		r.plain, err = io.ReadAll(io.LimitReader(inflated, maxInflated))
	}
	switch {
	case err != nil || json.Unmarshal(r.plain, r) != nil || r.Format == 0:
		return nil, errors.New("it is damaged; restore it, or delete it, and the live passwords are kept all the same")
	case r.Format > format:
		return nil, errors.New("it was written by a newer tend; upgrade this one")
	}
	return r, nil
}

// Manifest returns the Secret of a record. If that says the same as previous, which may be nil, it
// has the same bytes, however another release compresses.
func (r *Record) Manifest(at object.Ref, previous *Record) (_ fields.Tree, err error) {
	r.Format = format
	if r.plain, err = json.Marshal(r); err != nil {
		return nil, err
	}
	if previous != nil && r.saysTheSameAs(previous) {
		r.stored, r.plain, r.Output, r.Sensitive = previous.stored, previous.plain, previous.Output, previous.Sensitive
	} else {
		var buffer bytes.Buffer
		w := gzip.NewWriter(&buffer)
		_, _ = w.Write(r.plain) // a buffer takes everything
		if _ = w.Close(); buffer.Len() > maxSize {
			return nil, fmt.Errorf("its generated values and delete hooks take %d KiB, and its record holds %d KiB", buffer.Len()>>10, maxSize>>10)
		}
		r.stored = base64.StdEncoding.EncodeToString(buffer.Bytes())
	}
	return fields.Tree{
		"apiVersion": "v1", "kind": object.KindSecret, "type": object.ChartRecordType,
		"metadata": fields.Tree{"namespace": at.Namespace, "name": at.Name},
		"data":     fields.Tree{recordKey: r.stored},
	}, nil
}

// saysTheSameAs leaves aside what only spares a run, as that is not worth a write.
func (r *Record) saysTheSameAs(previous *Record) bool {
	if bytes.Equal(r.plain, previous.plain) {
		return true
	}
	other := *r
	other.Output, other.Sensitive = previous.Output, previous.Sensitive
	plain, err := json.Marshal(other)
	return err == nil && bytes.Equal(plain, previous.plain)
}
