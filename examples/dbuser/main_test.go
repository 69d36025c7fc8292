package main

import (
	"errors"
	"flag"
	"fmt"
	"net/http/httptest"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/examples/dbuser/internal/accounts"
	"github.com/kubetend/tend/examples/internal/trial"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/operatortest"
)

// start runs a service, and returns the operator's settings for it and an administrator's client.
func start(t *testing.T) (*service, accounts.Client) {
	server := httptest.NewServer(accounts.NewServer("example"))
	t.Cleanup(server.Close)
	db, flags := newService(), flag.NewFlagSet("", flag.ContinueOnError)
	db.flags(flags)
	if err := flags.Parse([]string{"--service", server.URL, "--check-every", "200ms"}); err != nil {
		t.Fatal(err)
	}
	return db, accounts.Client{URL: server.URL, Token: "example"}
}

func TestAUserWhoseStatusWasNeverWrittenIsFoundAgainAndDeleted(t *testing.T) {
	db, admin := start(t)
	user := &DatabaseUser{ObjectMeta: metav1.ObjectMeta{Name: "shop", UID: "u"}}
	token := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "dbuser-admin"}, StringData: map[string]string{"token": "example"}}

	for _, want := range []string{"Created", "Updated"} {
		result := operatortest.Act(t, db.controller(), user, token)
		credentials := operatortest.Child[*corev1.Secret](t, result, "shop").Data
		role, err := admin.Check(t.Context(), string(credentials["username"]), string(credentials["password"]))
		if role != "reader" || err != nil || result.Err != nil || result.Events[0].Reason != want {
			t.Fatalf("got the role %q, %v, and %+v; want %s", role, err, result, want)
		}
	}
	if result := operatortest.Finalize(t, db.controller(), user); result.Err == nil {
		t.Error("it was finalized without the token")
	}
	for range 2 {
		if result := operatortest.Finalize(t, db.controller(), user, token); result.Err != nil {
			t.Fatal(result.Err)
		}
	}
	if _, err := admin.Check(t.Context(), "k8s-u", ""); !errors.Is(err, accounts.ErrNotFound) {
		t.Errorf("the user is left: %v", err)
	}
}

func TestTheSampleIsCreatedUpdatedRepairedRotatedAndDeleted(t *testing.T) {
	db, admin := start(t)
	s, ctx, shop := trial.Run(t, db.controller()), t.Context(), kube.Ref{Namespace: "default", Name: "shop"}
	s.Apply("token")
	var name, password string
	awaitLogin := func(role, notWith string) {
		t.Helper()
		clustertest.Eventually(t, func() error {
			credentials, err := kube.Get[*corev1.Secret](ctx, s.Admin, shop)
			if err != nil {
				return err
			}
			name, password = string(credentials.Data["username"]), string(credentials.Data["password"])
			if got, err := admin.Check(ctx, name, password); got != role || password == notWith {
				return fmt.Errorf("the credentials are the old ones, or give the role %q: %w", got, err)
			}
			return nil
		})
	}
	awaitLogin("writer", "")
	first := password
	trial.Update(s, shop, func(u *DatabaseUser) { u.Spec.Role = "reader" })
	awaitLogin("reader", "")
	s.Must(admin.Update(ctx, name, accounts.User{Role: "writer", Password: "changed by hand"}))
	awaitLogin("reader", "")
	s.Must(admin.Delete(ctx, name))
	if awaitLogin("reader", ""); password != first {
		t.Error("the password has changed unasked")
	}

	trial.Update(s, shop, func(u *DatabaseUser) { u.Spec.Rotation++ })
	awaitLogin("reader", first)
	users := s.Dynamic.Resource(schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "databaseusers"}).Namespace("default")
	clustertest.Eventually(t, func() error {
		if _, err := kube.Get[*corev1.Secret](ctx, s.Admin, kube.Ref{Namespace: "default", Name: "shop-password-0"}); !apierrors.IsNotFound(err) {
			return errors.New("the old password is still stored")
		}
		return nil
	})

	s.Must(users.Delete(ctx, "shop", metav1.DeleteOptions{}))
	clustertest.Eventually(t, func() error {
		if _, err := users.Get(ctx, "shop", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			return errors.New("the DatabaseUser is still there")
		}
		return nil
	})
	if _, err := admin.Check(ctx, name, password); !errors.Is(err, accounts.ErrNotFound) {
		t.Errorf("the user is left: %v", err)
	}
}
