package apierr

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func TestOnlyKnownPhrasesAreLeftOfAFailureAboutASecret(t *testing.T) {
	const denial = `secrets is forbidden: User "u" cannot list resource "secrets" in API group "" at the cluster scope`
	for message, want := range map[string]string{
		`secrets "s" not found`: `secrets "s" not found`,
		denial:                  denial,
		denial + ": hunter2":    denial + withheld,
		"hunter2":               "the server answered 500 Internal Server Error" + withheld,
		`hunter2 admission webhook "w" denied the request`:                                         "the server answered 500 Internal Server Error" + withheld,
		`admission webhook "w" denied the request: strict decoding error: unknown field "hunter2"`: `admission webhook "w" denied the request` + withheld,
		`policy 'p' with binding 'b' denied request: hunter2`:                                      `policy 'p' with binding 'b' denied request` + withheld,
		`Internal error occurred: failed calling webhook "w": hunter2: connection refused`:         `Internal error occurred: failed calling webhook "w": connection refused` + withheld,
	} {
		got := RedactStatus(metav1.Status{Code: 500, Message: message, Reason: "hunter2", Details: &metav1.StatusDetails{
			Name: "hunter2", Causes: []metav1.StatusCause{{Type: "hunter2", Field: "hunter2", Message: "hunter2"}},
		}})
		if got.Message != want || strings.Contains(fmt.Sprint(got.Reason, got.Details), "hunter2") {
			t.Errorf("%s\n got %+v\nwant %s", message, got, want)
		}
	}
}

func TestRefusalOfAnotherKindKeepsWhatItMeans(t *testing.T) {
	redacted := func(err *apierrors.StatusError) error {
		safe := &apierrors.StatusError{ErrStatus: RedactStatus(err.ErrStatus)}
		if strings.Contains(fmt.Sprint(safe.ErrStatus.Message, safe.ErrStatus.Details), "hunter2") {
			t.Errorf("it leaves %+v", safe.ErrStatus)
		}
		return safe
	}
	deployments := schema.GroupResource{Group: "apps", Resource: "deployments"}
	denial := errors.New(`User "u" cannot patch resource "deployments" in API group "apps" in the namespace "shop"`)
	if err := redacted(apierrors.NewForbidden(deployments, "web", denial)); !IsRBACDenial(err) {
		t.Errorf("a lack of rights becomes %v", err)
	}
	invalid := apierrors.NewInvalid(schema.GroupKind{Group: "apps", Kind: "Deployment"}, "web", field.ErrorList{
		field.Invalid(field.NewPath("spec", "template", "spec", "containers").Index(0).Child("image"), "hunter2", "field is immutable"),
	})
	if err := redacted(invalid); FaultyField(err) != "spec.template.spec.containers[0].image" || !Says(err, "field is immutable") {
		t.Errorf("a field that cannot change becomes %v", err)
	}
	for _, misfit := range []string{`.spec.containers[name="app"].image: expected string, got hunter2`, `.spec.list: duplicate entries for key [a="hunter2"]`} {
		err := redacted(&apierrors.StatusError{ErrStatus: metav1.Status{Code: 500, Message: "failed to create typed patch object (shop/web; apps/v1, Kind=Deployment): " + misfit}})
		if !IsSchemaMismatch(err) {
			t.Errorf("a misfit becomes %v", err)
		}
	}
}
