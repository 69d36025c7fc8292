package kustomize

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/kubetend/tend/internal/ciphertext"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/yamldoc"
)

// schemaLock guards the schema that kustomize keeps in variables of its own.
// Those are the process's, so the lock has to be too. A build that may load or
// change the schema holds it alone.
var schemaLock sync.RWMutex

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
	output, err := k.run(ctx, shared)
	if err != nil && !k.blameEncryption() && !k.blamePatch(ctx, shared, err) {
		k.Add(0, explainBuild(err))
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
		headings := objfile.HeadingsOf(k.snapshot.contents[path])
		// Where no comments tell what Helm has rendered, the labels of any object speak for its file.
		file, labelled := objfile.RenderedInputs{}, false
		k.check(path, k.snapshot.contents[path], func(n yamldoc.Node) {
			commented := headings.At(n.Line) != ""
			file.Note(n, commented)
			k.origins.noteObject(path, n)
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

// run returns the built objects as JSON. Its errors may quote any input.
func (k *Kustomization) run(ctx context.Context, shared bool) (output [][]byte, err error) {
	if shared && !k.ownSchema {
		schemaLock.RLock()
		defer schemaLock.RUnlock()
		// Kustomize reads the schema without a lock of its own, so it must not be
		// loaded while another build runs.
		openapi.Schema()
	} else {
		schemaLock.Lock()
		defer schemaLock.Unlock()
	}
	if k.ownSchema {
		// Kustomize adds to the schema of earlier builds, and leaves it for later ones.
		openapi.ResetOpenAPI()
		defer openapi.ResetOpenAPI()
	}
	defer recoverTo(&err)

	files := k.withChartReferences(k.snapshot)
	files.canceled = ctx.Err
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, k.dir)
	if err != nil {
		return nil, err
	}
	for _, res := range built.Resources() {
		json, err := res.MarshalJSON()
		if err != nil {
			return nil, err
		}
		output = append(output, json)
	}
	return output, nil
}

// recoverTo, when deferred, turns a panic into an error. Kustomize panics on
// some malformed input.
func recoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}
