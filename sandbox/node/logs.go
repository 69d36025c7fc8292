package node

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

// serveLogs answers the API server's requests for logs until ctx ends.
func serveLogs(ctx context.Context, client kubernetes.Interface, listener net.Listener) error {
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "the sandbox runs no containers, and serves only their logs", http.StatusNotImplemented)
	})
	mux.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		pod, err := client.CoreV1().Pods(r.PathValue("namespace")).Get(r.Context(), r.PathValue("pod"), metav1.GetOptions{})
		if err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		lines, err := logOf(pod, r.PathValue("container"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		_, _ = io.WriteString(w, excerpt(lines, r.URL.Query())) // the reader has left
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	return server.Serve(listener)
}

// logOf makes up the lines of a container's log from its spec and its status.
func logOf(pod *corev1.Pod, container string) ([]string, error) {
	containers := slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)
	i := slices.IndexFunc(containers, func(c corev1.Container) bool { return c.Name == container })
	status, ok := statusOf(pod, container)
	if i < 0 || !ok {
		return nil, fmt.Errorf("container %q in pod %q is not available", container, pod.Name)
	}
	if hasNeverRun(status) {
		return nil, fmt.Errorf("container %q in pod %q is waiting to start: %s", container, pod.Name, status.State.Waiting.Reason)
	}

	c := containers[i]
	log := "started " + c.Image + "\n"
	if argv := slices.Concat(c.Command, c.Args); len(argv) > 0 {
		log += strings.Join(argv, " ") + "\n"
	}
	switch {
	case behaviorOf(c.Image) == failsToRun:
		log += "failed, as its image says\n"
	case hasFailed(status):
		log += fmt.Sprintf("failed with exit code %d\n", status.State.Terminated.ExitCode)
	case hasEnded(status):
		log += "completed\n"
	}
	return slices.Collect(strings.Lines(log)), nil
}

// excerpt joins the lines, within the query's tailLines and limitBytes.
func excerpt(lines []string, query url.Values) string {
	if n, err := strconv.Atoi(query.Get("tailLines")); err == nil && 0 <= n && n < len(lines) {
		lines = lines[len(lines)-n:]
	}
	log := strings.Join(lines, "")
	if n, err := strconv.Atoi(query.Get("limitBytes")); err == nil && 0 <= n && n < len(log) {
		log = log[:n]
	}
	return log
}
