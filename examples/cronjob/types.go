package main

import (
	"cmp"
	"fmt"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A CronJob runs a Job on a schedule.
type CronJob struct {
	metav1.TypeMeta   `json:",inline" kube:"batch.example.com/v1"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Schedule string `json:"schedule" required:"true" column:"Schedule" doc:"Five fields as in a crontab, in UTC."`
		Settings `json:",inline"`
	} `json:"spec"`
	Status Status `json:"status"`
}

// A CronJobV2 is the same with a field for each part of the schedule.
type CronJobV2 struct {
	metav1.TypeMeta   `json:",inline" kube:"batch.example.com/v2,kind=CronJob"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Schedule struct {
			Minute     string `json:"minute,omitempty" default:"*" column:"Minute"`
			Hour       string `json:"hour,omitempty" default:"*" column:"Hour"`
			DayOfMonth string `json:"dayOfMonth,omitempty" default:"*"`
			Month      string `json:"month,omitempty" default:"*"`
			DayOfWeek  string `json:"dayOfWeek,omitempty" default:"*"`
		} `json:"schedule" required:"true"`
		Settings `json:",inline"`
	} `json:"spec"`
	Status Status `json:"status"`
}

// Settings are the part of the spec that both versions have.
type Settings struct {
	JobTemplate batchv1.JobTemplateSpec `json:"jobTemplate" required:"true"`

	Suspend                    bool   `json:"suspend,omitempty" doc:"Start no Job. Those that run go on."`
	ConcurrencyPolicy          string `json:"concurrencyPolicy,omitempty" enum:"Allow,Forbid,Replace" default:"Allow"`
	StartingDeadlineSeconds    *int32 `json:"startingDeadlineSeconds,omitempty" min:"0" doc:"How late a Job may start."`
	SuccessfulJobsHistoryLimit *int32 `json:"successfulJobsHistoryLimit,omitempty" min:"0" default:"3"`
	FailedJobsHistoryLimit     *int32 `json:"failedJobsHistoryLimit,omitempty" min:"0" default:"1"`
}

// Status is that of both versions.
type Status struct {
	Active           []string     `json:"active,omitempty" doc:"The Jobs that have not ended."`
	LastScheduleTime *metav1.Time `json:"lastScheduleTime,omitempty" column:"Last"`
}

func fromV2(from *CronJobV2, to *CronJob) error {
	s := from.Spec.Schedule
	parts := []string{s.Minute, s.Hour, s.DayOfMonth, s.Month, s.DayOfWeek}
	for i, part := range parts {
		if parts[i] = cmp.Or(part, "*"); len(strings.Fields(parts[i])) != 1 {
			return fmt.Errorf("%q cannot be a part of a schedule", part)
		}
	}
	to.Spec.Schedule, to.Spec.Settings, to.Status = strings.Join(parts, " "), from.Spec.Settings, from.Status
	return nil
}

func toV2(from *CronJob, to *CronJobV2) error {
	parts, s := strings.Fields(cmp.Or(from.Spec.Schedule, "* * * * *")), &to.Spec.Schedule
	if len(parts) != 5 {
		return fmt.Errorf("the schedule %q does not have five parts", from.Spec.Schedule)
	}
	s.Minute, s.Hour, s.DayOfMonth, s.Month, s.DayOfWeek = parts[0], parts[1], parts[2], parts[3], parts[4]
	to.Spec.Settings, to.Status = from.Spec.Settings, from.Status
	return nil
}
