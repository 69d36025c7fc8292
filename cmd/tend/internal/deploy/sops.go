package deploy

import (
	"cmp"
	"path"

	corev1 "k8s.io/api/core/v1"
)

const (
	sopsKeyVolume = "sops-key"
	sopsKeyDir    = "/etc/sops-key"
	// sopsKeyFile is the name that sops gives to a file of age keys.
	sopsKeyFile = "keys.txt"
)

// mountSOPSKey gives tend's container the age keys of a Secret. sops reads the file each
// time, so a key that is added there needs no restart.
func mountSOPSKey(pod *corev1.PodSpec, secret string) {
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: sopsKeyVolume, VolumeSource: corev1.VolumeSource{
		Secret: &corev1.SecretVolumeSource{SecretName: secret, Items: keys(sopsKeyFile), DefaultMode: new(int32(0o440))},
	}})
	// All containers are in that group, whichever it is.
	pod.SecurityContext.FSGroup = cmp.Or(pod.SecurityContext.FSGroup, new(int64(tendUser)))
	c := &pod.Containers[0]
	c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: sopsKeyVolume, MountPath: sopsKeyDir, ReadOnly: true})
	c.Env = append(c.Env, corev1.EnvVar{Name: "SOPS_AGE_KEY_FILE", Value: path.Join(sopsKeyDir, sopsKeyFile)})
}
