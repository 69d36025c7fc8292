package e2e

import (
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const (
	pods    = "/api/v1/namespaces/default/pods"
	secrets = "/api/v1/namespaces/default/secrets"
	claims  = "/api/v1/namespaces/default/persistentvolumeclaims"
	volumes = "/api/v1/persistentvolumes"
	apps    = "/apis/apps/v1/namespaces/default"
	jobs    = "/apis/batch/v1/namespaces/default/jobs"
	theNode = "/api/v1/nodes/sandbox"
)

func TestRunPods(t *testing.T) {
	s := start(t, t.TempDir(), "--run-pods")

	t.Run("rolls a Deployment out, and over to a new image", func(t *testing.T) {
		s.create(t, apps+"/deployments", workload("web", `"replicas": 3,`))
		s.await(t, apps+"/deployments/web", func(o object) bool { return o.Status.AvailableReplicas == 3 })
		s.patch(t, apps+"/deployments/web", `{"spec": {"template": {"spec": {"containers": [{"name": "main", "image": "web:2"}]}}}}`)
		eventually(t, "only the new pods are left", func() bool {
			list := decode[struct{ Items []object }](t, s.get(t, http.StatusOK, pods+"?labelSelector=app%3Dweb")).Items
			return len(list) == 3 && !slices.ContainsFunc(list, func(o object) bool {
				return !o.is("Ready") || o.Status.ContainerStatuses[0].Image != "web:2"
			})
		})
	})

	t.Run("makes a DaemonSet ready", func(t *testing.T) {
		s.create(t, apps+"/daemonsets", workload("agent", ""))
		s.await(t, apps+"/daemonsets/agent", func(o object) bool { return o.Status.NumberReady == 1 })
	})

	t.Run("gives a StatefulSet volumes, which go with their claims", func(t *testing.T) {
		s.create(t, apps+"/statefulsets", workload("db", `"replicas": 2, "volumeClaimTemplates": [`+claim("data", "")+`],`))
		s.await(t, apps+"/statefulsets/db", func(o object) bool { return o.Status.AvailableReplicas == 2 })
		s.await(t, claims+"/data-db-1", inPhase("Bound"))

		s.open(t, http.StatusOK, http.MethodDelete, apps+"/statefulsets/db", "")
		s.open(t, http.StatusOK, http.MethodDelete, claims+"/data-db-1", "")
		eventually(t, "one volume is left", func() bool { return s.count(t, volumes) == 1 })
	})

	t.Run("ends a Job as its image says", func(t *testing.T) {
		tests := []struct{ name, policy, image, want string }{
			{"good-never", "Never", "task", "Complete"},
			{"good-on-failure", "OnFailure", "task", "Complete"},
			{"bad-never", "Never", "task:fail", "Failed"},
			{"bad-on-failure", "OnFailure", "task:fail", "Failed"},
		}
		for _, test := range tests {
			s.create(t, jobs, job(test.name, test.policy, test.image, ""))
		}
		for _, test := range tests {
			s.await(t, jobs+"/"+test.name, is(test.want))
		}
	})

	t.Run("lets a Job that hangs meet its deadline", func(t *testing.T) {
		s.create(t, jobs, job("late", "Never", "hang", `"activeDeadlineSeconds": 1,`))
		s.await(t, jobs+"/late", is("Failed"))
		eventually(t, "its pod is gone", func() bool { return s.count(t, pods+"?labelSelector=job-name%3Dlate") == 0 })
	})

	t.Run("keeps a server unready until its image is mended", func(t *testing.T) {
		for image, reason := range map[string]string{"fail": "CrashLoopBackOff", "nopull": "ImagePullBackOff"} {
			s.create(t, pods, pod(image, "", container(image, "")))
			if s.await(t, pods+"/"+image, waitsFor(reason)).is("Ready") {
				t.Errorf("%s is ready", image)
			}
			s.patch(t, pods+"/"+image, `{"spec": {"containers": [{"name": "main", "image": "web"}]}}`)
			s.await(t, pods+"/"+image, is("Ready"))
		}
	})

	t.Run("leaves the status that a test gave a pod", func(t *testing.T) {
		versions := map[string]string{}
		for name, test := range map[string]struct{ policy, status string }{
			"finished": {"Never", `{"phase": "Succeeded"}`},
			"readied":  {"Always", `{"conditions": [{"type": "Ready", "status": "True"}]}`},
		} {
			s.create(t, pods, pod(name, `"restartPolicy": "`+test.policy+`",`, container("hang", "")))
			s.await(t, pods+"/"+name, inPhase("Running"))
			versions[name] = s.patch(t, pods+"/"+name+"/status", `{"status": `+test.status+`}`).Metadata.ResourceVersion
		}
		// Pods are taken in the order of their changes.
		s.create(t, pods, pod("later", "", container("web", "")))
		s.await(t, pods+"/later", is("Ready"))
		for name, version := range versions {
			if got := decode[object](t, s.get(t, http.StatusOK, pods+"/"+name)); got.Metadata.ResourceVersion != version {
				t.Errorf("%s was changed to %+v", name, got.Status)
			}
		}
	})

	t.Run("starts a pod once it has its ConfigMap, its Secret and the key", func(t *testing.T) {
		s.create(t, pods, pod("needy", `"volumes": [{"name": "files", "configMap": {"name": "files"}}],`, container("web", `
			"volumeMounts": [{"name": "files", "mountPath": "/files"}],
			"envFrom": [{"secretRef": {"name": "absent", "optional": true}}],
			"env": [{"name": "PASSWORD", "valueFrom": {"secretKeyRef": {"name": "login", "key": "password"}}}],`)))
		s.await(t, pods+"/needy", waitsFor(`CreateContainerConfigError: configmap "files" not found`))
		s.create(t, configMaps, `{"metadata": {"name": "files"}}`)
		s.await(t, pods+"/needy", waitsFor(`CreateContainerConfigError: secret "login" not found`))
		s.create(t, secrets, `{"metadata": {"name": "login"}}`)
		s.await(t, pods+"/needy", waitsFor(`CreateContainerConfigError: secret "login" has no key "password"`))
		s.patch(t, secrets+"/login", `{"stringData": {"password": "x"}}`)
		s.await(t, pods+"/needy", is("Ready"))
	})

	t.Run("schedules a pod once its claim is bound", func(t *testing.T) {
		uid := decode[object](t, s.create(t, claims, claim("manual", `"storageClassName": "manual",`))).Metadata.UID
		s.create(t, pods, pod("stored", `"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "manual"}}],`, container("web", "")))
		s.await(t, pods+"/stored", unschedulable)
		s.create(t, volumes, `{"metadata": {"name": "manual"}, "spec": {"storageClassName": "manual", "claimRef": {"namespace": "default", "name": "manual", "uid": "`+uid+`"},
			"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"}, "hostPath": {"path": "/nonexistent"}}}`)
		s.await(t, pods+"/stored", is("Ready"))
	})

	t.Run("schedules a pod once the node matches its selector", func(t *testing.T) {
		s.create(t, pods, pod("choosy", `"nodeSelector": {"kubernetes.io/os": "linux", "disk": "fast"},`, container("web", "")))
		s.await(t, pods+"/choosy", unschedulable)
		s.patch(t, theNode, `{"metadata": {"labels": {"disk": "fast"}}}`)
		s.await(t, pods+"/choosy", is("Ready"))
	})

	t.Run("removes a deleted pod without waiting for its grace period", func(t *testing.T) {
		s.create(t, pods, pod("slow", `"terminationGracePeriodSeconds": 3600,`, container("web", "")))
		s.await(t, pods+"/slow", is("Ready"))
		s.open(t, http.StatusOK, http.MethodDelete, pods+"/slow", "")
		eventually(t, "it is gone", func() bool { return s.count(t, pods+"?fieldSelector=metadata.name%3Dslow") == 0 })
	})

	t.Run("serves logs", func(t *testing.T) {
		s.create(t, pods, pod("loud", `"restartPolicy": "Never",`, container("migrate:fail", `"command": ["migrate"], "args": ["--to", "42"],`)))
		s.await(t, pods+"/loud", inPhase("Failed"))
		for query, want := range map[string]string{
			"":                          "started migrate:fail\nmigrate --to 42\nfailed, as its image says\n",
			"?tailLines=1":              "failed, as its image says\n",
			"?tailLines=2&limitBytes=7": "migrate",
		} {
			if got := s.text(t, http.StatusOK, pods+"/loud/log"+query); got != want {
				t.Errorf("log%s: got %q, want %q", query, got, want)
			}
		}

		s.create(t, pods, pod("mute", "", container("nopull", "")))
		s.await(t, pods+"/mute", waitsFor("ImagePullBackOff"))
		if got := s.text(t, http.StatusBadRequest, pods+"/mute/log"); !strings.Contains(got, "waiting to start") {
			t.Errorf("the log of a container that never ran: got %q", got)
		}
	})

	t.Run("serves no logs to a client without a certificate", func(t *testing.T) {
		port := decode[object](t, s.get(t, http.StatusOK, theNode)).Status.DaemonEndpoints.KubeletEndpoint.Port
		dialer := tls.Dialer{Config: &tls.Config{RootCAs: s.roots}}
		conn, err := dialer.DialContext(t.Context(), "tcp", fmt.Sprint("127.0.0.1:", port))
		must(t, err)
		defer func() { _ = conn.Close() }() // the server has broken it off
		if _, err := conn.Read(make([]byte, 1)); err == nil || !strings.Contains(err.Error(), "certificate required") {
			t.Errorf("got %v, want a refusal", err)
		}
	})
}

func TestPodsRunOnlyWithTheFlagAndOutliveARestart(t *testing.T) {
	dir := t.TempDir()
	s := start(t, dir, "--no-controllers")
	s.create(t, pods, pod("web", "", container("web", "")))
	s.get(t, http.StatusNotFound, theNode)
	s.stop(t, syscall.SIGTERM)

	s = start(t, dir, "--no-controllers", "--run-pods")
	before := s.await(t, pods+"/web", is("Ready"))
	s.stop(t, syscall.SIGTERM)

	s = start(t, dir, "--no-controllers", "--run-pods")
	if got := s.text(t, http.StatusOK, pods+"/web/log"); got != "started web\n" {
		t.Errorf("got the log %q", got)
	}
	if after := s.await(t, pods+"/web", is("Ready")); after.Metadata != before.Metadata {
		t.Errorf("the restart changed the pod to %+v", after)
	}
}

// In what follows, more is further JSON fields, each followed by a comma.

func pod(name, more, container string) string {
	return fmt.Sprintf(`{"metadata": {"name": %q}, "spec": {%s "containers": [%s]}}`, name, more, container)
}

func workload(name, more string) string {
	return fmt.Sprintf(`{"metadata": {"name": %[1]q}, "spec": {%[2]s "selector": {"matchLabels": {"app": %[1]q}},
		"template": {"metadata": {"labels": {"app": %[1]q}}, "spec": {"containers": [%[3]s]}}}}`, name, more, container(name, ""))
}

func job(name, policy, image, more string) string {
	return fmt.Sprintf(`{"metadata": {"name": %q}, "spec": {%s "backoffLimit": 0,
		"template": {"spec": {"restartPolicy": %q, "containers": [%s]}}}}`, name, more, policy, container(image, ""))
}

func claim(name, more string) string {
	return fmt.Sprintf(`{"metadata": {"name": %q}, "spec": {%s "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}}`, name, more)
}

func container(image, more string) string {
	return fmt.Sprintf(`{%s "name": "main", "image": %q}`, more, image)
}

// An object has the fields that these tests read, of whatever kind.
type object struct {
	Metadata struct{ UID, ResourceVersion string }
	Status   struct {
		Phase             string
		Conditions        []condition
		ContainerStatuses []struct {
			Image string
			State struct {
				Waiting struct{ Reason, Message string }
			}
		}
		AvailableReplicas, NumberReady int
		DaemonEndpoints                struct{ KubeletEndpoint struct{ Port int } }
	}
}

type condition struct{ Type, Status, Reason string }

func (o object) is(conditionType string) bool {
	return slices.ContainsFunc(o.Status.Conditions, func(c condition) bool { return c.Type == conditionType && c.Status == "True" })
}

func is(conditionType string) func(object) bool {
	return func(o object) bool { return o.is(conditionType) }
}

func inPhase(phase string) func(object) bool {
	return func(o object) bool { return o.Status.Phase == phase }
}

// waitsFor matches the start of "reason: message".
func waitsFor(prefix string) func(object) bool {
	return func(o object) bool {
		if len(o.Status.ContainerStatuses) == 0 {
			return false
		}
		waiting := o.Status.ContainerStatuses[0].State.Waiting
		return strings.HasPrefix(waiting.Reason+": "+waiting.Message, prefix)
	}
}

func unschedulable(o object) bool {
	return slices.Contains(o.Status.Conditions, condition{"PodScheduled", "False", "Unschedulable"})
}

// await returns the object at path once it passes the check.
func (c client) await(t *testing.T, path string, check func(object) bool) object {
	t.Helper()
	var o object
	eventually(t, path+" is as wanted", func() bool {
		o = decode[object](t, c.get(t, http.StatusOK, path))
		return check(o)
	})
	return o
}

func (c client) patch(t *testing.T, path, body string) object {
	t.Helper()
	c.header = http.Header{"Content-Type": {"application/strategic-merge-patch+json"}}
	return decode[object](t, c.open(t, http.StatusOK, http.MethodPatch, path, body))
}

func (c client) count(t *testing.T, path string) int {
	t.Helper()
	return len(decode[struct{ Items []object }](t, c.get(t, http.StatusOK, path)).Items)
}

func (c client) text(t *testing.T, status int, path string) string {
	t.Helper()
	data, err := io.ReadAll(c.get(t, status, path))
	must(t, err)
	return string(data)
}
