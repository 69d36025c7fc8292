// Package patch applies kustomize's inline patches, as a Chart has them, to objects in memory.
package patch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/filters/imagetag"
	"sigs.k8s.io/kustomize/api/filters/patchjson6902"
	"sigs.k8s.io/kustomize/api/provider"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/resource"
	kustypes "sigs.k8s.io/kustomize/api/types"

	"github.com/kubetend/tend/internal/collections"
	"github.com/kubetend/tend/internal/fields"
	"github.com/kubetend/tend/internal/kustomize/guard"
	"github.com/kubetend/tend/internal/yamldoc"
)

var (
	errPatchList = errors.New("the patches are not a list of kustomize's patches")
	errPatchForm = errors.New("the patch is neither an object with a kind and a name nor a list of operations; correct it")
	errNoTarget  = errors.New("a JSON patch needs a target; add one")
	errSeveral   = errors.New("a patch with a target is one document; give each an item of its own")
	errSelector  = errors.New("its target is not a valid selector; correct it")
)

// Apply applies a JSON list of kustomize's inline patches to objects in JSON. The result has
// the same length and order, with nil for an object that a patch has deleted. An object that
// no patch is for is returned as it is.
//
// An object may be there twice, and may lack its namespace: a patch that names an object and
// finds none in its own namespace is for those without one. An error names the patch by its
// index, and quotes no value.
func Apply(objects [][]byte, patches []byte) ([][]byte, error) {
	var items []patchItem
	if len(patches) > 0 && json.Unmarshal(patches, &items) != nil {
		return nil, errPatchList
	}
	if len(items) == 0 {
		return slices.Clone(objects), nil
	}
	defer guard.LockSchema(true, false)() // as for a shared build

	p := patcher{factory: provider.NewDefaultDepProvider().GetResourceFactory()}
	for i, text := range objects {
		if err := p.add(text); err != nil {
			return nil, fmt.Errorf("object %d is not a Kubernetes object in JSON", i)
		}
	}
	for i, item := range items {
		if err := p.apply(item); err != nil {
			return nil, fmt.Errorf("patches[%d]: %w", i, err)
		}
	}
	return p.results()
}

// A patchItem is a patch or, for Flux's post-renderers, an image to replace.
type patchItem struct {
	kustypes.Patch
	Image *kustypes.Image `json:"image"`
}

// A subject is one of the objects. Until a patch is for it, res has only what selects it,
// as a chart's CRDs take long to convert.
type subject struct {
	json    []byte
	res     *resource.Resource
	title   string
	patched bool
}

func (s *subject) deleted() bool { return s.res.IsNilOrEmpty() }

// alone returns a collection of just the object, as one of kustomize's cannot have two of a name.
func (s *subject) alone() resmap.ResMap {
	m := resmap.New()
	_ = m.Append(s.res) // It is empty, so there is no conflict.
	return m
}

type patcher struct {
	factory  *resource.Factory
	subjects []*subject
}

func (p *patcher) add(text []byte) error {
	var head struct {
		APIVersion string      `json:"apiVersion"`
		Kind       string      `json:"kind"`
		Metadata   fields.Tree `json:"metadata"`
	}
	if err := json.Unmarshal(text, &head); err != nil {
		return err
	}
	res, err := p.factory.FromMap(fields.Tree{"apiVersion": head.APIVersion, "kind": head.Kind, "metadata": head.Metadata})
	p.subjects = append(p.subjects, &subject{json: text, res: res, title: head.Kind + " " + fields.String(head.Metadata, "name")})
	return err
}

func (p *patcher) apply(item patchItem) error {
	if item.Image != nil {
		return p.replaceImage(*item.Image)
	}
	text := strings.TrimSpace(item.Patch.Patch)
	var faults yamldoc.Faults
	documents := slices.Collect(new(yamldoc.Meter).Documents([]byte(text), &faults))
	switch {
	case len(faults.Errors) > 0:
		return fmt.Errorf("line %d: %w", faults.Errors[0].Line, faults.Errors[0].Err)
	case len(documents) != 1 || documents[0].Kind != yamldoc.Array:
		return p.merge(item.Patch, text)
	case item.Target == nil:
		return errNoTarget
	}
	selected, err := p.selectBy(*item.Target)
	if err != nil {
		return err
	}
	return p.edit(selected, nil, func(s *subject) error {
		// As in kustomize, later patches find it by its old name too, and it has annotations to add to.
		s.res.StorePreviousId()
		// A leading line keeps a list in YAML's flow style from being taken for JSON.
		return s.res.ApplyFilter(patchjson6902.Filter{Patch: "\n" + text})
	})
}

