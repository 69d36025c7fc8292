package main

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator/operatortest"
)

// midnight is where the clock of package synctest starts.
var midnight = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func hourly() *CronJob {
	c := &CronJob{ObjectMeta: metav1.ObjectMeta{Name: "a", CreationTimestamp: metav1.NewTime(midnight)}}
	c.Spec.Schedule = "0 * * * *"
	c.Spec.JobTemplate.Spec.Template.Spec.Containers = []corev1.Container{{Name: "a", Image: "a"}}
	return c
}

func nameAt(hour int) string {
	return fmt.Sprintf("a-%010d", midnight.Add(time.Duration(hour)*time.Hour).Unix())
}

// jobAt returns the Job of an hour, which runs unless it has an end.
func jobAt(hour int, end batchv1.JobConditionType) kube.Object {
	at := midnight.Add(time.Duration(hour) * time.Hour).Format(time.RFC3339)
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: nameAt(hour), Annotations: map[string]string{scheduledAt: at}}}
	if end != "" {
		job.Status.Conditions = []batchv1.JobCondition{{Type: end, Status: corev1.ConditionTrue}}
	}
	return job
}

func TestJobsFollowTheScheduleAndThePolicies(t *testing.T) {
	const done, failed = batchv1.JobComplete, batchv1.JobFailed
	running := []kube.Object{jobAt(8, "")}
	for name, c := range map[string]struct {
		change func(*Settings)
		jobs   []kube.Object
		want   string
	}{
		"only the last of the missed runs starts": {nil, nil, "created [9] kept [9] deleted []"},
		"a run has one Job":                       {nil, []kube.Object{jobAt(9, done)}, "created [] kept [9] deleted []"},
		"suspended":                               {func(s *Settings) { s.Suspend = true }, running, "created [] kept [8] deleted []"},
		"too late":                                {func(s *Settings) { s.StartingDeadlineSeconds = new(int32(599)) }, nil, "created [] kept [] deleted []"},
		"just in time":                            {func(s *Settings) { s.StartingDeadlineSeconds = new(int32(600)) }, nil, "created [9] kept [9] deleted []"},
		"Allow":                                   {nil, running, "created [9] kept [8 9] deleted []"},
		"Forbid":                                  {func(s *Settings) { s.ConcurrencyPolicy = "Forbid" }, running, "created [] kept [8] deleted []"},
		"Replace":                                 {func(s *Settings) { s.ConcurrencyPolicy = "Replace" }, running, "created [9] kept [9] deleted [8]"},
		"history": {nil, []kube.Object{jobAt(4, done), jobAt(5, failed), jobAt(6, done), jobAt(7, done), jobAt(8, failed), jobAt(9, done)},
			"created [] kept [6 7 8 9] deleted []"},
		"no history": {func(s *Settings) { s.SuccessfulJobsHistoryLimit = new(int32(0)) }, []kube.Object{jobAt(9, done)}, "created [] kept [] deleted []"},
	} {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(9*time.Hour + 10*time.Minute)
			parent := hourly()
			if c.change != nil {
				c.change(&parent.Spec.Settings)
			}
			result := operatortest.Sync(t, cronJobs, parent, c.jobs...)
			var created []kube.Ref
			for _, job := range result.Created {
				created = append(created, kube.Ref{Name: job.GetName()})
			}
			got := fmt.Sprint("created ", hours(created), " kept ", hours(result.Kept), " deleted ", hours(result.Deleted))
			if got != c.want || result.After != 50*time.Minute || result.Err != nil {
				t.Errorf("%s: got %s, the next pass in %v and %v; want %s", name, got, result.After, result.Err, c.want)
			}
		})
	}
}

func hours(jobs []kube.Ref) (found []int) {
	for hour := range 24 {
		for _, job := range jobs {
			if job.Name == nameAt(hour) {
				found = append(found, hour)
			}
		}
	}
	return found
}

func TestAScheduleIsSpeltOutAndChecked(t *testing.T) {
	for schedule, want := range map[string]string{
		"@daily": "0 0 * * *", " 5  4 * * * ": "5 4 * * *", "@every 1s": "want five fields", "61 * * * *": "above maximum", "0 0 30 2 *": "never comes",
	} {
		c := hourly()
		c.Spec.Schedule = schedule
		if got := operatortest.Admit(t, cronJobs, nil, c); got.Err == nil && got.Object.Spec.Schedule != want || got.Err != nil && !strings.Contains(got.Err.Error(), want) {
			t.Errorf("%q: got %q and %v, want %q", schedule, got.Object.Spec.Schedule, got.Err, want)
		}
	}
	long := &CronJobV2{ObjectMeta: metav1.ObjectMeta{Name: strings.Repeat("a", 53)}}
	if err := operatortest.Admit(t, cronJobs, nil, long).Err; err == nil || !strings.Contains(err.Error(), "metadata.name") {
		t.Errorf("got %v for a long name", err)
	}
}

func TestTheVersionsLoseNothing(t *testing.T) {
	c := hourly()
	c.Spec.Schedule = "1 2 3 4 5"
	operatortest.RoundTrip(t, cronJobs, c)
}
