package deploy

// The parts of a container.

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const memoryRequest = "64Mi"

// literal keeps the kubelet from expanding $(NAME) in args.
func literal(args []string) []string {
	escaped := make([]string, len(args))
	for i, arg := range args {
		escaped[i] = strings.ReplaceAll(arg, "$", "$$")
	}
	return escaped
}

func confinedAs(user int64) *corev1.SecurityContext {
	return &corev1.SecurityContext{
		RunAsUser:                &user,
		RunAsGroup:               &user,
		AllowPrivilegeEscalation: new(false),
		ReadOnlyRootFilesystem:   new(true),
		Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
	}
}

// resources have no limit on CPU: a leader that is throttled may lose its lease.
func resources(cpu string, memoryLimit resource.Quantity) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{
		Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memoryRequest)},
		Limits:   corev1.ResourceList{corev1.ResourceMemory: memoryLimit},
	}
}

func probe(port, path string, periodSeconds, failures int32) *corev1.Probe {
	return &corev1.Probe{
		ProbeHandler:     corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: path, Port: intstr.FromString(port)}},
		TimeoutSeconds:   2,
		PeriodSeconds:    periodSeconds,
		FailureThreshold: failures,
	}
}

// keys mounts just those keys, each under its own name. If one is missing, the
// pod does not start, and its events say which.
func keys(names ...string) []corev1.KeyToPath {
	items := make([]corev1.KeyToPath, len(names))
	for i, name := range names {
		items[i] = corev1.KeyToPath{Key: name, Path: name}
	}
	return items
}
