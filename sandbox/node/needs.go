package node

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

type sourceKind string

const (
	secret    sourceKind = "secret"
	configMap sourceKind = "configmap"
)

// A source is a Secret or a ConfigMap in the namespace of a pod.
type source struct {
	kind sourceKind
	name string
}

// A need is a source, and those of its keys, without which a pod cannot start.
type need struct {
	source
	keys []string
}

// firstMissing describes the first need of the pod that is not met, or returns "".
func firstMissing(ctx context.Context, client kubernetes.Interface, pod *corev1.Pod) (string, error) {
	for _, n := range needsOf(&pod.Spec) {
		present, err := n.presentKeys(ctx, client, pod.Namespace)
		if apierrors.IsNotFound(err) {
			return fmt.Sprintf("%s %q not found", n.kind, n.name), nil
		}
		if err != nil {
			return "", err
		}
		for _, key := range n.keys {
			if !slices.Contains(present, key) {
				return fmt.Sprintf("%s %q has no key %q", n.kind, n.name, key), nil
			}
		}
	}
	return "", nil
}

func (s source) presentKeys(ctx context.Context, client kubernetes.Interface, namespace string) ([]string, error) {
	if s.kind == secret {
		object, err := client.CoreV1().Secrets(namespace).Get(ctx, s.name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		return slices.Collect(maps.Keys(object.Data)), nil
	}
	object, err := client.CoreV1().ConfigMaps(namespace).Get(ctx, s.name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return slices.AppendSeq(slices.Collect(maps.Keys(object.Data)), maps.Keys(object.BinaryData)), nil
}

// needs has one entry for each source, in the order of their first use.
type needs []need

// needsOf leaves out imagePullSecrets, and the volumes that no container
// mounts: a kubelet waits for neither.
func needsOf(spec *corev1.PodSpec) needs {
	var all needs
	for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
		for _, volume := range spec.Volumes {
			if slices.ContainsFunc(c.VolumeMounts, func(m corev1.VolumeMount) bool { return m.Name == volume.Name }) {
				all.addVolume(volume)
			}
		}
		all.addEnvironment(c)
	}
	return all
}

func (all *needs) addVolume(volume corev1.Volume) {
	if v := volume.Secret; v != nil {
		all.add(source{secret, v.SecretName}, v.Optional, keysOf(v.Items)...)
	}
	if v := volume.ConfigMap; v != nil {
		all.add(source{configMap, v.Name}, v.Optional, keysOf(v.Items)...)
	}
	if volume.Projected == nil {
		return
	}
	for _, projection := range volume.Projected.Sources {
		if p := projection.Secret; p != nil {
			all.add(source{secret, p.Name}, p.Optional, keysOf(p.Items)...)
		}
		if p := projection.ConfigMap; p != nil {
			all.add(source{configMap, p.Name}, p.Optional, keysOf(p.Items)...)
		}
	}
}

func (all *needs) addEnvironment(c corev1.Container) {
	for _, from := range c.EnvFrom {
		if ref := from.SecretRef; ref != nil {
			all.add(source{secret, ref.Name}, ref.Optional)
		}
		if ref := from.ConfigMapRef; ref != nil {
			all.add(source{configMap, ref.Name}, ref.Optional)
		}
	}
	for _, variable := range c.Env {
		if variable.ValueFrom == nil {
			continue
		}
		if ref := variable.ValueFrom.SecretKeyRef; ref != nil {
			all.add(source{secret, ref.Name}, ref.Optional, ref.Key)
		}
		if ref := variable.ValueFrom.ConfigMapKeyRef; ref != nil {
			all.add(source{configMap, ref.Name}, ref.Optional, ref.Key)
		}
	}
}

func (all *needs) add(s source, optional *bool, keys ...string) {
	if optional != nil && *optional {
		return
	}
	if i := slices.IndexFunc(*all, func(n need) bool { return n.source == s }); i >= 0 {
		(*all)[i].keys = append((*all)[i].keys, keys...)
		return
	}
	*all = append(*all, need{s, keys})
}

func keysOf(items []corev1.KeyToPath) []string {
	var keys []string
	for _, item := range items {
		keys = append(keys, item.Key)
	}
	return keys
}
