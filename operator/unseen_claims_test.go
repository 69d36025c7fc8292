package operator_test

// Claims that appear while the operator is down, below a parent that is then deleted.

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/operator"
)

// deleteAboveAnUnseenClaim returns the controller to start again.
func (r *rig) deleteAboveAnUnseenClaim() operator.Controller[*Site] {
	r.T.Helper()
	c := sites(listed, &Site{})
	c.Finalize = func(context.Context, *Site) error { return nil }
	r.serving(c, innerSiteChild).stop()
	r.Create("controller", claim("data", r.ownerMeta(innerSite)))
	r.deleteUnseen(metav1.DeletePropagationBackground)
	return c
}

func (r *rig) wantClaimToOutliveWeb() {
	r.T.Helper()
	r.AwaitGone(web)
	r.WantField(innerSite, owners, "")
	r.awaitCollector()
	r.WantField(innerSite, "/metadata/deletionTimestamp", "")
	r.WantField(dataClaimName, "/metadata/deletionTimestamp", "")
}

func TestAChildThatOwnsAClaimStaysThoughTheWatchOnClaimsIsBehind(t *testing.T) {
	r := newCollectedRig(t)
	c := r.deleteAboveAnUnseenClaim()

	// The first list of claims is that of the watch, as no pass begins before the ConfigMaps are listed.
	var asked atomic.Bool
	hanging := make(chan struct{})
	r.Proxy.Intercept(func(w http.ResponseWriter, q *http.Request, next http.Handler) {
		if to(http.MethodGet, "/persistentvolumeclaims")(q) && !asked.Swap(true) {
			close(hanging)
			<-q.Context().Done()
			return
		}
		if to(http.MethodGet, "/configmaps")(q) {
			select {
			case <-hanging:
			case <-q.Context().Done():
			}
		}
		next.ServeHTTP(w, q)
	})
	start(r, c)
	r.wantClaimToOutliveWeb()
}

func TestAParentKeepsItsFinalizerWhileTheListOfClaimsFails(t *testing.T) {
	r := newCollectedRig(t)
	c := r.deleteAboveAnUnseenClaim()
	r.refuse(to(http.MethodGet, "/persistentvolumeclaims"))
	start(r, c)
	r.awaitCondition(web, "WriteFailed", "see which children own claims")
	r.refuse(nil)
	r.wantClaimToOutliveWeb()
}

func TestAnObjectThatOwnedAClaimBeforeItWasAdoptedGetsNoOwnerReference(t *testing.T) {
	r := newRig(t)
	definition, err := crd.For[*Volume](crd.Options{})
	r.Check(err)
	r.Check(crd.Install(t.Context(), r.Client, definition))
	const volume, child = "Volume." + group + "/db", "{apiVersion: " + group + "/v1, kind: Volume, metadata: {name: db}, spec: {}}"
	r.Create("other", child)
	r.Create("controller", claim("data", r.ownerMeta(volume)))
	op := r.serving(sites(listed, &Volume{}))

	r.Edit(volume, "metadata: {annotations: {kubetend.io/id: 'Volume."+group+"/$NS/db of "+r.Field(web, uid)+"'}}")
	r.declare(web, child)
	r.AwaitField(volume, "/metadata/labels/kubetend.io~1on-parent-delete", "keep")
	op.pass()
	r.WantField(volume, owners, "")
}

// A Volume is a custom kind that is only owned, so that just the children among its objects are cached.
type Volume Site

func TestAChildWhoseDeleteWaitsOutAFailingListOfClaimsStillGoesWithItsParent(t *testing.T) {
	r := newCollectedRig(t)
	op := r.serving(sites(listed, &Site{}), innerSiteChild)
	r.Proxy.Intercept(func(w http.ResponseWriter, q *http.Request, next http.Handler) {
		if to(http.MethodGet, "/persistentvolumeclaims")(q) {
			http.Error(w, "not now", http.StatusServiceUnavailable)
		} else {
			next.ServeHTTP(w, q)
		}
	})
	r.declare(web)
	r.await("the hold", func() bool { return strings.Contains(op.log.String(), "DeleteHeld") })
	if len(r.Get(innerSite).GetOwnerReferences()) == 0 {
		t.Fatal("the child would outlive its parent, though it owns no claim")
	}
	r.Delete(web)
	r.AwaitGone(innerSite)
}