// merge applies strategic merge patches.
func (p *patcher) merge(item kustypes.Patch, text string) error {
	patches, err := guard.Decode([]byte(text))
	if err != nil || len(patches) == 0 {
		return errPatchForm
	} else if len(patches) > 1 && item.Target != nil {
		return errSeveral
	}
	for _, patch := range patches {
		if item.Options != nil && item.Options.AllowNameChange {
			patch.AllowNameChange()
		}
		if item.Options != nil && item.Options.AllowKindChange {
			patch.AllowKindChange()
		}
		selected, err := p.selectFor(patch, item.Target)
		if err != nil {
			return err
		}
		err = p.edit(selected, patch, func(s *subject) error {
			return s.alone().ApplySmPatch(resource.MakeIdSet([]*resource.Resource{s.res}), patch)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *patcher) replaceImage(image kustypes.Image) error {
	// An earlier patch may have given any object an image.
	selected := collections.Filter(p.subjects, func(s *subject) bool {
		return !s.deleted() && (s.patched || bytes.Contains(s.json, []byte(`"image"`)))
	})
	volumes := kustypes.FsSlice{{Path: "spec/volumes[]/image/reference"}, {Path: "spec/template/spec/volumes[]/image/reference"}}
	return p.edit(selected, nil, func(s *subject) error {
		return errors.Join(s.res.ApplyFilter(imagetag.LegacyFilter{ImageTag: image}), s.res.ApplyFilter(imagetag.Filter{ImageTag: image, FsSlice: volumes}))
	})
}

// selectFor returns the objects that a strategic merge patch is for.
func (p *patcher) selectFor(patch *resource.Resource, target *kustypes.Selector) ([]*subject, error) {
	if target != nil {
		return p.selectBy(*target)
	}
	want := patch.OrgId()
	named := collections.Filter(p.subjects, func(s *subject) bool {
		return !s.deleted() && slices.ContainsFunc(append(s.res.PrevIds(), s.res.CurId()), want.GvknEquals)
	})
	selected := collections.Filter(named, func(s *subject) bool { return s.res.CurId().IsNsEquals(want) })
	if len(selected) == 0 {
		selected = collections.Filter(named, func(s *subject) bool { return want.Namespace == "" || s.res.GetNamespace() == "" })
	}
	if len(selected) == 0 {
		return nil, fmt.Errorf("it is for %s %s, which the chart does not render; correct its apiVersion, kind, name or namespace", want.Kind, want.Name)
	}
	return selected, nil
}

// selectBy returns the objects that a target selects.
func (p *patcher) selectBy(target kustypes.Selector) (selected []*subject, _ error) {
	for _, s := range p.subjects {
		if s.deleted() {
			continue
		}
		if found, err := s.alone().Select(target); err != nil {
			return nil, errSelector
		} else if len(found) > 0 {
			selected = append(selected, s)
		}
	}
	if len(selected) > 0 || target.Name == "" || target.Namespace == "" {
		return selected, nil
	}
	target.Namespace = ""
	anywhere, err := p.selectBy(target)
	return collections.Filter(anywhere, func(s *subject) bool { return s.res.GetNamespace() == "" }), err
}

// edit changes each of some objects, and explains a failure. merged is the patch if that is a strategic one.
func (p *patcher) edit(selected []*subject, merged *resource.Resource, change func(*subject) error) error {
	for _, s := range selected {
		if err := p.editOne(s, change); err != nil {
			return fmt.Errorf("%s: %w", s.title, explainPatch(err, merged, s.json))
		}
	}
	return nil
}

func (p *patcher) editOne(s *subject, change func(*subject) error) (err error) {
	defer guard.Recover(&err)
	if !s.patched {
		obj, err := fields.Decode(s.json)
		if err != nil {
			return err
		}
		if s.res, err = p.factory.FromMap(obj); err != nil {
			return err
		}
		s.patched = true
	}
	return change(s)
}

func (p *patcher) results() ([][]byte, error) {
	results := make([][]byte, len(p.subjects))
	for i, s := range p.subjects {
		var err error
		switch {
		case !s.patched:
			results[i] = s.json
		case !s.deleted():
			results[i], err = s.encode()
		}
		if err != nil {
			return nil, fmt.Errorf("the patches make of %s what is not an object in JSON; correct them", s.title)
		}
	}
	return results, nil
}

func (s *subject) encode() (_ []byte, err error) {
	defer guard.Recover(&err)
	s.res.RemoveBuildAnnotations()
	return s.res.MarshalJSON()
}
