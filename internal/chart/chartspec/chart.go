// Package chartspec has what the files say of a Helm chart: a Chart document, with the local
// files that it names already read.
package chartspec

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubetend/tend/internal/object"
)

// Kind returns the kind of a Chart document. No cluster serves it.
func Kind() schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: "kubetend.io", Version: "v1", Kind: "Chart"}
}

// A Chart is one release of a chart. It is never changed once it is read, and a read of the
// same files returns the same pointer.
type Chart struct {
	// Source and Line say where it is declared.
	Source string
	Line   int
	// File names the input of a kustomization that it came from, if that is known.
	File string
	// Name and Namespace are empty for those of the set. Release is empty for Name.
	Name, Namespace, Release string
	// Labels and Annotations are its controls, which hold for each of its objects.
	Labels, Annotations map[string]string

	// Ref names a remote chart, unless there are Files.
	Ref Ref
	// Files are those of a local chart, with its local dependencies below charts/.
	Files []File
	// Credentials names a Secret of its namespace with the login for Ref.
	Credentials string

	// Values are merged in their order.
	Values []Values
	// Patches is a JSON list of kustomize's patches, all inline, or nil. An item may instead have
	// an "image", as kustomize's images. StandInPatches has stand-ins for what is sensitive in them,
	// and is nil if nothing is.
	Patches, StandInPatches []byte

	SkipCRDs, NoHooks bool
	// CreateNamespace has its namespace created, unless the set declares that.
	CreateNamespace bool
	// Predecessor is nil unless it was converted from another tool's object.
	Predecessor *Predecessor
}

// Key returns the key by which kubetend.io/after names the chart.
func (c *Chart) Key(set object.Set) object.Key {
	return object.Key{GroupKind: Kind().GroupKind(), Namespace: cmp.Or(c.Namespace, set.Namespace), Name: cmp.Or(c.Name, set.Name)}
}

// ReleaseName returns what templates see as .Release.Name.
func (c *Chart) ReleaseName(set object.Set) string { return cmp.Or(c.Release, c.Name, set.Name) }

// A Ref names a chart in a repository or a registry.
type Ref struct {
	// Chart is a name in Repo or, without one, an oci:// reference or the URL of an archive.
	Chart, Repo string
	// Version is a version or a range. Empty means the newest release.
	Version string
}

// IsOCI reports whether the chart is in a registry.
func (r Ref) IsOCI() bool { return strings.HasPrefix(cmp.Or(r.Repo, r.Chart), "oci://") }

// A File is one file of a chart. Its name is slash-separated, and relative to Chart.yaml.
type File struct {
	Name string
	Data []byte
}

// Values is one source of a chart's values. It has one of YAML, Set, SetString, Secret and ConfigMap.
type Values struct {
	// Name says where it is from, for errors.
	Name string
	// YAML is a file of values. StandIn has stand-ins for what is sensitive in it, and is nil if nothing is.
	YAML, StandIn []byte
	// Set and SetString are as the argument of Helm's flag.
	Set, SetString string

	// Secret and ConfigMap name an object of the chart's namespace, and Key a key of its data.
	Secret, ConfigMap, Key string
	// TargetPath, if set, is the one value that the key gives, written as for --set.
	TargetPath string
	// Parsed has that value read as --set would, as in Flux. Otherwise it is a string, just as it is.
	Parsed bool
	// Optional says that the object need not exist.
	Optional bool
}

// A Predecessor is the HelmRelease or HelmChart that a chart was converted from. If that is
// live too, its controller must not be running the same release.
type Predecessor struct {
	Kind schema.GroupVersionKind
	// Namespace is empty for that of the set.
	Namespace, Name string
	// StorageNamespace is where Helm has stored the release, if not in the chart's namespace.
	StorageNamespace string
	// ValuesNamespace is where the objects that Values and Credentials name are, if not in the chart's namespace.
	ValuesNamespace string
	// CredentialsNamespace is where the Secret that Credentials names is, if not with those of Values.
	CredentialsNamespace string

	// These are what a HelmRelease in a project names outside its app. An empty namespace is that of the set.
	// While Source has a name, Ref and Credentials lack what that object says.
	Source    object.Key
	DependsOn []object.Key
}
