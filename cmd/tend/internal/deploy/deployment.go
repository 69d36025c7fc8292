package deploy

import (
	"maps"
	"path"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubetend/tend/internal/workload"
)

// The cache of charts and sources is the one place that tend may write to.
const (
	cacheVolume = "cache"
	cacheDir    = "/var/cache/tend"
)

func (s Spec) daemon() workload.Daemon {
	args := slices.Concat([]string{"sync"}, s.subject(), s.Source.Git.syncFlags(),
		[]string{"--namespace=" + s.Set.Namespace, "--listen=:" + strconv.Itoa(workload.Port), "--log-format=json"})
	if s.HookSecret != "" {
		args = append(args, "--hook-secret-file="+path.Join(hookDir, hookKey))
	}
	return workload.Daemon{
		Meta: s.meta(s.name()), PodLabels: s.podLabels(), Replicas: s.Replicas,
		Container: "tend", Image: s.Image, Args: append(args, s.SyncFlags...), Port: workload.Port, Memory: s.Memory,
	}
}

func (s Spec) deployment() *appsv1.Deployment {
	deployment := s.daemon().Deployment()
	pod := &deployment.Spec.Template.Spec
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: cacheVolume, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}})
	tend := &pod.Containers[0]
	tend.Env = append(tend.Env, corev1.EnvVar{Name: "TEND_CACHE_DIR", Value: cacheDir})
	tend.VolumeMounts = append(tend.VolumeMounts, corev1.VolumeMount{Name: cacheVolume, MountPath: cacheDir})

	// Nodes that are set apart, as those of the control plane are, have a label and a taint of one key.
	for _, key := range slices.Sorted(maps.Keys(s.NodeSelector)) {
		pod.NodeSelector[key] = s.NodeSelector[key]
		pod.Tolerations = append(pod.Tolerations, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
	}
	s.Source.mount(pod)
	if s.HookSecret != "" {
		mountSecret(pod, hookVolume, hookDir, s.HookSecret, keys(hookKey))
	}
	if s.SOPSKeySecret != "" {
		mountSOPSKey(pod, s.SOPSKeySecret)
	}
	return deployment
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
