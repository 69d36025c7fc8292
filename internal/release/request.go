package release

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/object"
)

// A RenderFunc renders one chart. Package manifest supplies it along with the charts.
type RenderFunc func(context.Context, Request) (Rendering, error)

// A Request is all that a render depends on.
type Request struct {
	Set   object.Set
	Chart *chartspec.Chart
	// Cluster is what the chart can read. Offline, that is only what the set declares, and lookup finds nothing.
	Cluster Cluster
	Offline bool
	// KubeVersion may be empty offline. APIVersions are then added to those that are built in.
	KubeVersion string
	APIVersions []string
	// DownAPIs are the versions whose kinds discovery could not tell.
	DownAPIs []string

	// Previous is nil if the chart has no record, and Known zero if that of the set does not name it.
	Previous *Record
	Known    Summary
	// Blind says that the record may not be read, and that the render is only for a preview.
	Blind bool

	// Rollback says that an earlier revision of the set is rolled out again. PinnedVersion is the
	// version that the chart had then, if that is known.
	Rollback      bool
	PinnedVersion string

	TakeOver, NewValues bool
	// Rotate has the generated values drawn anew.
	Rotate bool
	Now    time.Time
}

// A Cluster reads objects for a render. It is safe for concurrent use.
type Cluster interface {
	// Live returns an object as the server has it, or nil if there is none.
	Live(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (fields.Tree, error)
	// Lookup is Live for an object on whose later changes the render depends. A Secret or a ConfigMap
	// that the set declares is returned as it will be.
	Lookup(ctx context.Context, kind schema.GroupVersionKind, namespace, name string) (fields.Tree, error)
	// List returns the objects of a kind. Without a selector, the render depends on their later changes.
	List(ctx context.Context, kind schema.GroupVersionKind, namespace, selector string) ([]fields.Tree, error)
}

// A Rendering is the result of a render.
type Rendering struct {
	Objects []Object
	Record  *Record
	// Name and Version are those of the chart.
	Name, Version string
	// These are as in a release of package changeset.
	Settled, Recovered, Stable bool
	// Incomplete says that objects may be missing from it, so that none is to be deleted.
	Incomplete bool
	// UsesAPIs says that the templates ask what the cluster serves. It may be set beside an error.
	UsesAPIs bool
	// TestHooks counts those that were left out.
	TestHooks int
	Warnings  []string
	// Again is when to render it again although nothing has changed; zero for never.
	Again time.Time
}

// An Object is one that a chart declares. Its namespace is as the template wrote it.
type Object struct {
	Tree     fields.Tree
	Template string
	// Static says that it is from a crds directory.
	Static bool
}
