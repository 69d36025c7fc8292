package deploy

import (
	"maps"
	"path"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const (
	// tendUser is the USER of the Dockerfile.
	tendUser = 65532
	tendPort = 8080
	// tokenDir is where client-go looks for the credentials of a pod.
	tokenDir = "/var/run/secrets/kubernetes.io/serviceaccount"

	// The cache of charts and sources is the one place that tend may write to.
	cacheVolume = "cache"
	cacheDir    = "/var/cache/tend"
)

func (s Spec) deployment() *appsv1.Deployment {
	return &appsv1.Deployment{
		TypeMeta:   metav1.TypeMeta{APIVersion: appsv1.SchemeGroupVersion.String(), Kind: "Deployment"},
		ObjectMeta: s.meta(s.name()),
		Spec: appsv1.DeploymentSpec{
			Replicas: &s.Replicas,
			Selector: s.podSelector(),
			// A standby is ready, so an old pod stops only once a new one can take over.
			Strategy: appsv1.DeploymentStrategy{
				Type:          appsv1.RollingUpdateDeploymentStrategyType,
				RollingUpdate: &appsv1.RollingUpdateDeployment{MaxSurge: new(intstr.FromInt32(1)), MaxUnavailable: new(intstr.FromInt32(0))},
			},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{
					Labels:      s.podLabels(),
					Annotations: map[string]string{"prometheus.io/scrape": "true", "prometheus.io/port": strconv.Itoa(tendPort)},
				},
				Spec: s.pod(),
			},
		},
	}
}

func (s Spec) disruptionBudget() *policyv1.PodDisruptionBudget {
	return &policyv1.PodDisruptionBudget{
		TypeMeta:   metav1.TypeMeta{APIVersion: policyv1.SchemeGroupVersion.String(), Kind: "PodDisruptionBudget"},
		ObjectMeta: s.meta(s.name()),
		Spec: policyv1.PodDisruptionBudgetSpec{
			Selector:       s.podSelector(),
			MaxUnavailable: new(intstr.FromInt32(1)),
			// Pods that cannot start should not block the drain of a node.
			UnhealthyPodEvictionPolicy: new(policyv1.AlwaysAllow),
		},
	}
}

func (s Spec) pod() corev1.PodSpec {
	pod := corev1.PodSpec{
		ServiceAccountName: s.name(),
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
			LabelSelector:  s.podSelector(),
			MatchLabelKeys: []string{appsv1.DefaultDeploymentUniqueLabelKey},
			// A cluster of one node has to run them too.
			WhenUnsatisfiable: corev1.ScheduleAnyway,
		}},
		Containers: []corev1.Container{s.tendContainer()},
		Volumes: []corev1.Volume{
			tokenVolume(),
			{Name: cacheVolume, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}},
		},
	}
	// Nodes that are set apart, as those of the control plane are, have a label and a taint of one key.
	for _, key := range slices.Sorted(maps.Keys(s.NodeSelector)) {
		pod.NodeSelector[key] = s.NodeSelector[key]
		pod.Tolerations = append(pod.Tolerations, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
	}
	s.Source.mount(&pod)
	if s.HookSecret != "" {
		mountSecret(&pod, hookVolume, hookDir, s.HookSecret, keys(hookKey))
	}
	if s.SOPSKeySecret != "" {
		mountSOPSKey(&pod, s.SOPSKeySecret)
	}
	return pod
}

func (s Spec) tendContainer() corev1.Container {
	const port = "metrics"
	args := slices.Concat([]string{"sync"}, s.subject(), s.Source.Git.syncFlags(),
		[]string{"--namespace=" + s.Set.Namespace, "--listen=:" + strconv.Itoa(tendPort), "--log-format=json"})
	if s.HookSecret != "" {
		args = append(args, "--hook-secret-file="+path.Join(hookDir, hookKey))
	}
	return corev1.Container{
		Name:  "tend",
		Image: s.Image,
		Args:  literal(append(args, s.SyncFlags...)),
		Env: []corev1.EnvVar{{
			Name:      "GOMEMLIMIT",
			ValueFrom: &corev1.EnvVarSource{ResourceFieldRef: &corev1.ResourceFieldSelector{Resource: "limits.memory", Divisor: resource.MustParse("1")}},
		}, {Name: "TEND_CACHE_DIR", Value: cacheDir}},
		Ports:           []corev1.ContainerPort{{Name: port, ContainerPort: tendPort}},
		LivenessProbe:   probe(port, "/healthz", 10, 6),
		ReadinessProbe:  probe(port, "/readyz", 5, 3),
		Resources:       resources("50m", s.Memory),
		SecurityContext: confinedAs(tendUser),
		VolumeMounts: []corev1.VolumeMount{
			{Name: tokenVolume().Name, MountPath: tokenDir, ReadOnly: true},
			{Name: cacheVolume, MountPath: cacheDir},
		},
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}
}

// tokenVolume has what Kubernetes would mount in every container.
func tokenVolume() corev1.Volume {
	return corev1.Volume{Name: "token", VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{
		Sources: []corev1.VolumeProjection{
			{ServiceAccountToken: &corev1.ServiceAccountTokenProjection{Path: corev1.ServiceAccountTokenKey, ExpirationSeconds: new(int64(3600))}},
			{ConfigMap: &corev1.ConfigMapProjection{
				LocalObjectReference: corev1.LocalObjectReference{Name: "kube-root-ca.crt"},
				Items:                keys(corev1.ServiceAccountRootCAKey),
			}},
			{DownwardAPI: &corev1.DownwardAPIProjection{Items: []corev1.DownwardAPIVolumeFile{{
				Path:     corev1.ServiceAccountNamespaceKey,
				FieldRef: &corev1.ObjectFieldSelector{APIVersion: "v1", FieldPath: "metadata.namespace"},
			}}}},
		},
	}}}
}
