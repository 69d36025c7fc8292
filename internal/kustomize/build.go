package kustomize

import (
	"bytes"
	"context"
	"errors"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/kustomize/guard"
	"github.com/kubetend/tend/internal/kustomize/snapshot"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/yamldoc"
)

// Build returns the file that the kustomization comes to, at once if that is broken.
// A build that is shared lets others run beside it. One whose context has ended fails
// when it next reads a file.
func (k *Kustomization) Build(ctx context.Context, shared bool) objfile.File {
	file := objfile.File{Source: k.Source, Checksum: k.Checksum(), Private: true}
	var inputs objfile.RenderedInputs
	if !k.Broken() {
		inputs = k.checkDocuments()
	}
	if k.Broken() {
		file.Errors = k.Errors
		return file
	}
	output, err := k.run(ctx, shared, k.snapshot)
	if err != nil && !k.blameEncryption() && !k.blamePatch(ctx, shared, err) {
		k.Add(0, guard.ExplainBuild(err))
	}
	built := objfile.ParseBuilt(output, inputs)
	for _, e := range built.Errors {
		encrypted, ok := errors.AsType[*ciphertext.Error](e)
		if !ok || !k.blame(encrypted, func(content []byte) bool { return bytes.Contains(content, encrypted.Sample) }) {
			k.Add(0, e.Err)
		}
	}
	k.findOrigins(ctx, shared, built.Objects)
	if file.Errors = k.Errors; len(file.Errors) > 0 {
		return file
	}
	file.Objects, file.Hooks, file.Keep, file.Cost = built.Objects, built.Hooks, k.hasEmpty, k.meter.Cost
	file.RollbackHooks = built.RollbackHooks
	if k.standIn != nil {
		file.MarkSensitive(k.standIn.Build(ctx, shared))
	}
	// The inputs were charged when they were read. Many overlays may share them, so
	// what each makes of them is charged too.
	file.Cost.Size = 0
	for _, o := range file.Objects {
		file.Cost.Size += len(o.JSON)
	}
	return file
}

// checkDocuments vets the inputs that are YAML. One that is included again is
// parsed and built again, so it counts again. It returns nil unless Helm has rendered any.
func (k *Kustomization) checkDocuments() objfile.RenderedInputs {
	objects, inputs, rendered := 0, objfile.RenderedInputs{}, false
	for _, path := range k.documents {
		headings := objfile.HeadingsOf(k.snapshot.Contents[path])
		// Where no comments tell what Helm has rendered, the labels of any object speak for its file.
		file, labelled := objfile.RenderedInputs{}, false
		k.check(path, k.snapshot.Contents[path], func(n yamldoc.Node) {
			commented := headings.At(n.Line) != ""
			file.Note(n, commented)
			k.origins.NoteObject(path, n)
			labelled = labelled || !commented && objfile.HasChartMarks(n)
			if objects++; yamldoc.IsList(n) {
				objects += len(n.Get("items").Children) - 1
			}
		})
		for key, commented := range file {
			inputs[key] = inputs[key] || commented || labelled
		}
		rendered = rendered || labelled || headings != nil
		if objects > maxBuiltObjects {
			k.Stop(0, errBuildObjects)
		}
		if k.Stopped {
			break
		}
	}
	if !rendered {
		return nil
	}
	return inputs
}

// run builds the kustomization from its snapshot, or from a variant of that.
func (k *Kustomization) run(ctx context.Context, shared bool, files snapshot.Files) ([][]byte, error) {
	return k.withChartReferences(files).Build(ctx, shared)
}

// findOrigins sets the Origin of the built objects.
func (k *Kustomization) findOrigins(ctx context.Context, shared bool, built []objfile.Object) {
	if k.isStandIn || len(built) == 0 {
		return
	}
	for _, r := range k.resources {
		k.origins.DeclareResources(r.path, r.layer.builtKey)
	}
	for _, g := range k.generators {
		k.origins.DeclareGenerated(k.snapshot.Places[g.layer.file].Path, g.layer.lineOf(g.key.Name), g.layer.builtKey(g.key))
	}
	build := func(files snapshot.Files) ([][]byte, error) { return k.run(ctx, shared, files) }
	for _, err := range k.origins.Find(built, k.chartInputs(), k.snapshot, build) {
		k.Add(0, err)
	}
}
