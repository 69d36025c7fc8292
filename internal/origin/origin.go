package origin

import (
	"errors"

	"github.com/kubetend/tend/internal/chart/chartspec"
	"github.com/kubetend/tend/internal/object"
	"github.com/kubetend/tend/internal/release"
	"github.com/kubetend/tend/internal/revision"
)

// ErrBuilding is the fault of a kustomization whose build has not ended yet. It may
// turn out to declare any object, so nothing can be deleted meanwhile.
var ErrBuilding = errors.New("it is still being built; deletes wait until that is done")

// A Reading is what is known of an input besides its objects. The zero value is
// that of an input which came from no files, and raises no doubt.
type Reading struct {
	// Paths are the files and directories that were named and exist.
	Paths []Path
	// Missing says that a path was named and could not be found.
	Missing bool
	// Locate returns the [Path.Real] that a remembered path has on this machine, or
	// "" if there is no such file. It is set if there are Paths or Streams.
	Locate func(Path) string
	// WorkDir has, if there are Streams, the Git and the Repo of the working directory.
	WorkDir Path

	Kustomizations []Kustomization
	Streams        []Stream
	// Files are the regular files that were read, but for those of a kustomization.
	Files   []Stream
	Skipped []Skipped
	// Hooks are the Helm hooks that were dropped, with their namespaces as written.
	Hooks []object.Key
	// RollbackHooks are those of them that a rollback runs.
	RollbackHooks []RollbackHook
	// Includes are commits that the revision descends from, the nearest first.
	Includes []string
	// Call says how the files were asked for.
	Call revision.Origin
	// Pin is set if the files are those of a rollback.
	Pin *revision.Pin
	// Mentions are the objects that the faulty files seem to declare. Their namespaces may be missing too.
	Mentions []object.Key
	// Charts have yet to be rendered. They are not among the objects.
	Charts []*chartspec.Chart
	Render release.RenderFunc
	// Converted are the objects of Flux and k3s that were read as Charts, with their namespaces as written.
	Converted []object.Key
}

// A RollbackHook is a hook of a plain file that is declared only during a rollback.
type RollbackHook struct {
	JSON     []byte
	Source   string
	Line     int
	Rendered bool
}

// Sealed carries a [Reading] through public types without exporting its fields.
type Sealed struct{ reading *Reading }

// Seal wraps a reading so that users of the public types cannot reach its fields.
func Seal(r Reading) Sealed { return Sealed{&r} }

// Open returns the reading that was sealed, or else the zero one.
func (s Sealed) Open() Reading {
	if s.reading == nil {
		return Reading{}
	}
	return *s.reading
}

// LastInput is what a set's record keeps of the last input.
type LastInput struct {
	// Paths is empty in a record that has only the base names of the paths.
	Paths []Path `json:"paths,omitempty"`
	// Bases are the IDs of the kustomizations that are not to be applied alone.
	Bases []string `json:"bases,omitempty"`
	// Endings say how each stream ended, by its source.
	Endings map[string]Ending `json:"endings,omitempty"`
	// FileEndings are those of the files that a chart was rendered to.
	FileEndings map[string]Ending `json:"fileEndings,omitempty"`
	// Skipped has the [Skipped.Mark] of each skipped source that no member has moved to.
	Skipped []string `json:"skipped,omitempty"`
}
