package main

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// longestName leaves room for the time in the name of a Job, which has to fit in a label.
const longestName = 52

// spellOut gives a schedule the five fields that v2 needs. No tag could do that.
func spellOut(c *CronJob) {
	short := map[string]string{"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *", "@yearly": "0 0 1 1 *"}
	c.Spec.Schedule = cmp.Or(short[c.Spec.Schedule], strings.Join(strings.Fields(c.Spec.Schedule), " "))
}

func validate(_, c *CronJob) (warnings []string, _ error) {
	var faults field.ErrorList
	if len(c.Name) > longestName {
		faults = append(faults, field.TooLong(field.NewPath("metadata", "name"), c.Name, longestName))
	}
	if _, err := parse(c.Spec.Schedule); err != nil {
		faults = append(faults, field.Invalid(field.NewPath("spec", "schedule"), c.Spec.Schedule, err.Error()))
	}
	if deadline := c.Spec.StartingDeadlineSeconds; deadline != nil && *deadline < 10 {
		warnings = append(warnings, "with a startingDeadlineSeconds under 10, runs may be missed")
	}
	return warnings, faults.ToAggregate()
}

func parse(text string) (cron.Schedule, error) {
	if len(strings.Fields(text)) != 5 {
		return nil, errors.New("want five fields: minute, hour, day of the month, month and day of the week")
	}
	schedule, err := cron.ParseStandard("TZ=UTC " + text)
	if err == nil && schedule.Next(time.Unix(0, 0)).IsZero() {
		err = errors.New("that day never comes")
	}
	return schedule, err
}

// lastDue returns the latest time of a schedule that is after since and not after now, or
// zero. It looks back in steps that double, so a long suspension costs little.
func lastDue(schedule cron.Schedule, since, now time.Time) (due time.Time) {
	for back, from := time.Minute, now; due.IsZero() && from.After(since); back *= 2 {
		if from = now.Add(-back); from.Before(since) || back > 50*365*24*time.Hour {
			from = since
		}
		for t := schedule.Next(from); !t.IsZero() && !t.After(now); t = schedule.Next(t) {
			due = t
		}
	}
	return due
}
