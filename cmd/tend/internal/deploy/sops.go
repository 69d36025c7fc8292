package deploy

import (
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
	mountSecret(pod, sopsKeyVolume, sopsKeyDir, secret, keys(sopsKeyFile))
	c := &pod.Containers[0]
	c.Env = append(c.Env, corev1.EnvVar{Name: "SOPS_AGE_KEY_FILE", Value: path.Join(sopsKeyDir, sopsKeyFile)})
}
