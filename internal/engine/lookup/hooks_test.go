package lookup

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestALogShowsNoSecretInAnyUsualForm(t *testing.T) {
	for claim, c := range map[string]struct {
		log     string
		secrets []string
		want    string
	}{
		"wherever it is":            {"hunter2 is hunter2!", []string{"hunter2"}, "*** is ***!"},
		"without its newline":       {"as hunter2.", []string{"hunter2\n"}, "as ***."},
		"in base64":                 {"Basic aHVudGVyMg==", []string{"hunter2"}, "Basic ***"},
		"in a URL":                  {"db://app:p%40ss%2Fword@db", []string{"p@ss/word"}, "db://app:***@db"},
		"in JSON":                   {`{"password":"a\"b\\c"}`, []string{`a"b\c`}, `{"password":"***"}`},
		"only its last lines":       {"line two\nline three\nend", []string{"line one\nline two\nline three\n"}, "***\n***\nend"},
		"the password within one":   {"denied for hunter2", []string{"postgres://app:hunter2@db/shop"}, "denied for ***"},
		"two that overlap":          {"<abcdef>", []string{"abcd", "cdef"}, "<***>"},
		"one within another":        {"<abcdef>", []string{"bcd", "abcdef"}, "<***>"},
		"what is too short is none": {"exit 1 (MQ==)", []string{"1", ""}, "exit 1 (MQ==)"},
		"nor a control character":   {"\x1b[2Jé\r\n\tb", nil, "[2Jé\n\tb"},
	} {
		if got := Masked(c.log, c.secrets); got != c.want {
			t.Errorf("%s: got %q, want %q", claim, got, c.want)
		}
	}
}

func TestAPodIsStuckOnlyIfItCannotStartAndNothingOfItRuns(t *testing.T) {
	const noImage = "{state: {waiting: {reason: ImagePullBackOff}}}"
	for status, working := range map[string]bool{
		"{}":                                   true,
		"containerStatuses: [" + noImage + "]": false,
		"containerStatuses: [" + noImage + ", {state: {running: {}}}]":                 true,
		"containerStatuses: [{state: {waiting: {reason: ContainerCreating}}}]":         true,
		"containerStatuses: [{state: {waiting: {reason: CrashLoopBackOff}}}]":          true,
		"initContainerStatuses: [{state: {waiting: {reason: InvalidImageName}}}]":      false,
		"conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]":   false,
		"conditions: [{type: PodScheduled, status: 'False', reason: SchedulingGated}]": true,
	} {
		var pod corev1.Pod
		if err := yaml.Unmarshal([]byte(status), &pod.Status); err != nil {
			t.Fatal(err)
		}
		if mayBeWorking(pod) != working {
			t.Errorf("%s: want %t", status, working)
		}
	}
}
