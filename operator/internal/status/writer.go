package status

import (
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/apierr"
	"github.com/kubetend/tend/internal/children/parents"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/operator/internal/call"
)

// The fields of a status that tend keeps.
const (
	fieldConditions = "conditions"
	fieldObserved   = "observedGeneration"
)

// A Writer writes the status of the parents of one kind. It is safe for concurrent use.
type Writer struct {
	// Subresource says that the kind has one for its status. Without it nothing is
	// written, as writing observedGeneration would make that outdated.
	Subresource bool
	// Guest leaves out the Ready condition and observedGeneration.
	Guest bool
	Log   *slog.Logger
	// A CRD from elsewhere may lack the fields, which only the server's refusal tells.
	noConditions, noObserved, noObservedInCondition atomic.Bool
}

// optionalFields is how many of tend's fields a CRD can lack, and bounds the retries.
const optionalFields = 3

var unknownInStatus = regexp.MustCompile(`unknown field \\?"status([^"\\]*)`)

// learn reports whether an error tells that one of tend's fields is lacking.
func (w *Writer) learn(err error) (learnt bool) {
	for _, match := range unknownInStatus.FindAllStringSubmatch(err.Error(), -1) {
		switch path := match[1]; {
		case path == "":
			w.noConditions.Store(true)
			w.noObserved.Store(true)
		case path == "."+fieldObserved:
			w.noObserved.Store(true)
		case strings.HasPrefix(path, "."+fieldConditions+"[") && strings.HasSuffix(path, "]."+fieldObserved):
			w.noObservedInCondition.Store(true)
		case path == "."+fieldConditions, strings.HasPrefix(path, "."+fieldConditions+"["):
			w.noConditions.Store(true)
		default:
			continue
		}
		learnt = true
	}
	return learnt
}

// Write writes the status as Sync has left it, with the Ready condition, if
// that differs from what is there. If it fails, that becomes the pass's Failure, and
// if the server refuses the content, the pass's Result is dropped.
func (w *Writer) Write(ctx context.Context, p *Pass) {
	if !w.Subresource || p.Outdated() || ctx.Err() != nil || p.Deleting() && !p.Parent.HasFinalizer() {
		return
	}
	write := func() error {
		live := fields.Map(p.Parent.Tree(), "status")
		patch := fields.MergePatch(withoutNulls(live), w.next(p, live))
		if len(patch) == 0 {
			return nil
		}
		return p.Parent.Patch(ctx, "status", fields.Tree{"status": patch})
	}
	err := write()
	for range optionalFields {
		if err == nil || w.Guest || !w.learn(err) {
			break
		}
		w.Log.Warn("the parent's CRD has no room for the Ready condition or for observedGeneration", "error", err)
		err = write()
	}
	if err == nil {
		return
	}
	// Whatever else has failed, this is to be tried again.
	p.Failure = Failure{ReasonWriteFailed, fmt.Errorf("write the status: %w", err)}
	if refusesContent(err) {
		// Ready can still say so, without what Sync has put in.
		p.Result = call.Result{}
		_ = write() // The first error is the one to tell.
	}
}

// refusesContent reports whether the same status would be refused again. For one that is too
// large, the server passes on what etcd or its client has said, as a 500.
func refusesContent(err error) bool {
	return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsRequestEntityTooLargeError(err) ||
		apierr.Says(err, "request is too large", "message larger than max")
}

// WriteEdit writes what Act or Finalize has changed in the status. It reports whether that is over with,
// as it is too if the server refuses the content.
func (w *Writer) WriteEdit(ctx context.Context, parent *parents.Parent, edit *call.StatusEdit) (over bool, _ error) {
	subresource := ""
	if w.Subresource {
		subresource = "status"
	}
	err := parent.Patch(ctx, subresource, fields.MergePatch(parent.Tree(), edit.Over(parent.Tree())))
	if err != nil {
		return refusesContent(err), fmt.Errorf("write the status: %w", err)
	}
	return true, nil
}

func (w *Writer) next(p *Pass, live fields.Tree) fields.Tree {
	from := live
	if p.Result.Edits() {
		from = fields.Map(p.Edited, "status")
	}
	status := withoutNulls(from)
	if w.Guest {
		return status
	}
	// A count of 0 is news to whoever reads the object, if not to a Go type.
	for name, v := range fields.Map(p.Result.Seen, "status") {
		if status[name] == nil && (v == int64(0) || v == false) {
			status[name] = v
		}
	}
	generation := p.Parent.Meta().Generation
	if !w.noObserved.Load() {
		status[fieldObserved] = generation
	}
	if !w.noConditions.Load() {
		ready := p.ready()
		if ready.LastTransitionTime = metav1.Now(); !w.noObservedInCondition.Load() {
			ready.ObservedGeneration = generation
		}
		status[fieldConditions] = withCondition(status, live, ready)
	}
	return status
}

// withoutNulls returns a copy, which is never nil.
func withoutNulls(tree fields.Tree) fields.Tree {
	kept := make(fields.Tree, len(tree))
	for name, v := range tree {
		if inner, ok := v.(fields.Tree); ok {
			v = withoutNulls(inner)
		}
		if v != nil {
			kept[name] = v
		}
	}
	return kept
}

// withCondition returns the conditions of status with c, which keeps the time that
// it has in live unless its status has changed.
func withCondition(status, live fields.Tree, c metav1.Condition) []any {
	next := fields.Tree{
		"type": c.Type, "status": string(c.Status), "reason": c.Reason, "message": c.Message,
		"lastTransitionTime": c.LastTransitionTime.UTC().Format(time.RFC3339),
	}
	if c.ObservedGeneration != 0 {
		next[fieldObserved] = c.ObservedGeneration
	}
	if _, _, was := findCondition(live, c.Type); was["status"] == next["status"] && was["lastTransitionTime"] != nil {
		next["lastTransitionTime"] = was["lastTransitionTime"]
	}
	conditions, at, _ := findCondition(status, c.Type)
	if conditions = slices.Clone(conditions); at < 0 {
		return append(conditions, next)
	}
	conditions[at] = next
	return conditions
}

// findCondition returns the conditions of a status, and the one of a type with its
// index, which is -1 if there is none.
func findCondition(status fields.Tree, conditionType string) (conditions []any, at int, found fields.Tree) {
	conditions, _ = status[fieldConditions].([]any)
	for i, item := range conditions {
		if found, _ = item.(fields.Tree); found["type"] == conditionType {
			return conditions, i, found
		}
	}
	return conditions, -1, nil
}
