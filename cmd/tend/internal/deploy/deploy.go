// Package deploy writes the manifests that run tend sync inside a cluster.
//
// It asks no cluster, so the same [Spec] always gives the same text. Its errors
// name the flags of tend install, which the fields of a Spec stand for.
package deploy

import (
	"bytes"
	"fmt"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/object"
)

// A Spec says how one set or one project is synced.
type Spec struct {
	// Set has the namespace that the pods run in.
	Set object.Set
	// Project is set if a project is synced, and not a set.
	Project *Project
	// Image has tend as its entry point.
	Image string
	// SyncFlags are given to tend sync as they are.
	SyncFlags []string

	Source Source
	Rights Rights
	// SOPSKeySecret is in the set's namespace, and has age keys under keys.txt.
	SOPSKeySecret string
	// HookSecret is there too, and has the secret of a push hook under token.
	HookSecret string

	Replicas int32
	// Memory is the limit of the tend container.
	Memory       resource.Quantity
	NodeSelector map[string]string
}

// YAML returns the objects of s, each after those that it needs. It fails only
// if s is not valid.
func (s Spec) YAML() ([]byte, error) {
	s.Set = s.Set.Resolved()
	if err := s.validate(); err != nil {
		return nil, err
	}
	objects := s.account()
	if s.HookSecret != "" {
		objects = append(objects, s.hookService())
	}
	objects = append(objects, s.deployment())
	if s.Replicas > 1 {
		objects = append(objects, s.daemon().DisruptionBudget())
	}

	documents := make([][]byte, len(objects))
	for i, object := range objects {
		var err error
		if documents[i], err = encode(object); err != nil {
			return nil, fmt.Errorf("encode the %s: %w", object.GetObjectKind().GroupVersionKind().Kind, err)
		}
	}
	return bytes.Join(documents, []byte("---\n")), nil
}

func encode(object runtime.Object) ([]byte, error) {
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	delete(fields, "status")
	return yaml.Marshal(fields)
}

// name is that of the objects in the set's namespace. The set's own record and
// lease have a dot in place of the dash.
func (s Spec) name() string { return "tend-" + s.instance() }

// podLabels leave out app.kubernetes.io/instance, by which the set's own
// Services may well select.
func (s Spec) podLabels() map[string]string {
	key := "sync.kubetend.io/set"
	if s.Project != nil {
		key = "sync.kubetend.io/project"
	}
	return map[string]string{"app.kubernetes.io/name": "tend", key: s.Set.Name}
}

// meta is for an object in the set's namespace. Should the object ever become a
// member of the set, its label keeps sync from pruning its own pods or rights.
func (s Spec) meta(name string) metav1.ObjectMeta {
	labels := s.podLabels()
	labels["kubetend.io/prune"] = "never"
	return metav1.ObjectMeta{Namespace: s.Set.Namespace, Name: name, Labels: labels}
}
