package manifest

// The stage between parsing and charts: Flux's variables are filled in, and what is omitted is marked.

import (
	"fmt"
	"slices"

	"github.com/kubetend/tend/internal/changeset"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/omit"
	"github.com/kubetend/tend/internal/postbuild"
	"github.com/kubetend/tend/internal/vars"
	"github.com/kubetend/tend/internal/yamldoc"
)

// A Selector chooses the objects that have all of its fields that are not empty.
type Selector struct {
	// Group is that of the apiVersion, and Namespace is as the object has it written.
	Group, Kind, Namespace, Name string
	// LabelSelector is written as for kubectl.
	LabelSelector string
}

// A postBuild is [Options.Substitute] and [Options.Omit].
type postBuild struct {
	substitute bool
	// marks says that those of Flux are honoured, as they are in a project.
	marks bool
	omit  []Selector
	// done has what each file of the last scan came to, by its source.
	done map[string]finishedFile
}

type finishedFile struct {
	// from is the checksum of the file as it was parsed, and of the variables.
	from string
	file File
}

func newPostBuild(opts Options) (postBuild, error) {
	for _, s := range opts.Omit {
		if err := omit.Selector(s).Check(); err != nil {
			return postBuild{}, err
		}
	}
	return postBuild{substitute: opts.Substitute, marks: opts.Linked && slices.Contains(opts.Compat, "flux"), omit: slices.Clone(opts.Omit)}, nil
}

func (p *postBuild) isOn() bool { return p.substitute || p.marks || len(p.omit) > 0 }

// finishAll returns the files as they are after this stage. checksum is that of the variables.
func (p *postBuild) finishAll(files []File, set vars.Set, checksum string, whole *yamldoc.Budget) []File {
	if !p.isOn() {
		return files
	}
	files, done := slices.Clone(files), map[string]finishedFile{}
	for i, file := range files {
		if len(file.Objects) == 0 {
			continue
		}
		finished := p.done[file.Source]
		if from := file.Checksum + checksum; finished.from != from {
			finished = finishedFile{from, p.finish(file, set)}
		}
		// The scan asks at its end.
		if whole.Charge(yamldoc.Cost{Size: finished.file.cost.Size - file.cost.Size}) != nil {
			break
		}
		files[i], done[file.Source] = finished.file, finished
	}
	p.done = done
	return files
}

func (p *postBuild) finish(parsed File, set vars.Set) File {
	file, faults, checksum := parsed, yamldoc.Faults{Source: parsed.Source}, []byte(parsed.Checksum)
	file.Objects = slices.Clone(file.Objects)
	for i := range file.Objects {
		o := &file.Objects[i]
		if p.substitute && !p.omits(*o) {
			filled, changed, err := postbuild.Substitute(o.JSON, set)
			if err != nil {
				fault := file.faultAt(*o, &changeset.FieldError{Err: err})
				faults.Add(fault.Line, fault.Err)
			} else if changed {
				file.cost.Size += max(len(filled.JSON)-len(o.JSON), 0)
				o.JSON, o.key, file.Private = filled.JSON, filled.Key, true
				checksum = append(checksum, disk.Checksum(o.JSON)...)
			}
		}
		if file.cost.Size-parsed.cost.Size > disk.MaxFileSize {
			faults.Stop(0, fmt.Errorf("its variables add more than the limit of %d MiB; split it", disk.MaxFileSize>>20))
			break
		}
		if p.marks {
			o.JSON, o.omitted = postbuild.Controls(o.JSON)
		}
		if o.omitted = o.omitted || p.omits(*o); o.omitted || len(o.JSON) != len(parsed.Objects[i].JSON) {
			checksum = fmt.Appendln(checksum, i, o.omitted)
		}
	}
	if len(faults.Errors) > 0 {
		return file.withFaults(faults.Errors)
	} else if len(checksum) > len(file.Checksum) {
		file.Checksum = disk.Checksum(checksum)
	}
	return file
}

func (p *postBuild) omits(o Object) bool {
	return slices.ContainsFunc(p.omit, func(s Selector) bool { return omit.Selector(s).Matches(o.key, o.JSON) })
}
