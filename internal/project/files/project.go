package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/kubetend/tend/internal/chart/compat"
	"github.com/kubetend/tend/internal/conn"
	"github.com/kubetend/tend/internal/decrypt"
	"github.com/kubetend/tend/internal/disk"
	"github.com/kubetend/tend/internal/fswalk"
	"github.com/kubetend/tend/internal/project/scope"
	"github.com/kubetend/tend/internal/project/spec"
)

// Options adjust [Open]. The zero value is ready.
type Options struct {
	// Vars and VarFiles are those of the command line, and prevail over the project's.
	Vars     map[string]string
	VarFiles []string
	// Skip and Compat are for every app, in addition to its own.
	Skip, Compat []string
	// Revision is for a project whose files have no revision of their own.
	Revision string
	// Poll is how often [Source.Watch] asks each remote. Zero means once a minute.
	Poll time.Duration
}

// A Project is a tend.yaml and the places that its files come from. It is safe for concurrent use.
type Project struct {
	options Options
	// file is the path of tend.yaml, as it was typed.
	file  string
	spec  *spec.Project
	sops  *decrypt.SOPS
	given *scope.Given
}

// Open reads the tend.yaml at where, which is the file, its folder, or the URL of either.
// It fails if that cannot be read or has faults. The caller closes the project.
func Open(ctx context.Context, where string, o Options) (_ *Project, err error) {
	if _, err := fswalk.NewGlobs(o.Skip); err != nil {
		return nil, err
	} else if _, err := compat.ParseTools(o.Compat); err != nil {
		return nil, err
	}
	p := &Project{options: o, sops: decrypt.New()}
	if p.given, err = scope.NewGiven(o.Vars, o.VarFiles, p.sops); err != nil {
		return nil, err
	}
	if where == "" || where == "-" {
		return nil, errors.New("a project is a tend.yaml, its folder or a URL; name one of those")
	}
	p.file = fileAt(where)
	content, err := readProjectFile(p.file, p.file)
	if err != nil {
		return nil, err
	}
	if p.spec, err = spec.Parse(p.file, content); err != nil {
		return nil, err
	}
	return p, ctx.Err()
}

// fileAt returns the project's file, given that or its folder.
func fileAt(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() || err != nil && !fswalk.IsManifest(path) {
		return filepath.Join(path, spec.FileName)
	}
	return path
}

// readProjectFile returns the content of a file that errors know by a name.
func readProjectFile(name, path string) ([]byte, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w; create it, or correct the path", name, fs.ErrNotExist)
	}
	content, err := disk.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return content, nil
}

// Spec returns the project as it was when it was opened.
func (p *Project) Spec() *spec.Project { return p.spec }

// Close removes what has been fetched. No source of the project may be in use.
func (p *Project) Close() error { return nil }

// A Target is the cluster that a project is read for.
type Target struct {
	// Cluster is a name of spec.clusters, and empty if there are none.
	Cluster string
	// Namespace is the project's. If it is empty, that of the file is, or else "default".
	Namespace string
	// Conn is nil to read without a cluster. The variables of ConfigMaps and Secrets are then not known.
	Conn *conn.Conn
}

// For returns the source of the project's apps in one cluster. It reads nothing yet.
func (p *Project) For(t Target) Source {
	t.Namespace = cmp.Or(t.Namespace, p.spec.Namespace, "default")
	return newClusterSource(p, t)
}
