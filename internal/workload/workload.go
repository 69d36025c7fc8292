// Package workload makes the Deployment that runs a daemon in a cluster, as tend sync or
// an operator is, so that it passes the restricted Pod Security Standard.
package workload

import (
	"fmt"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Port is where a daemon serves probes and metrics, unless it is told otherwise.
const Port = 8080

// User runs the container. It is the USER of tend's Dockerfile, and "nonroot" in distroless images.
const User = 65532

const (
	memoryRequest = "64Mi"
	// tokenDir is where client-go looks for the credentials of a pod.
	tokenDir = "/var/run/secrets/kubernetes.io/serviceaccount"
)

// A Daemon is the pods of one program.
type Daemon struct {
	// Meta is that of the Deployment and its budget. The ServiceAccount has the same name.
	Meta metav1.ObjectMeta
	// PodLabels tell its pods from all others.
	PodLabels map[string]string
	Replicas  int32

	Container, Image string
	// Args reach the program as they are.
	Args []string
	// Port is that of /healthz, /readyz and /metrics.
	Port int32
	// Memory is the container's limit.
	Memory resource.Quantity
}

// CheckMemory returns an error if a limit is below what the container requests.
func CheckMemory(limit resource.Quantity) error {
	if limit.Cmp(resource.MustParse(memoryRequest)) < 0 {
		return fmt.Errorf("--memory must be %s or more", memoryRequest)
	}
	return nil
}

func (d Daemon) selector() *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: d.PodLabels}
}

// Deployment returns one whose pods have one container.
func (d Daemon) Deployment() *appsv1.Deployment {
	return &appsv1.Deployment{
		TypeMeta:   metav1.TypeMeta{APIVersion: appsv1.SchemeGroupVersion.String(), Kind: "Deployment"},
		ObjectMeta: d.Meta,
		Spec: appsv1.DeploymentSpec{
			Replicas: &d.Replicas,
			Selector: d.selector(),
			// A standby is ready, so an old pod stops only once a new one can take over.
			Strategy: appsv1.DeploymentStrategy{
				Type:          appsv1.RollingUpdateDeploymentStrategyType,
				RollingUpdate: &appsv1.RollingUpdateDeployment{MaxSurge: new(intstr.FromInt32(1)), MaxUnavailable: new(intstr.FromInt32(0))},
			},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{
					Labels:      d.PodLabels,
					Annotations: map[string]string{"prometheus.io/scrape": "true", "prometheus.io/port": strconv.Itoa(int(d.Port))},
				},
				Spec: d.pod(),
			},
		},
	}
}

// DisruptionBudget returns one that lets the pods go one at a time.
func (d Daemon) DisruptionBudget() *policyv1.PodDisruptionBudget {
	return &policyv1.PodDisruptionBudget{
		TypeMeta:   metav1.TypeMeta{APIVersion: policyv1.SchemeGroupVersion.String(), Kind: "PodDisruptionBudget"},
		ObjectMeta: d.Meta,
		Spec: policyv1.PodDisruptionBudgetSpec{
			Selector:       d.selector(),
			MaxUnavailable: new(intstr.FromInt32(1)),
			// Pods that cannot start should not block the drain of a node.
			UnhealthyPodEvictionPolicy: new(policyv1.AlwaysAllow),
		},
	}
}

func (d Daemon) pod() corev1.PodSpec {
	return corev1.PodSpec{
		ServiceAccountName: d.Meta.Name,
		// The token is mounted by hand, so that a sidecar which is injected does not get it.
		AutomountServiceAccountToken: new(false),
		EnableServiceLinks:           new(false),
		SecurityContext: &corev1.PodSecurityContext{
			RunAsNonRoot:   new(true),
			SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
		},
		NodeSelector: map[string]string{corev1.LabelOSStable: string(corev1.Linux)},
		TopologySpreadConstraints: []corev1.TopologySpreadConstraint{{
			TopologyKey:    corev1.LabelHostname,
			MaxSkew:        1,
			LabelSelector:  d.selector(),
			MatchLabelKeys: []string{appsv1.DefaultDeploymentUniqueLabelKey},
			// A cluster of one node has to run them too.
			WhenUnsatisfiable: corev1.ScheduleAnyway,
		}},
		Containers: []corev1.Container{d.container()},
		Volumes:    []corev1.Volume{tokenVolume()},
	}
}

func (d Daemon) container() corev1.Container {
	const port = "metrics"
	return corev1.Container{
		Name:  d.Container,
		Image: d.Image,
		Args:  literal(d.Args),
		Env: []corev1.EnvVar{{
			Name:      "GOMEMLIMIT",
			ValueFrom: &corev1.EnvVarSource{ResourceFieldRef: &corev1.ResourceFieldSelector{Resource: "limits.memory", Divisor: resource.MustParse("1")}},
		}},
		Ports:          []corev1.ContainerPort{{Name: port, ContainerPort: d.Port}},
		LivenessProbe:  probe(port, "/healthz", 10, 6),
		ReadinessProbe: probe(port, "/readyz", 5, 3),
		// There is no limit on CPU: a leader that is throttled may lose its lease.
		Resources: corev1.ResourceRequirements{
			Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("50m"), corev1.ResourceMemory: resource.MustParse(memoryRequest)},
			Limits:   corev1.ResourceList{corev1.ResourceMemory: d.Memory},
		},
		SecurityContext: &corev1.SecurityContext{
			RunAsUser:                new(int64(User)),
			RunAsGroup:               new(int64(User)),
			AllowPrivilegeEscalation: new(false),
			ReadOnlyRootFilesystem:   new(true),
			Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
		},
		VolumeMounts:             []corev1.VolumeMount{{Name: tokenVolume().Name, MountPath: tokenDir, ReadOnly: true}},
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}
}

// literal keeps the kubelet from expanding $(NAME) in args.
func literal(args []string) []string {
	escaped := make([]string, len(args))
	for i, arg := range args {
		escaped[i] = strings.ReplaceAll(arg, "$", "$$")
	}
	return escaped
}

func probe(port, path string, periodSeconds, failures int32) *corev1.Probe {
	return &corev1.Probe{
		ProbeHandler:     corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: path, Port: intstr.FromString(port)}},
		TimeoutSeconds:   2,
		PeriodSeconds:    periodSeconds,
		FailureThreshold: failures,
	}
}

// tokenVolume has what Kubernetes would mount in every container.
func tokenVolume() corev1.Volume {
	return corev1.Volume{Name: "token", VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{
		Sources: []corev1.VolumeProjection{
			{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{Path: corev1.ServiceAccountTokenKey, ExpirationSeconds: new(int64(3600))}},
			{ConfigMap: &corev1.ConfigMapProjection{
				LocalObjectReference: corev1.LocalObjectReference{Name: "kube-root-ca.crt"},
				Items:                []corev1.KeyToPath{{Key: corev1.ServiceAccountRootCAKey, Path: corev1.ServiceAccountRootCAKey}},
			}},
			{DownwardAPI: &corev1.DownwardAPIProjection{Items: []corev1.DownwardAPIVolumeFile{{
				Path:     corev1.ServiceAccountNamespaceKey,
				FieldRef: &corev1.ObjectFieldSelector{APIVersion: "v1", FieldPath: "metadata.namespace"},
			}}}},
		},
	}}}
}
