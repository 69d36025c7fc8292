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
	r := request{
		method: http.MethodGet, path: []string{"api", "v1", "namespaces", namespace, "pods", pod, "log"}, accept: anyText,
		query: url.Values{"container": {container}, "tailLines": {strconv.Itoa(lines)}},
	}
	err = c.send(ctx, r, func(resp *transport.Response) (err error) {
		log, err = io.ReadAll(io.LimitReader(resp, maxText))
		return err
	})
	return log, err
}
