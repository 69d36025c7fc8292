package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubetend/tend/examples/internal/trial"
	"github.com/kubetend/tend/internal/testing/clustertest"
	"github.com/kubetend/tend/kube"
)

func TestSampleRunsWithThePrintedRights(t *testing.T) {
	s := trial.Run(t, cronJobs)
	resource := schema.GroupVersionResource{Group: "batch.example.com", Version: "v1", Resource: "cronjobs"}
	parents := s.Dynamic.Resource(resource).Namespace("default")
	nightly := kube.Ref{Namespace: "default", Name: "nightly"}

	t.Log("Each sample can be read in the other version.")
	trial.Await(s, nightly, func(c *CronJob) bool { return c.Spec.Schedule == "30 2 * * *" })
	trial.Await(s, kube.Ref{Namespace: "default", Name: "hello"}, func(c *CronJobV2) bool { return c.Spec.Schedule.Minute == "*" })

	t.Log("The webhook refuses invalid.yaml.")
	invalid, err := os.ReadFile("invalid.yaml")
	s.Must(err)
	_, err = parents.Patch(t.Context(), "invalid", types.ApplyPatchType, invalid, metav1.PatchOptions{FieldManager: "test"})
	if !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), "spec.schedule") {
		t.Fatalf("got %v, want the schedule refused", err)
	}

	t.Log("A run that was missed starts, and its Job does not count against Ready.")
	past := fmt.Appendf(nil, `{"status": {"lastScheduleTime": %q}}`, time.Now().Add(-72*time.Hour).UTC().Format(time.RFC3339))
	_, err = parents.Patch(t.Context(), nightly.Name, types.MergePatchType, past, metav1.PatchOptions{}, "status")
	s.Must(err)
	status := trial.Await(s, nightly, func(c *CronJobV2) bool { return len(c.Status.Active) > 0 }).Status
	job := kube.Ref{Namespace: "default", Name: status.Active[0]}
	trial.Await(s, job, func(j *batchv1.Job) bool { return strings.HasSuffix(j.Annotations[scheduledAt], "T02:30:00Z") })
	parent := nightly
	parent.Kind = resource.GroupVersion().WithKind("CronJob")
	clustertest.Eventually(t, func() error { return s.Ready(parent, "Ready") })

	t.Log("With no history, it is pruned once it has ended.")
	trial.Update(s, nightly, func(c *CronJobV2) { c.Spec.SuccessfulJobsHistoryLimit = new(int32(0)) })
	clustertest.Eventually(t, func() error {
		pods, err := s.Typed.CoreV1().Pods("default").List(t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Pending"})
		s.Must(err)
		for _, pod := range pods.Items {
			_, _ = s.Typed.CoreV1().Pods("default").Patch(t.Context(), pod.Name, types.MergePatchType, []byte(`{"status": {"phase": "Succeeded"}}`), metav1.PatchOptions{}, "status") // It is tried again.
		}
		if _, err := kube.Get[*batchv1.Job](t.Context(), s.Admin, job); !apierrors.IsNotFound(err) {
			return fmt.Errorf("the Job %s is still there", job.Name)
		}
		return nil
	})
}
