package apply

import (
	"context"

	"github.com/kubetend/tend/internal/applyset/render"
	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/kube"
)

// RenderOptions adjust [Render].
type RenderOptions struct {
	// ShowSecrets leaves the sensitive values in the objects. Otherwise they are masked.
	ShowSecrets bool
	// TakeOver and NewValues are as in [Options].
	TakeOver, NewValues bool
	// KubeVersion and APIVersions tell charts of a cluster if there is no client. The
	// latter are added to those that are built in, as group/version or group/version/Kind.
	KubeVersion string
	APIVersions []string
}

// A Rendering is what an input declares, with the objects of its charts.
type Rendering struct {
	Objects []Object
	// Errors say what is missing from Objects, or is at fault among them.
	Errors, Warnings []Error
}

// Render returns the objects that [Apply] would send, less tend's marks and the records of charts.
// It changes nothing.
//
// With a nil client, charts are rendered as by helm template: as an install, with new
// generated values, and with a lookup that finds nothing.
func Render(ctx context.Context, c *kube.Client, set Set, in Input, o RenderOptions) (Rendering, error) {
	rendered, err := render.Objects(ctx, (*conn.Conn)(c), set.engine(), in.engine(""), render.Options(o))
	return Rendering{
		Objects:  convert(rendered.Documents, func(d changeset.Document) Object { return Object(d) }),
		Errors:   convert(rendered.Problems, newError),
		Warnings: convert(rendered.Warnings, newError),
	}, err
}
