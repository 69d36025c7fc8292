package webhook

// The answers to the API server's reviews.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admission/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/operator/internal/admit"
	"github.com/kubetend/tend/operator/internal/call"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/version"
)

// An admission has two objects of at most 3 MiB, and a conversion may have a list.
const maxAdmission, maxConversion = 8 << 20, 64 << 20

// An admitter decides on a write, and may add to the response. old is nil for a create.
type admitter func(old, next fields.Tree, response *admissionv1.AdmissionResponse) error

func newHandler(o *spec.Operator, log *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	for _, k := range kindsOf(o) {
		mux.Handle("POST "+pathOf(verbDefault, k), admission(log, defaulter(k)))
		mux.Handle("POST "+pathOf(verbValidate, k), admission(log, func(old, next fields.Tree, response *admissionv1.AdmissionResponse) (err error) {
			response.Warnings, err = k.Validate(old, next)
			return err
		}))
		mux.Handle("POST "+pathOf(verbConvert, k), conversion(k))
	}
	// In a rolling update, the leader's configuration may be of another release than this
	// replica, which admits what its own release would.
	for _, verb := range []string{verbDefault, verbValidate} {
		mux.Handle("POST /"+verb+"/", admission(log, func(_, _ fields.Tree, _ *admissionv1.AdmissionResponse) error { return nil }))
	}
	mux.Handle("POST "+probePath, admission(log, func(_, _ fields.Tree, _ *admissionv1.AdmissionResponse) error { return errors.New(probeAnswer) }))
	return mux
}

func defaulter(k *admit.Kind) admitter {
	return func(_, next fields.Tree, response *admissionv1.AdmissionResponse) error {
		defaulted, err := k.Default(next)
		if err != nil {
			return err
		}
		if patch := jsonPatch(next, defaulted); len(patch) > 0 {
			response.Patch, response.PatchType = fields.Encode(patch), new(admissionv1.PatchTypeJSONPatch)
		}
		return nil
	}
}

// jsonPatch replaces each top-level field that differs.
func jsonPatch(from, to fields.Tree) (patch []fields.Tree) {
	for _, name := range slices.Sorted(maps.Keys(fields.MergePatch(from, to))) {
		path := "/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(name)
		if value, stays := to[name]; stays {
			patch = append(patch, fields.Tree{"op": "add", "path": path, "value": value})
		} else {
			patch = append(patch, fields.Tree{"op": "remove", "path": path})
		}
	}
	return patch
}

func admission(log *slog.Logger, decide admitter) http.Handler {
	return reviewing(maxAdmission, func(review *admissionv1.AdmissionReview) bool {
		request := review.Request
		if request == nil {
			return false
		}
		next, err := fields.Decode(request.Object.Raw)
		if err != nil {
			return false
		}
		old, _ := fields.Decode(request.OldObject.Raw) // A create has none.
		response := &admissionv1.AdmissionResponse{UID: request.UID}
		err = decide(old, next, response)
		if panicked, ok := errors.AsType[*call.PanicError](err); ok {
			log.Error("a webhook has panicked, and refused the write", "kind", request.Kind.Kind, "namespace", request.Namespace, "name", request.Name,
				"error", err, "stack", string(panicked.Stack))
		}
		if response.Allowed = err == nil; err != nil {
			response.Result = refusal(version.KindOf(next).GroupKind(), cmp.Or(request.Name, fields.String(next, "metadata", "generateName")), err)
		}
		review.Request, review.Response = nil, response
		return true
	})
}

// refusal returns an error as the server would give one of its own validation.
func refusal(kind schema.GroupKind, name string, err error) *metav1.Status {
	if faults := fieldErrors(err); len(faults) > 0 {
		return &apierrors.NewInvalid(kind, name, faults).ErrStatus
	}
	// kubectl would show nothing of an Invalid that has no fields.
	return &metav1.Status{Status: metav1.StatusFailure, Code: http.StatusForbidden, Reason: metav1.StatusReasonForbidden, Message: err.Error()}
}

// fieldErrors returns the parts of an error if all are about fields, and else nil.
func fieldErrors(err error) (all field.ErrorList) {
	var parts []error
	switch err := err.(type) { //nolint:errorlint // What wraps a field's error has more to say, and is shown whole.
	case *field.Error:
		return field.ErrorList{err}
	case utilerrors.Aggregate:
		parts = err.Errors()
	case interface{ Unwrap() []error }:
		parts = err.Unwrap()
	}
	for _, part := range parts {
		faults := fieldErrors(part)
		if len(faults) == 0 {
			return nil
		}
		all = append(all, faults...)
	}
	return all
}

func conversion(k *admit.Kind) http.Handler {
	return reviewing(maxConversion, func(review *apiextensionsv1.ConversionReview) bool {
		if review.Request == nil {
			return false
		}
		response := &apiextensionsv1.ConversionResponse{UID: review.Request.UID, Result: metav1.Status{Status: metav1.StatusSuccess}}
		var err error
		if response.ConvertedObjects, err = convertAll(k, review.Request); err != nil {
			response.Result = metav1.Status{Status: metav1.StatusFailure, Message: err.Error()}
		}
		review.Request, review.Response = nil, response
		return true
	})
}

func convertAll(k *admit.Kind, request *apiextensionsv1.ConversionRequest) ([]runtime.RawExtension, error) {
	to := schema.FromAPIVersionAndKind(request.DesiredAPIVersion, k.Hub.Kind).Version
	converted := make([]runtime.RawExtension, len(request.Objects))
	for i, raw := range request.Objects {
		object, err := fields.Decode(raw.Raw)
		if err == nil {
			object, err = k.ConvertOrStandIn(object, to)
		}
		if err != nil {
			return nil, fmt.Errorf("object %d: %w", i+1, err)
		}
		converted[i].Raw = fields.Encode(object)
	}
	return converted, nil
}

// reviewing serves a function that puts the response in a review, and reports whether that was one.
func reviewing[Review any](limit int64, answer func(*Review) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review Review
		if json.NewDecoder(http.MaxBytesReader(w, r.Body, limit)).Decode(&review) != nil || !answer(&review) {
			http.Error(w, "this is not a review of an object, or is too large", http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", runtime.ContentTypeJSON)
		_ = json.NewEncoder(w).Encode(&review) // The API server reports an answer that is cut.
	})
}
