// Cronjob is an operator that runs Jobs on a schedule, with webhooks and two versions.
package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubetend/tend/crd"
	"github.com/kubetend/tend/kube"
	"github.com/kubetend/tend/operator"
)

const scheduledAt = "batch.example.com/scheduled-at"

func syncCronJob(s *operator.Scope, c *CronJob) ([]kube.Object, error) {
	schedule, err := parse(c.Spec.Schedule)
	if err != nil {
		return nil, operator.Permanent(err)
	}
	active := review(s, c)

	now, since := s.Now(), cmp.Or(c.Status.LastScheduleTime, &c.CreationTimestamp).Time
	s.After(schedule.Next(now).Sub(now))
	due := lastDue(schedule, since, now)
	late := c.Spec.StartingDeadlineSeconds != nil && now.Sub(due).Seconds() > float64(*c.Spec.StartingDeadlineSeconds)
	start := !due.IsZero() && !late && !c.Spec.Suspend && (c.Spec.ConcurrencyPolicy != "Forbid" || len(active) == 0)

	for _, job := range active {
		if start && c.Spec.ConcurrencyPolicy == "Replace" {
			s.Delete(job)
		} else {
			s.Keep(job)
		}
	}
	if !start {
		return nil, nil
	}
	// The name follows from the time, so a run has one Job however often it is returned.
	template := c.Spec.JobTemplate.DeepCopy()
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{
		Name: fmt.Sprintf("%s-%010d", c.Name, due.Unix()), Labels: template.Labels, Annotations: template.Annotations,
	}, Spec: template.Spec}
	metav1.SetMetaDataAnnotation(&job.ObjectMeta, scheduledAt, due.UTC().Format(time.RFC3339))
	return []kube.Object{job}, nil
}

// review fills in the status from the Jobs that exist, keeps the history, and returns the
// Jobs that have not ended. A Job that is neither kept nor returned is pruned.
func review(s *operator.Scope, c *CronJob) (active []*batchv1.Job) {
	room := map[batchv1.JobConditionType]int32{
		batchv1.JobComplete: *c.Spec.SuccessfulJobsHistoryLimit, batchv1.JobFailed: *c.Spec.FailedJobsHistoryLimit,
	}
	c.Status.Active = nil
	for _, job := range slices.Backward(operator.Children[*batchv1.Job](s)) {
		at, err := time.Parse(time.RFC3339, job.Annotations[scheduledAt])
		unrecorded := err == nil && (c.Status.LastScheduleTime == nil || at.After(c.Status.LastScheduleTime.Time))
		if unrecorded {
			c.Status.LastScheduleTime = &metav1.Time{Time: at}
		}
		switch end := endOf(job); {
		case end == "":
			active, c.Status.Active = append(active, job), append(c.Status.Active, job.Name)
		case room[end] > 0 || unrecorded: // Until the status has its time, only the Job shows that it has run.
			room[end]--
			s.Keep(job)
		}
	}
	return active
}

func endOf(job *batchv1.Job) batchv1.JobConditionType {
	for _, c := range job.Status.Conditions {
		if (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) && c.Status == corev1.ConditionTrue {
			return c.Type
		}
	}
	return ""
}

var cronJobs = operator.Controller[*CronJob]{
	CRD:      &crd.Options{ShortNames: []string{"excj"}},
	Owns:     []kube.Object{&batchv1.Job{}},
	Sync:     syncCronJob,
	Default:  spellOut,
	Validate: validate,
	Versions: []operator.Version[*CronJob]{operator.Convert(fromV2, toV2)},
}

func main() {
	operator.Main(operator.Config{Name: "cronjob-operator"}, cronJobs)
}
