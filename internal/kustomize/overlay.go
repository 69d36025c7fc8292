package kustomize

// Flux and Argo CD add to the kustomization of a directory before they build it. They edit that
// file, and do not wrap it in another, so their prefix replaces the file's, for example.

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	kustypes "sigs.k8s.io/kustomize/api/types"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/kubetend/tend/internal/chart/chartdoc"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/kustomize/snapshot"
)

const generatedName = "kustomization.yaml"

var errOverlayRoot = errors.New("a kustomize overlay is for one directory of manifests; name such a directory, or remove the overlay")

// An Overlay has the fields that are laid over the kustomization of a root. They mean what they
// mean in that file.
type Overlay struct {
	Namespace         string             `json:"namespace"`
	NamePrefix        string             `json:"namePrefix"`
	NameSuffix        string             `json:"nameSuffix"`
	Components        []string           `json:"components"`
	Patches           []kustypes.Patch   `json:"patches"`
	Images            []kustypes.Image   `json:"images"`
	Replicas          []kustypes.Replica `json:"replicas"`
	Labels            []kustypes.Label   `json:"labels"`
	CommonAnnotations map[string]string  `json:"commonAnnotations"`
	// OutsideFiles lets a kustomization name files outside its directory, as Flux does.
	OutsideFiles bool `json:"outsideFiles"`
}

// ParseOverlay reads an overlay from YAML or JSON. It returns nil for no text.
func ParseOverlay(text []byte) (*Overlay, error) {
	if text == nil {
		return nil, nil
	}
	o := &Overlay{}
	if kubeyaml.UnmarshalStrict(text, o) != nil {
		// The library's error may quote a value.
		return nil, errors.New("the overlay has a field that is unknown or of a wrong type; write namespace, namePrefix, nameSuffix, " +
			"components, patches, images, replicas, labels and commonAnnotations as in a kustomization, and outsideFiles as a boolean")
	}
	return o, nil
}

func (o *Overlay) applyTo(spec *kustypes.Kustomization) {
	spec.Namespace = cmp.Or(o.Namespace, spec.Namespace)
	spec.NamePrefix, spec.NameSuffix = cmp.Or(o.NamePrefix, spec.NamePrefix), cmp.Or(o.NameSuffix, spec.NameSuffix)
	spec.Components = append(spec.Components, o.Components...)
	spec.Patches = append(spec.Patches, o.Patches...)
	spec.Replicas = append(spec.Replicas, o.Replicas...)
	spec.Labels = append(spec.Labels, o.Labels...)
	if spec.CommonAnnotations == nil {
		spec.CommonAnnotations = maps.Clone(o.CommonAnnotations)
	}
	maps.Copy(spec.CommonAnnotations, o.CommonAnnotations)
	for _, image := range o.Images {
		i := slices.IndexFunc(spec.Images, func(other kustypes.Image) bool { return other.Name == image.Name })
		if i < 0 {
			spec.Images = append(spec.Images, image)
			continue
		}
		own := &spec.Images[i]
		if own.NewName = cmp.Or(image.NewName, own.NewName); image.NewTag != "" || image.Digest != "" {
			own.NewTag, own.Digest = image.NewTag, image.Digest
		}
	}
}

// An overlaidRoot is the directory that an overlay is for. The zero value stands for none.
type overlaidRoot struct {
	*Overlay
	dir string
	// generated says that it has no kustomization of its own, and partial that something in it is not read.
	generated, partial bool
}

// overlayRoot has the overlay count for the root of a layout. If that has no kustomization, one is
// made up that lists its YAML files and the kustomizations below it, as Flux does.
func (in *inputCache) overlayRoot(l *fswalk.Layout, overlay *Overlay) {
	if overlay == nil {
		return
	}
	dir, ok := l.OnlyDir()
	if !ok {
		// What is there must not be applied without the overlay.
		for _, route := range slices.Concat(l.Files, l.Streams, l.Kustomizations, l.Charts) {
			l.Unread = append(l.Unread, fswalk.Unread{Source: route.Source, Err: errOverlayRoot})
		}
		l.Files, l.Streams, l.Kustomizations, l.Charts = nil, nil, nil, nil
		return
	}
	in.root = overlaidRoot{Overlay: overlay, dir: dir}
	if len(fswalk.KustomizationFiles(dir)) > 0 {
		return
	}
	resources := []string{}
	for _, route := range slices.Concat(l.Files, l.Kustomizations) {
		if rel, err := filepath.Rel(dir, route.Path); err == nil && !strings.EqualFold(filepath.Ext(route.Source), ".json") {
			resources = append(resources, "./"+filepath.ToSlash(rel))
		}
	}
	slices.Sort(resources)
	in.contents[filepath.Join(dir, generatedName)] = chartdoc.YAML(map[string]any{"resources": resources})
	in.root.generated, in.root.partial = true, len(l.Unread) > 0
	l.Files, l.Kustomizations = nil, []fswalk.Route{{Source: generatedName, Path: dir}}
}

func (k *Kustomization) isOverlaid(l *layer) bool {
	return l.parent == nil && l.dir == k.inputs.root.dir
}

// namesIn returns the names of the kustomization files of a layer.
func (k *Kustomization) namesIn(l *layer) []string {
	if !k.isOverlaid(l) || !k.inputs.root.generated {
		return fswalk.KustomizationFiles(l.dir)
	}
	path := filepath.Join(l.dir, generatedName)
	k.snapshot.Places[path] = snapshot.Place{Path: path}
	// The objects of a file that is skipped or cannot be read have to stay.
	k.hasEmpty = k.hasEmpty || k.inputs.root.partial
	k.digests = fmt.Append(k.digests, k.inputs.root.partial)
	return []string{generatedName}
}

// layOver adds the overlay to the file of a layer, if it is for that.
func (k *Kustomization) layOver(l *layer, spec *kustypes.Kustomization) {
	if !k.isOverlaid(l) {
		return
	}
	overlay := k.inputs.root.Overlay
	overlay.applyTo(spec)
	k.snapshot.SetKustomization(k.snapshot.Places[l.file].Path, *spec)
	k.snapshot.Unrestricted = overlay.OutsideFiles
	k.digests = append(k.digests, chartdoc.YAML(overlay)...)
	l.settings = map[string]string{"namespace": spec.Namespace, "namePrefix": spec.NamePrefix, "nameSuffix": spec.NameSuffix}
}
