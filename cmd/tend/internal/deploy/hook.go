package deploy

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/kubetend/tend/internal/workload"
)

const (
	hookVolume = "hook-secret"
	hookDir    = "/etc/hook-secret"
	// hookKey is the one that Flux's receivers have too.
	hookKey = "token"
)

// hookService leads to every replica, since a standby passes a hook on.
func (s Spec) hookService() *corev1.Service {
	return &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Service"},
		ObjectMeta: s.meta(s.name()),
		Spec: corev1.ServiceSpec{
			Selector: s.podLabels(),
			Ports:    []corev1.ServicePort{{Name: "http", Port: 80, TargetPort: intstr.FromInt32(workload.Port)}},
		},
	}
}
