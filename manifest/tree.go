package manifest

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/kubetend/tend/apply"
	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/objfile"
	"github.com/kubetend/tend/internal/origin"
	"github.com/kubetend/tend/internal/yamldoc"
)

// Tree is what some paths declared at one moment.
type Tree struct {
	// Roots names the paths, sorted. A name is the base name of the path, made
	// absolute but with links unresolved, or "-" for standard input. Paths that
	// share a base name get as many parent components as tell them apart. Pipes
	// that a shell has made are "pipe-1", "pipe-2" and so on, by their position.
	Roots []string

	// Files is sorted by Source. A file that several routes lead to is here
	// once, under the route with the fewest links.
	Files []File

	// Dirs lists, sorted and free of links, the directories in which a change
	// may change the tree. They are what a file watcher has to watch.
	Dirs []string

	// reading is what the walk found. [Tree.Input] adds what is known of each file.
	reading origin.Reading
	// parsed has the files as they were before their charts were read. It is nil if there are no charts.
	parsed []File
	// variables is the checksum of those that the files were filled from.
	variables string
}

// File is one source of objects. Later reads share its slices, so they must not
// be changed.
type File struct {
	// Source is the slash-separated path of the file relative to its root, led
	// by the root's name if there are several. For a root that is itself a file
	// it is the root's name, and for a kustomization it is the path of the
	// kustomization file. It may also name a directory that is skipped, missing
	// or unreadable; "." is the whole of a single root.
	Source string

	// Checksum is "sha256:" and the hex digest of the content, or of all the
	// inputs of a kustomization, of what was decrypted or filled in there, and of the
	// files that its Charts use. It is empty if nothing was read.
	Checksum string

	// Private says that Checksum may cover a secret that is not in a Secret among Objects,
	// such as a decrypted value or a hook that is dropped. Whoever sees it could try guesses.
	Private bool

	// Objects are in the order of the file, Charts included. There are none if there are Errors.
	Objects []Object

	// Keep says that objects which came from this source, or from below it, are
	// to stay as they are though they are not declared now. It is set for what
	// is skipped, for a file of zero bytes, and for a kustomization with such an
	// input or a Chart with such values. A file of comments alone is not kept: it declares nothing.
	Keep bool

	// Errors are the faults of the file, each with the file's Source, its cause and
	// the way out. That of a missing root, and no other, matches [io/fs.ErrNotExist].
	Errors []apply.Error

	cost   yamldoc.Cost
	hooks  []object.Key
	stream *origin.Stream
	// rollbackHooks are those of the hooks that a rollback runs.
	rollbackHooks []objfile.Object
	// mentions are what a file with Errors seems to declare.
	mentions []object.Key
	// path and info say where a regular file was read, and how it looked just before.
	path string
	info fs.FileInfo
}

// Object is one declared object.
type Object struct {
	// JSON is the object, compact and with sorted keys. Its apiVersion, kind and
	// metadata.name are non-empty strings. Its metadata.namespace, and the values
	// of its labels and annotations, are strings.
	JSON []byte

	// Line is where the object starts in its file, or 0 if kustomize built it.
	Line int

	// File is the input of a kustomization that it came from, relative to that
	// kustomization. It is empty for any other object, and if that is not known.
	File string

	key    object.Key
	lines  objfile.LineTable
	origin objfile.Origin
	// chart is set for a Chart, and for a release that was converted to one.
	chart *chartspec.Chart
	// converted says that it is another tool's object, which is read and not applied.
	converted bool
	// omitted says that [Options.Omit] has chosen it.
	omitted bool
	// rendered says that it is from the output of Helm.
	rendered bool
}

// LineOf returns the line of the deepest part of a field path that exists, or
// else Line. The path consists of map keys, and list indexes in decimal. A field
// that comes from an anchor has the line on which it is written there.
//
// It takes time in proportion to the object's size.
func (o Object) LineOf(path ...string) int {
	if line := o.lines.Find(path); line != 0 {
		return line
	}
	return o.Line
}

// Input returns the tree as package apply takes it. Charts are not among its Objects, but
// go with its Origin.
func (t Tree) Input() apply.Input {
	in, reading := apply.Input{Roots: t.Roots}, t.reading
	in.Objects, reading.Files = slices.Grow(in.Objects, len(t.Files)), slices.Grow(reading.Files, len(t.Files))
	for _, file := range t.Files {
		for _, o := range file.Objects {
			if o.converted || o.omitted {
				reading.Converted = append(reading.Converted, o.key)
			}
			if o.chart != nil {
				reading.Charts = append(reading.Charts, o.chart)
			} else if !o.converted && !o.omitted {
				in.Objects = append(in.Objects, apply.Object{JSON: o.JSON, Source: file.Source, Line: o.Line, LineOf: o.LineOf, Rendered: o.rendered, File: o.File})
			}
		}
		in.Errors = append(in.Errors, file.Errors...)
		if file.Keep {
			in.Kept = append(in.Kept, file.Source)
		}
		reading.Hooks = append(reading.Hooks, file.hooks...)
		for _, o := range file.rollbackHooks {
			reading.RollbackHooks = append(reading.RollbackHooks, origin.RollbackHook{JSON: o.JSON, Source: file.Source, Line: o.Line, Rendered: o.Rendered})
		}
		reading.Mentions = append(reading.Mentions, file.mentions...)
		switch {
		case file.stream == nil:
		case file.stream.File:
			reading.Files = append(reading.Files, *file.stream)
		default:
			reading.Streams = append(reading.Streams, *file.stream)
		}
	}
	in.Origin = apply.Origin(origin.Seal(reading))
	return in
}

// with returns a copy of t that has other files.
func (t Tree) with(files []File) Tree {
	return Tree{Roots: slices.Clone(t.Roots), Files: files, Dirs: slices.Clone(t.Dirs), reading: t.reading}
}

// find returns the index of the file of a source.
func (t Tree) find(source string) (int, bool) {
	return slices.BinarySearchFunc(t.Files, source, func(f File, source string) int { return strings.Compare(f.Source, source) })
}

// file returns the file of a source as it was parsed, or the zero one.
func (t Tree) file(source string) File {
	if t.parsed != nil {
		t.Files = t.parsed
	}
	if i, ok := t.find(source); ok {
		return t.Files[i]
	}
	return File{}
}

// newFile gives a parsed file the public types.
func newFile(f objfile.File) File {
	file := File{
		Source: f.Source, Checksum: f.Checksum, Private: f.Private, Keep: f.Keep,
		cost: f.Cost, hooks: f.Hooks, rollbackHooks: f.RollbackHooks, stream: f.Stream, mentions: f.Mentions,
	}
	file.Objects = slices.Grow(file.Objects, len(f.Objects))
	for _, o := range f.Objects {
		file.Objects = append(file.Objects, Object{JSON: o.JSON, Line: o.Line, File: o.Origin.File(), key: o.Key, lines: o.Lines, origin: o.Origin, rendered: o.Rendered})
	}
	for _, e := range f.Errors {
		file.Errors = append(file.Errors, apply.Error(e))
	}
	return file
}

// failed returns a file that has one fault and nothing else.
func failed(source string, err error) File {
	return File{Source: source, Errors: []apply.Error{{Source: source, Err: err}}}
}

func sameError(a, b apply.Error) bool { return a.Line == b.Line && a.Err.Error() == b.Err.Error() }

func sameFile(a, b File) bool {
	return a.Source == b.Source && a.Checksum == b.Checksum && a.Keep == b.Keep &&
		slices.EqualFunc(a.Errors, b.Errors, sameError)
}
