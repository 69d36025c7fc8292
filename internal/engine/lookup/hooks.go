package lookup

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/credential"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/quirks"
	"github.com/kubetend/tend/internal/sensitive"
)

// What the pods of a hook tell.

const (
	// logLines and logBytes bound the end of a log that is shown.
	logLines = 10
	logBytes = 1500
	// shortestSecret is the length from which a value is masked in a log.
	shortestSecret = 3
)

// podsOf returns the pods of a Job, the newest first, or a Pod itself.
func podsOf(ctx context.Context, c Lister, run *object.Live) (pods []corev1.Pod) {
	texts := [][]byte{fields.Encode(run.Tree)}
	if object.IsJob(run.Key.GroupKind) {
		q := conn.Query{Resource: object.CoreResource("pods", "Pod", true), Namespace: run.Namespace, Labels: "controller-uid=" + string(run.UID), JSON: true}
		found, _, _ := c.ListAll(ctx, q) // what cannot be read tells nothing
		texts = nil
		for _, raw := range found {
			texts = append(texts, raw.Data)
		}
	}
	for _, text := range texts {
		if pod := (corev1.Pod{}); json.Unmarshal(text, &pod) == nil {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b corev1.Pod) int { return b.CreationTimestamp.Compare(a.CreationTimestamp.Time) })
	return pods
}

func containersOf(pod corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// IsStuck reports whether no pod of a Job, or a Pod itself, can start, and no container of it runs.
// To stop it then interrupts no work.
func IsStuck(ctx context.Context, c *conn.Conn, run *object.Live) bool {
	open := collections.Filter(podsOf(ctx, c, run), func(pod corev1.Pod) bool {
		return pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded
	})
	return len(open) > 0 && !slices.ContainsFunc(open, mayBeWorking)
}

func mayBeWorking(pod corev1.Pod) bool {
	stuck := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable })
	for _, s := range containersOf(pod) {
		if s.State.Running != nil {
			return true
		}
		stuck = stuck || s.State.Waiting != nil &&
			slices.Contains([]string{"ErrImagePull", "ImagePullBackOff", "InvalidImageName", "CreateContainerConfigError"}, s.State.Waiting.Reason)
	}
	return !stuck
}

// WhyFailed returns what can be read of why a Job or a Pod has failed, to be added to a
// message: how its last container has ended, and the end of its log.
func WhyFailed(ctx context.Context, c *conn.Conn, run *object.Live) string {
	for _, pod := range podsOf(ctx, c, run) {
		for _, s := range containersOf(pod) {
			if ended := cmp.Or(s.State.Terminated, s.LastTerminationState.Terminated); ended != nil && ended.ExitCode != 0 {
				why := fmt.Sprintf("; the container %s has exited with %d", s.Name, ended.ExitCode)
				if log := endOfLog(ctx, c, run, pod.Name, s.Name); log != "" {
					why += ", and its log ends:\n" + log
				}
				return why
			}
		}
	}
	if reason := fields.String(object.Condition(run.Tree, "Failed"), "reason"); reason != "" {
		return "; the reason is " + reason
	}
	return ""
}

// endOfLog masks the secrets that the pod was given. It returns "" if one of those cannot be read.
func endOfLog(ctx context.Context, c *conn.Conn, run *object.Live, pod, container string) string {
	raw, err := c.Log(ctx, run.Namespace, pod, container, logLines)
	if err != nil {
		return ""
	}
	secrets := sensitive.Of(run.Tree).Values(run.Tree)
	for _, key := range quirks.WorkloadOf(run.Key, run.Tree).Uses {
		values, err := secretsIn(ctx, c, key)
		if err != nil {
			return ""
		}
		secrets = append(secrets, values...)
	}
	log := strings.TrimSpace(Masked(string(raw), secrets))
	return strings.ToValidUTF8(log[max(0, len(log)-logBytes):], "")
}

// secretsIn returns the values of a Secret, or the sensitive ones of a ConfigMap.
func secretsIn(ctx context.Context, c *conn.Conn, key object.Key) ([]string, error) {
	if key.Kind == "ServiceAccount" {
		return nil, nil
	}
	resource := object.CoreResource(strings.ToLower(key.Kind)+"s", key.Kind, true)
	raw, err := c.Get(ctx, object.Ref{Resource: resource, Namespace: key.Namespace, Name: key.Name})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	obj, err := fields.Decode(raw.Data)
	return SecretsOf(key.GroupKind, obj), err
}

// SecretsOf returns the values of an object that no output may have: the sensitive ones, and the data of a Secret.
func SecretsOf(kind schema.GroupKind, obj fields.Tree) (values []string) {
	if object.IsSecret(kind) {
		for name := range fields.Map(obj, "data") {
			values = append(values, string(credential.Value(obj, name)))
		}
	}
	return append(values, sensitive.Of(obj).Values(obj)...)
}

// Masked hides each secret in a text: whole, by its lines, and by the passwords in it, each also as it
// would be in base64, a URL or JSON. It leaves out the control characters, as a terminal may get the text.
func Masked(text string, secrets []string) string {
	parts := sets.New[string]()
	for _, secret := range secrets {
		for _, whole := range append(credential.Find("", []byte(secret)), secret, strings.TrimSpace(secret)) {
			quoted := fields.Encode(whole)
			if len(whole) >= shortestSecret {
				parts.Insert(whole, base64.StdEncoding.EncodeToString([]byte(whole)), url.QueryEscape(whole), string(quoted[1:len(quoted)-1]))
			}
		}
		for line := range strings.Lines(secret) {
			parts.Insert(strings.TrimSpace(line))
		}
	}
	// Two secrets may overlap, so none is replaced until all are found.
	hidden := make([]bool, len(text))
	for part := range parts {
		for rest := text; len(part) >= shortestSecret; {
			i := strings.Index(rest, part)
			if i < 0 {
				break
			}
			for j := range len(part) {
				hidden[len(text)-len(rest)+i+j] = true
			}
			rest = rest[i+len(part):]
		}
	}
	var b strings.Builder
	for i, r := range text {
		switch {
		case hidden[i] && (i == 0 || !hidden[i-1]):
			b.WriteString("***")
		case !hidden[i] && (r == '\n' || r == '\t' || !unicode.IsControl(r)):
			b.WriteRune(r)
		}
	}
	return b.String()
}
