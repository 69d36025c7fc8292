package objfile

import (
	"bytes"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/ending"
	"github.com/kubetend/tend/internal/mentions"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A File is what one source declares. Package manifest documents the fields that it shares.
type File struct {
	Source, Checksum string
	Private, Keep    bool
	Objects          []Object
	Errors           []changeset.Problem

	Cost yamldoc.Cost
	// Hooks are the Helm hooks that were dropped.
	Hooks []object.Key
	// RollbackHooks are those of them that a rollback runs.
	RollbackHooks []Object
	// Stream tells how the text ends. It is nil if there is no text, or there are Errors.
	Stream *origin.Stream
	// Mentions are what a file with Errors seems to declare.
	Mentions []object.Key
}

// An Object is one declared object, which has a type and a name.
type Object struct {
	JSON  []byte
	Line  int
	Lines LineTable
	// Rendered says that it is from the output of Helm.
	Rendered bool
	// Key has the namespace as it is written.
	Key object.Key
	// Origin is set if kustomize has built it.
	Origin Origin
}

// Parse returns a file with the objects that content declares, or else its faults.
// It leaves Checksum and Keep to the caller.
func Parse(source string, content []byte, isStream bool, whole *yamldoc.Budget) File {
	c, m := collector{Faults: &yamldoc.Faults{Source: source}, skippable: !isStream, headings: HeadingsOf(content)}, yamldoc.Meter{Budget: whole}
	c.ending = ending.Tracker{Rendered: c.headings != nil, Chart: c.headings.several()}
	if err := m.Charge(yamldoc.Cost{Size: len(content)}); err != nil {
		c.Stop(0, err)
	}
	for document := range m.Documents(content, c.Faults) {
		c.collect(document)
	}
	file := File{Source: source, Errors: c.Errors, Cost: m.Cost}
	if len(c.Errors) > 0 {
		file.Private, file.Mentions = true, mentions.Scan(content)
		return file
	}
	file.Objects, file.Hooks, file.RollbackHooks = c.objects, c.hooks, c.rollback
	file.Private = len(c.hooks) > 0 || hasSecretInComment(content) || bytes.Contains(content, []byte(object.AnnotationSensitive))
	if len(content) > 0 {
		file.Stream = c.ending.Describe(source, content, isStream)
	}
	return file
}

// ParseBuilt returns the Objects, Hooks and Errors of what kustomize has built from some
// inputs. The objects have no lines, as those of the output would mean nothing to a person.
func ParseBuilt(output [][]byte, inputs RenderedInputs) File {
	c := collector{Faults: &yamldoc.Faults{}, inputs: inputs}
	for _, json := range output {
		for document := range new(yamldoc.Meter).Documents(json, c.Faults) {
			c.collect(document)
		}
	}
	for _, objects := range [][]Object{c.objects, c.rollback} {
		for i, o := range objects {
			objects[i] = Object{JSON: o.JSON, Rendered: o.Rendered, Key: o.Key}
		}
	}
	return File{Objects: c.objects, Hooks: c.hooks, RollbackHooks: c.rollback, Errors: c.Errors}
}

// hasSecretInComment reports whether a Secret seems to be commented out in content.
func hasSecretInComment(content []byte) bool {
	for line := range bytes.Lines(content) {
		if _, comment, ok := bytes.Cut(line, []byte("#")); ok && bytes.Contains(comment, []byte("kind")) && bytes.Contains(comment, []byte("Secret")) {
			return true
		}
	}
	return false
}
