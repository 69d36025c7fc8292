package manifest

import (
	"slices"

	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/hosted"
	"github.com/kubetend/tend/internal/plaintext"
)

// A Host is the project that has some paths read as one of its apps. Only tend itself can make
// one. The zero value is none.
type Host hosted.Sealed

// adopt has a new reader use what its host gives, if it has one.
func (r *Reader) adopt(host Host) {
	if r.host = hosted.Sealed(host).Open(); r.host != nil {
		r.text, r.variables, r.render = plaintext.NewReaderWith(r.host.SOPS), variables{hosted: r.host.Variables}, r.host.Render
		for _, root := range r.roots {
			root.Git = r.host.Git
		}
	}
}

// setAside takes the files that are no manifests out of a layout.
func (r *Reader) setAside(found *fswalk.Layout) {
	for _, file := range r.variables.files {
		found.SetAside(file)
	}
	if r.host != nil {
		found.Files = slices.DeleteFunc(found.Files, func(f fswalk.Route) bool { return r.host.IsAside(f.Path) })
	}
}

// isStill reports whether the files cannot change during a read.
func (r *Reader) isStill() bool { return r.host != nil && r.host.Still }
