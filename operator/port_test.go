package operator_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/testing/settest"
)

func TestAPortTakesOverWithNoRestart(t *testing.T) {
	r := newCollectedRig(t)
	const (
		app      = "Deployment.apps/app"
		template = "/spec/template"
		former   = "example.com/finalizer"
	)
	deployment := func(env string, meta ...string) string {
		return "{apiVersion: apps/v1, kind: Deployment, metadata: {" + strings.Join(append(meta, "name: app"), ", ") + `}, spec: {replicas: 0,
  selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: app, env: [` + env + "]}]}}}}"
	}
	secret := func(data string, meta ...string) string {
		return "{apiVersion: v1, kind: Secret, metadata: {" + strings.Join(append(meta, "name: s"), ", ") + "}, stringData: {" + data + "}}"
	}
	r.create(web, deployment("{name: KEPT, value: a}, {name: LATER, value: b}"), secret("user: a, later: b"))
	r.create(web + "-deleted")
	for _, parent := range []string{web, web + "-deleted"} {
		r.Patch("manager", parent, "metadata: {finalizers: ["+former+"]}")
	}
	r.Delete(web + "-deleted")
	owned := "ownerReferences: [{apiVersion: " + group + "/v1, kind: Site, name: web, controller: true, blockOwnerDeletion: true, uid: " + r.Field(web, uid) + "}]"
	r.Create("manager", deployment("{name: KEPT, value: a}, {name: LATER, value: b}, {name: FORGOTTEN, value: c}", owned, "finalizers: ["+former+"]"))
	r.Create("manager", secret("user: a, later: b, password: c", owned))
	r.Create("manager", settest.ConfigMap("left", "1", owned))
	wantSame, pods := r.remember(app, "Secret/s", "ConfigMap/left"), r.Field(app, template)

	var finalized atomic.Int32
	c := sites(listed, &appsv1.Deployment{}, &corev1.Secret{})
	c.FormerFinalizers = []string{former}
	c.Finalize = func(context.Context, *Site) error {
		finalized.Add(1)
		return nil
	}
	startGranted(r, c)
	r.awaitReady(web)
	r.awaitEvent("ConfigMap $NS/left was made by an earlier operator")
	r.AwaitGone(web + "-deleted")
	r.WantField(web, finalizers, ourFinalizer)
	r.WantField(app, finalizers, "")
	r.WantField(app, template, pods)
	if wantSame(); finalized.Load() != 1 || strings.Contains(r.whole(app), `"manager":"manager"`) {
		t.Fatalf("Finalize was called %d times, and the Deployment is %s", finalized.Load(), r.whole(app))
	}

	r.declare(web, deployment("{name: KEPT, value: a}"), secret("user: a"))
	r.AwaitField(app, template+"/spec/containers/0/env", `[{"name":"KEPT","value":"a"}]`)
	r.AwaitField("Secret/s", "/data", `{"password":"Yw==","user":"YQ=="}`)
	if strings.Contains(r.whole(app), "op.former") {
		t.Errorf("the earlier operator still has fields in %s", r.whole(app))
	}
}

func TestAPortLeavesTheParentsThatItDoesNotSelectToTheEarlierOperator(t *testing.T) {
	r := newRig(t)
	const former, theirs = "example.com/finalizer", "Site." + group + "/theirs"
	c := sites(listed)
	c.Selector, c.FormerFinalizers = "ported", []string{former}
	c.Finalize = func(_ context.Context, site *Site) error {
		if site.Name == "theirs" {
			t.Error("Finalize was called for a parent that was never selected")
		}
		return nil
	}
	config := r.granted(r.config(), c)
	config.Workers = 1 // The parents then have their turns in order.
	startWith(r, config, c)
	for _, parent := range []string{theirs, web} {
		r.create(parent)
		r.Patch("manager", parent, "metadata: {finalizers: ["+former+"]}")
	}
	r.Edit(web, "metadata: {labels: {ported: 'true'}}")
	r.AwaitField(web, finalizers, ourFinalizer)
	r.Delete(theirs)
	r.Delete(web)
	r.AwaitGone(web)
	r.WantField(theirs, finalizers, `["`+former+`"]`)
	r.WantField(theirs, "/status", "")
}
