package view

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/ui/logtail"
)

// A Log is the end of the log of one of a pod's containers.
type Log struct {
	Containers []Filter
	Lines      []logtail.Line
	// Note says why there are no lines, or no more.
	Note string
}

func (c *Cluster) logOf(pod *object.Live, chosen string, secrets secrecy) *Log {
	var names []string
	for _, container := range slices.Concat(fields.Maps(pod.Tree, "spec", "containers"), fields.Maps(pod.Tree, "spec", "initContainers")) {
		names = append(names, fields.String(container, "name"))
	}
	if len(names) == 0 {
		return nil
	} else if !slices.Contains(names, chosen) {
		chosen = names[0]
	}
	l, container := &Log{}, logtail.Container{Namespace: pod.Namespace, Pod: pod.Name, Name: chosen, Run: string(pod.UID)}
	for _, name := range names {
		l.Containers = append(l.Containers, Filter{Name: name, URL: "?" + url.Values{"container": {name}}.Encode(), Chosen: name == chosen})
	}
	for _, status := range slices.Concat(fields.Maps(pod.Tree, "status", "containerStatuses"), fields.Maps(pod.Tree, "status", "initContainerStatuses")) {
		if fields.String(status, "name") == chosen {
			container.Run += fmt.Sprint(status["containerID"], status["restartCount"])
		}
	}
	tail := c.logs.Of(container)
	for _, line := range tail.Lines {
		l.Lines = append(l.Lines, logtail.Line{Number: line.Number, Text: secrets.mask(strings.ReplaceAll(line.Text, "\t", "    "))})
	}
	switch {
	case tail.Loading:
		l.Note = "Reading the log…"
	case apierrors.IsBadRequest(tail.Err):
		l.Note = "The container has not started."
	case tail.Err != nil:
		l.Note = c.describe("its log", tail.Err)
	case len(l.Lines) == 0:
		l.Note = "The container has written nothing."
	}
	return l
}
