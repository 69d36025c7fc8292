package kustomize

// Kustomize is given the plaintext of each input. To find the fields that are secret, a
// kustomization that has any is gathered and built a second time, from stand-ins.

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/parallel"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A use is how kustomize reads an input. A file that has several gets the text of the greatest.
type use int

const (
	asData use = iota
	asEnv
	asYAML
)

// A pendingInput names no other, so its text is not needed until all are gathered. Then
// they are decrypted in parallel, and only those of the kustomizations that are built.
type pendingInput struct {
	path string
	use  use
}

func (in *inputCache) plaintext(ctx context.Context, p pendingInput) (plaintext.Text, error) {
	switch content := in.contents[p.path]; p.use {
	case asData:
		return in.text.Data(ctx, p.path, content)
	case asEnv:
		return in.text.Env(ctx, p.path, content)
	default:
		return in.text.YAML(ctx, p.path, content)
	}
}

// revealNow returns the text of an input that names others.
func (k *Kustomization) revealNow(ctx context.Context, path string) ([]byte, bool) {
	text, err := k.inputs.plaintext(ctx, pendingInput{path, asYAML})
	k.take(path, text, err)
	return k.snapshot.Contents[path], err == nil
}

// reveal gives some kustomizations the texts of their pending inputs.
func reveal(ctx context.Context, all ...*Kustomization) {
	type job struct {
		pendingInput
		k    *Kustomization
		text plaintext.Text
		err  error
	}
	var jobs []job
	for _, k := range all {
		if k.Stopped {
			continue
		}
		slices.SortStableFunc(k.pending, func(a, b pendingInput) int { return cmp.Compare(a.use, b.use) })
		for _, p := range k.pending {
			jobs = append(jobs, job{pendingInput: p, k: k})
		}
	}
	parallel.Each(len(jobs), decrypt.MaxRuns, func(i int) {
		j := &jobs[i]
		if j.err = j.k.inputs.whole.Exceeded(); j.err == nil {
			j.text, j.err = j.k.inputs.plaintext(ctx, j.pendingInput)
			j.k.inputs.chargeGrowth(j.path, j.text)
		}
	})
	for _, j := range jobs {
		j.k.take(j.path, j.text, j.err)
	}
}

// chargeGrowth counts what variables have added to a file, once however many include it.
func (in *inputCache) chargeGrowth(path string, text plaintext.Text) {
	if growth := len(text.Content) - len(in.contents[path]); growth > 0 {
		if _, charged := in.grown.LoadOrStore(path, true); !charged {
			_ = in.whole.Charge(yamldoc.Cost{Size: growth}) // the scan asks at its end
		}
	}
}

// take puts the text of an input into the snapshot, or notes why there is none.
func (k *Kustomization) take(path string, text plaintext.Text, err error) {
	if err != nil {
		for _, fault := range yamldoc.Problems(err) {
			k.faultIn(path, fault.Line, fault.Err)
		}
		return
	}
	raw := k.inputs.contents[path]
	if bytes.Equal(text.Content, raw) {
		return
	}
	for _, content := range [][]byte{text.Content, text.StandIn} {
		digest := sha256.Sum256(content)
		k.digests = append(k.digests, digest[:]...)
	}
	if k.meter.Size += len(text.Content) - len(raw); k.meter.Size > disk.MaxFileSize {
		k.Stop(0, errBuildSize)
	}
	k.hasEmpty, k.hasSecret = k.hasEmpty || len(text.Content) == 0, k.hasSecret || text.StandIn != nil
	if k.snapshot.Contents[path] = text.Content; k.isStandIn && text.StandIn != nil {
		k.snapshot.Contents[path] = text.StandIn
	}
}

// gatherStandIn vets the stand-ins as any other input, since they may name other files.
func (k *Kustomization) gatherStandIn(ctx context.Context) {
	if !k.hasSecret || k.Broken() {
		return
	}
	k.standIn = newKustomization(k.Source, k.dir, fswalk.NewWatchList(), k.inputs)
	k.standIn.isStandIn = true
	k.standIn.include(ctx, layer{dir: k.dir})
	reveal(ctx, k.standIn)
	k.digests = fmt.Append(k.digests, k.standIn.Broken())
}

// mayBeSecret reports whether a name that a layer uses may have been decrypted.
func (k *Kustomization) mayBeSecret(l *layer, name string) bool {
	return k.hasSecret && !bytes.Contains(k.inputs.contents[k.snapshot.Places[l.file].Path], []byte(name))
}
