// Package deploy makes the objects that run an operator in a cluster, beside its CRDs and
// its rights. It asks no server.
package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"slices"
	"strconv"
	"strings"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/workload"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/internal/spec"
	"github.com/kubetend/tend/operator/internal/webhook"
)

// The defaults of [Options].
const (
	DefaultReplicas = 2
	DefaultMemory   = "512Mi"
)

const (
	webhookPort = "webhook"
	// drainSeconds is how long a pod that is to stop goes on serving, while the Service drops it.
	drainSeconds = 5
	// provingSeconds keeps an old pod until the new one has got past installing its CRDs,
	// before which a pod with webhooks is ready.
	provingSeconds = 10
)

// Options are as in the public Deployment.
type Options struct {
	Image    string
	Replicas int
	Memory   resource.Quantity
	Args     []string
}

// Objects returns the Deployment of an operator that serves its probes on the port of
// listen, if that is set, and what goes with it.
func Objects(o *spec.Operator, listen string, options Options) ([]kube.Object, error) {
	if options.Replicas = cmp.Or(options.Replicas, DefaultReplicas); options.Memory.IsZero() {
		options.Memory = resource.MustParse(DefaultMemory)
	}
	probes, probesErr := portOf("--listen", listen, workload.Port)
	hooks, hooksErr := portOf("--webhook-listen", o.WebhookListen, webhook.Port)
	if err := cmp.Or(probesErr, hooksErr, check(o, options, probes == hooks)); err != nil {
		return nil, err
	}

	// Children may well have the name, but will not have the second label.
	labels := map[string]string{"app.kubernetes.io/name": o.Name, "operator.kubetend.io/name": o.Name}
	d := workload.Daemon{
		Meta: metav1.ObjectMeta{Namespace: o.Namespace, Name: o.Name, Labels: labels}, PodLabels: labels, Replicas: int32(options.Replicas),
		Container: "operator", Image: options.Image, Args: args(o, options.Args, probes, hooks), Port: probes, Memory: options.Memory,
	}
	var objects []kube.Object
	deployment := d.Deployment()
	if webhook.Needed(o) {
		deployment.Spec.MinReadySeconds = provingSeconds
		container := &deployment.Spec.Template.Spec.Containers[0]
		container.Ports = append(container.Ports, corev1.ContainerPort{Name: webhookPort, ContainerPort: hooks})
		container.Lifecycle = &corev1.Lifecycle{PreStop: &corev1.LifecycleHandler{Sleep: &corev1.SleepAction{Seconds: drainSeconds}}}
		objects = append(webhook.EmptyConfigurations(o, labels), service(o, labels))
	}
	if objects = append(objects, deployment); d.Replicas > 1 {
		objects = append(objects, d.DisruptionBudget())
	}
	return objects, nil
}

func check(o *spec.Operator, options Options, samePort bool) error {
	switch hooks := webhook.Needed(o); {
	case options.Image == "" || strings.ContainsFunc(options.Image, unicode.IsSpace):
		return fmt.Errorf("%q cannot be the image of a Deployment", options.Image)
	case options.Replicas < 1 || options.Replicas > math.MaxInt32:
		return fmt.Errorf("there cannot be %d replicas", options.Replicas)
	case hooks && o.WebhookURL != "":
		return errors.New("the pods of a Deployment are reached by its Service; leave out --webhook-url")
	case hooks && samePort:
		return errors.New("--listen and --webhook-listen need different ports")
	case hooks && len(validation.IsDNS1035Label(webhook.ServiceName(o))) > 0:
		return fmt.Errorf("the webhooks need a Service, which cannot be named %s; give the operator a shorter Name that begins with a letter", webhook.ServiceName(o))
	}
	return workload.CheckMemory(options.Memory)
}

func portOf(flag, address string, otherwise int32) (int32, error) {
	if address == "" {
		return otherwise, nil
	}
	_, text, _ := net.SplitHostPort(address) // What is no address has no port.
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil || port == 0 {
		return 0, fmt.Errorf("in a pod, %s needs a port such as :%d, but is %q", flag, otherwise, address)
	}
	return int32(port), nil
}

// args returns the container's, in which each flag that the other objects depend on is as they need it.
func args(o *spec.Operator, given []string, probes, hooks int32) []string {
	fixed := []string{"--namespace=" + o.Namespace, fmt.Sprint("--listen=:", probes)}
	if o.Confined {
		fixed = append(fixed, "--confined=true")
	}
	if o.Shards > 1 {
		fixed = append(fixed, fmt.Sprint("--shards=", o.Shards))
	}
	if webhook.Needed(o) {
		fixed = append(fixed, "--webhook-url="+webhook.ServiceURL(o), fmt.Sprint("--webhook-listen=:", hooks))
	}
	given = slices.DeleteFunc(slices.Clone(given), func(arg string) bool { return hasFlag(fixed, arg) })
	if format := "--log-format=json"; !hasFlag(given, format) {
		fixed = append(fixed, format)
	}
	return slices.Concat([]string{"run"}, fixed, given)
}

func hasFlag(args []string, arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return slices.ContainsFunc(args, func(other string) bool { return strings.HasPrefix(other, name+"=") })
}

// service finds its port by name, so it leaves out the pods of a release without webhooks.
func service(o *spec.Operator, labels map[string]string) *corev1.Service {
	return &corev1.Service{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Service"},
		ObjectMeta: metav1.ObjectMeta{Namespace: o.Namespace, Name: webhook.ServiceName(o), Labels: labels},
		Spec: corev1.ServiceSpec{
			Selector: labels,
			Ports:    []corev1.ServicePort{{Name: "https", Port: webhook.ServicePort, TargetPort: intstr.FromString(webhookPort)}},
		},
	}
}
