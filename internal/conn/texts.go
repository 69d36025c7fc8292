package conn

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"

	"k8s.io/apimachinery/pkg/version"

	"github.com/kubetend/tend/internal/transport"
)

// The reads that are not of objects.

// maxText bounds what is read of the server's version, or of a log.
const maxText = 1 << 20

// anyText is what a request accepts whose answer is no object.
const anyText = "*/*"

// Version returns the server's version, such as v1.33.4-gke.1245000.
func (c *Conn) Version(ctx context.Context) (string, error) {
	var info version.Info
	err := c.send(ctx, request{method: http.MethodGet, path: []string{"version"}, accept: "application/json"}, func(resp *transport.Response) error {
		return json.NewDecoder(io.LimitReader(resp, maxText)).Decode(&info)
	})
	return info.GitVersion, err
}

// Log returns the last lines that a container has written.
func (c *Conn) Log(ctx context.Context, namespace, pod, container string, lines int) (log []byte, err error) {
	err = c.send(ctx, logRequest(namespace, pod, container, lines), func(resp *transport.Response) (err error) {
		log, err = io.ReadAll(io.LimitReader(resp, maxText))
		return err
	})
	return log, err
}

// FollowLog returns the last lines that a container has written, and then those that it goes on to write, until
// it or ctx ends. The caller closes the log.
func (c *Conn) FollowLog(ctx context.Context, namespace, pod, container string, lines int) (io.ReadCloser, error) {
	r := logRequest(namespace, pod, container, lines)
	r.query.Set("follow", "true")
	resp, err := c.attempt(ctx, r)
	if err != nil {
		return nil, err
	}
	resp.SetTimeout(0)
	return followedLog{resp}, nil
}

type followedLog struct{ *transport.Response }

func (l followedLog) Close() error {
	l.Response.Close()
	return nil
}

func logRequest(namespace, pod, container string, lines int) request {
	return request{
		method: http.MethodGet, path: []string{"api", "v1", "namespaces", namespace, "pods", pod, "log"}, accept: anyText,
		query: url.Values{"container": {container}, "tailLines": {strconv.Itoa(lines)}},
	}
}
