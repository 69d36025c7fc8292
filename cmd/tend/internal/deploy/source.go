package deploy

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	filesVolume = "manifests"
	filesDir    = "/manifests"
)

// A Source is where the files come from. Exactly one of its fields is set.
type Source struct {
	// HostPath is a directory of the node.
	HostPath string
	// ConfigMap is in the set's namespace, and has a key for each file.
	ConfigMap string
	Git       Git
}

func (s Source) validate() error {
	given := slices.DeleteFunc([]string{s.HostPath, s.ConfigMap, s.Git.URL}, func(v string) bool { return v == "" })
	if len(given) != 1 {
		return errors.New("say where the files come from with one of --configmap NAME, --git URL and --host-path DIR")
	}
	return cmp.Or(
		check("--host-path", s.HostPath, printable, absolute, noDotDot),
		check("--configmap", s.ConfigMap, validation.IsDNS1123Subdomain),
		s.Git.validate(),
	)
}

// mount gives the pod the files, or the credentials to fetch them. No volume is optional, so
// that a misspelt name stops the pod, and is not taken for an empty directory.
func (s Source) mount(pod *corev1.PodSpec) {
	v := corev1.Volume{Name: filesVolume}
	switch {
	case s.HostPath != "":
		v.HostPath = &corev1.HostPathVolumeSource{Path: s.HostPath, Type: new(corev1.HostPathDirectory)}
	case s.ConfigMap != "":
		v.ConfigMap = &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: s.ConfigMap}}
	default:
		if s.Git.Secret != "" {
			mountSecret(pod, gitSecretVolume, gitSecretDir, s.Git.Secret, nil)
		}
		return
	}
	pod.Volumes = append(pod.Volumes, v)
	// With a subPath, it would never see a link being swapped.
	c := &pod.Containers[0]
	c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: filesVolume, MountPath: filesDir, ReadOnly: true})
}

// path is the directory or the URL that tend is to sync.
func (s Source) path() string {
	if s.Git.URL == "" {
		return filesDir
	}
	at, _ := s.Git.Location() // It has been validated.
	return at.String()
}

func absolute(dir string) []string { return faultIf(!path.IsAbs(dir), "must start with a slash") }

func noDotDot(dir string) []string {
	return faultIf(slices.Contains(strings.Split(dir, "/"), ".."), "must not contain '..'")
}
