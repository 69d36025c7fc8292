package stored_test

// An operator that edits somebody else's object, and has taken a child over from an earlier one.

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/internal/testing/settest"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const (
	editingParent = "ConfigMap/edits/parent"
	editedObject  = "ConfigMap/edits/theirs"
	portedChild   = "Secret/edits/ported"
)

func (w *world) operateEditor() *replica {
	return startReplica(w, operator.Config{Name: "editor", Namespace: "edits", Confined: true}, operator.Controller[*corev1.ConfigMap]{
		Selector: "role=parent", Owns: []kube.Object{&corev1.Secret{}}, Edits: []kube.Object{&corev1.ConfigMap{}},
		Sync: func(s *operator.Scope, parent *corev1.ConfigMap) ([]kube.Object, error) {
			s.Edit(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "theirs"}, Data: map[string]string{"v": "overwritten", "added": "1"}})
			return []kube.Object{&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "ported", Labels: parent.Data}}}, nil
		},
	}, "parent")
}

func (w *world) stageEdits() {
	const there = "namespace: edits"
	w.Create("kubectl-create", settest.Namespace("edits"))
	w.Create("installer", settest.ConfigMap("theirs", "1", there))
	parent := w.Create("kubectl-create", settest.ConfigMap("parent", "1", there, "labels: {role: parent}"))
	w.Create("manager", `{apiVersion: v1, kind: Secret, stringData: {password: example}, metadata: {name: ported, namespace: edits, labels: {v: "1", old: "1"},
  ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: parent, controller: true, uid: `+string(parent.GetUID())+`}]}}`)
	w.operateEditor().stopAfterPasses()
	w.WantField(editedObject, "/data/added", "1")
}

func (w *world) checkEdits() {
	w.operateEditor().stopAfterPasses()
	w.wantNoWrites()

	w.Edit(editingParent, "data: {v: '2'}")
	defer w.operateEditor().stop()
	w.AwaitField(portedChild, "/metadata/labels/v", "2")
	w.WantField(portedChild, "/metadata/labels/old", "")
	w.WantField(portedChild, "/data/password", "ZXhhbXBsZQ==")
	w.Delete(editingParent)
	w.AwaitGone(editingParent)
	w.WantField(editedObject, "/data", `{"v":"overwritten"}`)
}
