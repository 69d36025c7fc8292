package scope

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/plaintext"
	"github.com/kubetend/tend/internal/project/spec"
	"github.com/kubetend/tend/internal/vars"
)

// Given are the variables of the command line. All clusters share them, as a pipe can be
// read only once. It is safe for concurrent use.
type Given struct {
	values map[string]string

	mu    sync.Mutex
	files []*fswalk.Aside
	text  *plaintext.Reader
}

// NewGiven returns those of --var and --vars. It reads nothing yet.
func NewGiven(values map[string]string, paths []string, sops *decrypt.SOPS) (*Given, error) {
	g := &Given{values: maps.Clone(values), text: plaintext.NewReaderWith(sops)}
	for name := range values {
		if spec.IsBuiltIn(name) {
			return nil, fmt.Errorf("cannot set %q: in a project, tend sets that variable itself", name)
		}
	}
	for _, path := range paths {
		file, err := fswalk.NewAside(path)
		if err != nil {
			return nil, err
		}
		g.files = append(g.files, file)
	}
	return g, vars.Check(values)
}

// Read returns the variables as they are now. It adds to watch what tells of a change of their files.
func (g *Given) Read(ctx context.Context, watch *fswalk.WatchList) (map[string]vars.Value, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.text.Begin(time.Now())
	defer g.text.Forget()
	all := map[string]vars.Value{}
	var errs []error
	for _, file := range g.files {
		content, err := file.Read(ctx)
		(&fswalk.Layout{Watch: watch}).SetAside(file)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", file.Source, err))
			continue
		}
		values, err := ParseFile(ctx, g.text, file.Source, content)
		maps.Copy(all, values)
		errs = append(errs, err)
	}
	for name, text := range g.values {
		all[name] = vars.Value{Text: text}
	}
	return all, errors.Join(errs...)
}
